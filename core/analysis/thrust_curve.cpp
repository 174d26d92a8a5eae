#include "core/analysis/thrust_curve.h"

#include "core/piloting/adaptive_stepper.h"
#include "core/piloting/stand_firing.h"

#include <ranges>

namespace hardstart {
namespace {

/// From the last point before the thrust first passes a share of its most, to the first after it
/// last does.
void trimToBurn(std::vector<ThrustCurve::Point> &points)
{
    constexpr double faintShare = 0.002;
    const double least =
        faintShare * std::ranges::max(points, {}, &ThrustCurve::Point::thrust).thrust;
    const auto isBurning = [&](const ThrustCurve::Point &point) { return point.thrust > least; };
    const auto first = std::ranges::find_if(points, isBurning);
    if (first == points.end()) {
        points.clear();
        return;
    }
    const auto last = std::ranges::find_if(points | std::views::reverse, isBurning).base();
    points = std::vector(first - 1, last);
    ThrustCurve::Point end = points.back();
    end.time += tickLength;
    end.thrust = 0;
    points.push_back(end);
    points.front().thrust = 0;
    const double ignition = points.front().time;
    for (ThrustCurve::Point &point : points)
        point.time -= ignition;
}

} // namespace

ThrustCurve ThrustCurve::of(const std::shared_ptr<const Catalogue> &catalogue, const Ship &ship,
                            double ambientPressure, const std::stop_token &stop)
{
    constexpr qint64 exactTicks = 1200;
    constexpr qint64 mostSteps = 120'000;
    constexpr double longestBurn = 3e9; // s
    constexpr double spentShare = 1e-3;
    constexpr double lullTime = 5;      // s without thrust that ends a burn
    constexpr double startingTime = 60; // s in which it must have made some
    StandFiring firing(catalogue, ship.design(), ship.limits, ambientPressure);
    const Ship &copy = firing.ship();
    const WorldState &state = firing.state();
    const std::vector<Engine> &engines = copy.plan->engines();
    ThrustCurve curve{ship.design().name, ambientPressure};
    curve.engineImpulses.resize(engines.size());
    Vec2 least{never, never};
    Vec2 most{-never, -never};
    for (const Tile tile : copy.plan->hull) {
        for (int corner = 0; corner < 6; ++corner) {
            const Vec2 at = Corner(tile, corner).position();
            least = {std::min(least.x, at.x), std::min(least.y, at.y)};
            most = {std::max(most.x, at.x), std::max(most.y, at.y)};
        }
    }
    curve.width = most.x - least.x;
    curve.length = most.y - least.y;
    const auto record = [&] {
        curve.points.push_back(
            {state.time, copy.thrust(), copy.mass(), most.y - copy.body.mass.centre().y});
    };
    record();

    double strongest = 0;
    double lull = 0;
    for (AdaptiveStepper stepper(exactTicks);
         !stop.stop_requested() &&
         (hasCuesLeft(copy) || lull < (strongest > 0 ? lullTime : startingTime));) {
        if (state.time >= longestBurn || std::ssize(curve.points) > mostSteps) {
            curve.ending = Ending::Unknown;
            break;
        }
        const qint64 events = state.eventCount;
        const double dt = stepper.step(firing.trial(), longestBurn);
        record();
        for (size_t index = 0; index < engines.size(); ++index)
            curve.engineImpulses[index] += copy.thrustOf(engines[index]) * dt;
        if (const std::optional<Event> alarm = firing.firstAlarm(events);
            alarm && alarm->kind == Event::Kind::Failure && curve.failure.isEmpty())
            curve.failure =
                alarm->part.isEmpty() ? alarm->message : alarm->part + ": " + alarm->message;
        strongest = std::max(strongest, copy.thrust());
        lull = copy.thrust() > spentShare * strongest ? 0 : lull + dt;
    }
    trimToBurn(curve.points);
    return curve;
}

double ThrustCurve::impulse() const
{
    double total = 0;
    for (size_t index = 1; index < points.size(); ++index)
        total += (points[index].thrust + points[index - 1].thrust) / 2 *
                 (points[index].time - points[index - 1].time);
    return total;
}

std::vector<ThrustCurve::Point> simplified(const std::vector<ThrustCurve::Point> &points,
                                           size_t count)
{
    if (points.size() <= count)
        return points;
    // Each round adds a point to the stretch whose line is out by the most impulse, where it strays
    // furthest.
    std::set<size_t> kept{0, points.size() - 1};
    while (kept.size() < count) {
        std::pair<double, size_t> worst{0, 0};
        for (auto from = kept.begin(), to = std::next(from); to != kept.end(); from = to++) {
            const ThrustCurve::Point &start = points[*from];
            const ThrustCurve::Point &end = points[*to];
            std::pair<double, size_t> furthest{0, 0};
            double area = 0;
            for (size_t index = *from + 1; index < *to; ++index) {
                const double line =
                    std::lerp(start.thrust, end.thrust,
                              (points[index].time - start.time) / (end.time - start.time));
                const double stray = std::abs(points[index].thrust - line);
                furthest = std::max(furthest, {stray, index});
                area += stray * (points[index].time - points[index - 1].time);
            }
            worst = std::max(worst, {area, furthest.second});
        }
        if (worst.first == 0)
            break;
        kept.insert(worst.second);
    }
    std::vector<ThrustCurve::Point> few;
    few.reserve(kept.size());
    for (const size_t index : kept)
        few.push_back(points[index]);
    return few;
}

} // namespace hardstart
