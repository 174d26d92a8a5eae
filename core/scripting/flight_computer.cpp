#include "core/scripting/flight_computer.h"

#include "core/scripting/ship_scope.h"

namespace hardstart {
namespace {

/// Runs the player's script, which is part of the design.
class FlightComputer : public PartBehaviour
{
public:
    explicit FlightComputer(const PartType &type)
        : PartBehaviour({}), m_on(tunableOf(type, "on")), m_output(readingOf(type, "output")),
          m_active(readingOf(type, "active"))
    {
    }

    void runScript(Part &part) const override
    {
        auto &script = part.cache<std::shared_ptr<const Script>>();
        if (!script) {
            const Avionics &ship = part.avionics();
            const int index = static_cast<int>(&part - part.avionics().parts().data());
            script = std::make_shared<Script>(
                Script{ship.idOf(index) + ".lua", ship.programOf(index).toUtf8()});
        }
        const bool isOn = part[m_on] > 0;
        const bool ran = isOn && scripting::ShipScope(part, {&m_output.index, 1}).run(script);
        part[m_active] = ran ? 1 : 0;
        part.state().status = ran ? PartStatus::Working : PartStatus::Idle;
        if (part.state().isStopped())
            part.state().status = PartStatus::Stopped;
    }

private:
    Tunable m_on;
    Reading m_output;
    Reading m_active;
};

} // namespace

std::shared_ptr<const PartBehaviour> makeFlightComputer(const PartType &type)
{
    return std::make_shared<FlightComputer>(type);
}

} // namespace hardstart
