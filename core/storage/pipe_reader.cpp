#include "core/storage/pipe_reader.h"

#include "core/base/names.h"
#include "core/ship/router.h"

#include <QJsonArray>

namespace hardstart {
namespace {

class PipeReader
{
    Q_DECLARE_TR_FUNCTIONS(PipeReader)

public:
    PipeReader(HexMap map, const PartNames &parts, const Catalogue &catalogue)
        : m_map(std::move(map)), m_parts(parts), m_catalogue(catalogue)
    {
    }

    std::vector<PipeDesign> read(const JsonNode &list)
    {
        const std::vector<JsonNode> nodes = list.items(limits::pipes);
        std::vector<PipeDesign> pipes;
        pipes.reserve(nodes.size());
        // Every stated corner is taken before any routing, so that no route strays onto one.
        for (const JsonNode &node : nodes) {
            pipes.push_back(readPipe(node));
            pipes.back().id = static_cast<int>(pipes.size()) - 1;
        }
        for (PipeDesign &pipe : pipes)
            nodes[pipe.id].blame([&] { pipe.path = routed(pipe.path); });
        return pipes;
    }

private:
    PipeDesign readPipe(const JsonNode &node)
    {
        static const QStringList keys{"path",        "kind",      "bore_m",
                                      "roughness_m", "rating_pa", "contents"};
        const JsonFields fields = node.fields(keys);
        const PipeKind *kind = &m_catalogue.pipeKinds.front();
        if (const JsonNode name = fields["kind"])
            kind = name.blame([&, text = name.text()] { return &m_catalogue.pipeKind(text); });

        PipeDesign pipe = ShipDesign().newPipe(*kind, readPath(fields["path"]));
        if (const JsonNode bore = fields["bore_m"])
            pipe.bore = bore.measure(Quantity::Length, smallestBore, largestBore);
        if (const JsonNode roughness = fields["roughness_m"])
            pipe.roughness = roughness.measure(Quantity::Length, 0, largestBore);
        if (const JsonNode rating = fields["rating_pa"])
            pipe.rating = rating.measure(Quantity::Pressure, 0, 1e10);
        if (const JsonNode contents = fields["contents"])
            readContents(contents, pipe);
        return pipe;
    }

    void readContents(const JsonNode &node, PipeDesign &pipe) const
    {
        static const QStringList keys{"liquid", "temperature_k"};
        const JsonFields fields = node.fields(keys);
        if (const JsonNode liquid = fields["liquid"]; liquid && !sameName(liquid.text(), u"none"))
            pipe.liquid = liquid.blame([&] { return m_catalogue.fluids.find(liquid.text()); });
        if (const JsonNode temperature = fields["temperature_k"])
            pipe.temperature = temperature.measure(Quantity::Temperature, 0, 5000);
    }

    std::vector<Corner> readPath(const JsonNode &node)
    {
        std::vector<Corner> path;
        for (const JsonNode &entry : node.items(limits::pathCorners)) {
            const Corner corner = readCorner(entry);
            if (!path.empty() && path.back() == corner)
                continue;
            // No step is longer than a tile is wide, which tells of too many before any routing.
            if (!path.empty())
                m_leastSteps +=
                    (corner.position() - path.back().position()).length() / (2 * hexSide);
            path.push_back(corner);
            node.blame([&] { take(corner); });
        }
        if (path.empty())
            node.fail(tr("should list the pipe's corners or ports"));
        return path;
    }

    Corner readCorner(const JsonNode &node) const
    {
        if (node.value().isString()) {
            const QString name = node.text();
            const PartNames::Member port = node.blame([&] { return m_parts.port(name); });
            return m_parts[port.part].portCorner(port.index);
        }
        if (node.value().toArray().size() != 3)
            node.fail(tr("should be a corner, [q, r, k], or a port, \"part.port\""));
        return hardstart::readCorner(node);
    }

    std::vector<Corner> routed(const std::vector<Corner> &stated)
    {
        std::vector<Corner> path{stated.front()};
        for (size_t i = 1; i < stated.size(); ++i) {
            if (!m_map.canJoin(stated[i - 1], stated[i])) {
                const std::vector<Corner> way = route(m_map, stated[i - 1], stated[i]);
                if (way.empty()) {
                    throw InputError(tr("there is no free route from %1 to %2")
                                         .arg(toText(stated[i - 1]), toText(stated[i])));
                }
                for (size_t step = 1; step + 1 < way.size(); ++step) {
                    path.push_back(way[step]);
                    take(way[step]);
                }
            }
            path.push_back(stated[i]);
        }
        return path;
    }

    void take(Corner corner)
    {
        if (++m_cornerCount > limits::pathCorners || m_leastSteps > limits::pathCorners)
            throw InputError(tr("the pipes have more than %1 corners").arg(limits::pathCorners));
        if (m_map.isFree(corner))
            m_map.reserve(corner);
    }

    HexMap m_map;
    const PartNames &m_parts;
    const Catalogue &m_catalogue;
    qsizetype m_cornerCount = 0;
    double m_leastSteps = 0;
};

} // namespace

Tile readTile(const JsonNode &node)
{
    if (node.value().toArray().size() != 2)
        node.fail(PipeReader::tr("should be a tile, [q, r]"));
    const std::vector<JsonNode> items = node.items();
    return {static_cast<int>(items[0].integer(-coordinateLimit, coordinateLimit)),
            static_cast<int>(items[1].integer(-coordinateLimit, coordinateLimit))};
}

Corner readCorner(const JsonNode &node)
{
    if (node.value().toArray().size() != 3)
        node.fail(PipeReader::tr("should be a corner, [q, r, k]"));
    // A corner on the rim of the grid may be spelt by the tile beyond it.
    constexpr int reach = coordinateLimit + 1;
    const std::vector<JsonNode> items = node.items();
    const Tile tile{static_cast<int>(items[0].integer(-reach, reach)),
                    static_cast<int>(items[1].integer(-reach, reach))};
    return {tile, static_cast<int>(items[2].integer(0, 5))};
}

std::vector<PipeDesign> readPipes(const JsonNode &list, HexMap map, const PartNames &parts,
                                  const Catalogue &catalogue)
{
    return PipeReader(std::move(map), parts, catalogue).read(list);
}

} // namespace hardstart
