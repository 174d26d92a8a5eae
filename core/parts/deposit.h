#pragma once

namespace hardstart {

/// Rock that can be drilled.
struct Deposit {
    double left = 0; // kg
    double iceShare = 0;
    double oreShare = 0;
    double oreDug = 0; // kg that has yet to be stowed
};

} // namespace hardstart
