#include "views/report/report_marks.h"

#include "core/models/subject.h"
#include "views/canvas/heights.h"
#include "views/theme/theme.h"

namespace hardstart {
namespace {

struct ReportMarksText {
    Q_DECLARE_TR_FUNCTIONS(ReportMarks)
};

constexpr double overhang = 0.8; // m beyond the last tile

void drawThrustLine(const Scene &scene, const ShipPlan &plan, const DesignReport &report)
{
    const Vec2 along = report.force / report.thrust();
    const Vec2 right{along.y, -along.x};
    const Vec2 through = report.thrustPoint;
    double back = never;
    double front = -never;
    for (const Tile tile : plan.hull) {
        back = std::min(back, dot(tile.centre() - through, along));
        front = std::max(front, dot(tile.centre() - through, along));
    }
    const Vec2 tip = through + along * (front + overhang);
    const Ink ink = Ink::paint(theme::info, 0.8);
    const double width = 1.4 * scene.pixel();
    scene.line(height::marks, through + along * (back - overhang), tip, width, ink);
    for (const double side : {-5.0, 5.0})
        scene.line(height::marks, tip, tip + (right * side - along * 9) * scene.pixel(), width,
                   ink);
    scene.label(scene.camera.toScreen(tip) + QPointF(10, 6), {0, 0.5},
                ReportMarksText::tr("Thrust line"), theme::info);
}

void drawCentreOfMass(const Scene &scene, Vec2 centre)
{
    const double pixel = scene.pixel();
    const Ink dark = Ink::paint(outlineColour);
    scene.disc(height::marks + 1, centre, 9 * pixel, dark);
    scene.disc(height::marks + 1, centre, 7 * pixel, Ink::paint(theme::text));
    for (const Vec2 arm : {Vec2{7 * pixel, 0}, Vec2{0, 7 * pixel}})
        scene.line(height::marks + 2, centre - arm, centre + arm, 2 * pixel, dark);
    if (scene.sees(centre, 0))
        scene.label(scene.camera.toScreen(centre) + QPointF(13, 0), {0, 0.5},
                    ReportMarksText::tr("Centre of mass"), theme::text);
}

void drawCentreOfPressure(const Scene &scene, Vec2 centre)
{
    const double pixel = scene.pixel();
    scene.disc(height::marks + 1, centre, 9 * pixel, Ink::paint(outlineColour));
    scene.disc(height::marks + 1, centre, 7 * pixel, Ink::paint(theme::good));
    scene.disc(height::marks + 2, centre, 3 * pixel, Ink::paint(outlineColour));
    if (scene.sees(centre, 0))
        scene.label(scene.camera.toScreen(centre) - QPointF(13, 0), {1, 0.5},
                    ReportMarksText::tr("Centre of pressure"), theme::good);
}

} // namespace

void drawReport(const Scene &scene, const ShipPlan &plan, const DesignReport &report)
{
    if (plan.design.parts.empty())
        return;
    if (report.thrust() > 0)
        drawThrustLine(scene, plan, report);
    drawCentreOfMass(scene, report.centreOfMass);
    if (report.centreOfPressure)
        drawCentreOfPressure(scene, *report.centreOfPressure);
    for (const Problem &problem : report.problems) {
        if (const PartDesign *part = partOf(plan, PartRef{problem.part})) {
            const std::vector<Tile> tiles = part->tiles();
            scene.outline(height::underlay, boundary({tiles.begin(), tiles.end()}),
                          2 * scene.pixel(), Ink::paint(theme::caution));
        }
    }
}

} // namespace hardstart
