#include "editor/document_file.h"

#include "core/base/data_file.h"
#include "core/base/files.h"
#include "core/base/input_error.h"
#include "core/missions/scenario.h"
#include "core/mods/carry_over.h"
#include "core/ship/rigging.h"
#include "core/storage/scenario_reader.h"
#include "core/storage/ship_file.h"
#include "editor/document.h"

#include <QCryptographicHash>
#include <QDateTime>
#include <QFileInfo>

namespace hardstart {
namespace {

/// With the names and descriptions of the game's own ships in the player's language.
GameState translated(GameState game)
{
    for (Ship &ship : game.ships) {
        ShipDesign design = ship.design();
        design.name = dataText(design.name);
        design.description = dataText(design.description);
        ship.plan = std::make_shared<const ShipPlan>(std::move(design), *game.catalogue);
    }
    return game;
}

bool carriesLooseLiquid(const Ship &ship)
{
    for (int part = 0; part < std::ssize(ship.parts); ++part) {
        if (ship.parts[part].liquid.fluid != noFluid &&
            ship.parts[part].valueOr(ship.capabilities(part).tank.bladder, 0) != 1)
            return ship.plan->rigging().thrusterTanks.empty(); // thrusters can settle it
    }
    return false;
}

/// It comes with the game or a mod, so that saving must not replace it.
bool isExample(const QString &path, const Catalogue &catalogue)
{
    return path.startsWith(':') ||
           std::ranges::count(fromMods(catalogue, "ships"), QFileInfo(path).absoluteFilePath(),
                              &Example::path) > 0;
}

std::shared_ptr<const Catalogue> catalogueFor(const QString &path,
                                              const std::shared_ptr<const Catalogue> &installed)
{
    try {
        return withPlaceholders(installed, readFile(path));
    } catch (const InputError &error) {
        throw error.within(path);
    }
}

/// Empty if there is no file to read.
QByteArray hashOfFile(const QString &path)
{
    QFile file(path);
    QCryptographicHash hash(QCryptographicHash::Sha256);
    return QFileInfo(path).isFile() && file.open(QIODevice::ReadOnly) && hash.addData(&file)
               ? hash.result()
               : QByteArray();
}

} // namespace

void DocumentFile::open(const QString &path, bool withPlaceholders)
{
    if (isScenario(path)) { // saving writes a ship file, which must not replace it
        m_document.openGame(translated(loadScenario(path, m_document.installed()).game));
        return;
    }
    const auto catalogue =
        withPlaceholders ? catalogueFor(path, m_document.installed()) : m_document.installed();
    GameState game = loadShip(path, catalogue, Surroundings::Space);
    // Liquid floats away from its outlet in space, so such a ship is better met on the stand.
    if (game.ticks == 0 && game.planet.isEmpty() && carriesLooseLiquid(game.player()))
        game = loadShip(path, catalogue, Surroundings::TestStand);
    if (isExample(path, *catalogue))
        m_document.openGame(translated(std::move(game)));
    else
        m_document.openGame(std::move(game), QFileInfo(path).absoluteFilePath());
    m_hash = hashOfFile(m_path);
}

void DocumentFile::resume(const QString &copy, const QString &path)
{
    m_document.openGame(
        loadShip(copy, catalogueFor(copy, m_document.installed()), Surroundings::Space), path);
    const bool isNewer = QFileInfo(path).lastModified() > QFileInfo(copy).lastModified();
    m_hash = isNewer ? QByteArray() : hashOfFile(path);
}

void DocumentFile::recover(const QString &copy, const QString &path)
{
    resume(copy, path);
    m_document.history().stack().resetClean();
}

bool DocumentFile::hasChangedOnDisk() const
{
    const QByteArray hash = hashOfFile(m_path);
    return !hash.isEmpty() && hash != m_hash;
}

QByteArray DocumentFile::contents() const
{
    return provenShip(m_document.prediction().latestGame());
}

void DocumentFile::save(const QString &path)
{
    saveShip(path, m_document.prediction().latestGame());
    m_path = QFileInfo(path).absoluteFilePath();
    m_hash = hashOfFile(m_path);
    m_document.history().endGesture();
    m_document.history().stack().setClean();
    emit changed();
}

} // namespace hardstart
