// What a rocket carries, and what covers it.
#include "core/parts/fragments/limits.h"
#include "core/parts/types/behaviours.h"

#include <QCoreApplication>

namespace hardstart {
namespace {

constexpr double shellMass = 3; // kg/m²

class Payload : public PartBehaviour
{
public:
    explicit Payload(const PartType &type) : PartBehaviour({}), m_felt(readingOf(type, "felt_m_s2"))
    {
    }

    Build build(const Part &part) const override { return {part[part.capabilities().payload]}; }
    void advance(Part &part) const override { part[m_felt] = part.acceleration.length(); }

private:
    Reading m_felt;
};

class CrewCapsule : public PartBehaviour
{
    Q_DECLARE_TR_FUNCTIONS(CrewCapsule)

public:
    explicit CrewCapsule(const PartType &type)
        : PartBehaviour({}), m_felt(readingOf(type, "felt_m_s2")),
          m_strained(readingOf(type, "strained")), m_crushed(readingOf(type, "crushed"))
    {
    }

    Build build(const Part &part) const override
    {
        constexpr double seatMass = 250; // kg, with its sitter and their air
        return {seatMass * std::round(part[part.capabilities().seats])};
    }

    void advance(Part &part) const override
    {
        constexpr double blackout = 10 * standardGravity;
        constexpr double fatal = 20 * standardGravity;
        constexpr double patience = 2; // s
        part[m_felt] = part.acceleration.length();
        const auto load = [&] {
            return formatValue(part[m_felt] / standardGravity, Quantity::Number);
        };
        part.state().status = part[m_felt] > blackout ? PartStatus::NearLimit : PartStatus::Idle;
        if (hasJustLasted(part, m_strained, part[m_felt] > blackout, patience)) {
            part.report(Effects::Alarm::Warning, tr("The crew is blacking out, at %1 g. Throttle "
                                                    "down, or enter the air less steeply.")
                                                     .arg(load()));
        }
        if (hasJustLasted(part, m_crushed, part[m_felt] > fatal, patience))
            part.fail(
                tr("The crew did not survive %1 g. Throttle down, or enter the air less steeply.")
                    .arg(load()));
    }

private:
    Reading m_felt;
    Reading m_strained;
    Reading m_crushed;
};

/// The flight model works out what it does to the drag.
class NoseCone : public PartBehaviour
{
public:
    explicit NoseCone(const PartType &type)
        : PartBehaviour({}), m_airspeed(readingOf(type, "airspeed_m_s"))
    {
    }

    Build build(const Part &part) const override
    {
        const Capabilities::Nose &nose = part.capabilities().nose;
        const double radius = part[nose.diameter] / 2;
        return {shellMass * std::numbers::pi * radius * std::hypot(radius, part[nose.length])};
    }

    void advance(Part &part) const override
    {
        part[m_airspeed] = part.ambientPressure() > 0 ? part.wind.length() : 0;
    }

private:
    Reading m_airspeed;
};

/// A nose cone with a skirt, which falls away once the ship has climbed out of the air.
class Fairing : public NoseCone
{
    Q_DECLARE_TR_FUNCTIONS(Fairing)

public:
    explicit Fairing(const PartType &type)
        : NoseCone(type), m_open(tunableOf(type, "open")), m_wasInAir(readingOf(type, "was_in_air"))
    {
    }

    Build build(const Part &part) const override
    {
        const Capabilities::Nose &nose = part.capabilities().nose;
        if (part[nose.gone] > 0)
            return {};
        return {NoseCone::build(part).mass +
                shellMass * std::numbers::pi * part[nose.diameter] * part[nose.skirt]};
    }

    void advance(Part &part) const override
    {
        constexpr double thickAir = 1000; // Pa
        constexpr double thinAir = 5;     // Pa
        NoseCone::advance(part);
        const Reading gone = part.capabilities().nose.gone;
        if (part.ambientPressure() > thickAir)
            part[m_wasInAir] = 1;
        const bool isClear = part[m_wasInAir] > 0 && part.ambientPressure() < thinAir;
        if (part[gone] == 0 && (isClear || part[m_open] > 0)) {
            part[gone] = 1;
            part.rebuild();
            part.report(Effects::Alarm::Notice, tr("The fairing has fallen away."));
        }
    }

private:
    Tunable m_open;
    Reading m_wasInAir;
};

} // namespace

Behaviours payloadBehaviours()
{
    return {{"payload", make<Payload>},
            {"crew-capsule", make<CrewCapsule>},
            {"nose-cone", make<NoseCone>},
            {"fairing", make<Fairing>}};
}

} // namespace hardstart
