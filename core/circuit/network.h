#pragma once

#include "core/circuit/branch_law.h"
#include "core/circuit/pipe_batch.h"
#include "core/circuit/sparse_system.h"

#include <array>

namespace hardstart::circuit {

/// One connected network, solved by Modified Nodal Analysis.
///
/// Newton's method runs on pressures and flows together. Each branch's flow is eliminated, so
/// the matrix has a row for each node and one for each pressure source and dependent source.
class Network
{
public:
    struct Outcome {
        bool converged = true;
        int iterations = 0;
        bool atRest = false; ///< converged with no flow anywhere
    };

    struct MatrixEntry {
        int row = 0;
        int column = 0;
        double value = 0;
    };

    /// kg/s/Pa toward each node's last pressure. It keeps every matrix regular and sets the level
    /// of a ring that no tank holds.
    static constexpr double anchor = 1e-12;

    /// `rowOf` is scratch space by node, which must hold -1 for this network's nodes.
    Network(const std::vector<Element> &elements, std::vector<ElementId> members,
            std::vector<int> &rowOf);

    const std::vector<ElementId> &members() const { return m_members; }
    const std::vector<NodeId> &nodes() const { return m_nodes; }
    int unknowns() const { return m_unknowns; }

    /// Starts from the pressures and flows given, and leaves its best iterate in them.
    Outcome solve(const std::vector<Element> &elements, std::vector<double> &pressures,
                  std::vector<double> &flows, double dt);

    // What the last solve worked with, for inspection.
    /// The worst error in units of its tolerance, at the start and after each iteration.
    const std::vector<double> &errors() const { return m_errors; }
    double anchoredPressure(int row) const { return m_lastPressure[row]; }
    /// The elements whose rows follow those of the nodes.
    std::vector<ElementId> sourcesWithRows() const;
    /// The matrix at the answer, as terms to be summed.
    std::vector<MatrixEntry> stamps(const std::vector<Element> &elements) const;

private:
    /// Rows and columns count nodes first and then sources. Ground is row m_unknowns, which is
    /// never solved for.
    struct Branch {
        int from = 0;
        int to = 0;
        int own = -1;        ///< a source's own unknown
        int controller = -1; ///< index of a branch
        Linearised line;
        double fromSlope = 0; ///< as in the matrix, which may be from an earlier line
        double toSlope = 0;
        std::array<int, 4> places{}; ///< in the matrix: from-from, from-to, to-from, to-to
    };

    template <typename Stamp>
    void stampSource(int index, const Law &law, const Stamp &stamp) const;
    void buildMatrix(const std::vector<Element> &elements);
    double pressureCeiling(const std::vector<Element> &elements) const;
    void lineariseBranches(const std::vector<Element> &elements, double dt, Caution caution);
    double linearise(const std::vector<Element> &elements, double dt, Caution caution);
    double sourceMismatch(int index, const Law &law) const;
    void assemble(const std::vector<Element> &elements);
    bool findStep(const std::vector<Element> &elements, bool keepMatrix);
    void takeStep(const std::vector<Element> &elements, double share, double ceiling,
                  bool ceilingYields);

    std::vector<ElementId> m_members;
    std::vector<NodeId> m_nodes;
    std::vector<Branch> m_branches;
    PipeBatch m_pipes;
    std::vector<int> m_others; ///< the branches that are not in m_pipes
    int m_unknowns = 0;
    std::unique_ptr<SparseSystem> m_matrix;
    std::vector<int> m_diagonal;

    // By row.
    std::vector<double> m_pressure;
    std::vector<double> m_lastPressure;
    std::vector<double> m_imbalance;
    std::vector<double> m_traffic;
    std::vector<double> m_rightSide;
    std::vector<double> m_step;
    // By branch.
    std::vector<double> m_flow;
    double m_largestFlow = 0;
    double m_largestMismatch = 0;
    std::vector<double> m_errors;
};

} // namespace hardstart::circuit
