#include "core/piloting/allocator.h"

#include "core/ship/rigging.h"

#include <algorithm>
#include <array>

namespace hardstart {
namespace {

using Actuator = Rigging::Actuator;

/// Force in x and y, and torque over a length, so that all three are in N.
using ScaledWrench = std::array<double, 3>;

double inner(const ScaledWrench &a, const ScaledWrench &b)
{
    return a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
}

void addTo(ScaledWrench &sum, const ScaledWrench &more, double factor)
{
    for (size_t i = 0; i < sum.size(); ++i)
        sum[i] += more[i] * factor;
}

ScaledWrench outer(const ScaledWrench &a, const ScaledWrench &b)
{
    return {a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]};
}

/// Cramer's rule, for a symmetric matrix.
ScaledWrench solved(const std::array<ScaledWrench, 3> &rows, const ScaledWrench &right)
{
    const double determinant = inner(rows[0], outer(rows[1], rows[2]));
    return {inner(right, outer(rows[1], rows[2])) / determinant,
            inner(right, outer(rows[2], rows[0])) / determinant,
            inner(right, outer(rows[0], rows[1])) / determinant};
}

double authorityOf(const Ship &ship, const Actuator &actuator)
{
    return ship.parts[actuator.part][actuator.authority];
}

/// m, or for a reaction wheel just the sign.
double leverOf(const Ship &ship, const Actuator &actuator)
{
    return actuator.twist + cross(actuator.at - ship.body.mass.centre(), actuator.push);
}

/// N·m from a wheel, a gimbal or a control surface, steered fully for a turn this way.
double freeTorque(const Ship &ship, const Actuator &actuator, double way)
{
    const bool isWound =
        actuator.wound &&
        ship.parts[actuator.part][actuator.wound] * actuator.twist * way >= 1 - 1e-9;
    return actuator.oneWay || isWound
               ? 0
               : std::abs(leverOf(ship, actuator)) * authorityOf(ship, actuator);
}

double freeTorque(const Ship &ship, double way)
{
    double sum = 0;
    for (const Actuator &actuator : ship.plan->rigging().actuators)
        sum += freeTorque(ship, actuator, way);
    return sum;
}

/// Finds the openings with the least sum of squares that give a wrench, or come nearest to it.
/// Each is its thruster's wrench dotted with one price vector, so whatever their number there are
/// three unknowns, which Newton's method finds.
class Thrusters
{
public:
    explicit Thrusters(const Ship &ship)
        // A short length makes a wrong torque cost more than a wrong force.
        : m_length(std::max(0.1, std::sqrt(ship.body.mass.inertia() / ship.mass()) / 2))
    {
        for (const Actuator &actuator : ship.plan->rigging().actuators) {
            if (!actuator.oneWay || authorityOf(ship, actuator) <= 0)
                continue;
            m_jets.push_back(
                {&actuator,
                 {actuator.push.x, actuator.push.y, leverOf(ship, actuator) / m_length},
                 authorityOf(ship, actuator)});
            m_slack += 1e-5 * m_jets.back().force;
        }
    }

    /// Gives what they make.
    Wrench aim(const Wrench &effort)
    {
        const ScaledWrench wanted{effort.force.x, effort.force.y, effort.torque / m_length};
        m_price = {};
        for (int i = 0; i < 30 && !m_jets.empty() && improve(wanted); ++i) {
        }
        ScaledWrench made{};
        for (const Jet &jet : m_jets)
            addTo(made, jet.wrench, jet.force * opening(jet, m_price));
        return {{made[0], made[1]}, made[2] * m_length};
    }

    void steer(Ship &ship) const
    {
        for (const Jet &jet : m_jets)
            ship.parts[jet.actuator->part][jet.actuator->steer] = opening(jet, m_price);
    }

    /// N or N·m along `way`, with every thruster that helps wide open.
    double most(const Wrench &way) const
    {
        double sum = 0;
        for (const Jet &jet : m_jets) {
            sum +=
                jet.force *
                std::max(0.0, inner(jet.wrench, {way.force.x, way.force.y, way.torque * m_length}));
        }
        return sum;
    }

private:
    struct Jet {
        const Actuator *actuator = nullptr;
        ScaledWrench wrench{}; ///< for each newton
        double force = 0;
    };

    static double opening(const Jet &jet, const ScaledWrench &price)
    {
        const double wanted = inner(jet.wrench, price);
        return wanted < 1e-9 ? 0 : std::min(wanted, 1.0);
    }

    /// The dual of the problem, which is concave.
    double merit(const ScaledWrench &wanted, const ScaledWrench &price) const
    {
        double sum = inner(wanted, price) - m_slack * inner(price, price) / 2;
        for (const Jet &jet : m_jets) {
            const double open = opening(jet, price);
            sum -= jet.force * open * (inner(jet.wrench, price) - open / 2);
        }
        return sum;
    }

    bool improve(const ScaledWrench &wanted)
    {
        ScaledWrench missing = wanted;
        addTo(missing, m_price, -m_slack);
        std::array<ScaledWrench, 3> slopes{{{m_slack, 0, 0}, {0, m_slack, 0}, {0, 0, m_slack}}};
        for (const Jet &jet : m_jets) {
            addTo(missing, jet.wrench, -jet.force * opening(jet, m_price));
            const double asked = inner(jet.wrench, m_price);
            for (size_t row = 0; row < slopes.size() && asked >= 0 && asked <= 1; ++row)
                addTo(slopes[row], jet.wrench, jet.force * jet.wrench[row]);
        }
        if (inner(missing, missing) <= 1e-10 * inner(wanted, wanted))
            return false;
        const ScaledWrench step = solved(slopes, missing);
        const double before = merit(wanted, m_price);
        for (int halvings = 0; halvings < 24; ++halvings) {
            ScaledWrench trial = m_price;
            addTo(trial, step, std::ldexp(1.0, -halvings));
            if (merit(wanted, trial) > before) {
                m_price = trial;
                return true;
            }
        }
        return false;
    }

    double m_length;    // m
    double m_slack = 0; // N: lets an impossible wish be missed
    std::vector<Jet> m_jets;
    ScaledWrench m_price{};
};

} // namespace

Wrench allocate(Ship &ship, const Wrench &wanted)
{
    const double way = wanted.torque < 0 ? -1 : 1;
    const double free = freeTorque(ship, way);
    const double share = free > 0 ? std::min(1.0, std::abs(wanted.torque) / free) : 0;
    for (const Actuator &actuator : ship.plan->rigging().actuators) {
        const bool helps = share > 0 && freeTorque(ship, actuator, way) > 0;
        ship.parts[actuator.part][actuator.steer] =
            helps ? std::copysign(share, way * leverOf(ship, actuator)) : 0;
    }
    const double left = share > 0 && share < 1 ? 0 : wanted.torque - way * share * free;
    Thrusters thrusters(ship);
    // Asking for more torque than there is would only buy a little of it with a lot of force.
    const double most = thrusters.most({.torque = way});
    Wrench made = thrusters.aim({wanted.force, std::clamp(left, -most, most)});
    thrusters.steer(ship);
    made.torque += wanted.torque - left;
    return made;
}

double mostTorque(const Ship &ship, double way)
{
    return freeTorque(ship, way) + Thrusters(ship).most({.torque = way < 0 ? -1.0 : 1.0});
}

double mostForce(const Ship &ship, Vec2 direction)
{
    constexpr double retryShare = 0.7;
    constexpr double tolerance = 0.1;
    Thrusters thrusters(ship);
    double force = thrusters.most({direction});
    // Asks for less until what it gets is what it asked for.
    for (int attempt = 0; attempt < 8 && force > 0; ++attempt) {
        const Wrench made = thrusters.aim({direction * force});
        const double twist = std::abs(made.torque) - freeTorque(ship, -made.torque);
        if ((made.force - direction * force).length() < tolerance * force &&
            twist < tolerance * force)
            return dot(made.force, direction);
        force *= retryShare;
    }
    return 0;
}

} // namespace hardstart
