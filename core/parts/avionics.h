#pragma once

#include "core/parts/part.h"

#include <span>

namespace hardstart {

/// The ship as a script may see and command it. Parts are counted in the order of the design.
class Avionics
{
public:
    Avionics() = default;
    virtual ~Avionics() = default;
    Q_DISABLE_COPY_MOVE(Avionics)

    virtual std::span<Part> parts() = 0;
    virtual const QString &idOf(int part) const = 0;
    virtual const QStringList &tagsOf(int part) const = 0;
    /// The player's script, for a programmable part.
    virtual const QString &programOf(int part) const = 0;
    /// -1 for an unknown id.
    virtual int partIndex(const QString &id) const = 0;

    /// NaN if it has nothing to read. Throws InputError for an unknown name.
    virtual double instrument(const QString &name) const = 0;
    virtual QStringList groupNames() const = 0;
    /// Differs for each ship and step, and follows from the state alone.
    virtual std::array<quint32, 3> seed() const = 0;

    /// For a value in range that does not refill the part.
    virtual void retune(int part, int tunable, double value) = 0;
    virtual void setGroup(int group, double level) = 0;
    /// Each from -1 to 1.
    virtual void steer(double turn, Vec2 slide) = 0;
    virtual void runSequence(bool start) = 0;
};

} // namespace hardstart
