#include "core/explorer/reference_pilot.h"

#include "core/explorer/pilot_business.h"
#include "core/explorer/pursuit.h"
#include "core/explorer/rules.h"
#include "core/explorer/scanner.h"
#include "core/explorer/ship_designs.h"
#include "core/explorer/tanks.h"
#include "core/explorer/voyage.h"
#include "core/piloting/navigation.h"

namespace hardstart::explorer {
namespace {

using Mode = Autopilot::Mode;
using Kind = Contact::Kind;

constexpr double hour = 3600; // s
constexpr double patience = 30 * 24 * hour;

struct Choice {
    int target = -1;
    double duration = 0; // s
    double score = -never;
};

class Pilot
{
public:
    Pilot(WorldState start, PilotKind kind) : m_seat(std::move(start)), m_kind(kind) {}

    WorldState play(int mostStops)
    {
        if (m_kind != PilotKind::Idle)
            prepare();
        for (int stop = 0; m_kind != PilotKind::Idle && !m_seat.isOver(); ++stop) {
            if (stop == mostStops)
                return m_seat.world();
            if (!m_seat.attempt(Engage{id(), Mode::KillSpin}) || !moveOn())
                break;
        }
        m_seat.waitFor([] { return false; }, isPursued(m_seat.world()) ? patience : hour);
        return m_seat.world();
    }

private:
    int id() const { return m_seat.ship().id; }

    void prepare()
    {
        Jettison junk{{leakId}};
        for (const PartDesign &part : m_seat.ship().design().parts) {
            if (m_kind == PilotKind::NoThrusters && part.type->role == Role::Thruster)
                junk.parts << part.id;
        }
        m_seat.attempt(junk);
    }

    /// Says whether there was anything left to try.
    bool moveOn()
    {
        m_seat.waitFor([] { return false; }, 2);
        m_seat.deltaV();
        if (isStranded(m_seat.world()))
            return m_seat.attempt(CallSalvor{});
        if (m_seat.deltaV() > 1.01 * escapeBurn(m_seat.world()).deltaV.y) {
            fly({.burns = {escapeBurn(m_seat.world())}}, Mode::Burn);
            return true;
        }
        const Choice choice = choose();
        if (choice.target < 0)
            return m_seat.attempt(CallSalvor{});
        travel(choice);
        m_tried.insert(choice.target);
        if (!m_seat.isOver() && m_seat.campaign().alongside == choice.target)
            doBusiness(m_seat, m_kind != PilotKind::NoRefit);
        return true;
    }

    void fly(const Course &course, Mode mode, std::optional<double> duration = {})
    {
        if (m_seat.attempt(SetCourse{id(), course}) &&
            m_seat.attempt(Engage{id(), mode, duration})) {
            m_seat.waitFor([&] { return m_seat.ship().flight.autopilot.mode != mode; }, patience);
            m_seat.waitFor([] { return false; }, 2);
        }
    }

    void travel(const Choice &choice)
    {
        fly({.ship = choice.target}, Mode::Approach, choice.duration);
        // Without thrusters the autopilot stops short, and the rest is done on the main engine.
        for (int tries = 0;
             tries < 4 && !m_seat.isOver() && m_seat.campaign().alongside != choice.target;
             ++tries) {
            m_seat.deltaV();
            const Ship *target = m_seat.world().findShip(choice.target);
            const double range = (target->body.position - m_seat.ship().body.position).length();
            if (range > 5e4)
                return;
            fly({choice.target, {}, planIntercept(m_seat.world(), m_seat.ship(), *target)},
                Mode::Burn);
            if (m_seat.campaign().alongside != choice.target)
                fly({.ship = choice.target}, Mode::Approach);
        }
    }

    /// 0 to 1, of the emptiest tank.
    double fullness() const
    {
        double least = 1;
        for (int part = 0; part < std::ssize(m_seat.ship().parts); ++part) {
            if (const auto tank =
                    TankView::of(m_seat.ship(), part, m_seat.world().catalogue->fluids))
                least = std::min(least, tank->held() / tank->capacity());
        }
        return least;
    }

    bool hasOurPropellants(const Scan &seen) const
    {
        const Ship &ship = m_seat.ship();
        return std::ranges::all_of(ship.flight.rating.draws, [&](const EngineRating::Draw &draw) {
            const auto tank = TankView::of(ship, ship.plan->map.partIndex(draw.tank),
                                           m_seat.world().catalogue->fluids);
            return tank && std::ranges::count(seen.fluids, tank->fluid(), &Scan::Fluid::fluid) > 0;
        });
    }

    /// In hours of lead: what a visit is worth. Above 3, it should fill the tanks too.
    double promise(const Scan &seen) const
    {
        const double need = 1 - fullness();
        if (seen.level < Scan::Level::Systems || seen.kind == Kind::Asteroid)
            return -3;
        if (seen.kind == Kind::WorkingShip)
            return seen.pleading ? 0 : -2;
        if (seen.kind == Kind::Store) {
            const bool hasMeans = m_seat.campaign().credits > 150 ||
                                  !m_seat.campaign().goods.empty() ||
                                  m_seat.campaign().hold.size() > 4;
            return hasMeans ? 3 + 4 * need : 0;
        }
        const double odds = std::array{1.0, 0.35, 0.1}[static_cast<int>(seen.looks)];
        const int gain = m_kind == PilotKind::NoRefit
                             ? -1
                             : rules().tierOfDrive(seen.drive) - driveTier(m_seat.ship());
        if (gain > 0)
            return 1 + 9 * odds;
        if (hasOurPropellants(seen))
            return 1 + (2.5 + 4 * need) * std::sqrt(odds);
        return gain == 0 ? 1 + 3 * odds : 0.5;
    }

    Choice weigh(const Contact &contact) const
    {
        constexpr double comfortableLead = 7 * hour;
        const WorldState &world = m_seat.world();
        const std::optional<Range> speeds = cruisingSpeeds(world, contact.ship);
        if (!speeds)
            return {};
        const double worth = promise(scan(world, contact));
        const double urgency =
            std::clamp(std::sqrt(comfortableLead / std::max(lead(world), 1.0)), 0.8, 1.6);
        // It keeps propellant for another crossing, unless this one should end at more.
        const double fastest = std::max(speeds->least, speeds->most * (worth > 3 ? 0.93 : 0.5));
        double speed =
            std::clamp(urgency * pacingSpeed(world, contact.ship), speeds->least, fastest);
        Voyage voyage = planVoyage(world, contact.ship, durationAt(world, contact.ship, speed));
        while (voyage.leadOnArrival < 2.5 * hour && 1.05 * speed < 0.97 * speeds->most) {
            speed *= 1.05;
            voyage = planVoyage(world, contact.ship, durationAt(world, contact.ship, speed));
        }
        if (voyage.leadOnArrival < 0.2 * hour)
            return {};
        const double spent = voyage.cost.deltaV / std::max(1.0, deltaVLeft(m_seat.ship()));
        const double danger = std::max(0.0, 3 - voyage.leadOnArrival / hour);
        return {contact.ship, voyage.duration,
                worth + voyage.leadChange / hour - 2 * danger - (worth > 3 ? 1 : 4) * spent};
    }

    Choice choose() const
    {
        Choice best;
        for (const Contact &contact : m_seat.campaign().contacts) {
            if (const Choice choice =
                    contact.visited || m_tried.count(contact.ship) > 1 ? Choice{} : weigh(contact);
                choice.score > best.score)
                best = choice;
        }
        return best;
    }

    Seat m_seat;
    PilotKind m_kind;
    std::multiset<int> m_tried;
};

} // namespace

WorldState playRun(WorldState start, PilotKind kind, int mostStops)
{
    return Pilot(std::move(start), kind).play(mostStops);
}

} // namespace hardstart::explorer
