#include "views/explorer/salvage_dragger.h"

#include "core/base/names.h"
#include "core/explorer/generation/layout_builder.h"
#include "core/explorer/grades.h"
#include "core/explorer/pursuit.h"
#include "editor/assembly.h"
#include "editor/operations.h"
#include "views/canvas/contacts.h"
#include "views/canvas/heights.h"
#include "views/explorer/hold_panel.h"
#include "views/explorer/wording.h"
#include "views/theme/theme.h"

#include <QListWidget>
#include <QMouseEvent>

namespace hardstart {
namespace {

constexpr double grabReach = 9; // px

bool covers(const QWidget *widget, QPointF global)
{
    return widget->isVisible() && widget->rect().contains(widget->mapFromGlobal(global.toPoint()));
}

} // namespace

SalvageDragger::SalvageDragger(Expedition &expedition, Toolbox &toolbox, HexCanvas *canvas,
                               HoldPanel *hold, QObject *parent)
    : QObject(parent), m_expedition(expedition), m_toolbox(toolbox), m_canvas(canvas), m_hold(hold)
{
    canvas->installEventFilter(this);
    hold->list()->viewport()->installEventFilter(this);
    canvas->addLayer([this](const Scene &scene) { draw(scene); });
    connect(&expedition, &Expedition::arrived, this, [this] { pick({}); });
    connect(&expedition.document(), &Document::replaced, this, [this] { pick({}); });
}

const Ship *SalvageDragger::wreck() const
{
    const explorer::Contact *contact = m_expedition.beside();
    const bool isInReach = contact && contact->kind == explorer::Contact::Kind::Derelict &&
                           (m_building || m_expedition.isOnTrial());
    return isInReach ? shipAlongside(m_expedition.game()) : nullptr;
}

Vec2 SalvageDragger::onWreck(Vec2 point) const
{
    return point - berthOf(*m_expedition.game().player().plan, *wreck()->plan).centre();
}

QString SalvageDragger::wreckPartAt(Vec2 point) const
{
    const int part = wreck() ? wreck()->plan->map.partAt(Tile::at(onWreck(point))) : -1;
    return part < 0 ? QString() : wreck()->design().parts[part].id;
}

void SalvageDragger::pick(const QStringList &parts)
{
    m_picked = parts;
    m_canvas->update();
}

void SalvageDragger::lift(const QStringList &parts)
{
    if (!wreck())
        return;
    Subjects chosen;
    for (const QString &id : parts)
        chosen.emplace_back(PartRef{id});
    ShipDesign assembly = excerpt(*wreck()->plan, chosen);
    assembly.hull.clear();
    if (!explorer::isAssisted(m_expedition.game()))
        assembly = explorer::withFeedsCut(assembly);
    if (assembly.parts.empty())
        return;
    for (PipeDesign &pipe : assembly.pipes)
        pipe.liquid = noFluid;
    m_toolbox.chooseAssembly(assembly, tr("Salvage %1").arg(plainName(assembly.parts.front().id)));
    m_canvas->setFocus();
}

bool SalvageDragger::eventFilter(QObject *watched, QEvent *event)
{
    const QEvent::Type type = event->type();
    if (type == QEvent::Leave)
        m_pointer.reset();
    const bool isMouse = type == QEvent::MouseButtonPress || type == QEvent::MouseMove ||
                         type == QEvent::MouseButtonRelease;
    if (!isMouse || !m_expedition.document().campaign())
        return false;
    const auto *mouse = static_cast<QMouseEvent *>(event);
    const QPointF global = mouse->globalPosition();
    const Camera &camera = m_canvas->camera();
    const Pointer pointer{camera.toScene(m_canvas->mapFromGlobal(global)),
                          grabReach / camera.zoom(),
                          mouse->modifiers().testAnyFlags(Qt::ShiftModifier | Qt::ControlModifier)};
    if (watched != m_canvas) { // a spare on its way out of the hold
        const bool isOut = m_toolbox.kind() == Toolbox::Kind::Stamp && covers(m_canvas, global);
        if (isOut && type == QEvent::MouseMove)
            m_toolbox.move(pointer);
        else if (isOut && type == QEvent::MouseButtonRelease)
            m_toolbox.press(pointer);
        return type == QEvent::MouseMove && mouse->buttons() != Qt::NoButton;
    }
    if (type == QEvent::MouseMove)
        return move(pointer);
    if (mouse->button() != Qt::LeftButton)
        return false;
    return type == QEvent::MouseButtonPress
               ? press(pointer)
               : release(pointer, covers(m_hold, global), covers(m_canvas, global));
}

bool SalvageDragger::press(const Pointer &pointer)
{
    m_drag = Drag::None;
    m_pressed = pointer.at;
    m_pointer = pointer.at;
    if (m_toolbox.kind() != Toolbox::Kind::Select)
        return false;
    m_picked.removeIf(
        [this](const QString &id) { return !wreck() || wreck()->plan->map.partIndex(id) < 0; });
    const QString part = wreckPartAt(pointer.at);
    if (!pointer.adds && !m_picked.contains(part))
        pick({});
    if (!part.isEmpty()) {
        m_drag = Drag::WreckPart;
        if (!m_picked.contains(part))
            m_picked << part;
        else if (pointer.adds)
            m_picked.removeAll(part);
        m_expedition.document().selection().set({});
        m_canvas->update();
        return true;
    }
    const ShipPlan &own = m_expedition.document().plan();
    if (const std::optional<Subject> found = hardstart::pick(own, pointer)) {
        m_drag = partOf(own, *found) ? Drag::OwnPart : Drag::None;
    } else if (wreck() && std::ranges::none_of(own.hull, [&](Tile tile) {
                   return tile.centre().x + 1.5 > pointer.at.x;
               })) {
        m_drag = Drag::Boxing;
    }
    return m_drag == Drag::Boxing;
}

bool SalvageDragger::move(const Pointer &pointer)
{
    m_pointer = pointer.at;
    if (m_drag == Drag::WreckPart && (pointer.at - m_pressed).length() > pointer.reach) {
        m_drag = Drag::Carrying;
        lift(m_picked);
    }
    return false;
}

bool SalvageDragger::release(const Pointer &pointer, bool overHold, bool overCanvas)
{
    const Drag grip = std::exchange(m_drag, Drag::None);
    Document &document = m_expedition.document();
    if (grip == Drag::OwnPart && overHold && m_building) {
        const Subjects carried = document.selection().subjects();
        m_toolbox.backOut();
        erase(document, carried);
        return true;
    }
    if (grip == Drag::Boxing)
        pickBox();
    if (grip == Drag::Carrying && m_toolbox.kind() == Toolbox::Kind::Stamp && wreck()) {
        const bool isPutBack = wreck()->plan->hull.contains(Tile::at(onWreck(pointer.at)));
        if (overHold)
            m_expedition.order(explorer::Take{m_picked});
        else if (overCanvas && !isPutBack)
            m_toolbox.press(pointer);
        m_toolbox.choose(Toolbox::Kind::Select);
    }
    return grip != Drag::None && grip != Drag::OwnPart;
}

void SalvageDragger::pickBox()
{
    if (!wreck() || !m_pointer)
        return;
    const QRectF box(toPoint(onWreck(m_pressed)), toPoint(onWreck(*m_pointer)));
    for (const PartDesign &part : wreck()->design().parts) {
        if (box.contains(toPoint(part.placement.at.centre())) && !m_picked.contains(part.id))
            m_picked << part.id;
    }
    m_canvas->update();
}

void SalvageDragger::draw(const Scene &scene) const
{
    const Ship *ship = wreck();
    if (!ship)
        return;
    const bool points = m_pointer && m_toolbox.kind() == Toolbox::Kind::Select;
    const QString hovered = points && m_drag != Drag::Boxing ? wreckPartAt(*m_pointer) : QString();
    const Vec2 origin = Vec2{} - onWreck({});
    {
        const InnerScene inner(scene, origin, 0);
        for (const PartDesign &part : ship->design().parts) {
            if (part.id != hovered && !m_picked.contains(part.id))
                continue;
            const std::vector<Tile> tiles = part.tiles();
            (*inner).outline(height::marks, boundary({tiles.begin(), tiles.end()}),
                             2 * scene.pixel(),
                             Ink::paint(m_picked.contains(part.id) ? theme::accent : theme::text));
        }
    }
    if (m_pointer && m_drag == Drag::Boxing) {
        const Vec2 opposite = *m_pointer;
        for (const Vec2 corner : {Vec2{m_pressed.x, opposite.y}, Vec2{opposite.x, m_pressed.y}}) {
            for (const Vec2 end : {m_pressed, opposite})
                scene.line(height::marks, corner, end, scene.pixel(), Ink::paint(theme::accent));
        }
    }
    if (const int part = ship->plan->map.partIndex(hovered); part >= 0 && m_pointer) {
        const GameState &game = m_expedition.game();
        scene.label(scene.camera.toScreen(*m_pointer) + QPointF(-18, -14), {1, 1},
                    itemText(game, explorer::itemOf(game, *ship, part)),
                    ship->parts[part].broken ? theme::caution : theme::text);
    }
}

} // namespace hardstart
