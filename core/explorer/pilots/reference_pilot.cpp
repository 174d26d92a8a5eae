#include "core/explorer/pilots/reference_pilot.h"

#include "core/explorer/generation/ship_designs.h"
#include "core/explorer/pilots/refitting.h"
#include "core/explorer/pilots/salvaging.h"
#include "core/explorer/pursuit.h"
#include "core/explorer/rule_book.h"
#include "core/explorer/rules/escape.h"
#include "core/explorer/rules/mooring.h"
#include "core/explorer/rules/scanner.h"
#include "core/explorer/rules/voyage.h"
#include "core/explorer/tanks.h"
#include "core/piloting/navigation.h"

namespace hardstart::explorer {
namespace {

constexpr double patience = 30 * 24 * hour;

struct Choice {
    int target = -1;
    double duration = 0; // s
    double score = -never;
};

class Pilot
{
public:
    Pilot(GameClient &client, PilotKind kind) : m_client(client), m_kind(kind) {}

    void play(int mostStops)
    {
        if (m_kind != PilotKind::Idle)
            prepare();
        for (int stop = 0; m_kind != PilotKind::Idle && !m_client.isOver(); ++stop) {
            if (stop == mostStops)
                return;
            if (!m_client.attempt(Engage{id(), Autopilot::Mode::KillSpin}) || !moveOn())
                break;
        }
        m_client.waitFor([] { return false; }, isPursued(m_client.game()) ? patience : hour);
    }

private:
    int id() const { return m_client.ship().id; }

    void prepare()
    {
        Jettison junk{{leakId}};
        for (const PartDesign &part : m_client.ship().design().parts) {
            if (m_kind == PilotKind::NoThrusters && part.type->role == Role::Thruster)
                junk.parts << part.id;
        }
        m_client.attempt(junk);
    }

    /// Says whether there was anything left to try.
    bool moveOn()
    {
        m_client.waitFor([] { return false; }, 2);
        m_client.deltaV();
        if (isStranded(m_client.game()))
            return m_client.attempt(CallSalvor{});
        if (whyNoEscape(m_client.game()).isEmpty()) {
            escape();
            return true;
        }
        const Choice choice = choose();
        if (choice.target < 0)
            return m_client.attempt(CallSalvor{});
        travel(choice);
        m_tried.insert(choice.target);
        if (!m_client.isOver() && m_client.campaign().alongside == choice.target) {
            if (m_client.campaign().contact(choice.target)->kind == Contact::Kind::Derelict)
                salvage();
            doBusiness(m_client);
            mend();
        }
        return true;
    }

    bool mends() const { return m_kind != PilotKind::WholeDrives; }

    void mend()
    {
        if (mends())
            mendUnderWay(m_client);
    }

    void escape()
    {
        if (!gateOf(m_client.game()))
            fly({.burns = escapeBurns(m_client.game())}, Autopilot::Mode::Burn);
        m_client.waitFor([&] { return gateOf(m_client.game()) != nullptr; }, 120);
        if (const Contact *gate = gateOf(m_client.game()))
            fly({.ship = gate->ship}, Autopilot::Mode::Approach);
    }

    void salvage()
    {
        const int wreck = m_client.campaign().alongside;
        const bool isBetter = rules().tierOfDrive(m_client.campaign().contact(wreck)->drive) >
                              driveTier(m_client.game());
        const bool refits = m_kind != PilotKind::NoRefit;
        m_client.attempt(Take{.valuables = true});
        if (refits && isBetter)
            considerDrive(m_client, mends());
        // The thrusters' gas comes first.
        pumpAll(m_client, wreck, id(),
                [&](const Pump &order) { return !isDrive(m_client.ship(), order.toTank); });
        pumpAll(m_client, wreck, id(), [](const Pump &) { return true; });
        if (refits && !isBetter)
            considerDrive(m_client, mends());
        takeSaleable(m_client);
    }

    /// Turns with a tumbling wreck until the line is fast, or else grapples it.
    void matchSpin()
    {
        const Contact *wreck = tumblingNear(m_client.game());
        if (!wreck)
            return;
        m_client.attempt(
            Steer{id(), {.turn = std::copysign(0.5, m_client.game().ship(wreck->ship).body.spin)}});
        m_client.waitFor([&] { return m_client.campaign().alongside >= 0; }, 20);
        m_client.attempt(Steer{id()});
        m_client.attempt(Grapple{});
    }

    void fly(const Course &course, Autopilot::Mode mode, std::optional<double> duration = {})
    {
        if (m_client.attempt(SetCourse{id(), course}) &&
            m_client.attempt(Engage{id(), mode, duration})) {
            const auto isFlying = [&] { return m_client.ship().flight.autopilot.mode == mode; };
            for (int met = -1; isFlying() && met != m_client.campaign().work.emergencies;) {
                met = m_client.campaign().work.emergencies;
                m_client.waitFor(
                    [&] { return !isFlying() || met != m_client.campaign().work.emergencies; },
                    patience);
                mend();
            }
            m_client.waitFor([] { return false; }, 2);
        }
    }

    void travel(const Choice &choice)
    {
        fly({.ship = choice.target}, Autopilot::Mode::Approach, choice.duration);
        matchSpin();
        // Without thrusters the autopilot stops short, and the rest is done on the main engine.
        for (int tries = 0;
             tries < 4 && !m_client.isOver() && m_client.campaign().alongside != choice.target;
             ++tries) {
            m_client.deltaV();
            const Ship *target = m_client.game().findShip(choice.target);
            const double range =
                !target ? never : (target->body.position - m_client.ship().body.position).length();
            if (range > 5e4)
                return;
            fly({choice.target, {}, planIntercept(m_client.game(), m_client.ship(), *target)},
                Autopilot::Mode::Burn);
            if (m_client.campaign().alongside != choice.target)
                fly({.ship = choice.target}, Autopilot::Mode::Approach);
        }
    }

    /// 0 to 1, of the emptiest tank.
    double fullness() const
    {
        double least = 1;
        for (int part = 0; part < std::ssize(m_client.ship().parts); ++part) {
            if (const auto tank =
                    TankView::of(m_client.ship(), part, m_client.game().catalogue->fluids))
                least = std::min(least, tank->held() / tank->capacity());
        }
        return least;
    }

    bool hasOurPropellants(const Scan &seen) const
    {
        const Ship &ship = m_client.ship();
        return std::ranges::all_of(ship.flight.rating.draws, [&](const EngineRating::Draw &draw) {
            const auto tank = TankView::of(ship, ship.plan->map.partIndex(draw.tank),
                                           m_client.game().catalogue->fluids);
            return tank && std::ranges::count(seen.fluids, tank->fluid(), &Scan::Fluid::fluid) > 0;
        });
    }

    /// In hours of lead: what a visit is worth. Above 3, it should fill the tanks too.
    double promise(const Scan &seen) const
    {
        const double need = 1 - fullness();
        if (seen.level < Scan::Level::Systems || seen.kind == Contact::Kind::Asteroid)
            return -3;
        if (seen.kind == Contact::Kind::WorkingShip)
            return seen.pleading ? 0 : -2;
        if (seen.kind == Contact::Kind::Store) {
            const bool hasMeans = m_client.campaign().credits > 150 ||
                                  !m_client.campaign().goods.empty() ||
                                  m_client.campaign().hold.size() > 4;
            const bool isRich = m_client.campaign().credits > 500;
            return hasMeans ? 3 + (isRich ? 3 + 8 * need : 4 * need) : 0;
        }
        const double odds = std::array{0.8, 0.6, 0.45}[static_cast<int>(seen.looks)];
        const int gain = m_kind == PilotKind::NoRefit
                             ? -1
                             : rules().tierOfDrive(seen.drive) - driveTier(m_client.game());
        // A pump-fed engine is good enough to escape on.
        if (gain > 0)
            return 1 + (driveTier(m_client.game()) < 3 ? 9 : 4) * odds;
        if (hasOurPropellants(seen))
            return 1 + (2.5 + 4 * need) * std::sqrt(odds);
        return gain == 0 ? 1 + 3 * odds : 0.5;
    }

    Choice weigh(const Contact &contact) const
    {
        constexpr double comfortableLead = 7 * hour;
        const GameState &game = m_client.game();
        const std::optional<Range> speeds = cruisingSpeeds(game, contact.ship);
        if (!speeds)
            return {};
        const double worth = promise(scan(game, contact));
        const double urgency =
            std::clamp(std::sqrt(comfortableLead / std::max(lead(game), 1.0)), 0.8, 1.6);
        // It keeps propellant for another crossing, unless this one should end at more.
        const double fastest = std::max(speeds->least, speeds->most * (worth > 3 ? 0.93 : 0.5));
        double speed =
            std::clamp(urgency * pacingSpeed(game, contact.ship), speeds->least, fastest);
        Voyage voyage = planVoyage(game, contact.ship, durationAt(game, contact.ship, speed));
        while (voyage.leadOnArrival < 2.5 * hour && 1.05 * speed < 0.97 * speeds->most) {
            speed *= 1.05;
            voyage = planVoyage(game, contact.ship, durationAt(game, contact.ship, speed));
        }
        if (voyage.leadOnArrival < 0.2 * hour)
            return {};
        const double spent = voyage.cost.deltaV / std::max(1.0, deltaVLeft(m_client.ship()));
        const double danger = std::max(0.0, 3 - voyage.leadOnArrival / hour);
        return {contact.ship, voyage.duration,
                worth + voyage.leadChange / hour - 2 * danger - (worth > 3 ? 1 : 4) * spent};
    }

    Choice choose() const
    {
        Choice best;
        for (const Contact &contact : m_client.campaign().contacts) {
            if (const Choice choice =
                    contact.visited || contact.taken || m_tried.count(contact.ship) > 1
                        ? Choice{}
                        : weigh(contact);
                choice.score > best.score)
                best = choice;
        }
        return best;
    }

    GameClient &m_client;
    PilotKind m_kind;
    std::multiset<int> m_tried;
};

} // namespace

void flyRun(GameClient &client, PilotKind kind, int mostStops)
{
    Pilot(client, kind).play(mostStops);
}

} // namespace hardstart::explorer
