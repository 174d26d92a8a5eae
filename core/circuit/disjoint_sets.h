#pragma once

#include <numeric>
#include <vector>

namespace hardstart::circuit {

/// Union-find over 0 to count − 1. A set is named by its least member.
class DisjointSets
{
public:
    explicit DisjointSets(int count) : m_parent(count)
    {
        std::iota(m_parent.begin(), m_parent.end(), 0);
    }

    int find(int item)
    {
        while (m_parent[item] != item) {
            m_parent[item] = m_parent[m_parent[item]]; // path halving
            item = m_parent[item];
        }
        return item;
    }

    /// False if the two were joined already.
    bool join(int a, int b)
    {
        a = find(a);
        b = find(b);
        m_parent[std::max(a, b)] = std::min(a, b);
        return a != b;
    }

private:
    std::vector<int> m_parent;
};

} // namespace hardstart::circuit
