#include "core/analysis/datasheet.h"

#include "core/analysis/thrust_curve.h"
#include "core/base/parallel.h"
#include "core/piloting/stand_firing.h"
#include "core/piloting/throttle_rating.h"

namespace hardstart {
namespace {

struct DatasheetText {
    Q_DECLARE_TR_FUNCTIONS(Datasheet)
};

/// N and s.
std::pair<double, double> performanceOf(const Ship &ship, const Engine &engine)
{
    const double flow = flowOf(ship, engine);
    return {ship.thrustOf(engine), flow > 0 ? ship.thrustOf(engine) / (flow * standardGravity) : 0};
}

std::vector<Datasheet::Nozzle> nozzlesOf(const Ship &ship, const Engine &engine)
{
    double exhaust = 0;
    for (const int part : engine.exhausts)
        exhaust += ship.thrustOf(part) / static_cast<double>(engine.nozzles.size());
    std::vector<Datasheet::Nozzle> nozzles;
    nozzles.reserve(engine.nozzles.size());
    for (const int part : engine.nozzles) {
        const Capabilities &can = ship.capabilities(part);
        nozzles.push_back({ship.design().parts[part].id, ship.thrustOf(part) + exhaust,
                           ship.parts[part].valueOr(can.engine.chamberPressure, 0),
                           ship.parts[part].valueOr(can.mixtureRatio, 0)});
    }
    return nozzles;
}

std::vector<Figure> headlinesOf(const Datasheet &sheet, double impulse)
{
    constexpr auto section = Figure::Section::Performance;
    std::vector<Figure> figures{
        {section, {}, DatasheetText::tr("Thrust in a vacuum"), sheet.thrust, Quantity::Force},
        {section,
         {},
         DatasheetText::tr("Thrust at sea level"),
         sheet.seaLevelThrust,
         Quantity::Force},
        {.label = DatasheetText::tr("Specific impulse in a vacuum"),
         .value = sheet.specificImpulse,
         .unit = "s"},
        {.label = DatasheetText::tr("Specific impulse at sea level"),
         .value = sheet.seaLevelImpulse,
         .unit = "s"},
        {section, {}, DatasheetText::tr("Lowest throttle"), sheet.lowestThrottle, Quantity::Share}};
    if (impulse > 0)
        figures.push_back(
            {.label = DatasheetText::tr("Total impulse"), .value = impulse / 1e3, .unit = "kN·s"});
    return figures;
}

void addMasses(Datasheet &sheet, const Ship &ship, const Engine &engine)
{
    constexpr auto section = Figure::Section::Mass;
    double total = 0;
    for (const int part : engine.parts) {
        total += ship.parts[part].dryMass;
        const PartDesign &design = ship.design().parts[part];
        sheet.figures.push_back(
            {section, design.id, design.type->label, ship.parts[part].dryMass, Quantity::Mass});
    }
    sheet.figures.push_back({section,
                             {},
                             DatasheetText::tr("The engine, without tanks or pipes"),
                             total,
                             Quantity::Mass});
    sheet.figures.push_back({section,
                             {},
                             DatasheetText::tr("Thrust over that weight"),
                             sheet.thrust / (total * standardGravity)});
}

} // namespace

std::vector<Datasheet> datasheetsOf(const WorldState &world, const Ship &ship,
                                    const std::stop_token &stop)
{
    const std::vector<Engine> &engines = ship.plan->engines();
    if (engines.empty())
        return {};
    StandFiring inVacuum(world.catalogue, ship.design(), ship.limits, 0, stop);
    StandFiring inAir(world.catalogue, ship.design(), ship.limits, atmosphere, stop);
    const bool runs = inVacuum.runUp();
    bool runsInAir = false;
    ThrustCurve curve;
    std::vector<double> lowestThrottles(engines.size());
    const auto rate = [&] {
        ThrottleRater rater(world.catalogue, ship, stop);
        for (size_t index = 0; index < engines.size(); ++index) {
            if (inVacuum.ship().thrustOf(engines[index]) > 0)
                lowestThrottles[index] = rater.scheduleOf(engines[index]).lowest();
        }
    };
    if (runs) {
        runTogether([&] { curve = ThrustCurve::of(world.catalogue, ship, 0, stop); }, rate,
                    [&] { runsInAir = inAir.runUp(); });
    }

    std::vector<Datasheet> sheets;
    for (size_t index = 0; index < engines.size(); ++index) {
        const Engine &engine = engines[index];
        Datasheet &sheet =
            sheets.emplace_back(Datasheet{engine.name, nozzlesOf(inVacuum.ship(), engine)});
        if (runs && inVacuum.ship().thrustOf(engine) > 0) {
            std::tie(sheet.thrust, sheet.specificImpulse) = performanceOf(inVacuum.ship(), engine);
            if (runsInAir)
                std::tie(sheet.seaLevelThrust, sheet.seaLevelImpulse) =
                    performanceOf(inAir.ship(), engine);
            sheet.lowestThrottle = lowestThrottles[index];
            sheet.figures = headlinesOf(sheet, curve.ending == ThrustCurve::Ending::Spent
                                                   ? curve.engineImpulses[index]
                                                   : 0);
            std::ranges::move(figuresOf(inVacuum.ship(), engine, *world.catalogue),
                              std::back_inserter(sheet.figures));
        } else {
            for (Datasheet::Nozzle &nozzle : sheet.nozzles)
                nozzle = {nozzle.id};
        }
        addMasses(sheet, inVacuum.ship(), engine);
    }
    return sheets;
}

} // namespace hardstart
