#pragma once

#include "core/analysis/circuit_picture.h"
#include "core/game/game.h"

#include <QDeadlineTimer>

namespace hardstart {

struct LoggedCommand {
    double time = 0; // s
    QString text;    ///< translated
    QString refusal; ///< empty if it was carried out
    CircuitPicture::Origin origin;
};

/// With no time yet.
LoggedCommand describe(const Command &command);

/// The inside of the simulation at one moment, for the debug panes.
struct Diagnostics {
    CircuitPicture circuit;
    /// Wall time of one tick, averaged over about the last second's worth.
    std::array<double, WorldProfile::StageCount> stageSeconds{};
    Ledger ledger;
    double storedMass = 0;   // kg
    double storedEnergy = 0; // J
    qint64 unconvergedTicks = 0;
    QList<LoggedCommand> commands; ///< the most recent ones, oldest first
};

/// Gathers diagnostics from a world, and never changes how it runs. While it is not active it
/// only keeps the command log.
class Diagnostician
{
    Q_DECLARE_TR_FUNCTIONS(Diagnostician)

public:
    void setActive(bool active);
    /// Throws what World::apply() throws.
    void applyAndLog(Game &game, const Command &command);
    /// Null while not active. Unless `atOnce`, a recent answer is given again.
    std::shared_ptr<const Diagnostics> examine(const Game &game, bool atOnce);

private:
    void averageStages(const Game &game);

    bool m_active = false;
    QList<LoggedCommand> m_commands;
    std::shared_ptr<const Diagnostics> m_latest;
    QDeadlineTimer m_fresh; ///< runs out when m_latest is due to be replaced
    std::array<double, WorldProfile::StageCount> m_stageSeconds{};
    WorldProfile m_profile; ///< as last seen
    double m_averagedTicks = 0;
};

} // namespace hardstart
