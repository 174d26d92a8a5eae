#include "views/debug/debug_panes.h"

#include "core/models/tick_models.h"
#include "views/canvas/heights.h"
#include "views/canvas/pipe_painter.h"
#include "views/debug/diagnostic_table.h"
#include "views/debug/solver_charts.h"
#include "views/theme/theme.h"
#include "views/widgets/controls.h"

#include <QSplitter>

namespace hardstart {
namespace {

class DebugPanes
{
    Q_DECLARE_TR_FUNCTIONS(DebugPanes)
};

using Element = CircuitPicture::Element;

constexpr QColor grey{0x58, 0x5c, 0x64};

// Typical texts, which set the widths of columns.
constexpr auto nodeName = "cm10_m10_0";
constexpr auto elementName = "e1000";
constexpr auto reading = "-000.0 mg/s";
constexpr auto exponent = "-0.000e-00";

QSplitter *split(Qt::Orientation orientation, QWidget *first, QWidget *second)
{
    auto *splitter = new QSplitter(orientation);
    splitter->setChildrenCollapsible(false);
    splitter->setHandleWidth(3);
    splitter->addWidget(first);
    splitter->addWidget(second);
    return splitter;
}

QWidget *matrixPane(Document &document)
{
    auto *model = new MatrixModel;
    auto *pattern = new SparsityPattern(document, *model);
    auto *table = new DiagnosticTable(document, model, {nodeName, {}, exponent},
                                      DebugPanes::tr("Nothing needs solving"));
    QObject::connect(table, &DiagnosticTable::updated, pattern, qOverload<>(&QWidget::update));
    QObject::connect(pattern, &SparsityPattern::entryChosen, table, &DiagnosticTable::chooseRow);
    QSplitter *pane = split(Qt::Vertical, pattern, table);
    pane->setStretchFactor(1, 1);
    return pane;
}

/// A table whose rows stand for nothing on the ship, and whose order matters.
QWidget *figuresTable(Document &document, DiagnosticModel *model, const QStringList &samples)
{
    auto *table = new DiagnosticTable(document, model, samples);
    table->setSelectionMode(QAbstractItemView::NoSelection);
    table->setSortingEnabled(false);
    return table;
}

void greyPipes(const Scene &scene, const CircuitPicture &picture)
{
    const ShipPlan &plan = *picture.plan;
    std::vector<bool> pruned(plan.layout.runs.size());
    for (const Element &element : picture.elements) {
        if (element.run >= 0 && element.origin.ship == picture.playerShip)
            pruned[element.run] = !element.isSolved();
    }
    for (size_t index = 0; index < plan.design.pipes.size(); ++index) {
        const PipeDesign &pipe = plan.design.pipes[index];
        for (size_t segment = 0; segment + 1 < pipe.path.size(); ++segment) {
            if (pruned[plan.layout.segments[index][segment].run])
                scene.line(height::parts - 1, pipe.path[segment].position(),
                           pipe.path[segment + 1].position(), PipePainter::widthOf(pipe.bore),
                           Ink::paint(grey));
        }
    }
}

/// A part is greyed when none of its elements was solved.
void greyParts(const Scene &scene, const CircuitPicture &picture)
{
    constexpr double leastZoomForReasons = 40; // px/m
    QSet<QString> solved;
    QHash<QString, const Element *> pruned;
    for (const Element &element : picture.elements) {
        const QString &part = element.origin.part;
        if (part.isEmpty() || element.origin.ship != picture.playerShip)
            continue;
        if (element.isSolved())
            solved.insert(part);
        else if (!pruned.contains(part))
            pruned.insert(part, &element);
    }
    for (const PartDesign &part : picture.plan->design.parts) {
        const Vec2 centre = part.placement.at.centre();
        if (!pruned.contains(part.id) || solved.contains(part.id) || !scene.sees(centre, 2))
            continue;
        for (const Tile tile : part.tiles())
            scene.disc(height::fittings - 1, tile.centre(), hexHeight / 2, Ink::paint(grey, 0.7));
        if (scene.camera.zoom() > leastZoomForReasons)
            scene.label(scene.camera.toScreen(centre), {0.5, 0.5},
                        PrunedModel::reasonFor(*pruned.value(part.id), true), theme::dimText);
    }
}

} // namespace

QList<QDockWidget *> createDebugDocks(Document &document)
{
    const QString noCircuit = DebugPanes::tr("Place a part that has ports");
    auto *nodes =
        new DiagnosticTable(document, new NodeModel, {nodeName, {}, reading, "0"}, noCircuit);
    auto *elements = new DiagnosticTable(
        document, new ElementModel,
        {elementName, {}, "Flow source", reading, reading, nodeName, nodeName, exponent, exponent},
        noCircuit);
    auto *pruned =
        new DiagnosticTable(document, new PrunedModel, {elementName, "preburner.outlet", {}},
                            DebugPanes::tr("Nothing was left out"));
    auto *commands = new DiagnosticTable(document, new CommandModel, {"000.00 s", {}},
                                         DebugPanes::tr("No command has been given yet"));
    QWidget *solver = split(Qt::Horizontal, new ResidualChart(document),
                            figuresTable(document, new StageModel, {{}, "0000.0 µs", "100 %"}));
    return {
        new Dock("nodes", DebugPanes::tr("Nodes"), nodes),
        new Dock("elements", DebugPanes::tr("Elements"), elements),
        new Dock("pruned", DebugPanes::tr("Pruned"), pruned),
        new Dock("matrix", DebugPanes::tr("Matrix"), matrixPane(document)),
        new Dock("solver", DebugPanes::tr("Solver"), solver),
        new Dock("ledgers", DebugPanes::tr("Ledgers"),
                 figuresTable(document, new LedgerModel, {{}, "-0.000e-00 mg", "-0.000e-00 J"})),
        new Dock("commands", DebugPanes::tr("Commands"), commands)};
}

void drawPruned(const Scene &scene, const Document &document)
{
    const Snapshot &snapshot = document.snapshot();
    if (!snapshot.diagnostics || snapshot.diagnostics->circuit.plan != snapshot.player().plan)
        return;
    greyPipes(scene, snapshot.diagnostics->circuit);
    greyParts(scene, snapshot.diagnostics->circuit);
}

} // namespace hardstart
