#include "core/models/sequence_model.h"
#include "core/storage/ship_file.h"
#include "tests/app/player.h"
#include "tests/support/registry.h"
#include "views/events/event_log.h"
#include "views/inspector/connection_editors.h"
#include "views/inspector/tunable_editor.h"
#include "views/sequence/sequence_editor.h"
#include "views/widgets/banner.h"

#include <QCheckBox>
#include <QComboBox>
#include <QPushButton>
#include <QTableView>
#include <QToolButton>

using namespace hardstart;
using testing::Player;

/// Copies an example by hand, as a player would from a drawing of it.
class EngineBuildingTest : public QObject
{
    Q_OBJECT

    static QString typed(double value, Quantity quantity)
    {
        const Unit unit = displayUnit(value, quantity);
        return QString::number((value - unit.offset) / unit.scale, 'g', 10) + ' ' + unit.symbol;
    }

    static void choose(QComboBox *box, int index)
    {
        QVERIFY(index >= 0);
        box->showPopup();
        box->view()->setCurrentIndex(box->model()->index(index, 0));
        QTest::keyClick(box->view(), Qt::Key_Return);
    }

    static void set(Player &player, const TunableSpec &spec, double value)
    {
        if (spec.kind == TunableSpec::Kind::Number)
            return player.type(spec.name, typed(value, spec.quantity));
        const auto *editor = player.find<TunableEditor>(spec.name);
        if (auto *box = editor->findChild<QComboBox *>())
            return choose(box, qRound(value));
        player.click(editor->findChild<QCheckBox *>());
    }

    static void copyPart(Player &player, const PartDesign &part)
    {
        player.place(part.type->name, part.placement.at);
        if (part.placement.mirrored)
            player.press(Qt::Key_M);
        for (int turn = 0; turn < part.placement.turn; ++turn)
            player.press(Qt::Key_R, Qt::ShiftModifier);
        QVERIFY(player.catchUp());
        player.type(player.find<QLineEdit>("partName"), part.id);
        QVERIFY(player.catchUp());
        for (size_t index = 0; index < part.tuning.size(); ++index) {
            if (part.tuning[index] != player.document.design().parts.back().tuning[index])
                set(player, part.type->tunables[index], part.tuning[index]);
        }
        const PartDesign &copy = player.document.design().parts.back();
        QCOMPARE(copy.id, part.id);
        QVERIFY2(copy.placement == part.placement, qPrintable(part.id));
        for (size_t index = 0; index < part.tuning.size(); ++index)
            VERIFY_CLOSE(copy.tuning[index], part.tuning[index], 1e-9);
    }

    static void copyPipe(Player &player, const PipeDesign &pipe)
    {
        player.type(player.find<QLineEdit>("newPipeBore"), typed(pipe.bore, Quantity::Length));
        player.drag(pipe.path.front().position(), pipe.path.back().position());
        const PipeDesign &copy = player.document.design().pipes.back();
        QVERIFY(copy.path.front() == pipe.path.front() && copy.path.back() == pipe.path.back());
        QCOMPARE(copy.bore, pipe.bore);
    }

    static void copyStep(Player &player, const SequenceStep &step)
    {
        const ValuePath target(step.target);
        const PartDesign part = *partOf(player.document.plan(), PartRef{target.part});
        player.click(part.placement.at.centre());
        player.click(player.find<QToolButton>("addStep"));
        auto *table = player.find<SequenceEditor>()->findChild<QTableView *>();
        const auto edit = [&](int column) {
            const QModelIndex cell = table->currentIndex().siblingAtColumn(column);
            table->setCurrentIndex(cell);
            QTest::keyClick(table, Qt::Key_F2);
            return table->indexWidget(cell);
        };
        const auto enter = [&](int column, double value, Quantity quantity) {
            QWidget *editor = edit(column);
            if (auto *box = qobject_cast<QComboBox *>(editor)) {
                choose(box, qRound(value));
            } else {
                QTest::keyClicks(editor, typed(value, quantity));
                QTest::keyClick(editor, Qt::Key_Return);
            }
            QCoreApplication::processEvents();
        };
        const TunableSpec &spec = part.type->tunables[part.type->tunableIndex(target.value)];
        enter(SequenceModel::Wait, step.wait, Quantity::Time);
        enter(SequenceModel::Value, step.value, spec.quantity);
        enter(SequenceModel::Ramp, step.ramp, Quantity::Time);
    }

private slots:
    void theGasGeneratorIsBuiltFromAnEmptyGrid()
    {
        Player player;
        QVERIFY(player.sitDown());
        Game example(loadShip(findShip("gas-generator"), player.document.catalogue(),
                              Surroundings::TestStand));
        const ShipDesign drawing = example.state().ships[0].design();
        player.press(Qt::Key_T);
        player.bringIntoView(example.state().ships[0].plan->hull);

        for (const PartDesign &part : drawing.parts)
            copyPart(player, part);
        player.press(Qt::Key_Escape);
        player.press(Qt::Key_P);
        for (const PipeDesign &pipe : drawing.pipes)
            copyPipe(player, pipe);
        player.press(Qt::Key_J);
        const auto centreOf = [&](const QString &id) {
            return drawing.parts[drawing.partIndex(id)].placement.at.centre();
        };
        for (const QStringList &shaft : drawing.shafts) {
            for (const QString &id : shaft.mid(1))
                player.drag(centreOf(shaft[0]), centreOf(id));
        }
        player.press(Qt::Key_V);
        player.press(Qt::Key_5, Qt::ControlModifier);
        for (const SequenceStep &step : drawing.startSequence)
            copyStep(player, step);
        QCOMPARE(player.document.design().parts.size(), drawing.parts.size());
        QCOMPARE(player.document.design().pipes.size(), drawing.pipes.size());
        QVERIFY(player.document.design().startSequence == drawing.startSequence);

        constexpr int ticks = 20 * 60;
        player.document.session().post(Restart{});
        player.document.session().step(ticks);
        for (int tick = 0; tick < ticks; ++tick)
            example.step();
        QVERIFY(player.catchUp());
        const Ship &built = player.document.snapshot().player();
        QVERIFY(std::ranges::none_of(built.parts, &PartState::broken));
        QVERIFY(built.thrust() > 1000);
        VERIFY_CLOSE(built.thrust(), example.state().ships[0].thrust(), 0.03);
    }

    void aControllerIsLinkedInTheInspector()
    {
        Player player;
        QVERIFY(player.sitDown());
        player.place("valve", {0, 0});
        player.place("controller", {2, 0});
        QVERIFY(player.catchUp());
        for (const LinkSpec &link : player.document.design().parts[1].type->links) {
            const auto box = [&](int index) {
                return player.find<LinkEditor>(link.name)->findChildren<QComboBox *>().at(index);
            };
            choose(box(0), box(0)->findData("valve"));
            const QString value = link.writes ? "opening" : "outlet_pressure_pa";
            QTRY_VERIFY(box(1)->findData(value) >= 0);
            choose(box(1), box(1)->findData(value));
            QCOMPARE(player.document.design().parts[1].links[link.name], "valve." + value);
        }
        QCOMPARE(player.document.design().parts[1].links.size(), 2);
        player.type("target", "5 bar");
        QVERIFY(player.catchUp());
        QCOMPARE(player.value("controller.target"), 5e5);
    }

    void aFailureIsAnnouncedLoggedAndRepaired()
    {
        Player player;
        QVERIFY(player.sitDown());
        player.place("tank", {0, 0});
        player.type("rating_pa", "1 bar");
        player.press(Qt::Key_Escape);
        player.press(Qt::Key_Period);
        QVERIFY(player.catchUp());
        const auto isBroken = [&] { return player.document.snapshot().player().parts[0].broken; };
        QVERIFY(isBroken());

        player.press(Qt::Key_6, Qt::ControlModifier);
        auto *log = player.find<EventLog>();
        QTRY_VERIFY(log->model()->rowCount() > 0);
        const QModelIndex newest = log->model()->index(0, 0);
        QVERIFY(player.find<Banner>()->text().contains(newest.data().toString()));
        QVERIFY(player.document.selection().subjects().empty());
        player.click(log->viewport(), log->visualRect(newest).center());
        QCOMPARE(player.document.selection().parts(), {"tank"});

        player.click(player.find<QPushButton>());
        QVERIFY(player.catchUp());
        QVERIFY(!isBroken());
    }
};

HARDSTART_TEST(EngineBuildingTest)
#include "engine_building_test.moc"
