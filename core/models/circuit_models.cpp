#include "core/models/circuit_models.h"

namespace hardstart {
namespace {

using Element = CircuitPicture::Element;

/// A junction goes by the ports that it holds, if any.
QString placeName(const CircuitPicture &picture, const CircuitPicture::Origin &origin)
{
    if (origin.ship != picture.playerShip)
        return NodeModel::tr("ship %1").arg(origin.ship);
    QStringList names;
    if (origin.corner) {
        for (const HexMap::Port port : picture.plan->map.portsAt(*origin.corner)) {
            const PartDesign &part = picture.plan->design.parts[port.part];
            names << part.id + '.' + part.type->ports[port.port].name;
        }
    }
    if (names.isEmpty())
        std::ranges::transform(subjectsOf(picture, origin), std::back_inserter(names), subjectName);
    return names.join(", ");
}

QString kindName(const Element &element)
{
    using enum Element::Kind;
    switch (element.kind) {
    case Pipe:
        return ElementModel::tr("Pipe");
    case Hose:
        return ElementModel::tr("Hose");
    case Restriction:
        return ElementModel::tr("Orifice");
    case OneWay:
        return ElementModel::tr("One-way");
    case Boosted:
        return ElementModel::tr("Boosted");
    case Leak:
        return ElementModel::tr("Leak");
    case Conductance:
        return ElementModel::tr("Linear");
    case Storage:
        return ElementModel::tr("Storage");
    case PressureSource:
        return ElementModel::tr("Pressure source");
    case FlowSource:
        return ElementModel::tr("Flow source");
    }
    return {};
}

/// By node id.
std::vector<bool> nodesConcerning(const CircuitPicture &picture, const Subjects &subjects)
{
    std::vector<bool> nodes(picture.nodes.size());
    for (size_t node = 0; node < nodes.size(); ++node)
        nodes[node] = isAmong(picture, picture.nodes[node].origin, subjects);
    for (const Element &element : picture.elements) {
        if (isAmong(picture, element.origin, subjects))
            nodes[element.from] = nodes[element.to] = true;
    }
    return nodes;
}

/// Those of parts and pipes first, then the junctions' many small stores.
std::vector<circuit::ElementId> inReadingOrder(const std::vector<Element> &elements)
{
    std::vector<circuit::ElementId> ids;
    for (const bool atCorner : {false, true}) {
        for (circuit::ElementId id = 0; id < std::ssize(elements); ++id) {
            if (elements[id].origin.corner.has_value() == atCorner)
                ids.push_back(id);
        }
    }
    return ids;
}

} // namespace

NodeModel::NodeModel(QObject *parent)
    : DiagnosticModel({{tr("Node")}, {tr("At")}, {tr("Pressure"), true}, {tr("Network"), true}},
                      parent)
{
}

int NodeModel::countRows(const Diagnostics &diagnostics) const
{
    return static_cast<int>(diagnostics.circuit.nodes.size()) - 1;
}

DiagnosticModel::Cell NodeModel::cell(int row, int column) const
{
    const CircuitPicture::Node &node = picture().nodes[row + 1];
    switch (column) {
    case Name:
        return {node.name};
    case Place:
        return {placeName(picture(), node.origin)};
    case Pressure:
        return measured(node.pressure, Quantity::Pressure);
    default:
        return {node.network < 0 ? tr("pruned") : QString::number(node.network + 1), node.network};
    }
}

QList<DiagnosticModel::Origin> NodeModel::originsAt(int row) const
{
    return {picture().nodes[row + 1].origin};
}

bool NodeModel::isDimmed(int row) const
{
    return picture().nodes[row + 1].network < 0;
}

std::vector<bool> NodeModel::rowsConcerning(const Subjects &subjects) const
{
    if (rowCount() == 0)
        return {};
    const std::vector<bool> nodes = nodesConcerning(picture(), subjects);
    return {nodes.begin() + 1, nodes.end()};
}

ElementModel::ElementModel(QObject *parent)
    : DiagnosticModel({{tr("Name")},
                       {tr("In")},
                       {tr("Kind")},
                       {tr("Flow"), true},
                       {tr("Drop"), true},
                       {tr("From")},
                       {tr("To")},
                       {tr("∂m/∂p from"), true},
                       {tr("∂m/∂p to"), true}},
                      parent)
{
}

int ElementModel::countRows(const Diagnostics &diagnostics) const
{
    return static_cast<int>(diagnostics.circuit.elements.size());
}

void ElementModel::refresh()
{
    m_order = inReadingOrder(picture().elements);
}

DiagnosticModel::Cell ElementModel::cell(int row, int column) const
{
    const Element &element = picture().elements[m_order[row]];
    const CircuitPicture::Node &from = picture().nodes[element.from];
    const CircuitPicture::Node &to = picture().nodes[element.to];
    switch (column) {
    case Name:
        return {CircuitPicture::elementName(m_order[row]), m_order[row]};
    case Place:
        return {placeName(picture(), element.origin)};
    case Kind:
        return {kindName(element)};
    case Flow:
        return measured(element.flow, Quantity::MassFlow);
    case Drop:
        return measured(from.pressure - to.pressure, Quantity::Pressure);
    case From:
        return {from.name};
    case To:
        return {to.name};
    default:
        if (!element.isSolved() || element.isSource())
            return {{}, 0};
        return scientific(column == FromSlope ? element.line.fromSlope : -element.line.toSlope);
    }
}

QList<DiagnosticModel::Origin> ElementModel::originsAt(int row) const
{
    return {picture().elements[m_order[row]].origin};
}

bool ElementModel::isDimmed(int row) const
{
    return !picture().elements[m_order[row]].isSolved();
}

std::vector<bool> ElementModel::rowsConcerning(const Subjects &subjects) const
{
    std::vector<bool> rows = DiagnosticModel::rowsConcerning(subjects);
    for (size_t row = 0; row < rows.size(); ++row) {
        const Element &element = picture().elements[m_order[row]];
        for (const circuit::NodeId end : {element.from, element.to})
            rows[row] = rows[row] || isAmong(picture(), picture().nodes[end].origin, subjects);
    }
    return rows;
}

PrunedModel::PrunedModel(QObject *parent)
    : DiagnosticModel({{tr("Name")}, {tr("In")}, {tr("Why it was left out")}}, parent)
{
}

QString PrunedModel::reasonFor(const Element &element, bool isShort)
{
    using enum circuit::Fate;
    switch (element.fate) {
    case Solved:
        return {};
    case Shut:
        if (element.kind == Element::Kind::Storage)
            return isShort ? tr("Rigid") : tr("Rigid: there is no room to store more");
        return tr("Shut");
    case ShortCircuited:
        return isShort ? tr("Shorted") : tr("Shorted: both ends are one node");
    case DeadEnd:
        return isShort ? tr("Dead end") : tr("Dead end: flow has nowhere to go");
    case Undriven:
        return isShort ? tr("Undriven") : tr("Undriven: no tank or pump reaches it");
    case Unanchored:
        return isShort ? tr("No return") : tr("No return for this source's flow");
    case ControllerGone:
        return isShort ? tr("Uncontrolled") : tr("Uncontrolled: what it follows was pruned");
    case SourceLoop:
        return isShort ? tr("Source loop") : tr("Source loop: two supplies set one pressure");
    }
    return {};
}

int PrunedModel::countRows(const Diagnostics &diagnostics) const
{
    return static_cast<int>(
        std::ranges::count(diagnostics.circuit.elements, false, &Element::isSolved));
}

void PrunedModel::refresh()
{
    const std::vector<Element> &elements = picture().elements;
    m_pruned = inReadingOrder(elements);
    std::erase_if(m_pruned, [&](circuit::ElementId id) { return elements[id].isSolved(); });
}

DiagnosticModel::Cell PrunedModel::cell(int row, int column) const
{
    const circuit::ElementId id = m_pruned[row];
    const Element &element = picture().elements[id];
    if (column == Name)
        return {CircuitPicture::elementName(id), id};
    return {column == Place ? placeName(picture(), element.origin) : reasonFor(element)};
}

QList<DiagnosticModel::Origin> PrunedModel::originsAt(int row) const
{
    return {picture().elements[m_pruned[row]].origin};
}

MatrixModel::MatrixModel(QObject *parent)
    : DiagnosticModel({{tr("Row")}, {tr("Column")}, {tr("Value"), true}}, parent)
{
}

int MatrixModel::countRows(const Diagnostics &diagnostics) const
{
    size_t count = 0;
    for (const CircuitPicture::Network &network : diagnostics.circuit.networks)
        count += network.entries.size();
    return static_cast<int>(count);
}

void MatrixModel::refresh()
{
    m_unknowns.clear();
    m_entries.clear();
    for (const CircuitPicture::Network &network : picture().networks) {
        const auto first = static_cast<int>(m_unknowns.size());
        for (const circuit::NodeId node : network.nodes)
            m_unknowns.push_back({.node = node});
        for (const circuit::ElementId source : network.sources)
            m_unknowns.push_back({.source = source});
        for (const Entry &entry : network.entries)
            m_entries.push_back({first + entry.row, first + entry.column, entry.value});
    }
}

std::vector<int> MatrixModel::blockSizes() const
{
    std::vector<int> sizes;
    if (rowCount() > 0)
        std::ranges::transform(picture().networks, std::back_inserter(sizes),
                               &CircuitPicture::Network::size);
    return sizes;
}

DiagnosticModel::Cell MatrixModel::cell(int row, int column) const
{
    const Entry &entry = m_entries[row];
    if (column == Value)
        return scientific(entry.value);
    const int place = column == Row ? entry.row : entry.column;
    const auto [node, source] = m_unknowns[place];
    return {source < 0 ? picture().nodes[node].name : CircuitPicture::elementName(source), place};
}

QList<DiagnosticModel::Origin> MatrixModel::originsAt(int row) const
{
    QList<Origin> origins;
    for (const int place : {m_entries[row].column, m_entries[row].row}) {
        const auto [node, source] = m_unknowns[place];
        origins << (source < 0 ? picture().nodes[node].origin : picture().elements[source].origin);
    }
    return origins;
}

std::vector<bool> MatrixModel::rowsConcerning(const Subjects &subjects) const
{
    std::vector<bool> rows(rowCount());
    if (rows.empty())
        return rows;
    const std::vector<bool> nodes = nodesConcerning(picture(), subjects);
    const auto concerns = [&](int place) {
        const auto [node, source] = m_unknowns[place];
        return source < 0 ? nodes[node]
                          : isAmong(picture(), picture().elements[source].origin, subjects);
    };
    for (size_t row = 0; row < rows.size(); ++row)
        rows[row] = concerns(m_entries[row].row) && concerns(m_entries[row].column);
    return rows;
}

} // namespace hardstart
