#include "app/cli/command_line.h"
#include "core/lessons/syllabus.h"
#include "tests/support/registry.h"

#include <QTest>

using namespace hardstart;

class PlayLessonsTest : public QObject
{
    Q_OBJECT

private slots:
    void eachIsWonByItsSolutionAndLostIdle_data()
    {
        QTest::addColumn<QString>("name");
        for (const Chapter &chapter : chapters()) {
            for (const Chapter::Entry &entry : chapter.lessons)
                QTest::newRow(qPrintable(entry.id)) << entry.id;
        }
    }
    void eachIsWonByItsSolutionAndLostIdle()
    {
        QFETCH(QString, name);
        QString said;
        QTextStream out(&said);
        const int played = runHeadlessCommand({"hardstart", "play", name}, out, out);
        QVERIFY2(played == 0, qPrintable(said));
        QCOMPARE(runHeadlessCommand({"hardstart", "play", name, "--idle"}, out, out), 1);
    }
};

HARDSTART_TEST(PlayLessonsTest)
#include "play_lessons_test.moc"
