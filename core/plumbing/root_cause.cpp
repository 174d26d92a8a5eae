#include "core/plumbing/root_cause.h"

#include "core/base/names.h"
#include "core/parts/part_behaviour.h"

namespace hardstart {
namespace {

struct RootCauseText {
    Q_DECLARE_TR_FUNCTIONS(RootCause)
};

QString dryTank(const Ship &ship, const Engine &engine, bool hasFailed)
{
    constexpr double dryLevel = 0.005;
    for (const Engine::Store &store : engine.stores) {
        const Capabilities::Tank &tank = ship.capabilities(store.part).tank;
        if (!tank || ship.parts[store.part][tank.liquid] == 0 ||
            ship.parts[store.part][tank.level] > dryLevel)
            continue;
        const QString text =
            hasFailed
                ? RootCauseText::tr(
                      "It was wrecked when the tank %1 ran empty. Shut the engine down sooner.")
                : RootCauseText::tr("The tank %1 is empty. Shut the engine down.");
        return text.arg(inQuotes(ship.design().parts[store.part].id));
    }
    return {};
}

/// Injectors are one-way, so only a sudden burning can raise a chamber above what feeds it.
QString ignitionSpike(const Ship &ship, const Engine &engine)
{
    constexpr double spikeRatio = 1.2;
    for (const int part : engine.parts) {
        const PartDesign &design = ship.design().parts[part];
        if (design.type->behaviour->feedRole() != FeedRole::Burner)
            continue;
        const std::vector<int> &ports = ship.plan->layout.portJunctions[part];
        double feed = 0;
        for (size_t port = 0; port + 1 < ports.size(); ++port)
            feed = std::max(feed, ship.lines[ports[port]].pressure);
        if (const double pressure = ship.parts[part].pressures[0];
            feed > atmosphere && pressure > spikeRatio * feed) {
            return RootCauseText::tr(
                       "Hard start: %1 had filled with propellant, and spiked to %2 as it lit, "
                       "from a feed of %3. "
                       "Widen the throat, narrow the injectors, or open both valves together.")
                .arg(inQuotes(design.id), formatValue(pressure, Quantity::Pressure),
                     formatValue(feed, Quantity::Pressure));
        }
    }
    return {};
}

} // namespace

QString withRootCause(const Ship &ship, int part, const Effects::Message &message)
{
    if (message.alarm == Effects::Alarm::Notice || ship.design().parts[part].type->scripted)
        return message.text;
    const std::vector<Engine> &engines = ship.plan->engines();
    const auto engine =
        std::ranges::find_if(engines, [&](const Engine &each) { return each.owns(part); });
    if (engine == engines.end())
        return message.text;
    const QString cause = ship.capabilities(part).rotor
                              ? dryTank(ship, *engine, message.alarm == Effects::Alarm::Failure)
                              : ignitionSpike(ship, *engine);
    return cause.isEmpty() ? message.text : cause;
}

} // namespace hardstart
