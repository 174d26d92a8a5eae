#pragma once

#include "core/parts/part_type.h"

#include <QPixmap>

class QSvgRenderer;

namespace hardstart {

/// A part's drawing, as `resources/art/parts/<type>.json` describes it. Lengths are in the
/// drawings' own units, y down.
struct PartArt {
    static constexpr double metresPerUnit = hexSide / 100;

    enum class Effect { None, Turn, Spin, Slide, Fade, Glow, Level, Charge, Tint };

    struct Layer {
        QString sprite;
        Effect effect = Effect::None;
        QString by; ///< the reading or tunable that drives the effect
        double from = 0;
        double to = 1;
        double degrees = 0; ///< clockwise, at full effect
        QPointF pivot;
        QPointF offset; ///< at full effect

        /// How far a value drives the effect, from 0 to 1.
        double share(double value) const;
    };

    struct Plume {
        QPointF at;
        double width = 0;
    };

    std::vector<Layer> layers; ///< bottom first
    std::optional<Plume> plume;

    /// Read once and kept. A type with no drawing has no layers.
    static const PartArt &of(const PartType &type);
    static QSvgRenderer &drawing(const QString &sprite);
    /// The part at rest, `size` logical pixels square.
    static QPixmap icon(const PartType &type, int size, double pixelRatio);
};

} // namespace hardstart
