#include "core/parts/types/behaviours.h"

namespace hardstart {
namespace {

constexpr double machineEfficiency = 0.92;

class Battery : public PartBehaviour
{
public:
    explicit Battery(const PartType &type)
        : PartBehaviour({}), m_charge(type.capabilities.battery.charge),
          m_capacity(type.capabilities.battery.capacity),
          m_starting(tunableOf(type, "starting_charge")), m_connected(tunableOf(type, "connected")),
          m_share(readingOf(type, "charge")), m_power(readingOf(type, "power_w"))
    {
    }

    Build build(const Part &part) const override
    {
        constexpr double specificEnergy = 7e5; // J/kg
        return {part[m_capacity] / specificEnergy};
    }
    void fill(Part &part) const override { part[m_charge] = part[m_capacity] * part[m_starting]; }

    void declarePower(Part &part) const override
    {
        part.cache<double>() = part[m_charge];
        if (part[m_connected] > 0)
            part.bus().connect(part[m_charge], part[m_capacity]);
    }

    void advance(Part &part) const override
    {
        part[m_power] = (part.cache<double>() - part[m_charge]) / part.dt();
        if (part[m_connected] == 0)
            part.state().status = PartStatus::Shut;
        else if (part[m_power] != 0)
            part.state().status = PartStatus::Working;
        else
            part.state().status = part[m_charge] > 0 ? PartStatus::Idle : PartStatus::Empty;
    }

    void observe(Part &part) const override { part[m_share] = part[m_charge] / part[m_capacity]; }

private:
    Reading m_charge;
    Tunable m_capacity;
    Tunable m_starting;
    Tunable m_connected;
    Reading m_share;
    Reading m_power;
};

/// Offers a steady power from outside the ledger.
class SteadySource : public PartBehaviour
{
public:
    SteadySource(const PartType &type, double wattsPerKilogram)
        : PartBehaviour({}), m_rated(tunableOf(type, "rated_power_w")),
          m_power(readingOf(type, "power_w")), m_wattsPerKilogram(wattsPerKilogram)
    {
    }

    Build build(const Part &part) const override { return {part[m_rated] / m_wattsPerKilogram}; }
    void declarePower(Part &part) const override { part.bus().offer(available(part) * part.dt()); }

    void advance(Part &part) const override
    {
        part[m_power] = available(part) * part.bus().taken();
        part.effects.suppliedEnergy += part[m_power] * part.dt();
        part.state().status = part[m_power] > 0 ? PartStatus::Working : PartStatus::Idle;
    }

protected:
    virtual double available(const Part &part) const { return part[m_rated]; } // W

private:
    Tunable m_rated;
    Reading m_power;
    double m_wattsPerKilogram;
};

struct SolarPanel : SteadySource {
    explicit SolarPanel(const PartType &type) : SteadySource(type, 100) {}

protected:
    double available(const Part &part) const override
    {
        return SteadySource::available(part) * part.climate().sunlight;
    }
};

struct RadioisotopeGenerator : SteadySource {
    explicit RadioisotopeGenerator(const PartType &type) : SteadySource(type, 5) {}
};

/// What a motor and a generator share.
class Machine : public PartBehaviour
{
public:
    explicit Machine(const PartType &type)
        : PartBehaviour({}), ratedPower(tunableOf(type, "rated_power_w")),
          throttle(tunableOf(type, "throttle")), m_ratedSpeed(tunableOf(type, "rated_speed_rad_s")),
          m_power(readingOf(type, "power_w"))
    {
    }

    Build build(const Part &part) const override
    {
        constexpr double specificPower = 1e4; // W/kg
        constexpr double rotorSeconds = 0.2;  // of its rated power, held at its rated speed
        const double ratedSpeed = part[m_ratedSpeed];
        return {.mass = part[ratedPower] / specificPower,
                .inertia = 2 * rotorSeconds * part[ratedPower] / (ratedSpeed * ratedSpeed),
                .ratedSpeed = ratedSpeed};
    }

protected:
    void show(Part &part, double electricEnergy) const
    {
        part[m_power] = electricEnergy / part.dt();
        part.state().status = electricEnergy > 0 ? PartStatus::Working : PartStatus::Idle;
    }

    const Tunable ratedPower;
    const Tunable throttle;

private:
    Tunable m_ratedSpeed;
    Reading m_power;
};

/// Drives its shaft up to the throttle's share of its rated speed, and never brakes it.
class Motor : public Machine
{
public:
    using Machine::Machine;

    FeedRole feedRole() const override { return FeedRole::Motor; }

    void size(Sizing &sizing) const override
    {
        constexpr double margin = 1.25; // so that it comes up to speed, and holds it
        sizing.setSpeed();
        sizing.electricPower = sizing.shaftLoad / machineEfficiency;
        sizing.set(
            ratedPower, margin * sizing.electricPower, "P = 1.25·P₁/η",
            {{"P₁", sizing.shaftLoad, Quantity::Power}, {"η", machineEfficiency, Quantity::Share}});
    }

    void declarePower(Part &part) const override
    {
        const double lacking =
            part.shaft().energyAt(part, part[throttle] * part.built().ratedSpeed) -
            part.shaft().energy();
        part.cache<double>() =
            std::clamp(lacking / machineEfficiency, 0.0, part[ratedPower] * part.dt());
        part.bus().ask(part.cache<double>());
    }

    void advance(Part &part) const override
    {
        const double drawn = part.cache<double>() * part.bus().granted();
        part.shaft().drive(drawn * machineEfficiency);
        part.shedHeat(drawn * (1 - machineEfficiency));
        show(part, drawn);
        if (drawn < part.cache<double>())
            part.state().status = PartStatus::NoPower;
        else if (drawn > 0 && drawn < part[ratedPower] * part.dt())
            part.shaft().steady(1);
    }
};

/// Loads its shaft with the square of the speed, as far as the electricity has a use.
class Generator : public Machine
{
public:
    using Machine::Machine;

    void declarePower(Part &part) const override
    {
        part.cache<double>() = part.shaft().take(
            part[ratedPower] * part[throttle] * part[part.capabilities().rotor.speedShare] *
            part[part.capabilities().rotor.speedShare] * part.dt());
        part.bus().offer(part.cache<double>() * machineEfficiency);
    }

    void advance(Part &part) const override
    {
        const double used = part.cache<double>() * part.bus().taken();
        part.shaft().drive(part.cache<double>() - used);
        part.shedHeat(used * (1 - machineEfficiency));
        show(part, used * machineEfficiency);
    }
};

} // namespace

Behaviours powerBehaviours()
{
    return {{"battery", make<Battery>},
            {"solar-panel", make<SolarPanel>},
            {"radioisotope-generator", make<RadioisotopeGenerator>},
            {"motor", make<Motor>},
            {"generator", make<Generator>}};
}

} // namespace hardstart
