#include "core/storage/ship_file.h"

#include "core/storage/design_json.h"
#include "core/storage/files.h"
#include "core/storage/heading.h"
#include "core/storage/json_layout.h"
#include "core/storage/launch_json.h"
#include "core/storage/migrations.h"
#include "core/storage/mod_records.h"
#include "core/storage/state_json.h"
#include "core/storage/stored_names.h"
#include "core/units/names.h"

#include <QCryptographicHash>
#include <QJsonDocument>

namespace hardstart {
namespace {

struct ShipFile {
    Q_DECLARE_TR_FUNCTIONS(ShipFile)
};

constexpr QStringView formatName = u"hardstart-ship";

QJsonObject worldToJson(const WorldState &world)
{
    QJsonObject file = designToJson(*world.ships.front().plan, *world.catalogue);
    file.insert("format", formatName.toString());
    file.insert("version", shipFileVersion);
    file.insert("surroundings", storedName(world.surroundings));
    if (const QJsonObject launch = launchToJson(world.planet, world.ships.front().flight.launch);
        !launch.isEmpty())
        file.insert("launch", launch);
    if (world.ticks > 0 || world.ships.size() > 1 || world.unbreakable ||
        !world.mission.goals.empty() || world.campaign)
        file.insert("state", stateToJson(world));
    if (const QJsonArray mods = modRecordsFor(file, *world.catalogue); !mods.isEmpty())
        file.insert("mods", mods);
    return file;
}

/// Drops every text of a save that may have been written in the player's language.
QJsonValue withoutWording(const QJsonValue &value)
{
    if (value.isArray()) {
        QJsonArray items;
        for (const auto &item : value.toArray())
            items.append(withoutWording(item));
        return items;
    }
    if (!value.isObject())
        return value;
    QJsonObject object = value.toObject();
    for (const char *key : {"name", "description", "title", "brief", "text", "message", "place"})
        object.remove(key);
    for (const char *key :
         {"state", "ships", "design", "events", "mission", "goals", "campaign", "route"}) {
        if (object.contains(key))
            object.insert(key, withoutWording(object.value(key)));
    }
    return object;
}

/// A mod that has changed or is missing may give a wall or a rotor another size, and so another
/// energy, than it was saved with.
void bookRebuilding(WorldState &world)
{
    Ledger::Account &account = world.ledger.energy;
    const double stored = world.storedEnergy();
    const double gained = stored - (account.initial + account.supplied - account.expelled);
    if (std::abs(gained) >
        1e-9 * std::max({std::abs(stored), std::abs(account.supplied), std::abs(account.expelled)}))
        account.supplied += gained;
}

WorldState readWorld(const JsonFields &fields, const std::shared_ptr<const Catalogue> &catalogue,
                     Surroundings surroundings)
{
    if (const JsonNode stated = fields["surroundings"]) {
        surroundings =
            Surroundings(stated.choice(ShipFile::tr("surroundings"), storedNames(surroundings)));
    }
    WorldState world =
        WorldState::withShip(catalogue, readDesign(fields, *catalogue), surroundings);
    if (const JsonNode stated = fields["launch"]) {
        const Launch launch = readLaunch(stated);
        world.planet = readPlanet(stated.peek("planet"), *catalogue);
        world.place(world.ships.front(), launch);
    }
    if (const JsonNode state = fields["state"])
        readState(state, world);
    if (fields["mods"])
        bookRebuilding(world);
    return world;
}

} // namespace

WorldState loadShip(const QString &path, const std::shared_ptr<const Catalogue> &catalogue,
                    Surroundings surroundings)
{
    try {
        return parseShip(readFile(path), catalogue, surroundings);
    } catch (const InputError &error) {
        throw error.within(path);
    }
}

WorldState parseShip(const QByteArray &json, const std::shared_ptr<const Catalogue> &catalogue,
                     Surroundings surroundings)
{
    const JsonNode root = JsonNode::parse(json);
    checkHeading(root, formatName, shipFileVersion, ShipFile::tr("not a Hardstart ship"));
    const QStringList keys =
        QStringList{"format", "version", "surroundings", "launch", "state", "mods"} + designKeys();
    const JsonNode mods = root.fields(keys)["mods"];
    requireMods(mods, *catalogue);
    try {
        return readWorld(migrated(root, *catalogue).fields(keys), catalogue, surroundings);
    } catch (const InputError &error) {
        const QString mod = changedMod(mods, *catalogue);
        if (mod.isEmpty())
            throw;
        throw InputError(ShipFile::tr("%1\nThe mod %2 has changed since this was saved. With it "
                                      "switched off, the ship opens with placeholders.")
                             .arg(error.message(), inQuotes(mod)));
    }
}

QByteArray writeShip(const WorldState &world)
{
    return laidOut(worldToJson(world));
}

void saveShip(const QString &path, const WorldState &world)
{
    writeFile(path, writeShip(world));
}

QString stateHash(const WorldState &world)
{
    const QByteArray canonical =
        QJsonDocument(withoutWording(worldToJson(world)).toObject()).toJson(QJsonDocument::Compact);
    return QCryptographicHash::hash(canonical, QCryptographicHash::Sha256).toHex();
}

} // namespace hardstart
