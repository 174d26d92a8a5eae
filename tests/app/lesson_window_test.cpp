#include "app/window/file_menu.h"
#include "app/window/lesson_deck.h"
#include "core/lessons/syllabus.h"
#include "tests/app/player.h"
#include "tests/support/refusal.h"
#include "tests/support/registry.h"
#include "views/lessons/lesson_browser.h"
#include "views/lessons/lesson_session.h"
#include "views/lessons/progress.h"
#include "views/palette/part_palette.h"

#include <QLabel>
#include <QPushButton>

using namespace hardstart;
using namespace hardstart::testing;

namespace {

bool reaches(const Player &player, int stepsDone)
{
    const auto *session = player.window.findChild<LessonSession *>();
    return QTest::qWaitFor(
        [&] { return session->run() && session->run()->stepsDone() == stepsDone; }, 60'000);
}

bool isOffered(const Player &player, const QString &type)
{
    const PartType &part = player.document.catalogue()->partType(type);
    return !player.find<PartPalette>()->cellOf(part).second.isEmpty();
}

} // namespace

class LessonWindowTest : public QObject
{
    Q_OBJECT

private slots:
    void theFirstLessonIsPlayedWithTheMouse()
    {
        Player player;
        QVERIFY(player.sitDown());
        player.window.findChild<QAction *>("learn")->trigger();
        QTest::mouseClick(player.find<QPushButton>("first-thruster"), Qt::LeftButton);
        QVERIFY(reaches(player, 0));
        QVERIFY(player.sitDown());
        QCOMPARE(player.window.size(), QSize(1366, 768));
        QVERIFY(isOffered(player, "nozzle"));
        QVERIFY(!isOffered(player, "turbine"));
        QTRY_VERIFY(player.find<PartPalette>()->findChild<QWidget *>("lessonLight"));
        player.click(player.find<QPushButton>("lessonHint"));
        VERIFY_MENTIONS(player.find<QLabel>("hint")->text(), "parts list");

        player.place("nozzle", {0, 0});
        QVERIFY(reaches(player, 1));
        player.press(Qt::Key_P);
        player.drag(player.port("valve", "outlet"), player.port("nozzle", "inlet"));
        QVERIFY(reaches(player, 2));
        player.press(Qt::Key_Escape);
        player.doubleClick(Tile{0, 2}.centre());
        QVERIFY(reaches(player, 3));
        const QString path = findLesson("first-thruster");
        QVERIFY(!progress::isDone(path));
        player.click(Tile{0, 0}.centre());
        player.type("throat_m", "8 mm");
        QVERIFY(reaches(player, 4));
        QVERIFY(progress::isDone(path));

        player.click(player.find<QPushButton>("lessonNext"));
        QCOMPARE(player.document.design().name, "Pressure and flow");
        player.window.findChild<QAction *>("learn")->trigger();
        VERIFY_MENTIONS(player.find<QPushButton>("first-thruster")->accessibleName(), "done");
        player.find<LessonBrowser>()->reject();
        player.document.clear();
        QVERIFY(isOffered(player, "turbine"));
    }

    void aWreckedStepCanBeShownOrRestarted()
    {
        Player player;
        QVERIFY(player.sitDown());
        player.window.findChild<FileMenu *>()->open(findLesson("first-thruster"));
        player.click(player.find<QPushButton>("lessonShow"));
        QVERIFY(reaches(player, 1));
        QVERIFY(player.document.history().apply({.removeParts = {"bottle", "nozzle"}}, {}));
        const auto *trouble = player.window.findChild<QLabel *>("lessonTrouble");
        QTRY_VERIFY(trouble->text().contains("is gone"));
        player.click(player.find<QPushButton>("lessonRestart"));
        QVERIFY(reaches(player, 1));
        QCOMPARE(player.document.design().parts.size(), 3U);
    }

    void onlyThePlayersOwnResultIsKept()
    {
        Player player;
        QVERIFY(player.sitDown());
        const QString path = findLesson("miser");
        QVERIFY(player.window.lessonDeck()->open(path));
        player.click(player.find<QPushButton>("lessonShow"));
        player.document.session().setSpeed(4);
        QVERIFY(reaches(player, 1));
        QCOMPARE(progress::best(path), QString());

        player.click(player.find<QPushButton>("lessonRestart"));
        const Lesson &lesson = player.window.findChild<LessonSession *>()->run()->lesson();
        for (const Lesson::Move &move : lesson.steps[0].solution)
            player.document.session().post(move.command(lesson.game));
        player.document.session().setSpeed(4);
        QVERIFY(reaches(player, 1));
        const QString best = progress::best(path);
        QVERIFY(!best.isEmpty());
        progress::offer(lesson, 100);
        QCOMPARE(progress::best(path), best);
    }
};

HARDSTART_TEST(LessonWindowTest)
#include "lesson_window_test.moc"
