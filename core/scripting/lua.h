#pragma once

#include "core/scripting/scope.h"

#include <lua.hpp>

#include <bit>

/// A handle travels as a light userdata, which costs Lua no memory.
namespace hardstart::scripting {

inline void pushHandle(lua_State *lua, Handle handle)
{
    lua_pushlightuserdata(
        lua, std::bit_cast<void *>(static_cast<quintptr>(handle.index) << 8 | handle.kind));
}

/// The globals, for anything that is not a handle.
inline Handle handleAt(lua_State *lua, int place)
{
    const auto bits = std::bit_cast<quintptr>(lua_touserdata(lua, place));
    return {static_cast<int>(bits & 0xff), static_cast<int>(bits >> 8)};
}

/// For a string or a number, which becomes a string in place.
inline std::string_view wordAt(lua_State *lua, int place)
{
    size_t length = 0;
    const char *start = lua_tolstring(lua, place, &length);
    return {start, length};
}

} // namespace hardstart::scripting
