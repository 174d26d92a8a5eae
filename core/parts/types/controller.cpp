#include "core/parts/types/behaviours.h"

namespace hardstart {
namespace {

/// A proportional-integral controller. It works in shares of the target and of the present
/// setting, so that the same gains suit a valve, a throttle or a pressure.
class Controller : public PartBehaviour
{
public:
    explicit Controller(const PartType &type)
        : PartBehaviour(type, {}), m_on(tunableOf(type, "on")), m_target(tunableOf(type, "target")),
          m_rate(tunableOf(type, "rate")), m_gain(tunableOf(type, "gain")),
          m_reversed(tunableOf(type, "reversed")), m_error(readingOf(type, "error")),
          m_active(readingOf(type, "active"))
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
        const double change = part[m_rate] * error * part.dt() / part.sluggishness() +
                              (wasActive ? part[m_gain] * (error - part[m_error]) : 0);
        part[m_error] = error;

        // A setting at zero must still be able to leave it.
        const double least = range->minimum > 0 ? 0 : 0.02 * (range->maximum - range->minimum);
        const double step = change * std::max(std::abs(*output), least);
        part.effects.outputs[1] = std::clamp(*output + (part[m_reversed] > 0 ? -step : step),
                                             range->minimum, range->maximum);
    }

private:
    Tunable m_on;
    Tunable m_target;
    Tunable m_rate;
    Tunable m_gain;
    Tunable m_reversed;
    Reading m_error;
    Reading m_active;
};

} // namespace

Behaviours controllerBehaviours()
{
    return {{"controller", make<Controller>}};
}

} // namespace hardstart
