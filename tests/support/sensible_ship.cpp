#include "tests/support/sensible_ship.h"

#include "tests/support/refusal.h"

#include <QRandomGenerator>

namespace hardstart::testing {
namespace {

class Plumber
{
public:
    Plumber(int seed, double size) : m_random(seed), m_size(size) {}

    /// Draws again while a design is refused, as when its pipes would have to cross.
    SensibleShip make(void (Plumber::*design)())
    {
        for (;;) {
            m_rig = {};
            m_ship = {};
            m_parts = 0;
            (this->*design)();
            if (refusalOf([this] { m_ship.start = m_rig.build(); }).isEmpty())
                return m_ship;
        }
    }

    void passive()
    {
        const bool isVolatile = chance(0.25);
        QString tee = through(vessel(true, isVolatile), 1 + m_random.bounded(2));
        for (int branches = 1 + m_random.bounded(3); branches > 0; --branches) {
            const QString end = chance(0.35) ? outlet() : vessel(chance(0.5), isVolatile);
            const QString near = through(end, m_random.bounded(3));
            m_rig.pipe({tee, near}, bore());
            tee = chance(0.5) ? near : tee;
        }
    }

    void engine()
    {
        static const QList<QStringList> pairs{{"mmh", "nto"},
                                              {"kerosene", "oxygen"},
                                              {"ethanol", "oxygen"},
                                              {"methane", "oxygen"},
                                              {"ethanol", "nitrous-oxide"}};
        const QStringList &pair = anyOf(pairs);
        m_ship.isPassive = false;
        const double pressure =
            pair[1] == "nitrous-oxide" ? between(5.5e6, 8e6) : between(1e6, 5e6);
        const double throat = between(0.01, 0.04);
        const double injector = throat * between(0.04, 0.12) * std::pow(pressure / 2e6, 0.25);
        m_rig
            .part("jet", "nozzle", {{"throat_m", throat}, {"material", "graphite"}}, placedAt(0, 0))
            .part("chamber", "chamber",
                  {{"fuel_bore_m", std::max(0.0005, injector)},
                   {"oxidiser_bore_m", std::max(0.0005, injector * between(0.9, 1.4))},
                   {"bore_m", 3 * throat},
                   {"length_m", between(0.08, 0.2)},
                   {"material", "graphite"}},
                  placedAt(0, 1))
            .part("igniter", "igniter", {{"on", chance(0.85)}}, placedAt(0, 2))
            .part("battery", "battery", {}, placedAt(0, 4));
        const double flow = injector * injector * std::sqrt(pressure / 1e3); // m³/s, roughly
        for (const int side : {0, 1}) {
            const QString name = side == 0 ? "fuel" : "oxidiser";
            const int q = side == 0 ? -4 : 4;
            const double line = injector * between(3, 12);
            m_rig
                .tank(name, std::max(0.001, flow * between(3, 10)),
                      {{"liquid", pair[side]},
                       {"fill", between(0.3, 0.7)},
                       {"gas", chance(0.7) ? "helium" : "nitrogen"},
                       {"pressure_pa", pressure * between(0.97, 1.1)}},
                      {}, placedAt(q, 8 - q / 2))
                .part(name + "-valve", "valve", {{"bore_m", line}, {"opening", 0}},
                      placedAt(q, 4 - q / 2))
                .pipe({name + ".liquid", name + "-valve.inlet"}, line)
                .pipe({name + "-valve.outlet", "chamber." + name}, line)
                .step(between(0.02, 0.2), name + "-valve.opening", 1,
                      chance(0.5) ? 0 : between(0.05, 0.5));
        }
    }

private:
    bool chance(double share) { return m_random.generateDouble() < share; }
    double between(double low, double high)
    {
        return low * std::pow(high / low, m_random.generateDouble());
    }
    /// In whole ticks, so that finer steps act at the same time.
    double wait() { return std::round(between(1, 36)) * tickLength; }
    double bore() { return between(0.004, 0.05); }
    template <typename List>
    const typename List::value_type &anyOf(const List &list)
    {
        return list[m_random.bounded(static_cast<int>(list.size()))];
    }
    QString nextId(const QString &type) { return type + QString::number(++m_parts); }

    /// Gives the port to plumb.
    QString vessel(bool isSource, bool isVolatile)
    {
        static const QStringList calm{"water",     "water", "kerosene", "ethanol",
                                      "hydrazine", "mmh",   "peroxide"};
        static const QStringList boiling{"oxygen",        "methane", "hydrogen",
                                         "nitrous-oxide", "ammonia", "nto"};
        static const QStringList gases{"helium",   "helium", "nitrogen", "nitrogen",
                                       "hydrogen", "oxygen", "methane"};
        const double pressure = isSource ? between(3e5, 2e7) : between(1e4, 3e5);
        const bool boils = isVolatile && chance(0.6);
        const QString liquid = anyOf(boils ? boiling : calm);
        if (isSource && chance(0.1)) {
            const QString id = nextId("supply");
            m_rig.supply(id, chance(0.5) ? anyOf(calm) : anyOf(gases), pressure, roomTemperature);
            return id + ".port";
        }
        QJsonObject contents;
        const bool isWet = chance(isSource ? 0.7 : 0.25);
        if (isSource || isWet || chance(0.6))
            contents = gasAt(anyOf(gases), pressure);
        if (isWet) {
            contents.insert("liquid", liquid);
            contents.insert("fill", m_random.bounded(0.95));
            if (boils && chance(0.3))
                contents.remove("gas");
            m_ship.isVolatile |= boils;
        }
        const QString id = nextId("tank");
        m_rig.tank(id, m_size * between(0.001, 0.05), contents,
                   {{"bladder", isWet && chance(0.1)}});
        return id + (chance(isWet ? 0.85 : 0.5) ? ".liquid" : ".gas");
    }

    QString outlet()
    {
        const bool isVent = chance(0.7);
        const QString id = nextId("outlet");
        m_rig.part(id, isVent ? "vent" : "nozzle",
                   {{isVent ? "bore_m" : "throat_m", between(0.002, 0.03)}});
        return id + ".inlet";
    }

    /// Leads from a port through some valves, and gives the last one's outlet.
    QString through(QString port, int count)
    {
        static const QStringList types{"valve",   "valve",     "valve",       "check-valve",
                                       "orifice", "regulator", "relief-valve"};
        for (; count > 0; --count) {
            const QString type = anyOf(types);
            const QString id = nextId(type);
            QJsonObject tuning{{"bore_m", between(0.002, 0.03)}};
            if (type == "regulator" || type == "relief-valve")
                tuning.insert(type == "regulator" ? "set_pressure_pa" : "cracking_pressure_pa",
                              between(1e5, 3e6));
            if (type == "valve") {
                tuning.insert("opening", 0);
                m_rig.step(wait(), id + ".opening", 1, chance(0.6) ? 0 : between(0.05, 1));
                if (chance(0.15))
                    m_rig.step(wait(), id + ".opening", 0).step(wait(), id + ".opening", 1);
            }
            const bool isTurned = m_parts > 2 && chance(0.5);
            m_rig.part(id, type, tuning)
                .pipe({port, id + (isTurned ? ".outlet" : ".inlet")}, bore());
            port = id + (isTurned ? ".inlet" : ".outlet");
        }
        return port;
    }

    QRandomGenerator m_random;
    double m_size;
    Rig m_rig;
    SensibleShip m_ship;
    int m_parts = 0;
};

} // namespace

SensibleShip SensibleShip::passive(int seed, double size)
{
    return Plumber(seed, size).make(&Plumber::passive);
}

SensibleShip SensibleShip::engine(int seed)
{
    return Plumber(seed, 1).make(&Plumber::engine);
}

} // namespace hardstart::testing
