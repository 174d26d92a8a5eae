#pragma once

#include "core/circuit/incidence.h"

namespace hardstart::circuit {

/// What became of an element.
enum class Fate {
    Solved,
    Shut,           ///< or stores nothing
    ShortCircuited, ///< both ends are one node
    DeadEnd,
    Undriven,       ///< on an island with nothing to drive it
    Unanchored,     ///< a flow source with no way back for its flow
    ControllerGone, ///< a dependent source whose controller was dropped
    SourceLoop,     ///< closes a ring of pressure sources, which could not all be obeyed
};

/// Which elements need solving, and why the others do not.
struct Pruning {
    /// A dropped node, which shows the pressure that reaches it through an element.
    struct Follower {
        NodeId node = ground;
        ElementId element = 0;
    };

    std::vector<Fate> fates;
    std::vector<Follower> followers; ///< each after the node that it follows
    /// The elements of each connected network. Ground joins nothing; a control does.
    std::vector<std::vector<ElementId>> networks;
};

Pruning prune(const std::vector<Element> &elements, const std::vector<Role> &roles,
              const Incidence &incidence);

} // namespace hardstart::circuit
