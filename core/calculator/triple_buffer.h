#pragma once

#include <array>
#include <atomic>

namespace hardstart {

/// Hands the latest value from one writing thread to one reading thread. Each owns one of three
/// slots and swaps it for the spare, so neither ever waits.
template <class Value>
class TripleBuffer
{
public:
    explicit TripleBuffer(Value first) { m_slots[m_front] = std::move(first); }

    /// The writer's slot. It holds some older value.
    Value &back() { return m_slots[m_back]; }
    void publish() { m_back = m_spare.exchange(m_back | fresh) & ~fresh; }

    /// The reader's slot, which changes only in acquire().
    const Value &front() const { return m_slots[m_front]; }
    /// Moves on to the latest value, and says whether there was a new one.
    bool acquire()
    {
        if ((m_spare.load() & fresh) == 0)
            return false;
        m_front = m_spare.exchange(m_front) & ~fresh;
        return true;
    }

private:
    static constexpr unsigned fresh = 4; ///< marks a spare that the reader has not seen

    std::array<Value, 3> m_slots;
    unsigned m_front = 0;
    unsigned m_back = 1;
    std::atomic<unsigned> m_spare = 2;
};

} // namespace hardstart
