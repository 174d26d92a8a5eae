#pragma once

#include "core/circuit/branch_law.h"
#include "core/circuit/pipe_friction.h"

#include <span>

namespace hardstart::circuit {

/// A network's pipes in flat arrays, to linearise all that carry only liquid in one sweep. Large
/// networks are mostly such pipes, and one at a time their cost is in chasing pointers.
class PipeBatch
{
public:
    /// `branch` indexes the flows, and `from` and `to` the pressures, that linearise() is given.
    void add(ElementId id, int branch, int from, int to);
    /// Takes up the pipes' present friction and media.
    void load(const std::vector<Element> &elements);

    /// Calls take(branch, line) for each pipe of liquid, with what circuit::linearise would give,
    /// and takeOther(branch) for the rest.
    template <class Take, class TakeOther>
    void linearise(std::span<const double> pressures, std::span<const double> flows, Take take,
                   TakeOther takeOther)
    {
        sumFriction(pressures, flows);
        for (const Entry &pipe : m_pipes) {
            if (!pipe.isLiquid) {
                takeOther(pipe.branch);
                continue;
            }
            const double drop = pressures[pipe.from] - pressures[pipe.to];
            const double flow = flows[pipe.branch];
            const Liquid &liquid = pipe.entering(flow, drop);
            const double drive = liquid.twiceDensity * drop;
            const double inverse = 1 / steadiedSlope(pipe.sum.slope * liquid.viscosity,
                                                     std::abs(drive), pipe.leastResistance);
            const double loss = pipe.sum.value * liquid.viscosity * flow;
            const double slope = liquid.twiceDensity * inverse;
            take(pipe.branch, Linearised{flow + (drive - loss) * inverse, slope, slope});
        }
    }

private:
    struct Liquid {
        double twiceDensity = 0;
        double viscosity = 1;
    };
    struct Entry {
        ElementId id = 0;
        int branch = 0;
        int from = 0;
        int to = 0;
        bool isLiquid = false;
        std::array<Liquid, 2> liquids; ///< backward, forward
        double leastResistance = 0;
        double flowPerViscosity = 0;
        Sloped sum; ///< over its sections

        const Liquid &entering(double flow, double drop) const
        {
            return liquids[(flow == 0 ? drop : flow) > 0 ? 1 : 0];
        }
    };
    struct Section {
        int pipe = 0;
        double reynoldsFactor = 0;
        double lossFactor = 0;
        const FrictionCurve *curve = nullptr;
    };

    void listSections();
    void sumFriction(std::span<const double> pressures, std::span<const double> flows);

    std::vector<Entry> m_pipes;
    std::vector<std::shared_ptr<const PipeFriction>> m_frictions; ///< by pipe; they own the curves
    std::vector<Section> m_sections;
};

} // namespace hardstart::circuit
