#include "core/storage/state_json.h"

#include "core/base/names.h"
#include "core/explorer/rules/referee.h"
#include "core/parts/part.h"
#include "core/scripting/script.h"
#include "core/state/editing.h"
#include "core/storage/design_json.h"
#include "core/storage/explorer_runs.h"
#include "core/storage/pipe_reader.h"
#include "core/storage/state_fields.h"
#include "core/storage/stored_names.h"
#include "core/storage/tunable_json.h"

namespace hardstart {
namespace {

using limits::largestNumber;
using stored::Rule;

class StateReader
{
    Q_DECLARE_TR_FUNCTIONS(StateReader)

public:
    explicit StateReader(GameState &game) : m_game(game)
    {
        const FluidTable &fluids = game.catalogue->fluids;
        for (FluidId fluid = 0; fluid < fluids.count(); ++fluid) {
            for (const bool burnt : {false, true}) {
                m_species.push_back({fluid, burnt});
                m_speciesNames << stored::speciesName(m_species.back(), fluids);
            }
        }
        m_parcelKeys = m_speciesNames + QStringList{"energy_j"};
        m_species.emplace_back();
        m_speciesNames << stored::speciesName({}, fluids);
    }

    void readGame(const JsonNode &node)
    {
        // Adding a ship changes the ledger, so all are added before anything is overwritten.
        const std::vector<JsonNode> ships = node.peek("ships").items(limits::ships);
        for (size_t i = 1; i < ships.size(); ++i) {
            const JsonNode stated = ships[i].peek("design");
            const ShipDesign design = readDesign(stated.fields(designKeys()), *m_game.catalogue);
            stated.blame([&] { m_game.addShip(design); });
        }
        const JsonFields fields = readFields(node, m_game, {"ships", "mission", "campaign"});
        requireCount(fields["ships"], ships.size(), m_game.ships.size());
        for (size_t i = 0; i < ships.size(); ++i)
            readShip(ships[i], m_game.ships[i]);
        for (size_t i = 0; i < ships.size(); ++i) {
            if (std::cmp_not_equal(m_game.shipIndex(m_game.ships[i].id), i))
                ships[i].fail(tr("two ships have the id %1").arg(m_game.ships[i].id));
        }
        m_game.playerId = m_game.ships.front().id;
        for (const Ship &ship : m_game.ships)
            m_game.nextShipId = std::max(m_game.nextShipId, ship.id + 1);
        if (m_game.player().flight.debris)
            ships.front().fail(tr("the player's ship cannot be debris"));
        const std::vector<JsonNode> hoses = fields["hoses"].items();
        for (size_t i = 0; i < hoses.size(); ++i)
            checkHose(hoses[i], m_game.hoses[i]);
        readMode(fields);
        if (m_game.eventCount < m_game.events.size())
            fields["event_count"].fail(tr("is less than the number of events"));
    }

private:
    void readMode(const JsonFields &fields)
    {
        Mission mission;
        read(fields["mission"], mission);
        if (!mission.goals.empty())
            m_game.modeState = mission;
        if (const JsonNode campaign = fields["campaign"]) {
            if (!m_game.isSandbox())
                campaign.fail(tr("a game cannot be both a scenario and a run of Explorer"));
            read(campaign, m_game.modeState.emplace<explorer::Campaign>());
            campaign.blame(
                [&] { explorer::resumeRun(m_game, loadDriveExamples(m_game.catalogue)); });
        }
    }

    /// Pressures go with the square of the spin, and drag with that of the speed. Past these limits
    /// a step would give values too large to save. `inertia` is the design's, in kg·m².
    static void checkMotion(const JsonNode &node, const Ship &ship, double inertia)
    {
        constexpr double fastestSpin = 1e7;   // rad/s
        constexpr double fastestSpeed = 1e12; // m/s
        constexpr double hardestPush = 1e15;  // m/s²
        const RigidBody &body = ship.body;
        if (std::abs(body.spin) > fastestSpin ||
            std::abs(body.angularMomentum) > fastestSpin * std::max(inertia, 1.0) ||
            body.velocity.length() > fastestSpeed || ship.feltAcceleration.length() > hardestPush)
            node.fail(tr("spins, moves or accelerates too fast to be simulated"));
    }

    void readShip(const JsonNode &node, Ship &ship) const
    {
        const double designedInertia = ship.body.mass.inertia();
        const JsonFields fields = readFields(
            node, ship, {"design", "whole", "parts", "lines", "runs", "sequence", "engines"});
        checkMotion(fields["body"], ship, designedInertia);
        if (QString &body = ship.flight.body; !body.isEmpty())
            body = fields["flight"].blame([&] { return m_game.catalogue->planet(body).name; });
        if (const JsonNode whole = fields["whole"]) {
            const Catalogue &catalogue = *m_game.catalogue;
            const ShipDesign design = readDesign(whole.fields(designKeys()), catalogue);
            ship.whole = whole.blame([&] { return std::make_shared<ShipPlan>(design, catalogue); });
        }
        readParts(fields["parts"], ship);
        readLines(fields["lines"], ship);
        readRuns(fields["runs"], ship);

        readFields(fields["sequence"], ship.sequence);
        checkRamps(fields["sequence"].peek("ramps"), ship.sequence, ship);
        if (ship.throttle > 1)
            fields["throttle"].fail(tr("must be from 0 to 1"));
        ship.engines.clear();
        for (const JsonNode &engine : fields["engines"].items(limits::parts))
            readEngine(engine, ship);
    }

    void readEngine(const JsonNode &node, Ship &ship) const
    {
        constexpr Range shares{1e-3, 1e3};
        EngineState engine;
        const JsonFields fields = readFields(node, engine);
        if (ship.plan->map.partIndex(engine.name) < 0 || ship.findEngine(engine.name))
            fields["name"].fail(tr("is not a part's id, or is given twice"));
        checkRamps(fields["sequence"].peek("ramps"), engine.sequence, ship);
        const ThrottleSchedule &schedule = engine.schedule;
        const bool isSound =
            std::ranges::all_of(schedule.controls, [&](const ThrottleSchedule::Control &control) {
                return control.shares.size() == schedule.controls.front().shares.size() &&
                       std::ranges::all_of(control.shares, [&](double share) {
                           return share >= shares.least && share <= shares.most;
                       });
            });
        if (!isSound || schedule.lowest() < ThrottleSchedule::spacing / 2 || engine.level == 0 ||
            std::max(engine.level, engine.demand) > 1)
            node.fail(tr("has a throttle that no engine could have"));
        ship.engines.push_back(std::move(engine));
    }

    static void checkRamps(const JsonNode &ramps, const SequenceProgress &progress,
                           const Ship &ship)
    {
        for (const SequenceProgress::Ramp &ramp : progress.ramps) {
            const std::optional<ValueRef> target = ship.plan->findTunable(ramp.target);
            if (!target)
                ramps.fail(tr("there is no setting %1").arg(inQuotes(ramp.target)));
            const PartType &type = *ship.design().parts[target->part].type;
            ramps.blame([&] { type.tunables[target->index].check(ramp.value); });
        }
    }

    /// Calls read(item, index) for each item of a list that has one, in any order, for each of
    /// `count` things in the design. `find` gives an item's index, or -1.
    template <class Find, class Read>
    static void readEach(const JsonNode &list, size_t count, const Find &find, const Read &read)
    {
        const std::vector<JsonNode> items = list.items(limits::pathCorners);
        requireCount(list, items.size(), count);
        std::vector<bool> isRead(count);
        for (const JsonNode &item : items) {
            const int index = find(item);
            if (index < 0 || isRead[index]) {
                item.fail(tr(
                    "is not in the design, or is given twice; remove \"state\" to start afresh"));
            }
            isRead[index] = true;
            read(item, index);
        }
    }

    void readParts(const JsonNode &list, Ship &ship) const
    {
        const PartNames names(ship.design().parts);
        readEach(
            list, ship.parts.size(),
            [&](const JsonNode &item) {
                return item.blame([&, id = item.peek("id").text()] { return names.part(id); });
            },
            [&](const JsonNode &item, int index) {
                readPart(item, ship.design().parts[index], ship.parts[index]);
            });
    }

    void readLines(const JsonNode &list, Ship &ship) const
    {
        const auto find = [&](const JsonNode &item) {
            return ship.plan->layout.corners.value(readCorner(item.peek("at"))).junction;
        };
        readEach(list, ship.lines.size(), find, [&](const JsonNode &item, int index) {
            readFields(item, ship.lines[index], {"at"});
            ship.lines[index].updateFluid(m_game.catalogue->fluids);
        });
    }

    /// A run may be named from either end, and its flow counts from there.
    void readRuns(const JsonNode &list, Ship &ship) const
    {
        const PipeLayout &layout = ship.plan->layout;
        std::multimap<std::pair<Corner, Corner>, std::pair<int, bool>> ends; // run, and if reversed
        for (const bool reversed : {false, true}) {
            for (int index = 0; index < std::ssize(layout.runs); ++index) {
                const PipeLayout::Run &run = layout.runs[index];
                ends.insert({{layout.junctions[reversed ? run.to : run.from].corner,
                              reversed ? run.beforeTo : run.afterFrom},
                             {index, reversed}});
            }
        }
        bool isReversed = false;
        const auto find = [&](const JsonNode &item) {
            const std::pair name(readCorner(item.peek("from")), readCorner(item.peek("toward")));
            const auto found = ends.lower_bound(name);
            if (found == ends.end() || found->first != name)
                return -1;
            const auto [index, reversed] = ends.extract(found).mapped();
            isReversed = reversed;
            return index;
        };
        readEach(list, ship.runs.size(), find, [&](const JsonNode &item, int index) {
            readFields(item, ship.runs[index], {"from", "toward"});
            if (isReversed)
                ship.runs[index] = ship.runs[index].reversed();
        });
    }

    /// A tunable or reading that the file lacks is newer than it, and keeps its starting value.
    void readPart(const JsonNode &node, const PartDesign &design, PartState &state) const
    {
        const JsonFields fields = readFields(
            node, state,
            {"id", "tuning", "readings", "stores", "pressures_pa", "flows_kg_s", "gains_j_kg"});
        if (!sameName(fields["id"].text(), design.id))
            fields["id"].fail(tr("should be %1, as in the design").arg(inQuotes(design.id)));

        const PartType &type = *design.type;
        if (state.script.has_value() != type.scripted) // its mod has changed
            state.script = Part::blankState(type, {}).script;
        const JsonFields tuning = fields["tuning"].fields(namesOf(type.tunables));
        for (size_t i = 0; i < type.tunables.size(); ++i) {
            if (const JsonNode value = tuning[type.tunables[i].name])
                state.tuning[i] = readLiveTunable(type.tunables[i], value);
        }
        const JsonFields readings = fields["readings"].fields(namesOf(type.readings));
        for (size_t i = 0; i < type.readings.size(); ++i) {
            if (const JsonNode value = readings[type.readings[i].name])
                read(value, state.readings[i]);
        }
        stored::forEachList(type, state,
                            [&]<class Value>(const char *key, const QStringList &names,
                                             std::vector<Value> &values) {
                                std::ranges::fill(values, Value());
                                for (const auto &[index, value] : fields[key].members(names))
                                    read(value, values[index]);
                            });
    }

    /// A ramp passes through values that cannot be designed: half a switch, or just above "auto".
    static double readLiveTunable(const TunableSpec &spec, const JsonNode &node)
    {
        if (spec.kind == TunableSpec::Kind::Choice || !node.value().isDouble())
            return tunableFromJson(spec, node);
        return node.number(spec.automatic ? std::min(0.0, spec.minimum) : spec.minimum,
                           spec.maximum);
    }

    void checkHose(const JsonNode &node, const Hose &hose) const
    {
        node.peek("bore_m").number(smallestBore, largestBore);
        if (hose.length <= 0)
            node.fail(tr("a hose needs a length"));
        for (const Hose::End &end : {hose.from, hose.to}) {
            node.blame([&] { m_game.shipIndex(end.ship); });
            if (!hasPort(m_game, end))
                node.fail(tr("there is no port %1").arg(inQuotes(end.part + '.' + end.port)));
            const Ship &ship = m_game.ship(end.ship);
            if (hose.pump && !ship.capabilities(ship.plan->map.partIndex(end.part)).tank)
                node.fail(tr("a hose with a pump must join two tanks"));
        }
    }

    static void requireCount(const JsonNode &list, size_t found, size_t wanted)
    {
        if (found != wanted) {
            list.fail(tr("has %1 items where the design needs %2; remove \"state\" to start afresh")
                          .arg(found)
                          .arg(wanted));
        }
    }

    /// Reads the listed fields, and leaves `otherKeys` to the caller.
    template <stored::Struct Value>
    JsonFields readFields(const JsonNode &node, Value &value,
                          const QStringList &otherKeys = {}) const
    {
        static const QStringList keys = [&] {
            QStringList all;
            stored::forEachField(value, [&](const auto &field) { all << field.key; });
            return all;
        }();
        JsonFields fields = node.fields(keys + otherKeys);
        stored::forEachField(value, [&](const auto &field) {
            if (const JsonNode stated = fields[field.key]; stated || field.rule != Rule::Optional)
                read(stated, value.*field.member, field.rule);
        });
        return fields;
    }

    template <class Value>
    void read(const JsonNode &node, Value &value, Rule rule = Rule::None) const
    {
        if constexpr (stored::Struct<Value>) {
            readFields(node, value);
        } else if constexpr (stored::List<Value>) {
            const std::vector<JsonNode> items = node.items();
            value.resize(items.size());
            for (size_t i = 0; i < items.size(); ++i)
                read(items[i], value[i]);
        } else if constexpr (std::is_enum_v<Value>) {
            value = Value(node.choice(tr("word"), storedNames(value)));
        } else if constexpr (std::is_same_v<Value, QString>) {
            value = node.text();
        } else if constexpr (std::is_same_v<Value, bool>) {
            value = node.flag();
        } else if constexpr (std::is_integral_v<Value>) {
            constexpr Value most = std::numeric_limits<Value>::max() / 2; // leaves room to count on
            value = Value(node.integer(rule == Rule::None ? -most : 0, most));
        } else {
            value = node.number(rule == Rule::None ? -largestNumber : 0, largestNumber);
        }
    }

    template <class Value>
    void read(const JsonNode &node, std::optional<Value> &value, Rule = Rule::None) const
    {
        value = node ? std::optional(Value()) : std::nullopt;
        if (value)
            read(node, *value);
    }

    void read(const JsonNode &node, explorer::Item &item, Rule = Rule::None) const
    {
        const JsonFields fields =
            node.fields({"type", "tuning", "tags", "script", "grade", "state"});
        const PartType &type = *fields["type"].blame(
            [&] { return &m_game.catalogue->partType(fields["type"].text()); });
        read(fields["grade"], item.grade);
        item.design = {.id = item.grade.origin, .type = &type, .tuning = type.initialTuning()};
        for (const auto &[index, value] : fields["tuning"].members(namesOf(type.tunables)))
            item.design.tuning[index] = tunableFromJson(type.tunables[index], value);
        read(fields["tags"], item.design.tags);
        if (fields["script"] && type.programmable)
            item.design.script = fields["script"].text(limits::scriptLength);
        item.state = Part::blankState(type, item.design.tuning);
        readPart(fields["state"], item.design, item.state);
    }

    /// Its keys are the script's own, so their letter case counts.
    void read(const JsonNode &node, ScriptState::Memory &memory, Rule = Rule::None) const
    {
        const QJsonObject object = node.value().toObject();
        if (!node.value().isObject() || object.size() > budget::memoryEntries)
            node.fail(tr("should be an object of up to %1 values").arg(budget::memoryEntries));
        for (auto entry = object.begin(); entry != object.end(); ++entry) {
            const JsonNode value(entry.value(), inQuotes(entry.key()));
            auto &kept = memory[entry.key()];
            if (value.value().isBool())
                kept = value.flag();
            else if (value.value().isString())
                kept = node.blame([&] { return value.text(); });
            else
                kept = node.blame([&] { return value.number(-largestNumber, largestNumber); });
        }
    }

    void read(const JsonNode &node, Vec2 &vector, Rule = Rule::None) const
    {
        const std::vector<JsonNode> items = node.items();
        if (items.size() != 2)
            node.fail(tr("should be [x, y]"));
        read(items[0], vector.x);
        read(items[1], vector.y);
    }

    void read(const JsonNode &node, Species &species, Rule = Rule::None) const
    {
        species = m_species[node.choice(tr("fluid"), m_speciesNames)];
    }

    void read(const JsonNode &node, Parcel &parcel, Rule = Rule::None) const
    {
        parcel = {};
        for (const auto &[key, value] : node.members(m_parcelKeys)) {
            if (key == m_parcelKeys.size() - 1)
                read(value, parcel.energy);
            else
                parcel.add(m_species[key], value.number(0, largestNumber));
        }
    }

    GameState &m_game;
    std::vector<Species> m_species; ///< every one, then no fluid
    QStringList m_speciesNames;     ///< likewise
    QStringList m_parcelKeys;       ///< every species, then the energy
};

} // namespace

void readState(const JsonNode &node, GameState &game)
{
    StateReader(game).readGame(node);
}

} // namespace hardstart
