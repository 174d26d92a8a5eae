#include "app/cli/run_report.h"

#include "core/base/csv.h"
#include "core/base/names.h"
#include "core/storage/ship_file.h"
#include "core/storage/stored_names.h"

#include <QCoreApplication>
#include <QJsonArray>

namespace hardstart::cli {
namespace {

struct RunReport {
    Q_DECLARE_TR_FUNCTIONS(RunReport)
};

/// Calls `visit(spec, value)` for each reading that a player is shown.
template <class Visitor>
void forEachReading(const Ship &ship, size_t part, Visitor visit)
{
    const std::vector<ReadingSpec> &specs = ship.design().parts[part].type->readings;
    for (size_t i = 0; i < specs.size(); ++i) {
        if (!specs[i].hidden)
            visit(specs[i], ship.parts[part].readings[i]);
    }
}

/// A part has a mixture ratio only while it burns two propellants.
bool applies(const PartType &type, const ReadingSpec &spec, double value)
{
    const Reading ratio = type.capabilities.mixtureRatio;
    return value != 0 || !ratio || &spec != &type.readings[ratio.index];
}

QJsonObject partsToJson(const Ship &ship)
{
    QJsonObject parts;
    for (size_t i = 0; i < ship.parts.size(); ++i) {
        const PartDesign &part = ship.design().parts[i];
        QJsonObject object{{"type", part.type->name}, {"status", storedName(ship.parts[i].status)}};
        forEachReading(ship, i, [&](const ReadingSpec &spec, double value) {
            if (applies(*part.type, spec, value))
                object.insert(spec.name, value);
        });
        parts.insert(part.id, object);
    }
    return parts;
}

QJsonArray pipesToJson(const Ship &ship)
{
    QJsonArray pipes;
    for (int i = 0; i < std::ssize(ship.design().pipes); ++i) {
        const bool hasLength = ship.design().pipes[i].path.size() > 1;
        pipes.append(
            QJsonObject{{"mass_flow_kg_s", hasLength ? ship.segmentReading(i, 0).flow : 0}});
    }
    return pipes;
}

/// Calls `visit(owner, name, value)` for each column of the CSV file.
template <class Visitor>
void forEachColumn(const GameState &game, const Ship &first, Visitor visit)
{
    const Ship &ship = game.player();
    const auto visitOwn = [&](const QString &name, double value) { visit({}, name, value); };
    visitOwn("time_s", game.time);
    visitOwn("mass_kg", ship.mass());
    visitOwn("thrust_n", ship.thrust());
    visitOwn("isp_s", ship.specificImpulse());
    visitOwn("velocity_x_m_s", ship.body.velocity.x);
    visitOwn("velocity_y_m_s", ship.body.velocity.y);
    visitOwn("spin_rad_s", ship.body.spin);
    visitOwn("delta_v_m_s", ship.deltaV);
    for (size_t i = 0; i < first.parts.size(); ++i) {
        const QString &id = first.design().parts[i].id;
        const int now = ship.plan->map.partIndex(id);
        forEachReading(first, i, [&](const ReadingSpec &spec, double) {
            visit(id, spec.name, now < 0 ? std::nullopt : ship.value(now, spec.name));
        });
    }
}

} // namespace

QJsonArray eventsToJson(const GameState &state)
{
    QJsonArray events;
    for (const Event &event : state.events) {
        events.append(QJsonObject{{"time_s", event.time},
                                  {"part", event.part},
                                  {"kind", storedName(event.kind)},
                                  {"message", event.message}});
    }
    return events;
}

void printEvents(QTextStream &out, const GameState &state)
{
    for (const Event &event : state.events) {
        out << "  " << formatValue(event.time, Quantity::Time).leftJustified(10)
            << (event.part.isEmpty() ? "" : oneLine(event.part) + ": ") << oneLine(event.message)
            << '\n';
    }
}

QJsonObject reportToJson(const Game &game)
{
    const GameState &state = game.state();
    const Ship &ship = state.player();
    QJsonObject nodes;
    const QMap<QString, double> pressures = game.world().solvedNodes();
    for (auto node = pressures.begin(); node != pressures.end(); ++node)
        nodes.insert(node.key(), node.value());
    const QJsonObject figures{
        {"mass_kg", ship.mass()},
        {"thrust_n", ship.thrust()},
        {"isp_s", ship.specificImpulse()},
        {"velocity_m_s", QJsonArray{ship.body.velocity.x, ship.body.velocity.y}},
        {"spin_rad_s", ship.body.spin},
        {"delta_v_m_s", ship.deltaV}};
    const QJsonObject ledger{{"initial_kg", state.ledger.mass.initial},
                             {"supplied_kg", state.ledger.mass.supplied},
                             {"stored_kg", state.storedMass()},
                             {"expelled_kg", state.ledger.mass.expelled}};
    const QJsonObject solver{{"ticks", state.ticks},
                             {"unconverged_ticks", state.unconvergedTicks},
                             {"unknowns", game.world().profile().unknowns},
                             {"solve_s", game.world().profile().solveSeconds()},
                             {"tick_s", game.world().profile().tickSeconds()}};
    return {{"time_s", state.time},
            {"state_hash", stateHash(state)},
            {"ship", figures},
            {"ledger", ledger},
            {"solver", solver},
            {"parts", partsToJson(ship)},
            {"pipes", pipesToJson(ship)},
            {"nodes", nodes},
            {"events", eventsToJson(state)}};
}

void printSummary(QTextStream &out, const Game &game)
{
    const GameState &state = game.state();
    const Ship &ship = state.player();
    const auto printRow = [&out](const QString &label, double value, Quantity quantity) {
        out << "  " << oneLine(label).leftJustified(24) << ' ' << formatValue(value, quantity)
            << '\n';
    };
    QString heading = RunReport::tr("%1, after %2 on the test stand");
    if (state.surroundings == Surroundings::Space)
        heading = RunReport::tr("%1, after %2 in free space");
    else if (state.surroundings == Surroundings::SeaLevel)
        heading = RunReport::tr("%1, after %2 on the test stand at sea level");
    const QString name = oneLine(ship.design().name);
    out << heading.arg(name.isEmpty() ? RunReport::tr("The ship") : name,
                       formatValue(state.time, Quantity::Time))
        << '\n';
    printRow(RunReport::tr("Mass"), ship.mass(), Quantity::Mass);
    printRow(RunReport::tr("Thrust"), ship.thrust(), Quantity::Force);
    printRow(RunReport::tr("Specific impulse"), ship.specificImpulse(), Quantity::Time);
    printRow(RunReport::tr("Delta-v so far"), ship.deltaV, Quantity::Speed);
    printRow(RunReport::tr("Fluid expelled"), state.ledger.mass.expelled, Quantity::Mass);
    if (state.surroundings == Surroundings::Space) {
        printRow(RunReport::tr("Speed"), ship.body.velocity.length(), Quantity::Speed);
        printRow(RunReport::tr("Spin"), ship.body.spin, Quantity::SpinRate);
    }

    for (size_t i = 0; i < ship.parts.size(); ++i) {
        const PartDesign &part = ship.design().parts[i];
        out << '\n'
            << oneLine(part.id) << " (" << oneLine(part.type->label)
            << "): " << statusLabel(ship.parts[i].status) << '\n';
        forEachReading(ship, i, [&](const ReadingSpec &spec, double value) {
            if (applies(*part.type, spec, value))
                printRow(spec.label, value, spec.quantity);
        });
    }

    if (!state.events.isEmpty())
        out << '\n' << RunReport::tr("Events") << '\n';
    printEvents(out, state);
    if (state.unconvergedTicks > 0) {
        out << '\n'
            << RunReport::tr("The flow solver did not settle on %1 of %2 ticks.")
                   .arg(state.unconvergedTicks)
                   .arg(state.ticks)
            << '\n';
    }
}

QByteArray csvHeading(const GameState &game)
{
    QStringList cells;
    forEachColumn(game, game.player(),
                  [&](const QString &owner, const QString &name, std::optional<double>) {
                      cells << (owner.isEmpty() ? name : csvCell(owner + '.' + name));
                  });
    return cells.join(',').toUtf8() + '\n';
}

QByteArray csvRow(const GameState &game, const Ship &first)
{
    QByteArrayList cells;
    forEachColumn(game, first, [&](const QString &, const QString &, std::optional<double> value) {
        cells << (value ? QByteArray::number(*value, 'g', QLocale::FloatingPointShortest)
                        : QByteArray());
    });
    return cells.join(',') + '\n';
}

} // namespace hardstart::cli
