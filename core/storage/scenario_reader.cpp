#include "core/storage/scenario_reader.h"

#include "core/base/data_file.h"
#include "core/base/files.h"
#include "core/base/heading.h"
#include "core/base/limits.h"
#include "core/base/names.h"
#include "core/motion/gauges.h"
#include "core/motion/launch.h"
#include "core/piloting/transfers.h"
#include "core/ship/rigging.h"
#include "core/storage/design_json.h"
#include "core/storage/launch_json.h"
#include "core/storage/ship_file.h"
#include "core/storage/stored_names.h"
#include "core/storage/tunable_json.h"

namespace hardstart {
namespace {

constexpr QStringView scenarioFormat = u"hardstart-scenario";
constexpr int scenarioVersion = 1;
constexpr double longestPlay = 1e7; // s

MakeCommand always(Command command)
{
    return [fixed = std::move(command)](const GameState &) { return fixed; };
}

} // namespace

ScenarioReader::ScenarioReader(std::shared_ptr<const Catalogue> catalogue)
    : m_game(WorldState{.catalogue = std::move(catalogue)})
{
}

Scenario ScenarioReader::read(const JsonNode &root)
{
    checkHeading(root, scenarioFormat, scenarioVersion, tr("not a Hardstart scenario"));
    const JsonFields fields = root.fields({"format", "version", "name", "description", "planet",
                                           "ships", "target", "goals", "solution", "time_limit_s"});
    readShips(fields);
    const MovedShip ship(player().plan);
    Mission mission;
    mission.title = dataText(fields["name"].text());
    mission.brief = fields["description"] ? dataText(fields["description"].text()) : QString();
    for (const JsonNode &goal : fields["goals"].items())
        mission.goals.push_back(readGoal(goal, ship));
    if (mission.goals.empty())
        fields["goals"].fail(tr("needs a goal"));
    launchShips(fields);
    beginMission(m_game, std::move(mission));

    Scenario scenario{m_game, {}, fields["time_limit_s"].measure(Quantity::Time, 0, longestPlay)};
    for (const JsonNode &move : fields["solution"].items())
        scenario.solution.push_back(readMove(move, ship));
    return scenario;
}

void ScenarioReader::readShips(const JsonFields &fields)
{
    m_game.planet = readPlanet(fields["planet"], *m_game.catalogue);
    const std::vector<JsonNode> ships = fields["ships"].items(limits::ships);
    if (ships.empty())
        fields["ships"].fail(tr("needs a ship for the player"));
    for (const JsonNode &ship : ships)
        addShip(ship);
}

void ScenarioReader::launchShips(const JsonFields &fields)
{
    const std::vector<JsonNode> ships = fields["ships"].items(limits::ships);
    for (size_t i = 0; i < ships.size(); ++i)
        placeShip(m_game, m_game.ships[i],
                  readLaunch(ships[i].peek("launch"), !m_game.planet.isEmpty()));
    if (const JsonNode target = fields["target"])
        m_game.player().flight.course = readTarget(target);
}

QStringList ScenarioReader::verbs()
{
    return {"set", "group", "autopilot", "steer", "target", "plan", "service"};
}

void ScenarioReader::addShip(const JsonNode &node)
{
    const JsonFields fields = node.fields({"example", "design", "launch"});
    if (static_cast<bool>(fields["example"]) == static_cast<bool>(fields["design"]))
        node.fail(tr(R"(needs either "example" or "design")"));
    if (const JsonNode planet = fields["launch"].peek("planet"))
        planet.fail(tr("belongs at the top of a scenario"));
    const ShipDesign design =
        fields["design"] ? readDesign(fields["design"].fields(designKeys()), *m_game.catalogue)
                         : readExample(fields["example"]);
    node.blame([&] { m_game.addShip(design); });
}

/// Only those that come with the game or its mods, so that a scenario is one file.
ShipDesign ScenarioReader::readExample(const JsonNode &node) const
{
    QStringList paths;
    QStringList names;
    for (const std::vector<Example> &list :
         {examples(), realEngines(), exampleCraft(), fromMods(*m_game.catalogue, "ships")}) {
        for (const Example &example : list) {
            paths << example.path;
            names << example.id;
        }
    }
    const QString path = paths[node.choice(tr("example"), names)];
    return loadShip(path, m_game.catalogue, Surroundings::Space).player().design();
}

QStringList ScenarioReader::placeNames() const
{
    QStringList names = namesOf(m_game.here().sites);
    for (size_t i = 1; i < m_game.ships.size(); ++i)
        names << m_game.ships[i].design().name;
    return names;
}

Course ScenarioReader::readTarget(const JsonNode &node) const
{
    const std::vector<Planet::Site> &sites = m_game.here().sites;
    const int index = node.choice(tr("site or ship"), placeNames());
    if (index < std::ssize(sites))
        return {.site = sites[index].name};
    return {.ship = m_game.ships[1 + index - sites.size()].id};
}

std::vector<Condition> ScenarioReader::readConditions(const JsonNode &list,
                                                      const MovedShip &ship) const
{
    std::vector<Condition> conditions;
    for (const JsonNode &node : list.items()) {
        const JsonFields fields = node.fields({"reading", "to", "above", "below"});
        Condition &condition = conditions.emplace_back();
        const JsonNode reading = fields["reading"];
        const QString name = reading.text();
        condition.reading = name.contains('.')
                                ? reading.blame([&] { return ship.names.value(name).path; })
                                : gaugeNames().at(reading.choice(tr("reading"), gaugeNames()));
        if (condition.reading == "distance_m")
            condition.to = placeNames().at(fields["to"].choice(tr("site or ship"), placeNames()));
        if (condition.reading == "near") {
            const QStringList planets = namesOf(m_game.catalogue->planets);
            condition.to = planets.at(fields["to"].choice(tr("planet"), planets));
        }
        if (fields["above"] && fields["below"])
            node.fail(tr(R"(has both "above" and "below"; give each its own condition)"));
        condition.above = !fields["below"];
        if (const JsonNode bound = fields[condition.above ? "above" : "below"])
            condition.threshold = std::clamp(bound.measure(quantityOfName(condition.reading)),
                                             -limits::largestNumber, limits::largestNumber);
    }
    return conditions;
}

Goal ScenarioReader::readGoal(const JsonNode &node, const MovedShip &ship) const
{
    const JsonFields fields = node.fields({"name", "when", "hold_s", "score"});
    Goal goal{dataText(fields["name"].text()), readConditions(fields["when"], ship)};
    if (goal.when.empty())
        fields["when"].fail(tr("needs a condition"));
    if (const JsonNode hold = fields["hold_s"])
        goal.hold = hold.measure(Quantity::Time, 0, longestPlay);
    if (const JsonNode score = fields["score"]) {
        const JsonFields terms = score.fields({"name", "reading", "best"});
        goal.scoring = {dataText(terms["name"].text()),
                        gaugeNames().at(terms["reading"].choice(tr("reading"), gaugeNames())),
                        terms["best"].choice(tr("word"), {"most", "least"}) == 1};
    }
    return goal;
}

MakeCommand ScenarioReader::readPlan(const JsonNode &node)
{
    const auto manoeuvre = static_cast<Manoeuvre>(
        node.choice(tr("plan"), {"circle", "intercept", "match", "transfer", "capture", "return"}));
    return [manoeuvre](const GameState &game) -> Command {
        const Ship &ship = game.player();
        Course course = ship.flight.course;
        course.burns = planManoeuvre(manoeuvre, game, ship);
        return SetCourse{ship.id, course};
    };
}

MakeCommand ScenarioReader::readCommand(const JsonNode &node, const JsonFields &fields,
                                        const MovedShip &ship) const
{
    const int id = player().id;
    const JsonNode to = fields["to"];
    if (const JsonNode setting = fields["set"]) {
        const QString path = setting.text();
        const PartNames::Member target = setting.blame([&] { return ship.names.tunable(path); });
        const PartDesign &part = ship.names[target.part];
        const TunableSpec &spec = part.type->tunables[target.index];
        if (spec.refills)
            setting.fail(tr("cannot be changed in flight"));
        return always(SetTunable{id, part.id, spec.name, tunableFromJson(spec, to)});
    }
    if (const JsonNode group = fields["group"]) {
        const QStringList names = ship.plan->rigging().groupNames();
        return always(SetGroup{id, names[group.choice(tr("control group"), names)],
                               to.measure(Quantity::Share, 0, 1)});
    }
    if (const JsonNode word = fields["autopilot"]) {
        using Mode = Autopilot::Mode;
        const auto mode = static_cast<Mode>(word.choice(tr("mode"), storedNames(Mode::Off)));
        Quantity quantity =
            mode == Mode::Hover || mode == Mode::Ascend ? Quantity::Length : Quantity::Angle;
        if (mode == Mode::Approach || mode == Mode::Dock)
            quantity = Quantity::Time;
        return always(Engage{id, mode, to ? std::optional(to.measure(quantity)) : std::nullopt});
    }
    if (const JsonNode steer = fields["steer"]) {
        const JsonFields helm = steer.fields({"turn", "right", "forward"});
        const auto share = [&](const char *key) { return helm[key] ? helm[key].number(-1, 1) : 0; };
        return always(Steer{id, {{share("right"), share("forward")}, share("turn")}});
    }
    if (const JsonNode target = fields["target"])
        return always(SetCourse{id, readTarget(target)});
    if (const JsonNode plan = fields["plan"])
        return readPlan(plan);
    if (!fields["service"].flag())
        node.fail(tr("does nothing"));
    return always(Service{id});
}

Scenario::Move ScenarioReader::readMove(const JsonNode &node, const MovedShip &ship) const
{
    const JsonFields fields = node.fields(verbs() + QStringList{"wait_s", "when", "to"});
    if (std::ranges::count_if(
            verbs(), [&](const QString &verb) { return static_cast<bool>(fields[verb]); }) != 1)
        node.fail(tr("needs exactly one of: %1").arg(verbs().join(", ")));
    const JsonNode wait = fields["wait_s"];
    return {wait ? wait.measure(Quantity::Time, 0, longestPlay) : 0,
            readConditions(fields["when"], ship), readCommand(node, fields, ship)};
}

bool isScenario(const QString &path)
{
    return hasFormat(path, scenarioFormat);
}

Scenario loadScenario(const QString &path, const std::shared_ptr<const Catalogue> &catalogue)
{
    try {
        return ScenarioReader(catalogue).read(JsonNode::parse(readFile(path)));
    } catch (const InputError &error) {
        throw error.within(path);
    }
}

} // namespace hardstart
