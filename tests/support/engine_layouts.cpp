#include "tests/support/engine_layouts.h"

#include "core/base/input_error.h"
#include "core/piloting/trial.h"

#include <QRandomGenerator>

namespace hardstart::testing {
namespace {

/// Plumbs engines on one oxygen and one methane tank, with each part three tiles from the next.
class LayoutRig
{
public:
    LayoutRig()
    {
        m_rig.part("fuel", "large-tank", {}, withContents(-4, 30, "methane"));
        m_rig.part("oxygen", "large-tank", {}, withContents(4, 26, "oxygen"));
        m_rig.part("battery", "battery", {}, placedAt(0, 33));
    }

    /// Gives its outlet.
    QString inLine(const QString &id, const QString &type, const QString &from, int q, int height)
    {
        m_rig.part(id, type, {}, placedAt(q, height - q / 2));
        m_rig.pipe({from, id + ".inlet"});
        return id + ".outlet";
    }

    /// With a valve before each injector, and an igniter. Gives its outlet.
    QString burner(const QString &id, const QString &type, const QString &fuel,
                   const QString &oxygen, int q, int height)
    {
        m_rig.part(id, type, {}, placedAt(q, height - q / 2));
        m_rig.part(id + "-igniter", "igniter", {}, placedAt(q + 1, height - q / 2 - 1));
        m_rig.pipe({inLine(id + "-fuel", "valve", fuel, q - 2, height + 3), id + ".fuel"});
        m_rig.pipe({inLine(id + "-ox", "valve", oxygen, q + 2, height + 3), id + ".oxidiser"});
        return id + ".outlet";
    }

    void thrustChamber(const QString &id, const QString &fuel, const QString &oxygen, int q)
    {
        inLine(id, "nozzle", burner(id + "-chamber", "chamber", fuel, oxygen, q, 3), q, 0);
    }

    /// A gas generator, its turbine and its exhaust.
    void drive(const QString &id, const QString &fuel, const QString &oxygen, int q)
    {
        const QString gas = burner(id + "-generator", "preburner", fuel, oxygen, q, 12);
        inLine(id + "-exhaust", "nozzle", inLine(id, "turbine", gas, q, 9), q, 6);
    }

    Rig &rig() { return m_rig; }

private:
    static QJsonObject withContents(int q, int r, const QString &liquid)
    {
        QJsonObject rest = placedAt(q, r);
        rest["contents"] = QJsonObject{{"liquid", liquid}, {"gas", "helium"}, {"pressure_pa", 5e5}};
        return rest;
    }

    Rig m_rig;
};

} // namespace

ShipDesign strippedExample(const QString &name, const QMap<QString, QString> &liquids)
{
    const Firing example = Firing::ofExample(name);
    const FluidTable &fluids = example.game.state().catalogue->fluids;
    ShipDesign design = example.ship().design();
    for (PartDesign &part : design.parts) {
        for (size_t index = 0; index < part.tuning.size(); ++index) {
            if (const TunableSpec &spec = part.type->tunables[index]; !spec.contents)
                part.tuning[index] = spec.initial;
        }
        const Capabilities::Tank &tank = part.type->capabilities.tank;
        const double liquid = tank ? part.tuning[tank.liquid.index] : 0;
        if (const QString other = liquid > 0
                                      ? liquids.value(fluids[static_cast<FluidId>(liquid) - 1].name)
                                      : QString();
            !other.isEmpty())
            part.tuning[tank.liquid.index] = fluids.find(other) + 1;
    }
    for (PipeDesign &pipe : design.pipes) {
        pipe.bore = pipe.kind->bore;
        pipe.rating = 0;
    }
    design.startSequence.clear();
    design.stopSequence.clear();
    return design;
}

ShipDesign otherLayout(const QString &name)
{
    LayoutRig layout;
    QString fuel = "fuel.liquid";
    QString oxygen = "oxygen.liquid";
    if (name == "cluster") {
        for (const int q : {-8, 0, 8}) {
            const QString id = QString("engine%1").arg(q / 8 + 2);
            layout.thrustChamber(
                id, layout.inLine(id + "-fuel-pump", "electric-pump", fuel, q - 2, 10),
                layout.inLine(id + "-ox-pump", "electric-pump", oxygen, q + 2, 16), q);
        }
        return layout.rig().build().player().design();
    }
    if (name == "boost-pump")
        oxygen = layout.inLine("boost", "electric-pump", oxygen, 4, 24);
    fuel = layout.inLine("fuel-pump", "pump", fuel, -4, 20);
    oxygen = layout.inLine("ox-pump", "pump", oxygen, 4, 20);
    layout.thrustChamber("main", fuel, oxygen, 0);
    if (name == "twin-chambers")
        layout.thrustChamber("twin", fuel, oxygen, 8);
    layout.drive("turbine", fuel, oxygen, -10);
    if (name == "two-shafts") {
        layout.drive("ox-turbine", fuel, oxygen, 10);
        layout.rig().shaft({"fuel-pump", "turbine"}).shaft({"ox-pump", "ox-turbine"});
    } else {
        layout.rig().shaft({"fuel-pump", "turbine", "ox-pump"});
    }
    return layout.rig().build().player().design();
}

ShipDesign sizedCluster(int engines)
{
    LayoutRig layout;
    QString fuel = "fuel.liquid";
    QString oxygen = "oxygen.liquid";
    for (int index = 0; index < engines; ++index) {
        const QString id = QString("engine%1").arg(index + 1);
        layout.thrustChamber(id, fuel, oxygen, 8 * index);
        fuel = id + "-chamber-fuel.inlet";
        oxygen = id + "-chamber-ox.inlet";
    }
    const SizingResult result =
        draftEngine(*layout.rig().build().player().plan, builtInCatalogue(),
                    {.thrust = 1e3 * engines, .chamberPressure = 1e6, .burnTime = 60});
    if (!result.isMet())
        throw InputError(result.refusal);
    return result.design;
}

ShipDesign sideBySide(const ShipDesign &design, int copies)
{
    const ShipPlan plan(design, *builtInCatalogue());
    const int columns = plan.hull.rbegin()->q - plan.hull.begin()->q;
    const int pitch = columns / 2 + 2; // pairs of columns
    ShipDesign row{.name = design.name};
    for (int index = 0; index < copies; ++index) {
        ShipDesign copy = moved(design, {{2 * pitch * index, -pitch * index}});
        QHash<QString, QString> ids;
        for (const PartDesign &part : copy.parts)
            ids.insert(part.id, QString("%1-%2").arg(part.id).arg(index + 1));
        renameParts(copy, ids);
        for (PartDesign &part : copy.parts) {
            part.order = static_cast<int>(row.parts.size());
            row.parts.push_back(part);
        }
        for (PipeDesign &pipe : copy.pipes) {
            pipe.id = static_cast<int>(row.pipes.size()) + 1;
            row.pipes.push_back(pipe);
        }
        row.shafts.insert(row.shafts.end(), copy.shafts.begin(), copy.shafts.end());
        for (const auto member : {&ShipDesign::startSequence, &ShipDesign::stopSequence}) {
            for (SequenceStep step : copy.*member) {
                step.engine = ids[plan.engines().front().name];
                (row.*member).push_back(step);
            }
        }
    }
    return row;
}

SizedBurn burnOf(const ShipDesign &design, const EngineGoals &goals)
{
    constexpr double steadyBy = 20;   // s
    constexpr double afterwards = 25; // s
    WorldState start = WorldState::withShip(builtInCatalogue(), design, Surroundings::TestStand);
    start.standPressure = goals.ambientPressure;
    Trial trial(std::move(start));
    const Ship &ship = trial.subject();
    const double thrust = goals.thrust.value_or(0);
    SizedBurn burn;
    const auto judge = [&](double value, std::optional<double> goal) {
        burn.stray = std::max(burn.stray, goal ? std::abs(value / *goal - 1) : 0);
    };
    while (trial.state().time < goals.burnTime.value_or(0) + afterwards) {
        trial.step(tickLength);
        burn.seconds += ship.thrust() > thrust / 2 ? tickLength : 0;
        const bool isStopping = std::ranges::any_of(ship.engines, [](const EngineState &engine) {
            return engine.sequence.kind == SequenceKind::Stop;
        });
        if (trial.state().time < steadyBy || isStopping)
            continue;
        judge(ship.thrust(), thrust);
        for (const Engine &engine : ship.plan->engines()) {
            for (const int nozzle : engine.nozzles) {
                judge(ship.parts[nozzle][ship.capabilities(nozzle).engine.chamberPressure],
                      goals.chamberPressure);
                judge(ship.parts[nozzle][ship.capabilities(nozzle).mixtureRatio],
                      goals.mixtureRatio);
            }
        }
    }
    for (const Event &event : trial.state().events) {
        if (event.kind == Event::Kind::Failure)
            burn.failures << event.part + ": " + event.message;
    }
    return burn;
}

QStringList SizingJob::layouts()
{
    return {"regulated-gas",    "monopropellant", "pressure-fed", "self-pressurised",
            "electric-pump",    "gas-generator",  "tap-off",      "expander",
            "staged-fuel-rich", "staged-ox-rich", "full-flow",    "nuclear"};
}

SizingJob SizingJob::drawn(const QString &layout, unsigned seed)
{
    using Liquids = QMap<QString, QString>;
    static const QMap<QString, QList<Liquids>> others{
        {"monopropellant", {{{"hydrazine", "peroxide"}}}},
        {"pressure-fed", {{{"mmh", "hydrazine"}}}},
        {"electric-pump", {{{"kerosene", "methane"}}, {{"kerosene", "ethanol"}}}},
        {"gas-generator",
         {{{"kerosene", "methane"}},
          {{"kerosene", "hydrogen"}},
          {{"kerosene", "ethanol"}},
          {{"kerosene", "mmh"}, {"oxygen", "nto"}}}},
        {"tap-off", {{{"hydrogen", "methane"}}}},
        {"expander", {{{"hydrogen", "methane"}}}},
        {"staged-fuel-rich", {{{"hydrogen", "methane"}}}},
        {"staged-ox-rich", {{{"kerosene", "methane"}}}},
        {"full-flow", {{{"methane", "hydrogen"}}}},
        {"nuclear", {{{"hydrogen", "methane"}}}}};
    QRandomGenerator random(seed + 1000 * static_cast<unsigned>(layouts().indexOf(layout)));
    const auto between = [&](double least, double most) {
        return std::lerp(least, most, random.generateDouble());
    };
    const QList<Liquids> choices = others.value(layout);
    const Liquids liquids = choices.value(random.bounded(static_cast<int>(choices.size()) + 1));

    Firing example = Firing::ofExample(layout);
    example.run(15);
    EngineGoals goals{.thrust = example.ship().thrust() * std::pow(10, between(-1, 1)),
                      .chamberPressure = example["main.chamber_pressure_pa"] * between(0.55, 1.05),
                      .burnTime = between(25, 60)};
    if (const double ratio = example["main.mixture_ratio"] * between(0.88, 1.1);
        ratio > 0 && liquids.isEmpty())
        goals.mixtureRatio = ratio;
    if (between(0, 1) < 0.25 && goals.chamberPressure > 1.5e6)
        goals.ambientPressure = atmosphere;
    return {QString("%1 %2 %3").arg(layout).arg(seed).arg(liquids.values().join(' ')),
            strippedExample(layout, liquids), goals};
}

} // namespace hardstart::testing
