#pragma once

#include "core/fluids/parcel.h"

namespace hardstart {

/// An amount of what the ledger counts.
struct Stock {
    double mass = 0;   // kg of fluid
    double energy = 0; // J, as Parcel counts it, with walls, rotors and batteries

    static Stock of(const Parcel &parcel) { return {parcel.mass(), parcel.energy}; }

    Stock &operator+=(const Stock &other)
    {
        mass += other.mass;
        energy += other.energy;
        return *this;
    }
};

/// Initial + supplied = stored + expelled. Each entry is something that really came or went, and
/// never a difference of what is stored, which would hide any leak.
struct Ledger {
    struct Account {
        double initial = 0;
        double supplied = 0; ///< by supplies and edits, less what supplies took back
        double expelled = 0;
    };

    void supply(const Stock &stock)
    {
        mass.supplied += stock.mass;
        energy.supplied += stock.energy;
    }
    void expel(const Stock &stock)
    {
        mass.expelled += stock.mass;
        energy.expelled += stock.energy;
    }

    Account mass;   // kg
    Account energy; // J
};

} // namespace hardstart
