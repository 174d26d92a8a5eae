#include "core/circuit/pruning.h"

#include "core/circuit/disjoint_sets.h"

#include <algorithm>

namespace hardstart::circuit {
namespace {

class Pruner
{
public:
    Pruner(const std::vector<Element> &elements, const std::vector<Role> &roles,
           const Incidence &incidence)
        : m_elements(elements), m_roles(roles), m_incidence(incidence),
          m_degree(incidence.nodeCount())
    {
        m_result.fates.assign(elements.size(), Fate::Solved);
        for (NodeId node = 0; node < incidence.nodeCount(); ++node)
            m_degree[node] = static_cast<int>(incidence.at(node).size());
    }

    Pruning run()
    {
        dropUnusable();
        do {
            m_changed = false;
            dropOrphans();
            dropDeadEnds();
            if (!m_changed)
                dropIslands();
        } while (m_changed);
        // What was dropped last is nearest the solved nodes.
        std::ranges::reverse(m_result.followers);
        groupNetworks();
        return std::move(m_result);
    }

private:
    int elementCount() const { return static_cast<int>(m_elements.size()); }
    bool isKept(ElementId id) const { return m_result.fates[id] == Fate::Solved; }
    bool isFlowSource(ElementId id) const { return m_roles[id].kind == Role::Kind::FlowSource; }
    /// Ground is 0, so this is a real node.
    NodeId liveEnd(ElementId id) const { return std::max(m_elements[id].from, m_elements[id].to); }
    bool touchesGround(ElementId id) const
    {
        return m_elements[id].from == ground || m_elements[id].to == ground;
    }

    void drop(ElementId id, Fate fate)
    {
        m_result.fates[id] = fate;
        --m_degree[m_elements[id].from];
        --m_degree[m_elements[id].to];
        m_changed = true;
    }

    void dropUnusable()
    {
        DisjointSets pinned(m_incidence.nodeCount());
        for (ElementId id = 0; id < elementCount(); ++id) {
            const Element &element = m_elements[id];
            if (m_roles[id].kind == Role::Kind::Absent)
                drop(id, Fate::Shut);
            else if (element.from == element.to)
                drop(id, Fate::ShortCircuited);
            else if (m_roles[id].kind == Role::Kind::PressureSource &&
                     !pinned.join(element.from, element.to))
                drop(id, Fate::SourceLoop);
        }
    }

    void dropOrphans()
    {
        for (ElementId id = 0; id < elementCount(); ++id) {
            if (isKept(id) && m_roles[id].controller >= 0 && !isKept(m_roles[id].controller))
                drop(id, Fate::ControllerGone);
        }
    }

    void dropDeadEnds()
    {
        for (NodeId start = 1; start < m_incidence.nodeCount(); ++start) {
            for (NodeId node = start; node != ground && m_degree[node] == 1;) {
                const ElementId id = *std::ranges::find_if(
                    m_incidence.at(node), [this](ElementId other) { return isKept(other); });
                drop(id, Fate::DeadEnd);
                m_result.followers.push_back({node, id});
                node = m_elements[id].otherEnd(node);
            }
        }
    }

    /// Islands are joined by everything but flow sources, which anchor nothing.
    void dropIslands()
    {
        DisjointSets islands(m_incidence.nodeCount());
        for (ElementId id = 0; id < elementCount(); ++id) {
            if (isKept(id) && !isFlowSource(id) && !touchesGround(id))
                islands.join(m_elements[id].from, m_elements[id].to);
        }
        std::vector<bool> grounded(m_incidence.nodeCount());
        std::vector<bool> driven(m_incidence.nodeCount());
        grounded[ground] = true;
        for (ElementId id = 0; id < elementCount(); ++id) {
            if (!isKept(id) || isFlowSource(id))
                continue;
            if (touchesGround(id))
                grounded[islands.find(liveEnd(id))] = true;
            if (m_roles[id].kind != Role::Kind::Passive)
                driven[islands.find(liveEnd(id))] = true;
        }
        for (ElementId id = 0; id < elementCount(); ++id) {
            if (!isKept(id) || !isFlowSource(id))
                continue;
            const int from = islands.find(m_elements[id].from);
            const int to = islands.find(m_elements[id].to);
            if (from == to || (grounded[from] && grounded[to]))
                driven[from] = driven[to] = true;
            else
                drop(id, Fate::Unanchored);
        }
        for (NodeId node = 1; node < m_incidence.nodeCount(); ++node) {
            if (m_degree[node] > 0 && islands.find(node) == node && !driven[node])
                dropIsland(node);
        }
    }

    void dropIsland(NodeId root)
    {
        const auto firstFollower = std::ssize(m_result.followers);
        m_reached.resize(m_incidence.nodeCount());
        m_reached[root] = true;
        std::vector<NodeId> queue{root};
        for (size_t next = 0; next < queue.size(); ++next) {
            const NodeId node = queue[next];
            for (const ElementId id : m_incidence.at(node)) {
                if (!isKept(id))
                    continue;
                drop(id, Fate::Undriven);
                const NodeId other = m_elements[id].otherEnd(node);
                if (other == ground) {
                    m_result.followers.push_back({node, id});
                } else if (!m_reached[other]) {
                    m_reached[other] = true;
                    m_result.followers.push_back({other, id});
                    queue.push_back(other);
                }
            }
        }
        std::reverse(m_result.followers.begin() + firstFollower, m_result.followers.end());
    }

    void groupNetworks()
    {
        DisjointSets networks(m_incidence.nodeCount());
        for (ElementId id = 0; id < elementCount(); ++id) {
            if (!isKept(id))
                continue;
            if (!touchesGround(id))
                networks.join(m_elements[id].from, m_elements[id].to);
            if (m_roles[id].controller >= 0)
                networks.join(liveEnd(id), liveEnd(m_roles[id].controller));
        }
        std::vector<int> networkOf(m_incidence.nodeCount(), -1);
        for (ElementId id = 0; id < elementCount(); ++id) {
            if (!isKept(id))
                continue;
            int &network = networkOf[networks.find(liveEnd(id))];
            if (network < 0) {
                network = static_cast<int>(m_result.networks.size());
                m_result.networks.emplace_back();
            }
            m_result.networks[network].push_back(id);
        }
    }

    const std::vector<Element> &m_elements;
    const std::vector<Role> &m_roles;
    const Incidence &m_incidence;
    std::vector<int> m_degree;
    std::vector<bool> m_reached;
    bool m_changed = false;
    Pruning m_result;
};

} // namespace

Pruning prune(const std::vector<Element> &elements, const std::vector<Role> &roles,
              const Incidence &incidence)
{
    return Pruner(elements, roles, incidence).run();
}

} // namespace hardstart::circuit
