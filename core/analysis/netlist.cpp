#include "core/analysis/netlist.h"

#include "core/analysis/circuit_picture.h"

#include <QLocale>
#include <QRegularExpression>

#include <map>

namespace hardstart {
namespace {

using circuit::ElementId;
using circuit::NodeId;
using Element = CircuitPicture::Element;

/// kg/s/Pa. ngspice raises any resistance below a milliohm, so more than this is not a resistor.
constexpr double largestResistorConductance = 100;

/// A constant plus multiples of node pressures and of the flows through pressure sources.
struct LinearForm {
    double constant = 0;
    std::map<NodeId, double> pressures;
    std::map<ElementId, double> sourceFlows;

    void add(const LinearForm &other, double gain)
    {
        constant += gain * other.constant;
        for (const auto &[node, factor] : other.pressures)
            pressures[node] += gain * factor;
        for (const auto &[source, factor] : other.sourceFlows)
            sourceFlows[source] += gain * factor;
    }
};

QString number(double value)
{
    return QString::number(value, 'g', QLocale::FloatingPointShortest);
}

/// A netlist can run commands and include files, so a player's text keeps no punctuation and no
/// line break.
QString harmless(const QString &text)
{
    static const QRegularExpression unsafe("[^A-Za-z0-9 _-]");
    return text.left(60).replace(unsafe, "_");
}

QString describe(const CircuitPicture::Origin &origin)
{
    if (!origin.part.isEmpty())
        return "part " + harmless(origin.part);
    if (origin.corner)
        return "junction";
    return origin.pipes.isEmpty() ? "hose" : "pipe " + QString::number(origin.pipes.first());
}

class NetlistWriter
{
public:
    explicit NetlistWriter(const CircuitPicture &picture) : m_picture(picture) {}

    QString write()
    {
        m_lines << QString("Hardstart circuit of %1 at %2 s")
                       .arg(harmless(m_picture.plan->design.name), QString::number(m_picture.time))
                << "* One volt is one pascal, one ampere is one kg/s, and node 0 is vacuum."
                << "* A branch is its tangent at the working point: R and G give the slopes,"
                << "* and I the offset."
                << ".options gmin=1e-30 pivtol=1e-30 reltol=1e-7 vntol=1e-3 abstol=1e-9";
        for (ElementId id = 0; id < std::ssize(m_picture.elements); ++id) {
            if (!m_picture.elements[id].isSolved())
                continue;
            writeElement(id);
            writeDisplacements(id);
        }
        writeAnchors();
        m_lines << ".op" << ".end";
        return m_lines.join('\n') + '\n';
    }

private:
    const QString &nameOf(NodeId node) const { return m_picture.nodes[node].name; }
    void card(const QStringList &fields) { m_lines << fields.join(' '); }

    /// What a source is set to, with what controls it.
    LinearForm settingOf(const Element &source) const
    {
        LinearForm form{source.value};
        const circuit::Control &control = source.control;
        if (!control.exists())
            return form;
        const Element &controller = m_picture.elements[control.element];
        form.add(control.kind == circuit::Control::Kind::Flow
                     ? flowOf(control.element)
                     : LinearForm{0, {{controller.from, 1}, {controller.to, -1}}},
                 control.gain);
        return form;
    }

    LinearForm flowOf(ElementId id) const
    {
        const Element &element = m_picture.elements[id];
        // SPICE counts a source's current from its higher terminal.
        if (element.kind == Element::Kind::PressureSource)
            return {0, {}, {{id, -1}}};
        if (element.kind == Element::Kind::FlowSource)
            return settingOf(element);
        const circuit::Linearised &line = element.line;
        return {line.flow - line.fromSlope * m_picture.nodes[element.from].pressure +
                    line.toSlope * m_picture.nodes[element.to].pressure,
                {{element.from, line.fromSlope}, {element.to, -line.toSlope}}};
    }

    QString sourceName(ElementId id) const
    {
        return (m_picture.elements[id].control.exists() ? 'B' : 'V') +
               CircuitPicture::elementName(id);
    }

    void writePressureSource(ElementId id)
    {
        const Element &source = m_picture.elements[id];
        const LinearForm form = settingOf(source);
        QString value = (source.control.exists() ? "V=" : "DC ") + number(form.constant);
        for (const auto &[node, factor] : form.pressures)
            value += QString("+(%1)*v(%2)").arg(number(factor), nameOf(node));
        for (const auto &[other, factor] : form.sourceFlows)
            value += QString("+(%1)*i(%2)").arg(number(factor), sourceName(other));
        card({sourceName(id), nameOf(source.to), nameOf(source.from), value});
    }

    void writeElement(ElementId id)
    {
        const Element &element = m_picture.elements[id];
        const QString name = CircuitPicture::elementName(id);
        m_lines << QString("* %1 is in %2%3")
                       .arg(name, describe(element.origin), element.line.shut ? ", held shut" : "");
        if (element.kind == Element::Kind::PressureSource) {
            writePressureSource(id);
            return;
        }

        LinearForm flow = flowOf(id);
        const QString ends = nameOf(element.from) + ' ' + nameOf(element.to);
        // A gas, a pump or a regulator answers its two ends differently. The resistor takes what
        // the two slopes have in common, and a controlled source the rest.
        const double common = element.to == circuit::ground
                                  ? element.line.fromSlope
                                  : std::min(element.line.fromSlope, element.line.toSlope);
        if (common > 0 && std::isfinite(1 / common) && common <= largestResistorConductance) {
            card({'R' + name, ends, number(1 / common)});
            flow.add({0, {{element.from, 1}, {element.to, -1}}}, -common);
        }
        writeFlow(name, ends, flow);
    }

    void writeFlow(const QString &name, const QString &ends, const LinearForm &flow)
    {
        for (const auto &[node, factor] : flow.pressures) {
            if (factor != 0 && node != circuit::ground)
                card({'G' + name + '_' + nameOf(node), ends, nameOf(node), "0", number(factor)});
        }
        for (const auto &[source, factor] : flow.sourceFlows)
            card({'F' + name + '_' + sourceName(source), ends, sourceName(source), number(factor)});
        if (flow.constant != 0)
            card({'I' + name, ends, "DC", number(flow.constant)});
    }

    /// Where a flow takes more or less room than the node's own fluid, sources to ground make up
    /// the difference.
    void writeDisplacements(ElementId id)
    {
        const Element &element = m_picture.elements[id];
        for (const int side : {0, 1}) {
            const auto [weight, slope] = element.weights[side];
            if (weight == 1 && slope == 0)
                continue;
            const NodeId node = side == 0 ? element.from : element.to;
            LinearForm extra;
            extra.add(flowOf(id), weight - 1);
            extra.add({-m_picture.nodes[node].pressure, {{node, 1}}}, slope * element.flow);
            writeFlow(CircuitPicture::elementName(id) + (side == 0 ? "from" : "to"),
                      side == 0 ? nameOf(node) + " 0" : "0 " + nameOf(node), extra);
        }
    }

    void writeAnchors()
    {
        using circuit::anchor;
        m_lines
            << "* The solver's own gmin: a slight leak toward each pressure of the step before.";
        for (const CircuitPicture::Node &node : m_picture.nodes) {
            if (node.network < 0)
                continue;
            card({"Rmin_" + node.name, node.name, "0", number(1 / anchor)});
            card({"Imin_" + node.name, "0", node.name, "DC",
                  number(anchor * node.anchoredPressure)});
        }
    }

    const CircuitPicture &m_picture;
    QStringList m_lines;
};

} // namespace

QString spiceNetlist(const Simulation &simulation)
{
    const CircuitPicture picture = CircuitPicture::of(simulation);
    return NetlistWriter(picture).write();
}

} // namespace hardstart
