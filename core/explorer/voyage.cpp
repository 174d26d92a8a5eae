#include "core/explorer/voyage.h"

#include "core/explorer/pursuit.h"
#include "core/explorer/rules.h"
#include "core/piloting/allocator.h"
#include "core/piloting/navigation.h"

#include <QCoreApplication>

namespace hardstart::explorer {
namespace {

struct Text {
    Q_DECLARE_TR_FUNCTIONS(Voyage)
};

constexpr double margin = 1.1;
constexpr double longestVoyage = 4 * 86400.0; // s

const Ship &shipOf(const WorldState &world, int id)
{
    return world.ships[world.shipIndex(id)];
}

double rangeTo(const WorldState &world, int target)
{
    return (shipOf(world, target).body.position - world.ships.front().body.position).length();
}

bool cannotTurn(const WorldState &world)
{
    constexpr double least = 2e-5; // rad/s²
    const Ship &ship = world.ships.front();
    constexpr double leastGas = 0.05; // m/s
    if (thrusterDeltaVLeft(ship) < leastGas &&
        std::ranges::none_of(ship.design().parts,
                             [](const PartDesign &part) { return part.type->role == Role::Gyro; }))
        return true;
    return world.time > 1 &&
           std::min(mostTorque(ship, 1), mostTorque(ship, -1)) < least * ship.body.mass.inertia();
}

Objective objectiveAt(const Contact &contact, const QString &name)
{
    using Kind = Objective::Kind;
    if (contact.kind == Contact::Kind::Derelict)
        return {Kind::Salvage,
                Text::tr("Salvage parts and propellant from %1, then move on.").arg(name)};
    if (contact.kind == Contact::Kind::Asteroid)
        return {Kind::Mine, Text::tr("Drill %1 for ice and ore, or move on.").arg(name)};
    if (contact.crew.mood == Crew::Mood::Pleading)
        return {Kind::Help, Text::tr("%1 needs gas, and will pay. Help, or move on.").arg(name)};
    if (contact.crew.mood != Crew::Mood::Calm)
        return {Kind::Flee, Text::tr("Get away from %1.").arg(name)};
    return {Kind::Trade, Text::tr("Trade with %1, then move on.").arg(name)};
}

} // namespace

Voyage planVoyage(const WorldState &world, int target, double duration)
{
    const Ship &ship = world.ships.front();
    Voyage voyage{duration, planIntercept(world, ship, shipOf(world, target), duration)};
    voyage.cost = costOf(ship, voyage.burns);
    voyage.affordable = margin * voyage.cost.deltaV <= deltaVToHand(ship);
    const double arrival = voyage.burns.back().time;
    voyage.leadOnArrival =
        leadAt(world, foretell(world, shipOf(world, target), {}, arrival).position.y) -
        (arrival - world.time);
    voyage.leadChange = isPursued(world) ? voyage.leadOnArrival - lead(world) : 0;
    return voyage;
}

double durationAt(const WorldState &world, int target, double speed)
{
    constexpr double shortest = 300; // s
    return std::max(shortest, rangeTo(world, target) / speed);
}

std::optional<Range> cruisingSpeeds(const WorldState &world, int target)
{
    const double range = rangeTo(world, target);
    if (range > sensorRange)
        return {};
    // A ship already under way finds some speed cheapest, so all are tried.
    constexpr double ratio = 1.03;
    constexpr int tries = 400;
    std::optional<Range> speeds;
    for (int i = 0; i < tries; ++i) {
        const double speed = range / longestVoyage * std::pow(ratio, i);
        if (speed > rules().escapeSpeed || range / speed < durationAt(world, target, speed))
            break;
        if (planVoyage(world, target, range / speed).affordable)
            speeds = {speeds ? speeds->least : speed, speed};
        else if (speeds)
            break;
    }
    return speeds;
}

double pacingSpeed(const WorldState &world, int target)
{
    const double from = world.ships.front().body.position.y;
    const double to = shipOf(world, target).body.position.y;
    const double hurry =
        isPursued(world) ? rules().difficulty(campaignOf(world).difficulty).hurry : 1;
    const double pace = rules().tiers[rules().tierOfBand(rules().bandBeyond(from))].pace;
    const double range = rangeTo(world, target);
    // Sideways or back, no speed keeps the lead, so it is a sensible one.
    return hurry * range / std::max(pacedTime(to) - pacedTime(from), range / pace / 2);
}

Burn escapeBurn(const WorldState &world)
{
    constexpr double overshoot = 20; // m/s
    return {world.time, {0, rules().escapeSpeed + overshoot - world.ships.front().body.velocity.y}};
}

bool isStranded(const WorldState &world)
{
    const Ship &ship = world.ships.front();
    if (cannotTurn(world))
        return true;
    if (!ship.flight.rating.known || ship.flight.autopilot.mode >= Autopilot::Mode::Burn ||
        deltaVLeft(ship) >= escapeBurn(world).deltaV.y)
        return false;
    return std::ranges::none_of(campaignOf(world).contacts, [&](const Contact &contact) {
        const std::optional<Range> speeds =
            contact.visited ? std::nullopt : cruisingSpeeds(world, contact.ship);
        return speeds &&
               planVoyage(world, contact.ship, durationAt(world, contact.ship, speeds->most))
                       .leadOnArrival > 0;
    });
}

Objective objectiveOf(const WorldState &world)
{
    using Kind = Objective::Kind;
    const Campaign &campaign = campaignOf(world);
    const Ship &ship = world.ships.front();
    if (campaign.outcome != Outcome::Open)
        return {Kind::Over, Text::tr("The run is over.")};
    if (cannotTurn(world))
        return {Kind::Stranded,
                Text::tr("The ship cannot turn. Its thrusters need gas, or call the salvor.")};
    if (deltaVLeft(ship) >= escapeBurn(world).deltaV.y)
        return {Kind::Escape, Text::tr("The ship can reach escape speed. Burn outward.")};
    if (const Ship *target = world.findShip(ship.flight.course.ship);
        target && ship.flight.autopilot.mode >= Autopilot::Mode::Burn)
        return {Kind::Travel, Text::tr("Reach the target, and come alongside.")};
    const Contact *beside = campaign.contact(campaign.alongside);
    if (isStranded(world)) {
        return {
            Kind::Stranded,
            beside
                ? Text::tr(
                      "No other contact is within reach. Refuel or refit here, or call the salvor.")
                : Text::tr("You are stranded: no contact is within reach. Lighten the ship, or "
                           "call the salvor.")};
    }
    if (beside)
        return objectiveAt(*beside, shipOf(world, beside->ship).design().name);
    return {Kind::Choose, Text::tr("Choose a contact further out, and fly to it.")};
}

} // namespace hardstart::explorer
