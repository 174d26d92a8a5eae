#include "app/window/context_help.h"

#include "app/window/main_window.h"
#include "core/models/catalogue_model.h"
#include "views/canvas/hex_canvas.h"
#include "views/handbook/handbook.h"
#include "views/inspector/inspector.h"
#include "views/inspector/tunable_editor.h"
#include "views/schematic/schematic_view.h"

#include <QAbstractItemView>
#include <QAbstractProxyModel>
#include <QApplication>
#include <QToolButton>

namespace hardstart {
namespace {

QString placeOfSubject(const ShipPlan &plan, const Subject &subject)
{
    if (const PartDesign *part = partOf(plan, subject))
        return part->type->name;
    if (const auto *corner = std::get_if<Corner>(&subject)) {
        if (const QList<HexMap::Port> ports = plan.map.portsAt(*corner); !ports.isEmpty())
            return plan.design.parts[ports[0].part].type->name;
    }
    return std::holds_alternative<WholeShip>(subject) ? QString() : "pipes";
}

const PartType *typeIn(const QAbstractItemView &view, bool pointed)
{
    QModelIndex index = pointed ? view.indexAt(view.viewport()->mapFromGlobal(QCursor::pos()))
                                : view.currentIndex();
    while (const auto *proxy = qobject_cast<const QAbstractProxyModel *>(index.model()))
        index = proxy->mapToSource(index);
    const auto *catalogue = qobject_cast<const CatalogueModel *>(index.model());
    return catalogue ? catalogue->typeAt(index) : nullptr;
}

} // namespace

ContextHelp::ContextHelp(MainWindow &window, const Document &document)
    : QObject(&window), m_window(window), m_document(document)
{
    connect(qApp, &QApplication::focusChanged, this, [this] { m_pointerAtFocus = QCursor::pos(); });
}

QString ContextHelp::place(const Handbook &handbook) const
{
    QString found;
    if (QCursor::pos() != m_pointerAtFocus)
        found = placeOf(QApplication::widgetAt(QCursor::pos()), true, handbook);
    if (found.isEmpty())
        found = placeOf(m_window.focusWidget(), false, handbook);
    return found.isEmpty() ? handbook.pages().front().name : found;
}

QString ContextHelp::placeOfSelection() const
{
    return placeOfSubject(m_document.plan(), m_document.selection().focus());
}

QString ContextHelp::placeOnCanvas() const
{
    const Toolbox &toolbox = m_window.toolbox();
    if (const PartType *inHand = toolbox.partInHand())
        return inHand->name;
    const std::optional<Subject> &hovered = toolbox.preview().hovered;
    return hovered ? placeOfSubject(m_document.plan(), *hovered) : placeOfSelection();
}

QString ContextHelp::placeOf(const QWidget *widget, bool pointed, const Handbook &handbook) const
{
    for (; widget; widget = widget->parentWidget()) {
        if (widget == m_window.canvas())
            return placeOnCanvas();
        if (qobject_cast<const TunableEditor *>(widget))
            return placeOfSelection() + '#' + widget->objectName();
        const bool isSchematic = qobject_cast<const SchematicView *>(widget) != nullptr;
        if ((isSchematic || qobject_cast<const Inspector *>(widget)) &&
            !placeOfSelection().isEmpty())
            return placeOfSelection();
        if (const auto *view = qobject_cast<const QAbstractItemView *>(widget)) {
            if (const PartType *type = typeIn(*view, pointed))
                return type->name;
        }
        QString name = isSchematic ? "schematic" : widget->objectName();
        if (const auto *button = qobject_cast<const QToolButton *>(widget);
            button && button->defaultAction())
            name = button->defaultAction()->objectName();
        if (const Handbook::Page *topic = handbook.explaining(name))
            return topic->name;
    }
    return {};
}

} // namespace hardstart
