#include "tests/cli/program.h"
#include "tests/support/refusal.h"
#include "tests/support/registry.h"

#include <QFile>
#include <QJsonArray>
#include <QTemporaryDir>

using namespace hardstart;
using namespace hardstart::testing;

class SizingCommandsTest : public QObject
{
    Q_OBJECT

    QTemporaryDir m_folder;

    static double thrustOf(const QString &ship, const QStringList &options = {})
    {
        return program(QStringList{"run", ship, "--seconds", "20", "--json"} + options)
            .json()["ship"]["thrust_n"]
            .toDouble();
    }

private slots:
    void aSizedFileRunsAndThrottlesAndIsChecked()
    {
        const QString path = m_folder.filePath("sized.json");
        const Outcome sized =
            program({"size", "gas-generator", "-o", path, "--thrust", "20 kN", "--chamber-pressure",
                     "55bar", "--mixture-ratio", "2,4", "--burn-time", "1 min", "--json"});
        QCOMPARE(sized.status, 0);
        QCOMPARE(sized.json()["goals"]["chamber_pressure_pa"].toDouble(), 5.5e6);
        QVERIFY(!sized.json()["changes"].toArray().isEmpty());
        VERIFY_CLOSE(thrustOf(path), 2e4, 0.02);
        VERIFY_WITHIN(thrustOf(path, {"--throttle", "70%"}), 1.4e4, 600);

        const Outcome checked = program({"check", path, "--json"});
        QCOMPARE(checked.status, 0);
        const QJsonValue engine = checked.json()["engines"][0];
        QCOMPARE(engine["nozzle"].toString(), "main");
        VERIFY_CLOSE(engine["mixture_ratio"].toDouble(), 2.4, 0.02);
        QVERIFY(engine["lowest_throttle"].toDouble() <= 0.7 &&
                engine["sea_level_isp_s"].toDouble() < engine["isp_s"].toDouble());
        VERIFY_CLOSE(checked.json()["burn_time_s"].toDouble(), 60, 0.05);
    }

    void aGoalOutOfReachWritesNothing()
    {
        const QString path = m_folder.filePath("refused.json");
        const Outcome outcome =
            program({"size", "expander", "-o", path, "--chamber-pressure", "300 bar"});
        QCOMPARE(outcome.status, 1);
        VERIFY_MENTIONS(outcome.out, "This layout reaches");
        QVERIFY(!QFile::exists(path));
    }

    void badOptionsAreNamed()
    {
        const QStringList size{"size", "gas-generator", "-o", m_folder.filePath("bad.json")};
        VERIFY_MENTIONS(program(size + QStringList{"--thrust", "3 bar"}).errors, "--thrust");
        VERIFY_MENTIONS(program(size + QStringList{"--scale", "2", "--thrust", "1 kN"}).errors,
                        "cannot go with");
        VERIFY_MENTIONS(program(size + QStringList{"--engine", "exhaust-left"}).errors, "main");
        VERIFY_MENTIONS(
            program({"run", "gas-generator", "--seconds", "1", "--throttle", "70"}).errors,
            "--throttle");
        VERIFY_MENTIONS(program({"export", "cold-gas", "--to", "svg", "--ambient", "0", "-o",
                                 m_folder.filePath("a.svg")})
                            .errors,
                        "--ambient");
    }

    void aCraftWithNoSequenceIsLitAndThrottled()
    {
        VERIFY_WITHIN(thrustOf("lander", {"--throttle", "0.6"}) /
                          thrustOf("lander", {"--throttle", "1"}),
                      0.6, 0.03);
    }

    void aThrustCurveIsAtSeaLevelUnlessToldOtherwise()
    {
        const auto peakOf = [&](const QStringList &options) {
            const QString path = m_folder.filePath("curve.csv");
            program(QStringList{"export", "regulated-gas", "--to", "CSV", "-o", path} + options);
            QFile file(path);
            return file.open(QFile::ReadOnly)
                       ? file.readAll().split('\n').value(200).split(',').value(1).toDouble()
                       : 0;
        };
        VERIFY_CLOSE(peakOf({"--ambient", "0"}), thrustOf("regulated-gas"), 0.02);
        QVERIFY(peakOf({}) > 0 && peakOf({}) < 0.8 * thrustOf("regulated-gas"));
    }
};

HARDSTART_TEST(SizingCommandsTest)
#include "sizing_commands_test.moc"
