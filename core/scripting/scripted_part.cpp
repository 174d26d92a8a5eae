#include "core/scripting/scripted_part.h"

#include "core/fluids/combustion.h"
#include "core/parts/fragments/flow_part.h"
#include "core/parts/fragments/hot_wall.h"
#include "core/scripting/build_script.h"
#include "core/scripting/part_scope.h"

namespace hardstart::scripting {
namespace {

// K, beyond which no script can take a fluid or a wall.
constexpr double coldest = 4;
constexpr double hottest = 6000;

/// Adds up to `energy` J to a parcel, and says how much that was.
double warm(const FluidTable &fluids, Parcel &parcel, double pressure, double energy)
{
    const double room =
        fluids.enthalpy(parcel, energy > 0 ? hottest : coldest, pressure) - parcel.energy;
    const double given = room * energy <= 0 ? 0 : std::abs(energy) < std::abs(room) ? energy : room;
    parcel.energy += given;
    return given;
}

void convert(Parcel &parcel, const Orders::Element &order)
{
    parcel.add({order.convertTo},
               parcel.remove({order.convertFrom},
                             order.convertShare * parcel.massOf({order.convertFrom})));
}

/// Keeps the mass and the temperature, and gives the J that this takes.
double convertIsothermally(const FluidTable &fluids, Parcel &parcel, double pressure,
                           const Orders::Element &order)
{
    if (parcel.massOf({order.convertFrom}) == 0)
        return 0;
    const double temperature = fluids.state(parcel, pressure).temperature;
    const double before = fluids.enthalpy(parcel, temperature, pressure);
    convert(parcel, order);
    const double change = fluids.enthalpy(parcel, temperature, pressure) - before;
    parcel.energy += change;
    return change;
}

void react(const FluidTable &fluids, Parcel &parcel, const Orders::Element &order)
{
    if (order.decomposes)
        parcel = decomposed(fluids, parcel);
    if (order.burns)
        parcel = burnt(fluids, parcel);
}

class ScriptedPart : public PartBehaviour
{
public:
    ScriptedPart(const PartType &type, Recipe recipe)
        : PartBehaviour(recipe.wiring), m_recipe(std::move(recipe)),
          m_base(m_recipe.base ? m_recipe.base : std::make_shared<PartBehaviour>(Wiring{})),
          m_firstOwn(static_cast<int>(m_base->wiring.elements.size())), m_specs(type.tunables)
    {
        if (m_recipe.flowElement >= 0)
            m_flowReadings.emplace(type);
    }

    Duty duty(const std::vector<double> &tuning, const Catalogue &catalogue) const override
    {
        BuildResult result{.duty = m_base->duty(tuning, catalogue)};
        if (m_recipe.script && m_base->wiring.nodes.empty()) // which may give its way any law
            result.duty = {result.duty.storedPressure, result.duty.pressureRise};
        std::optional<ScriptFault> fault; // build() meets the same one
        return changed(result, tuning, fault).duty;
    }

    Build build(const Part &part) const override
    {
        constexpr double usualSpeed = 3000;   // rad/s
        constexpr double usualInertia = 0.01; // kg·m²
        const Capabilities &can = part.capabilities();
        Build built = m_base->build(part);
        if (m_recipe.flowElement >= 0)
            built.mass += casingMass(part, part[part.capabilities().bore]);
        if (can.wallTemperature && built.wallCapacity == 0)
            built.wallCapacity = (part.type().baseMass + built.mass) * part.material().heatCapacity;
        const bool ownsRotor = can.rotor && built.inertia == 0;
        if (ownsRotor) {
            built.inertia = usualInertia;
            built.ratedSpeed = part.state().valueOr(can.rotor.ratedSpeed, usualSpeed);
        }
        built = changed({built}, part.state().tuning, cacheOf(part).buildFault).build;
        if (ownsRotor && can.rotor.flywheel)
            built.inertia += part[can.rotor.flywheel];
        return built;
    }

    /// A script may give the part any law, so only one with none can size itself as its base does.
    FeedRole feedRole() const override
    {
        const bool isPlain =
            !m_recipe.script && wiring.elements.size() == m_base->wiring.elements.size();
        return isPlain ? m_base->feedRole() : FeedRole::None;
    }
    void size(Sizing &sizing) const override { m_base->size(sizing); }

    void runScript(Part &part) const override
    {
        auto &[orders, buildFault] = cacheOf(part);
        clear(orders);
        if (part.type().isPlaceholder)
            return;
        PartScope scope(part, m_recipe.access, orders);
        if (buildFault)
            scope.stop(*buildFault);
        if (m_recipe.script ? !scope.run(m_recipe.script) : part.state().isStopped())
            clear(orders);
        else
            orders.ran = true;
    }

    void setElements(Part &part) const override
    {
        m_base->setElements(part);
        const Orders &orders = cacheOf(part).orders;
        for (const auto &[name, index] : m_recipe.access.elements) {
            const std::optional<circuit::Law> &law = orders.elements[index].law;
            const bool works = orders.ran || !part.type().scripted;
            if (law)
                part.set(index, *law);
            else if (works && index == m_recipe.flowElement)
                part.set(index, circuit::Restriction{areaOfBore(part[part.capabilities().bore])});
            else if (!works || index >= m_firstOwn)
                part.set(index, circuit::Restriction{});
        }
    }

    void pass(Part &part, int element, Parcel &parcel) const override
    {
        workOn(part, element, parcel, cacheOf(part).orders.elements[element]);
        if (element < m_firstOwn)
            m_base->pass(part, element, parcel);
    }

    Outflow offer(const Part &part, int element, double mass,
                  std::span<Arrival> arrivals) const override
    {
        return element < m_firstOwn ? m_base->offer(part, element, mass, arrivals) : Outflow();
    }

    void expect(Part &part, int element, const FluidState &fluid) const override
    {
        m_base->expect(part, element, fluid);
    }

    circuit::Bulk bulkInside(const Part &part, int element, const FluidState &fluid) const override
    {
        return m_base->bulkInside(part, element, fluid);
    }

    void foresee(const Part &part, int element, Parcel &parcel) const override
    {
        const Orders::Element &order = cacheOf(part).orders.elements[element];
        convert(parcel, order);
        react(part.fluids(), parcel, order);
    }

    Parcel draw(Part &part, int element, double mass) const override
    {
        return element < m_firstOwn ? m_base->draw(part, element, mass) : Parcel();
    }

    void deliver(Part &part, int element, const Parcel &parcel) const override
    {
        if (element < m_firstOwn)
            m_base->deliver(part, element, parcel);
        else
            part.expel(parcel);
    }

    void declarePower(Part &part) const override
    {
        m_base->declarePower(part);
        const Orders &orders = cacheOf(part).orders;
        part.bus().ask(orders.drawn * part.dt());
        part.bus().offer(orders.offered * part.dt());
    }

    void advance(Part &part) const override
    {
        m_base->advance(part);
        if (m_flowReadings) {
            const Wiring::Element &flow = wiring.elements[m_recipe.flowElement];
            m_flowReadings->show(part, m_recipe.flowElement, flow.from.index, flow.to.index);
        }
        const Orders &orders = cacheOf(part).orders;
        exchangeEnergy(part, orders);
        for (const auto &[link, value] : orders.linkOutputs)
            part.effects.outputs[link] = value;
        part.state().status = statusOf(part, orders);
        if (!orders.failure.isEmpty())
            part.fail(orders.failure);
    }

    void fill(Part &part) const override { m_base->fill(part); }
    void mix(Part &part) const override { m_base->mix(part); }
    void observe(Part &part) const override { m_base->observe(part); }
    bool isSparking(const Part &part) const override { return m_base->isSparking(part); }
    bool takesJacket() const override { return m_base->takesJacket(); }
    Liner liner(const std::vector<double> &tuning) const override { return m_base->liner(tuning); }
    Sway sway(const Part &part) const override { return m_base->sway(part); }
    double heldSpin(const Part &part) const override { return m_base->heldSpin(part); }
    std::optional<double> riseAt(const PartState &state, const FluidState &fluid,
                                 double flow) const override
    {
        return m_base->riseAt(state, fluid, flow);
    }

private:
    struct Cache {
        Orders orders;
        std::optional<ScriptFault> buildFault;
    };

    Cache &cacheOf(const Part &part) const
    {
        auto &cache = part.scriptCache<Cache>();
        cache.orders.elements.resize(wiring.elements.size());
        return cache;
    }

    static void clear(Orders &orders)
    {
        orders = {.elements = std::move(orders.elements)};
        std::ranges::fill(orders.elements, Orders::Element{});
    }

    /// A build script that errs changes nothing.
    BuildResult changed(const BuildResult &usual, const std::vector<double> &tuning,
                        std::optional<ScriptFault> &fault) const
    {
        fault.reset();
        try {
            return m_recipe.buildScript
                       ? runBuildScript(m_recipe.buildScript, m_specs, tuning, usual)
                       : usual;
        } catch (const ScriptFault &caught) {
            fault = caught;
            return usual;
        }
    }

    void workOn(Part &part, int element, Parcel &parcel, const Orders::Element &order) const
    {
        const Wiring::Element &ends = wiring.elements[element];
        if (ends.from.kind != Wiring::End::Kind::Port)
            return;
        const FluidTable &fluids = part.fluids();
        const bool isBackward = part.solvedFlow(element) < 0 && ends.to.kind == ends.from.kind;
        const double pressure = part.pressure((isBackward ? ends.to : ends.from).index);
        if (order.convertShare > 0)
            part.effects.suppliedEnergy += convertIsothermally(fluids, parcel, pressure, order);
        react(fluids, parcel, order);
        if (order.heat != 0)
            part.effects.suppliedEnergy += warm(fluids, parcel, pressure, order.heat * part.dt());
        if (order.work != 0) {
            const double asked = std::min(order.work * parcel.mass(), part.shaft().energy());
            part.shaft().drive(-warm(fluids, parcel, pressure, asked));
        }
        if (order.effectiveness > 0)
            touchWall(part, parcel, pressure, order.effectiveness);
    }

    void exchangeEnergy(Part &part, const Orders &orders) const
    {
        const double dt = part.dt();
        Effects &effects = part.effects;
        part.shedHeat(orders.drawn * dt * part.bus().granted());
        effects.suppliedEnergy += orders.offered * dt * part.bus().taken();
        if (std::optional<ScriptState> &script = part.state().script)
            script->powerShare = orders.drawn > 0 ? part.bus().granted() : 1;

        if (orders.shaftPower > 0) {
            part.shaft().drive(orders.shaftPower * dt);
            effects.suppliedEnergy += orders.shaftPower * dt;
        } else if (orders.shaftPower < 0) {
            part.shedHeat(part.shaft().take(-orders.shaftPower * dt));
        }
        if (orders.wallHeat != 0) {
            const auto toReach = [&](double temperature) {
                return (temperature - part[part.capabilities().wallTemperature]) *
                       part.built().wallCapacity;
            };
            const double heat = std::clamp(orders.wallHeat * dt, std::min(0.0, toReach(coldest)),
                                           std::max(0.0, toReach(hottest)));
            heatWall(part, heat);
            effects.suppliedEnergy += heat;
        }
        if (orders.radiatingArea > 0)
            radiate(part, orders.radiatingArea);
    }

    PartStatus statusOf(Part &part, const Orders &orders) const
    {
        if (part.type().scripted && !orders.ran)
            return part.type().isPlaceholder ? PartStatus::ModMissing : PartStatus::Stopped;
        if (orders.drawn > 0 && part.bus().granted() < 1)
            return PartStatus::NoPower;
        if (orders.status)
            return *orders.status;
        const std::vector<ScriptAccess::Element> &elements = m_recipe.access.elements;
        if (!elements.empty() &&
            std::ranges::all_of(elements, [&](const ScriptAccess::Element &each) {
                return part.hookup.flows->circuit.isShut(part.elementId(each.index));
            }))
            return PartStatus::Shut;
        double flow = 0;
        bool isFed = false;
        for (int element = m_firstOwn; element < std::ssize(wiring.elements); ++element) {
            const auto &[from, to, carries] = wiring.elements[element];
            flow += std::abs(part.moved(element));
            isFed |= part.isFed(from.index) || (to.kind == from.kind && part.isFed(to.index));
        }
        if (m_recipe.base && flow <= stillFlow)
            return part.state().status;
        return elements.empty() ? PartStatus::Working : flowStatus(flow, isFed);
    }

    Recipe m_recipe;
    std::shared_ptr<const PartBehaviour> m_base; ///< one that does nothing, if the recipe has none
    int m_firstOwn;                              ///< element
    std::vector<TunableSpec> m_specs;
    std::optional<FlowReadings> m_flowReadings;
};

} // namespace

std::shared_ptr<const PartBehaviour> makeScriptedPart(const PartType &type, Recipe recipe)
{
    return std::make_shared<ScriptedPart>(type, std::move(recipe));
}

} // namespace hardstart::scripting
