#pragma once

// Lua 5.4, compiled as C++ with the changes of `core/lua.cmake`:
// - Time and memory are counted, in units that are the same on every platform.
// - Tables and locals can be frozen.
// - Its maths is ours, and it reads neither the locale nor the clock.
// - It is inside our namespace, so a host can link its own Lua too.
// Only the files of this folder include it.

#include "core/sim/scripts/lua_host.h"

// What Lua includes must have been read before the namespace opens.
// NOLINTBEGIN(modernize-deprecated-headers): these are the names that Lua uses
#include <assert.h>
#include <limits.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>
// NOLINTEND(modernize-deprecated-headers)

#include <luaconf.h>

#undef LUA_API
#define LUA_API extern
#undef LUAI_FUNC
#define LUAI_FUNC extern
#undef LUAI_MAXSTACK
#define LUAI_MAXSTACK 20000
#undef LUA_IDSIZE
#define LUA_IDSIZE 256
#undef LUAL_BUFFERSIZE
#define LUAL_BUFFERSIZE 512

namespace dabble::lua {

#include <lauxlib.h>
#include <lua.h>
#include <lualib.h>

/// In bytes. One instruction may compare or copy a whole string, so this bounds what a step costs.
inline constexpr int longestString = 65'536;

Host& hostOf(lua_State* state);

/// The steps that are left. Below 0, each instruction raises an error.
int& stepsOf(lua_State* state);
/// Takes steps, and raises an error if they have run out.
void spend(lua_State* state, std::int64_t steps);
/// Raises an error at the line of Lua that is running.
[[noreturn]] void raise(lua_State* state, std::string_view message);

/// Freezes the tables, locals and iterators that were made after the table at `index`, and that
/// table too.
void freezeSince(lua_State* state, int index);
/// Raises an error if the table at `index` is frozen.
void requireChangeable(lua_State* state, int index);
/// The slots that the table at `index` has, used or not.
std::size_t capacityOf(lua_State* state, int index);

} // namespace dabble::lua
