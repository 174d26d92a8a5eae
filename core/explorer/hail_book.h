#pragma once

#include "core/explorer/campaign.h"
#include "core/explorer/dice.h"

namespace hardstart::explorer {

/// A hail or a wreck's log, from resources/hails.json or a mod's. docs/modding.md gives the keys.
struct Hail {
    /// What changes hands. A choice pays one lot and gets another.
    struct Lot {
        int credits = 0;
        int reputation = 0;
        int kits = 0;
        double lead = 0; // s
    };
    struct Choice {
        QString label;
        QString needsPart;      ///< a type, fitted and whole
        double needsThrust = 0; // N
        int needsReputation = 0;
        Lot pays;
        QString paysFluid;     ///< a name, or "propellant" for any liquid
        double paysMass = 0;   // kg of that
        double paysCharge = 0; // J
        double risk = 0;       ///< the chance of an emergency
        Lot gets;
        QString getsPart;        ///< gear by name, or "rare"
        bool getsSurvey = false; ///< all hints on the faults of the contact's drive
    };

    QString name;
    Contact::Kind at = Contact::Kind::Derelict;
    QString title;
    QString text;
    std::vector<Choice> choices;
};

/// The game's own, and then those of its mods.
std::vector<Hail> hailsOf(const Catalogue &catalogue);
/// Throws InputError if a mod's hails name what the game lacks.
void checkHails(const Mod &mod, const Catalogue &catalogue);
/// The name of one that this run has not had yet; often empty.
QString dealHail(GameState &game, Contact::Kind kind, Dice &dice);

} // namespace hardstart::explorer
