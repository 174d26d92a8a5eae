#pragma once

#include "core/parts/value_handles.h"

namespace hardstart {

struct PartType;

/// What a type of part can do, and where it keeps the values for that. Code asks this, and never a
/// name. Each group is false for a type that lacks it. If it is true, so are all its handles but
/// those marked as optional.
struct Capabilities {
    /// Holds a liquid under a gas; see tank_stores.h.
    struct Tank {
        Tunable volume;
        Tunable liquid;
        Tunable fill;
        Tunable gas;
        Tunable pressure;
        Tunable temperature;
        Tunable bladder;
        Reading liquidMass;
        Reading gasMass;
        Reading level;
        Reading settled;
        Reading calm;
        Reading pressureShare;
        Reading heldPressure;
        int liquidPort = -1;
        int gasPort = -1;
        Tunable length; ///< optional, as is the next; see Barrel
        Tunable width;

        explicit operator bool() const { return static_cast<bool>(liquidMass); }
    };

    /// A test stand's endless source.
    struct Supply {
        Tunable fluid;
        Tunable pressure;
        Tunable temperature;

        explicit operator bool() const { return static_cast<bool>(fluid); }
    };

    /// Trims the setting of its second link until the reading of its first is at the target.
    struct Controller {
        Tunable target;
        Tunable on;
        Tunable rate;
        Tunable gain;

        explicit operator bool() const { return static_cast<bool>(target); }
    };

    struct Battery {
        Reading charge;
        Tunable capacity;
        Tunable connected;

        explicit operator bool() const { return static_cast<bool>(charge); }
    };

    /// Pushes toward its +y.
    struct Engine {
        Reading thrust;
        Reading chamberPressure; ///< optional
        Reading powerShare;      ///< optional
        Tunable throat;          ///< optional
        Tunable areaRatio;       ///< optional

        explicit operator bool() const { return static_cast<bool>(thrust); }
    };

    /// Does what the steering asks. Its Role says how that moves the ship.
    struct Actuator {
        Reading steer;
        Reading authority;
        Reading wound;  ///< optional: how near a reaction wheel is to its top speed
        Tunable gimbal; ///< optional

        explicit operator bool() const { return static_cast<bool>(steer); }
    };

    struct Gear {
        Reading extended;
        Reading load;
        Reading squash;
        Tunable safeSpeed;
        Tunable brake; ///< optional

        explicit operator bool() const { return static_cast<bool>(extended); }
    };

    struct DockingPort {
        Reading docked;
        Tunable armed;

        explicit operator bool() const { return static_cast<bool>(docked); }
    };

    struct Decoupler {
        Reading spent;
        Tunable fired;
        Tunable span;

        explicit operator bool() const { return static_cast<bool>(spent); }
    };

    /// Streamlines the front of a ship.
    struct Nose {
        Tunable diameter;
        Tunable length;
        Tunable skirt; ///< optional, as is the next: how far down a fairing reaches
        Reading gone;

        explicit operator bool() const { return static_cast<bool>(length); }
    };

    /// Spins, and bursts if too fast.
    struct Rotor {
        Reading speed;
        Reading speedShare;
        Tunable ratedSpeed; ///< optional
        Tunable flywheel;   ///< optional

        explicit operator bool() const { return static_cast<bool>(speed); }
    };

    /// Burns propellants, or breaks one down.
    struct Burner {
        Reading efficiency;
        Reading stayTime;
        Reading roughness;
        Tunable film; ///< optional, as is the next
        Reading filmInUse;

        explicit operator bool() const { return static_cast<bool>(efficiency); }
    };

    /// Cools the walls that it touches.
    struct Jacket {
        Reading heat;
        Reading channel;
        Reading coolantSpeed;
        Reading wettedWall;
        Reading boilingRise;

        explicit operator bool() const { return static_cast<bool>(wettedWall); }
    };

    /// Of a type that has only the game's own values. A mod's part is resolved before it adds its
    /// own, so whatever it calls them, they mean nothing to the game.
    static Capabilities of(const PartType &type);
    /// Takes in what a mod may declare for itself: the ports `inlet` and `outlet`, and the tunables
    /// `opening` and `material`, where they are of the right kind.
    void addDeclared(const PartType &type);

    Tank tank;
    Supply supply;
    Controller controller;
    Battery battery;
    Engine engine;
    Actuator actuator;
    Gear gear;
    DockingPort dockingPort;
    Decoupler decoupler;
    Nose nose;
    Rotor rotor;
    Burner burner;
    Jacket jacket;

    Reading wallTemperature; ///< it has a wall that can melt
    Tunable rating;          ///< it bursts under pressure
    Tunable material;
    Tunable bore;
    Tunable length;
    Tunable opening;         ///< it throttles a flow
    Tunable setPressure;     ///< it holds its outlet at a pressure
    Tunable shutoffPressure; ///< it pumps
    Tunable shieldDiameter;
    Tunable payload; ///< kg
    Tunable seats;
    Reading massFlow;
    Reading efficiency; ///< of a pump or a turbine
    Reading suctionNeeded;
    Reading stages;
    Reading velocityRatio;
    Reading gearRatio; ///< it gears the rotors on its shaft
    Reading power;
    Reading mixtureRatio;
    Reading inletTemperature;
    Reading spark;     ///< it lights a chamber beside it
    Reading venting;   ///< it lets fluid out in a puff
    Reading decayHeat; ///< it stays hot once shut down
    Reading spareIce;  ///< it digs ice for a melter beside it
    int inlet = -1;    ///< ports
    int outlet = -1;
};

} // namespace hardstart
