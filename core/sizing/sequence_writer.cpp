#include "core/sizing/sequence_writer.h"

#include "core/fluids/combustion.h"
#include "core/parts/part_behaviour.h"
#include "core/sizing/engine_graph.h"

namespace hardstart {
namespace {

/// When a part acts in a start.
enum class Timing {
    Shared, ///< opened first and never shut, as a pressurant's valve is
    Lead,
    Cooling,
    Heating,
    Chamber,
    Drive,
    Spin, ///< a start cartridge
    Core
};

/// Adds steps, each after the pause or on the condition that was last asked for.
class StepList
{
public:
    explicit StepList(QString engine) : m_engine(std::move(engine)) {}

    void wait(double seconds) { m_next.wait += seconds; }
    void waitFor(SequenceStep::Condition condition) { m_next.condition = std::move(condition); }

    void set(const PartDesign &part, Tunable tunable, double value, double ramp = 0)
    {
        m_next.target = part.id + '.' + part.type->tunables[tunable.index].name;
        m_next.value = value;
        m_next.ramp = ramp;
        m_next.engine = m_engine;
        steps.push_back(std::exchange(m_next, {}));
    }

    Sequence steps;

private:
    QString m_engine;
    SequenceStep m_next;
};

class SequenceWriter
{
public:
    SequenceWriter(const Cycle &cycle, const Engine &engine, const SizedDesign &sized,
                   ShipDesign &design)
        : m_cycle(cycle), m_graph(cycle.graph()), m_engine(engine), m_sized(sized), m_design(design)
    {
        for (const int part : engine.parts) {
            if (design.parts[part].type->capabilities.spark &&
                !cycle.sizingOf(part).isLocked(controlOf(part)))
                m_igniters.insert(part);
        }
        for (const int burner : own(FeedRole::Burner)) {
            if (const int diluent = cycle.at(burner).diluent; diluent >= 0)
                (isOxidiser(m_graph.stages[burner].inlets[diluent]) ? m_hasLeanGas : m_hasRichGas) =
                    true;
        }
        for (const int reactor : own(FeedRole::Reactor)) {
            if (const int controller = cycle.controllerOf(reactor); controller >= 0)
                m_controllers[reactor] = controller;
        }
        const auto isOthers = [&](int part) {
            return std::ranges::any_of(cycle.plan().engines(), [&](const Engine &other) {
                return &other != &engine && other.owns(part);
            });
        };
        std::ranges::copy_if(
            sized.running, std::back_inserter(m_running),
            [&](const SizedDesign::Running &each) { return !isOthers(each.part); });
    }

    void write(const StartStyle &style)
    {
        StepList start(m_engine.name);
        if (const int below = decouplerBelow(m_cycle.plan(), m_engine); below >= 0) {
            const PartDesign &decoupler = m_design.parts[below];
            start.waitFor(
                {decoupler.id + '.' +
                     decoupler.type->tunables[decoupler.type->capabilities.decoupler.fired.index]
                         .name,
                 true, 0});
        }
        startUp(start, style);
        StepList stop(m_engine.name);
        shutDown(stop);
        for (const int igniter : m_igniters) {
            stop.set(m_design.parts[igniter], controlOf(igniter), 0);
            m_design.parts[igniter].tuning[controlOf(igniter).index] = 0;
        }
        for (const auto &[reactor, controller] : m_controllers)
            m_design.parts[controller].tuning[controlOf(controller).index] = 0;
        replaceSteps(m_design.startSequence, start.steps);
        replaceSteps(m_design.stopSequence, stop.steps);
    }

private:
    std::vector<int> own(FeedRole role) const
    {
        return m_graph.allThat([&](const FeedGraph::Stage &stage) {
            return stage.role == role && m_engine.owns(stage.part);
        });
    }

    Tunable controlOf(int part) const { return {m_design.parts[part].type->operated}; }

    bool isOxidiser(int zone) const
    {
        const Propellants found(m_cycle.catalogue().fluids, m_cycle.streamIn(zone).second,
                                Propellants::Among::All);
        return found.oxidiserMass > found.fuelMass;
    }

    Timing timingOf(const SizedDesign::Running &part) const
    {
        if (m_design.parts[part.part].type->behaviour->feedRole() == FeedRole::Starter)
            return Timing::Spin;
        if (part.stage < 0 || m_graph.stages[part.stage].role == FeedRole::Pump)
            return Timing::Drive;
        const FeedGraph::Stage &stage = m_graph.stages[part.stage];
        if (stage.role == FeedRole::Reactor)
            return Timing::Core;
        if (!m_engine.owns(part.part))
            return Timing::Shared;
        // What it feeds: a valve with one kind of injector below it is timed for that.
        std::set<Timing> timings;
        for (const int burner : m_graph.nearestBelow(part.stage, playing(FeedRole::Burner))) {
            const std::vector<int> &inlets = m_graph.stages[burner].inlets;
            const int diluent = m_cycle.at(burner).diluent;
            for (int inlet = 0; inlet < std::ssize(inlets); ++inlet) {
                const auto isOwn = [&](const FeedGraph::Stage &each) {
                    return &each == &stage || each.role == FeedRole::Burner;
                };
                if (std::ranges::count(m_graph.nearestInto(inlets[inlet], isOwn), part.stage) == 0)
                    continue;
                const bool comesLast = inlets.size() == 2 &&
                                       isOxidiser(inlets[inlet]) != (m_hasLeanGas && !m_hasRichGas);
                if (diluent < 0)
                    timings.insert(comesLast ? Timing::Chamber : Timing::Lead);
                else if (inlet != diluent)
                    timings.insert(Timing::Heating);
                else
                    timings.insert(m_graph.stages[burner].isOverboard ? Timing::Cooling
                                                                      : Timing::Lead);
            }
        }
        if (timings == std::set{Timing::Chamber, Timing::Heating})
            return Timing::Heating;
        return timings.size() == 1 ? *timings.begin() : Timing::Lead;
    }

    /// Sets each part with this timing to a share of its running value.
    void setAll(StepList &list, Timing timing, double share, double ramp = 0) const
    {
        for (const SizedDesign::Running &each : m_running) {
            if (timingOf(each) == timing)
                list.set(m_design.parts[each.part], controlOf(each.part),
                         toFourDigits(share * each.value), ramp);
        }
    }

    /// Whether a jacket's heat drives a turbine that feeds a chamber.
    bool isExpander() const
    {
        return has(Timing::Chamber) &&
               std::ranges::any_of(own(FeedRole::Turbine), [this](int turbine) {
                   return m_graph.nearestAbove(turbine, playing(FeedRole::Burner)).empty();
               });
    }

    /// With no opening, to their running values.
    void setBypasses(StepList &list, std::optional<double> opening) const
    {
        for (const int valve : own(FeedRole::Valve)) {
            const int part = m_graph.stages[valve].part;
            if (m_graph.stages[valve].isBypass && !m_cycle.sizingOf(part).isLocked(controlOf(part)))
                list.set(m_design.parts[part], controlOf(part),
                         opening.value_or(m_design.parts[part].tuning[controlOf(part).index]));
        }
    }

    bool has(Timing timing) const
    {
        return std::ranges::any_of(m_running,
                                   [&](const auto &each) { return timingOf(each) == timing; });
    }

    QString readingOf(int stage, Reading reading) const
    {
        const PartDesign &part = m_cycle.partOf(stage);
        return part.id + '.' + part.type->readings[reading.index].name;
    }

    QString speedOf(int turbine) const
    {
        return readingOf(turbine, m_cycle.partOf(turbine).type->capabilities.rotor.speedShare);
    }

    bool hasBypass() const
    {
        return std::ranges::any_of(own(FeedRole::Valve),
                                   [this](int valve) { return m_graph.stages[valve].isBypass; });
    }

    void startUp(StepList &list, const StartStyle &style) const
    {
        constexpr double sparkLead = 0.1; // s
        constexpr double fuelLead = 0.3;
        constexpr double spinUp = 1;
        constexpr double sparkAfter = 3;
        constexpr double upToSpeed =
            1.03; // of the rated speed: a little over, as the walls are not yet warm
        constexpr double warmUp = 2;
        constexpr double firstDrums = 0.8; // of the running value, while the flow builds
        constexpr double takeOverShare =
            0.5; // of the core's temperature, at which its controller acts
        for (const int igniter : m_igniters)
            list.set(m_design.parts[igniter], controlOf(igniter), 1);
        setAll(list, Timing::Shared, 1);
        setBypasses(list, 0); // so that the shaft comes up sooner
        list.wait(m_igniters.empty() ? 0 : sparkLead);
        setAll(list, Timing::Lead, 1);
        const bool isStaged = style.speedShare > 0 && !own(FeedRole::Turbine).empty();
        setAll(list, Timing::Cooling, isStaged ? style.coolingShare : 1);
        if (has(Timing::Heating) || has(Timing::Chamber)) {
            list.wait(fuelLead);
            setAll(list, Timing::Heating, isStaged ? style.heatingShare : 1);
            setAll(list, Timing::Chamber, isStaged ? style.chamberShare : 1,
                   isStaged ? 0 : style.ramp);
        }
        setAll(list, Timing::Spin, 1);
        setAll(list, Timing::Drive, 1, spinUp);
        setAll(list, Timing::Core, firstDrums, warmUp);
        if (isStaged) {
            list.waitFor({speedOf(own(FeedRole::Turbine).at(0)), true, style.speedShare});
            for (const auto &[timing, share] : {std::pair(Timing::Cooling, style.coolingShare),
                                                {Timing::Heating, style.heatingShare},
                                                {Timing::Chamber, style.chamberShare}}) {
                if (share < 1)
                    setAll(list, timing, 1, style.ramp);
            }
        }
        for (const int reactor : own(FeedRole::Reactor)) {
            const std::optional<Sizing> &core = m_cycle.at(reactor).sizing;
            if (!core)
                continue;
            list.wait(warmUp);
            list.waitFor({readingOf(reactor, core->type().capabilities.wallTemperature), true,
                          toFourDigits(takeOverShare * core->wall.temperature)});
            if (const auto found = m_controllers.find(reactor); found != m_controllers.end())
                list.set(m_design.parts[found->second], controlOf(found->second), 1);
            else
                setAll(list, Timing::Core, 1, warmUp);
        }
        if (const std::vector<int> turbines = own(FeedRole::Turbine);
            !turbines.empty() && hasBypass()) {
            list.waitFor({speedOf(turbines[0]), true, upToSpeed});
            setBypasses(list, {});
        }
        list.wait(m_igniters.empty() ? 0 : sparkAfter);
        for (const int igniter : m_igniters)
            list.set(m_design.parts[igniter], controlOf(igniter), 0);
    }

    /// The power goes first and the lead propellant last, so that nothing races or runs hot.
    void shutDown(StepList &list) const
    {
        constexpr double pause = 0.2;      // s
        constexpr double runDown = 0.5;    // s
        constexpr double coolCore = 800;   // K
        constexpr double leastCooling = 4; // s
        for (const auto &[reactor, controller] : m_controllers)
            list.set(m_design.parts[controller], controlOf(controller), 0);
        for (const Timing timing : {Timing::Core, Timing::Drive, Timing::Heating})
            setAll(list, timing, 0);
        list.wait(has(Timing::Drive) || has(Timing::Heating) ? pause : 0);
        setAll(list, Timing::Cooling, 0);
        // Such a turbine would race on what is left in its jacket, so that is cut first and let
        // past it, while the other pump still has work to do.
        const bool runsOnCoolant = isExpander();
        if (runsOnCoolant)
            setBypasses(list, 1);
        setAll(list, runsOnCoolant ? Timing::Lead : Timing::Chamber, 0);
        list.wait(runsOnCoolant ? runDown : has(Timing::Chamber) ? pause : 0);
        for (const int reactor : own(FeedRole::Reactor)) {
            list.wait(leastCooling);
            list.waitFor(
                {readingOf(reactor, m_cycle.partOf(reactor).type->capabilities.wallTemperature),
                 false, coolCore});
        }
        setAll(list, runsOnCoolant ? Timing::Chamber : Timing::Lead, 0);
    }

    void replaceSteps(Sequence &sequence, const Sequence &fresh) const
    {
        dropSteps(sequence, [&](const SequenceStep &step) {
            const ValuePath path(step.target);
            const int part = m_cycle.plan().map.partIndex(path.part);
            const auto working = m_sized.working.find(part);
            const bool isSized =
                working != m_sized.working.end() &&
                std::ranges::count(working->second,
                                   m_design.parts[part].type->tunableIndex(path.value),
                                   &Working::tunable) > 0;
            const bool isWritten =
                std::ranges::count(fresh, step.target, &SequenceStep::target) > 0;
            return (step.engine.isEmpty() || m_cycle.plan().findEngine(step.engine) == &m_engine) &&
                   (isSized || isWritten);
        });
        sequence.insert(sequence.end(), fresh.begin(), fresh.end());
    }

    const Cycle &m_cycle;
    const FeedGraph &m_graph;
    const Engine &m_engine;
    const SizedDesign &m_sized;
    ShipDesign &m_design;
    std::vector<SizedDesign::Running> m_running; ///< its own, and those that it shares
    std::set<int> m_igniters;
    std::map<int, int> m_controllers; ///< parts, by their reactor's stage
    bool m_hasRichGas = false;
    bool m_hasLeanGas = false;
};

} // namespace

std::vector<StartStyle> startStylesFor(const FeedGraph &graph)
{
    const bool hasTurbine = !graph.allThat(playing(FeedRole::Turbine)).empty();
    if (!hasTurbine || !graph.allThat(playing(FeedRole::Reactor)).empty())
        return {{}, {.ramp = 1.5}};
    return {
        {0, 1, 1, 0.2, 0.5},   {0.2, 1, 1, 0.3, 1},  {0, 0.5, 1, 0.4, 2}, {},
        {0.2, 0.5, 1, 0.3, 2}, {0, 0.3, 1, 0.15, 3}, {0, 1, 0.3, 0.4, 1}, {0.1, 0.7, 1, 0.5, 1.5}};
}

ShipDesign withSequences(const Cycle &cycle, const std::vector<const Engine *> &engines,
                         const SizedDesign &sized, const StartStyle &style)
{
    ShipDesign design = sized.design;
    for (const Engine *engine : engines)
        SequenceWriter(cycle, *engine, sized, design).write(style);
    return design;
}

} // namespace hardstart
