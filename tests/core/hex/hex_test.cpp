#include "core/hex/hex.h"
#include "tests/support/registry.h"

#include <QRandomGenerator>

using namespace hardstart;

class HexTest : public QObject
{
    Q_OBJECT

    QRandomGenerator m_random{7};

    Tile anyTile() { return {m_random.bounded(-40, 40), m_random.bounded(-40, 40)}; }
    Placement anyPlacement() { return {anyTile(), m_random.bounded(6), m_random.bounded(2) == 1}; }

private slots:
    void tilesSitWhereTheFormatSays()
    {
        VERIFY_WITHIN((Tile{2, 3}.centre().x), 1.5, 1e-12);
        VERIFY_WITHIN((Tile{2, 3}.centre().y), 0.866025 * 4, 1e-5);
    }

    void everySpellingOfACornerIsOne()
    {
        for (int trial = 0; trial < 200; ++trial) {
            const Tile tile = anyTile();
            const int index = m_random.bounded(6);
            const Corner corner(tile, index);
            const Vec2 expected =
                tile.centre() + Vec2{0.5, 0}.rotated(index * std::numbers::pi / 3);
            VERIFY_WITHIN((corner.position() - expected).length(), 0, 1e-12);
            QCOMPARE(corner.indexIn(tile), index);
            for (const Tile other : corner.tiles())
                QCOMPARE(Corner(other, corner.indexIn(other).value_or(-1)), corner);
            QCOMPARE(Corner::nearest(expected + Vec2{0.1, -0.15}), corner);
            QCOMPARE(Tile::at(tile.centre() + (expected - tile.centre()) * 0.99), tile);
        }
    }

    void edgesAreSidesOrChords()
    {
        const Tile tile{-3, 2};
        for (int from = 0; from < 6; ++from) {
            QCOMPARE(Edge::side(tile, from), Edge::side(tile.neighbour(from), from + 3));
            for (int step = 1; step < 6; ++step) {
                const Corner a(tile, from);
                const Corner b(tile, from + step);
                const Edge edge = Edge::between(a, b).value_or(Edge::side({}, 0));
                QCOMPARE(Edge::between(b, a), edge);
                VERIFY_WITHIN(edge.length(), (a.position() - b.position()).length(), 1e-12);
                QCOMPARE(edge.crossedTile() == tile, step != 1 && step != 5);
            }
        }
        QVERIFY(!Edge::between({tile, 0}, {tile, 0}));
        QVERIFY(!Edge::between({tile, 3}, {tile.neighbour(0), 0}));
    }

    void placementsAgreeWithGeometryAndCompose()
    {
        for (int trial = 0; trial < 200; ++trial) {
            const Placement outer = anyPlacement();
            const Placement inner = anyPlacement();
            const Corner corner(anyTile(), m_random.bounded(6));
            VERIFY_WITHIN(
                (outer.map(corner).position() - outer.mapPoint(corner.position())).length(), 0,
                1e-10);
            QCOMPARE(outer.map(inner).map(corner), outer.map(inner.map(corner)));
            QCOMPARE(corner.mirrored().mirrored(), corner);
            QCOMPARE(corner.turned(2).turned(4), corner);
        }
    }
};

HARDSTART_TEST(HexTest)
#include "hex_test.moc"
