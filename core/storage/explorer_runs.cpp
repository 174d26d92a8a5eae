#include "core/storage/explorer_runs.h"

#include "core/explorer/generation/sector.h"
#include "core/explorer/rule_book.h"
#include "core/storage/ship_file.h"

namespace hardstart {

explorer::DriveExamples loadDriveExamples(const std::shared_ptr<const Catalogue> &catalogue)
{
    explorer::DriveExamples designs;
    for (const explorer::Recipe &recipe : explorer::rules().recipes) {
        if (!designs.contains(recipe.example)) {
            designs[recipe.example] =
                loadShip(builtInShip(recipe.example), catalogue, Surroundings::Space)
                    .player()
                    .design();
        }
    }
    return designs;
}

GameState startRun(const std::shared_ptr<const Catalogue> &catalogue, quint32 seed,
                   const QString &difficulty, const QString &start)
{
    return explorer::newRun(catalogue, loadDriveExamples(catalogue), seed, difficulty, start);
}

} // namespace hardstart
