#include "core/ship/edit.h"
#include "tests/core/ship/sketch.h"
#include "tests/support/refusal.h"
#include "tests/support/registry.h"

#include <QRandomGenerator>

using namespace hardstart;
using testing::Sketch;

class EditTest : public QObject
{
    Q_OBJECT

    QRandomGenerator m_random{3};

    Tile anyTile() { return {m_random.bounded(-3, 3), m_random.bounded(-3, 3)}; }

    /// Draws on one small stock of ids, so that two designs share some, changed or not.
    ShipDesign anyDesign()
    {
        Sketch sketch;
        for (int i = 0; i < 12; ++i) {
            if (m_random.bounded(3) > 0) {
                PartDesign &part = sketch.place({i, 0}, m_random.bounded(2));
                part.id = QString::number(i * 7 % 12);
                part.order = i;
            }
            if (m_random.bounded(3) > 0)
                sketch.lay({i, 5}, {0, 1 + m_random.bounded(2)}).id = i;
            sketch.design.hull.insert(anyTile());
        }
        const QString word = QString::number(m_random.bounded(2));
        sketch.design.name = sketch.design.description = word;
        sketch.design.shafts = {{word}};
        sketch.design.startSequence = {{.target = word}};
        sketch.design.stopSequence.resize(m_random.bounded(2));
        return sketch.design;
    }

private slots:
    void aDifferenceLeadsThereAndBack()
    {
        for (int trial = 0; trial < 300; ++trial) {
            const ShipDesign from = anyDesign();
            const ShipDesign to = anyDesign();
            QVERIFY(edited(from, difference(from, to)) == to);
            QVERIFY(edited(to, difference(to, from)) == from);
        }
    }

    void aDifferenceHoldsOnlyWhatChanged()
    {
        const ShipDesign from = anyDesign();
        ShipDesign to = from;
        to.parts[1].tags << "main";
        const Edit edit = difference(from, to);
        QVERIFY(edit.putParts == std::vector{to.parts[1]});
        QVERIFY(edit.removeParts.isEmpty() && edit.putPipes.empty() && edit.addHull.empty());
        QVERIFY(!edit.name && !edit.shafts && !edit.startSequence);
    }

    void removingWhatIsNotThereIsRefused()
    {
        VERIFY_REFUSED(edited(anyDesign(), {.removeParts = {"ghost"}}), "no part \"ghost\"");
        VERIFY_REFUSED(edited(anyDesign(), {.removePipes = {77}}), "no pipe 77");
    }

    void newThingsGetUnusedIdsAndComeLast()
    {
        Sketch sketch;
        QCOMPARE(sketch.place({0, 0}).id, "block");
        QCOMPARE(sketch.place({1, 0}).id, "block-2");
        QCOMPARE(sketch.place({2, 0}).order, 2);
        sketch.lay({0, 0}, {0, 1}).id = 8;
        QCOMPARE(sketch.lay({0, 0}, {1, 2}).id, 9);
        QCOMPARE(sketch.design.pipeIndex(9), 1);
        QCOMPARE(sketch.design.partIndex("block-4"), -1);
    }
};

HARDSTART_TEST(EditTest)
#include "edit_test.moc"
