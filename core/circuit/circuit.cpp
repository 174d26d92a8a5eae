#include "core/circuit/circuit.h"

#include "core/base/parallel.h"
#include "core/circuit/network.h"

#include <algorithm>
#include <utility>

namespace hardstart::circuit {
namespace {

/// Fewer are solved in less time than it takes to start one.
constexpr int unknownsWorthAThread = 400;

} // namespace

Circuit::Circuit() = default;
Circuit::Circuit(Circuit &&) noexcept = default;
Circuit &Circuit::operator=(Circuit &&) noexcept = default;
Circuit::~Circuit() = default;

NodeId Circuit::addNode(double pressure)
{
    m_pressures.push_back(pressure);
    m_media.emplace_back();
    m_balance.units.emplace_back();
    m_networkAt.push_back(-1);
    m_grown = m_unpruned = true;
    return nodeCount() - 1;
}

ElementId Circuit::add(NodeId from, NodeId to, Law law, double flow)
{
    m_roles.push_back(roleOf(law));
    m_elements.push_back({from, to, std::move(law)});
    m_flows.push_back(flow);
    m_trends.push_back(0);
    m_balance.ends.emplace_back();
    m_networkOf.push_back(-1);
    m_grown = m_unpruned = true;
    return static_cast<int>(m_elements.size()) - 1;
}

void Circuit::set(ElementId id, Law law)
{
    Law &current = m_elements[id].law;
    auto *restriction = std::get_if<Restriction>(&law);
    if (const auto *old = std::get_if<Restriction>(&current); old && restriction) {
        restriction->forward = old->forward;
        restriction->backward = old->backward;
    }
    if (law == current)
        return;
    current = std::move(law);
    wake(m_networkOf[id]);
    if (m_networkOf[id] >= 0 && std::holds_alternative<Pipe>(current))
        m_networks[m_networkOf[id]].forgetPipes();
    if (const Role role = roleOf(current); role != m_roles[id]) {
        m_roleChanges.emplace(id, m_roles[id]);
        m_roles[id] = role;
    }
}

void Circuit::setMedia(ElementId id, const Medium &forward, const Medium &backward)
{
    auto *law = std::get_if<Restriction>(&m_elements[id].law);
    if (law && (law->forward != forward || law->backward != backward)) {
        law->forward = forward;
        law->backward = backward;
        wake(m_networkOf[id]);
    }
}

void Circuit::setUnit(NodeId node, const Bulk &unit)
{
    if (m_balance.units[node] != unit) {
        m_balance.units[node] = unit;
        wake(m_networkAt[node]);
    }
}

void Circuit::setDisplacement(ElementId id, NodeId node, const Displacement &end)
{
    if (m_balance.ends[id][node == m_elements[id].to ? 1 : 0] != end) {
        m_balance.ends[id][node == m_elements[id].to ? 1 : 0] = end;
        wake(m_networkOf[id]);
    }
}

void Circuit::setPressure(NodeId node, double pressure)
{
    if (m_pressures[node] != pressure) {
        m_pressures[node] = pressure;
        wake(m_networkAt[node]);
    }
}

const Incidence &Circuit::incidence()
{
    if (m_grown) {
        m_grown = false;
        m_incidence = Incidence(nodeCount(), m_elements);
    }
    return m_incidence;
}

bool Circuit::prepare()
{
    // A part may set an element twice in a step, and end with the role that it had.
    for (const auto &[id, before] : std::exchange(m_roleChanges, {}))
        m_unpruned |= m_roles[id] != before;
    if (!m_unpruned)
        return false;
    m_unpruned = false;
    m_pruning = prune(m_elements, m_roles, incidence());
    m_networks.clear();
    std::ranges::fill(m_networkOf, -1);
    std::ranges::fill(m_networkAt, -1);
    std::vector<int> rowOf(nodeCount(), -1);
    for (std::vector<ElementId> &members : m_pruning.networks) {
        for (const ElementId id : members)
            m_networkOf[id] = static_cast<int>(m_networks.size());
        m_networks.emplace_back(m_elements, std::move(members), rowOf);
        for (const NodeId node : m_networks.back().nodes())
            m_networkAt[node] = static_cast<int>(m_networks.size()) - 1;
    }
    m_sleep.assign(m_networks.size(), {});
    m_pipeRoots.clear();
    for (const auto [node, id] : m_pruning.followers) {
        const Element &element = m_elements[id];
        m_pipeRoots.push_back(std::holds_alternative<Pipe>(element.law) ? element.otherEnd(node)
                                                                        : -1);
    }
    for (size_t id = 0; id < m_elements.size(); ++id) {
        if (m_networkOf[id] < 0)
            m_flows[id] = 0;
    }
    return true;
}

SolveReport Circuit::solve(double dt)
{
    prepare();
    m_earlierPressures = m_pressures;
    m_earlierFlows = m_flows;
    SolveReport report;
    int awakeUnknowns = 0;
    int largest = 0;
    m_awake.clear();
    for (size_t i = 0; i < m_networks.size(); ++i) {
        const int unknowns = m_networks[i].unknowns();
        report.unknowns += unknowns;
        if (m_sleep[i].asleep && dt == m_lastStep) {
            ++report.sleepingNetworks;
            continue;
        }
        m_awake.emplace_back(i, Outcome());
        awakeUnknowns += unknowns;
        largest = std::max(largest, unknowns);
    }
    // Networks share no node and no element.
    const auto solveOne = [&](size_t index) {
        auto &[network, outcome] = m_awake[index];
        outcome = m_networks[network].solve(
            {m_elements, m_media, m_balance, m_trends, m_pressures, m_flows, dt, m_isRewound});
    };
    if (awakeUnknowns - largest >= unknownsWorthAThread) {
        forEachIndex(m_awake.size(), solveOne);
    } else {
        for (size_t index = 0; index < m_awake.size(); ++index)
            solveOne(index);
    }
    for (const auto &[i, outcome] : m_awake) {
        m_sleep[i] = {outcome.atRest,
                      outcome.atRest && m_sleep[i].atRest && outcome.iterations == 0};
        report.converged &= outcome.converged;
    }
    m_lastStep = dt;
    m_isRewound = false;
    followRoots();
    return report;
}

void Circuit::rewind()
{
    for (NodeId node = 1; node < nodeCount(); ++node)
        setPressure(node, m_earlierPressures[node]);
    m_flows = m_earlierFlows;
    m_isRewound = true;
}

Weight Circuit::weightAt(ElementId id, int side) const
{
    const NodeId node = side == 0 ? m_elements[id].from : m_elements[id].to;
    const bool arrives = (m_flows[id] >= 0) == (side == 1);
    return weightOf(m_balance.ends[id][side], m_balance.units[node], arrives, m_pressures[node]);
}

std::vector<Linearised> Circuit::lines() const
{
    std::vector<Linearised> all(m_elements.size());
    for (size_t id = 0; id < m_elements.size(); ++id) {
        Element element = m_elements[id];
        if (m_networkOf[id] < 0 || std::holds_alternative<PressureSource>(element.law) ||
            std::holds_alternative<FlowSource>(element.law))
            continue;
        takeMediaFromNodes(element, m_media);
        all[id] = linearise(element.law,
                            {m_pressures[element.from], m_pressures[element.to], m_flows[id]},
                            m_lastStep);
    }
    return all;
}

void Circuit::followRoots()
{
    for (size_t i = 0; i < m_pipeRoots.size(); ++i) {
        const auto [node, id] = m_pruning.followers[i];
        if (m_pipeRoots[i] >= 0) {
            m_pressures[node] = m_pressures[m_pipeRoots[i]];
            continue;
        }
        const Element &element = m_elements[id];
        const double root = m_pressures[element.otherEnd(node)];
        if (const auto *source = std::get_if<PressureSource>(&element.law);
            source && source->control.exists()) {
            const Control &control = source->control;
            const Element &controller = m_elements[control.element];
            const double input = control.kind == Control::Kind::Flow
                                     ? m_flows[control.element]
                                     : m_pressures[controller.from] - m_pressures[controller.to];
            m_pressures[node] = restingPressure(
                PressureSource{source->value + control.gain * input}, node == element.to, root, 0);
        } else {
            m_pressures[node] =
                restingPressure(element.law, node == element.to, root, m_pressures[node]);
        }
    }
}

} // namespace hardstart::circuit
