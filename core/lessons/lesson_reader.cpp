#include "core/lessons/lesson.h"

#include "core/base/data_file.h"
#include "core/base/files.h"
#include "core/base/heading.h"
#include "core/base/names.h"
#include "core/lessons/building_moves.h"
#include "core/piloting/instruments.h"
#include "core/ship/rigging.h"
#include "core/sizing/sizer.h"
#include "core/storage/pipe_reader.h"
#include "core/storage/scenario_reader.h"
#include "core/storage/stored_names.h"

namespace hardstart {
namespace {

constexpr QStringView formatName = u"hardstart-lesson";
constexpr int formatVersion = 1;
constexpr double longestPlay = 1e7; // s
constexpr double usualLimit = 20;   // s
constexpr int mostChanges = 500;    // the whole ship is checked after each

QString wordsOf(const JsonNode &node)
{
    return node ? dataText(node.text()) : QString();
}

double secondsOf(const JsonNode &node, double otherwise = 0)
{
    return node ? node.measure(Quantity::Time, 0, longestPlay) : otherwise;
}

// A qualified return type would make lupdate file the reader's strings under Lesson.
using Light = Lesson::Light;
using Move = Lesson::Move;
using Step = Lesson::Step;

class LessonReader
{
    Q_DECLARE_TR_FUNCTIONS(LessonReader)

public:
    explicit LessonReader(const std::shared_ptr<const Catalogue> &catalogue)
        : m_catalogue(*catalogue), m_stage(catalogue)
    {
    }

    Lesson read(const JsonNode &root)
    {
        checkHeading(root, formatName, formatVersion, tr("not a Hardstart lesson"));
        const JsonFields fields = root.fields({"format", "version", "name", "description", "icon",
                                               "surroundings", "planet", "ships", "target", "setup",
                                               "palette", "steps", "score", "time_limit_s"});
        Lesson lesson{.name = dataText(fields["name"].text()),
                      .description = wordsOf(fields["description"]),
                      .game = readGame(fields),
                      .timeLimit = secondsOf(fields["time_limit_s"], usualLimit)};
        if (const JsonNode icon = fields["icon"])
            readType(icon);
        for (const JsonNode &type : fields["palette"].items())
            m_palette << readType(type);
        lesson.palette = m_palette;
        for (const JsonNode &step : fields["steps"].items())
            lesson.steps.push_back(readStep(step));
        if (lesson.steps.empty())
            fields["steps"].fail(tr("needs a step"));
        if (const JsonNode score = fields["score"]) {
            const JsonFields parts = score.fields({"name", "reading", "to", "best"});
            lesson.score = {readFigure(parts),
                            parts["best"].choice(tr("word"), {"highest", "lowest"}) == 1};
        }
        return lesson;
    }

private:
    QString readType(const JsonNode &node) const
    {
        const QStringList names = namesOf(m_catalogue.partTypes);
        return names[node.choice(tr("part type"), names)];
    }

    GameState readGame(const JsonFields &fields)
    {
        GameState &game = m_stage.game();
        game.surroundings = Surroundings::TestStand;
        if (const JsonNode name = fields["surroundings"]) {
            game.surroundings = static_cast<Surroundings>(
                name.choice(tr("surroundings"), storedNames(Surroundings::Space)));
        }
        m_stage.readShips(fields);
        m_design = game.player().design();
        for (const JsonNode &move : fields["setup"].items())
            change(move, openMove(move, buildingVerbs(), {}));
        // The view frames the hull, so every tile that a step lights must be part of it.
        for (const JsonNode &step : fields["steps"].items()) {
            for (const JsonNode &move : step.peek("solution").items()) {
                if (move.peek("place"))
                    m_design.hull.insert(readTile(move.peek("at")));
            }
        }
        m_design.name = dataText(fields["name"].text());
        m_design.description = wordsOf(fields["description"]);

        WorldState fresh{
            .catalogue = game.catalogue, .surroundings = game.surroundings, .planet = game.planet};
        for (const Ship &ship : game.ships)
            fresh.addShip(fresh.ships.empty() ? m_design : ship.design());
        game = GameState(std::move(fresh));
        m_ship = std::make_unique<MovedShip>(game.player().plan);
        m_stage.launchShips(fields);
        // Nothing fires before the learner has read the first step.
        game.player().holdSequence(SequenceKind::Start);
        return game;
    }

    /// A check's word, properly spelt, and the type of the parts that it finds.
    std::pair<QString, const PartType *> partsCalled(const JsonNode &node,
                                                     const QString &word) const
    {
        QStringList known = namesOf(m_catalogue.partTypes);
        if (const int type = indexOfName(word, known); type >= 0)
            return {known[type], &m_catalogue.partType(known[type])};
        for (const PartDesign &part : m_design.parts) {
            if (const int tag = indexOfName(word, part.tags); tag >= 0)
                return {part.tags[tag], part.type};
            known << part.tags;
        }
        node.fail(unknownName(tr("part type or tag"), word, known).message());
    }

    /// Gives "parts.port", properly spelt.
    QString readPort(const JsonNode &node) const
    {
        const ValuePath path(node.text());
        const auto [parts, type] = partsCalled(node, path.part);
        const QStringList ports = namesOf(type->ports);
        const int index = indexOfName(path.value, ports);
        if (index < 0)
            node.fail(unknownName(tr("port"), path.value, ports).message());
        return parts + '.' + ports[index];
    }

    Check readFigure(const JsonFields &fields) const
    {
        const JsonNode reading = fields["reading"];
        Check check{.label = dataText(fields["name"].text())};
        if (!reading.text().contains('.')) {
            check.value = gaugeNames().at(reading.choice(tr("reading"), gaugeNames()));
            check.quantity = quantityOfName(check.value);
            if (const QStringList places = m_stage.placeNames(); check.value == "distance_m")
                check.to = places.at(fields["to"].choice(tr("site or ship"), places));
            return check;
        }
        const ValuePath path(reading.text());
        const auto [parts, type] = partsCalled(reading, path.part);
        const QStringList known =
            namesOf(type->readings) + namesOf(type->tunables) + QStringList{"count", "shaft_mates"};
        check.parts = parts;
        check.value = known.value(indexOfName(path.value, known));
        check.kind = Check::Kind::Value;
        if (check.value.isEmpty())
            reading.fail(unknownName(tr("reading"), path.value, known).message());
        if (const int index = type->readingIndex(check.value); index >= 0)
            check.quantity = type->readings[index].quantity;
        else if (const int tunable = type->tunableIndex(check.value); tunable >= 0)
            check.quantity = type->tunables[tunable].quantity;
        else
            check.kind = check.value == "count" ? Check::Kind::Count : Check::Kind::Shaft;
        return check;
    }

    Check readCheck(const JsonNode &node) const
    {
        const JsonFields fields =
            node.fields({"name", "reading", "joined", "to", "above", "below", "every"});
        if (static_cast<bool>(fields["reading"]) == static_cast<bool>(fields["joined"]))
            node.fail(tr(R"(needs either "reading" or "joined")"));
        if (fields["joined"]) {
            const ValuePath from(readPort(fields["joined"]));
            return {.kind = Check::Kind::Joined,
                    .label = dataText(fields["name"].text()),
                    .parts = from.part,
                    .value = from.value,
                    .to = readPort(fields["to"]),
                    .above = 0,
                    .yesOrNo = true};
        }
        Check check = readFigure(fields);
        const bool isBounded = fields["above"] || fields["below"];
        if (!isBounded)
            check.above = 0;
        if (const JsonNode bound = fields["above"])
            check.above = bound.measure(check.quantity);
        if (const JsonNode bound = fields["below"])
            check.below = bound.measure(check.quantity);
        if (check.above >= check.below)
            node.fail(tr(R"(can never be met: "above" must be less than "below")"));
        check.every = fields["every"] && fields["every"].flag();
        check.yesOrNo = !isBounded || check.kind == Check::Kind::Count ||
                        check.kind == Check::Kind::Shaft || check.value == "broken_parts";
        return check;
    }

    std::vector<Check> readChecks(const JsonNode &list) const
    {
        std::vector<Check> checks;
        for (const JsonNode &node : list.items())
            checks.push_back(readCheck(node));
        return checks;
    }

    static JsonFields openMove(const JsonNode &node, const QStringList &verbs,
                               const QStringList &others)
    {
        JsonFields fields = node.fields(verbs + buildingDetails() + others);
        if (std::ranges::count_if(
                verbs, [&](const QString &verb) { return static_cast<bool>(fields[verb]); }) != 1)
            node.fail(tr("needs exactly one of: %1").arg(verbs.join(", ")));
        return fields;
    }

    Light change(const JsonNode &node, const JsonFields &fields)
    {
        if (++m_changes > mostChanges)
            node.fail(tr("a lesson can have at most %1 building moves").arg(mostChanges));
        Light light = build(fields, m_design, m_catalogue);
        m_ship = std::make_unique<MovedShip>(
            node.blame([&] { return std::make_shared<const ShipPlan>(m_design, m_catalogue); }));
        return light;
    }

    Light lightOfFlying(const JsonFields &fields) const
    {
        if (const JsonNode setting = fields["set"]) {
            const ValuePath path(m_ship->names.tunable(setting.text()).path);
            return {.parts = {path.part}, .setting = path.value};
        }
        if (const JsonNode word = fields["autopilot"]) {
            const int mode = word.choice(tr("mode"), storedNames(Autopilot::Mode::Off));
            return {.control = "cockpit", .button = labelOf(static_cast<Autopilot::Mode>(mode))};
        }
        Light light{.control = "cockpit"};
        if (const JsonNode group = fields["group"]) {
            const QStringList names = m_ship->plan->rigging().groupNames();
            light.button = dataText(names.value(indexOfName(group.text(), names)));
        }
        return light;
    }

    static EngineGoals readGoals(const JsonNode &node)
    {
        QStringList keys{"ambient_pa"};
        for (const GoalSpec &goal : goalSpecs)
            keys << goal.key;
        const JsonFields fields = node.fields(keys);
        EngineGoals goals;
        if (const JsonNode ambient = fields["ambient_pa"])
            goals.ambientPressure =
                ambient.measure(Quantity::Pressure, 0, goal_ranges::ambientPressure.most);
        for (const GoalSpec &goal : goalSpecs) {
            if (const JsonNode value = fields[goal.key])
                goals.*goal.member =
                    value.measure(goal.quantity, goal.range.least, goal.range.most);
        }
        return goals;
    }

    Move readMove(const JsonNode &node)
    {
        const QStringList building = buildingVerbs();
        const JsonFields fields =
            openMove(node, building + ScenarioReader::verbs() + QStringList{"run", "size"},
                     {"wait_s", "when"});
        Move move{secondsOf(fields["wait_s"]), readChecks(fields["when"])};
        const auto fix = [&](const Command &command) {
            move.command = [command](const GameState &) { return command; };
        };
        if (std::ranges::any_of(
                building, [&](const QString &verb) { return static_cast<bool>(fields[verb]); })) {
            if (fields["place"] && !m_palette.contains(readType(fields["place"])))
                fields["place"].fail(tr("is not in the lesson's palette"));
            const ShipDesign before = m_design;
            move.light = change(node, fields);
            fix(EditShip{.edit = difference(before, m_design)});
        } else if (const JsonNode size = fields["size"]) {
            move.light.control = "size";
            move.command = [goals = readGoals(size)](const GameState &now) -> Command {
                const SizingResult result = sizeEngine(*now.player().plan, now.catalogue, goals);
                if (!result.isMet())
                    throw InputError(result.refusal);
                return EditShip{.edit = difference(now.player().design(), result.design)};
            };
        } else if (const JsonNode run = fields["run"]) {
            const int kind = run.choice(tr("word"), {"start", "stop", "restart"});
            move.light.control = QStringList{"ignite", "stop", "restart"}.at(kind);
            if (kind == 2)
                fix(Restart{});
            else
                fix(RunSequence{.kind = kind == 0 ? SequenceKind::Start : SequenceKind::Stop});
        } else {
            move.command = m_stage.readCommand(node, fields, *m_ship);
            move.light = lightOfFlying(fields);
        }
        return move;
    }

    Step readStep(const JsonNode &node)
    {
        const JsonFields fields =
            node.fields({"name", "description", "when", "hold_s", "hints", "solution", "help"});
        Step step{.name = dataText(fields["name"].text()),
                  .description = dataText(fields["description"].text()),
                  .moral = wordsOf(fields["help"]),
                  .when = readChecks(fields["when"]),
                  .hold = secondsOf(fields["hold_s"])};
        if (step.when.empty())
            fields["when"].fail(tr("needs a condition"));
        for (const JsonNode &hint : fields["hints"].items())
            step.hints << dataText(hint.fields({"help"})["help"].text());
        for (const JsonNode &move : fields["solution"].items())
            step.solution.push_back(readMove(move));
        if (step.solution.empty())
            fields["solution"].fail(tr("needs a move"));
        return step;
    }

    const Catalogue &m_catalogue;
    ScenarioReader m_stage;
    ShipDesign m_design;               ///< as the moves read so far leave it
    std::unique_ptr<MovedShip> m_ship; ///< the same, checked
    int m_changes = 0;
    QStringList m_palette;
};

} // namespace

bool isLesson(const QString &path)
{
    return hasFormat(path, formatName);
}

Lesson loadLesson(const QString &path, const std::shared_ptr<const Catalogue> &catalogue)
{
    try {
        Lesson lesson = LessonReader(catalogue).read(JsonNode::parse(readFile(path)));
        lesson.path = path;
        return lesson;
    } catch (const InputError &error) {
        throw error.within(path);
    }
}

} // namespace hardstart
