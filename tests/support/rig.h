#pragma once

#include "core/analysis/design_report.h"
#include "core/game/game.h"

#include <QJsonArray>
#include <QJsonObject>

namespace hardstart::testing {

/// Loaded once, so that designs from different rigs and examples can be mixed.
const std::shared_ptr<const Catalogue> &builtInCatalogue();

/// Writes a ship file piece by piece. Parts go in a row, well apart, unless `at` says otherwise.
class Rig
{
public:
    Rig &part(const QString &id, const QString &type, const QJsonObject &tuning = {},
              const QJsonObject &rest = {});
    Rig &tank(const QString &id, double volume, const QJsonObject &contents,
              QJsonObject tuning = {}, QJsonObject rest = {});
    Rig &supply(const QString &id, const QString &fluid, double pressure, double temperature = 0);
    Rig &pipe(const QJsonArray &path, double bore = 0.02, const QJsonObject &rest = {});
    /// A pipe that starts full of water.
    Rig &wetPipe(const QJsonArray &path, double bore = 0.02, QJsonObject rest = {});
    Rig &shaft(const QStringList &ids);
    /// A step of the start sequence.
    Rig &step(double wait, const QString &target, double value, double ramp = 0);

    Rig &with(std::shared_ptr<const Catalogue> mods);

    GameState build(Surroundings surroundings = Surroundings::TestStand) const;

private:
    std::shared_ptr<const Catalogue> m_catalogue; ///< null for the built-in one
    QJsonArray m_parts;
    QJsonArray m_pipes;
    QJsonArray m_shafts;
    QJsonArray m_steps;
};

/// {"at": [q, r], "turn": turn}, for a part's `rest`.
QJsonObject placedAt(int q, int r, int turn = 0);
/// Tank contents.
QJsonObject gasAt(const QString &gas, double pressure);
QJsonObject waterUnder(double pressure, double fill);

/// A running world, with the player's ship at hand. Values are named "part.value".
class Firing
{
public:
    explicit Firing(GameState state) : game(std::move(state)) {}
    explicit Firing(const Rig &rig, Surroundings surroundings = Surroundings::TestStand)
        : game(rig.build(surroundings))
    {
    }
    static Firing ofExample(const QString &name,
                            Surroundings surroundings = Surroundings::TestStand);

    Firing &run(double seconds, double dt = tickLength);
    Firing &set(const QString &path, double value);
    /// Changes the design, as the inspector does.
    Firing &redesign(const QString &path, double value);

    const Ship &ship() const { return game.state().player(); }
    double operator[](const QString &path) const;
    const PartState &part(const QString &id) const;
    /// kg/s in a pipe's first segment, by its place in the file.
    double pipeFlow(int pipe) const { return ship().segmentReading(pipe, 0).flow; }
    double pipeLength(int pipe) const;
    /// "part: message" for each event of this kind.
    QStringList logged(Event::Kind kind) const;

    /// How far each ledger is from closing, as a share of its largest entry.
    double massError() const;
    double energyError() const;

    Game game;
};

/// The design report on the player's ship.
DesignReport reportOn(const GameState &game);

} // namespace hardstart::testing
