-- The bottle is the game's own tank, and the rotor its own shaft. This joins them to a pump.
local pumpEfficiency, turbineEfficiency, expansion = 0.7, 0.6, 10

-- The governor: a valve before the turbine, which remembers how far open it had to be.
local lack = part.throttle - part.speed_share
memory.trim = part.throttle > 0 and math.clamp((memory.trim or 0) + 2 * lack * dt, 0, 1) or 0
local valve = math.clamp(memory.trim + 2 * lack, 0, 1)
if part.throttle == 0 then valve = 0 end

-- Each kilogram of gas gives the work of its expansion. Taking gamma as 5/3 suits argon and helium.
local pressureVolume = part.gas_kg > 0 and part.pressure_pa * part.volume_m3 / part.gas_kg or 0
local work = turbineEfficiency * 2.5 * pressureVolume * (1 - expansion ^ -0.4)
elements.turbine.restrict{area_m2 = math.pi / 4 * part.turbine_bore_m ^ 2 * valve}
elements.turbine.work(-math.min(work, 5e6))

-- The rise follows the square of the speed. It fades where the liquid would boil at the inlet.
local inlet = ports.inlet
local isWet = inlet.gas_share < 0.5
local rise = isWet and math.min(part.shutoff_pressure_pa * part.speed_share ^ 2, 1e8) or 0
elements.main.restrict{
  area_m2 = math.pi / 4 * part.bore_m ^ 2,
  boost_pa = rise,
  suction_floor_pa = inlet.vapour_pressure_pa,
  suction_span_pa = 0.01 * rise,
}
local pumping = isWet and rise / inlet.density_kg_m3 / pumpEfficiency or 0
elements.main.work(pumping)

part.power_w = pumping * math.max(elements.main.flow_kg_s, 0)
part.turbine_flow_kg_s = elements.turbine.flow_kg_s
