#include "app/window/hud.h"

#include "views/canvas/hex_canvas.h"
#include "views/widgets/controls.h"

#include <QBoxLayout>
#include <QFrame>

namespace hardstart {
namespace {

// In px.
constexpr int hudGap = 8;
constexpr int instrumentsWidth = 226;
constexpr QSize smallMap(300, 190);
constexpr QSize plannerMap(380, 500);
constexpr int narrowestMap = 190;
constexpr int sectorWidth = 380;
constexpr int tallestSector = 540;
constexpr int noticeRoom = 24;
constexpr int hudSlack = 120;
constexpr QSize leastView(800, 380);

} // namespace

Hud::Hud(HexCanvas *canvas) : QObject(canvas), m_canvas(canvas)
{
    canvas->installEventFilter(this);
}

void Hud::add(Slot slot, Dock *dock)
{
    auto *frame = new QFrame(m_canvas);
    frame->setObjectName("hudCard");
    frame->setProperty("solid", slot == Slot::Map);
    frame->setAttribute(Qt::WA_NoMousePropagation);
    frame->setCursor(Qt::ArrowCursor);
    frame->hide();
    frame->installEventFilter(this);
    auto *layout = new QVBoxLayout(frame);
    layout->setContentsMargins(2, 3, 2, 3);
    layout->setSizeConstraint(QLayout::SetNoConstraint);
    m_cards[slot] = {dock, frame};
}

void Hud::setActive(bool active, bool exploring)
{
    m_isActive = false; // so that nothing is placed meanwhile
    m_isExploring = exploring;
    for (const auto &[slot, card] : m_cards) {
        card.dock->lendTo(active ? card.frame : nullptr);
        card.frame->setVisible(active && slot != Slot::Goals &&
                               (slot != Slot::Sector || exploring));
    }
    m_isActive = active;
    if (active)
        setWholeMap(m_hasWholeMap);
    else
        m_canvas->setContentsMargins({});
}

void Hud::setWholeMap(bool whole)
{
    m_hasWholeMap = whole;
    if (!m_isActive)
        return;
    frameOf(Slot::Map)->setVisible(whole || !m_isExploring);
    frameOf(Slot::Map)->raise();
    place();
}

void Hud::place()
{
    if (!m_isActive)
        return;
    const QRect view = m_canvas->rect().adjusted(hudGap, hudGap, -hudGap, -hudGap);
    const auto contentOf = [this](Slot slot) { return m_cards.at(slot).dock->content(); };
    frameOf(Slot::Instruments)
        ->setGeometry(view.left(), view.top(), instrumentsWidth,
                      std::min(view.height(), contentOf(Slot::Instruments)->sizeHint().height()));

    const QRect rest = view.adjusted(instrumentsWidth + hudGap, 0, 0, 0);
    const int side = m_isExploring                           ? sectorWidth
                     : view.width() > 4 * plannerMap.width() ? plannerMap.width()
                                                             : smallMap.width();
    QRect middle = rest.adjusted(0, 0, -side - hudGap, 0);

    // Along the foot: the controls, which may take room from what is to their right.
    QRect controls({}, (contentOf(Slot::Controls)->sizeHint() + QSize(6, 8))
                           .boundedTo(rest.size() - QSize(m_isExploring ? 0 : narrowestMap, 0)));
    controls.moveBottomLeft(
        {std::max(middle.left(), middle.center().x() - controls.width() / 2), view.bottom()});
    middle.setBottom(controls.top() - hudGap);

    // Down the right: the sector, or the goals and the map in what they leave.
    const QRect right(view.right() + 1 - side, view.top(), side, view.height());
    const QRect sector(
        right.topLeft(),
        QSize(side,
              std::min(tallestSector, (controls.intersects(right) ? middle : view).height())));
    const QRect goals(right.topLeft(), QSize(side, contentOf(Slot::Goals)->height() + 8));
    QRect map = right;
    map.setTop(std::max(frameOf(Slot::Goals)->isHidden() ? view.top() : goals.bottom() + hudGap,
                        view.bottom() + 1 -
                            (side == plannerMap.width() ? plannerMap : smallMap).height()));
    map.setLeft(std::max(map.left(), controls.right() + hudGap));

    // A small view keeps the cards that it has room for. The keys fly the ship without them.
    const bool hasControls =
        view.height() > leastView.height() &&
        controls.width() >= contentOf(Slot::Controls)->sizeHint().width() - hudSlack;
    const bool hasSide = view.width() > leastView.width();
    if (!hasControls)
        middle.setBottom(view.bottom());
    if (!hasSide)
        middle.setRight(view.right());
    const auto put = [this](Slot slot, const QRect &area, bool isInSight) {
        frameOf(slot)->setGeometry(area.translated(isInSight ? 0 : m_canvas->width(), 0));
        frameOf(slot)->setEnabled(isInSight); // so that Tab passes it by
    };
    put(Slot::Map, m_hasWholeMap ? rest : map,
        m_hasWholeMap || (hasSide && map.height() >= smallMap.height() / 2));
    put(Slot::Controls, controls, hasControls && !m_hasWholeMap);
    put(Slot::Sector, sector, !m_hasWholeMap);
    put(Slot::Goals, goals, hasSide && !m_hasWholeMap);
    m_canvas->setContentsMargins(middle.left(), noticeRoom, m_canvas->width() - middle.right(),
                                 m_canvas->height() - middle.bottom());
}

bool Hud::eventFilter(QObject *watched, QEvent *event)
{
    const QEvent::Type type = event->type();
    const bool mayMove = watched == m_canvas
                             ? type == QEvent::Resize
                             : type == QEvent::ShowToParent || type == QEvent::HideToParent ||
                                   type == QEvent::LayoutRequest;
    if (mayMove)
        place();
    return false;
}

} // namespace hardstart
