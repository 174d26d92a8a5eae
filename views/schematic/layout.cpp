#include "views/schematic/layout.h"

#include "core/circuit/disjoint_sets.h"
#include "views/schematic/annealing.h"
#include "views/schematic/labels.h"

#include <cmath>
#include <map>

namespace hardstart::schematic {
namespace {

/// Grid steps by which cells grow, each time that the lines or the labels do not fit.
constexpr QSize pitchGrowth(2, 1);
constexpr int triesForLabels = 3;
constexpr int triesForLines = 12;

std::vector<Cluster> findClusters(const Graph &graph, const std::vector<Assembly> &assemblies)
{
    const int count = static_cast<int>(assemblies.size());
    std::vector<Cluster::End> endOf(graph.nodes.size()); // by part
    for (int assembly = 0; assembly < count; ++assembly) {
        int index = 0;
        for (const PlacedSymbol &symbol : assemblies[assembly].poses.front().symbols)
            endOf[symbol.part] = {assembly, index++};
    }
    circuit::DisjointSets sets(count);
    for (const Graph::Net &net : graph.nets) {
        for (const PortRef port : net.ports)
            sets.join(endOf[port.part].assembly, endOf[net.ports.front().part].assembly);
    }
    for (const std::vector<int> &shaft : graph.shafts) {
        for (const int part : shaft)
            sets.join(endOf[part].assembly, endOf[shaft.front()].assembly);
    }

    std::vector<Cluster> clusters;
    std::map<int, size_t> clusterOfSet;
    const auto clusterOf = [&](int assembly) -> Cluster & {
        const auto [place, isNew] = clusterOfSet.emplace(sets.find(assembly), clusters.size());
        return isNew ? clusters.emplace_back() : clusters[place->second];
    };
    std::vector<int> within(count); // by assembly: its number in its cluster
    for (int assembly = 0; assembly < count; ++assembly) {
        Cluster &cluster = clusterOf(assembly);
        within[assembly] = static_cast<int>(cluster.assemblies.size());
        cluster.assemblies.push_back(&assemblies[assembly]);
        cluster.linksAt.emplace_back();
        cluster.shaftOf.push_back(-1);
    }
    const auto endAt = [&](PortRef port) {
        return Cluster::End{within[endOf[port.part].assembly], endOf[port.part].symbol, port.port};
    };
    for (int index = 0; index < std::ssize(graph.nets); ++index) {
        const Graph::Net &net = graph.nets[index];
        Cluster &cluster = clusterOf(endOf[net.ports.front().part].assembly);
        for (size_t other = 1; other < net.ports.size(); ++other) {
            Cluster::Link link{endAt(net.ports.front()), endAt(net.ports[other]), index,
                               net.ports.size() > 2 ? 0.8 : 1};
            if (!net.gives.front())
                std::swap(link.from, link.to);
            for (const int assembly : {link.from.assembly, link.to.assembly})
                cluster.linksAt[assembly].push_back(static_cast<int>(cluster.links.size()));
            cluster.links.push_back(link);
        }
    }
    for (const std::vector<int> &shaft : graph.shafts) {
        Cluster &cluster = clusterOf(endOf[shaft.front()].assembly);
        std::vector<int> &members = cluster.shafts.emplace_back();
        for (const int part : shaft) {
            members.push_back(within[endOf[part].assembly]);
            cluster.shaftOf[members.back()] = static_cast<int>(cluster.shafts.size()) - 1;
        }
    }
    return clusters;
}

struct PlacedAssembly {
    const Assembly *assembly = nullptr;
    GridSlot slot;
    bool onLastRow = false;
};

/// Numbers the rows and the columns from 0, leaving out the empty ones. Gives how many remain.
QSize closeGaps(std::vector<GridSlot> &gridSlots, bool keepsTopRow)
{
    std::set<int> columns;
    std::set<int> rows;
    if (keepsTopRow)
        rows.insert(0);
    for (const GridSlot &slot : gridSlots) {
        columns.insert(slot.cell.x());
        rows.insert(slot.cell.y());
    }
    for (GridSlot &slot : gridSlots) {
        slot.cell = QPoint(std::distance(columns.begin(), columns.find(slot.cell.x())),
                           std::distance(rows.begin(), rows.find(slot.cell.y())));
    }
    return QSize(columns.size(), rows.size());
}

/// Gives parts that join nothing the corners that are free, and then columns of their own.
void seatLoose(std::vector<PlacedAssembly> &all, std::vector<const Assembly *> loose, QSize sheet)
{
    const QRect cells({}, sheet);
    for (const QPoint corner :
         {cells.bottomRight(), cells.bottomLeft(), cells.topRight(), cells.topLeft()}) {
        const auto crowds = [corner](const PlacedAssembly &slotted) {
            return (slotted.slot.cell - corner).manhattanLength() <= 1;
        };
        if (!loose.empty() && !cells.isEmpty() && std::ranges::none_of(all, crowds)) {
            all.push_back({loose.back(), {corner}});
            loose.pop_back();
        }
    }
    const int rows = sheet.height();
    for (int index = 0; index < std::ssize(loose); ++index)
        all.push_back({loose[index], {{sheet.width() + index / rows, rows - 1 - index % rows}}});
}

/// Sets the clusters side by side with their exhausts level, and then the parts that join nothing.
std::vector<PlacedAssembly> seatAll(const std::vector<Cluster> &clusters,
                                    const std::stop_token &stop)
{
    std::vector<PlacedAssembly> all;
    std::vector<const Assembly *> loose;
    QSize sheet(0, 1);
    for (const Cluster &cluster : clusters) {
        if (stop.stop_requested())
            return {};
        const auto has = [&cluster](Assembly::Height height) {
            return std::ranges::count(cluster.assemblies, height, &Assembly::height) > 0;
        };
        if (cluster.assemblies.size() == 1 && cluster.links.empty() && has(Assembly::Height::Any)) {
            loose.push_back(cluster.assemblies.front());
            continue;
        }
        std::vector<GridSlot> gridSlots = findSeats(cluster);
        const QSize size = closeGaps(gridSlots, has(Assembly::Height::Bottom));
        for (size_t index = 0; index < gridSlots.size(); ++index) {
            GridSlot slot = gridSlots[index];
            slot.cell.rx() += sheet.width();
            all.push_back({cluster.assemblies[index], slot,
                           has(Assembly::Height::Bottom) && slot.cell.y() == size.height() - 1});
        }
        sheet = {sheet.width() + size.width(), std::max(sheet.height(), size.height())};
    }
    const int rows = std::max(sheet.height(), static_cast<int>(std::sqrt(loose.size())));
    for (PlacedAssembly &slotted : all) {
        if (slotted.onLastRow)
            slotted.slot.cell.setY(rows - 1);
    }
    seatLoose(all, std::move(loose), {sheet.width(), rows});
    return all;
}

void placeSymbols(Layout &layout, const std::vector<PlacedAssembly> &all, QSize pitch)
{
    layout.symbols.resize(layout.graph.nodes.size());
    for (const auto &[assembly, slot, onLastRow] : all) {
        const QPoint centre(slot.cell.x() * pitch.width(), slot.cell.y() * pitch.height());
        for (const PlacedSymbol &symbol : assembly->poses[slot.pose].symbols)
            layout.symbols[symbol.part] = symbol.translated(centre);
    }
    layout.shafts.clear();
    for (const std::vector<int> &shaft : layout.graph.shafts) {
        const auto [left, right] = std::ranges::minmax(
            shaft, {}, [&layout](int part) { return layout.symbols[part].centre.x(); });
        layout.shafts.emplace_back(layout.symbols[left].centre, layout.symbols[right].centre);
    }
}

} // namespace

Layout::Layout(Graph source, const std::stop_token &stop) : graph(std::move(source))
{
    if (graph.nodes.empty())
        return;
    const std::vector<Assembly> assemblies = assemble(graph);
    const std::vector<PlacedAssembly> slotted = seatAll(findClusters(graph, assemblies), stop);
    QSize pitch = cellPitch;
    for (int tries = 1; tries <= triesForLines && !stop.stop_requested(); ++tries) {
        placeSymbols(*this, slotted, pitch);
        routing = routeLines(graph, symbols, shafts, pitch, stop);
        if (stop.stop_requested())
            return;
        const bool labelsFit = placeLabels(*this);
        if (routing.clashes == 0 && (labelsFit || tries >= triesForLabels))
            break;
        pitch += pitchGrowth;
    }
}

QRectF Layout::extentOf(int part) const
{
    const PlacedSymbol &placed = symbols[part];
    return facingTransform(placed.facing)
        .mapRect(graph.nodes[part].symbol->extent)
        .translated(toPixels(placed.centre));
}

} // namespace hardstart::schematic
