#include "core/ship/router.h"
#include "tests/core/ship/sketch.h"
#include "tests/support/registry.h"

#include <QRandomGenerator>

using namespace hardstart;
using testing::Sketch;

namespace {

double lengthOf(const std::vector<Corner> &path)
{
    double length = 0;
    for (size_t i = 1; i < path.size(); ++i)
        length += (path[i].position() - path[i - 1].position()).length();
    return length;
}

int bendsOf(const std::vector<Corner> &path)
{
    int bends = 0;
    for (size_t i = 2; i < path.size(); ++i) {
        const Vec2 middle = path[i - 1].position();
        bends +=
            std::abs(cross(middle - path[i - 2].position(), path[i].position() - middle)) > 1e-9;
    }
    return bends;
}

} // namespace

class RouterTest : public QObject
{
    Q_OBJECT

    QRandomGenerator m_random{11};

    Tile anyTile(int reach)
    {
        return {m_random.bounded(-reach, reach), m_random.bounded(-reach, reach)};
    }
    Corner anyCorner(int reach) { return {anyTile(reach), m_random.bounded(6)}; }

    ShipDesign scatteredParts(int count, int reach)
    {
        Sketch sketch;
        for (QSet<Tile> used; used.size() < count;) {
            if (const Tile tile = anyTile(reach); !used.contains(tile))
                sketch.place(*used.insert(tile), m_random.bounded(6));
        }
        return sketch.design;
    }

private slots:
    void goesStraightWhereItCan()
    {
        for (const Tile end : {Tile{0, 7}, Tile{8, -4}}) {
            const std::vector<Corner> path = route({}, {{0, 0}, 0}, {end, 0});
            VERIFY_CLOSE(lengthOf(path), end.centre().length(), 1e-12);
        }
        QCOMPARE(route({}, {{1, 1}, 2}, {{1, 1}, 2}).size(), 1U);
    }

    void bendsOnceWhereManyBendsWouldBeAsShort()
    {
        // The way lies between two of the grid's directions, whose steps may come in any order.
        QCOMPARE(bendsOf(route({}, {{0, 0}, 0}, {{2, 6}, 0})), 1);
    }

    void goesRoundAPart()
    {
        Sketch sketch;
        const PartDesign part = sketch.place({0, 0});
        const std::vector<Corner> path =
            route(HexMap(sketch.design), part.portCorner(0), part.portCorner(1));
        VERIFY_CLOSE(lengthOf(path), 3 * hexSide, 1e-12);
    }

    void touchesNoOtherPipeOrPort()
    {
        int routed = 0;
        for (int trial = 0; trial < 30; ++trial) {
            HexMap map(scatteredParts(25, 6));
            for (int pipe = 0; pipe < 25; ++pipe) {
                const Corner from = anyCorner(6);
                const Corner to = anyCorner(6);
                const QSet<Corner> avoid{anyCorner(6), anyCorner(6), anyCorner(6)};
                const std::vector<Corner> path = route(map, from, to, avoid);
                if (path.empty())
                    continue;
                QVERIFY(path.front() == from && path.back() == to);
                QCOMPARE(QSet<Corner>(path.begin(), path.end()).size(), qsizetype(path.size()));
                for (size_t i = 1; i + 1 < path.size(); ++i)
                    QVERIFY(map.isFree(path[i]) && !avoid.contains(path[i]));
                map.addPipe(path); // throws at a gap or a cut across a part
                ++routed;
            }
        }
        QVERIFY(routed > 600);
    }

    void aTurnedOrMirroredShipRoutesAsWell()
    {
        const auto costOf = [](const std::vector<Corner> &path) {
            return lengthOf(path) + 0.15 * bendsOf(path);
        };
        for (int trial = 0; trial < 200; ++trial) {
            const ShipDesign design = scatteredParts(8, 2);
            const Placement move{anyTile(50), m_random.bounded(6), trial % 2 == 1};
            ShipDesign moved = design;
            for (PartDesign &part : moved.parts)
                part.placement = move.map(part.placement);
            const Corner from = design.parts[0].portCorner(0);
            const Corner to = design.parts[1].portCorner(1);
            VERIFY_WITHIN(costOf(route(HexMap(moved), move.map(from), move.map(to))),
                          costOf(route(HexMap(design), from, to)), 1e-9);
        }
    }

    void aWalledInCornerHasNoRouteEitherWay()
    {
        const Corner inside({0, 0}, 0);
        HexMap map;
        for (const Tile tile : inside.tiles()) {
            for (int index = 0; index < 6; ++index) {
                if (Corner(tile, index) != inside)
                    map.reserve({tile, index});
            }
        }
        QVERIFY(route(map, inside, {{900, 0}, 0}).empty());
        QVERIFY(route(map, {{900, 0}, 0}, inside).empty());
    }

    void crossesTheWholeGridNearlyStraight()
    {
        const Corner from({-1900, 300}, 0);
        const Corner to({1900, -1111}, 3);
        VERIFY_CLOSE(lengthOf(route({}, from, to)), (to.position() - from.position()).length(),
                     0.05);
    }
};

HARDSTART_TEST(RouterTest)
#include "router_test.moc"
