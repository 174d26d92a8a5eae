#pragma once

#include "core/explorer/pursuit.h"
#include "tests/support/flying.h"

namespace hardstart::testing {

GameState freshRun(quint32 seed = 1, const QString &difficulty = "normal");

/// A run whose ship starts with a line fast to a contact.
class Visit : public Firing
{
public:
    /// The contact is the first of its kind, over the seeds, that `suits`.
    explicit Visit(explorer::Contact::Kind kind,
                   const std::function<bool(const explorer::Contact &, const Ship &)> &suits = {},
                   int credits = 5000);

    const GameState &state() const { return game.state(); }
    const explorer::Campaign &campaign() const { return explorer::campaignOf(state()); }
    const explorer::Contact &contact() const { return campaign().contacts.front(); }
    const Ship &other() const { return state().ships[1]; }
    /// The id of the other ship's first part that begins so.
    QString theirs(const QString &prefix) const;
    const PartDesign &own(const QString &id) const;
    /// Changes the world by hand.
    void alter(const std::function<void(GameState &)> &change);
};

/// Warps until no hose runs, and says whether that came within hours.
bool pumpToTheEnd(Firing &run);

bool isUndamaged(const explorer::Contact &contact, const Ship &ship);
/// A monopropellant drive whose tank is sound and pressed.
bool holdsHydrazine(const explorer::Contact &contact, const Ship &ship);

} // namespace hardstart::testing
