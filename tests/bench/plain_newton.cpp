#include "tests/bench/plain_newton.h"

#include "core/circuit/pipe_friction.h"

#include <QElapsedTimer>

#include <Eigen/SparseLU>

namespace hardstart::bench {
namespace {

class PlainNewton
{
public:
    PlainNewton(const WaterNetwork &network, const Conditions &conditions)
        : m_network(network), m_conditions(conditions), m_isHeld(network.corners.size()),
          m_pressures(
              Eigen::VectorXd::Constant(static_cast<Eigen::Index>(network.corners.size()), 4e5)),
          m_flows(network.pipes.size(), 0.1), m_lines(network.pipes.size()),
          m_matrix(m_pressures.size(), m_pressures.size())
    {
        for (const WaterNetwork::Pipe &pipe : network.pipes)
            m_frictions.emplace_back().addSection(pipe.bore, WaterNetwork::roughness, hexSide);
        for (const WaterNetwork::Supply &supply : network.supplies) {
            m_isHeld[supply.corner] = true;
            m_pressures[supply.corner] = supply.pressure;
        }
        m_isHeld[network.tankCorner] = true;
        linearise();
        assemble();
        m_factors.analyzePattern(m_matrix);
    }

    const std::vector<double> &flows() const { return m_flows; }

    void solve(double tankPressure)
    {
        m_pressures[m_network.tankCorner] = tankPressure;
        for (int iteration = 0; !linearise(); ++iteration) {
            const Eigen::VectorXd imbalance = assemble();
            m_factors.factorize(m_matrix);
            if (iteration == 100 || m_factors.info() != Eigen::Success)
                throw std::runtime_error("plain Newton did not converge");
            const Eigen::VectorXd step = m_factors.solve(imbalance);
            m_pressures += step;
            for (size_t i = 0; i < m_flows.size(); ++i) {
                const WaterNetwork::Pipe &pipe = m_network.pipes[i];
                m_flows[i] =
                    m_lines[i].value + m_lines[i].slope * (step[pipe.from] - step[pipe.to]);
            }
        }
    }

private:
    /// Finds each pipe's flow and conductance at these pressures, and says whether no flow moved.
    bool linearise()
    {
        double largest = 0;
        for (const double flow : m_flows)
            largest = std::max(largest, std::abs(flow));
        bool settled = true;
        for (size_t i = 0; i < m_flows.size(); ++i) {
            const WaterNetwork::Pipe &pipe = m_network.pipes[i];
            const circuit::Sloped loss = m_frictions[i].loss(m_flows[i], m_conditions.viscosity);
            const double twiceDensity = 2 * m_conditions.density;
            const double drive = twiceDensity * (m_pressures[pipe.from] - m_pressures[pipe.to]);
            const double change = (drive - loss.value) / loss.slope;
            m_lines[i] = {m_flows[i] + change, twiceDensity / loss.slope};
            const double rounding = 4e-15 * m_lines[i].slope * m_pressures[pipe.from];
            settled &= std::abs(change) <= 1e-6 * std::abs(m_flows[i]) + 1e-9 * largest + rounding;
        }
        return settled;
    }

    /// Fills the matrix, and gives the net flow into each corner.
    Eigen::VectorXd assemble()
    {
        Eigen::VectorXd imbalance = Eigen::VectorXd::Zero(m_pressures.size());
        m_entries.clear();
        for (int corner = 0; corner < m_pressures.size(); ++corner) {
            if (m_isHeld[corner])
                m_entries.emplace_back(corner, corner, 1);
        }
        const auto stamp = [&](int here, int there, double inflow, double conductance) {
            if (m_isHeld[here])
                return;
            imbalance[here] += inflow;
            m_entries.emplace_back(here, here, conductance);
            if (!m_isHeld[there])
                m_entries.emplace_back(here, there, -conductance);
        };
        for (size_t i = 0; i < m_lines.size(); ++i) {
            const WaterNetwork::Pipe &pipe = m_network.pipes[i];
            stamp(pipe.from, pipe.to, -m_lines[i].value, m_lines[i].slope);
            stamp(pipe.to, pipe.from, m_lines[i].value, m_lines[i].slope);
        }
        m_matrix.setFromTriplets(m_entries.begin(), m_entries.end());
        return imbalance;
    }

    const WaterNetwork &m_network;
    const Conditions &m_conditions;
    std::vector<circuit::PipeFriction> m_frictions;
    std::vector<bool> m_isHeld;
    Eigen::VectorXd m_pressures;
    std::vector<double> m_flows;
    std::vector<circuit::Sloped> m_lines;
    std::vector<Eigen::Triplet<double>> m_entries;
    Eigen::SparseMatrix<double> m_matrix;
    Eigen::SparseLU<Eigen::SparseMatrix<double>> m_factors;
};

} // namespace

SolverRun runPlainNewton(const WaterNetwork &network, const Conditions &conditions)
{
    PlainNewton solver(network, conditions);
    SolverRun run;
    QElapsedTimer timer;
    for (const double pressure : conditions.tankPressures) {
        timer.start();
        solver.solve(pressure);
        run.seconds.push_back(timer.nsecsElapsed() * 1e-9);
    }
    run.flows = solver.flows();
    return run;
}

} // namespace hardstart::bench
