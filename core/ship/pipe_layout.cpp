#include "core/ship/pipe_layout.h"

#include <algorithm>
#include <map>
#include <numbers>

namespace hardstart {
namespace {

/// Finds the junctions, then walks from each along every stretch not yet taken. Corners are
/// numbered as the design first names them, so nothing depends on hash order.
class LayoutBuilder
{
public:
    LayoutBuilder(const ShipDesign &design, PipeLayout &layout) : m_design(design), m_layout(layout)
    {
    }

    void build()
    {
        addPorts();
        addPipes();
        for (Node &node : m_nodes) {
            if (node.ports > 0 || node.degree != 2 || node.kept)
                makeJunction(node);
        }
        for (int node = 0; node < std::ssize(m_nodes); ++node) {
            if (m_nodes[node].place.junction >= 0)
                walkAllFrom(node);
        }
        for (int node = 0; node < std::ssize(m_nodes); ++node) {
            const PipeLayout::CornerPlace &place = m_nodes[node].place;
            if (place.junction < 0 && place.run < 0) { // on a ring
                makeJunction(m_nodes[node]);
                walkAllFrom(node);
            }
        }
        m_layout.corners.reserve(static_cast<qsizetype>(m_nodes.size()));
        for (const Node &node : m_nodes)
            m_layout.corners.insert(node.corner, node.place);
    }

private:
    struct Node {
        Corner corner;
        int ports = 0;
        int degree = 0;
        int firstEnd = -1;
        int lastEnd = -1;
        bool kept = false; ///< by a kind of pipe that does not merge
        PipeLayout::CornerPlace place;
    };
    /// A segment has two, numbered so that `end ^ 1` is the other; the even one comes first on
    /// the pipe's path.
    struct End {
        int node = 0;
        int nextAtNode = -1;
    };
    struct Stretch {
        int pipe = 0;
        int segment = 0;
        double length = 0; // m
        bool taken = false;
    };

    int nodeAt(Corner corner)
    {
        const auto found = m_nodeAt.constFind(corner);
        if (found != m_nodeAt.constEnd())
            return *found;
        m_nodes.push_back({corner});
        return *m_nodeAt.insert(corner, static_cast<int>(m_nodes.size()) - 1);
    }

    /// Ports come first among the nodes and all become junctions, so they keep their numbers.
    void addPorts()
    {
        for (const PartDesign &part : m_design.parts) {
            std::vector<int> &junctions = m_layout.portJunctions.emplace_back();
            for (int port = 0; port < std::ssize(part.type->ports); ++port) {
                junctions.push_back(nodeAt(part.portCorner(port)));
                ++m_nodes[junctions.back()].ports;
            }
        }
    }

    void addPipes()
    {
        for (int index = 0; index < std::ssize(m_design.pipes); ++index) {
            const PipeDesign &pipe = m_design.pipes[index];
            std::vector<PipeLayout::Segment> &segments = m_layout.segments.emplace_back();
            int previous = -1;
            for (const Corner corner : pipe.path) {
                const int node = nodeAt(corner);
                m_nodes[node].kept |= !pipe.kind->merges;
                if (previous >= 0) {
                    const std::optional<Edge> edge =
                        Edge::between(m_nodes[previous].corner, corner);
                    const double length = edge ? edge->length() : hexSide;
                    m_stretches.push_back({index, static_cast<int>(segments.size()), length});
                    segments.push_back(
                        {.volume = std::numbers::pi / 4 * pipe.bore * pipe.bore * length});
                    addEnd(previous);
                    addEnd(node);
                }
                previous = node;
            }
        }
    }

    void addEnd(int index)
    {
        Node &node = m_nodes[index];
        const int end = static_cast<int>(m_ends.size());
        m_ends.push_back({index});
        (node.degree++ == 0 ? node.firstEnd : m_ends[node.lastEnd].nextAtNode) = end;
        node.lastEnd = end;
    }

    void makeJunction(Node &node)
    {
        const bool lone = node.ports == 1 && node.degree == 0;
        node.place.junction = static_cast<int>(m_layout.junctions.size());
        m_layout.junctions.push_back({node.corner, lone ? 0 : node.ports * PipeLayout::portVolume});
    }

    void walkAllFrom(int node)
    {
        for (int end = m_nodes[node].firstEnd; end >= 0; end = m_ends[end].nextAtNode) {
            if (!m_stretches[end / 2].taken)
                addRun(walk(end));
        }
    }

    /// The end by which each segment is entered, up to the next junction.
    std::vector<int> walk(int end)
    {
        std::vector<int> entered;
        for (;;) {
            entered.push_back(end);
            m_stretches[end / 2].taken = true;
            const Node &reached = m_nodes[m_ends[end ^ 1].node];
            if (reached.place.junction >= 0)
                return entered;
            end = reached.firstEnd == (end ^ 1) ? reached.lastEnd : reached.firstEnd;
        }
    }

    PipeLayout::Segment &segmentOf(const Stretch &stretch)
    {
        return m_layout.segments[stretch.pipe][stretch.segment];
    }

    /// In proportion to the pressure drop of turbulent flow.
    double dropOf(const Stretch &stretch) const
    {
        const double bore = m_design.pipes[stretch.pipe].bore;
        return stretch.length / (bore * bore * bore * bore * bore);
    }

    void addRun(const std::vector<int> &entered)
    {
        PipeLayout::Run run{m_nodes[m_ends[entered.front()].node].place.junction,
                            m_nodes[m_ends[entered.back() ^ 1].node].place.junction};
        run.afterFrom = m_nodes[m_ends[entered.front() ^ 1].node].corner;
        run.beforeTo = m_nodes[m_ends[entered.back()].node].corner;
        std::map<std::pair<double, double>, double> lengths; // by bore and roughness
        double volume = 0;
        double drop = 0;
        for (const int end : entered) {
            const Stretch &stretch = m_stretches[end / 2];
            const PipeDesign &pipe = m_design.pipes[stretch.pipe];
            lengths[{pipe.bore, pipe.roughness}] += stretch.length;
            volume += segmentOf(stretch).volume;
            drop += dropOf(stretch);
        }
        for (const auto &[make, length] : lengths)
            run.sections.push_back({make.first, make.second, length});
        m_layout.junctions[run.from].volume += volume / 2;
        m_layout.junctions[run.to].volume += volume / 2;

        const int index = static_cast<int>(m_layout.runs.size());
        double volumeBefore = 0;
        double dropBefore = 0;
        for (const int end : entered) {
            const Stretch &stretch = m_stretches[end / 2];
            PipeLayout::Segment &segment = segmentOf(stretch);
            segment.run = index;
            segment.reversed = end % 2 == 1;
            segment.fromShare = std::clamp((volume / 2 - volumeBefore) / segment.volume, 0.0, 1.0);
            if (segment.fromShare > 0)
                rate(run.from, stretch);
            if (segment.fromShare < 1)
                rate(run.to, stretch);
            if (end != entered.front())
                m_nodes[m_ends[end].node].place = {.run = index, .along = dropBefore / drop};
            volumeBefore += segment.volume;
            dropBefore += dropOf(stretch);
        }
        m_layout.runs.push_back(std::move(run));
    }

    void rate(int junction, const Stretch &held)
    {
        const double stated = m_design.pipes[held.pipe].rating;
        double &rating = m_layout.junctions[junction].rating;
        if (stated > 0 && (rating == 0 || stated < rating))
            rating = stated;
    }

    const ShipDesign &m_design;
    PipeLayout &m_layout;
    QHash<Corner, int> m_nodeAt;
    std::vector<Node> m_nodes;
    std::vector<End> m_ends;
    std::vector<Stretch> m_stretches;
};

} // namespace

PipeLayout::PipeLayout(const ShipDesign &design)
{
    LayoutBuilder(design, *this).build();
}

} // namespace hardstart
