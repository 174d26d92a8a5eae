#include "tests/fuzz/mutate.h"
#include "tests/fuzz/readers.h"
#include "tests/support/refusal.h"
#include "tests/support/registry.h"

using namespace hardstart::testing;

/// A short, seeded run of what libFuzzer does at length.
class ReadersTest : public QObject
{
    Q_OBJECT

private slots:
    void aChangedFileIsRefusedOrElseRunsAndSaves()
    {
        constexpr int tries = 400;
        for (const Reader &reader : readers()) {
            const QByteArrayList samples = reader.samples();
            int taken = 0;
            for (int seed = 0; seed < tries; ++seed) {
                const QByteArray bytes = mutated(samples[seed % samples.size()], seed);
                QString fault;
                taken += refusalOf([&] { fault = reader.read(bytes); }).isEmpty() ? 1 : 0;
                QVERIFY2(
                    fault.isEmpty(),
                    qPrintable(QString("%1, seed %2: %3").arg(reader.name).arg(seed).arg(fault)));
            }
            QVERIFY2(taken > tries / 10, qPrintable(reader.name));
        }
    }
};

HARDSTART_TEST(ReadersTest)
#include "readers_test.moc"
