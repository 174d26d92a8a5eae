-- The fins inside stir the flow. That costs pressure, and carries heat to the wall the better the
-- faster it goes. The fins outside pass on no more than they can.
local wall = math.pi * pipe.bore_m * pipe.length_m -- m²
local flux = pipe.flow_kg_s / (math.pi / 4 * pipe.bore_m ^ 2) -- kg/s/m²
local inside, outside = 20 + 5 * flux ^ 0.8, 400 -- W/m²/K

pipe.resistance = 1.8
pipe.heat_loss_w_k = wall / (1 / inside + 1 / outside)
