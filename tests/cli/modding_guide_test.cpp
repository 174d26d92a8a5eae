#include "core/base/files.h"
#include "tests/cli/program.h"
#include "tests/support/modding.h"
#include "tests/support/refusal.h"
#include "tests/support/registry.h"
#include "tests/support/rig.h"
#include "tests/support/sample_files.h"

#include <QRegularExpression>

using namespace hardstart;
using namespace hardstart::testing;

namespace {

QString manualPage(const QString &name)
{
    return QString::fromUtf8(readFile(samplePath("../../docs/" + name)));
}

} // namespace

class ModdingGuideTest : public QObject
{
    Q_OBJECT

private slots:
    void theGuidesModRunsAsItSays()
    {
        const QString guide = manualPage("modding.md");
        TestMod mod;
        int files = 0;
        const QRegularExpression block(R"(^`pulser/(\S+)`[^\n]*(?:\n.+)*\n\n```\w+\n([^`]*)```)",
                                       QRegularExpression::MultilineOption);
        for (const QRegularExpressionMatch &match : block.globalMatch(guide)) {
            mod.file(match.captured(1), match.captured(2).toUtf8());
            ++files;
        }
        QCOMPARE(files, 5);
        QStringList command =
            QRegularExpression("hardstart (run .*)").match(guide).captured(1).split(' ');
        command.replaceInStrings(QRegularExpression("^pulser$"), mod.path());
        const Outcome outcome = program(command << "--json");
        QCOMPARE(outcome.errors, QString());
        QCOMPARE(outcome.json()["parts"]["tap"]["pulses"].toInt(), 5);
        QVERIFY(outcome.json()["ship"]["delta_v_m_s"].toDouble() > 0.1);
    }

    void theComputersScriptStopsAtItsSpeed()
    {
        const QString script =
            QRegularExpression("```lua\\n([^`]*)```").match(manualPage("scripting.md")).captured(1);
        Firing firing(Rig()
                          .tank("bottle", 0.1, gasAt("nitrogen", 1e7))
                          .part("tap", "valve", {{"opening", 0}}, {{"tags", QJsonArray{"main"}}})
                          .part("jet", "nozzle")
                          .part("box", "flight-computer", {}, {{"script", script}})
                          .pipe({"bottle.gas", "tap.inlet"}, 0.008)
                          .pipe({"tap.outlet", "jet.inlet"}, 0.008));
        VERIFY_CLOSE(firing.run(30).ship().deltaV, 20, 0.02);
        QCOMPARE(firing.logged(Event::Kind::Notice), {"box: Burn complete"});
    }

    void everyCommandTakesMods()
    {
        const QString mod = samplePath("../../resources/mods/example");
        const QString ship = mod + "/ships/scripted-throttle.json";
        const QTemporaryDir folder;
        const QList<QStringList> commands{
            {"run", ship, "--seconds", "1"},
            {"check", ship},
            {"export", ship, "--to", "spice", "-o", folder.filePath("out")},
            {"play", "example:choking"},
            {"play", "example:scripted-burn"}};
        for (const QStringList &command : commands) {
            const Outcome without = program(command);
            QCOMPARE(without.status, 2);
            VERIFY_MENTIONS(without.errors, "example");
            for (const QString &named : {mod, mod + "/..", QString("example")})
                QCOMPARE(program(command + QStringList{"--mods", named}).status, 0);
        }
        for (const char *name : {"example:choking", "example:scripted-burn"})
            QCOMPARE(program({"play", name, "--idle", "--mods", mod}).status, 1);
        VERIFY_MENTIONS(program({"--mods", mod, "parts", "--json"}).out, "example:turbopump");
        QVERIFY(!program({"parts", "--json"}).out.contains("example:"));
    }

    void aModThatFailsIsReported()
    {
        TestMod mod;
        mod.part("\nend");
        const Outcome stopped = program({"parts", "--mods", mod.path()});
        QCOMPARE(stopped.status, 2);
        VERIFY_MENTIONS(stopped.errors, "part.lua:2: ");
        const Outcome listed = program({"mods", "--mods", mod.path()});
        QCOMPARE(listed.status, 1);
        VERIFY_MENTIONS(listed.out, "test 1.0: failed");
        VERIFY_MENTIONS(program({"parts", "--mods", mod.path() + "/nowhere"}).errors,
                        "no such folder");
    }
};

HARDSTART_TEST(ModdingGuideTest)
#include "modding_guide_test.moc"
