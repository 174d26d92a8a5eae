#include "core/parts/types/behaviours.h"

namespace hardstart {
namespace {

/// A proportional-integral controller. It works in shares of the target and of the present
/// setting, so that the same gains suit a valve, a throttle or a pressure.
class Controller : public PartBehaviour
{
public:
    explicit Controller(const PartType &type)
        : PartBehaviour({}), m_on(tunableOf(type, "on")), m_target(tunableOf(type, "target")),
          m_rate(tunableOf(type, "rate")), m_gain(tunableOf(type, "gain")),
          m_reversed(tunableOf(type, "reversed")), m_error(readingOf(type, "error")),
          m_active(readingOf(type, "active")), m_largest(readingOf(type, "largest"))
    {
    }

    void advance(Part &part) const override
    {
        const double *input = part.hookup.links[0].first;
        const auto [output, range] = part.hookup.links[1];
        const bool wasActive = part[m_active] > 0;
        const bool active = part[m_on] > 0 && input && output;
        part[m_active] = active ? 1 : 0;
        part.state().status = active ? PartStatus::Working : PartStatus::Idle;
        if (!active)
            return;

        const double target = part[m_target];
        const double error =
            std::clamp((target - *input) / (target == 0 ? 1 : std::abs(target)), -1.0, 1.0);
        const double tick = part.dt() / part.ticks();
        const double integrated =
            extrapolate(part[m_rate] * error * tick, part[m_rate] * tick, part.ticks());
        const double proportional = wasActive ? part[m_gain] * (error - part[m_error]) : 0;
        part[m_error] = error;

        // A setting at zero must still be able to leave it, so none counts as less than a small
        // share of the largest that it has been.
        part[m_largest] = std::max(part[m_largest], std::abs(*output));
        const double largest = part[m_largest] > 0 ? part[m_largest] : firstSize(*range);
        const double size = std::max(std::abs(*output), leastShare * largest);
        const auto moved = [&](double change) {
            return std::clamp(*output +
                                  (part[m_reversed] > 0 ? -size : size) * (change + proportional),
                              range->minimum, range->maximum);
        };
        part.effects.outputs[1] = moved(integrated);
        const bool isPinned = part.effects.outputs[1] == *output &&
                              (*output == range->minimum || *output == range->maximum);
        if (isPinned && std::abs(error) > nearEnough)
            part.state().status = PartStatus::AtLimit;
        part.effects.lag =
            std::abs(moved(part[m_rate] * error * part.dt()) - moved(integrated)) / size;
        part[m_largest] = largest;
    }

private:
    static constexpr double leastShare = 0.02;
    static constexpr double nearEnough = 0.02; // of its target

    /// For a setting that has only ever been zero. A valve uses its whole range, but a heater or a
    /// pressure may need a millionth of its own.
    static double firstSize(const TunableSpec &spec)
    {
        const double span = spec.maximum - spec.minimum;
        return std::min(span, std::max(1.0, std::min(1e-4 * span, 1e4)));
    }

    Tunable m_on;
    Tunable m_target;
    Tunable m_rate;
    Tunable m_gain;
    Tunable m_reversed;
    Reading m_error;
    Reading m_active;
    Reading m_largest;
};

} // namespace

Behaviours controllerBehaviours()
{
    return {{"controller", make<Controller>}};
}

} // namespace hardstart
