#pragma once

#include "core/base/json_node.h"
#include "core/missions/scenario.h"
#include "core/storage/part_names.h"

namespace hardstart {

using MakeCommand = std::function<Command(const GameState &)>;

/// The player's ship as it will be when a move is made, indexed once for all the moves that name
/// it.
struct MovedShip {
    explicit MovedShip(std::shared_ptr<const ShipPlan> checked)
        : plan(std::move(checked)), names(plan->design.parts)
    {
    }

    std::shared_ptr<const ShipPlan> plan;
    PartNames names;
};

/// Reads a scenario, or the ships and moves that a lesson has in common with one.
class ScenarioReader
{
    Q_DECLARE_TR_FUNCTIONS(ScenarioReader)

public:
    explicit ScenarioReader(std::shared_ptr<const Catalogue> catalogue);

    Scenario read(const JsonNode &root);

    GameState &game() { return m_game; }
    /// Takes "planet" and "ships".
    void readShips(const JsonFields &fields);
    /// Puts those ships at their launches, and takes "target".
    void launchShips(const JsonFields &fields);
    /// The planet's sites, and then the other ships.
    QStringList placeNames() const;
    /// The keys that say what a move does.
    static QStringList verbs();
    MakeCommand readCommand(const JsonNode &node, const JsonFields &fields,
                            const MovedShip &ship) const;

private:
    const Ship &player() const { return m_game.player(); }
    void addShip(const JsonNode &node);
    ShipDesign readExample(const JsonNode &node) const;
    Course readTarget(const JsonNode &node) const;
    std::vector<Condition> readConditions(const JsonNode &list, const MovedShip &ship) const;
    Goal readGoal(const JsonNode &node, const MovedShip &ship) const;
    static MakeCommand readPlan(const JsonNode &node);
    Scenario::Move readMove(const JsonNode &node, const MovedShip &ship) const;

    GameState m_game;
};

/// Whether a file says that it is a scenario.
bool isScenario(const QString &path);
/// Reads a file as described in docs/scenarios.md. Throws InputError, which names the place.
Scenario loadScenario(const QString &path, const std::shared_ptr<const Catalogue> &catalogue);

} // namespace hardstart
