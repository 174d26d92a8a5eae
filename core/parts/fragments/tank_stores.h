#pragma once

#include "core/parts/part_state.h"

/// A tank has two stores. The first holds its liquid and the second its gas, unless the two are in
/// equilibrium, when the first may hold everything.
namespace hardstart {

inline constexpr int contentsStore = 0;
inline constexpr int ullageStore = 1;

inline Parcel allInTank(const PartState &tank)
{
    Parcel all = tank.stores[contentsStore];
    all.add(tank.stores[ullageStore]);
    return all;
}

/// Brings a tank to equilibrium, and gives the store that then holds everything.
inline Parcel &stirTank(PartState &tank)
{
    tank.stores[contentsStore].add(tank.stores[ullageStore].takeAll());
    return tank.stores[contentsStore];
}

} // namespace hardstart
