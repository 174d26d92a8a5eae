#pragma once

#include "core/parts/avionics.h"
#include "core/state/world_state.h"

namespace hardstart {

class RunningShip;

/// Gives scripts the same instruments and controls as the player has.
class ShipAvionics : public Avionics
{
public:
    ShipAvionics(RunningShip &running, Ship &ship, const WorldState &world)
        : m_running(running), m_ship(ship), m_world(world)
    {
    }

    static QStringList instrumentNames();

    std::span<Part> parts() override;
    const QString &idOf(int part) const override { return designOf(part).id; }
    const QStringList &tagsOf(int part) const override { return designOf(part).tags; }
    const QString &programOf(int part) const override { return designOf(part).script; }
    int partIndex(const QString &id) const override { return m_ship.plan->map.partIndex(id); }
    double instrument(const QString &name) const override;
    QStringList groupNames() const override;
    std::array<quint32, 3> seed() const override;

    void retune(int part, int tunable, double value) override;
    void setGroup(int group, double level) override;
    void steer(double turn, Vec2 slide) override { m_ship.flight.helm = {slide, turn}; }
    void runSequence(bool start) override;

private:
    const PartDesign &designOf(int part) const { return m_ship.design().parts[part]; }

    RunningShip &m_running;
    Ship &m_ship;
    const WorldState &m_world;
};

} // namespace hardstart
