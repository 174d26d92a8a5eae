#include "core/base/files.h"
#include "tests/cli/program.h"
#include "tests/support/refusal.h"
#include "tests/support/registry.h"
#include "tests/support/sample_files.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTemporaryDir>

#ifdef Q_OS_UNIX
#include <csignal>
#include <sys/resource.h>
#endif

using namespace hardstart;
using namespace hardstart::testing;

namespace {

QJsonDocument report(const QString &file, const QString &seconds, const QStringList &more = {})
{
    const Outcome outcome =
        program(QStringList{"run", file, "--seconds", seconds, "--json"} + more);
    if (outcome.status != 0)
        throw InputError(outcome.errors);
    return outcome.json();
}

} // namespace

class CommandLineTest : public QObject
{
    Q_OBJECT

    QTemporaryDir m_folder;
    QString m_puff = samplePath("puff.json");

    QString fileWith(const QByteArray &json)
    {
        QString path = m_folder.filePath("ship.json");
        writeFile(path, json);
        return path;
    }

private slots:
    void playChecksAScenario()
    {
        const Outcome won = program({"play", "helicopter", "--json"});
        QCOMPARE(won.status, 0);
        QCOMPARE(won.json()["outcome"].toString(), "won");
        QCOMPARE(program({"play", "helicopter", "--idle"}).status, 1);
        const Outcome ship = program({"play", m_puff});
        QCOMPARE(ship.status, 2);
        VERIFY_MENTIONS(ship.errors, "not a Hardstart scenario");
    }

    void explorePlaysARunAndSavesItsShip()
    {
        const QTemporaryDir folder;
        const Outcome idle = program({"explore", "--seed", "5", "--pilot", "Idle", "--json",
                                      "--save-ship", folder.filePath("tub.json")});
        QCOMPARE(idle.status, 0);
        QCOMPARE(idle.json()["outcome"].toString(), "lost");
        QCOMPARE(idle.json()["cause"].toString(), "caught");
        QVERIFY(
            report(folder.filePath("tub.json"), "1", {"--set", "tap.opening=1"})["ship"]["thrust_n"]
                .toDouble() > 100);
        const Outcome hop = program({"explore", "--seed", "heron", "--stops", "1", "--json"});
        QCOMPARE(hop.json()["route"].toArray().size(), 2);
        VERIFY_MENTIONS(program({"explore", "--pilot", "referense"}).errors, "reference");
    }

    void onlyCommandsDoWithoutTheWindow()
    {
        for (const char *line :
             {"run", "parts --json", "--help", "a.json -h", "--version", "rnu a.json"})
            QVERIFY2(isHeadlessCommand(("hardstart " + QString(line)).split(' ')), line);
        for (const char *line :
             {"hardstart", "hardstart a.json", "hardstart a.json --screenshot a.png",
              "hardstart --screenshot a.png a.json"})
            QVERIFY2(!isHeadlessCommand(QString(line).split(' ')), line);
    }

    void helpListsEveryOption()
    {
        const Outcome help = program({"--help"});
        QCOMPARE(help.status, 0);
        for (const char *word :
             {"--screenshot", "--seconds", "--free", "--set", "--csv", "--save", "parts"})
            VERIFY_MENTIONS(help.out, word);
        QVERIFY(program({"run", "--help"}).out.startsWith("hardstart run FILE"));
        QVERIFY(program({"--version"})
                    .out.contains(QRegularExpression(R"(^hardstart \d+\.\d+\.\d+\n$)")));
    }

    void theReportAgreesWithTheory()
    {
        const QJsonDocument result = report(m_puff, "2");
        const QJsonValue jet = result["parts"]["jet"];
        const double choked =
            0.6847 * jet["chamber_pressure_pa"].toDouble() * std::numbers::pi * 4e-6 /
            std::sqrt(296.8 * result["parts"]["bottle"]["temperature_k"].toDouble());
        VERIFY_CLOSE(jet["mass_flow_kg_s"].toDouble(), choked, 0.03);
        VERIFY_CLOSE(result["pipes"][1]["mass_flow_kg_s"].toDouble(), choked, 0.03);
        VERIFY_WITHIN(result["ship"]["isp_s"].toDouble(), 73, 5);
        QCOMPARE(jet["type"], "nozzle");
        QVERIFY(jet["status"].isString() && jet["mixture_ratio"].isUndefined());

        const QJsonValue ledger = result["ledger"];
        VERIFY_CLOSE(ledger["stored_kg"].toDouble() + ledger["expelled_kg"].toDouble(),
                     ledger["initial_kg"].toDouble() + ledger["supplied_kg"].toDouble(), 1e-9);
        VERIFY_CLOSE(result["time_s"].toDouble(), 2, 1e-12);
        QCOMPARE(result["solver"]["ticks"], 120);
        QVERIFY(!result["nodes"].toObject().isEmpty() && result["events"].isArray());
    }

    void theShipMovesOnlyInFreeSpace()
    {
        QCOMPARE(report(m_puff, "1")["ship"]["velocity_m_s"], QJsonArray({0, 0}));
        const QString saved = m_folder.filePath("free.json");
        const QJsonValue ship = report(m_puff, "1", {"--free", "--save", saved})["ship"];
        QVERIFY(ship["delta_v_m_s"].toDouble() > 0);
        VERIFY_CLOSE(ship["velocity_m_s"][1].toDouble(), ship["delta_v_m_s"].toDouble(), 1e-3);
        QCOMPARE(report(saved, "1")["state_hash"], report(m_puff, "2", {"--free"})["state_hash"]);
        const QString onStand = fileWith(puffWith(R"("surroundings": "test-stand")"));
        QCOMPARE(report(onStand, "1", {"--free"})["ship"], ship);
    }

    void checkPredictsTheBurnAndFailsABrokenShip()
    {
        const Outcome sound = program({"check", "cold-gas", "--json"});
        QCOMPARE(sound.status, 0);
        QCOMPARE(sound.json()["problems"], QJsonArray());
        const QString seconds = QString::number(3 * sound.json()["burn_time_s"].toDouble());
        VERIFY_CLOSE(sound.json()["delta_v_m_s"].toDouble(),
                     report("cold-gas", seconds, {"--free"})["ship"]["delta_v_m_s"].toDouble(),
                     0.01);

        const QString shut = fileWith(puffText(R"("opening": 1)", R"("opening": 0)"));
        const Outcome broken = program({"check", shut, "--json"});
        QCOMPARE(broken.status, 1);
        QCOMPARE(broken.json()["thrust_n"], 0);
        QCOMPARE(broken.json()["problems"][0]["part"], "tap");
        VERIFY_MENTIONS(program({"check", shut}).out, "tap: It is shut");
        QCOMPARE(program({"check", fileWith("{")}).status, 2);
    }

    void aSavedRunContinuesExactly()
    {
        const QString saved = m_folder.filePath("half.json");
        report("cold-gas", "2", {"--save", saved});
        QCOMPARE(report(saved, "2")["state_hash"], report("cold-gas", "4")["state_hash"]);
    }

    void aSettingIsTheSameAsEditingTheFile()
    {
        const QString edited = fileWith(puffText("2e6", "3e6").replace("nitrogen", "helium"));
        QCOMPARE(
            report(m_puff, "1",
                   {"--set", "bottle.pressure_pa=30 bar", "--set=bottle.gas=helium"})["state_hash"],
            report(edited, "1")["state_hash"]);
    }

    void aSettingOutlastsTheStartSequenceAndReachesARunningShip()
    {
        const QString file = fileWith(
            puffWith(R"("start_sequence": [{"wait_s": 0.5, "set": "tap.opening", "to": 0}])"));
        const auto thrust = [](const QJsonDocument &result) {
            return result["ship"]["thrust_n"].toDouble();
        };
        const QString shut = m_folder.filePath("shut.json");
        QVERIFY(thrust(report(file, "3", {"--save", shut})) < 0.1);
        QVERIFY(thrust(report(file, "3", {"--set", "tap.opening=1"})) > 30);
        QVERIFY(thrust(report(shut, "1", {"--set", "tap.opening=1"})) > 30);
    }

    void theCsvFileHasARowPerTick()
    {
        const QString csv = m_folder.filePath("run.csv");
        const QJsonDocument result = report(m_puff, "0.5", {"--csv", csv});
        const QByteArrayList lines = readFile(csv).trimmed().split('\n');
        QCOMPARE(lines.size(), 1 + 30);
        const qsizetype column = lines.front().split(',').indexOf("jet.thrust_n");
        QCOMPARE(lines.back().split(',').value(column).toDouble(),
                 result["parts"]["jet"]["thrust_n"].toDouble());
    }

    void namesStayTextInTheCsvFile()
    {
        const QString csv = m_folder.filePath("names.csv");
        report(fileWith(puffText().replace("jet", "=1+1").replace("tap", R"(a,\"\nb)")), "0",
               {"--csv", csv});
        VERIFY_MENTIONS(QString(readFile(csv)), ",'=1+1.thrust_n");
        VERIFY_MENTIONS(QString(readFile(csv)), ",\"a,\"\"\nb.mass_flow_kg_s\"");
    }

    void namesStayOnTheirLineInText()
    {
        const QString ship =
            fileWith(puffText("jet.inlet", "tap.outlet").replace("jet", R"(a\n\u001b[2Jb)"));
        for (const QStringList &arguments :
             {QStringList{"run", ship, "--seconds", "0"}, QStringList{"check", ship}}) {
            const QString out = program(arguments).out;
            VERIFY_MENTIONS(out, "a [2Jb");
            QVERIFY(!out.contains('\x1b'));
        }
    }

    void theSummaryIsForPeople()
    {
        const Outcome outcome = program({"run", m_puff, "--seconds", "1"});
        QCOMPARE(outcome.status, 0);
        for (const char *word : {"Puff", "test stand", "Thrust", "bottle", "MPa"})
            VERIFY_MENTIONS(outcome.out, word);
    }

    void partsListsTheCatalogue()
    {
        const QJsonArray types = program({"parts", "--json"}).json().array();
        const auto valve = std::ranges::find_if(
            types, [](const QJsonValue &type) { return type["type"] == "valve"; });
        QVERIFY(valve != types.end());
        QCOMPARE(valve->toObject().value("ports"), QJsonArray({"inlet", "outlet"}));
        QCOMPARE(valve->toObject().value("tuning")["opening"]["maximum"], 1);
        VERIFY_MENTIONS(program({"parts"}).out, "throat_m");
    }

    void badInputExitsWithTwoAndSaysWhy()
    {
        const QString bad = fileWith(puffText("\"valve\"", "\"valv\""));
        const QString twins = m_folder.filePath("twins.json");
        writeFile(twins, puffText().replace("tap", "Bottle"));
        const QStringList run{"run", m_puff, "--seconds", "1"};
        const std::vector<std::pair<QStringList, QString>> cases{
            {{"rnu", m_puff}, "\"run\"?"},
            {{"run"}, "FILE"},
            {{"run", m_puff}, "--seconds"},
            {{"run", m_puff, "--seconds"}, "--seconds"},
            {{"run", m_puff, "--seconds", "-1"}, "--seconds: -1"},
            {{"run", m_puff, "--seconds", "nan"}, "not a number"},
            {{"run", "absent.json", "--seconds", "1"}, "absent.json: cannot be read"},
            {{"run", bad, "--seconds", "1"}, bad + R"(: parts[1] ("tap").type)"},
            {{"run", bad, "--csv", bad}, "--csv would write over " + bad},
            {run + QStringList{"--csv", m_folder.filePath("x"), "--save", m_folder.filePath("./x")},
             "--save would write over"},
            {run + QStringList{"--csv", ""}, "--csv needs the name of a file"},
            {{"export", bad, "--to", "spice", "-o", bad}, "--output would write over"},
            {{"play", "first-thrustr"}, "\"first-thruster\"?"},
            {{"explore", "--runs", "1.5"}, "--runs: should be a whole number"},
            {{"run", twins, "--set", "BOTTLE.rating_pa=1e7"},
             R"("BOTTLE" could be "bottle" or "Bottle")"},
            {run + QStringList{"extra"}, "\"extra\""},
            {run + QStringList{"--jsno"}, "\"--json\"?"},
            {run + QStringList{"--set", "tap"}, "ID.NAME=VALUE"},
            {run + QStringList{"--set", "top.opening=1"}, "\"tap\"?"},
            {run + QStringList{"--set", "tap.opening=2"}, "tap.opening=2"},
            {run + QStringList{"--csv", m_folder.filePath("no/x.csv")},
             "x.csv: cannot be written"}};
        for (const auto &[arguments, words] : cases) {
            const Outcome outcome = program(arguments);
            VERIFY_MENTIONS(outcome.errors, words);
            QCOMPARE(outcome.status, exitBadInput);
            QCOMPARE(outcome.out, "");
        }
    }

    void aFullDiskCostsNoEarlierSave()
    {
#ifdef Q_OS_UNIX
        // A limit on the size of this process's files fails a write as a full disk does.
        const QString path = fileWith(puffText());
        rlimit before{};
        getrlimit(RLIMIT_FSIZE, &before);
        const rlimit tight{500, before.rlim_max};
        const auto handler = std::signal(SIGXFSZ, SIG_IGN);
        setrlimit(RLIMIT_FSIZE, &tight);
        const Outcome outcome = program({"run", path, "--seconds", "1", "--save", path});
        setrlimit(RLIMIT_FSIZE, &before);
        std::signal(SIGXFSZ, handler);

        QCOMPARE(outcome.status, exitBadInput);
        VERIFY_MENTIONS(outcome.errors, "cannot be written");
        QCOMPARE(readFile(path), puffText());
#else
        QSKIP("This system cannot limit the size of a process's files.");
#endif
    }

    void aShipThatLosesPartsKeepsItsColumnsAndItsCircuit()
    {
        const QString csv = m_folder.filePath("staging.csv");
        const QString ship = samplePath("staging.json");
        report(ship, "0.1", {"--csv", csv});
        const QByteArrayList lines = readFile(csv).trimmed().split('\n');
        const QByteArrayList heading = lines.front().split(',');
        for (const QByteArray &line : lines)
            QCOMPARE(line.count(',') + 1, heading.size());
        const QByteArrayList last = lines.back().split(',');
        QCOMPARE(last.at(heading.indexOf("tail.charge_j")), "");
        QVERIFY(last.at(heading.indexOf("nose.charge_j")).toDouble() > 0);

        const QString netlist = m_folder.filePath("staging.cir");
        QCOMPARE(program({"export", ship, "--to", "spice", "-o", netlist}).status, 0);
        VERIFY_MENTIONS(QString(readFile(netlist)), ".end");
    }
};

HARDSTART_TEST(CommandLineTest)
#include "command_line_test.moc"
