#include "core/base/files.h"
#include "core/storage/ship_file.h"
#include "tests/cli/program.h"
#include "tests/support/registry.h"
#include "tests/support/sample_files.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QProcess>
#include <QRegularExpression>
#include <QTemporaryDir>

using namespace hardstart;
using namespace hardstart::testing;

/// The program as `cmake --install` leaves it, run as a process in a folder with a foreign name.
class InstalledTest : public QObject
{
    Q_OBJECT

    QTemporaryDir m_prefix{QDir::temp().filePath("Fähre 船-XXXXXX")};

    void start(QProcess &process, const QStringList &arguments) const
    {
        process.setWorkingDirectory(m_prefix.path());
        process.start(m_prefix.filePath("bin/hardstart"), arguments);
    }

    QJsonDocument answerTo(const QStringList &arguments, const QString &locale = "C") const
    {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("LC_ALL", locale);
        QProcess process;
        process.setProcessEnvironment(environment);
        start(process, arguments + QStringList("--json"));
        process.waitForFinished(-1);
        return QJsonDocument::fromJson(process.readAllStandardOutput());
    }

private slots:
    void initTestCase()
    {
        QCOMPARE(QProcess::execute(HARDSTART_CMAKE,
                                   {"--install", HARDSTART_BUILD, "--prefix", m_prefix.path()}),
                 0);
    }

    void listsItsExamplesAndFiresOneByName()
    {
        const QJsonObject first = answerTo({"examples"})[0].toObject();
        QCOMPARE(first["kind"], "ship");
        QVERIFY(answerTo({"run", first["id"].toString(), "--seconds", "3"})["ship"]["thrust_n"]
                    .toDouble() > 0);
    }

    void everyLocaleGivesTheSameRunOfAFileWithAForeignName()
    {
        const QString path = m_prefix.filePath("Düse 推力.json");
        writeFile(path, puffText("2e6", "\"20,0 bar\""));
        const QString hash = stateHash(afterTicks(parsed(puffText()), 60));
        for (const char *locale : {"C", "C.UTF-8", "de_DE.UTF-8", "tr_TR.UTF-8", "ar_EG.UTF-8"})
            QCOMPARE(answerTo({"run", path, "--seconds", "1"}, locale)["state_hash"].toString(),
                     hash);
    }

    /// Each process is killed as soon as anything in the folder changes, which is mid-write.
    void beingKilledWhileSavingCostsNoEarlierSave()
    {
        const QDir folder(m_prefix.filePath("saves"));
        const QString path = folder.filePath("ship.json");
        QVERIFY(folder.mkpath("."));
        QVERIFY(answerTo({"run", "full-flow", "--seconds", "0.1", "--save", path}).isObject());
        for (int round = 0; round < 20; ++round) {
            const auto looks = [&] {
                return std::pair(folder.entryList(QDir::Files | QDir::Hidden),
                                 QFileInfo(path).size());
            };
            const auto before = looks();
            const qint64 ticks = parsed(readFile(path)).ticks;
            QProcess process;
            start(process, {"run", path, "--seconds", "0.1", "--save", path});
            while (looks() == before && process.state() != QProcess::NotRunning)
                process.waitForFinished(0);
            process.kill();
            process.waitForFinished(-1);
            const qint64 gained = parsed(readFile(path)).ticks - ticks;
            QVERIFY(gained == 0 || gained == 6);
        }
    }

    void theManualPageHasEveryCommandAndOption()
    {
        const QString page = QString(readFile(HARDSTART_MANUAL_PAGE)).replace("\\-", "-");
        const QRegularExpression names(R"((?<=^hardstart )[a-z]+|--[a-z-]+)",
                                       QRegularExpression::MultilineOption);
        int count = 0;
        for (const QRegularExpressionMatch &name : names.globalMatch(program({"--help"}).out)) {
            QVERIFY2(page.contains(name.captured()), qPrintable(name.captured()));
            ++count;
        }
        QVERIFY(count > 30);
    }
};

HARDSTART_TEST(InstalledTest)
#include "installed_test.moc"
