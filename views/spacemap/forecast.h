#pragma once

#include "core/modes/game_state.h"
#include "core/piloting/navigation.h"
#include "views/render/camera.h"
#include "views/theme/figures.h"

#include <QLineF>

#include <functional>

namespace hardstart {

/// A short piece of a track on the screen.
struct Stretch {
    double start = 0; // s, on the world's clock
    double end = 0;   // s
    QLineF line;      // px
};

/// The pieces in view of a path that gives a place for each time, fine enough to look smooth.
std::vector<Stretch> stretchesOf(const std::function<Vec2(double)> &path, double start, double end,
                                 const Camera &camera);

/// The directions in which a burn is thought of.
struct BurnAxes {
    /// Of the motion just before it: past the target in deep space, if there is one.
    BurnAxes(const GameState &game, const std::vector<Burn> &burns, size_t index);

    Vec2 compose(Vec2 parts) const { return forward * parts.x + sideways * parts.y; }
    Vec2 resolve(Vec2 deltaV) const { return {dot(deltaV, forward), dot(deltaV, sideways)}; }

    Vec2 forward;
    Vec2 sideways; ///< away from the planet, or else to the left
};

/// What lies ahead of the player's ship if it makes some burns. It refers to the world.
struct Forecast {
    struct Apsis {
        double time = 0;     // s
        double altitude = 0; // m
        bool isHighest = false;
    };
    /// An arc, and where the centre of its body is shown. A moon that is yet to be met is shown
    /// where it will be as the ship passes lowest.
    struct Leg {
        Arc arc;
        Vec2 centre;
    };

    Forecast(const GameState &now, std::vector<Burn> planned);

    /// Shows the track past the target, if that suits a view so many metres across.
    void suitTo(double span);
    /// Where the ship is shown to be at a time.
    Vec2 at(double time) const;
    Vec2 on(const Leg &leg, double time) const;
    /// The track in view, in order.
    std::vector<Stretch> stretches(const Camera &camera) const;
    /// Points along the track, for framing it.
    std::vector<Vec2> places() const;
    /// Those after the last burn.
    std::vector<Apsis> apsides() const;
    /// s until it is nearest its target ship, or else meets the ground, or else ends its burns.
    double untilArrival() const;

    const GameState &game;
    const Ship &ship;
    const Ship *target; ///< null if there is none, or it is a site or near another body
    std::vector<Burn> burns;
    std::vector<Leg> legs; ///< none unless it is aloft
    double end;            // s, on the world's clock
    bool lands = false;    ///< at the end
    bool isRelative = false;
    std::optional<Encounter> closest; ///< empty unless that is still to come
};

/// Whether the player's ship is in air that its main engines breathe, where it does not coast.
bool isAircraft(const GameState &game);
/// Whether it is free to follow a track.
bool isAloft(const GameState &game);
/// The other ships that its sensors show.
std::vector<const Ship *> contactsOf(const GameState &game);

} // namespace hardstart
