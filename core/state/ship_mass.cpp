#include "core/state/ship_mass.h"

#include "core/parts/part_behaviour.h"

namespace hardstart {
namespace {

constexpr double tileMass = 2;                              // kg
constexpr double tileSpread = 5.0 / 12 * hexSide * hexSide; // m²
constexpr double cargoSpread = 1;                           // m²
constexpr double thinnestPipeWall = 0.0005;                 // m

} // namespace

double segmentMass(const Ship &ship, int pipe, int segment, const Catalogue &catalogue)
{
    const PipeDesign &design = ship.design().pipes[pipe];
    const Material &material = catalogue.materials[design.kind->material];
    return ship.plan->layout.segments[pipe][segment].volume *
           std::max(material.tubeMass(1, ship.segmentRating(pipe, segment)),
                    material.density * 4 * thinnestPipeWall / design.bore);
}

MassSum frameMass(const Ship &ship, const Catalogue &catalogue)
{
    MassSum sum;
    for (const Tile tile : ship.plan->hull)
        sum.add(tileMass, tile.centre(), tileSpread);
    for (int pipe = 0; pipe < std::ssize(ship.design().pipes); ++pipe) {
        const std::vector<Corner> &path = ship.design().pipes[pipe].path;
        for (int i = 0; i + 1 < std::ssize(path); ++i)
            sum.add(segmentMass(ship, pipe, i, catalogue),
                    (path[i].position() + path[i + 1].position()) / 2);
    }
    return sum;
}

Weight weigh(const Ship &ship, const Catalogue &catalogue, std::span<const Part> parts)
{
    MassSum frame = frameMass(ship, catalogue);
    const std::vector<PipeLayout::Junction> &junctions = ship.plan->layout.junctions;
    for (size_t junction = 0; junction < junctions.size(); ++junction) {
        if (const double fluid = ship.lines[junction].mass(); fluid > 0)
            frame.add(fluid, junctions[junction].corner.position());
    }
    return weigh(ship, frame, parts);
}

Weight weigh(const Ship &ship, const MassSum &frame, std::span<const Part> parts)
{
    Weight weight{frame};
    Vec2 momentum;
    for (size_t index = 0; index < parts.size(); ++index) {
        const Part &part = parts[index];
        const Placement &placement = ship.design().parts[index].placement;
        const std::optional<Barrel> shape = ship.design().parts[index].barrel();
        const double spread = shape
                                  ? shape->spread()
                                  : tileSpread * static_cast<double>(part.type().footprint.size());
        weight.mass.add(part.state().dryMass, ship.design().parts[index].centre(), spread);
        weight.swirl += part.behaviour().heldSpin(part) * (placement.mirrored ? -1 : 1);
        if (const double fluid = part.state().fluidMass(); fluid > 0) {
            const Sway sway = part.behaviour().sway(part);
            const Vec2 at = placement.mapPoint(shape ? sway.offset + shape->centre() : sway.offset);
            const Vec2 moving = placement.mapDirection(sway.velocity) * fluid;
            weight.mass.add(fluid, at, shape ? spread : spread / 2);
            weight.swirl += cross(at, moving);
            momentum += moving;
        }
    }
    weight.mass.add(ship.cargo, weight.mass.centre(), cargoSpread);
    weight.swirl -= cross(weight.mass.centre(), momentum);
    return weight;
}

} // namespace hardstart
