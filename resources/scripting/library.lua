-- All of Lua's library that a script gets. Gives the metatable of a script's globals.
--
-- Nothing here may keep state, show an address, follow hash order, or do work that the budget does
-- not count. So loops are written in Lua, where each turn is an instruction, and a function written
-- in C is charged for before it is called. The interpreter charges for each of its arguments.
local game = ...
local spend = game.spend

local function sealed(library)
  return setmetatable({}, {
    __index = library,
    __newindex = function() error("the library cannot be changed") end,
  })
end

local function only(from, names)
  local chosen = {}
  for name in names:gmatch("%S+") do chosen[name] = assert(from[name]) end
  return chosen
end

local function costing(cost, fn)
  return function(...)
    spend(cost)
    return fn(...)
  end
end

local isPlain = {["nil"] = true, boolean = true, number = true, string = true}

local function show(value)
  return isPlain[type(value)] and tostring(value) or type(value)
end

-- Tables

local tables = {pack = table.pack}

function tables.insert(list, ...)
  local last = #list + 1
  local at, value = ...
  if select("#", ...) == 1 then at, value = last, at end
  if at < 1 or at > last then error("position out of bounds") end
  for i = last, at + 1, -1 do list[i] = list[i - 1] end
  list[at] = value
end

function tables.remove(list, at)
  local last = #list
  at = at or last
  if at < 1 or at > last then return nil end
  local value = list[at]
  for i = at, last do list[i] = list[i + 1] end
  return value
end

function tables.concat(list, separator, first, last)
  local text = ""
  first = first or 1
  for i = first, last or #list do
    text = text .. (i > first and separator or "") .. list[i]
  end
  return text
end

function tables.unpack(list, first, last)
  first, last = first or 1, last or #list
  if last - (first + 0.0) >= 200 then error("too many values to unpack") end
  spend(last - first)
  return table.unpack(list, first, last)
end

-- A merge sort: Lua's own picks its pivots by the clock.
function tables.sort(list, before)
  before = before or function(a, b) return a < b end
  local spare = {}
  local function sort(first, last)
    if first >= last then return end
    local middle = (first + last) // 2
    sort(first, middle)
    sort(middle + 1, last)
    for i = first, middle do spare[i - first + 1] = list[i] end
    local left, right = first, middle + 1
    while left <= middle do
      local at = left + right - middle - 1
      if right <= last and before(list[right], spare[left - first + 1]) then
        list[at], right = list[right], right + 1
      else
        list[at], left = spare[left - first + 1], left + 1
      end
    end
  end
  sort(1, #list)
end

-- Numbers in order, then strings. The cost follows from the keys alone, not from their hash order.
local function orderedPairs(map)
  if type(map) ~= "table" then error("pairs needs a table") end
  local numbers, strings = {}, {}
  for key in next, map do
    local kind = type(key)
    local keys = kind == "number" and numbers or kind == "string" and strings
    if not keys then error("pairs needs keys that are numbers or strings") end
    keys[#keys + 1] = key
    if keys == strings then spend(#key) end
  end
  spend(10 * (#numbers + #strings))
  table.sort(numbers)
  table.sort(strings)
  local i = 0
  return function()
    i = i + 1
    local key = numbers[i] or strings[i - #numbers]
    return key, key and map[key]
  end
end

-- Strings. There are no patterns, which can take any time to match.

local format, find, gsub, rep, byte = string.format, string.find, string.gsub, string.rep, string.byte
local strings = {len = string.len}
for name, fn in pairs(only(string, "char reverse sub")) do strings[name] = costing(20, fn) end

-- Lua's own two follow the system's locale.
local capitals, smalls = {}, {}
for code = byte("a"), byte("z") do
  local small, capital = string.char(code), string.char(code - 32)
  capitals[small], smalls[capital] = capital, small
end
strings.upper = costing(20, function(text) return (gsub(text, "[a-z]", capitals)) end)
strings.lower = costing(20, function(text) return (gsub(text, "[A-Z]", smalls)) end)

function strings.byte(text, first, last)
  spend(last and #tostring(text) or 1)
  return byte(text, first, last)
end

function strings.find(text, wanted, from)
  spend(#text * #wanted // 50 + 20)
  return find(text, wanted, from, true)
end

function strings.rep(text, count, separator)
  spend(count)
  return rep(text, count, separator)
end

function strings.format(layout, ...)
  local values = table.pack(...)
  spend(#layout + 100 * values.n)
  for i = 1, values.n do
    if not isPlain[type(values[i])] then values[i] = show(values[i]) end
  end
  if find(gsub(layout, "%%%%", ""), "%%[-%d]*p") then error("%p is not available") end
  return format(layout, table.unpack(values, 1, values.n))
end

-- Mathematics

local maths = only(math, [[abs acos asin atan ceil cos deg exp floor huge log max maxinteger min
  mininteger modf pi rad sin sqrt tan tointeger type]])
maths.fmod = costing(20, math.fmod)

function maths.clamp(value, least, most)
  return value < least and least or value > most and most or value
end

function maths.random(least, most)
  local share = game.random()
  if not least then return share end
  if not most then least, most = 1, least end
  if least > most then error("the interval is empty") end
  return least + math.floor(share * (most - least + 1))
end

local globals = only(_G, "assert error ipairs select type")
globals.math, globals.string, globals.table = sealed(maths), sealed(strings), sealed(tables)
globals.pairs, globals.tostring, globals.tonumber = orderedPairs, costing(20, show), costing(50, tonumber)

function globals.print(...)
  local values = table.pack(...)
  for i = 1, values.n do values[i] = show(values[i]) end
  game.print(tables.concat(values, " "))
end

local isWithheld = {}
for name in pairs(_G) do isWithheld[name] = true end
isWithheld.warn = nil -- the game has its own

-- A string's methods are the confined ones, and arithmetic does not turn it into a number.
local forStrings = getmetatable("")
for event in pairs(forStrings) do forStrings[event] = nil end
forStrings.__index = strings

local global = game.global
return {
  __index = setmetatable(globals, {
    __index = function(_, name)
      if isWithheld[name] then error(name .. " is not available: scripts are confined") end
      return global(nil, name)
    end,
  }),
}
