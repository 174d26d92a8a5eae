#pragma once

#include "core/parts/part_type.h"

#include <QPixmap>
#include <QTransform>

#include <functional>

class QSvgRenderer;

namespace hardstart {

struct PartDesign;

/// A part's drawing, as `resources/art/parts/<type>.json` or its mod describes it. Lengths are in
/// the drawings' own units, y down.
struct PartArt {
    static constexpr double metresPerUnit = hexSide / 100;

    enum class Effect {
        None,
        Turn,
        Spin,
        Slide,
        Fade,
        Glow,
        Level,
        Charge,
        Tint,
        Swing,
        Stretch,
        Whirl,
        Band,
        Roll
    };

    /// A part's reading or tunable by name, if it is known.
    using Values = std::function<std::optional<double>(const QString &)>;

    /// An effect, and the value that works it.
    struct Drive {
        Effect effect = Effect::None;
        QString by;      ///< a reading or a tunable
        double from = 0; ///< also its value at rest
        double to = 1;
        double degrees = 0; ///< clockwise, at full effect
        QPointF pivot;
        QPointF offset; ///< at full effect
        QPointF powers; ///< a stretch scales each axis by the value over `to`, to this power

        double value(const Values &values) const
        {
            return by.isEmpty() ? from : values(by).value_or(from);
        }
        /// How far a value drives the effect, from 0 to 1.
        double share(double value) const;
        /// How it moves a drawing whose rotor has made so many turns.
        QTransform motion(const Values &values, double turns) const;
    };

    struct Layer : Drive {
        QString sprite;
        std::vector<Drive> joints; ///< motions that follow its own
        /// Makes it a strut: its first end stays, and only the second is moved.
        std::optional<QLineF> strut;

        /// False if its placing is always the identity.
        bool moves() const;
        QTransform placing(const Values &values, double turns = 0) const;
    };

    struct Plume {
        QPointF at;
        double width = 0;
        double length = 1; ///< against a rocket's of the same thrust
        bool wash = false; ///< driven air, with no flame
        std::vector<Drive> joints;

        QTransform placing(const Values &values) const;
    };

    std::vector<Layer> layers; ///< bottom first
    std::optional<Plume> plume;
    bool isOutside = false;            ///< it shows through a ship's skin
    QRectF iconBox;                    ///< the square that the icon shows
    QHash<QString, double> iconValues; ///< those that are not at rest in the icon

    /// Read once and kept. A type with no drawing has no layers.
    static const PartArt &of(const PartType &type);
    static QSvgRenderer &drawing(const QString &sprite);
    /// The part at rest, `size` logical pixels square.
    static QPixmap icon(const PartType &type, int size, double pixelRatio);
};

/// A part's tunables as designed. The part must outlast what this gives.
PartArt::Values designedValues(const PartDesign &part);

} // namespace hardstart
