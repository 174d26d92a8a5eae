#include "tests/support/rig.h"

#include "core/scripting/catalogue_loader.h"
#include "core/storage/ship_file.h"

#include <QJsonDocument>

namespace hardstart::testing {
namespace {

double errorOf(const Ledger::Account &account, double stored)
{
    const double scale = std::max({std::abs(account.initial), std::abs(account.supplied),
                                   std::abs(account.expelled), std::abs(stored), 1e-9});
    return std::abs(account.initial + account.supplied - account.expelled - stored) / scale;
}

} // namespace

const std::shared_ptr<const Catalogue> &builtInCatalogue()
{
    static const std::shared_ptr<const Catalogue> loaded = loadCatalogue();
    return loaded;
}

Rig &Rig::part(const QString &id, const QString &type, const QJsonObject &tuning,
               const QJsonObject &rest)
{
    const int place = static_cast<int>(m_parts.size());
    QJsonObject part = rest;
    part.insert("id", id);
    part.insert("type", type);
    part.insert("tuning", tuning);
    if (!part.contains("at"))
        part.insert("at", QJsonArray{4 * place, -2 * place});
    m_parts.append(part);
    return *this;
}

Rig &Rig::tank(const QString &id, double volume, const QJsonObject &contents, QJsonObject tuning,
               QJsonObject rest)
{
    tuning.insert("volume_m3", volume);
    rest.insert("contents", contents);
    return part(id, "tank", tuning, rest);
}

Rig &Rig::supply(const QString &id, const QString &fluid, double pressure, double temperature)
{
    return part(id, "supply",
                {{"fluid", fluid}, {"pressure_pa", pressure}, {"temperature_k", temperature}});
}

Rig &Rig::pipe(const QJsonArray &path, double bore, const QJsonObject &rest)
{
    QJsonObject pipe = rest;
    pipe.insert("path", path);
    pipe.insert("bore_m", bore);
    m_pipes.append(pipe);
    return *this;
}

Rig &Rig::wetPipe(const QJsonArray &path, double bore, QJsonObject rest)
{
    rest.insert("contents", QJsonObject{{"liquid", "water"}});
    return pipe(path, bore, rest);
}

Rig &Rig::shaft(const QStringList &ids)
{
    m_shafts.append(QJsonArray::fromStringList(ids));
    return *this;
}

Rig &Rig::step(double wait, const QString &target, double value, double ramp)
{
    m_steps.append(QJsonObject{{"wait_s", wait}, {"set", target}, {"to", value}, {"ramp_s", ramp}});
    return *this;
}

Rig &Rig::with(std::shared_ptr<const Catalogue> mods)
{
    m_catalogue = std::move(mods);
    return *this;
}

GameState Rig::build(Surroundings surroundings) const
{
    const QJsonObject file{{"format", "hardstart-ship"}, {"version", 1},
                           {"parts", m_parts},           {"pipes", m_pipes},
                           {"shafts", m_shafts},         {"start_sequence", m_steps}};
    return parseShip(QJsonDocument(file).toJson(), m_catalogue ? m_catalogue : builtInCatalogue(),
                     surroundings);
}

QJsonObject placedAt(int q, int r, int turn)
{
    return {{"at", QJsonArray{q, r}}, {"turn", turn}};
}

QJsonObject gasAt(const QString &gas, double pressure)
{
    return {{"gas", gas}, {"pressure_pa", pressure}};
}

QJsonObject waterUnder(double pressure, double fill)
{
    return {{"liquid", "water"}, {"fill", fill}, {"gas", "nitrogen"}, {"pressure_pa", pressure}};
}

Firing Firing::ofExample(const QString &name, Surroundings surroundings)
{
    return Firing(loadShip(":/ships/" + name + ".json", builtInCatalogue(), surroundings));
}

Firing &Firing::run(double seconds, double dt)
{
    for (long step = std::lround(seconds / dt); step > 0; --step)
        game.step(dt);
    return *this;
}

Firing &Firing::set(const QString &path, double value)
{
    game.apply(SetTunable{ship().id, path.section('.', 0, 0), path.section('.', 1), value});
    return *this;
}

Firing &Firing::redesign(const QString &path, double value)
{
    const std::optional<ValueRef> tunable = ship().plan->findTunable(path);
    if (!tunable)
        qFatal("no tunable %s", qPrintable(path));
    PartDesign changed = ship().design().parts[tunable->part];
    changed.tuning[tunable->index] = value;
    game.apply(EditShip{ship().id, {.putParts = {changed}}});
    return *this;
}

double Firing::operator[](const QString &path) const
{
    const std::optional<ValueRef> value = ship().plan->findValue(path);
    if (!value)
        qFatal("no value %s", qPrintable(path));
    return ship().value(*value);
}

const PartState &Firing::part(const QString &id) const
{
    return ship().parts.at(ship().plan->map.partIndex(id));
}

double Firing::pipeLength(int pipe) const
{
    const std::vector<Corner> &path = ship().design().pipes[pipe].path;
    double length = 0;
    for (size_t i = 1; i < path.size(); ++i)
        length += (path[i].position() - path[i - 1].position()).length();
    return length;
}

QStringList Firing::logged(Event::Kind kind) const
{
    QStringList lines;
    for (const Event &event : game.state().events) {
        if (event.kind == kind)
            lines.append(event.part + ": " + event.message);
    }
    return lines;
}

double Firing::massError() const
{
    return errorOf(game.state().ledger.mass, game.state().storedMass());
}

double Firing::energyError() const
{
    return errorOf(game.state().ledger.energy, game.state().storedEnergy());
}

DesignReport reportOn(const GameState &game)
{
    return reportOn(game, game.playerId);
}

} // namespace hardstart::testing
