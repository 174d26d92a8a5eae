#pragma once

#include "core/fluids/combustion.h"

#include <optional>

#include <QVarLengthArray>

namespace hardstart {

/// A flowing parcel's make-up at one pressure. Each fluid in it feels the whole pressure, and
/// boils at its own boiling point.
class Mixture
{
public:
    /// The parcel must not be empty.
    Mixture(const FluidTable &fluids, const Parcel &parcel, double pressure, double boilPressure);

    double enthalpy(double temperature) const; // J/kg
    double temperature(double specificEnthalpy) const
    {
        return split(specificEnthalpy).temperature;
    }
    /// The first boiling point on the way from one temperature to the other. The enthalpy jumps
    /// there.
    std::optional<double> boilingPointBetween(double from, double to) const;
    FluidState state(double specificEnthalpy) const;
    /// Takes the liquids whose normal boiling point is above `leastBoilingPoint` out of the parcel
    /// that this was made from.
    Parcel separateLiquid(Parcel &parcel, double leastBoilingPoint) const;

private:
    struct Member {
        FluidId fluid = noFluid;
        const Substance *substance = nullptr;
        double share = 0; ///< of the mass
        double boilingPoint = 0;
    };
    /// Members before `boiling` are gas and those after it liquid.
    struct Split {
        double temperature = 0;
        int boiling = 0;
        double quality = 0;           ///< the share of that member that is gas
        std::optional<Phase> onlyGas; ///< of a lone fluid, if the split came upon it

        double qualityOf(int member) const
        {
            return member == boiling ? quality : (member < boiling ? 1 : 0);
        }
    };

    double enthalpyWithGases(double temperature, int gases) const;
    Split split(double specificEnthalpy) const;
    double flashExpansion(const Split &phases, double volume) const;

    QVarLengthArray<Member, 3> m_members; ///< unburnt, most volatile first
    Products m_products;
    Species m_looks;
    double m_burntShare = 0;
    double m_pressure = 0;
    double m_liquidVolume = 0; // m³/kg, were it all stored liquid
};

} // namespace hardstart
