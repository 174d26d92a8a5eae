// How a Cycle balances its shafts, and chooses their speeds.
#include "core/base/names.h"
#include "core/parts/part_behaviour.h"
#include "core/sizing/cycle.h"

namespace hardstart {

/// A shaft turns as fast as its slowest pump would like, or as a lock says. With a gearbox each
/// rotor has its own speed, and a motor that of the fastest pump.
Range Cycle::adjustSpeeds(const std::vector<int> &shaft, bool isGeared)
{
    Range pumps{never, 0};
    double locked = never;
    for (const int part : shaft) {
        const Sizing sheet = sizingOf(part);
        const Tunable rated = sheet.type().capabilities.rotor.ratedSpeed;
        if (rated && sheet[rated] > 0 &&
            (sheet.isLocked(rated) || sheet.type().behaviour->feedRole() == FeedRole::None))
            locked = std::min(locked, sheet[rated]);
        const int stage = m_graph.stageOf(part);
        if (stage < 0 || m_graph.stages[stage].role != FeedRole::Pump)
            continue;
        if (const std::optional<Sizing> &pump = m_points[stage].sizing)
            pumps = {std::min(pumps.least, pump->bestSpeed), std::max(pumps.most, pump->bestSpeed)};
    }
    if (isGeared || pumps.most == 0)
        return pumps;
    const double speed = locked < never ? locked : pumps.least;
    for (const int part : shaft) {
        if (const int stage = m_graph.stageOf(part); stage >= 0)
            move(m_points[stage].speed, speed);
    }
    return {speed, speed};
}

void Cycle::adjustShaft(const std::vector<int> &shaft)
{
    constexpr double largestTurbineDrop = 2; // past this, more drop gains a closed cycle nothing
    Balance balance;
    std::vector<int> turbines;
    std::vector<int> motors;
    std::vector<int> gearboxes;
    int pump = -1;
    for (const int part : shaft) {
        const FeedRole role = m_plan.design.parts[part].type->behaviour->feedRole();
        if (role == FeedRole::Motor || role == FeedRole::Gearbox)
            (role == FeedRole::Motor ? motors : gearboxes).push_back(part);
        const int stage = m_graph.stageOf(part);
        if (stage < 0)
            continue;
        const std::optional<Sizing> &sizing = m_points[stage].sizing;
        if (!sizing)
            continue;
        balance.needed += windageOf(sizing->rotorEnergy) + std::max(0.0, -sizing->shaftPower);
        balance.given += m_points[stage].aim.drive * std::max(0.0, sizing->shaftPower);
        if (m_graph.stages[stage].role == FeedRole::Turbine)
            turbines.push_back(stage);
        else if (sizing->shaftPower < 0)
            pump = stage;
    }
    if (pump < 0 && !turbines.empty())
        throw OutOfReach{tr("%1 drives no pump. Join it to one on a shaft.")
                             .arg(inQuotes(partOf(turbines[0]).id))};
    if (pump < 0)
        return;
    if (turbines.empty() && motors.empty())
        throw OutOfReach{tr("Nothing drives %1. Join it on a shaft to a motor, or to a turbine "
                            "whose gas goes on to a nozzle.")
                             .arg(inQuotes(partOf(pump).id))};
    Range speeds = adjustSpeeds(shaft, !gearboxes.empty());
    for (const int turbine : turbines) {
        if (const std::optional<Sizing> &sizing = m_points[turbine].sizing)
            speeds = {std::min(speeds.least, sizing->bestSpeed),
                      std::max(speeds.most, sizing->bestSpeed)};
    }
    const auto sizeFor = [&](int part, double load) {
        Sizing sizing = sizingOf(part);
        sizing.shaftLoad = load;
        sizing.shaftSpeed = m_points[pump].speed > 0 ? m_points[pump].speed : speeds.most;
        if (load > 0)
            m_plan.design.parts[part].type->behaviour->size(sizing);
        else // a starter keeps its power
            sizing.setSpeed();
        m_shaftParts.insert_or_assign(part, std::move(sizing));
    };
    for (const int gearbox : gearboxes) {
        sizeFor(gearbox, balance.needed);
        balance.needed *= 1 + gearLoss(speeds.most / speeds.least);
    }
    for (const int motor : motors)
        sizeFor(motor, turbines.empty() ? balance.needed / static_cast<double>(motors.size()) : 0);
    // Halfway in logarithms, since the pumps' need follows the turbines' drop and flow.
    const double factor = std::sqrt(std::clamp(balance.needed / balance.given, 0.25, 4.0));
    for (const int turbine : turbines) {
        Point &point = m_points[turbine];
        if (leadsOverboard(turbine))
            move(point.wantedFlow, factor * point.wantedFlow);
        else
            move(point.drop[0], std::min(largestTurbineDrop, factor * point.drop[0]));
        m_balances[turbine] = balance;
    }
}

} // namespace hardstart
