#include "core/calculator/calculator.h"
#include "core/calculator/triple_buffer.h"
#include "core/explorer/generation/sector.h"
#include "core/explorer/order.h"
#include "core/storage/explorer_runs.h"
#include "tests/support/flying.h"
#include "tests/support/refusal.h"
#include "tests/support/registry.h"
#include "tests/support/sample_files.h"

#include <QSignalSpy>

#include <thread>

using namespace hardstart;
using namespace hardstart::testing;

namespace {

constexpr int patience = 120'000; // ms; reached only by a hang

bool awaitRequest(const Calculator &calculator, quint64 request)
{
    return QTest::qWaitFor([&] { return calculator.snapshot().lastRequest >= request; }, patience);
}

bool awaitTicks(const Calculator &calculator, qint64 ticks)
{
    return QTest::qWaitFor([&] { return calculator.snapshot().game.ticks >= ticks; }, patience);
}

SetTunable opening(double value)
{
    return {.part = "tap", .tunable = "opening", .value = value};
}

} // namespace

class CalculatorTest : public QObject
{
    Q_OBJECT

    GameState m_puff = parsed(puffText());

private slots:
    void theTripleBufferGivesWholeValuesInOrder()
    {
        constexpr int last = 200'000;
        TripleBuffer<std::array<int, 16>> buffer({});
        QVERIFY(!buffer.acquire());
        const std::jthread writer([&buffer] {
            for (int value = 1; value <= last; ++value) {
                buffer.back().fill(value);
                buffer.publish();
            }
        });
        for (int seen = 0; seen < last;) {
            if (!buffer.acquire())
                continue;
            QVERIFY(buffer.front()[0] > seen);
            seen = buffer.front()[0];
            QCOMPARE(std::ranges::count(buffer.front(), seen), 16);
        }
    }

    void startsPausedWithASnapshotReady()
    {
        const Calculator calculator(m_puff);
        QVERIFY(calculator.snapshot().paused);
        QCOMPARE(stateHash(calculator.snapshot().game), stateHash(m_puff));
    }

    void requestsGiveWhatAPlainWorldWould()
    {
        Calculator calculator(m_puff);
        calculator.step(30);
        calculator.post(opening(0.25));
        QVERIFY(awaitRequest(calculator, calculator.step(30)));

        Game plain(afterTicks(m_puff, 30));
        plain.apply(opening(0.25));
        QCOMPARE(stateHash(calculator.snapshot().game), stateHash(afterTicks(plain.state(), 30)));
    }

    void speedChangesOnlyHowManyTicksRun()
    {
        Calculator calculator(m_puff);
        calculator.setPaused(false);
        for (const double speed : {0.25, 1.5, Calculator::fastestSpeed}) {
            QVERIFY(awaitRequest(calculator, calculator.setSpeed(speed)));
            QVERIFY(awaitTicks(calculator, calculator.snapshot().game.ticks + 3));
        }
        QVERIFY(awaitRequest(calculator, calculator.setPaused(true)));
        const Snapshot &snapshot = calculator.snapshot();
        QCOMPARE(snapshot.speed, Calculator::fastestSpeed);
        QCOMPARE(stateHash(snapshot.game),
                 stateHash(afterTicks(m_puff, static_cast<int>(snapshot.game.ticks))));
    }

    void warpTakesLongStepsAndEndsBeforeTheShipMeetsAnything()
    {
        Calculator calculator(craft("capsule").game.state());
        calculator.post(Relocate{"moon", {.altitude = 5e6}});
        QSignalSpy ended(&calculator, &Calculator::warpEnded);
        calculator.setSpeed(Calculator::fastestWarp);
        calculator.setPaused(false);
        QVERIFY(ended.wait(patience));
        QVERIFY(awaitRequest(calculator, calculator.setPaused(true)));
        const Snapshot &now = calculator.snapshot();
        QCOMPARE(now.speed, 1);
        QVERIFY(now.game.time > 8000); // the fall takes 8,200 s
        QVERIFY(now.game.ticks < 5000);
    }

    void aPausedCalculatorNeitherTicksNorPublishes()
    {
        Calculator calculator(m_puff);
        calculator.setPaused(false);
        QVERIFY(awaitRequest(calculator, calculator.step()));
        const qint64 ticks = calculator.snapshot().game.ticks;
        const QSignalSpy published(&calculator, &Calculator::published);
        QTest::qWait(100);
        QCOMPARE(published.size(), 0);
        QVERIFY(awaitRequest(calculator, calculator.post(opening(0))));
        QCOMPARE(calculator.snapshot().game.ticks, ticks);
    }

    void aRefusalComesBeforeTheSnapshotThatCountsIt()
    {
        Calculator calculator(m_puff);
        QStringList reasons;
        connect(&calculator, &Calculator::refused, [&](quint64 request, const QString &reason) {
            QCOMPARE(request, 2U);
            QVERIFY(calculator.snapshot().lastRequest < request);
            reasons << reason;
        });
        calculator.post(opening(0.5));
        calculator.post(Operate{.part = "ghost"});
        QVERIFY(awaitRequest(calculator, calculator.step()));
        QCOMPARE(reasons.size(), 1);
        VERIFY_MENTIONS(reasons[0], "ghost");
    }

    void aHeldSnapshotDoesNotChangeWhileTheGameRuns()
    {
        Calculator calculator(m_puff);
        calculator.setSpeed(16);
        calculator.setPaused(false);
        QVERIFY(awaitTicks(calculator, 1));
        const Snapshot &held = calculator.snapshot();
        const QString before = stateHash(held.game);
        QTest::qSleep(100);
        QCOMPARE(stateHash(held.game), before);
    }

    void aFloodOfCommandsStarvesNeitherSide()
    {
        Calculator calculator(m_puff);
        calculator.setSpeed(16);
        calculator.setPaused(false);
        quint64 last = 0;
        while (calculator.snapshot().game.ticks < 200) {
            for (int i = 1; i <= 20; ++i)
                last = calculator.post(opening(i / 40.0));
            QCoreApplication::processEvents();
            const GameState &seen = calculator.snapshot().game;
            VERIFY_CLOSE(seen.storedMass() + seen.ledger.mass.expelled, seen.ledger.mass.initial,
                         1e-9);
        }
        QVERIFY(awaitRequest(calculator, last));
        QCOMPARE(calculator.snapshot().player().value(1, u"opening"), 0.5);
    }

    void aVeryLongStepShowsProgressAndCanBeAbandoned()
    {
        Calculator calculator(m_puff);
        calculator.step(std::numeric_limits<int>::max());
        QVERIFY(awaitTicks(calculator, 1));
        QCOMPARE(calculator.snapshot().lastRequest, 0U);
    }

    void anUnexpectedErrorInATickPausesOnTheLastSoundGame()
    {
        GameState game = m_puff;
        game.modeState = 'x'; // of no mode
        Calculator calculator(game);
        QSignalSpy failures(&calculator, &Calculator::failed);
        calculator.setPaused(false);
        QVERIFY(failures.wait(patience));
        QVERIFY(awaitRequest(calculator, calculator.setSpeed(2)));
        QVERIFY(calculator.snapshot().paused);
        QCOMPARE(calculator.snapshot().game.ticks, 0);
        QCOMPARE(failures.size(), 1);
    }

    void requestsGoOnAfterOneThatFails()
    {
        const GameState run = startRun(m_puff.catalogue, 1, "normal");
        Calculator calculator(run);
        const QSignalSpy failures(&calculator, &Calculator::failed);
        ModeOrder garbled = explorer::CallSalvor{};
        garbled.order = 'x';
        calculator.post(garbled);
        QVERIFY(awaitRequest(calculator, calculator.step(30)));
        QCOMPARE(failures.size(), 1);
        QCOMPARE(stateHash(calculator.snapshot().game), stateHash(afterTicks(run, 30)));
    }

    void aTickThatCannotBeRunPausesAndSaysWhy()
    {
        GameState run = startRun(m_puff.catalogue, 1, "normal");
        run.ships.pop_back(); // which a contact still names
        Calculator calculator(run);
        QSignalSpy refusals(&calculator, &Calculator::refused);
        const quint64 request = calculator.setPaused(false);
        QVERIFY(refusals.wait(patience));
        QCOMPARE(refusals.front().front().toULongLong(), 0U);
        QVERIFY(QTest::qWaitFor(
            [&] {
                return calculator.snapshot().lastRequest == request && calculator.snapshot().paused;
            },
            patience));
    }
};

HARDSTART_TEST(CalculatorTest)
#include "calculator_test.moc"
