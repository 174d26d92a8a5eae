#pragma once

#include "core/explorer/campaign.h"
#include "core/missions/mission.h"
#include "core/parts/part.h"
#include "core/world/ledger.h"
#include "core/world/ship.h"

namespace hardstart {

enum class Surroundings {
    TestStand, ///< held fast in vacuum, with 1 g toward the tail
    Space,     ///< flying free, in deep space or near a planet
    SeaLevel,  ///< the same stand, in air at one atmosphere
    Guided,    ///< in space, but kept from turning
};

constexpr bool isHeld(Surroundings surroundings)
{
    return surroundings == Surroundings::TestStand || surroundings == Surroundings::SeaLevel;
}

struct Event {
    enum class Kind { Notice, Warning, Failure };

    double time = 0; // s
    int ship = 0;
    QString part; ///< empty for the ship as a whole
    Kind kind = Kind::Notice;
    QString message; ///< translated: the cause and the cure
};

/// Joins a port of one ship to a port of another, which makes their plumbing one circuit.
struct Hose {
    struct End {
        int ship = 0;
        QString part;
        QString port;
    };

    End from;
    End to;
    double bore = 0.05; // m
    double length = 5;  // m
    double flow = 0;    // kg/s, as solved
};

/// Two docking ports latched together, which makes their ships one body.
struct Berth {
    int ship = 0;
    QString port;
    int otherShip = 0;
    QString otherPort;
};

/// The whole game as a plain value.
struct WorldState {
    std::shared_ptr<const Catalogue> catalogue;
    std::vector<Ship> ships; ///< the player's is first
    std::vector<Hose> hoses;
    std::vector<Berth> berths;
    Surroundings surroundings = Surroundings::Space;
    QString planet; ///< empty in deep space
    Mission mission;
    std::optional<explorer::Campaign> campaign; ///< only in Explorer
    bool unbreakable = false;
    qint64 ticks = 0;
    qint64 unconvergedTicks = 0;
    double time = 0; // s
    Ledger ledger;
    QList<Event> events;   ///< the most recent ones, oldest first
    qint64 eventCount = 0; ///< of all that there have been

    /// A world with one ship, filled as designed and about to begin its start sequence.
    /// Throws InputError for a design that cannot be built.
    static WorldState withShip(std::shared_ptr<const Catalogue> catalogue, ShipDesign design,
                               Surroundings surroundings);
    /// Adds a ship in the same way, and gives its id.
    int addShip(ShipDesign design);
    /// With its hoses, and as any ship's target. What it holds counts as expelled.
    void removeShip(int id);
    /// Puts a ship at its launch, with no course and the autopilot off. At time zero near a planet
    /// or in a scenario, its start sequence waits for the player.
    void place(Ship &ship, const Launch &launch) const;

    /// What ships feel: the planet when they fly free, and otherwise deep space.
    const Planet &here() const;
    Air airAround(const Ship &ship) const;
    bool isDocked(int id) const;
    /// Null for an unknown id.
    const Ship *findShip(int id) const;
    /// Throws InputError for an unknown id.
    int shipIndex(int id) const;
    double storedMass() const;   // kg of fluid
    double storedEnergy() const; // J
    /// What happens to debris, and in Explorer to any ship but the player's, is left out.
    void log(int ship, const QString &part, Event::Kind kind, const QString &message);
};

} // namespace hardstart
