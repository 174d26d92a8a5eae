#pragma once

#include "core/ship/ship_plan.h"

namespace hardstart {

/// The parts that flying needs, found by their roles. Places are in m, in the ship's frame, and
/// the plain numbers are indices of parts.
struct Rigging {
    struct Actuator {
        int part = 0;
        Vec2 at;
        Vec2 push;           ///< which way it pushes when steered; zero for a reaction wheel
        double twist = 0;    ///< which way a reaction wheel turns the ship
        bool oneWay = false; ///< a thruster, steered from 0 to 1; the rest go from -1
        Reading steer;
        Reading authority;
        Reading wound;
    };
    struct Foot {
        int part = 0;
        Vec2 hip;
        Vec2 tip; ///< when it is down
        Capabilities::Gear gear;
    };
    struct Control {
        ControlGroup group;
        std::vector<ValueRef> members;
        /// Its level is the engines' throttle. Its members, or its sequences, only turn them on and
        /// off.
        bool throttles = false;
        /// It has a part to work, or a sequence that sets one.
        bool findsAnything = true;
    };

    static Rigging of(const ShipPlan &plan);

    QStringList groupNames() const;
    /// Null if nothing can serve as the main engine.
    const Control *mainControl() const;

    std::vector<Actuator> actuators;
    std::vector<Foot> feet;
    /// The design's, and those of the usual ones that find parts which they leave out.
    std::vector<Control> controls;
    std::vector<int> noses;   ///< with nothing ahead of them
    std::vector<int> shields; ///< with no hull over their faces
    std::vector<int> dockingPorts;
    std::vector<int> decouplers;
    std::vector<int> thrusterTanks;
    bool breathes = false; ///< has an engine that needs air
    double depth = 1;      // m into the screen, as the air meets it
};

/// Whether a group picks a part, by its type and tags.
bool belongs(const PartDesign &part, const ControlGroup &group);
/// The tunables that a group works on this ship.
std::vector<ValueRef> membersOf(const ControlGroup &group, const ShipPlan &plan);

} // namespace hardstart
