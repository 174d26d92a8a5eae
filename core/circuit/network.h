#pragma once

#include "core/circuit/branch_law.h"
#include "core/circuit/convergence.h"
#include "core/circuit/sparse_system.h"

#include <array>

namespace hardstart::circuit {

class Circuit;
class LiquidSolver;

/// One connected network, solved by Modified Nodal Analysis.
///
/// Newton's method runs on pressures and flows together. Each branch's flow is eliminated, so
/// the matrix has a row for each node and one for each pressure source and dependent source. In a
/// row that balances volume, each flow has a weight.
class Network
{
public:
    /// `rowOf` is scratch space by node, which must hold -1 for this network's nodes.
    Network(const std::vector<Element> &elements, std::vector<ElementId> members,
            std::vector<int> &rowOf);
    Network(Network &&) noexcept;
    Network &operator=(Network &&) noexcept;
    ~Network();

    /// The members that are not pipes.
    const std::vector<ElementId> &devices() const { return m_devices; }
    const std::vector<NodeId> &nodes() const { return m_nodes; }
    int unknowns() const { return m_unknowns; }

    /// If it does not converge, it leaves its best iterate.
    Outcome solve(const Problem &problem);
    /// Call when a pipe's friction has changed.
    void forgetPipes();

    // What the last solve worked with, for inspection.
    /// The worst error in units of its tolerance, at the start and after each iteration.
    const std::vector<double> &errors() const { return m_errors; }
    /// The elements whose rows follow those of the nodes.
    std::vector<ElementId> sourcesWithRows() const;
    /// The matrix, as terms to be summed, with each element linearised as in `lines`.
    std::vector<MatrixEntry> stamps(const Circuit &circuit,
                                    const std::vector<Linearised> &lines) const;

private:
    /// Rows and columns count nodes first and then sources. Ground is row m_unknowns, which is
    /// never solved for.
    struct Branch {
        int from = 0;
        int to = 0;
        int own = -1;        ///< a source's own unknown
        int controller = -1; ///< index of a branch
        Linearised line;
        std::array<int, 4> places{};         ///< in the matrix: from-from, from-to, to-from, to-to
        std::array<double, 2> weights{1, 1}; ///< in the rows of `from` and `to`
        bool isWeighed = false;
        /// The last step moved it so little that its line still holds.
        bool hasSettled = false;
    };
    struct Row {
        // kg/s, as its branches' flows are weighed:
        double imbalance = 0;
        double traffic = 0;
        double surplus = 0; ///< the imbalance, were each flow that of its line

        double weightSlope = 0;  // kg/s/Pa that it gains as its weights change
        double cushionSlope = 0; // kg/s/Pa
        Bulk unit;
        bool isAhead = false; ///< of its cushion; see Linearised
        bool hasSettled = false;
    };
    /// The end of a branch whose weight is not simply 1.
    struct WeighedEnd {
        int branch = 0;
        int side = 0; ///< 0 for `from`
        const Displacement *displacement = nullptr;
    };

    template <typename Stamp>
    void stampSource(int index, const Law &law, const Linearised &controlling,
                     std::array<double, 2> weights, const Stamp &stamp) const;
    const Linearised &controllingLine(int index) const;
    Outcome solveWithCare(const Problem &problem);
    void buildMatrix(const std::vector<Element> &elements);
    double pressureCeiling(const std::vector<Element> &elements) const;
    void lineariseBranches(const std::vector<Element> &elements, double dt, Damping damping);
    void findWeighedEnds(const Problem &problem);
    void weighEnds();
    double diagonalFor(int row) const;
    double linearise(const std::vector<Element> &elements, double dt, Damping damping);
    double sourceMismatch(int index, const Law &law) const;
    void assemble(const std::vector<Element> &elements);
    bool findStep(const std::vector<Element> &elements);
    double shareWithinSuction(const std::vector<Element> &elements, double share) const;
    void takeStep(const std::vector<Element> &elements, double share, double ceiling,
                  bool ceilingYields);
    void boundFlows(const std::vector<Element> &elements, double ceiling);

    std::vector<ElementId> m_members;
    std::vector<NodeId> m_nodes;
    std::vector<Branch> m_branches;
    std::vector<std::pair<int, PipeMemo>> m_pipes; ///< by their branches; made for the first solve
    std::vector<ElementId> m_devices;
    std::vector<int> m_others; ///< the branches of those
    std::unique_ptr<LiquidSolver> m_liquid;
    int m_unknowns = 0;
    /// A flow source or a dependent source, which alone can lift a node above the ceiling.
    bool m_hasFreeSource = false;
    std::unique_ptr<SparseSystem> m_matrix;
    std::vector<int> m_diagonal;
    std::vector<WeighedEnd> m_weighed;

    // By row.
    std::vector<double> m_pressure;
    std::vector<double> m_lastPressure;
    std::vector<Row> m_rows;
    std::vector<double> m_rightSide;
    std::vector<double> m_step;
    // By branch.
    std::vector<double> m_flow;
    bool m_holdsAnswer = false; ///< m_pressure and m_flow are the last solve's
    double m_largestFlow = 0;
    double m_largestMismatch = 0;
    std::vector<double> m_errors;
};

} // namespace hardstart::circuit
