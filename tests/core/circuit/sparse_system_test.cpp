#include "core/circuit/sparse_system.h"
#include "tests/support/registry.h"

#include <QRandomGenerator>

using namespace hardstart::circuit;

class SparseSystemTest : public QObject
{
    Q_OBJECT

private slots:
    /// From nearly a tree, with many blocks, to a pattern that fills in; rows are out of order.
    void findsAKnownSolution()
    {
        constexpr int size = 400;
        QRandomGenerator random(4);
        for (const int extra : {0, 300, 600, 3000}) {
            std::vector<SparseSystem::Entry> pattern(size + extra);
            for (int i = 0; i < size + extra; ++i)
                pattern[i] = {i < size ? (i + 7) % size : random.bounded(size), i % size};
            SparseSystem system(size, pattern);
            std::vector<double> rightSide(size);
            for (int i = 0; i < size + extra; ++i) {
                const double value = (i < size ? 30 : 1) + random.bounded(1.0);
                system.values()[system.slot(pattern[i])] += value;
                rightSide[pattern[i].row] += value * (1 + pattern[i].column);
            }
            system.factor();
            std::vector<double> solution(size);
            QVERIFY(system.solve(rightSide, solution));
            for (int column = 0; column < size; ++column)
                VERIFY_CLOSE(solution[column], 1 + column, 1e-5);
        }
    }

    /// Without pivoting, the small entry swamps the others and one unknown comes out as 0.
    void survivesATinyPivot()
    {
        for (const int small : {0, 1}) {
            SparseSystem system(2, {{0, 0}, {0, 1}, {1, 0}, {1, 1}});
            std::ranges::fill(system.values(), 1);
            system.values()[system.slot({small, small})] = 1e-20;
            std::array rightSide{2.0, 2.0};
            rightSide[small] = 1;
            system.factor();
            std::array<double, 2> solution{};
            QVERIFY(system.solve(rightSide, solution));
            VERIFY_CLOSE(solution[0], 1, 1e-12);
            VERIFY_CLOSE(solution[1], 1, 1e-12);
        }
    }
};

HARDSTART_TEST(SparseSystemTest)
#include "sparse_system_test.moc"
