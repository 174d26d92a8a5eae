#!/usr/bin/env python3
"""Writes reactions.json: every oxidiser with every fuel, by chemical equilibrium.

Needs the Cantera package. resources/README.md gives the method and the file's form.
"""

import math
import warnings
from bisect import bisect
from dataclasses import dataclass
from pathlib import Path

import cantera

G0 = 9.80665  # m/s²
GAS_CONSTANT = 8.314462618  # J/mol/K
ATOMIC_MASSES = {"C": 0.0120107, "H": 0.00100794, "O": 0.0159994, "N": 0.0140067}  # kg/mol
PRESSURES = (1e6, 7e6, 2e7)  # Pa
AREA_RATIOS = (10, 40, 100)
COOLEST_FLAME = 600  # K
RATIO_RANGE = (0.01, 300)
# Of the ratio that burns everything. They crowd where engines run.
RATIO_SHARES = (0.01, 0.03, 0.06, 0.09, 0.12, 0.18, 0.26, 0.35, 0.44, 0.52, 0.58, 0.64, 0.7, 0.76,
                0.82, 0.9, 1, 1.3, 1.75, 2.6, 3.8, 6, 9, 12.5, 18, 30)
# Hydrogen's heat capacity bends its curve most where its preburners run.
EXTRA_RATIOS = {("oxygen", "hydrogen"): (0.8, 1.0, 1.2)}
SPECIES = ("H O N C H2 O2 N2 OH H2O HO2 H2O2 O3 CO CO2 HCO CH4 CH3 C2H2,acetylene C2H4 C2H6 "
           "HCHO,formaldehy NO NO2 N2O NH NH2 NH3 HNO HCN HNC HNCO CN").split()


@dataclass(frozen=True)
class Liquid:
    atoms: dict[str, float]  # in a molecule
    enthalpy: float  # J/mol, as it is stored

    def molar_mass(self) -> float:
        return sum(count * ATOMIC_MASSES[atom] for atom, count in self.atoms.items())

    def spare_oxygen(self) -> float:
        """mol/kg of oxygen atoms, beyond what burns its own carbon and hydrogen."""
        count = self.atoms.get
        return (count("O", 0) - 2 * count("C", 0) - count("H", 0) / 2) / self.molar_mass()


WATER_IN_PEROXIDE = 0.1734  # of the molecules, at 90% by mass
OXIDISERS = {
    "oxygen": Liquid({"O": 2}, -12979),
    "nto": Liquid({"N": 2, "O": 4}, -17549),
    "peroxide": Liquid({"H": 2, "O": 2 - WATER_IN_PEROXIDE},
                       -187780 * (1 - WATER_IN_PEROXIDE) - 285830 * WATER_IN_PEROXIDE),
    "nitrous-oxide": Liquid({"N": 2, "O": 1}, 70371),
}
FUELS = {
    "hydrogen": Liquid({"H": 2}, -9012),
    "methane": Liquid({"C": 1, "H": 4}, -89233),
    "propane": Liquid({"C": 3, "H": 8}, -121506),
    "kerosene": Liquid({"C": 1, "H": 1.95}, -24717.7),
    "ethanol": Liquid({"C": 2, "H": 6, "O": 1}, -277510),
    "isopropanol": Liquid({"C": 3, "H": 8, "O": 1}, -318100),
    "ammonia": Liquid({"N": 1, "H": 3}, -67383),
    "hydrazine": Liquid({"N": 2, "H": 4}, 50380),
    "mmh": Liquid({"C": 1, "N": 2, "H": 6}, 54200),
    "udmh": Liquid({"C": 2, "N": 2, "H": 8}, 48900),
}
HYPERGOLIC = {("nto", "hydrazine"), ("nto", "mmh"), ("nto", "udmh"), ("peroxide", "hydrazine")}

# What a catalyst makes of a molecule. Hydrazine's ammonia is half dissociated.
DECOMPOSITIONS = (
    ("fuel", "hydrazine", {"NH3": 2 / 3, "N2": 2 / 3, "H2": 1.0}),
    ("oxidiser", "peroxide", {"H2O": 1.0, "O2": (1 - WATER_IN_PEROXIDE) / 2}),
)

# NASA SP-8110, table III: temperature, molar mass, gamma and cp of rich kerosene turbine gas.
TURBINE_GAS = ((866.483, 0.0351215, 1.097, 2658.62), (977.594, 0.0297182, 1.115, 2713.05),
               (1088.71, 0.0261923, 1.132, 2746.54), (1144.26, 0.0245293, 1.14, 2763.29),
               (1199.82, 0.0230649, 1.148, 2771.66))
RICHEST_FLAME = 0.42  # the ratio up to which that table replaces equilibrium

Row = list[float | None]


def cea_gas() -> cantera.Solution:
    """NASA's species with CEA's standard pressure, and its newer heat of formation for OH."""
    chosen = []
    for species in cantera.Species.list_from_file("nasa_gas.yaml"):
        if species.name not in SPECIES:
            continue
        data = species.input_data
        data["thermo"]["reference-pressure"] = 1e5
        if species.name == "OH":
            shift = (37278 - species.thermo.h(298.15) / 1e3) / GAS_CONSTANT
            for coefficients in data["thermo"]["data"]:
                coefficients[5] += shift
        chosen.append(cantera.Species.from_dict(data))
    return cantera.Solution(thermo="ideal-gas", species=chosen)


GAS = cea_gas()
GRAPHITE = cantera.Solution("graphite.yaml")


def burn(oxidiser: Liquid, fuel: Liquid, ratio: float, pressure: float) -> float:
    """Leaves GAS as the flame, and gives its temperature."""
    atoms = dict.fromkeys(ATOMIC_MASSES, 0.0)
    enthalpy = 0.0
    for liquid, mass in ((oxidiser, ratio / (1 + ratio)), (fuel, 1 / (1 + ratio))):
        moles = mass / liquid.molar_mass()
        enthalpy += moles * liquid.enthalpy
        for atom, count in liquid.atoms.items():
            atoms[atom] += moles * count
    GAS.TPX = 3000, pressure, atoms
    low, high = 300.0, 4500.0
    while high - low > 100:
        GAS.TP = (low + high) / 2, pressure
        GAS.equilibrate("TP")
        low, high = (low, GAS.T) if GAS.h > enthalpy else (GAS.T, high)
    if low > 300:
        GAS.HP = enthalpy, pressure
        GAS.equilibrate("HP")
    return float(GAS.T)


def would_condense() -> bool:
    """Whether carbon or water would come out of GAS, or it is colder than the species' data."""
    water_boils = 101325 * math.exp(5120 * (1 / 373.15 - 1 / GAS.T))  # Pa
    if GAS.T < 200 or GAS["H2O"].X[0] * GAS.P > water_boils:
        return True
    if GAS.elemental_mass_fraction("C") == 0:
        return False
    GRAPHITE.TP = GAS.T, GAS.P
    carbon = 2 * GAS["CO"].chemical_potentials[0] - GAS["CO2"].chemical_potentials[0]
    return bool(carbon > GRAPHITE.chemical_potentials[0])


def choked_flux(gamma: float) -> float:
    return math.sqrt(gamma * (2 / (gamma + 1)) ** ((gamma + 1) / (gamma - 1)))


def performance(ratio: float, shifts: bool) -> Row:
    """The row for a chamber full of GAS, whose make-up shifts as it expands or else is frozen."""
    pressure, enthalpy, entropy, density = GAS.P, GAS.h, GAS.s, GAS.density
    temperature, molar_mass, capacity = GAS.T, GAS.mean_molecular_weight / 1e3, GAS.cp

    def speed_at(lower: float) -> float:
        GAS.SP = entropy, lower
        if shifts:
            GAS.equilibrate("SP")
        return math.sqrt(2 * (enthalpy - GAS.h))

    speed_at(0.99 * pressure)
    gamma = math.log(0.99) / math.log(GAS.density / density)
    # The flux is at its peak in the throat, so a rough pressure there will do.
    lower = pressure * (2 / (gamma + 1)) ** (gamma / (gamma - 1))
    throat_flux = speed_at(lower) * GAS.density
    row: Row = [ratio, temperature, molar_mass, gamma, capacity, pressure / throat_flux]

    reached = 1.0
    for area_ratio in AREA_RATIOS:
        try:
            while abs(reached / area_ratio - 1) > 2e-3 and (GAS.T > 200 or not shifts):
                lower *= max(0.2, (reached / area_ratio) ** 1.3)
                speed = speed_at(lower)
                reached = throat_flux / (speed * GAS.density)
            is_known = not shifts or not would_condense()
        except cantera.CanteraError:  # far too cold
            is_known = False
        if not is_known:
            break
        row.append((speed + lower * reached / throat_flux) / G0)
    return row + [None] * (6 + len(AREA_RATIOS) - len(row))


def turbine_gas(ratio: float, temperature: float) -> Row:
    held = min(max(temperature, TURBINE_GAS[0][0]), TURBINE_GAS[-1][0])
    i = min(bisect([row[0] for row in TURBINE_GAS], held), len(TURBINE_GAS) - 1)
    below, above = TURBINE_GAS[i - 1], TURBINE_GAS[i]
    share = (held - below[0]) / (above[0] - below[0])
    molar_mass, gamma, capacity = (a + share * (b - a) for a, b in zip(below[1:], above[1:]))
    characteristic = math.sqrt(GAS_CONSTANT / molar_mass * temperature) / choked_flux(gamma)
    return [ratio, temperature, molar_mass, gamma, capacity, characteristic, None, None, None]


def ratios_of(oxidiser: Liquid, fuel: Liquid) -> list[float]:
    """From the richest mixture that makes a flame to the leanest."""
    balanced = -fuel.spare_oxygen() / oxidiser.spare_oxygen()

    def last_flame(beyond: float) -> float:
        within = balanced
        for _ in range(14):
            middle = math.sqrt(within * beyond)
            is_hot = burn(oxidiser, fuel, middle, PRESSURES[1]) > COOLEST_FLAME
            within, beyond = (middle, beyond) if is_hot else (within, middle)
        return within

    richest, leanest = map(last_flame, RATIO_RANGE)
    between = [share * balanced for share in RATIO_SHARES
               if 1.15 * richest < share * balanced < leanest / 1.15]
    return [float(f"{ratio:.3g}") for ratio in (richest, *between, leanest)]


def row_text(row: Row) -> str:
    return "[" + ", ".join("null" if value is None else f"{value:.5g}" for value in row) + "]"


def pair_text(oxidiser_name: str, fuel_name: str) -> str:
    oxidiser, fuel = OXIDISERS[oxidiser_name], FUELS[fuel_name]
    pair = (oxidiser_name, fuel_name)
    ratios = sorted((*ratios_of(oxidiser, fuel), *EXTRA_RATIOS.get(pair, ())))
    tables = []
    for pressure in PRESSURES:
        rows = []
        for ratio in ratios:
            temperature = burn(oxidiser, fuel, ratio, pressure)
            is_sooty = pair == ("oxygen", "kerosene") and ratio < RICHEST_FLAME
            row = turbine_gas(ratio, temperature) if is_sooty else performance(ratio, True)
            rows.append("        " + row_text(row))
        tables.append(f'      {{"pressure_pa": {pressure:g}, "rows": [\n' + ",\n".join(rows) + "]}")
    hypergolic = str(pair in HYPERGOLIC).lower()
    return (f'    "oxidiser": "{oxidiser_name}", "fuel": "{fuel_name}", '
            f'"hypergolic": {hypergolic},\n'
            '    "tables": [\n' + ",\n".join(tables) + "\n    ]")


def decomposition_text(role: str, name: str, products: dict[str, float]) -> str:
    liquid = {**OXIDISERS, **FUELS}[name]
    GAS.HPX = liquid.enthalpy / liquid.molar_mass(), PRESSURES[0], products
    return (f'    "{role}": "{name}",\n    "tables": [{{"pressure_pa": {PRESSURES[0]:g}, '
            f'"rows": [{row_text(performance(1, False))}]}}]')


if __name__ == "__main__":
    warnings.simplefilter("ignore")  # of exits too cold for the data, which are left out
    entries = [pair_text(oxidiser, fuel) for oxidiser in OXIDISERS for fuel in FUELS]
    entries += [decomposition_text(*each) for each in DECOMPOSITIONS]
    text = "[\n" + ",\n".join("  {\n" + entry + "\n  }" for entry in entries) + "\n]\n"
    Path(__file__).with_name("reactions.json").write_text(text, encoding="utf-8")
