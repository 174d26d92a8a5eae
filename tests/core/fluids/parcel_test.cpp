#include "core/fluids/parcel.h"
#include "tests/support/registry.h"

#include <QRandomGenerator>
#include <QTest>

#include <map>

using namespace hardstart;

class ParcelTest : public QObject
{
    Q_OBJECT

private slots:
    /// A map is the model. Whole kilograms and halves keep both exact.
    void anyNumberOfSpeciesIsKeptInOrder()
    {
        QRandomGenerator random(3);
        size_t most = 0;
        for (int round = 0; round < 200; ++round) {
            Parcel parcel;
            std::map<Species, double> model;
            for (int step = 0; step < 30; ++step) {
                const Species species{random.bounded(4), random.bounded(2) == 1};
                const int move = random.bounded(5);
                if (move < 3) {
                    parcel.add(Parcel(species, 4, 0));
                    model[species] += 4;
                } else if (move == 3) {
                    QCOMPARE(parcel.remove(species, 1e9), model[species]);
                    model.erase(species);
                } else {
                    const Parcel half = parcel.scaled(0.5);
                    QVERIFY(parcel.take(half.mass()) == half && parcel == half);
                    for (auto &[each, mass] : model)
                        mass /= 2;
                }
                QVERIFY(std::ranges::equal(
                    parcel.components(), model, [](const auto &held, const auto &expected) {
                        return held.species == expected.first && held.mass == expected.second;
                    }));
                QCOMPARE(parcel.isEmpty(), model.empty());
                most = std::max(most, model.size());
            }
        }
        QCOMPARE(most, 8U);
    }
};

HARDSTART_TEST(ParcelTest)
#include "parcel_test.moc"
