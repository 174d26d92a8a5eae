#pragma once

#include "core/missions/mission.h"
#include "core/state/world_state.h"
#include "core/storage/field.h"

/// What is saved of flying, in the manner of state_fields.h.
namespace hardstart::stored {

constexpr auto fieldsOf(const Launch &)
{
    return std::tuple{
        Field("along_m", &Launch::along),         Field("altitude_m", &Launch::altitude),
        Field("velocity_m_s", &Launch::velocity), Field("heading_rad", &Launch::heading),
        Field("orbiting", &Launch::orbiting),     Field("landed", &Launch::landed)};
}

constexpr auto fieldsOf(const Helm &)
{
    return std::tuple{Field("slide", &Helm::slide), Field("turn", &Helm::turn)};
}

constexpr auto fieldsOf(const Burn &)
{
    return std::tuple{Field("time_s", &Burn::time), Field("delta_v_m_s", &Burn::deltaV)};
}

constexpr auto fieldsOf(const Course &)
{
    return std::tuple{Field("ship", &Course::ship), Field("site", &Course::site),
                      Field("burns", &Course::burns)};
}

constexpr auto fieldsOf(const Autopilot &)
{
    return std::tuple{Field("mode", &Autopilot::mode),
                      Field("stage", &Autopilot::stage),
                      Field("in_stage_s", &Autopilot::inStage, Rule::NotNegative),
                      Field("heading_rad", &Autopilot::heading),
                      Field("height_m", &Autopilot::height),
                      Field("duration_s", &Autopilot::duration, Rule::NotNegative)};
}

constexpr auto fieldsOf(const Steering &)
{
    return std::tuple{Field("active", &Steering::active), Field("unable", &Steering::unable),
                      Field("expected_spin_rad_s", &Steering::expectedSpin),
                      Field("last_step_s", &Steering::lastStep, Rule::NotNegative),
                      Field("disturbance_rad_s2", &Steering::disturbance)};
}

constexpr auto fieldsOf(const EngineRating::Draw &)
{
    return std::tuple{Field("tank", &EngineRating::Draw::tank),
                      Field("rate_kg_s", &EngineRating::Draw::rate, Rule::NotNegative)};
}

constexpr auto fieldsOf(const EngineRating &)
{
    return std::tuple{Field("known", &EngineRating::known),
                      Field("thrust_n", &EngineRating::thrust),
                      Field("flow_kg_s", &EngineRating::flow, Rule::NotNegative),
                      Field("lag_s", &EngineRating::lag, Rule::NotNegative),
                      Field("tail_s", &EngineRating::tail, Rule::NotNegative),
                      Field("shed_kg", &EngineRating::shed, Rule::Optional),
                      Field("draws", &EngineRating::draws),
                      Field("thruster_exhaust_m_s", &EngineRating::thrusterSpeed, Rule::Optional)};
}

constexpr auto fieldsOf(const Staging &)
{
    return std::tuple{Field("lighting", &Staging::lighting),
                      Field("throttle", &Staging::throttle, Rule::NotNegative),
                      Field("waited_s", &Staging::waited, Rule::NotNegative),
                      Field("peak_n", &Staging::peak, Rule::NotNegative),
                      Field("faint_s", &Staging::faint, Rule::NotNegative),
                      Field("spent", &Staging::isSpent)};
}

constexpr auto fieldsOf(const Losses &)
{
    return std::tuple{Field("gravity_m_s", &Losses::gravity), Field("drag_m_s", &Losses::drag),
                      Field("steering_m_s", &Losses::steering)};
}

constexpr auto fieldsOf(const Flight &)
{
    return std::tuple{Field("launch", &Flight::launch),
                      Field("debris", &Flight::debris),
                      Field("dormant", &Flight::dormant),
                      Field("situation", &Flight::situation),
                      Field("aloft_s", &Flight::aloft, Rule::NotNegative),
                      Field("still_s", &Flight::still, Rule::NotNegative),
                      Field("skin_temperature_k", &Flight::skinTemperature, Rule::NotNegative),
                      Field("gained_m_s", &Flight::gained),
                      Field("helm", &Flight::helm),
                      Field("course", &Flight::course),
                      Field("autopilot", &Flight::autopilot),
                      Field("steering", &Flight::steering),
                      Field("rating", &Flight::rating),
                      Field("body", &Flight::body, Rule::Optional),
                      Field("late", &Flight::isLate, Rule::Optional),
                      Field("launch_mass_kg", &Flight::launchMass, Rule::Optional),
                      Field("staging", &Flight::staging, Rule::Optional),
                      Field("losses", &Flight::losses, Rule::Optional)};
}

constexpr auto fieldsOf(const Berth &)
{
    return std::tuple{Field("ship", &Berth::ship), Field("port", &Berth::port),
                      Field("other_ship", &Berth::otherShip),
                      Field("other_port", &Berth::otherPort)};
}

constexpr auto fieldsOf(const Condition &)
{
    return std::tuple{Field("reading", &Condition::reading), Field("to", &Condition::to),
                      Field("above", &Condition::above), Field("threshold", &Condition::threshold)};
}

constexpr auto fieldsOf(const Scoring &)
{
    return std::tuple{Field("text", &Scoring::label), Field("reading", &Scoring::reading),
                      Field("least", &Scoring::isLeastBest)};
}

constexpr auto fieldsOf(const Goal &)
{
    return std::tuple{Field("text", &Goal::text), Field("when", &Goal::when),
                      Field("hold_s", &Goal::hold, Rule::NotNegative),
                      Field("scoring", &Goal::scoring)};
}

constexpr auto fieldsOf(const Mission &)
{
    return std::tuple{Field("title", &Mission::title),
                      Field("brief", &Mission::brief),
                      Field("goals", &Mission::goals),
                      Field("met", &Mission::met, Rule::NotNegative),
                      Field("held_s", &Mission::held, Rule::NotNegative),
                      Field("score", &Mission::score)};
}

} // namespace hardstart::stored
