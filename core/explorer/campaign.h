#pragma once

#include "core/modes/game_state.h"
#include "core/parts/deposit.h"
#include "core/parts/part_state.h"
#include "core/ship/design.h"

namespace hardstart::explorer {

/// What sets one found part apart from others of its type.
struct Grade {
    struct Size {
        QString tunable;
        double found = 0;
    };

    QString origin;      ///< the id that it was found with, which no other part in the run has
    QString part;        ///< its id now
    double wear = 0;     ///< 0 new to 1 worn out
    double worth = 0;    ///< credits, were it new and empty
    bool seized = false; ///< nothing on it can be set
    std::vector<Size> sizes;
};

/// A part that is not fitted. Its id is its grade's origin.
struct Item {
    PartDesign design;
    PartState state;
    Grade grade;

    double mass() const { return state.dryMass + state.fluidMass(); }
};

struct Goods {
    QString kind;
    double mass = 0; // kg
};

/// Those aboard a working ship.
struct Crew {
    enum class Mood { Calm, Pleading, Robbed, Fighting, Leaving };

    Mood mood = Mood::Calm;
    double since = 0;    // s on the world's clock: the mood's start, or the last shot
    bool fierce = false; ///< fights when wronged, and otherwise flees
    int shots = 0;
    QString wants;     ///< while pleading: the id of the tank that is dry
    double wanted = 0; // kg still to come
    int reward = 0;    ///< credits
};

/// Something to fly to. Its body is one of the world's ships.
struct Contact {
    enum class Kind { Derelict, Store, WorkingShip, Asteroid };

    int ship = 0;
    Kind kind = Kind::Derelict;
    int band = 0;
    QString drive; ///< the recipe that its engine was built to
    bool visited = false;
    double markup = 1;
    std::vector<Item> stock;
    std::vector<Goods> goods;
    Deposit deposit;
    Crew crew;
};

/// The salvage hose at work between two tanks.
struct Transfer {
    int fromShip = 0;
    QString fromTank;
    int toShip = 0;
    QString toTank;
    double left = 0; // kg
    double rate = 0; // kg/s
};

/// A place on the route, and the ship as it arrived there.
struct Stop {
    double time = 0; // s
    Vec2 position;
    QString place; ///< empty for the start and the end
    Contact::Kind kind = Contact::Kind::Derelict;
    double mass = 0;    // kg
    double thrust = 0;  // N
    double impulse = 0; // s
    int parts = 0;
};

enum class Outcome { Open, Escaped, Caught, Destroyed };

/// The ships that drives are made from, by the names that recipes give.
using DriveExamples = QMap<QString, ShipDesign>;

/// The state of a run of Explorer, beyond that of its ships. Outward is +y.
struct Campaign {
    qint64 seed = 0;
    QString difficulty;
    Outcome outcome = Outcome::Open;
    bool trial = false; ///< a copy on the test stand, where nothing counts
    int credits = 0;
    int reputation = 0;
    double labour = 0;        // s of work done, which the Adversary gains beyond the world's clock
    double pendingLabour = 0; // s that the refit in hand will add once the ship has thrust again
    QStringList flownWith;    ///< the origins of the parts fitted before that refit
    double warnedLead = 0;    // s: the last lead that was warned of, or 0
    int bands = 0;            ///< how many have been revealed
    int alongside = -1;       ///< a contact's ship
    std::vector<Contact> contacts;
    std::vector<Item> hold;
    std::vector<Goods> goods;
    std::vector<Grade> grades; ///< of the fitted parts
    std::vector<Transfer> transfers;
    std::vector<Stop> route;
    DriveExamples examples; ///< not saved, but handed in when a run begins or is loaded

    /// Null for any other ship.
    const Contact *contact(int ship) const;
    Contact *contact(int ship) { return const_cast<Contact *>(std::as_const(*this).contact(ship)); }
};

/// Null outside Explorer.
const Campaign *findCampaign(const GameState &game);
/// Null outside Explorer, and for a ship that is no contact.
const Contact *findContact(const GameState &game, int shipId);
/// These throw InputError outside Explorer.
const Campaign &campaignOf(const GameState &game);
Campaign &campaignOf(GameState &game);

} // namespace hardstart::explorer
