#pragma once

#include "core/world/ship.h"
#include "views/canvas/scene.h"

namespace hardstart {

class FluidTable;

/// Draws parts, with the layers of each drawing moved and coloured by the part's state, and the
/// shafts between them.
class PartPainter
{
public:
    static constexpr double largestPart = 2.5; ///< m of radius

    void draw(const Scene &scene, const Ship &ship, const FluidTable &fluids);
    /// A part that is not yet there, as designed.
    static void drawGhost(const Scene &scene, const PartDesign &part, Ink ink);

private:
    void drawShaft(const Scene &scene, const Ship &ship, const std::vector<int> &parts) const;

    QHash<QString, double> m_turns; // by part id: how far its rotor has been drawn to turn
};

} // namespace hardstart
