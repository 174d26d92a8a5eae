#include "core/parts/fragments/limits.h"

#include "core/parts/part_behaviour.h"

#include <QCoreApplication>

namespace hardstart {
namespace {

struct LimitsText {
    Q_DECLARE_TR_FUNCTIONS(Limits)
};

constexpr double hotShare = 0.9; // of the melting point
constexpr double fastShare = 1.2;
constexpr double shedShare = 1.4; // of the rated speed
/// A warning is given again only once its cause has fallen this far below it.
constexpr double calmShare = 0.95;

struct Load {
    enum class Kind { None, Pressure, Heat, Speed };

    Kind kind = Kind::None;
    double value = 0;
    double warning = 1;
    double limit = 1;

    double severity() const { return (value >= limit ? 1000 : 1) * value / warning; }
};

Load worstStrain(const Part &part)
{
    const Capabilities &can = part.capabilities();
    Load worst;
    const auto weigh = [&worst](const Load &load) {
        if (load.severity() > worst.severity())
            worst = load;
    };
    if (can.rating) {
        weigh({Load::Kind::Pressure, part.highestPressure(), warningFactor * part.rating(),
               burstFactor * part.rating()});
    }
    if (can.wallTemperature) {
        const double melts = part.material().meltingPoint;
        weigh({Load::Kind::Heat, part[can.wallTemperature], hotShare * melts, melts});
    }
    if (can.rotor.speed) {
        const double rated = part.built().ratedSpeed;
        weigh({Load::Kind::Speed, part[can.rotor.speed], fastShare * rated, shedShare * rated});
    }
    return worst;
}

QString messageOf(const Load &load, bool failed)
{
    const auto filled = [&](const QString &text, Quantity quantity) {
        return text.arg(formatValue(load.value, quantity), formatValue(load.limit, quantity));
    };
    if (load.kind == Load::Kind::Pressure) {
        return filled(
            failed ? LimitsText::tr(
                         "Burst at %1; it could hold %2, twice its rating. Raise that, or lower "
                         "the pressure with a regulator or a relief valve.")
                   : LimitsText::tr("The pressure is %1, and it bursts at %2. Lower the "
                                    "pressure, or raise its rating."),
            Quantity::Pressure);
    }
    if (load.kind == Load::Kind::Heat) {
        return filled(
            failed ? LimitsText::tr("Melted at %1; it could stand %2. Cool it, run it further "
                                    "from the hottest mixture, or use a better material.")
                   : LimitsText::tr("The wall is at %1, and melts at %2. Cool it, or give it "
                                    "less heat."),
            Quantity::Temperature);
    }
    return filled(failed
                      ? LimitsText::tr("Shed its rotor at %1; it could stand %2. Give the turbine "
                                       "less gas, and keep the pumps fed with liquid.")
                      : LimitsText::tr("The rotor turns at %1, and flies apart at %2. Give the "
                                       "turbine less gas, or more load."),
                  Quantity::SpinRate);
}

} // namespace

bool hasJustLasted(Part &part, Reading timer, bool isPresent, double patience)
{
    constexpr double clearSpell = 4.5; // s
    const double before = part[timer];
    const double after = before + (isPresent ? part.dt() : -part.dt());
    const bool isDue = before < patience && after >= patience;
    part[timer] = isDue ? patience + clearSpell : std::clamp(after, 0.0, patience + clearSpell);
    return isDue;
}

bool isSteady(const Part &part, double before, double now)
{
    constexpr double drift = 0.02; // of itself in a second
    return std::abs(now - before) < drift * now * part.dt();
}

void checkLimits(Part &part)
{
    PartState &state = part.state();
    const Load load = worstStrain(part);
    if (load.value >= load.limit && part.canBreak()) {
        part.fail(messageOf(load, true));
    } else if (load.value >= load.warning) {
        state.status = PartStatus::NearLimit;
        if (!state.warned) {
            state.warned = true;
            part.report(Effects::Alarm::Warning, messageOf(load, false));
        }
    } else if (load.value < calmShare * load.warning) {
        state.warned = false;
    }
}

} // namespace hardstart
