#include "views/palette/blueprint_shelf.h"

#include "core/base/input_error.h"
#include "core/ship/hex_map.h"
#include "editor/assembly.h"
#include "views/art/part_art.h"
#include "views/canvas/scene.h"
#include "views/theme/theme.h"

#include <QHelpEvent>
#include <QInputDialog>
#include <QMenu>
#include <QMessageBox>
#include <QPainter>
#include <QStyledItemDelegate>
#include <QSvgRenderer>
#include <QToolTip>

namespace hardstart {
namespace {

constexpr QSize thumbnailSize(90, 104); // px
constexpr double largestScale = 40;     // px/m
constexpr int longestName = 80;         // characters

QPixmap thumbnailOf(const ShipDesign &assembly, double pixelRatio)
{
    QList<QPolygonF> plates;
    QRectF extent;
    for (const Tile tile : wholeHull(assembly)) {
        QPolygonF &plate = plates.emplace_back();
        for (int corner = 0; corner < 6; ++corner)
            plate << toPoint(Corner(tile, corner).position());
        extent |= plate.boundingRect();
    }
    const double scale = std::min({thumbnailSize.width() / extent.width(),
                                   thumbnailSize.height() / extent.height(), largestScale});
    QPixmap thumbnail(thumbnailSize * pixelRatio);
    thumbnail.setDevicePixelRatio(pixelRatio);
    thumbnail.fill(Qt::transparent);
    QPainter painter(&thumbnail);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    painter.translate(QRectF({}, thumbnailSize).center());
    painter.scale(scale, -scale);
    painter.translate(-extent.center());

    painter.setPen(QPen(theme::well, 0.5 / scale));
    painter.setBrush(theme::well);
    for (const QPolygonF &plate : std::as_const(plates))
        painter.drawPolygon(plate);
    painter.setPen(
        QPen(theme::info, std::max(0.07, 0.9 / scale), Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    for (const PipeDesign &pipe : assembly.pipes) {
        QPolygonF line;
        for (const Corner corner : pipe.path)
            line << toPoint(corner.position());
        painter.drawPolyline(line);
    }
    const QTransform view = painter.transform();
    for (const PartDesign &part : assembly.parts) {
        const QRectF box = PartArt::of(*part.type).iconBox;
        if (box.isEmpty())
            continue;
        const int size = qRound(box.width() * PartArt::metresPerUnit * scale * 1.5) + 1;
        const QPixmap icon = PartArt::icon(*part.type, size, pixelRatio);
        painter.setTransform(artToScene(part.placement) * view);
        painter.drawPixmap(box, icon, icon.rect());
    }
    return thumbnail;
}

class ShelfDelegate : public QStyledItemDelegate
{
public:
    ShelfDelegate(const BlueprintModel &model, QListView *view)
        : QStyledItemDelegate(view), m_model(model), m_view(view)
    {
        connect(&model, &BlueprintModel::modelReset, this, [this] { m_thumbnails.clear(); });
    }

    QSize sizeHint(const QStyleOptionViewItem & /*option*/,
                   const QModelIndex & /*index*/) const override
    {
        const int line = m_view->viewport()->width() - 1;
        return {line / std::max(line / (thumbnailSize.width() + 8), 1),
                thumbnailSize.height() + 40};
    }

    void paint(QPainter *painter, const QStyleOptionViewItem &option,
               const QModelIndex &index) const override
    {
        const bool chosen = option.state.testFlag(QStyle::State_Selected);
        const bool lit =
            option.state.testAnyFlags(QStyle::State_MouseOver | QStyle::State_HasFocus);
        const QRect cell = option.rect.adjusted(2, 2, -2, -2);
        const QRect picture({cell.center().x() + 1 - thumbnailSize.width() / 2, cell.top() + 5},
                            thumbnailSize);
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setPen(chosen ? QPen(theme::accent) : QPen(Qt::NoPen));
        painter->setBrush(lit ? theme::line : theme::raised);
        painter->drawRoundedRect(QRectF(cell).adjusted(0.5, 0.5, -0.5, -0.5), 6, 6);
        if (const ShipDesign *assembly = m_model.assemblyAt(index)) {
            QPixmap &thumbnail = m_thumbnails[index.row()];
            if (thumbnail.isNull() || thumbnail.devicePixelRatio() != m_view->devicePixelRatio())
                thumbnail = thumbnailOf(*assembly, m_view->devicePixelRatio());
            painter->drawPixmap(picture.topLeft(), thumbnail);
        } else {
            theme::icon("warning").paint(painter, picture.adjusted(30, 30, -30, -30));
        }
        painter->setFont(theme::font(0.78));
        painter->setPen(chosen ? theme::accent : lit ? theme::text : theme::dimText);
        painter->drawText(cell.adjusted(2, thumbnailSize.height() + 6, -2, -1),
                          Qt::AlignCenter | Qt::TextWordWrap,
                          painter->fontMetrics().elidedText(index.data().toString(), Qt::ElideRight,
                                                            cell.width() * 8 / 5));
        painter->restore();
    }

    bool helpEvent(QHelpEvent *event, QAbstractItemView *view, const QStyleOptionViewItem &option,
                   const QModelIndex &index) override
    {
        const QString help =
            index.data().toString() + '\n' + index.data(Qt::AccessibleDescriptionRole).toString();
        QToolTip::showText(event->globalPos(),
                           index.isValid() ? theme::plainToolTip(help.trimmed()) : QString(),
                           view->viewport(), option.rect);
        return true;
    }

private:
    const BlueprintModel &m_model;
    QListView *m_view;
    mutable QHash<int, QPixmap> m_thumbnails; // by row
};

} // namespace

BlueprintShelf::BlueprintShelf(Document &document, Toolbox &toolbox, QWidget *parent)
    : QListView(parent), m_document(document), m_toolbox(toolbox),
      m_model(document.catalogue(), BlueprintModel::usualFolder())
{
    setAccessibleName(tr("Blueprints"));
    setProperty("flat", true);
    setModel(&m_model);
    setItemDelegate(new ShelfDelegate(m_model, this));
    setFlow(LeftToRight);
    setWrapping(true);
    setResizeMode(Adjust);
    setVerticalScrollMode(ScrollPerPixel);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    viewport()->setAttribute(Qt::WA_Hover);

    connect(this, &QListView::clicked, this, &BlueprintShelf::choose);
    connect(this, &QListView::activated, this, &BlueprintShelf::choose);
    connect(&m_model, &BlueprintModel::modelReset, this, [this] { setSearch(m_search); });
    connect(&document, &Document::catalogueChanged, this, [this] {
        m_model.setCatalogue(m_document.catalogue());
        if (isVisible())
            m_model.reload();
    });
    connect(&toolbox, &Toolbox::toolChanged, this, &QListView::clearSelection);
}

void BlueprintShelf::setSearch(const QString &text)
{
    m_search = text.trimmed();
    for (int row = 0; row < m_model.rowCount(); ++row)
        setRowHidden(row,
                     !m_model.index(row).data().toString().contains(m_search, Qt::CaseInsensitive));
}

bool BlueprintShelf::chooseFirst()
{
    for (int row = 0; row < m_model.rowCount(); ++row) {
        if (!isRowHidden(row)) {
            choose(m_model.index(row));
            return true;
        }
    }
    return false;
}

void BlueprintShelf::choose(const QModelIndex &index)
{
    const ShipDesign *assembly = m_model.assemblyAt(index);
    if (!assembly) {
        emit m_document.refused(index.data(Qt::AccessibleDescriptionRole).toString());
        return;
    }
    m_toolbox.chooseAssembly(*assembly, tr("Place %1").arg(index.data().toString()));
    selectionModel()->select(index, QItemSelectionModel::ClearAndSelect);
    emit chosen();
}

bool BlueprintShelf::saveSelection()
{
    ShipDesign assembly = excerpt(m_document.plan(), m_document.selection().subjects());
    assembly.name =
        QInputDialog::getText(window(), tr("Save a blueprint"), tr("Name of the blueprint:"),
                              QLineEdit::Normal, m_document.design().name)
            .simplified()
            .left(longestName);
    if (assembly.name.isEmpty())
        return false;
    try {
        scrollTo(m_model.add(assembly));
        return true;
    } catch (const InputError &error) {
        emit m_document.refused(error.within(tr("Cannot save the blueprint")).message());
        return false;
    }
}

void BlueprintShelf::showEvent(QShowEvent *event)
{
    m_model.reload();
    QListView::showEvent(event);
}

void BlueprintShelf::contextMenuEvent(QContextMenuEvent *event)
{
    const QPersistentModelIndex index = indexAt(event->pos());
    QMenu menu(this);
    menu.addAction(theme::icon("remove"), tr("&Delete This Blueprint…"))
        ->setEnabled(m_model.isPlayers(index));
    if (index.isValid() && menu.exec(event->globalPos()))
        confirmAndRemove(index);
}

void BlueprintShelf::confirmAndRemove(const QModelIndex &index)
{
    QMessageBox question(QMessageBox::NoIcon, tr("Delete a blueprint"),
                         tr("Delete “%1”? This cannot be undone.").arg(index.data().toString()),
                         QMessageBox::Yes | QMessageBox::Cancel, window());
    question.setTextFormat(Qt::PlainText);
    const QPersistentModelIndex kept = index;
    try {
        if (question.exec() == QMessageBox::Yes)
            m_model.remove(kept);
    } catch (const InputError &error) {
        emit m_document.refused(error.within(tr("Cannot delete the blueprint")).message());
    }
}

} // namespace hardstart
