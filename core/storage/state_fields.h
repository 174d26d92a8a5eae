#pragma once

#include "core/parts/part_behaviour.h"
#include "core/storage/campaign_fields.h"
#include "core/storage/flight_fields.h"

#include <ranges>

/// What is saved of each struct in a running world, and under which key. The reader and the
/// writer both follow these lists, so a new member needs one line here: an optional one, or else
/// with a step in migrations.cpp.
namespace hardstart::stored {

constexpr auto fieldsOf(const MassSum &)
{
    return std::tuple{Field("mass_kg", &MassSum::mass, Rule::NotNegative),
                      Field("moment_kg_m", &MassSum::moment),
                      Field("second_kg_m2", &MassSum::second, Rule::NotNegative)};
}

constexpr auto fieldsOf(const RigidBody &)
{
    return std::tuple{Field("position_m", &RigidBody::position),
                      Field("velocity_m_s", &RigidBody::velocity),
                      Field("heading_rad", &RigidBody::heading),
                      Field("angular_momentum_kg_m2_s", &RigidBody::angularMomentum),
                      Field("spin_rad_s", &RigidBody::spin),
                      Field("mass", &RigidBody::mass)};
}

/// Without `fluid`, which follows from these.
constexpr auto fieldsOf(const LineContents &)
{
    return std::tuple{Field("ahead", &LineContents::ahead),
                      Field("behind", &LineContents::behind),
                      Field("pressure_pa", &LineContents::pressure, Rule::NotNegative),
                      Field("boil_pa", &LineContents::boilPressure, Rule::NotNegative),
                      Field("feed_pa", &LineContents::feedPressure, Rule::Optional),
                      Field("storing_kg_s", &LineContents::storing),
                      Field("leaking_kg_s", &LineContents::leaking),
                      Field("passing_kg_s", &LineContents::passing, Rule::NotNegative),
                      Field("auto_rating_pa", &LineContents::autoRating, Rule::Optional),
                      Field("burst", &LineContents::burst),
                      Field("hole_m", &LineContents::hole, Rule::Optional),
                      Field("warned", &LineContents::warned)};
}

constexpr auto fieldsOf(const RunFlow &)
{
    return std::tuple{Field("solved_kg_s", &RunFlow::solved), Field("moved_kg_s", &RunFlow::moved),
                      Field("status", &RunFlow::status), Field("trend_kg_s2", &RunFlow::trend)};
}

constexpr auto fieldsOf(const ScriptState &)
{
    return std::tuple{Field("memory", &ScriptState::memory),
                      Field("said", &ScriptState::said),
                      Field("power_share", &ScriptState::powerShare, Rule::NotNegative),
                      Field("clicked", &ScriptState::clicked),
                      Field("stopped", &ScriptState::stopped),
                      Field("line", &ScriptState::line)};
}

/// Without its lists, which are stored by name.
constexpr auto fieldsOf(const PartState &)
{
    return std::tuple{Field("liquid", &PartState::liquid),
                      Field("gas", &PartState::gas),
                      Field("status", &PartState::status),
                      Field("broken", &PartState::broken),
                      Field("warned", &PartState::warned),
                      Field("dry_mass_kg", &PartState::dryMass, Rule::NotNegative),
                      Field("auto_rating_pa", &PartState::autoRating, Rule::Optional),
                      Field("script", &PartState::script)};
}

constexpr auto fieldsOf(const SequenceProgress::Ramp &)
{
    using Ramp = SequenceProgress::Ramp;
    return std::tuple{Field("set", &Ramp::target), Field("to", &Ramp::value),
                      Field("remaining_s", &Ramp::remaining, Rule::NotNegative)};
}

constexpr auto fieldsOf(const SequenceProgress &)
{
    return std::tuple{Field("kind", &SequenceProgress::kind),
                      Field("next", &SequenceProgress::next, Rule::NotNegative),
                      Field("waited_s", &SequenceProgress::waited),
                      Field("ramps", &SequenceProgress::ramps)};
}

constexpr auto fieldsOf(const ThrottleSchedule::Control &)
{
    using Control = ThrottleSchedule::Control;
    return std::tuple{Field("set", &Control::setting), Field("shares", &Control::shares)};
}

constexpr auto fieldsOf(const ThrottleSchedule &)
{
    return std::tuple{Field("controls", &ThrottleSchedule::controls),
                      Field("full_pressure_pa", &ThrottleSchedule::fullPressure, Rule::NotNegative),
                      Field("current", &ThrottleSchedule::isCurrent)};
}

constexpr auto fieldsOf(const EngineState &)
{
    return std::tuple{Field("name", &EngineState::name),
                      Field("sequence", &EngineState::sequence),
                      Field("demand", &EngineState::demand, Rule::NotNegative),
                      Field("level", &EngineState::level, Rule::NotNegative),
                      Field("running", &EngineState::isRunning),
                      Field("needs_schedule", &EngineState::needsSchedule),
                      Field("schedule", &EngineState::schedule)};
}

/// Without `plan`, `whole`, `parts`, `lines`, `runs`, `sequence` and `engines`, which need the
/// design.
constexpr auto fieldsOf(const Ship &)
{
    return std::tuple{Field("id", &Ship::id, Rule::NotNegative),
                      Field("body", &Ship::body),
                      Field("flight", &Ship::flight),
                      Field("cargo_kg", &Ship::cargo, Rule::NotNegative),
                      Field("force_n", &Ship::force),
                      Field("felt_acceleration_m_s2", &Ship::feltAcceleration),
                      Field("expelled_kg_s", &Ship::expelledFlow),
                      Field("delta_v_m_s", &Ship::deltaV, Rule::NotNegative),
                      Field("throttle", &Ship::throttle, Rule::Optional)};
}

constexpr auto fieldsOf(const Hose::End &)
{
    return std::tuple{Field("ship", &Hose::End::ship), Field("part", &Hose::End::part),
                      Field("port", &Hose::End::port)};
}

constexpr auto fieldsOf(const Hose::Pump &)
{
    return std::tuple{Field("power_w", &Hose::Pump::power, Rule::NotNegative),
                      Field("vent_pa", &Hose::Pump::ventPressure, Rule::NotNegative),
                      Field("venting_kg_s", &Hose::Pump::venting)};
}

constexpr auto fieldsOf(const Hose &)
{
    return std::tuple{Field("from", &Hose::from),      Field("to", &Hose::to),
                      Field("bore_m", &Hose::bore),    Field("length_m", &Hose::length),
                      Field("flow_kg_s", &Hose::flow), Field("pump", &Hose::pump)};
}

constexpr auto fieldsOf(const Event &)
{
    return std::tuple{Field("time_s", &Event::time, Rule::NotNegative),
                      Field("ship", &Event::ship),
                      Field("part", &Event::part),
                      Field("kind", &Event::kind),
                      Field("message", &Event::message),
                      Field("at_m", &Event::at, Rule::Optional)};
}

constexpr auto fieldsOf(const Ledger::Account &)
{
    using Account = Ledger::Account;
    return std::tuple{Field("initial", &Account::initial), Field("supplied", &Account::supplied),
                      Field("expelled", &Account::expelled)};
}

constexpr auto fieldsOf(const Ledger &)
{
    return std::tuple{Field("mass_kg", &Ledger::mass), Field("energy_j", &Ledger::energy)};
}

/// Without `ships`, which need their designs, and `surroundings` and `planet`, which a design
/// states too. A game's mode adds its own key.
constexpr auto fieldsOf(const WorldState &)
{
    return std::tuple{Field("hoses", &WorldState::hoses),
                      Field("berths", &WorldState::berths),
                      Field("next_ship_id", &WorldState::nextShipId, Rule::Optional),
                      Field("unbreakable", &WorldState::unbreakable),
                      Field("ticks", &WorldState::ticks, Rule::NotNegative),
                      Field("unconverged_ticks", &WorldState::unconvergedTicks, Rule::NotNegative),
                      Field("time_s", &WorldState::time, Rule::NotNegative),
                      Field("ledger", &WorldState::ledger),
                      Field("events", &WorldState::events),
                      Field("event_count", &WorldState::eventCount, Rule::NotNegative)};
}

template <class Value>
concept Struct = requires(const Value &value) { fieldsOf(value); };

template <class Value>
concept List = std::ranges::range<Value> && !std::same_as<Value, QString>;

template <Struct Value, class Visitor>
void forEachField(const Value &value, Visitor visit)
{
    std::apply([&](const auto &...field) { (visit(field), ...); }, fieldsOf(value));
}

/// Calls visit(key, names, values) for each list of a part that is stored by the names in its
/// wiring.
template <class State, class Visitor>
void forEachList(const PartType &type, State &state, Visitor visit)
{
    const Wiring &wiring = type.behaviour->wiring;
    const QStringList elements = wiring.elementNames(type);
    visit("stores", wiring.stores, state.stores);
    visit("pressures_pa", wiring.nodeNames(), state.pressures);
    visit("flows_kg_s", elements, state.flows);
    visit("gains_j_kg", elements, state.gains);
}

/// "water", "burnt methane" or "none".
inline QString speciesName(Species species, const FluidTable &fluids)
{
    if (species.fluid == noFluid)
        return "none";
    return (species.burnt ? "burnt " : "") + fluids[species.fluid].name;
}

} // namespace hardstart::stored
