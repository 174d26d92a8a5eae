#include "views/lessons/lesson_lights.h"

#include "views/canvas/heights.h"
#include "views/canvas/scene.h"
#include "views/inspector/inspector.h"
#include "views/palette/part_palette.h"
#include "views/theme/theme.h"

#include <QAbstractButton>
#include <QAction>
#include <QPainter>
#include <QToolButton>

namespace hardstart {
namespace {

constexpr int checkInterval = 200; // ms

/// A glowing frame over part of a widget, which lets clicks through.
class Frame : public QWidget
{
public:
    Frame(QWidget *over, const QRect &area) : QWidget(over)
    {
        setObjectName("lessonLight");
        setAttribute(Qt::WA_TransparentForMouseEvents);
        setGeometry(area);
        show();
    }

protected:
    void paintEvent(QPaintEvent * /*event*/) override
    {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        QColor wash = theme::info;
        wash.setAlpha(36);
        painter.setPen(QPen(theme::info, 2));
        painter.setBrush(wash);
        painter.drawRoundedRect(rect().adjusted(1, 1, -1, -1), 6, 6);
    }
};

Ink glow(double alpha)
{
    return Ink::paint(theme::info, alpha);
}

void lightPart(const Scene &scene, const PartDesign &part, const QString &caption)
{
    const std::vector<Tile> tiles = part.tiles();
    const std::vector<Edge> edges = boundary({tiles.begin(), tiles.end()});
    scene.outline(height::marks, edges, 10 * scene.pixel(), glow(0.22));
    scene.outline(height::marks + 1, edges, 2.5 * scene.pixel(), glow(1));
    if (!caption.isEmpty()) {
        scene.label(scene.camera.toScreen(part.placement.at.centre() + Vec2{hexSide * 1.15, 0}),
                    {0, 0.5}, caption, theme::info);
    }
}

void lightPort(const Scene &scene, const PartDesign &part, int port)
{
    const Vec2 centre = part.portCorner(port).position();
    constexpr int sides = 16;
    const auto rim = [&](int side) {
        const double angle = 2 * std::numbers::pi * side / sides;
        return centre + Vec2{std::cos(angle), std::sin(angle)} * (11 * scene.pixel());
    };
    scene.disc(height::marks, centre, 16 * scene.pixel(), glow(0.25));
    for (int side = 0; side < sides; ++side)
        scene.line(height::marks + 1, rim(side), rim(side + 1), 2.5 * scene.pixel(), glow(1));
}

/// Until a part of that type stands there, the right way round.
bool isAwaited(const ShipPlan &plan, const PartDesign &wanted)
{
    const int there = plan.map.partAt(wanted.placement.at);
    if (there < 0)
        return true;
    const PartDesign &part = plan.design.parts[there];
    return part.type != wanted.type ||
           (!part.type->ports.empty() && part.portCorner(0) != wanted.portCorner(0));
}

/// The part so named, or else one that the learner has put in its stead.
const PartDesign *partFor(const ShipPlan &plan, const QString &id)
{
    if (const PartDesign *part = partOf(plan, PartRef{id}))
        return part;
    const std::vector<int> others = partsCalled(plan.design, id);
    return others.empty() ? nullptr : &plan.design.parts[others.back()];
}

} // namespace

LessonLights::LessonLights(LessonSession &session, PartPalette &palette, Inspector &inspector,
                           QWidget *window)
    : QObject(&session), m_session(session), m_palette(palette), m_inspector(inspector),
      m_window(window)
{
    m_timer.setInterval(checkInterval);
    connect(&m_timer, &QTimer::timeout, this, &LessonLights::place);
    connect(&session, &LessonSession::stepChanged, this, [this] { m_timer.start(); });
}

std::vector<Lesson::Light> LessonLights::lights() const
{
    std::vector<Lesson::Light> all;
    if (const LessonRun *run = m_session.run(); run && !run->isWon() && !run->lesson().score) {
        for (const Lesson::Move &move : run->step().solution)
            all.push_back(move.light);
    }
    return all;
}

void LessonLights::draw(const Scene &scene) const
{
    const ShipPlan &plan = m_session.document().plan();
    for (const Lesson::Light &light : lights()) {
        if (light.placed && isAwaited(plan, *light.placed)) {
            const PartDesign &part = *light.placed;
            const bool isTurned = part.placement.turn != 0;
            lightPart(scene, part, isTurned ? QString() : part.type->label);
            for (int port = 0; isTurned && port < std::ssize(part.type->ports); ++port) {
                const Vec2 at = part.portCorner(port).position();
                const bool isLeft = at.x < part.placement.at.centre().x;
                lightPort(scene, part, port);
                scene.label(scene.camera.toScreen(at) + QPointF(isLeft ? -15 : 15, 0),
                            {isLeft ? 1.0 : 0.0, 0.5}, part.type->ports[port].label, theme::info);
            }
        }
        for (const QString &id : light.parts) {
            if (const PartDesign *part = partFor(plan, id))
                lightPart(scene, *part, light.parts.size() == 1 ? part->id : QString());
        }
        for (const QString &name : light.ports) {
            const ValuePath path(name);
            const PartDesign *part = partFor(plan, path.part);
            if (const int port = part ? part->type->portIndex(path.value) : -1; port >= 0)
                lightPort(scene, *part, port);
        }
    }
}

QList<LessonLights::Spot> LessonLights::spotsOf(const Lesson::Light &light) const
{
    const Document &document = m_session.document();
    QList<Spot> spots;
    if (light.placed && document.plan().map.partAt(light.placed->placement.at) < 0)
        spots << m_palette.cellOf(*light.placed->type);

    const bool isInspected = light.parts.isEmpty()
                                 ? pipeOf(document.plan(), document.selection().focus()) != nullptr
                                 : partOf(document.plan(), document.selection().focus()) ==
                                       partFor(document.plan(), light.parts[0]);
    if (!light.setting.isEmpty() && isInspected) {
        if (QWidget *editor = m_inspector.editorOf(light.setting))
            spots << Spot{editor, editor->rect()};
    }
    if (light.control.isEmpty())
        return spots;
    for (QAbstractButton *button : m_window->findChildren<QAbstractButton *>()) {
        const auto *tool = qobject_cast<QToolButton *>(button);
        const QAction *action = tool ? tool->defaultAction() : nullptr;
        if ((action && action->objectName() == light.control) ||
            (!light.button.isEmpty() && button->accessibleName() == light.button))
            spots << Spot{button, button->rect()};
    }
    return spots;
}

void LessonLights::place()
{
    QList<Spot> wanted;
    for (const Lesson::Light &light : lights())
        wanted << spotsOf(light);
    m_frames.removeIf([&](const QPointer<QWidget> &frame) {
        if (frame && wanted.removeAll(Spot{frame->parentWidget(), frame->geometry()}) > 0)
            return false;
        delete frame.data();
        return true;
    });
    for (const auto &[widget, area] : std::as_const(wanted)) {
        m_frames << new Frame(widget, area);
        if (m_inspector.isAncestorOf(widget))
            m_inspector.ensureWidgetVisible(widget);
    }
    if (!m_session.run())
        m_timer.stop();
}

} // namespace hardstart
