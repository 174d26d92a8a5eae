#include "tests/support/registry.h"
#include "tests/support/rig.h"

#include <future>

using namespace hardstart;
using namespace hardstart::testing;

namespace {

/// What a flight computer's script logs in its first tick.
QString said(const QString &script)
{
    Firing firing(Rig()
                      .part("cell", "battery")
                      .part("computer", "flight-computer", {}, {{"script", script}}));
    const QList<Event> &events = firing.run(2 * tickLength).game.state().events;
    return events.isEmpty() ? QString() : events.front().message;
}

} // namespace

class RepeatableScriptsTest : public QObject
{
    Q_OBJECT

private slots:
    /// Each thread has an interpreter of its own, with another hash seed.
    void theLengthOfATableWithHolesRepeats()
    {
        std::vector<std::future<QString>> runs(16);
        for (std::future<QString> &run : runs)
            run = std::async(
                std::launch::async, said,
                "local t = {a = 1, b = 1, c = 1} t.a = nil t[1] = 1 t[3] = 1 t[4] = 1 print(#t)");
        for (std::future<QString> &run : runs)
            QCOMPARE(run.get(), "1");
    }

    void lengthsKeepTheirMeaning()
    {
        QCOMPARE(said("local t, u = {1, 2, 3, 4, 5}, {{7, 8}} -- it's # here\n"
                      "--[==[ \" ]] # ]==] local function size(v) return#v end\n"
                      "print(#t + 1, -#t, 2 ^ #t, #u[1], #\"a#b\", '\\'#', [[#]], size{}, not #t, "
                      "#t .. #u)"),
                 "6 -5 32.0 2 3 '# # 0 false 51");
        QVERIFY(said("print(#5)").contains("length of a number"));
        QVERIFY(said("x = 1 # 2").contains("near '#'"));
    }

    void letterCaseChangesOnlyAscii()
    {
        QCOMPARE(said("print(('idle é'):upper(), string.lower('IDLE É'))"), "IDLE é idle É");
    }
};

HARDSTART_TEST(RepeatableScriptsTest)
#include "repeatable_scripts_test.moc"
