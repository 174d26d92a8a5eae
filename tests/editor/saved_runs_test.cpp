#include "core/base/files.h"
#include "core/explorer/generation/sector.h"
#include "core/explorer/pilots/reference_pilot.h"
#include "core/explorer/pursuit.h"
#include "core/scripting/catalogue_loader.h"
#include "core/storage/ship_file.h"
#include "editor/explorer/expedition.h"
#include "tests/support/refusal.h"
#include "tests/support/registry.h"
#include "tests/support/sample_files.h"

#include <QDir>
#include <QProcess>
#include <QRandomGenerator>
#include <QSignalSpy>
#include <QStandardPaths>

#include <cstdio>

using namespace hardstart;
using namespace hardstart::testing;

namespace {

constexpr SaveFolder::Shelf runs = SaveFolder::Shelf::Runs;
constexpr auto seedVariable = "HARDSTART_PLAY_UNTIL_KILLED";
constexpr auto folderVariable = "HARDSTART_PLAY_IN";

/// What one window has of Explorer.
struct Sitting {
    Document document{loadCatalogue()};
    Expedition expedition{document};

    void run(int ticks)
    {
        document.session().step(ticks);
        while (!document.session().isCaughtUp())
            QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    }
    void resume(const SaveFolder &folder) { expedition.load(folder, folder.resumable()); }
    qint64 ticks() const { return expedition.game().ticks; }
};

/// By seed: the ticks at which each run goes on.
QMultiMap<qint64, qint64> savedRuns()
{
    QMultiMap<qint64, qint64> found;
    for (const SaveFolder &folder : SaveFolder::all(runs)) {
        const GameState game = readSave(runs, folder.resumable().at(0), loadCatalogue());
        found.insert(explorer::campaignOf(game).seed, game.ticks);
    }
    return found;
}

} // namespace

class SavedRunsTest : public QObject
{
    Q_OBJECT

private slots:
    void init()
    {
        if (qEnvironmentVariableIsEmpty(seedVariable))
            QDir(SaveFolder::pathOf(runs)).removeRecursively();
    }

    void newRunsAndOtherWindowsLeaveEveryRunAlone()
    {
        Sitting one;
        Sitting other;
        for (const quint32 seed : {1, 2, 3})
            one.expedition.begin(seed, "normal");
        other.expedition.begin(4, "normal");
        QVERIFY(one.expedition.save(Save::Kind::Timed) && other.expedition.save(Save::Kind::Timed));
        QCOMPARE(savedRuns().keys(), (QList<qint64>{1, 2, 3, 4}));
    }

    void aRunThatIsOpenElsewhereGoesOnAsACopy()
    {
        Sitting one;
        Sitting other;
        one.expedition.begin(1, "normal");
        const SaveFolder folder = SaveFolder::all(runs).at(0);
        VERIFY_REFUSED(folder.remove(), "open in a window");
        other.resume(folder);
        other.run(50);
        QVERIFY(other.expedition.save(Save::Kind::Timed));
        QCOMPARE(folder.saves().size(), 1U);
        QCOMPARE(savedRuns().size(), 2);

        one.document.clear();
        folder.remove();
        QCOMPARE(savedRuns().values(), QList{other.ticks()});
    }

    void autosavesRollAndKeptSavesStay()
    {
        Sitting sitting;
        sitting.expedition.begin(1, "normal");
        for (int round = 0; round < 7; ++round) {
            for (const Save::Kind kind :
                 {Save::Kind::Timed, Save::Kind::Checkpoint, Save::Kind::Kept})
                QVERIFY(sitting.expedition.save(kind));
        }
        const std::vector<Save> saves = SaveFolder::all(runs).at(0).saves();
        QCOMPARE(std::ranges::count(saves, Save::Kind::Timed, &Save::kind), 2);
        QCOMPARE(std::ranges::count(saves, Save::Kind::Checkpoint, &Save::kind), 5);
        QCOMPARE(std::ranges::count(saves, Save::Kind::Kept, &Save::kind), 7);
    }

    void goingBackKeepsHowFarTheRunHadCome()
    {
        Sitting sitting;
        sitting.expedition.begin(1, "normal");
        const SaveFolder folder = SaveFolder::all(runs).at(0);
        const Save start = folder.saves().at(0);
        sitting.run(100);
        const qint64 furthest = sitting.ticks();
        QVERIFY(sitting.expedition.save(Save::Kind::Timed));
        sitting.expedition.load(folder, {start});
        for (int round = 0; round < 3; ++round)
            QVERIFY(sitting.expedition.save(Save::Kind::Timed));
        QVERIFY(std::ranges::any_of(folder.saves(), [&](const Save &save) {
            return readSave(runs, save, sitting.document.installed()).ticks == furthest;
        }));
    }

    void aDamagedSaveGivesWayToTheOneBefore()
    {
        Sitting sitting;
        sitting.expedition.begin(1, "normal");
        QVERIFY(sitting.expedition.save(Save::Kind::Timed));
        const SaveFolder folder = SaveFolder::all(runs).at(0);
        QVERIFY(QFile::resize(folder.saves().at(0).path, 5000));
        sitting.expedition.begin(2, "normal");
        const QSignalSpy told(&sitting.document, &Document::refused);
        sitting.resume(folder);
        QCOMPARE(sitting.document.campaign()->seed, 1);
        VERIFY_MENTIONS(told.at(0).at(0).toString(), "ends too soon");
    }

    void theSavesOfVersion1AreRunsAndStayAsTheyAre()
    {
        const QByteArray old = readFile(samplePath("frozen/run-1.json"));
        const QDir shelf(SaveFolder::pathOf(runs));
        QVERIFY(shelf.mkpath("."));
        for (const char *name : {"autosave.json", "earlier.json", "2.json"})
            writeFile(shelf.filePath(name), old);
        QCOMPARE(savedRuns().size(), 3);
        Sitting sitting;
        for (const SaveFolder &folder : SaveFolder::all(runs)) {
            sitting.resume(folder);
            for (int round = 0; round < 3; ++round)
                QVERIFY(sitting.expedition.save(Save::Kind::Timed));
        }
        QCOMPARE(savedRuns().size(), 3);
        QCOMPARE(readFile(shelf.filePath("autosave.json")), old);
    }

    /// Two processes play and save without a pause, and say how far they have saved.
    void everyRunOutlivesBeingKilled()
    {
        if (const int seed = qEnvironmentVariableIntValue(seedVariable))
            playUntilKilled(seed);
        QRandomGenerator random(1);
        QMap<qint64, qint64> reached;
        for (int round = 0; round < 6; ++round) {
            std::array<QProcess, 2> games;
            for (int index = 0; index < 2; ++index) {
                QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
                environment.insert(seedVariable, QString::number(index + 1));
                environment.insert(folderVariable, qEnvironmentVariable("XDG_DATA_HOME"));
                games[index].setProcessEnvironment(environment);
                games[index].start(QCoreApplication::applicationFilePath(),
                                   {"saved_runs_test", "everyRunOutlivesBeingKilled", "-silent"});
                games[index].setReadChannel(QProcess::StandardError);
            }
            for (int index = 0; index < 2; ++index) {
                QByteArray said;
                while (!said.contains("saved ") && games[index].waitForReadyRead(120'000))
                    said += games[index].readAll();
                QTest::qWait(random.bounded(400));
                games[index].kill();
                QVERIFY(games[index].waitForFinished());
                said += games[index].readAll();
                QVERIFY2(said.contains("saved "), said.constData());
                reached[index + 1] =
                    said.mid(said.lastIndexOf("saved ") + 6).trimmed().toLongLong();
            }
            const QMultiMap<qint64, qint64> saved = savedRuns();
            QCOMPARE(saved.keys(), reached.keys());
            for (const qint64 seed : reached.keys())
                QVERIFY(saved.value(seed) >= reached[seed] && reached[seed] > round);
        }
    }

private:
    /// Goes on with the run of this seed, in the data folder of the process that started this one.
    [[noreturn]] static void playUntilKilled(int seed)
    {
        qputenv("XDG_DATA_HOME", qgetenv(folderVariable));
        Sitting sitting;
        for (const SaveFolder &folder : SaveFolder::all(runs)) {
            if (readFile(folder.saves().back().path)
                    .contains("\"seed\":" + QByteArray::number(seed) + ','))
                sitting.resume(folder);
        }
        if (!sitting.document.campaign())
            sitting.expedition.begin(seed, "normal");
        for (;;) {
            sitting.run(5);
            if (sitting.expedition.save(Save::Kind::Timed))
                std::fprintf(stderr, "saved %lld\n", sitting.ticks());
        }
    }
};

HARDSTART_TEST(SavedRunsTest)
#include "saved_runs_test.moc"
