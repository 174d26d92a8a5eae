#pragma once

#include "core/parts/sizing.h"
#include "core/ship/ship_plan.h"

namespace hardstart {

/// The way that propellant takes from the tanks to some nozzles, found from the plumbing alone.
///
/// Places that only pipes join are one zone. A stage is a part that leads from zones to a zone.
struct FeedGraph {
    struct Stage {
        enum class Kind {
            Source, ///< a tank's outlet or a supply, with no inlet
            Part,
            Ullage, ///< a tank of liquid as it takes in pressurant, with no outlet
        };

        Kind kind = Kind::Part;
        int part = 0;
        FeedRole role = FeedRole::None;
        std::vector<int> inlets; ///< zones
        int outlet = -1;
        std::vector<int> inletPorts;
        int outletPort = -1;
        /// Leads only to a nozzle that dumps a turbine's exhaust.
        bool isOverboard = false;
        /// Leads only to the gas space of tanks.
        bool isPressurant = false;
        /// Has the same two zones as a turbine.
        bool isBypass = false;

        bool isNozzle() const { return role == FeedRole::Nozzle; }
        bool isSource() const { return kind == Kind::Source; }
    };
    struct Zone {
        std::vector<int> into; ///< stages
        std::vector<int> outOf;
    };
    using Test = std::function<bool(const Stage &)>;

    /// Of all that a tank or a supply can reach, in no order and with no stage marked.
    static FeedGraph of(const ShipPlan &plan);

    /// Lists each zone's stages afresh.
    void link();
    /// These stages, and all that feed them.
    std::set<int> allAbove(std::vector<int> open) const;
    /// The turbines whose exhaust a nozzle dumps; none for a main nozzle.
    std::vector<int> turbinesDumpedBy(int nozzle) const;
    /// The nearest stages on each way up from a stage, or down, that pass a test.
    std::vector<int> nearestAbove(int stage, const Test &test) const;
    std::vector<int> nearestBelow(int stage, const Test &test) const;
    /// The same, up from a zone.
    std::vector<int> nearestInto(int zone, const Test &test) const;
    std::vector<int> allThat(const Test &test) const;
    std::vector<int> mainNozzles() const;
    /// -1 if the part has no stage of that kind.
    int stageOf(int part, Stage::Kind kind = Stage::Kind::Part) const;
    /// The turbines that a burner's gas drives before it is burnt again.
    std::vector<int> turbinesDrivenBy(int burner) const;

    std::vector<Stage> stages;
    std::vector<Zone> zones;
    std::vector<int> zoneOf; ///< by junction
};

/// A test for stages that have any of these roles.
template <class... Roles>
FeedGraph::Test playing(Roles... roles)
{
    return [=](const FeedGraph::Stage &stage) { return ((stage.role == roles) || ...); };
}

} // namespace hardstart
