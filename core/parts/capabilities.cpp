#include "core/parts/capabilities.h"

#include "core/parts/part_type.h"

namespace hardstart {

Capabilities Capabilities::of(const PartType &type)
{
    const auto tunable = [&](QStringView name) { return Tunable{type.tunableIndex(name)}; };
    const auto reading = [&](QStringView name) { return Reading{type.readingIndex(name)}; };

    Capabilities can;
    if (reading(u"liquid_kg")) {
        can.tank = {.volume = tunable(u"volume_m3"),
                    .liquid = tunable(u"liquid"),
                    .fill = tunable(u"fill"),
                    .gas = tunable(u"gas"),
                    .pressure = tunable(u"pressure_pa"),
                    .temperature = tunable(u"temperature_k"),
                    .bladder = tunable(u"bladder"),
                    .liquidMass = reading(u"liquid_kg"),
                    .gasMass = reading(u"gas_kg"),
                    .level = reading(u"level"),
                    .settled = reading(u"settled"),
                    .calm = reading(u"calm"),
                    .pressureShare = reading(u"pressure_share"),
                    .heldPressure = reading(u"pressure_pa"),
                    .liquidPort = type.portIndex(u"liquid"),
                    .gasPort = type.portIndex(u"gas"),
                    .length = tunable(u"length_tiles"),
                    .width = tunable(u"width_tiles")};
    }
    if (tunable(u"fluid") && tunable(u"pressure_pa"))
        can.supply = {tunable(u"fluid"), tunable(u"pressure_pa"), tunable(u"temperature_k")};
    if (const Tunable target = tunable(u"target"))
        can.controller = {target, tunable(u"on"), tunable(u"rate"), tunable(u"gain")};
    if (const Reading charge = reading(u"charge_j"))
        can.battery = {charge, tunable(u"capacity_j"), tunable(u"connected")};
    if (const Reading thrust = reading(u"thrust_n"))
        can.engine = {thrust, reading(u"chamber_pressure_pa"), reading(u"power_share"),
                      tunable(u"throat_m"), tunable(u"area_ratio")};
    if (const Reading steer = reading(u"steer"))
        can.actuator = {steer, reading(u"authority"), reading(u"wound"), tunable(u"gimbal_rad")};
    if (const Reading speed = reading(u"speed_rad_s"))
        can.rotor = {speed, reading(u"speed_share"), tunable(u"rated_speed_rad_s"),
                     tunable(u"flywheel_kg_m2")};
    if (const Reading efficiency = reading(u"combustion_efficiency"))
        can.burner = {efficiency, reading(u"stay_time_s"), reading(u"roughness"),
                      tunable(u"film_share"), reading(u"film_in_use")};
    if (const Reading wetted = reading(u"wetted_wall_k"))
        can.jacket = {reading(u"heat_w"), reading(u"channel_in_use_m"),
                      reading(u"coolant_speed_m_s"), wetted, reading(u"boiling_rise")};
    if (type.role == Role::Gear)
        can.gear = {reading(u"extended"), reading(u"load_n"), reading(u"squash_m"),
                    tunable(u"safe_speed_m_s"), tunable(u"brake")};
    if (type.role == Role::DockingPort)
        can.dockingPort = {reading(u"docked"), tunable(u"armed")};
    if (type.role == Role::Decoupler)
        can.decoupler = {reading(u"spent"), tunable(u"fired"), tunable(u"span_m")};
    if (type.role == Role::Shield)
        can.shieldDiameter = tunable(u"diameter_m");

    if (const Tunable length = tunable(u"nose_m"))
        can.nose = {tunable(u"diameter_m"), length, tunable(u"skirt_m"), reading(u"gone")};

    can.payload = tunable(u"payload_kg");
    can.seats = tunable(u"seat_count");
    can.wallTemperature = reading(u"wall_temperature_k");
    can.rating = tunable(u"rating_pa");
    can.bore = tunable(u"bore_m");
    can.setPressure = tunable(u"set_pressure_pa");
    can.shutoffPressure = tunable(u"shutoff_pressure_pa");
    can.length = tunable(u"length_m");
    can.power = reading(u"power_w");
    can.massFlow = reading(u"mass_flow_kg_s");
    can.efficiency = reading(can.shutoffPressure ? u"pump_efficiency" : u"turbine_efficiency");
    can.suctionNeeded = reading(u"suction_needed_pa");
    can.stages = reading(u"stages_in_use");
    can.velocityRatio = reading(u"velocity_ratio");
    can.gearRatio = reading(u"gear_ratio");
    can.mixtureRatio = reading(u"mixture_ratio");
    can.inletTemperature = reading(u"inlet_temperature_k");
    can.spark = reading(u"spark");
    can.venting = reading(u"venting");
    can.decayHeat = reading(u"decay_heat_w");
    can.spareIce = reading(u"spare_ice");
    can.addDeclared(type);
    return can;
}

void Capabilities::addDeclared(const PartType &type)
{
    inlet = type.portIndex(u"inlet");
    outlet = type.portIndex(u"outlet");
    for (int index = 0; index < std::ssize(type.tunables); ++index) {
        const TunableSpec &spec = type.tunables[index];
        if (spec.name == u"opening" && spec.kind != TunableSpec::Kind::Choice && !spec.refills)
            opening = {index};
        if (spec.name == u"material" && spec.choosesMaterial)
            material = {index};
    }
}

} // namespace hardstart
