#include "editor/saves/save_keeper.h"

#include "core/base/input_error.h"
#include "core/explorer/campaign.h"
#include "core/storage/ship_file.h"

namespace hardstart {

void SaveKeeper::release()
{
    settle();
    m_writing = {};
    m_lock.reset();
    m_folder.reset();
}

void SaveKeeper::settle() const
{
    if (m_writing.valid())
        m_writing.wait();
}

const SaveFolder &SaveKeeper::claimed()
{
    if (m_folder)
        return *m_folder;
    const SaveFolder fresh(m_shelf);
    m_lock = fresh.lock();
    return m_folder.emplace(fresh);
}

QString SaveKeeper::write(Save::Kind kind, const GameState &game)
{
    settle();
    m_writing = {};
    return claimed().write(kind, game);
}

void SaveKeeper::writeSoon(Save::Kind kind, GameState game)
{
    if (m_writing.valid() &&
        m_writing.wait_for(std::chrono::seconds(0)) != std::future_status::ready)
        return;
    std::future<void> last = std::move(m_writing);
    m_writing = std::async(std::launch::async, [folder = claimed(), kind, saved = std::move(game)] {
        folder.write(kind, saved);
    });
    if (last.valid())
        last.get();
}

SaveKeeper::Loaded SaveKeeper::load(const SaveFolder &folder, const std::vector<Save> &saves,
                                    const std::shared_ptr<const Catalogue> &catalogue)
{
    settle();
    std::optional<GameState> game;
    QString fault; // of the first that does not open
    auto save = saves.begin();
    for (; save != saves.end(); ++save) {
        try {
            game = readSave(m_shelf, *save, catalogue);
            break;
        } catch (const InputError &error) {
            fault = fault.isEmpty() ? error.message() : fault;
        }
    }
    if (!game)
        throw InputError(fault.isEmpty() ? tr("There is no save to go on from.") : fault);
    Loaded loaded{std::move(*game), save->path};
    if (!fault.isEmpty())
        loaded.remark =
            tr("The latest save does not open, so this is the one before. %1").arg(fault);

    if (m_folder != folder) {
        std::unique_ptr<QLockFile> lock = folder.lock();
        release();
        if (!lock) {
            loaded.remark = tr("Another window has this open, so it goes on here as a copy.");
            return loaded;
        }
        m_lock = std::move(lock);
        m_folder = folder;
    }
    if (const std::vector<Save> all = folder.saves();
        !all.empty() && all.front().path != save->path)
        SaveFolder::keep(all.front());
    return loaded;
}

GameState readSave(SaveFolder::Shelf shelf, const Save &save,
                   const std::shared_ptr<const Catalogue> &catalogue)
{
    GameState game = loadShip(save.path, catalogue, Surroundings::Space);
    if (shelf == SaveFolder::Shelf::Runs && !explorer::findCampaign(game))
        throw InputError(SaveKeeper::tr("it holds no run of Explorer")).within(save.path);
    return game;
}

} // namespace hardstart
