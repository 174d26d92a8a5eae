#pragma once

#include <QRandomGenerator>

#include <array>
#include <span>

namespace hardstart {

/// What can be heard for as long as it lasts. Each level is from 0 to 1.
struct SoundLevels {
    double hiss = 0;
    double roar = 0;
    double whine = 0;
    double pitch = 0; // Hz, of the whine

    bool isSilent() const { return hiss == 0 && roar == 0 && whine == 0; }
};

/// A sound that plays once.
enum class Cue { Click, Warning, Failure };

/// Makes all of the game's sound from noise and sines. It knows nothing of ships or devices.
class Synthesiser
{
public:
    static constexpr int sampleRate = 44100; // Hz

    /// It glides to them, so that no change pops.
    void setLevels(const SoundLevels &levels) { m_wanted = levels; }
    /// A click starts again; an alarm that is sounding is left to finish.
    void play(Cue cue);
    /// Whether there is nothing to play, and all that there was has died away.
    bool isSilent() const;
    /// One channel, always within ±1.
    void render(std::span<float> samples);

private:
    static constexpr std::array<double, 3> cueLengths{0.06, 0.5, 1.4}; // s

    double steadySample(double noise);
    double cueSample(Cue cue, double time, double noise) const;

    SoundLevels m_wanted;
    SoundLevels m_levels;
    std::array<double, 3> m_cueTimes = cueLengths; // s since each began
    QRandomGenerator m_random;
    // Noise, low-passed at falling frequencies.
    double m_bright = 0;
    double m_middle = 0;
    double m_dull = 0;
    double m_rumble = 0;
    double m_phase = 0; // turns
};

} // namespace hardstart
