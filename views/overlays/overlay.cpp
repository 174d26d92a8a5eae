#include "views/overlays/overlay.h"

#include "views/canvas/heights.h"
#include "views/canvas/hex_canvas.h"
#include "views/theme/theme.h"

#include <QPainter>

namespace hardstart {
namespace {

constexpr int margin = 10;     // px
constexpr int lineHeight = 18; // px
constexpr int rampLines = 5;
constexpr qsizetype mostLabels = 160;
constexpr double leastZoomForPipeLabels = 45; // px/m

} // namespace

Overlay::Overlay(const Document &document, HexCanvas *canvas)
    : QWidget(canvas), m_document(document)
{
    setAttribute(Qt::WA_TransparentForMouseEvents);
    setFont(theme::font(0.88));
    hide();
    canvas->installEventFilter(this);
    canvas->addLayer([this](Scene &scene) { draw(scene); });
    connect(&document, &Document::replaced, this, [this] { setKind(m_scale.kind()); });
    connect(&document.session(), &Session::refreshed, this, &Overlay::refresh);
}

QString Overlay::titleOf(OverlayKind kind)
{
    return QStringList{tr("None"), tr("Pressure"), tr("Mass flow"), tr("Temperature"),
                       tr("Fluid")}[static_cast<int>(kind)];
}

void Overlay::setKind(OverlayKind kind)
{
    m_scale = OverlayScale(kind);
    setAccessibleName(titleOf(kind));
    setVisible(kind != OverlayKind::None);
    refresh();
    parentWidget()->update();
}

/// A part with a node of its own holds fluid, and its first reading of a kind is that fluid's.
void Overlay::addVessel(const Ship &ship, int part)
{
    const PartState &state = ship.parts[part];
    if (state.pressures.empty() || state.broken)
        return;
    const PartDesign &design = ship.design().parts[part];
    const std::vector<Measurement> values = measure(ship, PartRef{design.id});
    const auto first = [&](Quantity quantity) {
        const auto found = std::ranges::find(values, quantity, &Measurement::quantity);
        return found == values.end() ? 0 : found->value;
    };
    FlowReading reading{.pressure = first(Quantity::Pressure), .flow = first(Quantity::MassFlow)};
    reading.fluid.temperature = first(Quantity::Temperature);
    reading.fluid.species = state.liquid.fluid == noFluid ? state.gas : state.liquid;
    const auto tiles = static_cast<double>(design.footprint().size());
    m_spots.push_back({design.placement.at.centre(), reading, 0.98 * hexSide * std::sqrt(tiles)});
}

void Overlay::refresh()
{
    if (m_scale.kind() == OverlayKind::None)
        return;
    const Ship &ship = m_document.snapshot().player();
    m_spots.clear();
    for (int part = 0; part < std::ssize(ship.parts); ++part)
        addVessel(ship, part);
    std::vector<FlowReading> readings;
    std::ranges::transform(m_spots, std::back_inserter(readings), &Spot::reading);
    for (int pipe = 0; pipe < std::ssize(ship.design().pipes); ++pipe) {
        const std::vector<Corner> &path = ship.design().pipes[pipe].path;
        const int segments = static_cast<int>(path.size()) - 1;
        for (int segment = 0; segment < segments; ++segment) {
            readings.push_back(ship.segmentReading(pipe, segment));
            if (segment == segments / 2)
                m_spots.push_back({(path[segment].position() + path[segment + 1].position()) / 2,
                                   readings.back()});
        }
    }
    m_scale.fit(readings);
    std::erase_if(m_spots, [this](const Spot &spot) { return !m_scale.applies(spot.reading); });
    m_present = m_scale.fluids();
    m_present.removeIf([&](Species species) {
        return std::ranges::none_of(
            readings, [&](const FlowReading &each) { return each.fluid.species == species; });
    });
    place();
    update();
    parentWidget()->update();
}

void Overlay::draw(Scene &scene) const
{
    if (m_scale.kind() == OverlayKind::None)
        return;
    scene.pipeColour = [this](const FlowReading &reading) { return m_scale.colourOf(reading); };
    const FluidTable &fluids = m_document.catalogue()->fluids;
    scene.labelled << geometry();
    for (const Spot &spot : m_spots) {
        if (!scene.sees(spot.at, spot.radius))
            continue;
        if (spot.radius > 0)
            scene.disc(height::shafts, spot.at, spot.radius,
                       Ink::paint(m_scale.colourOf(spot.reading)));
        if (scene.labelled.size() > mostLabels || !scene.sees(spot.at, 0) ||
            (spot.radius == 0 && scene.camera.zoom() < leastZoomForPipeLabels))
            continue;
        const QString text = m_scale.textOf(spot.reading, fluids);
        // A number is given the same room whatever its digits, so that labels do not flicker.
        const int width = fontMetrics().horizontalAdvance(
            m_scale.kind() == OverlayKind::Fluid ? text : QStringLiteral("000.0 MPa"));
        QRectF area(0, 0, width + 16, lineHeight + 4);
        area.moveCenter(scene.camera.toScreen(spot.at + Vec2{0, spot.radius}));
        if (!scene.isUnlabelled(area))
            continue;
        scene.labelled << area;
        scene.label(area.center(), {0.5, 0.5}, text, theme::text);
    }
}

void Overlay::place()
{
    int lines = rampLines;
    int widest = fontMetrics().horizontalAdvance("0000.0 mg/s");
    if (m_scale.kind() == OverlayKind::Fluid) {
        lines = static_cast<int>(m_present.size());
        for (const Species species : std::as_const(m_present))
            widest = std::max(widest, fontMetrics().horizontalAdvance(
                                          m_document.catalogue()->fluids.label(species)));
    }
    resize(widest + 2 * margin + 20, (lines + 2) * lineHeight + 16);
    move(margin, parentWidget()->height() - height() - margin);
}

bool Overlay::eventFilter(QObject * /*watched*/, QEvent *event)
{
    if (event->type() == QEvent::Resize)
        place();
    return false;
}

void Overlay::paintRamp(QPainter &painter, const QRect &area) const
{
    QLinearGradient gradient(0, area.bottom() - lineHeight / 2.0, 0, area.top() + lineHeight / 2.0);
    for (int line = 0; line < rampLines; ++line) {
        const double share = 1 - line / (rampLines - 1.0);
        gradient.setColorAt(share, OverlayScale::ramp(share));
        const double value = m_scale.valueAt(share);
        const Unit unit = displayUnit(value, m_scale.quantity());
        const double shown = (value - unit.offset) / unit.scale;
        const QString number =
            shown < 1000 ? locale().toString(shown, 'g', 3) : QString::number(qRound(shown));
        painter.drawText(area.left() + 20, area.top() + line * lineHeight, width(), lineHeight,
                         Qt::AlignVCenter, number + ' ' + unit.symbol);
    }
    painter.fillRect(area.left(), area.top() + 3, 12, area.height() - 6, gradient);
}

void Overlay::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(theme::line);
    painter.setBrush(theme::panel);
    painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 6, 6);

    QRect line(margin, 7, width() - margin, lineHeight);
    painter.setPen(theme::text);
    painter.setFont(theme::font(0.88, QFont::DemiBold));
    painter.drawText(line, Qt::AlignVCenter, titleOf(m_scale.kind()));
    painter.setFont(font());
    line.translate(0, lineHeight + 2);
    const auto addSwatch = [&](const QColor &colour, const QString &text) {
        painter.fillRect(line.left(), line.top() + 3, 12, 12, colour);
        painter.drawText(line.adjusted(20, 0, 0, 0), Qt::AlignVCenter, text);
        line.translate(0, lineHeight);
    };
    if (m_scale.kind() == OverlayKind::Fluid) {
        for (const Species species : std::as_const(m_present))
            addSwatch(m_scale.colourOf(species), m_document.catalogue()->fluids.label(species));
    } else {
        paintRamp(painter, {line.topLeft(), QSize(line.width(), rampLines * lineHeight)});
        line.translate(0, rampLines * lineHeight);
    }
    painter.setPen(theme::dimText);
    addSwatch(OverlayScale::nothing,
              m_scale.kind() == OverlayKind::Flow ? tr("no flow") : tr("empty"));
}

} // namespace hardstart
