#include "views/schematic/sketch.h"

#include <limits>

namespace hardstart::schematic {
namespace {

constexpr double bendPenalty = 6;
constexpr double crossingPenalty = 24;
constexpr double sharedLaneCost = 14;
constexpr double collisionCost = 70;
constexpr double pinOnShaftCost = 2000;
constexpr double stretchCost = 0.004; ///< per step squared, which centres a part between two
constexpr double sinkingCost = 8;     ///< per row, for a store that is not in the top one
constexpr double twinReward = 9;      ///< for parts of one kind that stand level
constexpr double unbounded = std::numeric_limits<double>::infinity();

using Points = std::array<QPoint, 6>;

QPoint centreOf(QPoint cell)
{
    return {cell.x() * cellPitch.width(), cell.y() * cellPitch.height()};
}

bool meet(const QRect &a, const QRect &b)
{
    return a.left() <= b.right() && b.left() <= a.right() && a.top() <= b.bottom() &&
           b.top() <= a.bottom();
}

QRect between(QPoint a, QPoint b)
{
    return {QPoint(std::min(a.x(), b.x()), std::min(a.y(), b.y())),
            QPoint(std::max(a.x(), b.x()), std::max(a.y(), b.y()))};
}

QRect boundsOf(const Points &points)
{
    QPoint low = points[0];
    QPoint high = points[0];
    for (const QPoint point : points) {
        low = {std::min(low.x(), point.x()), std::min(low.y(), point.y())};
        high = {std::max(high.x(), point.x()), std::max(high.y(), point.y())};
    }
    return {low, high};
}

double shapeCost(const Points &points, double weight)
{
    int length = 0;
    int bends = 0;
    QPoint heading;
    for (size_t index = 1; index < points.size(); ++index) {
        const QPoint leg = points[index] - points[index - 1];
        if (leg.isNull())
            continue;
        const int along = QPoint::dotProduct(leg, heading);
        if (along < 0)
            bends += 12; // it doubles back on itself
        else if (along == 0 && !heading.isNull())
            ++bends;
        length += leg.manhattanLength();
        heading = leg;
    }
    return weight * (length + stretchCost * length * length) + bendPenalty * bends;
}

double meetingCost(const Points &first, const Points &second, const QRect &secondBounds)
{
    double cost = 0;
    for (size_t i = 1; i < first.size(); ++i) {
        const QRect a = between(first[i - 1], first[i]);
        if (first[i - 1] == first[i] || !meet(a, secondBounds))
            continue;
        for (size_t j = 1; j < second.size(); ++j) {
            const QRect b = between(second[j - 1], second[j]);
            if (second[j - 1] != second[j] && meet(a, b))
                cost += (a.width() == 1) == (b.width() == 1) ? sharedLaneCost : crossingPenalty;
        }
    }
    return cost;
}

double collisionsWith(const Points &points, const Assembly::Pose &pose, QPoint cell)
{
    double cost = 0;
    for (const PlacedSymbol &symbol : pose.symbols) {
        const QRect box = symbol.box.translated(centreOf(cell));
        for (size_t index = 2; index < points.size() - 1; ++index) {
            if (meet(box, between(points[index - 1], points[index])))
                cost += collisionCost;
        }
    }
    return cost;
}

} // namespace

Sketch::Sketch(const Cluster &cluster, std::vector<GridSlot> gridSlots)
    : m_cluster(cluster), m_slots(std::move(gridSlots)), m_bounds(m_slots.size()),
      m_twins(m_slots.size()), m_tracks(cluster.links.size() + cluster.shafts.size())
{
    std::vector<Move> all;
    for (int assembly = 0; assembly < std::ssize(m_slots); ++assembly) {
        all.push_back({assembly, m_slots[assembly]});
        for (int other = 0; other < std::ssize(m_slots); ++other) {
            if (other != assembly &&
                cluster.assemblies[other]->kind == cluster.assemblies[assembly]->kind)
                m_twins[assembly].push_back(other);
        }
    }
    listTracksOf(all);
    m_cost = lay(all, unbounded);
}

Pin Sketch::pinAt(const Cluster::End &end, const GridSlot &slot) const
{
    Pin pin =
        m_cluster.assemblies[end.assembly]->poses[slot.pose].symbols[end.symbol].pins[end.port];
    pin.at += centreOf(slot.cell);
    return pin;
}

bool Sketch::attempt(const std::vector<Move> &moves, double allowance)
{
    listTracksOf(moves);
    m_oldTracks.clear();
    m_oldSeats.clear();
    for (const int track : m_affected)
        m_oldTracks.push_back(m_tracks[track]);
    for (const Move &move : moves)
        m_oldSeats.push_back(m_slots[move.assembly]);

    const double before = lift(moves);
    const double after = lay(moves, before + allowance);
    if (after < before + allowance) {
        m_cost += after - before;
        return true;
    }
    for (size_t index = 0; index < m_affected.size(); ++index)
        m_tracks[m_affected[index]] = m_oldTracks[index];
    for (size_t index = 0; index < moves.size(); ++index)
        sit(moves[index].assembly, m_oldSeats[index]);
    return false;
}

void Sketch::listTracksOf(const std::vector<Move> &moves)
{
    m_affected.clear();
    for (const Move &move : moves) {
        const std::vector<int> &links = m_cluster.linksAt[move.assembly];
        m_affected.insert(m_affected.end(), links.begin(), links.end());
        if (const int shaft = m_cluster.shaftOf[move.assembly]; shaft >= 0)
            m_affected.push_back(static_cast<int>(m_cluster.links.size()) + shaft);
    }
    std::ranges::sort(m_affected, std::greater()); // shafts first, as they cannot give way
    m_affected.erase(std::ranges::unique(m_affected).begin(), m_affected.end());
}

void Sketch::sit(int assembly, const GridSlot &slot)
{
    m_slots[assembly] = slot;
    QRect bounds;
    for (const PlacedSymbol &symbol : m_cluster.assemblies[assembly]->poses[slot.pose].symbols)
        bounds |= symbol.box;
    m_bounds[assembly] = bounds.translated(centreOf(slot.cell));
}

double Sketch::lift(const std::vector<Move> &moves)
{
    double cost = 0;
    for (const int track : m_affected) {
        m_tracks[track].laid = false;
        cost += m_tracks[track].ownCost + conflictCost(m_tracks[track]);
    }
    for (const Move &move : moves) {
        cost += seatCost(move.assembly);
        m_bounds[move.assembly] = {};
    }
    return cost;
}

double Sketch::lay(const std::vector<Move> &moves, double limit)
{
    double cost = 0;
    for (const Move &move : moves) {
        sit(move.assembly, move.slot);
        cost += seatCost(move.assembly);
    }
    const int linkCount = static_cast<int>(m_cluster.links.size());
    for (const int track : m_affected) {
        if (cost >= limit)
            break;
        cost += track < linkCount ? layLink(track) : layShaft(track - linkCount);
    }
    return cost;
}

double Sketch::seatCost(int assembly) const
{
    const GridSlot &slot = m_slots[assembly];
    const Assembly::Pose &pose = m_cluster.assemblies[assembly]->poses[slot.pose];
    double cost = pose.cost;
    if (m_cluster.assemblies[assembly]->height == Assembly::Height::High)
        cost += sinkingCost * slot.cell.y();
    for (const int twin : m_twins[assembly]) {
        if (!m_bounds[twin].isNull() && m_slots[twin].cell.y() == slot.cell.y())
            cost -= twinReward / static_cast<double>(m_twins[assembly].size());
    }
    for (const Track &track : m_tracks) {
        if (track.laid && track.net >= 0 && meet(track.bounds, m_bounds[assembly]))
            cost += collisionsWith(track.points, pose, slot.cell);
    }
    return cost;
}

double Sketch::conflictCost(const Track &track) const
{
    double cost = 0;
    for (const Track &other : m_tracks) {
        if (other.laid && other.net != track.net && meet(track.bounds, other.bounds))
            cost += meetingCost(track.points, other.points, other.bounds);
    }
    for (size_t assembly = 0; track.net >= 0 && assembly < m_slots.size(); ++assembly) {
        const GridSlot &slot = m_slots[assembly];
        if (meet(track.bounds, m_bounds[assembly]))
            cost += collisionsWith(track.points, m_cluster.assemblies[assembly]->poses[slot.pose],
                                   slot.cell);
    }
    return cost;
}

double Sketch::layLink(int index)
{
    const Cluster::Link &link = m_cluster.links[index];
    const Pin from = pinAt(link.from, m_slots[link.from.assembly]);
    const Pin to = pinAt(link.to, m_slots[link.to.assembly]);
    const QPoint a = from.doorstep();
    const QPoint b = to.doorstep();
    const QRect span = between(a, b);
    const int half = cellPitch.width() / 2;

    double best = unbounded;
    const auto consider = [&](QPoint first, QPoint second) {
        Track track{{from.at, a, first, second, b, to.at}, {}, link.net};
        track.ownCost = shapeCost(track.points, link.weight);
        if (track.ownCost >= best)
            return;
        track.bounds = boundsOf(track.points);
        if (const double cost = track.ownCost + conflictCost(track); cost < best) {
            best = cost;
            m_tracks[index] = track;
        }
    };
    for (const int y : {a.y(), b.y(), (a.y() + b.y()) / 2, span.top() - 2, span.bottom() + 2})
        consider({a.x(), y}, {b.x(), y});
    for (const int x : {(a.x() + b.x()) / 2, span.left() - half, span.right() + half})
        consider({x, a.y()}, {x, b.y()});
    m_tracks[index].laid = true;
    return best;
}

double Sketch::layShaft(int shaft)
{
    const std::vector<int> &members = m_cluster.shafts[shaft];
    const auto [left, right] =
        std::ranges::minmax(members, {}, [this](int member) { return m_slots[member].cell.x(); });
    Track track{.net = -1 - shaft};
    track.points.fill(centreOf(m_slots[right].cell));
    track.points[0] = centreOf(m_slots[left].cell);
    track.bounds = boundsOf(track.points);
    for (const int member : members) {
        for (const Pin &pin :
             m_cluster.assemblies[member]->poses[m_slots[member].pose].symbols.front().pins) {
            if ((pin.side == Side::West && member != left) ||
                (pin.side == Side::East && member != right))
                track.ownCost += pinOnShaftCost;
        }
    }
    const double cost = track.ownCost + conflictCost(track);
    track.laid = true;
    m_tracks[m_cluster.links.size() + shaft] = track;
    return cost;
}

} // namespace hardstart::schematic
