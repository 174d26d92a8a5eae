#include "views/canvas/skin_painter.h"

#include "core/ship/rigging.h"
#include "views/art/part_art.h"
#include "views/canvas/heights.h"
#include "views/theme/theme.h"

namespace hardstart {
namespace {

constexpr int skinStaves = 6;
constexpr int rowsInAPlate = 8;

int rowAt(double y)
{
    return static_cast<int>(std::lround(y / Silhouette::sliceHeight));
}

/// Lit from the left. `across` runs from 0 to 1.
Ink shaded(const QColor &colour, double across)
{
    const double lit = std::max(0.0, std::sin(std::acos(1 - 2 * across) + 0.45));
    return Ink::paint(theme::mix(theme::mix(colour, {0x1a2238}, 0.68), colour, lit));
}

} // namespace

Livery Livery::of(const QString &name)
{
    static const std::array<QColor, 5> stripes{
        {{0xe8873a}, {0x2f78c8}, {0x1f9e8f}, {0x7a5cc8}, {0xd9b230}}};
    return {{0xeef1f6}, stripes[qChecksum(name.toUtf8()) % stripes.size()]};
}

Livery Livery::derelict()
{
    return {{0x8d8a82}, {0x6d5a48}, 0.4};
}

bool isOutside(const PartDesign &part, const std::set<Tile> &hull)
{
    const auto isOnTheRim = [&](Tile tile) {
        return std::ranges::any_of(std::array{0, 1, 2, 3, 4, 5},
                                   [&](int side) { return !hull.contains(tile.neighbour(side)); });
    };
    // A wing stands out toward the eye, but an upper stage's engine is buried.
    return PartArt::of(*part.type).isOutside &&
           (part.type->role == Role::None || std::ranges::any_of(part.tiles(), isOnTheRim));
}

Skin::Skin(const ShipPlan &plan)
{
    std::set<Tile> covered = plan.hull;
    for (const PartDesign &part : plan.design.parts) {
        // What hangs below or points ahead stands clear. The rest is mounted on the skin.
        const bool standsClear = part.type->role == Role::Engine || part.type->role == Role::Gear;
        if (standsClear && isOutside(part, plan.hull))
            covered.erase(part.placement.at);
    }
    m_shape = Silhouette::of(covered);
    if (m_shape.slices.empty())
        return;
    const auto paint = [](std::set<int> &rows, int from, int count) {
        for (int row = from; row < from + count; ++row)
            rows.insert(row);
    };
    const int foot = m_shape.slices.front().row;
    const int head = m_shape.slices.back().row;
    paint(m_dark, foot, std::min(4, (head - foot) / 6));
    paint(m_striped, head - std::min(24, (head - foot) / 3), 3);
    for (const int part : plan.rigging().decouplers) {
        const Placement &placement = plan.design.parts[part].placement;
        if (placement.turn % 3 != 0)
            continue;
        const int joint = rowAt(placement.mapPoint({0, -hexHeight / 2}).y);
        paint(m_dark, joint - 2, 4);
        paint(m_striped, joint - 9, 5);
    }
}

void Skin::drawSlice(const Scene &scene, const Silhouette::Slice &slice, const Livery &livery) const
{
    const int plateRow = static_cast<int>(std::floor(1.0 * slice.row / rowsInAPlate));
    const QColor paint = m_dark.contains(slice.row)      ? QColor(0x3b4459)
                         : m_striped.contains(slice.row) ? livery.stripes
                                                         : livery.plates;
    const auto low = [&](double across) {
        return slice.lowLeft + (slice.lowRight - slice.lowLeft) * across;
    };
    const auto high = [&](double across) {
        return slice.highLeft + (slice.highRight - slice.highLeft) * across;
    };
    const auto edgeOf = [](int stave) {
        return (1 - std::cos(std::numbers::pi * stave / skinStaves)) / 2;
    };
    const Ink seam = Ink::paint(outlineColour, 0.22);
    for (int stave = 0; stave < skinStaves; ++stave) {
        const double luck =
            static_cast<double>(qHashMulti(0, plateRow, (stave + (plateRow & 1)) / 2) % 101) / 100;
        QColor colour = theme::mix(paint, {0x8892a6}, 0.14 * luck);
        if (luck < livery.decay)
            colour =
                luck < livery.decay / 3 ? QColor(0x1c1f27) : theme::mix(colour, {0x7a4526}, 0.6);
        const double left = edgeOf(stave);
        const double right = edgeOf(stave + 1);
        Sprite plate =
            Sprite::quad({low(left), low(right), high(right), high(left)}, shaded(colour, left));
        plate.corners[1].ink = plate.corners[2].ink = shaded(colour, right);
        scene.queue.add(height::hull, plate);
        if (stave > 0 && (stave + (plateRow & 1)) % 2 == 0 && scene.resolves(0.015))
            scene.line(height::hullOutline, low(left), high(left), 0.015, seam);
    }
    if (slice.row % rowsInAPlate == 0)
        scene.line(height::hullOutline, slice.lowLeft, slice.lowRight, 0.025, seam);
}

void Skin::draw(const Scene &scene, const Livery &livery) const
{
    for (const Silhouette::Slice &slice : m_shape.slices) {
        if (scene.sees((slice.lowLeft + slice.highRight) / 2,
                       (slice.highRight - slice.lowLeft).length()))
            drawSlice(scene, slice, livery);
    }
}

} // namespace hardstart
