#include "core/scripting/catalogue_loader.h"
#include "core/storage/ship_file.h"
#include "tests/support/engine_layouts.h"
#include "tests/support/random_ship.h"
#include "tests/support/registry.h"
#include "tests/support/rig.h"
#include "views/schematic/export.h"
#include "views/schematic/folding.h"
#include "views/schematic/lettering.h"

#include <QFileInfo>
#include <QImage>
#include <QXmlStreamReader>

using namespace hardstart;
using namespace hardstart::schematic;
using namespace hardstart::testing;

namespace {

/// What is wrong with a drawing's lines; empty if nothing.
QString faultInLines(const Layout &layout)
{
    std::set<std::pair<int, int>> ends;
    for (const Line &line : layout.routing.lines) {
        for (const QPoint end : {line.points.front(), line.points.back()})
            ends.emplace(end.x(), end.y());
        for (int index = 1; index < line.points.size(); ++index) {
            const QRect stretch = QRect::span(line.points[index - 1], line.points[index]);
            if (stretch.width() > 1 && stretch.height() > 1)
                return "a line slants";
            for (const PlacedSymbol &symbol : layout.symbols) {
                if (symbol.box.adjusted(1, 1, -1, -1).intersects(stretch))
                    return "a line runs through a symbol";
            }
        }
    }
    for (const Graph::Net &net : layout.graph.nets) {
        for (const PortRef port : net.ports) {
            const QPoint pin = layout.symbols[port.part].pins[port.port].at;
            if (!ends.contains({pin.x(), pin.y()}))
                return "no line ends at a piped port";
        }
    }
    return layout.routing.clashes > 0 ? "two lines merge" : QString();
}

bool labelsOverlap(const Layout &layout)
{
    std::vector<QRectF> areas;
    areas.reserve(2 * layout.symbols.size() + layout.lineLabels.size());
    for (const Label &label : layout.partLabels)
        areas.push_back(label.area);
    for (const LineLabel &label : layout.lineLabels)
        areas.push_back(label.label.area);
    const size_t labels = areas.size();
    for (int part = 0; part < std::ssize(layout.symbols); ++part)
        areas.push_back(layout.extentOf(part));
    for (size_t first = 0; first < labels; ++first) {
        for (size_t second = first + 1; second < areas.size(); ++second) {
            if (areas[first].intersects(areas[second]))
                return true;
        }
    }
    return false;
}

/// Empty if the SVG is not well formed.
QStringList textsIn(const QByteArray &svg)
{
    QStringList texts;
    QXmlStreamReader reader(svg);
    while (!reader.atEnd()) {
        if (reader.readNext() == QXmlStreamReader::StartElement && reader.name() == u"text")
            texts << reader.readElementText();
    }
    return reader.hasError() ? QStringList() : texts;
}

} // namespace

class SchematicTest : public QObject
{
    Q_OBJECT

private slots:
    void enginesWithLikeTanksOfTheirOwnAreDrawnOnce()
    {
        const auto &catalogue = testing::builtInCatalogue();
        const ShipDesign one = testing::Firing::ofExample("pressure-fed").ship().design();
        ShipDesign three = testing::sideBySide(one, 3);
        const auto drawnOf = [&](const ShipDesign &design) {
            const GameState game = GameState::withShip(catalogue, design, Surroundings::TestStand);
            const Ship folded = Folding(game.player(), *catalogue).fold(game.player());
            return std::ranges::count_if(folded.design().parts, [](const PartDesign &part) {
                return !part.type->ports.empty();
            });
        };
        QCOMPARE(drawnOf(three), drawnOf(one));
        PartDesign &tank = *std::ranges::find_if(three.parts, [](const PartDesign &part) {
            return static_cast<bool>(part.type->capabilities.tank);
        });
        tank.tuning[tank.type->capabilities.tank.volume.index] /= 2;
        QCOMPARE(drawnOf(three), 2 * drawnOf(one));
    }

    void likeEnginesAreDrawnOnceWithTheirOwnReadings()
    {
        testing::Rig rig;
        rig.tank("bottle", 0.5, testing::gasAt("nitrogen", 5e6), {}, testing::placedAt(0, 8));
        for (int index = 0; index < 4; ++index) {
            const QString valve = QString("valve%1").arg(index);
            const QString jet = QString("jet%1").arg(index);
            rig.part(valve, "valve", {{"opening", 1}}, testing::placedAt(2 * index, 2 - index))
                .part(jet, "nozzle", {{"throat_m", index == 3 ? 0.004 : 0.002}},
                      testing::placedAt(2 * index, -index))
                .pipe({"bottle.liquid", valve + ".inlet"})
                .pipe({valve + ".outlet", jet + ".inlet"});
        }
        testing::Firing stand(rig);
        const Ship &ship = stand.run(1).ship();
        const Folding folding(ship, *stand.game.state().catalogue);
        QCOMPARE(folding.counts(), (QHash<QString, int>{{"jet0", 3}}));
        const Ship folded = folding.fold(ship);
        QCOMPARE(folded.parts.size(), 5U);
        testing::Firing oneShut(stand.game.state());
        QVERIFY(!folding.suits(oneShut.set("valve0.opening", 0).run(3).ship()));
        QCOMPARE(Folding(oneShut.ship(), *stand.game.state().catalogue).counts(),
                 (QHash<QString, int>{{"jet1", 2}}));
        for (const char *id : {"bottle", "jet0", "jet3"}) {
            const FlowReading whole =
                portReading(ship, Graph(*ship.plan), {ship.design().partIndex(id), 0});
            const FlowReading drawn =
                portReading(folded, Graph(*folded.plan), {folded.design().partIndex(id), 0});
            QVERIFY(whole.pressure > 1e6);
            QCOMPARE(std::pair(drawn.pressure, drawn.flow), std::pair(whole.pressure, whole.flow));
        }
    }

    void examplesRunFromTanksDownToNozzles_data()
    {
        QTest::addColumn<QString>("example");
        for (const Example &example : examples()) {
            const QString name = QFileInfo(example.path).baseName();
            QTest::newRow(qPrintable(name)) << name;
        }
    }
    void examplesRunFromTanksDownToNozzles()
    {
        QFETCH(QString, example);
        const Layout layout{Graph(*Firing::ofExample(example).ship().plan)};
        QCOMPARE(faultInLines(layout), QString());
        QVERIFY(!labelsOverlap(layout));

        const auto roleOf = [&](const PlacedSymbol &symbol) {
            return layout.graph.nodes[symbol.part].symbol->role;
        };
        for (const PlacedSymbol &store : layout.symbols) {
            for (const PlacedSymbol &exhaust : layout.symbols) {
                if (roleOf(store) == Symbol::Role::Store &&
                    roleOf(exhaust) == Symbol::Role::Exhaust)
                    QVERIFY(store.centre.y() < exhaust.centre.y());
            }
        }
    }

    void fullFlowHasATurbopumpOnEachSideAndFewCrossings()
    {
        const Firing firing = Firing::ofExample("full-flow");
        const Layout layout{Graph(*firing.ship().plan)};
        const auto at = [&](const QString &id) {
            return layout.symbols[firing.ship().design().partIndex(id)].centre;
        };
        for (const QString side : {"fuel", "ox"}) {
            QCOMPARE(at(side + "-pump").y(), at(side + "-turbine").y());
            QCOMPARE(at(side + "-preburner").x(), at(side + "-turbine").x());
            QVERIFY(at(side + "-preburner").y() < at(side + "-turbine").y());
        }
        QVERIFY((at("fuel-turbine").x() < at("main").x()) !=
                (at("ox-turbine").x() < at("main").x()));
        QCOMPARE(layout.shafts.size(), 2U);
        size_t crossings = 0;
        for (const Line &line : layout.routing.lines)
            crossings += line.hops.size();
        QVERIFY(crossings <= 3);
    }

    void anyShipIsDrawn()
    {
        for (int seed = 0; seed < 12; ++seed) {
            const GameState game = RandomShip(seed).game();
            const Ship &ship = game.player();
            const QString fault = faultInLines(Layout(Graph(*ship.plan)));
            QVERIFY2(fault.isEmpty(), qPrintable(QString("seed %1: %2").arg(seed).arg(fault)));
        }
        const GameState empty = Rig().build();
        QVERIFY(!QImage::fromData(exported(empty, Format::Png)).isNull());
    }

    void aTypeWithNoSymbolGetsABoxWithAPinForEachPort()
    {
        const GameState game = Rig().part("odd", "heat-exchanger").build();
        PartDesign part = game.player().design().parts.front();
        PartType unheardOf = *part.type;
        unheardOf.name = "unheard-of";
        part.type = &unheardOf;
        const Symbol &symbol = symbolFor(part);
        QVERIFY(symbol.initials && !symbol.body.isEmpty());
        for (int ports = 0; ports <= 6; ++ports)
            QCOMPARE(std::ssize(symbol.posesFor(ports).front().sides), ports);
    }

    void svgHoldsNamesAndLiveValuesAsText()
    {
        const QString name = "</text><b>&amp; \"é\"";
        const GameState rig = Rig()
                                  .supply("line", "helium", 1.5e6)
                                  .part("a<b&c", "valve", {{"opening", 0.5}})
                                  .part("jet", "nozzle")
                                  .pipe({"line.port", "a<b&c.inlet"})
                                  .pipe({"a<b&c.outlet", "jet.inlet"})
                                  .build();
        ShipDesign design = rig.player().design();
        design.name = name;
        Firing firing(GameState::withShip(rig.catalogue, design, Surroundings::TestStand));
        const QStringList texts = textsIn(exported(firing.run(1).game.state(), Format::Svg));
        for (const QString &text : QStringList{name, "a<b&c", "50% open", "Helium", "1.500 MPa",
                                               formatValue(firing["jet.thrust_n"], Quantity::Force),
                                               formatValue(firing.pipeFlow(0), Quantity::MassFlow)})
            QVERIFY2(texts.contains(text), qPrintable(text + " is not in " + texts.join('|')));
    }

    void aLayoutThatIsStoppedDoesNoMore()
    {
        const GameState game =
            loadShip(findShip("full-flow"), loadCatalogue(), Surroundings::TestStand);
        const Graph graph(*game.player().plan);
        const Layout whole(graph);
        QVERIFY(!whole.routing.lines.empty());
        const std::stop_source source;
        source.request_stop();
        QVERIFY(Layout(graph, source.get_token()).symbols.empty());
        QVERIFY(routeLines(graph, whole.symbols, whole.shafts, {8, 8}, source.get_token())
                    .lines.empty());
    }
};

HARDSTART_TEST(SchematicTest)
#include "schematic_test.moc"
