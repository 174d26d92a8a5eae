#pragma once

#include "core/sizing/sizer.h"
#include "tests/support/rig.h"

/// Plumbing with no sizes and no sequences, for the sizer to work on.
namespace hardstart::testing {

/// An example with every setting back at its default. `liquids` gives other propellants, by the
/// names of its own.
ShipDesign strippedExample(const QString &name, const QMap<QString, QString> &liquids = {});

/// Layouts that no example has: "two-shafts", "boost-pump", "cluster" and "twin-chambers".
ShipDesign otherLayout(const QString &name);

/// Like pressure-fed engines of 1 kN in a row, on two common tanks that last a minute.
ShipDesign sizedCluster(int engines);
/// Whole copies of a design in a row, each with its own tanks and sequences. It has one engine.
ShipDesign sideBySide(const ShipDesign &design, int copies);

/// What a design does when it is started by its own sequences, ticked as the window would.
struct SizedBurn {
    /// The furthest that its thrust, and each main nozzle's pressure and ratio, get from the goals
    /// between 20 s and its shutdown, as a share.
    double stray = 0;
    double seconds = 0; ///< with over half of its thrust
    QStringList failures;
};

/// `goals` must have its thrust, pressure and burn time.
SizedBurn burnOf(const ShipDesign &design, const EngineGoals &goals);

/// One seeded job for the sizer: an example's plumbing, at a tenth to ten times its thrust, at 55
/// to 105% of its pressure, perhaps with other propellants and perhaps at sea level.
struct SizingJob {
    static QStringList layouts();
    static SizingJob drawn(const QString &layout, unsigned seed);

    QString description;
    ShipDesign design;
    EngineGoals goals;
};

} // namespace hardstart::testing
