#pragma once

namespace hardstart {

/// A centrifugal pump at its rated speed, with the liquid that it is built for.
/// docs/turbomachinery.md gives the model.
struct Impeller {
    /// The share of its shut-off rise that it has lost at its best flow.
    static constexpr double bestDroop = 0.15;
    static constexpr int mostStages = 6;

    Impeller() = default;
    /// `area` is of its bore, in m². Asked for 0 stages, it has as many as it needs.
    Impeller(double area, double askedShutoff, double speed, int askedStages, double density);

    /// rad/s at which one stage of a pump would have this specific speed.
    static double speedFor(double specificSpeed, double area, double shutoff, double density);
    /// rad/s at which it would need this many Pa at its inlet.
    static double speedNeeding(double suction, double area, double shutoff, double density);

    /// W at shares of its rated speed and of its shut-off rise, passing `flow` m³/s.
    double power(double speedShare, double riseShare, double flow) const;

    int stages = 1;
    double shutoff = 0;    // Pa; less than was asked, if too few stages can make it
    double bestFlow = 0;   // m³/s
    double efficiency = 0; ///< at that flow
    double bestPower = 0;  // W, likewise
    double suction = 0;    // Pa over the vapour pressure that it needs for its full rise
};

} // namespace hardstart
