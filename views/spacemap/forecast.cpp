#include "views/spacemap/forecast.h"

#include "core/explorer/rules/scanner.h"
#include "core/ship/rigging.h"
namespace hardstart {
namespace {

constexpr double longestStretch = 40; // px

struct Tracer {
    void trace(double start, QPointF from, double end, QPointF to, int depth)
    {
        const double time = (start + end) / 2;
        const QPointF middle = camera.toScreen(path(time));
        const double length = QLineF(from, middle).length() + QLineF(middle, to).length();
        if (!QRectF({}, camera.viewport())
                 .adjusted(-length - 1, -length - 1, length + 1, length + 1)
                 .contains(middle))
            return;
        const bool straight = QLineF(middle, (from + to) / 2).length() < 0.2;
        if (depth == 0 || (straight && length < longestStretch)) {
            stretches.push_back({start, end, {from, to}});
            return;
        }
        trace(start, from, time, middle, depth - 1);
        trace(time, middle, end, to, depth - 1);
    }

    const std::function<Vec2(double)> &path;
    const Camera &camera;
    std::vector<Stretch> stretches;
};

} // namespace

std::vector<Stretch> stretchesOf(const std::function<Vec2(double)> &path, double start, double end,
                                 const Camera &camera)
{
    constexpr int pieces = 24;
    Tracer tracer{path, camera};
    for (int piece = 0; piece < pieces && start < end; ++piece) {
        const double from = std::lerp(start, end, 1.0 * piece / pieces);
        const double to = std::lerp(start, end, (piece + 1.0) / pieces);
        tracer.trace(from, camera.toScreen(path(from)), to, camera.toScreen(path(to)), 26);
    }
    return tracer.stretches;
}

BurnAxes::BurnAxes(const GameState &game, const std::vector<Burn> &burns, size_t index)
{
    const Ship &ship = game.player();
    const Ship *target = game.findShip(ship.flight.course.ship);
    const std::vector<Burn> earlier(burns.begin(), burns.begin() + static_cast<ptrdiff_t>(index));
    const Motion motion =
        predictMotion(game, ship, earlier, std::max(burns[index].time, game.time));
    const bool inSpace = !game.here().hasGround();
    forward = motion.velocity - (target && inSpace ? target->body.velocity : Vec2{});
    if (forward.length() < 0.01)
        forward = target ? target->body.position - motion.position : Vec2{0, 1};
    forward = forward.unit();
    sideways = forward.perpendicular();
    if (!inSpace && dot(sideways, game.here().up(motion.position)) < 0)
        sideways = -sideways;
}

namespace {

/// The closest approach, unless the last burn stops the ship: what drift is left after that would
/// put it at any time at all.
Encounter arrivalAt(const Ship &target, const GameState &game, const std::vector<Burn> &burns)
{
    constexpr double asGoodAsStopped = 0.01; // of the last burn's delta-v
    const Ship &ship = game.player();
    const Encounter nearest = closestApproach(game, ship, burns, target);
    if (burns.empty() || nearest.speed() >= asGoodAsStopped * burns.back().deltaV.length())
        return nearest;
    const double time = std::max(burns.back().time, game.time);
    return {time, predictMotion(game, ship, burns, time), predictMotion(game, target, {}, time)};
}

} // namespace

Forecast::Forecast(const GameState &now, std::vector<Burn> planned)
    : game(now), ship(now.player()), target(now.findShip(ship.flight.course.ship)),
      burns(std::move(planned)), end(now.time)
{
    if (!isAloft(game))
        return;
    const double span = lookAhead(game, ship, burns);
    end += span;
    const auto isBuried = [&](double time) { return game.here().height(at(time)) < 0; };
    constexpr int samples = 300;
    double clear = game.time;
    for (int sample = 1; sample <= samples && game.here().hasGround() && !lands; ++sample) {
        const double time = game.time + span * sample / samples;
        lands = isBuried(time);
        (lands ? end : clear) = time;
    }
    for (int halving = 0; halving < 24 && lands; ++halving) {
        const double time = (clear + end) / 2;
        (isBuried(time) ? end : clear) = time;
    }
    if (!target || game.isDocked(ship.id))
        return;
    if (const Encounter nearest = arrivalAt(*target, game, burns);
        nearest.time > game.time && (!lands || nearest.time < end)) {
        closest = nearest;
        end = std::max(end, nearest.time);
    }
}

void Forecast::suitTo(double span)
{
    const Planet &planet = game.here();
    isRelative = target && target->flight.situation == Situation::Flying &&
                 (!planet.hasGround() ||
                  (span < 0.2 * planet.radius &&
                   (target->body.position - ship.body.position).length() < 0.1 * planet.radius));
}

Vec2 Forecast::at(double time) const
{
    time = std::max(time, game.time);
    const Vec2 position = predictMotion(game, ship, burns, time).position;
    return isRelative
               ? position - predictMotion(game, *target, {}, time).position + target->body.position
               : position;
}

std::vector<Stretch> Forecast::stretches(const Camera &camera) const
{
    std::vector<Stretch> all;
    double start = game.time;
    for (size_t leg = 0; leg <= burns.size(); ++leg) {
        const double stop = leg < burns.size() ? std::clamp(burns[leg].time, start, end) : end;
        const std::vector<Stretch> own =
            stretchesOf([this](double time) { return at(time); }, start, stop, camera);
        all.insert(all.end(), own.begin(), own.end());
        start = stop;
    }
    return all;
}

std::vector<Forecast::Apsis> Forecast::apsides() const
{
    const Planet &planet = game.here();
    if (!planet.isRound())
        return {};
    const double start = burns.empty() ? game.time : std::max(game.time, burns.back().time);
    const Orbit orbit(predictMotion(game, ship, burns, start), planet.gravity().mu);
    constexpr double asGoodAsRound = 10; // m
    if (orbit.period == never || orbit.apoapsis - orbit.periapsis < asGoodAsRound)
        return {};
    std::vector<Apsis> found{
        {start + orbit.untilApoapsis, orbit.apoapsis - planet.radius, true},
        {start + std::fmod(orbit.untilApoapsis + orbit.period / 2, orbit.period),
         orbit.periapsis - planet.radius}};
    std::erase_if(found, [&](const Apsis &apsis) { return !(apsis.time < end); });
    return found;
}

double Forecast::untilArrival() const
{
    if (closest)
        return closest->time - game.time;
    return (lands || burns.empty() ? end : std::max(burns.back().time, game.time)) - game.time;
}

bool isAircraft(const GameState &game)
{
    const Ship &ship = game.player();
    const Planet &planet = game.here();
    return ship.plan->rigging().breathes && planet.airTop > 0 &&
           planet.altitude(ship.body.position) < planet.airTop;
}

bool isAloft(const GameState &game)
{
    return !isHeld(game.surroundings) && !isAircraft(game) &&
           game.player().flight.situation == Situation::Flying;
}

std::vector<const Ship *> contactsOf(const GameState &game)
{
    std::vector<const Ship *> contacts;
    const Ship &player = game.player();
    for (const Ship &ship : game.ships) {
        const explorer::Contact *contact = explorer::findContact(game, ship.id);
        if (contact && explorer::scan(game, *contact).level == explorer::Scan::Level::Blip)
            continue;
        if (&ship != &player && (ship.body.position - player.body.position).length() <= sensorRange)
            contacts.push_back(&ship);
    }
    return contacts;
}

QString formatDuration(double seconds)
{
    if (!(seconds < 1e9))
        return QStringLiteral("∞");
    if (seconds < 59.95)
        return QLocale().toString(seconds, 'f', 1) + " s";
    const qint64 whole = std::llround(seconds);
    const auto padded = [](qint64 number) {
        return QString::number(number).rightJustified(2, '0');
    };
    return whole < 3600 ? QString("%1:%2").arg(whole / 60).arg(padded(whole % 60))
                        : QString("%1:%2:%3")
                              .arg(whole / 3600)
                              .arg(padded(whole / 60 % 60), padded(whole % 60));
}

} // namespace hardstart
