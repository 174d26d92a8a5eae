#include "core/circuit/incidence.h"

#include <numeric>

namespace hardstart::circuit {

Incidence::Incidence(int nodeCount, const std::vector<Element> &elements)
    : m_first(nodeCount + 1), m_elements(2 * elements.size())
{
    for (const Element &element : elements) {
        ++m_first[element.from + 1];
        ++m_first[element.to + 1];
    }
    std::partial_sum(m_first.begin(), m_first.end(), m_first.begin());
    std::vector<int> next = m_first;
    for (ElementId id = 0; id < std::ssize(elements); ++id) {
        m_elements[next[elements[id].from]++] = id;
        m_elements[next[elements[id].to]++] = id;
    }
}

} // namespace hardstart::circuit
