#pragma once

#include "core/calculator/snapshot.h"
#include "views/sound/synthesiser.h"

namespace hardstart {

/// Works out what the player's ship sounds like, from one snapshot to the next.
class Listener
{
public:
    struct Heard {
        SoundLevels levels;
        std::vector<Cue> cues;
    };

    /// The rotor's whine is this many times its turns per second.
    static constexpr double whineHarmonic = 2;

    /// Nothing while paused or in warp.
    Heard hear(const Snapshot &snapshot);
    /// For another ship: what has already happened to it makes no sound.
    void forget() { *this = {}; }

private:
    QHash<QString, bool> m_open; ///< by part, for those that open and shut
    std::optional<qint64> m_eventCount;
};

} // namespace hardstart
