-- The throat falls to the liquid's vapour pressure, and can fall no further. The cone behind it
-- wins back most of that drop, so the flow is choked until the outlet nears the inlet's pressure.
local recovery = 0.85

local inlet = ports.inlet
local head = math.max(inlet.pressure_pa - inlet.vapour_pressure_pa, 1)
local drop = math.max(inlet.pressure_pa - ports.outlet.pressure_pa, 1)
local leastDrop = (1 - recovery) * head

-- A restriction passes area * sqrt(2 * density * drop). This area makes that the choked flow.
local throat = math.pi / 4 * part.throat_m ^ 2 * part.opening
local isLiquid = inlet.gas_share < 0.5
local gain = isLiquid and math.sqrt(head / math.max(drop, leastDrop)) or 1
elements.main.restrict{area_m2 = throat * gain}

local isChoked = isLiquid and drop > leastDrop and elements.main.flow_kg_s > 0
part.margin = isChoked and math.min((drop - leastDrop) / head, 1) or 0
part.choked = isChoked and 1 or 0
