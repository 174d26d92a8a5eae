#include "editor/fleet.h"

#include "core/base/input_error.h"
#include "core/game/game.h"
#include "core/storage/ship_file.h"

namespace hardstart {

bool changeShip(Document &document, const Command &command)
{
    try {
        Game game(document.prediction().latestGame());
        game.apply(command);
        document.openGame(game.state());
        if (!isOneOf<Substitute>(command))
            document.history().stack().resetClean(); // no file has this world
        document.session().setPaused(false);
        return true;
    } catch (const InputError &error) {
        emit document.refused(error.message());
        return false;
    }
}

std::optional<ShipDesign> designIn(Document &document, const QString &path)
{
    try {
        return loadShip(path, document.catalogue(), Surroundings::Space).player().wholeDesign();
    } catch (const InputError &error) {
        emit document.refused(error.message());
        return {};
    }
}

} // namespace hardstart
