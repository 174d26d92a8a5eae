#include "core/parts/sizing.h"

#include "core/circuit/branch_law.h"
#include "core/circuit/pipe_friction.h"
#include "core/parts/media.h"

namespace hardstart {
namespace {

struct SizingText {
    Q_DECLARE_TR_FUNCTIONS(Sizing)
};

} // namespace

QString Working::text() const
{
    QStringList values;
    for (const Term &term : terms) {
        const QString value = formatValue(term.value, term.quantity);
        values << term.symbol + " = " + (term.unit.isEmpty() ? value : value + ' ' + term.unit);
    }
    return values.isEmpty() ? equation
                            : SizingText::tr("%1, with %2").arg(equation, values.join(", "));
}

Sizing::Sizing(const PartType &type, std::vector<double> tuning, std::vector<bool> locked,
               const Catalogue &catalogue)
    : m_type(&type), m_catalogue(&catalogue), m_tuning(std::move(tuning)),
      m_locked(std::move(locked))
{
}

FluidState Sizing::fluidAt(int inlet) const
{
    return fluids().state(inlets.at(inlet).second, inlets.at(inlet).pressure);
}

const Material &Sizing::material() const
{
    const Tunable chosen = m_type->capabilities.material;
    return m_catalogue->materials.at(chosen ? static_cast<size_t>((*this)[chosen]) : 0);
}

void Sizing::set(Tunable tunable, double value, const QString &equation,
                 std::vector<Working::Term> terms)
{
    if (isLocked(tunable) || !std::isfinite(value))
        return;
    const TunableSpec &spec = m_type->tunables[tunable.index];
    m_tuning[tunable.index] =
        spec.automatic && value == 0 ? 0 : std::clamp(value, spec.minimum, spec.maximum);
    std::erase_if(m_working, [&](const Working &step) { return step.tunable == tunable.index; });
    m_working.push_back({tunable.index, equation, std::move(terms), value});
}

void Sizing::setBore(Tunable bore, int inlet, double downstream, double share)
{
    const FluidState fluid = fluidAt(inlet);
    const double flow = inlets[inlet].flow();
    const double area = areaToPass(flow, fluid, downstream) / share;
    const Working::Term flowTerm{"ṁ", flow, Quantity::MassFlow};
    const Working::Term dropTerm{"Δp", fluid.pressure - downstream, Quantity::Pressure};
    if (fluid.gasShare == 0) {
        set(bore, boreOfArea(area), share < 1 ? "s·π·d²/4 = ṁ/√(2·ρ·Δp)" : "π·d²/4 = ṁ/√(2·ρ·Δp)",
            {flowTerm, {"ρ", fluid.density, Quantity::Number, "kg/m³"}, dropTerm});
    } else { // Y takes in how the gas expands, and where it chokes
        const double expansion =
            flow / (area * share * std::sqrt(2 * fluid.density * dropTerm.value));
        set(bore, boreOfArea(area),
            share < 1 ? "s·π·d²/4 = ṁ/(Y·√(2·ρ·Δp))" : "π·d²/4 = ṁ/(Y·√(2·ρ·Δp))",
            {flowTerm,
             {"ρ", fluid.density, Quantity::Number, "kg/m³"},
             dropTerm,
             {"Y", expansion}});
    }
    if (share < 1 && !isLocked(bore))
        m_working.back().terms.push_back({"s", share, Quantity::Share});
    oversize.at(inlet) = circuit::areaOfBore((*this)[bore]) / area;
}

void Sizing::setSpeed()
{
    const bool isOwn = shaftSpeed == 0 || std::abs(shaftSpeed - bestSpeed) < 0.01 * bestSpeed;
    set(m_type->capabilities.rotor.ratedSpeed, shaftSpeed > 0 ? shaftSpeed : bestSpeed,
        isOwn ? SizingText::tr("the fastest that it runs well at")
              : SizingText::tr("the slowest pump on its shaft"));
}

void Sizing::standHeat(double temperature)
{
    constexpr double safeShare = 0.85; // of the melting point; a wall warns at 0.9
    const Tunable chosen = m_type->capabilities.material;
    if (!chosen || temperature <= safeShare * material().meltingPoint)
        return;
    // The least heat-proof that will do, or else the most.
    const auto shortfall = [&](const Material &each) {
        const double spare = safeShare * each.meltingPoint - temperature;
        return std::pair(spare < 0, std::abs(spare));
    };
    const std::vector<Material> &all = m_catalogue->materials;
    const auto best = std::ranges::min_element(all, {}, shortfall);
    set(chosen, static_cast<double>(best - all.begin()), "T ≤ 0.85·Tₘ",
        {{"T", temperature, Quantity::Temperature},
         {"Tₘ", best->meltingPoint, Quantity::Temperature}});
}

double areaToPass(double flow, const FluidState &fluid, double downstream, circuit::Restriction law)
{
    constexpr int iterations = 8;
    law.forward = law.backward = mediumOf(fluid);
    law.area = flow / std::sqrt(2 * fluid.density * (fluid.pressure - downstream));
    // The flow is all but proportional to the area, so each of Newton's steps on it is near exact.
    for (int iteration = 0; iteration < iterations; ++iteration)
        law.area *= flow / circuit::linearise(law, {fluid.pressure, downstream, flow}, 1).flow;
    return law.area;
}

double boreOfArea(double area)
{
    return std::sqrt(area / circuit::areaOfBore(1));
}

} // namespace hardstart
