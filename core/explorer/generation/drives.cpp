#include "core/explorer/generation/drives.h"

#include "core/base/input_error.h"
#include "core/explorer/generation/layout_builder.h"
#include "core/explorer/generation/tank_fitter.h"
#include "core/parts/part_behaviour.h"
#include "core/piloting/trial.h"
#include "core/ship/rigging.h"
#include "core/sizing/sizer.h"

#include <QCoreApplication>

namespace hardstart::explorer {
namespace {

struct DrivesText {
    Q_DECLARE_TR_FUNCTIONS(Drives)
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

/// What has no rating gets the one that it needs here, so that it stays as it is on any ship.
void rate(ShipDesign &design, const Catalogue &catalogue)
{
    const std::vector<double> needed = ShipPlan(design, catalogue).ratings.parts;
    for (size_t index = 0; index < needed.size(); ++index) {
        PartDesign &part = design.parts[index];
        if (const Tunable rating = part.type->capabilities.rating;
            rating && part.tuning[rating.index] == 0)
            part.tuning[rating.index] = needed[index];
    }
    for (PipeDesign &pipe : design.pipes)
        pipe.rating = 0;
}

/// The recipe's layout, with these propellants in its tanks. Each tank takes its liquid's name.
ShipDesign layoutFor(const Recipe &recipe, const QString &propellants,
                     const DriveExamples &examples, const FluidTable &fluids)
{
    constexpr double steadyFill = 0.1; // so that the sizer expects little fall in pressure
    ShipDesign design = examples.value(recipe.example);
    for (const QString &id : recipe.drop)
        cutOut(design, PartDesign(design.parts.at(design.partIndex(id))));
    design.startSequence = design.stopSequence = {};
    design.hull.clear();
    design.notes.clear();
    design.description.clear();

    const QStringList names = propellants.split('/');
    QHash<QString, QString> ids{{"battery", "igniter-battery"}}; // beside the ship's own
    for (PartDesign &part : design.parts) {
        if (!part.type->capabilities.tank || tuned(part, "liquid") == 0)
            continue;
        const bool isOxidiser = fluids.isOxidiser(static_cast<FluidId>(tuned(part, "liquid")) - 1);
        ids[part.id] = isOxidiser ? names.front() : names.back();
        tune(part, "liquid", fluids.find(ids[part.id]) + 1);
        tune(part, "fill", recipe.pressure > 0 ? recipe.fill : steadyFill);
        tune(part, "pressure_pa", std::max(recipe.pressure, 1e6));
    }
    renameParts(design, ids);
    return design;
}

std::vector<Feed> takeFeeds(SizingResult &sized, const FluidTable &fluids)
{
    std::vector<Feed> feeds;
    double total = 0;    // m³/s
    double pressure = 0; // Pa: one regulator presses them all
    for (const PartDesign &part : std::vector(sized.design.parts)) {
        if (!part.type->capabilities.tank)
            continue;
        const auto liquid = static_cast<FluidId>(tuned(part, "liquid")) - 1;
        const double flow =
            std::ranges::find(sized.budget, part.id, &SizingResult::Pressure::part)->flow;
        feeds.push_back({part, cutOut(sized.design, part),
                         liquid == noFluid ? 1 : flow / fluids[liquid].liquidDensity});
        total += feeds.back().share;
        pressure = std::max(pressure, tuned(part, "pressure_pa"));
    }
    for (Feed &feed : feeds) {
        feed.share /= total;
        tune(feed.tank, "pressure_pa", pressure);
    }
    return feeds;
}

/// The pipes that end at its tanks.
std::vector<Joint> jointsOf(const ShipDesign &design, const FluidTable &fluids)
{
    const HexMap map(design);
    std::vector<Joint> joints;
    for (const PipeDesign &pipe : design.pipes) {
        Joint joint{portName(design, map, pipe.path.front()),
                    portName(design, map, pipe.path.back()),
                    {},
                    pipe.bore};
        for (const QString &end : {joint.from, joint.to}) {
            const int part = map.partIndex(ValuePath(end).part);
            if (part >= 0 && design.parts[part].type->capabilities.tank)
                joint.fluid =
                    fluids[static_cast<FluidId>(tuned(design.parts[part], ValuePath(end).value)) -
                           1]
                        .name;
        }
        if (!joint.fluid.isEmpty())
            joints.push_back(joint);
    }
    return joints;
}

/// Whether it comes up to its thrust and shuts down, whole, twice over.
bool startsAndRelights(const Drive &drive, const std::shared_ptr<const Catalogue> &catalogue)
{
    constexpr double longestStart = 12; // s
    constexpr double settling = 3;      // s
    Trial trial(WorldState::withShip(catalogue, drive.design, Surroundings::TestStand));
    const Ship &ship = trial.subject();
    const QString lever = ship.plan->rigging().mainControl()->group.name;
    const auto isWhole = [&] { return std::ranges::none_of(ship.parts, &PartState::broken); };
    const auto runFor = [&](double seconds, double thrust) {
        for (const double end = trial.state().time + seconds;
             trial.state().time < end && ship.thrust() < thrust && isWhole();)
            trial.step(tickLength);
    };
    for (int start = 0; start < 2; ++start) {
        trial.setGroup(lever, 1);
        runFor(longestStart, 0.8 * drive.dossier.thrust);
        runFor(settling, never);
        if (ship.thrust() < 0.8 * drive.dossier.thrust)
            return false;
        trial.setGroup(lever, 0);
        runFor(2 * settling, never);
    }
    return isWhole();
}

std::optional<Drive> tryDrive(const Recipe &recipe, const DriveExamples &examples,
                              const std::shared_ptr<const Catalogue> &catalogue, Dice &dice,
                              int style)
{
    constexpr double gimbal = 0.15;   // rad
    constexpr double pumpingWork = 5; // J of charge for each J of the propellants' p·V
    const QString propellants = dice.anyOf(recipe.propellants);
    const ShipPlan layout(layoutFor(recipe, propellants, examples, catalogue->fluids), *catalogue);
    EngineGoals goals;
    goals.thrust = dice.within(recipe.thrust);
    goals.chamberPressure = dice.within(recipe.chamberPressure);
    goals.areaRatio = std::round(dice.within(recipe.areaRatio));
    for (const PartDesign &part : layout.design.parts) {
        if (part.type->capabilities.tank && recipe.pressure > 0)
            goals.kept << part.id;
    }
    SizingResult sized = draftEngine(layout, catalogue, goals, style);
    if (!sized.isMet())
        return {};

    const double volume = dice.within(recipe.volume);
    const double pressure = goals.chamberPressure.value_or(0);
    bool hasTurbine = false;
    for (PartDesign &part : sized.design.parts) {
        hasTurbine |= part.type->behaviour->feedRole() == FeedRole::Turbine;
        if (part.id == "main")
            tune(part, "gimbal_rad", gimbal);
        else if (part.id == "main-battery")
            tune(part, "capacity_j", pumpingWork * volume * recipe.fill * pressure);
    }
    if (!recipe.sequenced)
        sized.design.startSequence = sized.design.stopSequence = {};
    if (dice.chance(0.5))
        sized.design = moved(sized.design, {.mirrored = true});
    const std::vector<Feed> feeds = takeFeeds(sized, catalogue->fluids);
    std::optional<ShipDesign> design =
        withTanks(sized.design, feeds, volume, recipe, *catalogue, dice);
    if (!design)
        return {};
    rate(*design, *catalogue);
    for (PartDesign &part : design->parts)
        part.tags = {driveTag};
    const Drive drive{*design,
                      {"main", recipe.name, propellants, goals.thrust.value_or(0), pressure,
                       sized.goals.mixtureRatio.value_or(0), jointsOf(*design, catalogue->fluids)}};
    return !hasTurbine || startsAndRelights(drive, catalogue) ? std::optional(drive) : std::nullopt;
}

} // namespace

Drive makeDrive(const Recipe &recipe, const DriveExamples &examples,
                const std::shared_ptr<const Catalogue> &catalogue, Dice &dice)
{
    constexpr int attempts = 64;
    for (int attempt = 0; attempt < attempts; ++attempt) {
        if (std::optional<Drive> drive = tryDrive(recipe, examples, catalogue, dice, attempt))
            return *std::move(drive);
    }
    throw InputError(DrivesText::tr("No way was found to lay out the drive %1").arg(recipe.label));
}

} // namespace hardstart::explorer
