#include "core/piloting/throttle_rating.h"

#include "core/parts/fragments/injection.h"
#include "core/parts/part_behaviour.h"
#include "core/piloting/stand_firing.h"

#include <Eigen/Cholesky>

namespace hardstart {
namespace {

/// Turns one steady engine down by Newton's method, with whatever controls it has.
///
/// It works in inverse squares, of each control's share and of each reading's share of its value at
/// full thrust. Those are resistances, which add, and so the problem is nearly linear.
class ThrottleSearch
{
public:
    ThrottleSearch(StandFiring &firing, const Engine &engine) : m_firing(firing), m_engine(engine)
    {
        for (const int part : engine.parts) {
            addControl(part);
            addHeld(part);
        }
        m_fullThrust = ship().thrustOf(engine);
        m_resistances = Eigen::VectorXd::Ones(std::ssize(m_controls));
    }

    ThrottleSchedule run()
    {
        constexpr int mostPoints = 9;
        const int nozzle = m_engine.nozzles.front();
        ThrottleSchedule schedule{.fullPressure = ship().parts[nozzle].valueOr(
                                      ship().capabilities(nozzle).engine.chamberPressure, 0)};
        for (int point = 1; point <= mostPoints && m_fullThrust > 0 && !m_controls.empty();
             ++point) {
            if (!reach(1 - ThrottleSchedule::spacing * point))
                break;
            schedule.controls.resize(m_controls.size());
            for (int index = 0; index < std::ssize(m_controls); ++index) {
                const ValueRef setting = m_controls[index].setting;
                const PartDesign &part = ship().design().parts[setting.part];
                schedule.controls[index].setting =
                    part.id + '.' + part.type->tunables[setting.index].name;
                schedule.controls[index].shares.push_back(1 / std::sqrt(m_resistances[index]));
            }
        }
        return schedule;
    }

private:
    struct Control {
        ValueRef setting;
        double full = 0;
        double leastResistance = 1; ///< at the top of its range
    };
    /// A reading that should stay as it is at full thrust.
    struct Held {
        ValueRef reading;
        double full = 0;
        double weight = 0; ///< 1 for one that must
    };

    const Ship &ship() const { return m_firing.ship(); }

    /// The link's value, if this is a controller that is on.
    std::optional<ValueRef> linkOf(int part, int link) const
    {
        const PartDesign &design = ship().design().parts[part];
        const Capabilities::Controller &controller = design.type->capabilities.controller;
        if (!controller || ship().parts[part][controller.on] == 0)
            return {};
        const QString path = design.links.value(design.type->links[link].name);
        return link == 0 ? ship().plan->findValue(path) : ship().plan->findTunable(path);
    }

    /// A setting that a controller trims is left to it. Its target is moved instead, if that is
    /// something which falls with the thrust.
    void addControl(int part)
    {
        const PartType &type = *ship().design().parts[part].type;
        int tunable = type.operated;
        if (const std::optional<ValueRef> input = linkOf(part, 0); input && !input->isTunable) {
            const Quantity held =
                ship().design().parts[input->part].type->readings[input->index].quantity;
            const bool falls = held == Quantity::Pressure || held == Quantity::Force ||
                               held == Quantity::MassFlow || held == Quantity::SpinRate;
            tunable = falls ? type.capabilities.controller.target.index : -1;
        }
        const bool isTrimmed = std::ranges::any_of(m_engine.parts, [&](int other) {
            const std::optional<ValueRef> output = linkOf(other, 1);
            return output && output->part == part && output->index == tunable;
        });
        if (tunable < 0 || isTrimmed || type.tunables[tunable].kind != TunableSpec::Kind::Number)
            return;
        constexpr double mostShare = 100;
        const ValueRef setting{part, tunable, true};
        const double full = ship().value(setting);
        if (full > 0) {
            const double most = std::min(
                mostShare, ship().withinLimits(setting, type.tunables[tunable].maximum) / full);
            m_controls.push_back({setting, full, 1 / (most * most)});
        }
    }

    /// A turbine's gas may run cooler, as in a closed cycle nothing else can turn it down.
    void addHeld(int part)
    {
        constexpr double loosely = 0.05;
        const Capabilities &can = ship().capabilities(part);
        const auto add = [&](Reading reading, double weight) {
            if (const double full = ship().parts[part].valueOr(reading, 0); full > 0)
                m_held.push_back({{part, reading.index}, full, weight});
        };
        if (std::ranges::count(m_engine.nozzles, part) > 0)
            add(can.mixtureRatio, 1);
        add(can.inletTemperature, loosely);
        if (can.decayHeat)
            add(can.wallTemperature, 1);
        if (ship().parts[part].status == PartStatus::Burning)
            m_flames.push_back(part);
    }

    /// Each weighted, and zero when it is right. The thrust comes first.
    Eigen::VectorXd errors(double level) const
    {
        const auto error = [](double wanted, double value) {
            return std::pow(wanted / std::max(value, wanted / 100), 2) - 1;
        };
        Eigen::VectorXd all(1 + std::ssize(m_held));
        all[0] = error(level * m_fullThrust, ship().thrustOf(m_engine));
        for (int index = 0; index < std::ssize(m_held); ++index)
            all[1 + index] = m_held[index].weight *
                             error(m_held[index].full, ship().value(m_held[index].reading));
        return all;
    }

    /// Moves the controls over a moment, and says whether the engine then runs sweetly.
    bool tryAt(const Eigen::VectorXd &resistances)
    {
        constexpr int ticks = 15;
        constexpr double longestSettling = 6; // s
        const qint64 events = m_firing.state().eventCount;
        const Eigen::VectorXd from = std::exchange(m_resistances, resistances);
        for (int tick = 1; tick <= ticks; ++tick) {
            for (int index = 0; index < std::ssize(m_controls); ++index) {
                const Control &control = m_controls[index];
                const double resistance =
                    std::lerp(from[index], resistances[index], 1.0 * tick / ticks);
                const double most = ship()
                                        .design()
                                        .parts[control.setting.part]
                                        .type->tunables[control.setting.index]
                                        .maximum;
                m_firing.trial().controls()(control.setting,
                                            std::min(most, control.full / std::sqrt(resistance)));
            }
            m_firing.tick();
        }
        return m_firing.settle(longestSettling) && !m_firing.firstAlarm(events) &&
               std::ranges::all_of(m_flames, [this](int part) {
                   return ship().parts[part].status != PartStatus::Unlit &&
                          ship().parts[part].status != PartStatus::Idle;
               });
    }

    /// By control: how fast the errors move with its resistance. A valve that is so wide as to do
    /// nothing is first closed until it does.
    Eigen::MatrixXd slopes(double level)
    {
        constexpr std::array nudges{0.1, 3.0, 30.0, 120.0, 300.0};
        constexpr double leastEffect = 0.002;
        // A valve above an injector in which the liquid flashes moves the flow a little the wrong
        // way.
        constexpr double leastWideEffect = 0.05;
        Eigen::MatrixXd found = Eigen::MatrixXd::Zero(1 + std::ssize(m_held), m_resistances.size());
        for (int index = 0; index < m_resistances.size(); ++index) {
            const Eigen::VectorXd base = m_resistances;
            const Eigen::VectorXd before = errors(level);
            m_firing.trial().checkpoint();
            for (const double nudge : nudges) {
                Eigen::VectorXd nudged = base;
                nudged[index] *= 1 + nudge;
                const bool runs = tryAt(nudged);
                const Eigen::VectorXd moved = errors(level) - before;
                if (runs &&
                    moved.cwiseAbs().maxCoeff() > (nudge < 1 ? leastEffect : leastWideEffect)) {
                    found.col(index) = moved * (1 + nudge) / nudge;
                    break;
                }
                m_firing.trial().rollBack();
                m_resistances = base;
                if (!runs)
                    break;
            }
        }
        return found;
    }

    /// The least change, as shares of the resistances, that would clear the errors. A control at
    /// the top of its range stays there.
    Eigen::VectorXd correction(Eigen::MatrixXd slope, Eigen::VectorXd error) const
    {
        constexpr double damping = 2e-6;
        constexpr Range changes{-0.7, 6};
        const auto count = m_resistances.size();
        Eigen::VectorXd pinned = Eigen::VectorXd::Zero(count);
        for (;;) {
            const Eigen::MatrixXd normal =
                slope.transpose() * slope + damping * Eigen::MatrixXd::Identity(count, count);
            const Eigen::VectorXd change = -normal.ldlt().solve(slope.transpose() * error);
            int worst = -1;
            double furthest = 1e-9;
            for (int index = 0; index < count; ++index) {
                const double least = m_controls[index].leastResistance / m_resistances[index] - 1;
                if (least - change[index] > furthest && !slope.col(index).isZero(0))
                    std::tie(worst, furthest) = std::pair(index, least - change[index]);
            }
            if (worst < 0) {
                const Eigen::VectorXd whole = change + pinned;
                return whole / std::max({1.0, whole.maxCoeff() / changes.most,
                                         whole.minCoeff() / changes.least});
            }
            pinned[worst] = change[worst] + furthest;
            error += slope.col(worst) * pinned[worst];
            slope.col(worst).setZero();
        }
    }

    /// If the engine will not stand the whole of a change, makes it smaller.
    bool tryChange(Eigen::VectorXd &change)
    {
        constexpr int tries = 3;
        constexpr double mostResistance = 1e6;
        const Eigen::VectorXd base = m_resistances;
        m_firing.trial().checkpoint();
        for (int attempt = 0; attempt < tries; ++attempt, change /= 2) {
            if (tryAt((base.array() * (change.array() + 1)).min(mostResistance)))
                return true;
            m_firing.trial().rollBack();
            m_resistances = base;
        }
        return false;
    }

    bool reach(double level)
    {
        constexpr int mostSteps = 7;
        // These are twice the shares by which a reading may be off.
        constexpr double closeEnough = 0.015;
        constexpr double thrustTolerance = 0.02;
        constexpr double heldTolerance = 0.06;
        Eigen::VectorXd error = errors(level);
        Eigen::MatrixXd &slope = m_slopes;
        if (slope.size() > 0) // the thrust's error is now taken against less
            slope.row(0) *= std::pow(level / (level + ThrottleSchedule::spacing), 2);
        for (int step = 0; step < mostSteps && error.cwiseAbs().maxCoeff() > closeEnough; ++step) {
            if (slope.size() == 0 || step == 3) {
                slope = slopes(level);
                error = errors(level);
            }
            Eigen::VectorXd change = correction(slope, error);
            if (change.cwiseAbs().maxCoeff() < closeEnough / 10)
                break;
            if (!tryChange(change))
                return false;
            const Eigen::VectorXd growth = change.array() + 1;
            // Broyden's update, and then the change of scale.
            const Eigen::VectorXd moved = errors(level) - error;
            slope += (moved - slope * change) * change.transpose() / change.squaredNorm();
            slope *= growth.asDiagonal();
            error += moved;
        }
        return std::abs(error[0]) < thrustTolerance &&
               error.cwiseAbs().maxCoeff() < heldTolerance &&
               std::ranges::all_of(m_flames, [this](int part) { return isStiff(part); });
    }

    /// Two liquids that come in with too little drop would make a real chamber chug.
    bool isStiff(int chamber) const
    {
        const std::vector<int> &ports = ship().plan->layout.portJunctions[chamber];
        return ports.size() < 3 ||
               std::all_of(
                   ports.begin(), ports.end() - 1,
                   [&](int junction) {
                       const LineContents &line = ship().lines[junction];
                       return line.fluid.gasShare > 0 ||
                              line.pressure >
                                  (1 + leastInjectorDrop) * ship().parts[chamber].pressures[0];
                   });
    }

    StandFiring &m_firing;
    const Engine &m_engine;
    std::vector<Control> m_controls;
    std::vector<Held> m_held;
    std::vector<int> m_flames;     ///< parts that must stay lit
    double m_fullThrust = 0;       // N
    Eigen::VectorXd m_resistances; ///< by control
    Eigen::MatrixXd m_slopes;      ///< as last found or updated
};

} // namespace

bool areAlike(const ShipPlan &plan, const Engine &one, const Engine &other)
{
    const std::vector<PartDesign> &parts = plan.design.parts;
    const auto isSame = [&](int first, int second) {
        return parts[first].type == parts[second].type &&
               parts[first].tuning == parts[second].tuning;
    };
    return std::ranges::equal(one.parts, other.parts, isSame) &&
           std::ranges::equal(one.stores, other.stores, isSame, &Engine::Store::part,
                              &Engine::Store::part);
}

ShipDesign withOnly(const ShipPlan &plan, const Engine &engine)
{
    QSet<QString> others;
    for (const Engine &other : plan.engines()) {
        for (const int part : other.parts) {
            if (&other != &engine)
                others.insert(plan.design.parts[part].id);
        }
    }
    ShipDesign design = plan.design;
    std::erase_if(design.parts, [&](const PartDesign &part) { return others.contains(part.id); });
    return design;
}

ThrottleRater::ThrottleRater(std::shared_ptr<const Catalogue> catalogue, const Ship &ship,
                             std::stop_token stop)
    : m_catalogue(std::move(catalogue)), m_plan(ship.plan), m_limits(ship.limits),
      m_stop(std::move(stop))
{
}

ThrottleSchedule ThrottleRater::scheduleOf(const Engine &engine)
{
    for (auto [twin, schedule] : m_rated) {
        if (!m_limits.isEmpty() || !areAlike(*m_plan, *twin, engine))
            continue;
        for (ThrottleSchedule::Control &control : schedule.controls) {
            const ValuePath path(control.setting);
            const auto place = std::ranges::find(twin->parts, m_plan->map.partIndex(path.part)) -
                               twin->parts.begin();
            control.setting = m_plan->design.parts[engine.parts.at(place)].id + '.' + path.value;
        }
        return schedule;
    }
    ShipDesign design = withOnly(*m_plan, engine);
    for (PartDesign &part : design.parts)
        part.script.clear(); // which might work the same controls
    StandFiring firing(m_catalogue, std::move(design), m_limits, 0, m_stop);
    const Engine *alone = firing.ship().plan->findEngine(engine.name);
    ThrottleSchedule schedule;
    if (alone && firing.runUp()) {
        // With the others gone it would seem to own what it shares with them.
        Engine own = *alone;
        std::erase_if(own.parts, [&](int part) {
            return !engine.owns(m_plan->map.partIndex(firing.ship().design().parts[part].id));
        });
        schedule = ThrottleSearch(firing, own).run();
    }
    schedule.isCurrent = true;
    m_rated.emplace_back(&engine, schedule);
    return schedule;
}

void rateThrottles(const WorldState &world, Ship &ship, const Retune &retune)
{
    if (std::ranges::none_of(ship.engines, &EngineState::needsSchedule))
        return;
    ThrottleRater rater(world.catalogue, ship);
    for (EngineState &state : ship.engines) {
        const Engine *engine = ship.plan->findEngine(state.name);
        const bool isOwn = engine && engine->name == state.name;
        if (state.needsSchedule)
            reschedule(ship, state,
                       isOwn ? rater.scheduleOf(*engine) : ThrottleSchedule{.isCurrent = true},
                       retune);
    }
}

} // namespace hardstart
