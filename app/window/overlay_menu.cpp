#include "app/window/overlay_menu.h"

#include "app/window/actions.h"
#include "views/overlays/overlay.h"
#include "views/overlays/reading_card.h"

#include <QActionGroup>

namespace hardstart {

OverlayMenu::OverlayMenu(const Document &document, const Toolbox &toolbox, HexCanvas *canvas,
                         QWidget *parent)
    : QMenu(tr("O&verlay"), parent)
{
    auto *overlay = new Overlay(document, canvas);
    auto *group = new QActionGroup(this);
    // Choosing the overlay that is on turns it off.
    group->setExclusionPolicy(QActionGroup::ExclusionPolicy::ExclusiveOptional);
    const auto addOverlay = [&](OverlayKind kind, const QString &name, const QString &text,
                                Qt::Key key) {
        QAction *action = addCommand(this, name, text, {key}, [overlay, kind](bool on) {
            overlay->setKind(on ? kind : OverlayKind::None);
        });
        group->addAction(action)->setCheckable(true);
    };
    addOverlay(OverlayKind::Pressure, "overlay-pressure", tr("&Pressure Overlay"), Qt::Key_1);
    addOverlay(OverlayKind::Flow, "overlay-flow", tr("&Mass Flow Overlay"), Qt::Key_2);
    addOverlay(OverlayKind::Temperature, "overlay-temperature", tr("&Temperature Overlay"),
               Qt::Key_3);
    addOverlay(OverlayKind::Fluid, "overlay-fluid", tr("&Fluid Overlay"), Qt::Key_4);
    addSeparator();

    auto *card = new ReadingCard(document, toolbox, canvas);
    QAction *readings = addCommand(this, "hover-readings", tr("&Readings on Hover"), {Qt::Key_5},
                                   [card](bool wanted) { card->setWanted(wanted); });
    readings->setCheckable(true);
    readings->setChecked(true);
}

} // namespace hardstart
