#include "core/ship/ratings.h"

#include "core/circuit/disjoint_sets.h"
#include "core/parts/part_behaviour.h"
#include "core/ship/ship_plan.h"

#include <deque>
#include <ranges>

namespace hardstart {
namespace {

/// By part: each tunable at the highest that the design, a sequence or a controller sets it to.
std::vector<std::vector<double>> highestTuning(const ShipPlan &plan)
{
    const ShipDesign &design = plan.design;
    std::vector<std::vector<double>> tuning;
    std::ranges::transform(design.parts, std::back_inserter(tuning), &PartDesign::tuning);
    const auto raise = [&](const QString &path, double value) {
        if (const std::optional<ValueRef> target = plan.findTunable(path)) {
            const TunableSpec &spec = design.parts[target->part].type->tunables[target->index];
            double &highest = tuning[target->part][target->index];
            highest = std::max(highest, std::min(value, spec.maximum));
        }
    };
    for (const Sequence *sequence : {&design.startSequence, &design.stopSequence}) {
        for (const SequenceStep &step : *sequence)
            raise(step.target, step.value);
    }
    for (const PartDesign &part : design.parts) {
        for (const LinkSpec &link : part.type->links) {
            if (link.writes)
                raise(part.links.value(link.name), circuit::unlimited);
        }
    }
    return tuning;
}

/// Places that pipes alone join are one zone, and parts lead from zone to zone.
class Reach
{
public:
    int addZone()
    {
        m_zones.emplace_back();
        return static_cast<int>(m_zones.size()) - 1;
    }
    void hold(int zone, double pressure)
    {
        m_zones[zone].pressure = std::max(m_zones[zone].pressure, pressure);
    }
    void lead(int from, int to, double rise, double limit)
    {
        m_zones[from].ways.push_back({to, rise, limit});
    }
    double at(int zone) const { return m_zones[zone].pressure; }

    /// Bellman and Ford's method, for the highest in place of the shortest.
    void spread()
    {
        for (std::deque<int> open = upstreamFirst(); !open.empty(); open.pop_front()) {
            const int from = open.front();
            m_zones[from].isOpen = false;
            for (const auto &[to, rise, limit] : m_zones[from].ways) {
                // A regulator that holds its setting is as good as a source.
                const bool isHeld = at(from) + rise >= limit;
                const double pressure = isHeld ? limit : at(from) + rise;
                if (pressure <= at(to) || (!isHeld && comesBy(from, to)))
                    continue;
                m_zones[to].pressure = pressure;
                m_zones[to].source = isHeld ? -1 : from;
                if (!m_zones[to].isOpen) {
                    m_zones[to].isOpen = true;
                    open.push_back(to);
                }
            }
        }
    }

private:
    struct Way {
        int to = 0;
        double rise = 0;  // Pa
        double limit = 0; // Pa
    };
    struct Zone {
        double pressure = 0; // Pa
        int source = -1;     ///< the zone that this came from
        bool isOpen = false; ///< waiting to be spread
        std::vector<Way> ways;
    };

    /// A pump cannot raise its own inlet by way of a ring.
    bool comesBy(int zone, int other) const
    {
        while (zone >= 0 && zone != other)
            zone = m_zones[zone].source;
        return zone == other;
    }

    /// Every zone, opened. In this order one pass settles all that has no ring.
    std::deque<int> upstreamFirst()
    {
        std::deque<int> order;
        std::vector<std::pair<int, size_t>> path; // each zone, and its next way
        for (int start = 0; start < std::ssize(m_zones); ++start) {
            if (!m_zones[start].isOpen) {
                m_zones[start].isOpen = true;
                path.emplace_back(start, 0);
            }
            while (!path.empty()) {
                auto &[zone, next] = path.back();
                if (next == m_zones[zone].ways.size()) {
                    order.push_front(zone);
                    path.pop_back();
                } else if (const int to = m_zones[zone].ways[next++].to;
                           !std::exchange(m_zones[to].isOpen, true)) {
                    path.emplace_back(to, 0);
                }
            }
        }
        return order;
    }

    std::vector<Zone> m_zones;
};

/// Gives the zones of its ports and of its own nodes.
std::vector<int> addPart(Reach &reach, const Wiring &wiring, const Duty &duty,
                         std::vector<int> zones)
{
    const auto ports = std::ssize(zones);
    for (size_t node = 0; node < wiring.nodes.size(); ++node)
        zones.push_back(reach.addZone());
    const auto zoneOf = [&](Wiring::End end) {
        return zones[end.index + (end.kind == Wiring::End::Kind::Own ? ports : 0)];
    };
    for (int index = 0; index < std::ssize(wiring.elements); ++index) {
        const auto &[from, to, carriesFluid] = wiring.elements[index];
        if (!carriesFluid || to.kind == Wiring::End::Kind::Ground)
            continue;
        if (from.kind != Wiring::End::Kind::Port)
            reach.hold(zoneOf(from.kind == Wiring::End::Kind::Own ? from : to),
                       duty.storedPressure);
        if (from.kind == Wiring::End::Kind::Ground)
            continue;
        reach.lead(zoneOf(from), zoneOf(to), duty.pressureRise, duty.pressureLimit);
        if (index >= duty.oneWayElements)
            reach.lead(zoneOf(to), zoneOf(from), 0, circuit::unlimited);
    }
    return zones;
}

} // namespace

Ratings Ratings::of(const ShipPlan &plan, const Catalogue &catalogue)
{
    const PipeLayout &layout = plan.layout;
    const auto junctions = static_cast<int>(layout.junctions.size());
    circuit::DisjointSets joined(junctions);
    for (const PipeLayout::Run &run : layout.runs)
        joined.join(run.from, run.to);
    Reach reach;
    for (int junction = 0; junction < junctions; ++junction)
        reach.addZone();
    for (size_t pipe = 0; pipe < layout.segments.size(); ++pipe) {
        if (!layout.segments[pipe].empty()) {
            reach.hold(joined.find(layout.runs[layout.segments[pipe].front().run].from),
                       startingPressure(plan.design.pipes[pipe], catalogue.fluids));
        }
    }

    const std::vector<std::vector<double>> tuning = highestTuning(plan);
    std::vector<std::vector<int>> zones; // by part
    for (size_t part = 0; part < tuning.size(); ++part) {
        const PartBehaviour &behaviour = *plan.design.parts[part].type->behaviour;
        std::vector<int> ports = layout.portJunctions[part];
        for (int &port : ports)
            port = joined.find(port);
        zones.push_back(addPart(reach, behaviour.wiring, behaviour.duty(tuning[part], catalogue),
                                std::move(ports)));
    }
    reach.spread();

    Ratings ratings;
    for (int junction = 0; junction < junctions; ++junction)
        ratings.junctions.push_back(std::max(least, reach.at(joined.find(junction))));
    for (const std::vector<int> &own : zones) {
        double &rating = ratings.parts.emplace_back(least);
        for (const int zone : own)
            rating = std::max(rating, reach.at(zone));
    }
    return ratings;
}

} // namespace hardstart
