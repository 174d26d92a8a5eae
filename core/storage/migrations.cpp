// Each step takes a parsed file from one version to the next. The steps of a release never change,
// and the frozen files in the tests hold them to that.
#include "core/storage/migrations.h"

#include "core/base/limits.h"
#include "core/base/names.h"
#include "core/fluids/find_root.h"
#include "core/fluids/vessel.h"
#include "core/parts/part_behaviour.h"
#include "core/storage/design_json.h"

#include <QJsonArray>

namespace hardstart {
namespace {

/// Version 1 stored state by position, and had one automatic rating for a whole ship.
class NamedState
{
    Q_DECLARE_TR_FUNCTIONS(NamedState)

public:
    static QJsonValue of(const JsonNode &file, const Catalogue &catalogue)
    {
        const JsonNode state = file.peek("state");
        if (!state)
            return file.value();
        const NamedState step(catalogue);
        QJsonArray ships;
        for (const JsonNode &ship : state.peek("ships").items(limits::ships)) {
            const JsonNode design =
                ships.isEmpty() ? step.savedDesign(file, ship) : ship.peek("design");
            ships.append(ship.holding(step.ship(ship, design)).with({{"design", design.value()}}));
        }
        const QJsonValue campaign = step.items(state.peek("campaign"));
        return file.with({{"state", state.with({{"ships", ships}, {"campaign", campaign}})}});
    }

private:
    explicit NamedState(const Catalogue &catalogue) : m_catalogue(catalogue) {}

    static std::vector<JsonNode> itemsOf(const JsonNode &list, qsizetype count)
    {
        std::vector<JsonNode> items = list.items(limits::pathCorners);
        if (std::ssize(items) != count) {
            list.fail(tr("has %1 items where the design needs %2; remove \"state\" to start afresh")
                          .arg(items.size())
                          .arg(count));
        }
        return items;
    }

    /// An empty name drops its item.
    static QJsonObject named(const JsonNode &list, const QStringList &names)
    {
        QJsonObject object;
        const std::vector<JsonNode> items = itemsOf(list, names.size());
        for (qsizetype index = 0; index < names.size(); ++index)
            object.insert(names[index], items[index].value());
        object.remove(QString());
        return object;
    }

    QJsonValue part(const JsonNode &node, const PartType &type, const QJsonValue &rating) const
    {
        const Wiring &wiring = type.behaviour->wiring;
        QStringList elements = wiring.elementNames(type);
        QStringList stores = wiring.stores;
        QJsonValue readings = withRotorSpeed(node, type);
        if (wiring.hasReservoir()) { // a tank had a fourth element, and a reading, to count volume
            elements.insert(3, QString());
            readings = node.peek("readings").with({{"drawn_m3", {}}});
            stores.removeLast(); // and no store for its ullage
        }
        QJsonObject held = named(node.peek("stores"), stores);
        if (wiring.hasReservoir())
            held[stores.front()] = atSavedTemperature(held.value(stores.front()), node);
        return node.with({{"stores", held},
                          {"pressures_pa", named(node.peek("pressures_pa"), wiring.nodeNames())},
                          {"flows_kg_s", named(node.peek("flows_kg_s"), elements)},
                          {"readings", readings},
                          {"auto_rating_pa", rating}});
    }

    /// A tank's contents. Version 1 gave a dense fluid another energy, which today would mean
    /// another temperature and perhaps a burst tank. Contents that are burnt or unsound are left to
    /// the reader.
    QJsonValue atSavedTemperature(const QJsonValue &stored, const JsonNode &tank) const
    {
        constexpr double densest = 3e4; // kg/m³
        const double volume = tank.peek("tuning").peek("volume_m3").value().toDouble();
        const double temperature = tank.peek("readings").peek("temperature_k").value().toDouble();
        QJsonObject contents = stored.toObject();
        Parcel parcel;
        for (FluidId fluid = 0; fluid < m_catalogue.fluids.count(); ++fluid) {
            if (const double mass = contents.value(m_catalogue.fluids[fluid].name).toDouble();
                mass > 0)
                parcel.add({fluid}, mass);
        }
        if (parcel.isEmpty() || std::ssize(parcel.components()) + 1 != contents.size() ||
            parcel.mass() >= densest * volume || temperature < coldest || temperature > hottest)
            return stored;
        contents["energy_j"] = Vessel::energyAt(m_catalogue.fluids, parcel, volume, temperature);
        return contents;
    }

    /// A part's readings. A rotor whose rated speed is automatic was rated at 3,000 rad/s, and
    /// keeps its share of that.
    QJsonValue withRotorSpeed(const JsonNode &node, const PartType &type) const
    {
        const JsonNode readings = node.peek("readings");
        const Tunable rated = type.capabilities.rotor.ratedSpeed;
        if (!rated || !type.tunables[rated.index].automatic)
            return readings.value();
        PartState state = Part::blankState(type, type.initialTuning());
        for (const auto &[index, value] : node.peek("tuning").members(namesOf(type.tunables))) {
            const TunableSpec &spec = type.tunables[index];
            if (value.value().isDouble() && value.value().toDouble() >= spec.minimum)
                state.tuning[index] = std::min(value.value().toDouble(), spec.maximum);
        }
        ShipServices services{.catalogue = &m_catalogue};
        return readings.with(
            {{"speed_rad_s", Part(type, state, services).built().ratedSpeed *
                                 readings.peek("speed_share").value().toDouble()}});
    }

    /// Version 1 kept no copy of the player's design. A live value can leave the designed one only
    /// if something sets it, so any other difference is a hand edit, and the live value is the old
    /// one.
    JsonNode savedDesign(const JsonNode &file, const JsonNode &ship) const
    {
        QJsonObject stated;
        for (const QString &key : designKeys()) {
            if (const JsonNode value = file.peek(key))
                stated.insert(key, value.value());
        }
        ShipDesign design = readDesign(file.holding(stated).fields(designKeys()), m_catalogue);
        if (file.peek("state").peek("campaign") ||
            std::ranges::any_of(design.parts,
                                [](const PartDesign &part) { return part.type->scripted; }))
            return file.holding(stated);
        const ShipDesign edited = design;
        const std::vector<JsonNode> parts = itemsOf(ship.peek("parts"), std::ssize(design.parts));
        for (size_t index = 0; index < parts.size(); ++index) {
            PartDesign &part = design.parts[index];
            for (int tunable = 0; tunable < std::ssize(part.tuning); ++tunable) {
                const TunableSpec &spec = part.type->tunables[tunable];
                const QJsonValue live = parts[index].peek("tuning").peek(spec.name).value();
                if (live.isDouble() && live != part.tuning[tunable] &&
                    tunable != part.type->operated && !isSet(design, part, spec.name))
                    part.tuning[tunable] = live.toDouble();
            }
        }
        return file.holding(
            design == edited ? stated : designToJson(ShipPlan(design, m_catalogue), m_catalogue));
    }

    /// Whether a sequence, a link or a control group may set a tunable.
    static bool isSet(const ShipDesign &design, const PartDesign &part, const QString &tunable)
    {
        const QString path = part.id + '.' + tunable;
        const auto names = [&](const SequenceStep &step) { return step.target == path; };
        return std::ranges::any_of(design.startSequence, names) ||
               std::ranges::any_of(design.stopSequence, names) ||
               std::ranges::any_of(
                   design.parts,
                   [&](const PartDesign &other) { return other.links.values().contains(path); }) ||
               tunable == "brake" ||
               std::ranges::any_of(design.controls, [&](const ControlGroup &group) {
                   return sameName(group.setting, tunable);
               });
    }

    QJsonValue ship(const JsonNode &node, const JsonNode &stated) const
    {
        QJsonObject plumbing;
        for (const char *key : {"parts", "pipes"})
            plumbing.insert(key, stated.peek(key).value());
        const ShipDesign design =
            readDesign(stated.holding(plumbing).fields(designKeys()), m_catalogue);
        const PipeLayout layout(design);
        const double rating = node.peek("default_rating_pa").number(0, limits::largestNumber);

        QJsonArray parts;
        for (const JsonNode &each : itemsOf(node.peek("parts"), std::ssize(design.parts)))
            parts.append(part(each, *design.parts[parts.size()].type, rating));
        QJsonArray lines;
        for (const JsonNode &line : itemsOf(node.peek("lines"), std::ssize(layout.junctions))) {
            lines.append(line.with({{"at", cornerToJson(layout.junctions[lines.size()].corner)},
                                    {"auto_rating_pa", rating}}));
        }
        QJsonArray runs;
        for (const JsonNode &each : itemsOf(node.peek("runs"), std::ssize(layout.runs))) {
            const PipeLayout::Run &run = layout.runs[runs.size()];
            runs.append(each.with({{"from", cornerToJson(layout.junctions[run.from].corner)},
                                   {"toward", cornerToJson(run.afterFrom)}}));
        }
        // Its trial did not fire the thrusters, so it is made again.
        const JsonNode flight = node.peek("flight");
        const QJsonValue untried = flight.peek("rating").with({{"known", false}});
        return node.with({{"parts", parts},
                          {"lines", lines},
                          {"runs", runs},
                          {"default_rating_pa", {}},
                          {"flight", flight.with({{"rating", untried}})}});
    }

    /// Spare parts lie in the hold, and in each contact's stock.
    QJsonValue items(const JsonNode &node) const
    {
        if (node.value().isArray()) {
            QJsonArray all;
            for (const JsonNode &each : node.items())
                all.append(items(each));
            return all;
        }
        if (const JsonNode type = node.peek("type")) {
            const PartType &found = *type.blame([&] { return &m_catalogue.partType(type.text()); });
            return node.with({{"state", part(node.peek("state"), found, {})}});
        }
        QJsonObject changes;
        for (const char *key : {"hold", "contacts", "stock"}) {
            if (const JsonNode list = node.peek(key))
                changes.insert(key, items(list));
        }
        return node.with(changes);
    }

    const Catalogue &m_catalogue;
};

/// From version 1 on.
constexpr std::array migrationSteps{NamedState::of};
static_assert(migrationSteps.size() + 1 == shipFileVersion);

} // namespace

JsonNode migrated(const JsonNode &file, const Catalogue &catalogue)
{
    JsonNode newest = file;
    for (qint64 version = file.peek("version").integer(1, shipFileVersion);
         version < shipFileVersion; ++version)
        newest = newest.holding(newest.holding(migrationSteps[version - 1](newest, catalogue))
                                    .with({{"version", version + 1}}));
    return newest;
}

} // namespace hardstart
