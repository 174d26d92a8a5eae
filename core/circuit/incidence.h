#pragma once

#include "core/circuit/element.h"

#include <span>
#include <vector>

namespace hardstart::circuit {

/// The elements that end at each node, in element order.
class Incidence
{
public:
    Incidence() = default;
    Incidence(int nodeCount, const std::vector<Element> &elements);

    int nodeCount() const { return static_cast<int>(m_first.size()) - 1; }
    std::span<const ElementId> at(NodeId node) const
    {
        return {m_elements.begin() + m_first[node], m_elements.begin() + m_first[node + 1]};
    }

private:
    std::vector<int> m_first{0};
    std::vector<ElementId> m_elements;
};

} // namespace hardstart::circuit
