#include "views/palette/part_palette.h"

#include "views/art/part_art.h"
#include "views/palette/blueprint_shelf.h"
#include "views/theme/theme.h"
#include "views/widgets/controls.h"

#include <QBoxLayout>
#include <QHelpEvent>
#include <QLineEdit>
#include <QListView>
#include <QPainter>
#include <QStyledItemDelegate>
#include <QTabBar>
#include <QToolTip>

namespace hardstart {
namespace {

constexpr int iconSize = 42; // px

QFont cellFont()
{
    return theme::font(0.78);
}

/// px: wide enough for any word of any part's name, in the player's language.
int narrowestCell(const Catalogue &catalogue)
{
    constexpr int margins = 4;
    const QFontMetrics metrics(cellFont());
    int width = 68;
    for (const PartType &type : catalogue.partTypes) {
        for (const QString &word : type.label.split(' '))
            width = std::max(width, metrics.horizontalAdvance(word) + margins);
    }
    return width;
}

class PaletteDelegate : public QStyledItemDelegate
{
public:
    PaletteDelegate(const CatalogueModel &model, int narrowestCell, QListView *view)
        : QStyledItemDelegate(view), m_model(model), m_narrowestCell(narrowestCell), m_view(view)
    {
    }

    /// A heading takes a whole line, and the cells share one evenly.
    QSize sizeHint(const QStyleOptionViewItem & /*option*/, const QModelIndex &index) const override
    {
        const int line = m_view->viewport()->width() - 1;
        if (!m_model.typeAt(index))
            return {line, 24};
        return {line / std::max(line / m_narrowestCell, 1), iconSize + 32};
    }

    void paint(QPainter *painter, const QStyleOptionViewItem &option,
               const QModelIndex &index) const override
    {
        const QString label = index.data().toString();
        const PartType *type = m_model.typeAt(index);
        painter->save();
        if (type) {
            paintCell(*painter, option, *type);
        } else {
            painter->setFont(theme::font(0.88, QFont::DemiBold));
            painter->setPen(theme::text);
            painter->drawText(option.rect.adjusted(4, 0, 0, -3), Qt::AlignBottom, label);
        }
        painter->restore();
    }

    bool helpEvent(QHelpEvent *event, QAbstractItemView *view, const QStyleOptionViewItem &option,
                   const QModelIndex &index) override
    {
        const PartType *type = m_model.typeAt(index);
        QToolTip::showText(event->globalPos(),
                           type ? theme::plainToolTip(type->label + '\n' + type->help) : QString(),
                           view->viewport(), option.rect);
        return true;
    }

private:
    void paintCell(QPainter &painter, const QStyleOptionViewItem &option,
                   const PartType &type) const
    {
        const bool chosen = option.state.testFlag(QStyle::State_Selected);
        const bool lit =
            option.state.testAnyFlags(QStyle::State_MouseOver | QStyle::State_HasFocus);
        const QRect cell = option.rect.adjusted(2, 2, -2, -2);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(chosen ? QPen(theme::accent) : QPen(Qt::NoPen));
        painter.setBrush(chosen ? theme::mix(theme::raised, theme::accent, 0.16)
                         : lit  ? theme::line
                                : theme::raised);
        painter.drawRoundedRect(QRectF(cell).adjusted(0.5, 0.5, -0.5, -0.5), 6, 6);
        painter.drawPixmap(cell.center().x() + 1 - iconSize / 2, cell.top() + 2,
                           PartArt::icon(type, iconSize, m_view->devicePixelRatio()));
        painter.setFont(cellFont());
        painter.setPen(chosen ? theme::accent : lit ? theme::text : theme::dimText);
        painter.drawText(cell.adjusted(0, iconSize + 1, 0, -1), Qt::AlignCenter | Qt::TextWordWrap,
                         type.label);
    }

    const CatalogueModel &m_model;
    int m_narrowestCell; ///< px
    QListView *m_view;
};

} // namespace

PartPalette::PartPalette(Document &document, Toolbox &toolbox, QWidget *parent)
    : QWidget(parent), m_toolbox(toolbox), m_model(document.catalogue()), m_search(new QLineEdit),
      m_view(new QListView), m_shelf(new BlueprintShelf(document, toolbox)), m_tabs(new QTabBar)
{
    m_tabs->addTab(tr("Parts"));
    m_tabs->addTab(tr("Blueprints"));
    m_tabs->setFocusPolicy(Qt::TabFocus);
    m_search->setClearButtonEnabled(true);
    m_search->addAction(theme::icon("search"), QLineEdit::LeadingPosition);

    m_view->setAccessibleName(tr("Parts"));
    m_view->setProperty("flat", true);
    m_view->setModel(&m_model);
    m_view->setItemDelegate(
        new PaletteDelegate(m_model, narrowestCell(*document.catalogue()), m_view));
    m_view->setFlow(QListView::LeftToRight);
    m_view->setWrapping(true);
    m_view->setResizeMode(QListView::Adjust);
    m_view->setVerticalScrollMode(QListView::ScrollPerPixel);
    m_view->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    m_view->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_view->viewport()->setAttribute(Qt::WA_Hover);

    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(6, 0, 0, 0);
    layout->setSpacing(2);
    auto *searchRow = new QHBoxLayout;
    searchRow->setContentsMargins(2, 0, 10, 0);
    searchRow->addWidget(m_search);
    layout->addWidget(m_tabs);
    layout->addLayout(searchRow);
    layout->addWidget(m_view);
    layout->addWidget(m_shelf);
    showTab(Parts);

    connect(m_search, &QLineEdit::textChanged, this, [this](const QString &text) {
        m_model.setSearch(text);
        m_shelf->setSearch(text);
        hideWhatIsNotOffered();
        showPartInHand();
    });
    connect(m_search, &QLineEdit::returnPressed, this, [this] {
        if (m_tabs->currentIndex() == Blueprints) {
            if (m_shelf->chooseFirst())
                m_search->clear();
            return;
        }
        for (int row = 0; row < m_model.rowCount(); ++row) {
            if (m_model.typeAt(m_model.index(row)) && !m_view->isRowHidden(row)) {
                choose(m_model.index(row));
                m_search->clear();
                return;
            }
        }
    });
    connect(&document, &Document::catalogueChanged, this, [this, &document] {
        m_search->clear();
        m_model.setCatalogue(document.catalogue());
        hideWhatIsNotOffered();
    });
    connect(m_tabs, &QTabBar::currentChanged, this, &PartPalette::showTab);
    connect(m_shelf, &BlueprintShelf::chosen, this, &PartPalette::partChosen);
    connect(m_view, &QListView::clicked, this, &PartPalette::choose);
    connect(m_view, &QListView::activated, this, &PartPalette::choose);
    connect(&toolbox, &Toolbox::toolChanged, this, &PartPalette::showPartInHand);
}

void PartPalette::limitTo(std::optional<QStringList> types)
{
    m_offered = std::move(types);
    m_tabs->setCurrentIndex(Parts);
    m_tabs->setVisible(!m_offered);
    m_search->clear();
    hideWhatIsNotOffered();
}

void PartPalette::hideWhatIsNotOffered()
{
    bool isCategoryOffered = false;
    // Upward, so that a heading is reached after its parts.
    for (int row = m_model.rowCount() - 1; row >= 0; --row) {
        const PartType *type = m_model.typeAt(m_model.index(row));
        const bool isOffered =
            type ? !m_offered || m_offered->contains(type->name) : isCategoryOffered;
        isCategoryOffered = type && (isCategoryOffered || isOffered);
        m_view->setRowHidden(row, !isOffered);
    }
}

std::pair<QWidget *, QRect> PartPalette::cellOf(const PartType &type) const
{
    return {m_view->viewport(), m_view->visualRect(m_model.indexOf(&type))};
}

void PartPalette::showTab(int tab)
{
    m_view->setVisible(tab == Parts);
    m_shelf->setVisible(tab == Blueprints);
    m_search->setPlaceholderText(tab == Parts ? tr("Search parts") : tr("Search blueprints"));
    m_search->setAccessibleName(m_search->placeholderText());
    m_search->clear();
}

void PartPalette::bringUp(Tab tab)
{
    bringToFront(parentWidget());
    m_tabs->setCurrentIndex(m_offered ? Parts : tab);
}

void PartPalette::beginSearch()
{
    bringUp(Parts);
    m_search->setFocus();
    m_search->selectAll();
}

void PartPalette::beginBlueprintSearch()
{
    bringUp(Blueprints);
    m_search->setFocus();
    m_search->selectAll();
}

void PartPalette::saveBlueprint()
{
    if (m_shelf->saveSelection())
        bringUp(Blueprints);
}

void PartPalette::choose(const QModelIndex &index)
{
    if (const PartType *type = m_model.typeAt(index)) {
        m_toolbox.choosePart(*type);
        emit partChosen();
    }
}

void PartPalette::showPartInHand()
{
    m_view->selectionModel()->select(m_model.indexOf(m_toolbox.partInHand()),
                                     QItemSelectionModel::ClearAndSelect);
    m_view->scrollTo(m_model.indexOf(m_toolbox.partInHand()));
}

} // namespace hardstart
