#include "views/gallery/gallery_model.h"

#include "core/analysis/design_report.h"
#include "core/base/input_error.h"
#include "core/base/parallel.h"
#include "core/game/game.h"
#include "core/missions/mission.h"
#include "core/ship/rigging.h"
#include "core/storage/scenario_reader.h"

#include <QDir>

namespace hardstart {
namespace {

/// An engine is shown a moment after it has lit.
GameState posing(GameState game, Portraitist::Pose pose, const std::stop_token &stop)
{
    constexpr int ticks = 150;
    if (pose != Portraitist::Pose::Cutaway)
        return game;
    Game running(std::move(game));
    for (int tick = 0; tick < ticks && !stop.stop_requested(); ++tick)
        running.step();
    return running.state();
}

QString performanceText(const GameState &game, const std::stop_token &stop)
{
    if (const size_t goals = missionOf(game).goals.size(); goals > 0)
        return GalleryModel::tr("Goals: %1").arg(goals);
    const DesignReport report = reportOn(game, game.playerId, stop);
    if (report.thrust() <= 0)
        return {};
    QString thrust = formatValue(report.thrust(), Quantity::Force);
    if (game.player().plan->rigging().breathes)
        return thrust;
    return report.ending == DesignReport::Ending::Spent
               ? GalleryModel::tr("%1 · Δv %2")
                     .arg(thrust, formatValue(report.deltaV, Quantity::Speed))
               : GalleryModel::tr("%1 · Isp %2")
                     .arg(thrust, formatValue(report.specificImpulse, Quantity::Time));
}

} // namespace

GalleryModel::GalleryModel(std::shared_ptr<const Catalogue> catalogue, double pixelRatio)
    : m_catalogue(std::move(catalogue)), m_pixelRatio(pixelRatio)
{
}

void GalleryModel::show(const std::vector<Example> &shelf, Portraitist::Pose pose)
{
    beginResetModel();
    m_cards.clear();
    m_isComplete = false;
    for (const Example &example : shelf)
        m_cards.push_back({example});
    endResetModel();
    m_background.start(
        [this, shelf, pose](const std::stop_token &stop, const Background::Reply &reply) {
            study(shelf, pose, stop, reply);
            reply([this] { m_isComplete = true; });
        });
}

/// All the pictures come first, as the figures take a firing each.
void GalleryModel::study(const std::vector<Example> &shelf, Portraitist::Pose pose,
                         const std::stop_token &stop, const Background::Reply &reply)
{
    const auto forEach = [&](const std::function<void(int, GameState)> &work) {
        forEachIndex(shelf.size(), [&](size_t index) {
            if (stop.stop_requested())
                return;
            const int row = static_cast<int>(index);
            const QString &path = shelf[row].path;
            try {
                work(row, isScenario(path)
                              ? loadScenario(path, m_catalogue).game
                              : loadShip(path, m_catalogue,
                                         pose == Portraitist::Pose::Scene ? Surroundings::Space
                                                                          : Surroundings::TestStand,
                                         SavedState::Ignore));
            } catch (const InputError &error) {
                reply([this, row, reason = error.message()] {
                    change(row, [&](Card &card) {
                        card.figures = {tr("Cannot be shown")};
                        card.example.description = reason;
                    });
                });
            }
        });
    };
    forEach([&](int row, GameState game) {
        const QString size = tr("%1 · parts: %2")
                                 .arg(formatValue(game.player().mass(), Quantity::Mass))
                                 .arg(game.player().parts.size());
        reply([this, row, pose, size, posed = posing(std::move(game), pose, stop)] {
            change(row, [&](Card &card) {
                card.picture = m_portraitist.draw(posed, pose, pictureSize, m_pixelRatio);
                card.figures = {size};
                const ShipDesign &design = posed.player().design();
                if (card.example.id.isEmpty()) { // a player's own, known so far by its file
                    card.example.name = design.name.isEmpty() ? card.example.name : design.name;
                    card.example.description =
                        QDir::toNativeSeparators(card.example.path) + '\n' + design.description;
                }
            });
        });
    });
    forEach([&](int row, const GameState &game) {
        reply([this, row, text = performanceText(game, stop)] {
            change(row, [&](Card &card) { card.figures << text; });
        });
    });
}

void GalleryModel::change(int row, const std::function<void(Card &)> &edit)
{
    edit(m_cards[row]);
    emit dataChanged(index(row), index(row));
}

int GalleryModel::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_cards.size());
}

QVariant GalleryModel::data(const QModelIndex &index, int role) const
{
    const Card &card = m_cards[index.row()];
    switch (role) {
    case Qt::DisplayRole:
        return card.example.name;
    case Qt::DecorationRole:
        return card.picture;
    case PathRole:
        return card.example.path;
    case DescriptionRole:
        return card.example.description;
    case FiguresRole:
        return card.figures;
    default:
        return {};
    }
}

} // namespace hardstart
