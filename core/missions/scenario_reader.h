#pragma once

#include "core/missions/scenario.h"
#include "core/storage/json_node.h"

namespace hardstart {

using MakeCommand = std::function<Command(const WorldState &)>;

/// Reads a scenario, or the ships and moves that a lesson has in common with one.
class ScenarioReader
{
    Q_DECLARE_TR_FUNCTIONS(ScenarioReader)

public:
    explicit ScenarioReader(std::shared_ptr<const Catalogue> catalogue);

    Scenario read(const JsonNode &root);

    WorldState &world() { return m_world; }
    /// Takes "planet" and "ships".
    void readShips(const JsonFields &fields);
    /// Puts those ships at their launches, and takes "target".
    void launchShips(const JsonFields &fields);
    /// The planet's sites, and then the other ships.
    QStringList placeNames() const;
    /// The keys that say what a move does.
    static QStringList verbs();
    /// `design` is the player's ship as it will be when the move is made.
    MakeCommand readCommand(const JsonNode &node, const JsonFields &fields,
                            const ShipDesign &design) const;

private:
    const Ship &player() const { return m_world.ships.front(); }
    void addShip(const JsonNode &node);
    ShipDesign readExample(const JsonNode &node) const;
    Course readTarget(const JsonNode &node) const;
    std::vector<Condition> readConditions(const JsonNode &list) const;
    Goal readGoal(const JsonNode &node) const;
    static MakeCommand readPlan(const JsonNode &node);
    Scenario::Move readMove(const JsonNode &node) const;

    WorldState m_world;
};

} // namespace hardstart
