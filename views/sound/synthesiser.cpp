#include "views/sound/synthesiser.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace hardstart {
namespace {

constexpr double sampleTime = 1.0 / Synthesiser::sampleRate; // s
constexpr double inaudible = 1e-4;

/// The share of the way to its input that a one-pole filter goes in a sample.
constexpr double filterShare(double cutoff)
{
    const double step = 2 * std::numbers::pi * cutoff * sampleTime;
    return step / (1 + step);
}

void follow(double &value, double goal, double cutoff)
{
    value += (goal - value) * filterShare(cutoff);
}

double sine(double turns)
{
    return std::sin(2 * std::numbers::pi * turns);
}

/// A tone that swells and fades in each `length` seconds.
double beep(double time, double length, double pitch)
{
    return std::min(1.0, 3 * std::abs(sine(time / length / 2))) * sine(pitch * time);
}

} // namespace

void Synthesiser::play(Cue cue)
{
    const auto index = static_cast<size_t>(cue);
    if (cue == Cue::Click || m_cueTimes[index] >= cueLengths[index])
        m_cueTimes[index] = 0;
}

bool Synthesiser::isSilent() const
{
    return m_wanted.isSilent() && m_levels.hiss + m_levels.roar + m_levels.whine < inaudible &&
           std::ranges::equal(m_cueTimes, cueLengths, std::greater_equal());
}

double Synthesiser::steadySample(double noise)
{
    constexpr double glide = 4; // Hz
    follow(m_levels.hiss, m_wanted.hiss, glide);
    follow(m_levels.roar, m_wanted.roar, glide);
    follow(m_levels.whine, m_wanted.whine, glide);
    if (m_wanted.whine > 0)
        follow(m_levels.pitch, m_wanted.pitch, glide);

    follow(m_bright, noise, 7000);
    follow(m_middle, m_bright, 1800);
    follow(m_dull, m_middle, 420);
    // A greater engine is deeper.
    follow(m_rumble, m_dull, 260 - 170 * m_levels.roar);
    m_phase = std::fmod(m_phase + m_levels.pitch * sampleTime, 1);

    return 0.22 * m_levels.hiss * (m_bright - m_middle) +
           m_levels.roar * (3.2 * m_rumble + 0.7 * m_dull) +
           0.06 * m_levels.whine * (sine(m_phase) + 0.35 * sine(2 * m_phase));
}

double Synthesiser::cueSample(Cue cue, double time, double noise) const
{
    switch (cue) {
    case Cue::Click:
        return 0.2 * noise * std::exp(-time / 0.002) +
               (0.14 * sine(1500 * time) + 0.2 * sine(310 * time)) * std::exp(-time / 0.009);
    case Cue::Warning:
        return 0.12 * beep(time, 0.25, 880);
    case Cue::Failure:
        return 7 * m_dull * std::exp(-time / 0.16) +
               0.14 * beep(time, 0.35, std::fmod(time, 0.7) < 0.35 ? 740 : 554);
    }
    return 0;
}

void Synthesiser::render(std::span<float> samples)
{
    for (float &sample : samples) {
        const double noise = m_random.bounded(2.0) - 1;
        double sum = steadySample(noise);
        for (size_t cue = 0; cue < m_cueTimes.size(); ++cue) {
            if (m_cueTimes[cue] < cueLengths[cue]) {
                sum += cueSample(static_cast<Cue>(cue), m_cueTimes[cue], noise);
                m_cueTimes[cue] += sampleTime;
            }
        }
        sample = static_cast<float>(0.95 * std::tanh(sum));
    }
}

} // namespace hardstart
