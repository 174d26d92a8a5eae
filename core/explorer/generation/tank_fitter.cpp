#include "core/explorer/generation/tank_fitter.h"

#include "core/explorer/generation/drives.h"
#include "core/explorer/generation/layout_builder.h"

namespace hardstart::explorer {
namespace {

constexpr double pressurantPressure = 25e6; // Pa
constexpr double cryogenic = 250;           // K

class TankFitter
{
public:
    TankFitter(const ShipDesign &machinery, const Recipe &recipe, const Catalogue &catalogue,
               Dice &dice)
        : m_builder(machinery, catalogue, dice), m_recipe(recipe), m_catalogue(catalogue),
          m_dice(dice)
    {
    }

    std::optional<ShipDesign> fit(std::vector<Feed> feeds, double volume)
    {
        if (m_dice.chance(0.5))
            std::ranges::reverse(feeds);
        for (const Feed &feed : feeds) {
            if (tuned(feed.tank, "liquid") > 0)
                addLiquidTank(feed, volume * feed.share);
            else
                addBottles(feed, volume * feed.share);
        }
        if (isRegulated() && tuned(feeds.front().tank, "liquid") > 0)
            addPressurant(feeds, volume);
        return m_builder.finish();
    }

private:
    double above() const { return m_builder.bounds().second.y + hexHeight; }

    PartDesign bottle(const QString &id, const QString &gas, double volume) const
    {
        return madePart(m_catalogue, "tank", id,
                        {{"volume_m3", volume},
                         {"pressure_pa", pressurantPressure},
                         {"rating_pa", pressurantPressure}},
                        {{"gas", gas}, {"material", "composite"}});
    }

    void addBottles(const Feed &feed, double volume)
    {
        const int count = 1 + m_dice.below(3);
        const double height = above();
        const QString gas =
            m_catalogue.fluids[static_cast<FluidId>(tuned(feed.tank, "gas")) - 1].name;
        Corner to = feed.lines.front().first;
        for (int i = 0; i < count; ++i) {
            const QString id =
                feed.tank.id + (i > 0 ? QString(QChar('a' + i)).prepend('-') : QString());
            m_builder.put(bottle(id, gas, volume / count),
                          {(i - (count - 1) / 2.0) * (count == 2 ? 3 : 1.5), height});
            const Corner port = m_builder.port(id, "gas");
            m_builder.join(port, std::exchange(to, port), feed.lines.front().second.bore,
                           pressurantPressure);
        }
    }

    bool isRegulated() const { return m_recipe.pressure == 0; }

    const Substance &liquidIn(const Feed &feed) const
    {
        return m_catalogue.fluids[static_cast<FluidId>(tuned(feed.tank, "liquid")) - 1];
    }

    void addLiquidTank(const Feed &feed, double volume)
    {
        const Substance &liquid = liquidIn(feed);
        const bool isCold = liquid.referenceTemperature < cryogenic;
        const double pressure = tuned(feed.tank, "pressure_pa");
        const bool hasBladder = !isCold && isRegulated() && m_dice.chance(0.5);
        PartDesign tank =
            madePart(m_catalogue, volume > 10 ? "huge-tank" : (volume > 1 ? "large-tank" : "tank"),
                     feed.tank.id,
                     {{"volume_m3", volume},
                      {"fill", m_recipe.fill},
                      {"pressure_pa", pressure},
                      {"rating_pa", 1.2 * pressure},
                      {"insulation_m", isCold ? 0.08 : 0.005},
                      {"bladder", hasBladder ? 1 : 0},
                      {"baffles", hasBladder ? 0 : 1}},
                     {{"liquid", liquid.name}, {"gas", "helium"}});
        tank.placement.mirrored = feed.lines.front().first.position().x < 0;
        const double height = above() + hexHeight * (volume > 1 ? 2 : 1 + m_dice.below(2));
        m_builder.put(tank, {0, height + (volume > 10 ? hexHeight : 0)});
        for (const auto &[corner, pipe] : feed.lines)
            m_builder.join(m_builder.port(tank.id, "liquid"), corner, pipe.bore, pipe.rating);
        if (isCold)
            addRelief(tank.id, 1.3 * pressure);
    }

    void addRelief(const QString &tank, double pressure)
    {
        const Corner top = m_builder.port(tank, "gas");
        const Vec2 aside{std::copysign(1.5, top.position().x), 0};
        const QMap<QString, double> size{{"bore_m", 0.004}, {"rating_pa", pressure}};
        PartDesign relief = madePart(m_catalogue, "relief-valve", tank + "-relief", size);
        tune(relief, "cracking_pressure_pa", pressure);
        m_builder.scatter(relief, top.position() + aside);
        m_builder.scatter(madePart(m_catalogue, "vent", tank + "-vent", size),
                          top.position() + aside);
        m_builder.join(top, m_builder.port(relief.id, "inlet"), 0.006, pressure);
        m_builder.join(m_builder.port(relief.id, "outlet"), m_builder.port(tank + "-vent", "inlet"),
                       0.006, pressure);
    }

    void addPressurant(const std::vector<Feed> &feeds, double volume)
    {
        constexpr double spare = 2.2;   // for what stays in the bottle, and for its cooling
        constexpr double chilled = 2.5; // times as much gas presses a cryogen
        const double pressure = tuned(feeds.front().tank, "pressure_pa");
        double swept = 0; // m³ of warm gas
        for (const Feed &feed : feeds)
            swept += volume * feed.share *
                     (liquidIn(feed).referenceTemperature < cryogenic ? chilled : 1);
        const double side = m_dice.chance(0.5) ? 1.5 : -1.5;
        m_builder.put(bottle(pressurantId, "helium", spare * swept * pressure / pressurantPressure),
                      {0, above()});
        m_builder.scatter(madePart(m_catalogue, "regulator", "pressurant",
                                   {{"bore_m", 0.008},
                                    {"set_pressure_pa", pressure},
                                    {"rating_pa", pressurantPressure}}),
                          {side, above() - 2 * hexHeight});
        m_builder.join(m_builder.port(pressurantId, "gas"), m_builder.port("pressurant", "inlet"),
                       0.008, pressurantPressure);
        for (const Feed &feed : feeds) {
            const QString check = feed.tank.id + "-check";
            const Corner top = m_builder.port(feed.tank.id, "gas");
            m_builder.scatter(madePart(m_catalogue, "check-valve", check,
                                       {{"bore_m", 0.012}, {"rating_pa", 1.5 * pressure}}),
                              {std::copysign(1.5, top.position().x), top.position().y});
            m_builder.join(m_builder.port("pressurant", "outlet"), m_builder.port(check, "inlet"),
                           0.014, 1.5 * pressure);
            m_builder.join(m_builder.port(check, "outlet"), top, 0.014, 1.5 * pressure);
        }
    }

    LayoutBuilder m_builder;
    const Recipe &m_recipe;
    const Catalogue &m_catalogue;
    Dice &m_dice;
};

} // namespace

std::optional<ShipDesign> withTanks(const ShipDesign &machinery, const std::vector<Feed> &feeds,
                                    double volume, const Recipe &recipe, const Catalogue &catalogue,
                                    Dice &dice)
{
    return TankFitter(machinery, recipe, catalogue, dice).fit(feeds, volume);
}

} // namespace hardstart::explorer
