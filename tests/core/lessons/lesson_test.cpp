#include "core/base/files.h"
#include "core/game/game.h"
#include "core/lessons/lesson_player.h"
#include "core/lessons/syllabus.h"
#include "core/scripting/catalogue_loader.h"
#include "tests/support/refusal.h"
#include "tests/support/registry.h"
#include "tests/support/sample_files.h"

#include <QDir>
#include <QTemporaryDir>

using namespace hardstart;
using namespace hardstart::testing;

namespace {

Lesson lessonAt(const QString &pathOrName)
{
    static const std::shared_ptr<const Catalogue> catalogue = loadCatalogue();
    return loadLesson(findLesson(pathOrName), catalogue);
}

/// Someone taking a lesson in their own way.
struct Learner {
    explicit Learner(const QString &name) : lesson(lessonAt(name)) {}

    void doStep(int step)
    {
        for (const Lesson::Move &move : lesson.steps[step].solution)
            game.apply(move.command(game.state()));
    }

    void wait(double seconds)
    {
        for (int tick = 0; tick < seconds / tickLength; ++tick) {
            game.step();
            run.observe(game.state());
        }
    }

    void tune(const QString &id, const QString &tunable, double value)
    {
        const ShipDesign &design = game.state().player().design();
        PartDesign part = design.parts[design.partIndex(id)];
        part.tuning[part.type->tunableIndex(tunable)] = value;
        game.apply(EditShip{.edit = {.putParts = {part}}});
    }

    QString trouble() const { return run.trouble(game.state()); }

    Lesson lesson;
    Game game{lesson.game};
    LessonRun run{lesson};
};

} // namespace

class LessonTest : public QObject
{
    Q_OBJECT

private slots:
    void theSolutionWinsAndEveryStepNeedsIt_data()
    {
        QTest::addColumn<QString>("path");
        for (const Chapter &chapter : chapters()) {
            for (const Chapter::Entry &entry : chapter.lessons)
                QTest::newRow(qPrintable(entry.id)) << entry.path;
        }
    }
    void theSolutionWinsAndEveryStepNeedsIt()
    {
        QFETCH(QString, path);
        const Lesson lesson = lessonAt(path);
        LessonPlay reached{LessonRun(lesson), lesson.game};
        for (int done = 0; done < std::ssize(lesson.steps); ++done) {
            const Lesson::Step &step = lesson.steps[done];
            QVERIFY2(step.hints.size() >= 2 && !step.moral.isEmpty(), qPrintable(step.name));
            QVERIFY2(play(reached, {.idle = true, .seconds = 30}).run.stepsDone() == done,
                     qPrintable(step.name + " ends by itself"));
            reached = play(reached, {.steps = done + 1});
            QVERIFY2(reached.run.stepsDone() == done + 1, qPrintable(step.name + " is not won"));
        }
        QCOMPARE(reached.run.score().has_value(), lesson.score.has_value());
        if (lesson.score) // pressing Restart is no repair
            QVERIFY(!playedAfterRestartAlone(lesson));
    }

    void everyFileIsInAChapter()
    {
        QStringList listed;
        int challenges = 0;
        for (const Chapter &chapter : chapters()) {
            for (const Chapter::Entry &entry : chapter.lessons) {
                listed << entry.id + ".json";
                challenges += lessonAt(entry.id).score ? 1 : 0;
            }
        }
        listed.sort();
        QCOMPARE(listed, QDir(":/lessons").entryList(QDir::Files, QDir::Name));
        QVERIFY(challenges >= 8);
        QVERIFY(listed.size() - challenges >= 23);
    }

    void stepsMayBeDoneOutOfOrder()
    {
        Learner learner("first-thruster");
        learner.doStep(2);
        learner.wait(1);
        QCOMPARE(learner.run.stepsDone(), 0);
        learner.doStep(0);
        learner.doStep(3);
        learner.wait(2);
        QCOMPARE(learner.run.stepsDone(), 1);
        learner.doStep(1);
        learner.wait(3);
        QVERIFY(learner.run.isWon());
    }

    void wastedFuelIsNamedAndCanBeReplaced()
    {
        Learner learner("first-thruster");
        learner.doStep(0);
        learner.doStep(1);
        learner.tune("nozzle", "throat_m", 0.1);
        learner.doStep(2);
        while (learner.game.state().player().thrust() > 10 || learner.game.state().time < 1)
            learner.game.step(0.1);
        learner.doStep(3);
        learner.wait(3);
        QCOMPARE(learner.run.stepsDone(), 2);
        VERIFY_MENTIONS(learner.trouble(), "bottle is nearly empty");
        learner.game.apply(Restart{});
        learner.wait(3);
        QVERIFY(learner.run.isWon());
    }

    void aDeletedPartMayComeBackUnderAnyName()
    {
        Learner learner("first-thruster");
        learner.doStep(0);
        learner.doStep(1);
        learner.wait(0.1);
        const ShipDesign design = learner.game.state().player().design();
        learner.game.apply(EditShip{.edit = {.removeParts = {"bottle", "nozzle"}}});
        learner.doStep(2);
        learner.wait(2);
        QCOMPARE(learner.run.stepsDone(), 2);
        VERIFY_MENTIONS(learner.trouble(), "is gone (Tank)");

        Edit edit;
        for (const QString id : {"bottle", "nozzle"}) {
            edit.putParts.push_back(design.parts[design.partIndex(id)]);
            edit.putParts.back().id = "my " + id;
        }
        learner.game.apply(EditShip{.edit = edit});
        learner.tune("my nozzle", "throat_m", 0.009);
        learner.wait(3);
        QVERIFY(learner.run.isWon());
    }

    void aChallengeKeepsItsRulesAndTheBestResult()
    {
        Learner learner("miser");
        learner.game.apply(SetUnbreakable{true});
        learner.doStep(0);
        learner.wait(5);
        QVERIFY(!learner.run.isWon());
        VERIFY_MENTIONS(learner.trouble(), "unbreakable");
        learner.game.apply(SetUnbreakable{false});
        learner.wait(4);
        const double first = learner.run.score().value_or(0);
        QVERIFY(first > 228);
        learner.tune("main", "area_ratio", 140);
        learner.wait(4);
        const double second = learner.run.score().value_or(0);
        QVERIFY(second > first);
        learner.tune("main", "area_ratio", 90);
        learner.wait(4);
        QCOMPARE(learner.run.score().value_or(0), second);
    }

    void aBadFileIsRefusedWithPlaceAndCause_data()
    {
        QTest::addColumn<QByteArray>("good");
        QTest::addColumn<QByteArray>("bad");
        QTest::addColumn<QString>("message");
        const auto row = [](const char *good, const char *bad, const char *message) {
            QTest::newRow(message) << QByteArray(good) << QByteArray(bad) << QString(message);
        };
        row("nozzle.count", "nozle.count", R"(did you mean "nozzle")");
        row("nozzle.count", " Nozzle.Cont", R"(did you mean "count")");
        row("nozzle.count", "bottle.count", "steps[0].when[0].reading");
        row(R"("thrust_n")", R"("nozzle.thrust")", R"(did you mean "thrust_n")");
        row(R"("joined": "valve.outlet")", R"("joined": "valve.out")", "steps[1].when[0].joined");
        row(R"("above": "20 N")", R"("above": 20, "below": 10)", "can never be met");
        row(R"("place": "nozzle")", R"("place": "vent")", "not in the lesson's palette");
        row(R"("at": [0, 0])", R"("at": [0, 2])", "steps[0].solution[0]");
        row(R"("tune":)", R"("run": "stop", "tune":)", "needs exactly one of");
        row(R"("8 mm")", R"("8 km")", "steps[3].solution[0].to");
        row(R"("hints")", R"("hint")", R"(did you mean "hints")");
    }
    void aBadFileIsRefusedWithPlaceAndCause()
    {
        QFETCH(QByteArray, good);
        QFETCH(QByteArray, bad);
        QFETCH(QString, message);
        const QTemporaryDir folder;
        const QString path = folder.filePath("lesson.json");
        writeFile(path, readFile(findLesson("first-thruster")).replace(good, bad));
        VERIFY_REFUSED(lessonAt(path), message);
    }

    void buildingMovesHaveALimit()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("lesson.json");
        const QByteArray move = R"({"tune": "tap.opening", "to": 1})";
        const auto writeWith = [&](int inSetup) {
            writeFile(path, R"({"format": "hardstart-lesson", "version": 1, "name": "Long",
                "ships": [{"design": {"parts": [{"id": "tap", "type": "valve", "at": [0, 0]}]}}],
                "setup": [)" + QByteArrayList(inSetup, move).join(',') +
                                R"(],
                "steps": [{"name": "Open", "description": "Open it.",
                           "when": [{"name": "Open", "reading": "valve.opening"}],
                           "solution": [)" +
                                move + "]}]}");
        };
        writeWith(499);
        QCOMPARE(lessonAt(path).steps.size(), size_t(1));
        writeWith(500);
        VERIFY_REFUSED(lessonAt(path), "steps[0].solution[0]: a lesson can have at most 500");
    }

    void aRestartKeepsTheTarget()
    {
        for (const QString name : {"first-rendezvous", "landing"}) {
            Learner learner(name);
            const Course before = learner.game.state().player().flight.course;
            QVERIFY(before != Course{});
            learner.game.apply(Restart{});
            QVERIFY(learner.game.state().player().flight.course == before);
        }
    }

private:
    static bool playedAfterRestartAlone(const Lesson &lesson)
    {
        Game game(lesson.game);
        game.apply(Restart{});
        return play({LessonRun(lesson), game.state()}, {.idle = true}).run.isWon();
    }
};

HARDSTART_TEST(LessonTest)
#include "lesson_test.moc"
