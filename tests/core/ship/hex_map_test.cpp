#include "core/ship/hex_map.h"
#include "tests/core/ship/sketch.h"
#include "tests/support/refusal.h"
#include "tests/support/registry.h"

using namespace hardstart;
using testing::Sketch;

class HexMapTest : public QObject
{
    Q_OBJECT

private slots:
    void findsWhatIsWhere()
    {
        Sketch sketch;
        sketch.place({0, 0});
        sketch.place({1, 0}, 1);
        sketch.lay({4, 4}, {0, 3, 4, 0});
        const HexMap map(sketch.design);
        QCOMPARE(map.partAt({1, 0}), 1);
        QCOMPARE(map.partAt({2, 0}), -1);
        QCOMPARE(map.partIndex("block-2"), 1);
        QCOMPARE(map.portsAt({{0, 0}, 0}).size(), 2);
        QCOMPARE(map.pipesAt({{4, 4}, 0}), QList<int>{0});
        QCOMPARE(map.pipeAcross({4, 4}), 0);
        QVERIFY(map.isFree({{4, 4}, 1}));
        QVERIFY(!map.isFree({{0, 0}, 3}));
    }

    void refusesWhatCannotBeBuilt()
    {
        const auto withABlock = [](const auto &add) {
            Sketch sketch;
            sketch.place({0, 0});
            add(sketch);
            return testing::refusalOf([&] { return HexMap(sketch.design); });
        };
        VERIFY_MENTIONS(withABlock([](Sketch &s) { s.place({0, 0}); }),
                        R"("block-2" overlaps "block")");
        VERIFY_MENTIONS(withABlock([](Sketch &s) { s.place({3, 0}).id = "block"; }), "two parts");
        VERIFY_MENTIONS(withABlock([](Sketch &s) { s.place({0, 2001}); }), "off the grid");
        VERIFY_MENTIONS(withABlock([](Sketch &s) { s.lay({0, 0}, {0, 2}); }), "cuts across");
        VERIFY_MENTIONS(withABlock([](Sketch &s) { s.lay({{{0, 0}, 0}, {{5, 0}, 0}}); }), "gap");
        VERIFY_MENTIONS(withABlock([](Sketch &s) { s.lay({}); }), "at least one corner");
        QCOMPARE(withABlock([](Sketch &s) { s.lay({0, 0}, {0, 1, 2}); }), "");
    }

    void aPartIsNoObstacleToItself()
    {
        Sketch sketch;
        PartDesign moved = sketch.place({0, 0});
        sketch.lay({2, 0}, {0, 3});
        const HexMap map(sketch.design);
        moved.placement.turn = 2;
        QCOMPARE(map.obstacle(moved), "");
        moved.placement.at = {2, 0};
        VERIFY_MENTIONS(map.obstacle(moved), "a pipe cuts across");
    }

    void hullIsImpliedUnderPartsAndPipes()
    {
        Sketch sketch;
        sketch.design.hull = {{9, 9}};
        sketch.place({0, 0});
        sketch.lay({0, 0}, {0, 1}); // rests on the part's tile
        sketch.lay({3, 0}, {0, 3});
        sketch.lay({6, 0}, {1, 2});
        QCOMPARE(wholeHull(sketch.design),
                 (std::set<Tile>{{9, 9}, {0, 0}, {3, 0}, {6, 0}, {6, 1}}));
    }
};

HARDSTART_TEST(HexMapTest)
#include "hex_map_test.moc"
