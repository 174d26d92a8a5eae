#!/usr/bin/env python3
"""Writes tables/*.csv from CoolProp's reference equations of state.

Needs the CoolProp and Cantera packages. resources/README.md gives the tables' form.
"""

import json
import math
from bisect import bisect
from collections.abc import Callable
from dataclasses import astuple, dataclass, replace
from pathlib import Path

import cantera
import CoolProp

HERE = Path(__file__).resolve().parent

# Each fluid's name in CoolProp, and in NASA's species data if it is not monatomic.
NAMES: dict[str, tuple[str, str | None]] = {
    "water": ("Water", "H2O"),
    "hydrogen": ("ParaHydrogen", "H2"),
    "oxygen": ("Oxygen", "O2"),
    "methane": ("Methane", "CH4"),
    "ethanol": ("Ethanol", "C2H5OH"),
    "ammonia": ("Ammonia", "NH3"),
    "nitrous-oxide": ("NitrousOxide", "N2O"),
    "helium": ("Helium", None),
    "nitrogen": ("Nitrogen", "N2"),
    "xenon": ("Xenon", None),
    "propane": ("Propane", "C3H8"),
}

# These three are the same in core/fluids/property_table.h.
LIQUID_NODES = 20
GAS_NODES = 44
HOTTEST = 4000.0  # K

LONGEST_STEP = 0.03  # along an isobar, by the distances below

# Isobars crowd round the critical pressure, where the properties change fastest.
NEAR_CRITICAL = (0.7, 0.78, 0.85, 0.9, 0.94, 0.97, 0.985, 0.995, 1, 1.0003, 1.0015, 1.004, 1.01,
                 1.025, 1.045, 1.07, 1.1, 1.14, 1.19, 1.25, 1.33, 1.42, 1.55, 1.7, 1.9)


@dataclass(frozen=True)
class State:
    """A kilogram in one phase, in SI."""

    temperature: float
    enthalpy: float
    density: float
    heat_capacity: float
    expansivity: float
    sound_speed: float
    viscosity: float  # 0 where CoolProp has none


class Fluid:
    """One fluid at any temperature and pressure, continued below its melting line."""

    def __init__(self, name: str, reference_temperature: float) -> None:
        coolprop_name, nasa_name = NAMES[name]
        self.saturated = CoolProp.AbstractState("HEOS", coolprop_name)
        self.equation = CoolProp.AbstractState("HEOS", coolprop_name)
        self.equation.specify_phase(CoolProp.iphase_gas)  # so that it takes any density as given
        self.triple = float(self.saturated.Ttriple())
        self.critical_temperature = float(self.saturated.T_critical())
        self.critical_pressure = float(self.saturated.p_critical())
        self.gas_constant = float(self.saturated.gas_constant() / self.saturated.molar_mass())
        self.nasa = next((species.thermo for species in NASA if species.name == nasa_name), None)
        self.saturated.update(CoolProp.QT_INPUTS, 0, reference_temperature)
        self.zero = float(self.saturated.hmass())

    def vapour_pressure(self, temperature: float) -> float:
        """Below the triple point, ln p goes on straight in 1/T."""
        if temperature < self.triple:
            near = 1.01 * self.triple
            coldest = self.vapour_pressure(self.triple)
            slope = math.log(self.vapour_pressure(near) / coldest) / (1 / near - 1 / self.triple)
            return coldest * math.exp(slope * (1 / temperature - 1 / self.triple))
        self.saturated.update(CoolProp.QT_INPUTS, 0, temperature)
        return float(self.saturated.p())

    def edge(self, pressure: float) -> float:
        """The boiling point, or the critical temperature at any higher pressure."""
        if pressure >= self.critical_pressure:
            return self.critical_temperature
        low, high = 0.1, self.critical_temperature
        for _ in range(45):
            middle = (low + high) / 2
            low, high = (middle, high) if self.vapour_pressure(middle) < pressure else (low, middle)
        return low

    def coldest(self, pressure: float) -> float:
        """K down to which the equation is trusted: a little way into the solid."""
        if not self.saturated.has_melting_line():
            return float(self.triple * (1 + max(0, pressure - 1e7) / 3e8) ** 0.6)  # a typical line
        try:
            melts = float(self.saturated.melting_line(CoolProp.iT, CoolProp.iP, pressure))
        except ValueError:  # the line does not reach this pressure
            melts = 0 if pressure < 1e7 else self.coldest(pressure / 1.05) * 1.02 / 0.85
        return max(self.triple, 0.85 * melts)

    def density(self, temperature: float, pressure: float, is_liquid: bool) -> float:
        """Newton's method, kept on one side of the saturation line."""
        low, high = 0.0, math.inf
        density = min(pressure / (self.gas_constant * temperature),
                      self.saturated.rhomass_critical())
        if temperature < self.critical_temperature:
            self.saturated.update(CoolProp.QT_INPUTS, 0 if is_liquid else 1, temperature)
            edge = float(self.saturated.rhomass())
            low, high, density = ((edge, high, edge) if is_liquid
                                  else (low, edge, min(density, edge)))
        for _ in range(200):
            self.equation.update(CoolProp.DmassT_INPUTS, density, temperature)
            excess = self.equation.p() - pressure
            low, high = (low, density) if excess > 0 else (density, high)
            slope = self.equation.first_partial_deriv(CoolProp.iP, CoolProp.iDmass, CoolProp.iT)
            better = min(density - excess / slope, 1.2 * density)
            if abs(better - density) < 1e-11 * density or high - low < 1e-11 * density:
                break
            density = better if low < better < high else min((low + high) / 2, 1.2 * density)
        return float(density)

    def state(self, temperature: float, pressure: float, is_liquid: bool) -> State:
        floor = self.coldest(pressure)
        if temperature < floor:
            is_dense = is_liquid or pressure >= self.critical_pressure
            known = self.state(floor, pressure, is_dense)
            return replace(known, temperature=temperature,
                           enthalpy=known.enthalpy + known.heat_capacity * (temperature - floor),
                           density=known.density * (1 if is_dense else floor / temperature),
                           expansivity=known.expansivity if is_dense else 1 / temperature,
                           sound_speed=known.sound_speed
                           * (1 if is_dense else math.sqrt(temperature / floor)))

        density = self.density(temperature, pressure, is_liquid)
        enthalpy, capacity = self.ideal_correction(temperature)
        equation = self.equation
        equation.update(CoolProp.DmassT_INPUTS, density, temperature)
        gamma = (equation.cpmass() + capacity) / (equation.cvmass() + capacity)
        stiffness = equation.first_partial_deriv(CoolProp.iP, CoolProp.iDmass, CoolProp.iT)
        return State(temperature, equation.hmass() + enthalpy - self.zero, density,
                     abs(equation.cpmass() + capacity),
                     abs(equation.isobaric_expansion_coefficient()),
                     math.sqrt(abs(gamma * stiffness)), self.viscosity())

    def viscosity(self) -> float:
        try:
            value = float(self.equation.viscosity())
        except ValueError:
            return 0
        return value if 1e-7 < value < 10 else 0

    def ideal_correction(self, temperature: float) -> tuple[float, float]:
        """What NASA's ideal gas adds to the enthalpy and to cp, where the equations end."""
        join = max(600, 1.2 * self.critical_temperature)
        if self.nasa is None or temperature <= join:
            return 0, 0

        def gap(kelvin: float) -> tuple[float, float]:
            self.equation.update(CoolProp.DmassT_INPUTS, 1e-9, kelvin)
            per_kmol = 1e3 * self.equation.molar_mass()
            assert self.nasa is not None
            return (self.nasa.h(kelvin) / per_kmol - self.equation.hmass(),
                    self.nasa.cp(kelvin) / per_kmol - self.equation.cpmass())

        enthalpy, capacity = gap(temperature)
        return enthalpy - gap(join)[0], capacity


def spread(state_at: Callable[[float], State], low: float, high: float, count: int,
           distance: Callable[[State, State], float]) -> list[State]:
    """States from one temperature to another, evenly spaced by a measure of their difference."""
    path = [state_at(low)]
    ahead = [state_at(high)]
    lengths = [0.0]
    while ahead:
        step = distance(path[-1], ahead[-1])
        if step > LONGEST_STEP and ahead[-1].temperature - path[-1].temperature > 1e-4:
            ahead.append(state_at((path[-1].temperature + ahead[-1].temperature) / 2))
        else:
            path.append(ahead.pop())
            lengths.append(lengths[-1] + step)
    nodes = [path[0]]
    for node in range(1, count - 1):
        length = lengths[-1] * node / (count - 1)
        i = bisect(lengths, length)
        share = (length - lengths[i - 1]) / (lengths[i] - lengths[i - 1])
        ends = zip(astuple(path[i - 1]), astuple(path[i]))
        between = State(*(a + share * (b - a) for a, b in ends))
        # Beside the critical point the density all but jumps, and only a blend lies in the gap.
        is_jump = lengths[i] - lengths[i - 1] > LONGEST_STEP
        nodes.append(between if is_jump else state_at(between.temperature))
    return [*nodes, path[-1]]


def liquid_distance(a: State, b: State) -> float:
    return math.hypot(math.log(b.temperature / a.temperature), math.log(b.density / a.density))


def gas_distance(a: State, b: State) -> float:
    """Nodes crowd where the gas is far from ideal."""
    warming = math.log(b.temperature / a.temperature)
    return math.hypot(warming, 2 * (warming + math.log(b.density / a.density)))


def isobar(fluid: Fluid, pressure: float) -> list[State]:
    edge = fluid.edge(pressure)

    def state_at(kelvin: float, is_liquid: bool) -> State:
        if kelvin == fluid.critical_temperature:  # where both sides must have the same state
            return replace(fluid.state(kelvin * (1 + 1e-7), pressure, False), temperature=kelvin)
        return fluid.state(kelvin, pressure, is_liquid)

    return [*spread(lambda kelvin: state_at(kelvin, True), min(fluid.triple, 0.8 * edge), edge,
                    LIQUID_NODES, liquid_distance),
            *spread(lambda kelvin: state_at(kelvin, False), edge, HOTTEST, GAS_NODES, gas_distance)]


def pressures(critical: float) -> list[float]:
    rows = [1e-3, 1e-2, 0.1, 1.0]
    while (step := rows[-1] * (2 if rows[-1] < 0.02 * critical else 1.3)) < 0.66 * critical:
        rows.append(step)
    rows += [share * critical for share in NEAR_CRITICAL]
    while (step := rows[-1] * (1.2 if rows[-1] < 1.2e8 else 1.6)) < 8e8:
        rows.append(step)
    return [*rows, 1e9]


def write_table(name: str, reference_temperature: float) -> None:
    fluid = Fluid(name, reference_temperature)
    lines = ["pressure_pa,temperature_k,enthalpy_j_kg,density_kg_m3,heat_capacity_j_kg_k,"
             "expansivity_1_k,sound_speed_m_s,viscosity_pa_s"]
    for pressure in pressures(fluid.critical_pressure):
        for node in isobar(fluid, pressure):
            lines.append(f"{pressure:.7g},{node.temperature:.9g},{node.enthalpy:.7g},"
                         f"{node.density:.6g},{node.heat_capacity:.5g},{node.expansivity:.4g},"
                         f"{node.sound_speed:.5g},{node.viscosity:.4g}")
    (HERE / "tables" / f"{name}.csv").write_text("\n".join(lines) + "\n", encoding="utf-8")


NASA = cantera.Species.list_from_file("nasa_gas.yaml")

if __name__ == "__main__":
    for entry in json.loads((HERE / "fluids.json").read_text(encoding="utf-8")):
        if "table" in entry:
            write_table(entry["table"], entry["liquid"]["temperature_k"])
