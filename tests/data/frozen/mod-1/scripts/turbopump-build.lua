-- What the tuning makes of it. `build` comes filled in with the bottle's own figures.
local ratedPower = 5e8 * part.turbine_bore_m ^ 2 -- W, near enough, with a full bottle

build.mass_kg = build.mass_kg + ratedPower / 2e4
-- The rotor holds a second of that power, which keeps the governor calm.
build.inertia_kg_m2 = 2 * ratedPower / part.rated_speed_rad_s ^ 2
build.pressure_rise_pa = part.shutoff_pressure_pa
