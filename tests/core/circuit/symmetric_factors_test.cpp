#include "core/circuit/factors/symmetric_factors.h"
#include "tests/support/registry.h"

#include <QRandomGenerator>

#include <set>

using namespace hardstart::circuit;

class SymmetricFactorsTest : public QObject
{
    Q_OBJECT

private slots:
    /// From chains, whose blocks are single columns, to matrices that fill in whole.
    void givesBackTheAnswerThatTheRightSideWasMadeFrom()
    {
        QRandomGenerator random(5);
        for (int round = 0; round < 60; ++round) {
            const int size = 1 + random.bounded(120);
            const int kept = round % 2;
            std::set<EliminationPlan::Edge> edges;
            for (int left = size * (round % 7); left > 0; --left) {
                if (const int a = random.bounded(size), b = random.bounded(size); a < b)
                    edges.emplace(a, b);
            }
            SymmetricFactors factors(EliminationPlan(size, kept, {edges.begin(), edges.end()}),
                                     kept);

            std::vector<double> answer(size);
            std::ranges::generate(answer, [&] { return random.bounded(2.0) - 1; });
            std::vector<double> x(size + 1);
            std::ranges::fill(factors.values(), 0);
            const auto add = [&](int a, int b, double value) {
                const int row = factors.placeOf(a);
                const int column = factors.placeOf(b);
                factors.values()[factors.slot(row, column)] += value;
                x[row] += value * answer[column];
                x[column] += a == b ? 0 : value * answer[row];
            };
            for (int unknown = 0; unknown < size; ++unknown)
                add(unknown, unknown, 0.1);
            for (const auto &[a, b] : edges) {
                const double conductance = random.bounded(10.0);
                add(a, a, conductance);
                add(b, b, conductance);
                add(a, b, -conductance);
            }

            factors.factor();
            factors.forward(x);
            if (kept > 0)
                x[size - 1] /= factors.values()[factors.slot(size - 1, size - 1)];
            factors.backward(x);
            for (int place = 0; place < size; ++place)
                VERIFY_WITHIN(x[place], answer[place], 1e-11);
        }
    }
};

HARDSTART_TEST(SymmetricFactorsTest)
#include "symmetric_factors_test.moc"
