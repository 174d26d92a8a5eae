#pragma once

#include "core/ship/ship_plan.h"
#include "views/canvas/scene.h"
#include "views/canvas/silhouette.h"

namespace hardstart {

/// The colours of a ship's plates.
struct Livery {
    /// One of a few, which follows from the name.
    static Livery of(const QString &name);
    static Livery derelict();

    QColor plates;
    QColor stripes;
    double decay = 0; ///< the share of its plates that are rusted or gone

    bool operator==(const Livery &) const = default;
};

/// Whether a part shows when its ship is seen from outside.
bool isOutside(const PartDesign &part, const std::set<Tile> &hull);

/// A ship seen from outside: a body of revolution, plated, and striped at its nose and its joints.
class Skin
{
public:
    explicit Skin(const ShipPlan &plan);

    void draw(const Scene &scene, const Livery &livery) const;
    const Silhouette &shape() const { return m_shape; }

private:
    void drawSlice(const Scene &scene, const Silhouette::Slice &slice, const Livery &livery) const;

    Silhouette m_shape;
    std::set<int> m_striped; // rows of slices
    std::set<int> m_dark;
};

} // namespace hardstart
