#include "core/state/line_transfer.h"

#include <array>

namespace hardstart {
namespace {

/// A junction, and the share of a segment that it holds.
using Holders = std::array<std::pair<int, double>, 2>;

Holders holdersOf(const PipeLayout &layout, const PipeLayout::Segment &segment)
{
    const PipeLayout::Run &run = layout.runs[segment.run];
    return {{{run.from, segment.fromShare}, {run.to, 1 - segment.fromShare}}};
}

class Transfer
{
public:
    Transfer(const Ship &from, Ship &to, const FluidTable &fluids)
        : m_from(from), m_to(to), m_old(from.plan->layout), m_new(to.plan->layout),
          m_fluids(fluids), m_left(m_old.junctions.size()), m_unchanged(m_new.junctions.size())
    {
    }

    LineTransfer run()
    {
        m_to.lines.assign(m_new.junctions.size(), {});
        m_to.runs.assign(m_new.runs.size(), {});
        for (size_t junction = 0; junction < m_left.size(); ++junction) {
            m_left[junction] = m_from.lines[junction].ahead;
            m_left[junction].add(m_from.lines[junction].behind);
        }
        keepUnchangedJunctions();
        for (int pipe = 0; pipe < std::ssize(m_to.design().pipes); ++pipe)
            carryPipe(pipe);

        for (size_t junction = 0; junction < m_unchanged.size(); ++junction) {
            LineContents &line = m_to.lines[junction];
            if (!m_unchanged[junction]) {
                line.boilPressure = line.pressure;
                line.updateFluid(m_fluids);
            }
        }
        m_result.left = std::move(m_left);
        return m_result;
    }

private:
    /// The old pipe that a new one carries on from; -1 if it starts afresh.
    int predecessor(const PipeDesign &pipe) const
    {
        const std::vector<PipeDesign> &old = m_from.design().pipes;
        const auto found = std::ranges::lower_bound(old, pipe.id, {}, &PipeDesign::id);
        const bool same = found != old.end() && found->id == pipe.id &&
                          found->liquid == pipe.liquid && found->temperature == pipe.temperature;
        return same ? static_cast<int>(found - old.begin()) : -1;
    }

    void keepUnchangedJunctions()
    {
        std::vector<bool> touched(m_new.junctions.size());
        for (size_t pipe = 0; pipe < m_new.segments.size(); ++pipe) {
            if (predecessor(m_to.design().pipes[pipe]) >= 0)
                continue;
            for (const PipeLayout::Segment &segment : m_new.segments[pipe])
                touched[m_new.runs[segment.run].from] = touched[m_new.runs[segment.run].to] = true;
        }
        for (size_t junction = 0; junction < m_new.junctions.size(); ++junction) {
            const int old = m_old.corners.value(m_new.junctions[junction].corner).junction;
            const double volume = m_new.junctions[junction].volume;
            if (old >= 0 && !touched[junction] &&
                std::abs(m_old.junctions[old].volume - volume) <= 1e-9 * volume) {
                m_to.lines[junction] = m_from.lines[old];
                m_left[old] = {};
                m_unchanged[junction] = true;
            }
        }
    }

    void carryPipe(int index)
    {
        const PipeDesign &pipe = m_to.design().pipes[index];
        const int old = predecessor(pipe);
        if (old >= 0 && m_from.design().pipes[old].path == pipe.path) {
            for (size_t i = 0; i < m_new.segments[index].size(); ++i)
                carrySegment(m_old.segments[old][i], m_new.segments[index][i]);
            return;
        }
        QHash<std::pair<Corner, Corner>, int> oldSegments;
        for (int i = 0; old >= 0 && i < std::ssize(m_old.segments[old]); ++i) {
            const std::vector<Corner> &path = m_from.design().pipes[old].path;
            oldSegments.insert({path[i], path[i + 1]}, i);
        }
        for (size_t i = 0; i < m_new.segments[index].size(); ++i) {
            const PipeLayout::Segment &segment = m_new.segments[index][i];
            const int before = oldSegments.value({pipe.path[i], pipe.path[i + 1]}, -1);
            if (before >= 0)
                carrySegment(m_old.segments[old][before], segment);
            else if (pipe.liquid != noFluid)
                fillSegment(pipe, segment);
        }
    }

    void carrySegment(const PipeLayout::Segment &old, const PipeLayout::Segment &segment)
    {
        const RunFlow &flow = m_from.runs[old.run];
        m_to.runs[segment.run] = old.reversed == segment.reversed ? flow : flow.reversed();

        const double volume = std::min(old.volume, segment.volume);
        for (const auto &[source, sourceShare] : holdersOf(m_old, old)) {
            const LineContents &held = m_from.lines[source];
            const double mass = held.mass() * volume * sourceShare / m_old.junctions[source].volume;
            for (const auto &[target, share] : holdersOf(m_new, segment)) {
                if (m_unchanged[target])
                    continue;
                pour(m_left[source].take(mass * share), held.pressure, target);
                double &rating = m_to.lines[target].autoRating;
                rating = std::max(rating, held.autoRating);
            }
        }
    }

    void fillSegment(const PipeDesign &pipe, const PipeLayout::Segment &segment)
    {
        const double temperature = startingTemperature(pipe, m_fluids);
        const double pressure = startingPressure(pipe, m_fluids);
        const double mass =
            segment.volume / m_fluids[pipe.liquid].liquid(temperature, pressure).volume;
        for (const auto &[target, share] : holdersOf(m_new, segment)) {
            if (m_unchanged[target])
                continue;
            const Parcel liquid = m_fluids.parcel(pipe.liquid, mass * share, temperature, pressure);
            m_result.added += Stock::of(liquid);
            pour(liquid, pressure, target);
        }
    }

    void pour(const Parcel &parcel, double pressure, int junction)
    {
        if (parcel.isEmpty())
            return;
        LineContents &line = m_to.lines[junction];
        line.behind.add(parcel);
        line.pressure = std::max(line.pressure, pressure);
    }

    const Ship &m_from;
    Ship &m_to;
    const PipeLayout &m_old;
    const PipeLayout &m_new;
    const FluidTable &m_fluids;
    std::vector<Parcel> m_left;    ///< by old junction: not yet carried over
    std::vector<bool> m_unchanged; ///< by new junction
    LineTransfer m_result;
};

} // namespace

LineTransfer transferLines(const Ship &from, Ship &to, const FluidTable &fluids)
{
    return Transfer(from, to, fluids).run();
}

} // namespace hardstart
