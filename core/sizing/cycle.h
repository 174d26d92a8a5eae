#pragma once

#include "core/ship/feed_graph.h"
#include "core/sizing/goals.h"

namespace hardstart {

/// An engine's design point: the flow, pressure and fluid at every stage, with each part sized to
/// suit. docs/sizing.md gives the method.
///
/// Each pass takes flows upstream from the nozzles, marches the pressures that they need up to the
/// tanks, and then carries the fluid down through each part's own sizing. What that shows to be
/// wrong (thrust, mixtures, the shafts' power) sets the next pass.
class Cycle
{
    Q_DECLARE_TR_FUNCTIONS(Cycle)

public:
    /// What the design point aims at. Test firings move these a little from the player's goals.
    struct Aim {
        double thrust = 0;      // N of a main nozzle, with its share of the turbines' exhaust
        double pressure = 0;    // Pa at a main nozzle
        double ratio = 0;       ///< at a main nozzle
        double temperature = 0; // K at a turbine's inlet
        double drive = 1;       ///< what a turbine really gives, over what its design point says
    };

    /// One stage at the design point.
    struct Point {
        double flow = 0; // kg/s
        Aim aim;
        /// By inlet: its pressure over the outlet's, less 1.
        std::array<double, 2> drop{};
        double secondShare = 0.5;  ///< of a burner's flow, by its second injector
        int diluent = -1;          ///< the injector that cools a burner for a turbine
        double wantedFlow = 0;     // kg/s, where the stage sets its own
        double sourcePressure = 0; // Pa
        double speed = 0;          // rad/s of its shaft; 0 if it turns at its own
        double film = 0;           ///< the share of a chamber's fuel that it needs along its wall
        double automaticFilm = 0;  ///< the share that it would take by itself
        SteadyWall cooled;         ///< its wall, as its jackets last left it
        std::optional<Sizing> sizing;
    };

    /// `goals` must have its thrust and pressure. A `margin` under 1 shrinks the customary drops,
    /// and lets the turbines run hotter. Throws InputError for a kept name that is unknown.
    Cycle(const ShipPlan &plan, const Catalogue &catalogue, FeedGraph graph, EngineGoals goals,
          double margin = 1);

    /// Goes on from the last answer. Throws OutOfReach if there is no steady flow.
    void settle();
    /// The same, and throws too if the shafts do not balance or a size is out of its range.
    void solve();

    /// Has the tanks before pumps pressed this many times harder, to start a turbine. Call settle()
    /// then.
    void boostStart(double factor) { m_startBoost = factor; }

    const ShipPlan &plan() const { return m_plan; }
    const Catalogue &catalogue() const { return m_catalogue; }
    const FeedGraph &graph() const { return m_graph; }
    const EngineGoals &goals() const { return m_goals; }
    const Point &at(int stage) const { return m_points[stage]; }
    Aim &aimOf(int stage) { return m_points[stage].aim; }
    /// As the last pass left it; empty for a zone that nothing flows through.
    const Stream &streamIn(int zone) const { return m_streams[zone]; }
    const PartDesign &partOf(int stage) const
    {
        return m_plan.design.parts[m_graph.stages[stage].part];
    }
    /// A blank sheet for any part, with its locks.
    Sizing sizingOf(int part) const;
    /// Those of the parts that have a stage, and of motors and gearboxes.
    std::map<int, Sizing> sizings() const;
    /// Whether a source is behind a regulator, so that only its amount matters.
    bool isRegulated(int source) const;
    /// The controller that holds a reactor's temperature, or -1.
    int controllerOf(int stage) const;

private:
    using Stage = FeedGraph::Stage;
    struct Balance {
        double given = 0;  // W from turbines
        double needed = 0; // W
    };

    void prepare(int index);
    bool leadsOverboard(int turbine) const;
    void findFlows();
    void findNeeds();
    double needOf(int index, int inlet) const;
    double inletSagOf(int pump) const;
    void findSourcePressures();
    void carryFluid();
    /// A source's fluid, and its temperature in K.
    std::pair<FluidId, double> contentsOf(int index) const;
    Parcel sourceKilogram(int index) const;
    double outletPressureOf(int index) const;
    void sizePart(int index);
    void adjust();
    // In cycle_cooling.cpp:
    std::vector<int> touching(int stage, const FeedGraph::Test &test) const;
    std::vector<int> wallsCooledBy(int jacket) const;
    /// The chamber whose film reaches a nozzle, or -1.
    int chamberOn(int nozzle) const;
    void describeJacket(int index, Sizing &sizing) const;
    void describeWall(int index, Sizing &sizing) const;
    double heatWanted(int jacket) const;
    void noteCooling(int jacket, const Sizing &sizing);
    void adjustFilm(int chamber);
    // In cycle_burners.cpp:
    /// K that a turbine's inlet should be at: with hot gas, or else with this coolant.
    double turbineTemperature(int turbine, const Substance *coolant) const;
    void adjustBurner(int index);
    double shareForTemperature(int index, const std::array<Parcel, 2> &kilograms);
    // In cycle_shafts.cpp:
    void adjustShaft(const std::vector<int> &shaft);
    /// Gives the speeds of its pumps.
    Range adjustSpeeds(const std::vector<int> &shaft, bool isGeared);

    /// Moves a value, and notes how far.
    void move(double &value, double next);
    void check() const;

    const ShipPlan &m_plan;
    const Catalogue &m_catalogue;
    FeedGraph m_graph;
    EngineGoals m_goals;
    double m_margin;
    double m_startBoost = 1;
    std::vector<std::vector<bool>> m_locked; ///< by part and tunable
    std::vector<Point> m_points;             ///< by stage
    std::vector<double> m_needs;             // Pa, by zone
    std::vector<Stream> m_streams;           ///< by zone
    std::map<int, Sizing> m_shaftParts;      ///< motors and gearboxes, by part
    std::map<int, Balance> m_balances;       ///< by turbine
    double m_overboardPressure = 0;          // Pa at the inlet of turbines that exhaust overboard
    double m_largestChange = 0;              ///< in this pass, as a share
};

} // namespace hardstart
