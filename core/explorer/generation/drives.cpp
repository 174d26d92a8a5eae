#include "core/explorer/generation/drives.h"

#include "core/base/input_error.h"
#include "core/explorer/generation/layout_builder.h"
#include "core/ship/edit.h"
#include "core/ship/ship_plan.h"

#include <QCoreApplication>

namespace hardstart::explorer {
namespace {

struct DrivesText {
    Q_DECLARE_TR_FUNCTIONS(Drives)
};

constexpr double pressurantPressure = 25e6; // Pa

/// A tank of the example, and where it fed.
struct Feed {
    PartDesign tank;
    std::vector<std::pair<Corner, PipeDesign>> lines;
    double share = 0; ///< of the volume

    bool isLiquid() const { return tuned(tank, "liquid") > 0; }
};

/// Takes a part out with the pipes that end at it, and gives their other ends.
std::vector<std::pair<Corner, PipeDesign>> cutOut(ShipDesign &design, const PartDesign &part)
{
    std::vector<std::pair<Corner, PipeDesign>> ends;
    for (int port = 0; port < std::ssize(part.type->ports); ++port) {
        const Corner corner = part.portCorner(port);
        std::erase_if(design.pipes, [&](const PipeDesign &pipe) {
            if (pipe.path.front() != corner && pipe.path.back() != corner)
                return false;
            ends.emplace_back(pipe.path.front() == corner ? pipe.path.back() : pipe.path.front(),
                              pipe);
            return true;
        });
    }
    std::erase_if(design.parts, [id = part.id](const PartDesign &each) { return each.id == id; });
    return ends;
}

/// Flow goes with area, so every passage grows by the root.
void scale(ShipDesign &design, double factor)
{
    for (PartDesign &part : design.parts) {
        for (const TunableSpec &spec : part.type->tunables) {
            if (spec.name.endsWith("bore_m") || spec.name == "throat_m" || spec.name == "length_m")
                tune(part, spec.name, tuned(part, spec.name) * std::sqrt(factor));
            else if (spec.name == "rated_power_w")
                tune(part, spec.name, tuned(part, spec.name) * factor);
        }
    }
    for (PipeDesign &pipe : design.pipes)
        pipe.bore = std::max(smallestBore, pipe.bore * std::sqrt(factor));
}

/// What has no rating gets its own, so that it stays as it is on any ship.
void rate(ShipDesign &design, double pressure)
{
    for (PartDesign &part : design.parts) {
        if (const int rating = part.type->capabilities.rating.index;
            rating >= 0 && part.tuning[rating] == 0)
            part.tuning[rating] = pressure;
    }
    for (PipeDesign &pipe : design.pipes)
        pipe.rating = pipe.rating > 0 ? pipe.rating : pressure;
}

ShipDesign machineryOf(const Recipe &recipe, const DriveExamples &examples,
                       const Catalogue &catalogue, Dice &dice)
{
    ShipDesign design = examples.value(recipe.example);
    for (const QString &id : recipe.drop)
        cutOut(design, PartDesign(design.parts.at(design.partIndex(id))));
    for (const auto &[path, value] : recipe.set.asKeyValueRange())
        tune(design.parts.at(design.partIndex(ValuePath(path).part)), ValuePath(path).value, value);
    scale(design, dice.within(recipe.scale));
    rate(design, std::ranges::max(ShipPlan(design, catalogue).ratings.parts));
    if (!recipe.sequenced)
        design.startSequence = design.stopSequence = {};
    design.hull.clear();
    design.notes.clear();
    design.description.clear();
    return dice.chance(0.5) ? moved(design, {.mirrored = true}) : design;
}

std::vector<Feed> takeFeeds(ShipDesign &design)
{
    std::vector<Feed> feeds;
    double total = 0;
    for (const PartDesign &part : std::vector(design.parts)) {
        if (!part.type->capabilities.tank)
            continue;
        feeds.push_back(
            {part, cutOut(design, part), tuned(part, "volume_m3") * tuned(part, "fill")});
        total += feeds.back().share;
    }
    for (Feed &feed : feeds)
        feed.share /= total;
    return feeds;
}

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
            if (feed.isLiquid())
                addLiquidTank(feed, volume * feed.share);
            else
                addBottles(feed, volume * feed.share);
        }
        if (m_recipe.regulated)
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

    double pressureIn(const Feed &feed) const
    {
        return m_recipe.pressure > 0 ? m_recipe.pressure : tuned(feed.tank, "pressure_pa");
    }

    void addLiquidTank(const Feed &feed, double volume)
    {
        const Substance &liquid =
            m_catalogue.fluids[static_cast<FluidId>(tuned(feed.tank, "liquid")) - 1];
        const bool isCold = liquid.referenceTemperature < 200;
        const double pressure = pressureIn(feed);
        const bool hasBladder = !isCold && m_recipe.regulated && m_dice.chance(0.5);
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
        constexpr double spare = 2.2; // for what stays in the bottle, and for its cooling
        const double pressure = pressureIn(feeds.front());
        const double side = m_dice.chance(0.5) ? 1.5 : -1.5;
        m_builder.put(
            bottle(pressurantId, "helium", spare * volume * pressure / pressurantPressure),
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

ShipDesign makeDrive(const Recipe &recipe, const DriveExamples &examples,
                     const Catalogue &catalogue, Dice &dice)
{
    ShipDesign machinery = machineryOf(recipe, examples, catalogue, dice);
    const std::vector<Feed> feeds = takeFeeds(machinery);
    const double volume = dice.within(recipe.volume);
    for (int attempt = 0; attempt < 50; ++attempt) {
        if (std::optional<ShipDesign> drive =
                TankFitter(machinery, recipe, catalogue, dice).fit(feeds, volume)) {
            for (PartDesign &part : drive->parts)
                part.tags = {driveTag};
            return *std::move(drive);
        }
    }
    throw InputError(DrivesText::tr("No way was found to lay out the drive %1").arg(recipe.label));
}

} // namespace hardstart::explorer
