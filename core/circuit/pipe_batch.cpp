#include "core/circuit/pipe_batch.h"

namespace hardstart::circuit {

void PipeBatch::add(ElementId id, int branch, int from, int to)
{
    m_pipes.push_back({id, branch, from, to});
    m_frictions.emplace_back();
}

void PipeBatch::load(const std::vector<Element> &elements)
{
    bool frictionChanged = false;
    for (size_t i = 0; i < m_pipes.size(); ++i) {
        Entry &pipe = m_pipes[i];
        const auto *law = std::get_if<Pipe>(&elements[pipe.id].law);
        pipe.isLiquid = law && law->forward.gas == 0 && law->backward.gas == 0 &&
                        law->forward.liquid > 0 && law->backward.liquid > 0;
        if (!pipe.isLiquid)
            continue;
        pipe.liquids = {{{law->backward.liquid, law->backward.viscosity},
                         {law->forward.liquid, law->forward.viscosity}}};
        if (m_frictions[i] != law->friction) {
            m_frictions[i] = law->friction;
            pipe.leastResistance = law->friction->leastResistance();
            frictionChanged = true;
        }
    }
    if (frictionChanged)
        listSections();
}

void PipeBatch::listSections()
{
    m_sections.clear();
    for (int pipe = 0; pipe < std::ssize(m_pipes); ++pipe) {
        if (!m_frictions[pipe])
            continue;
        for (const PipeFriction::Section &section : m_frictions[pipe]->sections())
            m_sections.push_back(
                {pipe, section.reynoldsFactor, section.lossFactor, section.curve.get()});
    }
}

void PipeBatch::sumFriction(std::span<const double> pressures, std::span<const double> flows)
{
    for (Entry &pipe : m_pipes) {
        const Liquid &liquid =
            pipe.entering(flows[pipe.branch], pressures[pipe.from] - pressures[pipe.to]);
        pipe.flowPerViscosity = std::abs(flows[pipe.branch]) / liquid.viscosity;
        pipe.sum = {};
    }
    for (const Section &section : m_sections) {
        Entry &pipe = m_pipes[section.pipe];
        section.curve->addTo(pipe.sum, pipe.flowPerViscosity * section.reynoldsFactor,
                             section.lossFactor);
    }
}

} // namespace hardstart::circuit
