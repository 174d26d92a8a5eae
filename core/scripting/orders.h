#pragma once

#include "core/parts/part.h"
#include "core/scripting/script.h"

namespace hardstart::scripting {

/// What a part's script asks for during one step. The script only asks: the part's behaviour moves
/// the fluid and books the energy, so no script can unbalance a ledger.
struct Orders {
    struct Element {
        std::optional<circuit::Law> law;
        double heat = 0;          // W into what passes
        double work = 0;          // J/kg from the shaft into what passes
        double effectiveness = 0; ///< of the wall on what passes
        FluidId convertFrom = noFluid;
        FluidId convertTo = noFluid;
        double convertShare = 0;
        bool burns = false;
        bool decomposes = false;
    };

    std::vector<Element> elements; ///< as in the wiring
    double wallHeat = 0;           // W
    double radiatingArea = 0;      // m²
    double shaftPower = 0;         // W
    double drawn = 0;              // W of electricity
    double offered = 0;            // W
    std::optional<PartStatus> status;
    std::map<int, double> linkOutputs;
    QString failure;
    bool ran = false; ///< false leaves its elements shut
};

/// What a part's script may work on.
struct ScriptAccess {
    struct Element {
        QString name;
        int index = 0; ///< in the wiring
    };

    std::vector<Element> elements;
    std::vector<int> readings;
};

} // namespace hardstart::scripting
