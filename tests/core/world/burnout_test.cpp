#include "core/lessons/lesson_player.h"
#include "core/piloting/adaptive_stepper.h"
#include "core/scripting/catalogue_loader.h"
#include "core/storage/ship_file.h"
#include "tests/support/plausibility.h"
#include "tests/support/random_ship.h"
#include "tests/support/registry.h"

#include <QDir>

using namespace hardstart;
using namespace hardstart::testing;

namespace {

/// Until what leaves the ship has fallen to a hundredth, or for an hour, and then a minute more in
/// ticks. Gives each failure in that time, and anything that flips.
QStringList faultsPastBurnout(GameState start)
{
    constexpr double longest = 3600;  // s
    constexpr int mostSteps = 20'000; // for a ring, which can only tick
    start.unbreakable = false;
    Firing firing(std::move(start));
    const GameState &state = firing.game.state();
    const qsizetype before = firing.logged(Event::Kind::Failure).size();
    const double end = state.time + longest;
    double peak = 0;
    AdaptiveStepper stepper;
    for (int step = 0;
         step < mostSteps && state.time < end && firing.ship().expelledFlow >= peak / 100; ++step) {
        stepper.step(firing.game, longest);
        peak = std::max(peak, firing.ship().expelledFlow);
    }
    FlipWatch watch;
    QStringList faults;
    for (int tick = 0; tick < 3600 && faults.isEmpty(); ++tick) {
        if (const QString flip = watch.look(firing.run(tickLength).ship()); !flip.isEmpty())
            faults << flip;
    }
    if (const QString fault = faultIn(firing); !fault.isEmpty())
        faults << fault;
    return faults + firing.logged(Event::Kind::Failure).mid(before);
}

} // namespace

class BurnoutTest : public QObject
{
    Q_OBJECT

private slots:
    void everyShipThatComesWithTheGameBurnsOutUnharmed_data()
    {
        QTest::addColumn<QString>("path");
        for (const char *folder : {":/ships", ":/handbook/rigs"}) {
            for (const QFileInfo &file : QDir(folder).entryInfoList({"*.json"}))
                QTest::newRow(qPrintable(file.filePath())) << file.filePath();
        }
    }
    void everyShipThatComesWithTheGameBurnsOutUnharmed()
    {
        QFETCH(QString, path);
        const GameState game = loadShip(path, m_catalogue, Surroundings::TestStand);
        QCOMPARE(faultsPastBurnout(GameState::withShip(m_catalogue, game.player().design(),
                                                       Surroundings::TestStand))
                     .join("; "),
                 QString());
    }

    void everyLessonRunsOnUnharmedOnceItIsWon_data()
    {
        QTest::addColumn<QString>("path");
        for (const QFileInfo &file : QDir(":/lessons").entryInfoList({"*.json"}))
            QTest::newRow(qPrintable(file.baseName())) << file.filePath();
    }
    void everyLessonRunsOnUnharmedOnceItIsWon()
    {
        QFETCH(QString, path);
        const Lesson lesson = loadLesson(path, m_catalogue);
        const LessonPlay played = play(lesson);
        QVERIFY(played.run.isWon());
        QCOMPARE(faultsPastBurnout(played.game).join("; "), QString());
    }

private:
    std::shared_ptr<const Catalogue> m_catalogue = loadCatalogue();
};

HARDSTART_TEST(BurnoutTest)
#include "burnout_test.moc"
