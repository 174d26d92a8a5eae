#include "views/sound/listener.h"

#include "core/calculator/calculator.h"

namespace hardstart {
namespace {

constexpr double highestPitch = 5000; // Hz

/// From 0 at the faintest value to 1 at the greatest, by ratios, as the ear goes.
double levelOf(double value, double faintest, double greatest)
{
    return value > faintest
               ? std::min(std::log(value / faintest) / std::log(greatest / faintest), 1.0)
               : 0;
}

SoundLevels levelsOf(const Ship &ship)
{
    double flow = 0;
    for (const RunFlow &run : ship.runs)
        flow = std::max(flow, std::abs(run.moved));
    double thrust = 0;
    SoundLevels levels;
    for (int part = 0; part < std::ssize(ship.parts); ++part) {
        // Opposed thrusters cancel in force, but not in noise.
        thrust += std::abs(ship.thrustOf(part));
        const Capabilities::Rotor &rotor = ship.capabilities(part).rotor;
        const double share = std::min(ship.parts[part].valueOr(rotor.speedShare, 0), 1.0);
        if (share > std::max(levels.whine, 0.02)) {
            const double turns = std::abs(ship.parts[part][rotor.speed]) / (2 * std::numbers::pi);
            levels.whine = share;
            levels.pitch = std::min(Listener::whineHarmonic * turns, highestPitch);
        }
    }
    levels.hiss = levelOf(std::max(flow, ship.expelledFlow), 1e-4, 10);
    levels.roar = std::pow(levelOf(thrust, 0.5, 2e6), 1.5);
    return levels;
}

} // namespace

Listener::Heard Listener::hear(const Snapshot &snapshot)
{
    const Ship &ship = snapshot.player();
    const GameState &game = snapshot.game;
    Heard heard{levelsOf(ship)};

    QHash<QString, bool> open;
    for (int part = 0; part < std::ssize(ship.parts); ++part) {
        if (const Tunable opening = ship.capabilities(part).opening) {
            const QString &id = ship.design().parts[part].id;
            const bool isOpen = ship.parts[part][opening] > 0;
            open[id] = isOpen;
            if (m_open.value(id, isOpen) != isOpen && heard.cues.empty())
                heard.cues.push_back(Cue::Click);
        }
    }
    m_open = open;

    const qint64 fresh = std::clamp<qint64>(
        game.eventCount - m_eventCount.value_or(game.eventCount), 0, game.events.size());
    m_eventCount = game.eventCount;
    for (const Event &event : game.events.last(fresh)) {
        if (event.ship == ship.id && event.kind != Event::Kind::Notice)
            heard.cues.push_back(event.kind == Event::Kind::Failure ? Cue::Failure : Cue::Warning);
    }
    return snapshot.paused || snapshot.speed > Calculator::fastestSpeed ? Heard() : heard;
}

} // namespace hardstart
