#include "views/explorer/hold_panel.h"

#include "core/base/names.h"
#include "core/explorer/pursuit.h"
#include "views/art/part_art.h"
#include "views/explorer/wording.h"
#include "views/theme/theme.h"
#include "views/widgets/dialogs.h"

#include <QAction>
#include <QBoxLayout>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>

namespace hardstart {
namespace {

constexpr int partRole = Qt::UserRole;
constexpr int goodsRole = Qt::UserRole + 1;
constexpr int iconSide = 32; // px

} // namespace

HoldPanel::HoldPanel(Expedition &expedition, Toolbox &toolbox, QWidget *parent)
    : QWidget(parent), m_expedition(expedition), m_toolbox(toolbox), m_list(new QListWidget),
      m_column(new QVBoxLayout(this))
{
    m_list->setAccessibleName(tr("Hold"));
    m_list->setIconSize({iconSide, iconSide});
    m_list->setFrameShape(QFrame::NoFrame);
    m_list->setFont(theme::font(0.92));
    m_list->setAutoScroll(false);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    QLabel *empty = theme::plainLabel(tr("The hold is empty.\nDrag parts here."), theme::faintText);
    empty->setAlignment(Qt::AlignCenter);
    empty->setAttribute(Qt::WA_TransparentForMouseEvents);
    m_empty = empty;
    (new QVBoxLayout(m_list->viewport()))->addWidget(empty);
    m_column->setContentsMargins(8, 2, 8, 6);
    m_column->setSpacing(4);
    m_column->addWidget(m_list, 1);

    Document &document = expedition.document();
    connect(&expedition, &Expedition::surveyed, this, &HoldPanel::refresh);
    connect(m_list, &QListWidget::itemPressed, this, &HoldPanel::takeInHand);
    connect(m_list, &QListWidget::itemActivated, this, &HoldPanel::takeInHand);
    connect(&document.selection(), &Selection::changed, this, [this, &document] {
        if (!document.selection().subjects().empty())
            m_list->clearSelection();
    });
}

void HoldPanel::addButtons(const QList<QAction *> &actions)
{
    auto *row = new QHBoxLayout;
    row->setSpacing(4);
    m_column->addLayout(row);
    for (QAction *action : actions) {
        auto *button = new QPushButton(action->iconText());
        button->setObjectName(action->objectName());
        button->setToolTip(action->toolTip());
        button->setFocusPolicy(Qt::TabFocus);
        row->addWidget(button);
        const auto follow = [button, action] { button->setVisible(action->isEnabled()); };
        connect(action, &QAction::changed, button, follow);
        connect(button, &QPushButton::clicked, action, &QAction::trigger);
        follow();
    }
}

void HoldPanel::refresh()
{
    const GameState &game = m_expedition.game();
    const explorer::Campaign &run = explorer::campaignOf(game);
    QStringList listed;
    for (const explorer::Item &item : run.hold)
        listed << itemText(game, item);
    for (const explorer::Goods &goods : run.goods)
        listed << goodsText(goods);
    if (m_listed == listed)
        return;
    m_listed = listed;
    m_empty->setVisible(listed.isEmpty());
    m_list->clear();
    for (const explorer::Item &item : run.hold) {
        auto *row =
            new QListWidgetItem(PartArt::icon(*item.design.type, iconSide, devicePixelRatio()),
                                nameOf(item) + '\n' + sizeText(game, item), m_list);
        row->setToolTip(theme::plainToolTip(itemText(game, item)));
        row->setData(partRole, item.design.id);
    }
    for (const explorer::Goods &goods : run.goods) {
        auto *row = new QListWidgetItem(theme::icon("hull"), goodsText(goods), m_list);
        row->setData(goodsRole, goods.kind);
    }
}

void HoldPanel::takeInHand()
{
    const QListWidgetItem *row = m_list->currentItem();
    m_expedition.document().selection().set({});
    m_toolbox.choose(Toolbox::Kind::Select);
    for (const explorer::Item &item : explorer::campaignOf(m_expedition.game()).hold) {
        if (row && item.design.id == row->data(partRole)) {
            m_toolbox.chooseAssembly({.parts = {item.design}},
                                     tr("Fit %1").arg(plainName(item.design.id)));
            emit partTaken();
        }
    }
}

void HoldPanel::jettison()
{
    explorer::Jettison order{m_expedition.document().selection().parts()};
    QString what = order.parts.join(", ");
    if (const QListWidgetItem *row = m_list->selectedItems().value(0)) {
        order = {row->data(partRole).toStringList(), row->data(goodsRole).toStringList()};
        what = row->text().section('\n', 0, 0);
    }
    m_toolbox.choose(Toolbox::Kind::Select);
    if (what.isEmpty())
        emit m_expedition.document().refused(tr("Choose something on the ship or in the hold."));
    if (what.isEmpty() ||
        !confirm(this, tr("Jettison"), tr("This will be gone for good: %1.").arg(what)))
        return;
    m_expedition.order(order);
}

} // namespace hardstart
