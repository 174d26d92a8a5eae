#pragma once

#include "core/explorer/campaign.h"

namespace hardstart::explorer {

/// What the player knows of a contact. Each level adds to the one before.
struct Scan {
    enum class Level {
        Blip,    ///< only where it is
        Outline, ///< its kind and name
        Systems, ///< its drive, propellants, looks and any call for help
        Close,   ///< amounts, faults, goods and stock
    };
    enum class Looks { Intact, Scarred, Gutted };
    struct Fluid {
        FluidId fluid = noFluid;
        double mass = 0; // kg; 0 until it is close
    };

    Level level = Level::Blip;
    double range = 0; // m
    QString name;     ///< translated
    Contact::Kind kind = Contact::Kind::Derelict;
    QString drive; ///< a recipe's name
    Looks looks = Looks::Intact;
    bool pleading = false;
    std::vector<Fluid> fluids;
    QStringList lines; ///< all of it in words, translated
};

Scan scan(const GameState &game, const Contact &contact);
QString labelOf(Contact::Kind kind);

} // namespace hardstart::explorer
