// The part of Lua's own library that scripts get. Nothing in it reaches outside the game, shows an
// address, or escapes a budget.

#include "core/sim/scripts/interpreter.h"

#include <tuple>

namespace dabble {

using namespace lua;

namespace {

/// A table's key, in the order of `pairs`: numbers, strings, false and true, and then entities.
struct OrderedKey {
    int rank = 0;
    double number = 0;
    lua_Integer whole = 0; ///< Tells apart the integers that one double stands for.
    std::string_view text{};

    bool operator<(const OrderedKey& other) const {
        return std::tie(rank, number, whole, text) <
               std::tie(other.rank, other.number, other.whole, other.text);
    }
};

OrderedKey keyAt(lua_State* state, int index) {
    switch (lua_type(state, index)) {
    case LUA_TNUMBER:
        return {0, lua_tonumber(state, index), lua_tointeger(state, index)};
    case LUA_TSTRING: {
        std::size_t length = 0;
        const char* text = lua_tolstring(state, index, &length);
        spend(state, static_cast<std::int64_t>(length / 4));
        return {.rank = 1, .text = {text, length}};
    }
    case LUA_TBOOLEAN:
        return {.rank = 2, .whole = lua_toboolean(state, index)};
    case LUA_TLIGHTUSERDATA: {
        const LuaHandle handle = LuaHandle::at(state, index);
        return {3, static_cast<double>(handle.entity), static_cast<lua_Integer>(handle.kind)};
    }
    default:
        raise(state, "keys that are tables or functions have no order; keep those in a list");
    }
}

/// Leaves a table as the first argument. Variables become a table of their present values.
void takeTable(lua_State* state) {
    if (Interpreter::of(state).pushVariables(LuaHandle::at(state, 1)))
        lua_replace(state, 1);
    luaL_checktype(state, 1, LUA_TTABLE);
    spend(state, static_cast<std::int64_t>(capacityOf(state, 1)));
}

int orderedNext(lua_State* state) {
    takeTable(state);
    lua_settop(state, 2);
    const auto after = lua_isnil(state, 2) ? std::nullopt : std::optional(keyAt(state, 2));
    std::optional<OrderedKey> least;
    lua_settop(state, 4); // For the least key and its value.
    for (lua_pushnil(state); lua_next(state, 1) != 0; lua_pop(state, 1)) {
        spend(state, 4);
        if (const OrderedKey key = keyAt(state, -2);
            (!after || *after < key) && (!least || key < *least)) {
            least = key;
            lua_copy(state, -2, 3);
            lua_copy(state, -1, 4);
        }
    }
    return 2;
}

/// Its upvalues are the table, a list of its keys, and how many of those have been given.
int nextListed(lua_State* state) {
    for (lua_Integer given = lua_tointeger(state, lua_upvalueindex(3)) + 1;
         lua_rawgeti(state, lua_upvalueindex(2), given) != LUA_TNIL; ++given) {
        lua_pushinteger(state, given);
        lua_replace(state, lua_upvalueindex(3));
        lua_pushvalue(state, -1);
        if (lua_rawget(state, lua_upvalueindex(1)) != LUA_TNIL)
            return 2;
        lua_pop(state, 2);
    }
    return 1;
}

int orderedPairs(lua_State* state) {
    if (luaL_getmetafield(state, 1, "__pairs") != LUA_TNIL) {
        lua_pushvalue(state, 1);
        lua_call(state, 1, 3);
        return 3;
    }
    takeTable(state);
    lua_settop(state, 1);
    lua_newtable(state);
    std::vector<std::pair<OrderedKey, int>> keys;
    for (lua_pushnil(state); lua_next(state, 1) != 0;) {
        spend(state, 20);
        keys.emplace_back(keyAt(state, -2), static_cast<int>(keys.size()) + 1);
        lua_copy(state, -2, -1);
        lua_rawseti(state, 2, keys.back().second);
    }
    std::sort(keys.begin(), keys.end(),
              [](const auto& a, const auto& b) { return a.first < b.first; });
    lua_createtable(state, static_cast<int>(keys.size()), 0);
    for (std::size_t i = 0; i < keys.size(); ++i) {
        lua_rawgeti(state, 2, keys[i].second);
        lua_rawseti(state, 3, static_cast<lua_Integer>(i) + 1);
    }
    lua_remove(state, 2);
    lua_pushinteger(state, 0);
    lua_pushcclosure(state, nextListed, 3);
    return 1;
}

/// Calls the function at `function` with all that is above it. No budget can be caught.
bool tryCall(lua_State* state, int function) {
    constexpr int stepsPerError = 1000;
    const int status = lua_pcall(state, lua_gettop(state) - function, LUA_MULTRET, 0);
    if (status == LUA_ERRMEM)
        hostOf(state).bytesLeft = stepsOf(state) = -1;
    if (status != LUA_OK && stepsOf(state) < 0)
        lua_error(state);
    spend(state, status == LUA_OK ? 0 : stepsPerError);
    luaL_checkstack(state, 2, nullptr);
    return status == LUA_OK;
}

int guardedCall(lua_State* state) {
    luaL_checkany(state, 1);
    lua_pushboolean(state, tryCall(state, 1));
    lua_insert(state, 1);
    return lua_gettop(state);
}

int guardedCallWithHandler(lua_State* state) {
    luaL_checktype(state, 2, LUA_TFUNCTION);
    lua_pushvalue(state, 2);
    lua_remove(state, 2);
    lua_insert(state, 1);
    const bool succeeded = tryCall(state, 2);
    if (succeeded)
        lua_remove(state, 1);
    else
        tryCall(state, 1);
    lua_pushboolean(state, succeeded);
    lua_insert(state, 1);
    return lua_gettop(state);
}

int setRaw(lua_State* state) {
    luaL_checktype(state, 1, LUA_TTABLE);
    requireChangeable(state, 1);
    lua_settop(state, 3);
    lua_rawset(state, 1);
    return 1;
}

int setMetatable(lua_State* state) {
    luaL_checktype(state, 1, LUA_TTABLE);
    lua_settop(state, 2);
    luaL_argexpected(state, lua_isnil(state, 2) || lua_istable(state, 2), 2, "nil or table");
    requireChangeable(state, 1);
    if (luaL_getmetafield(state, 1, "__metatable") != LUA_TNIL)
        raise(state, "cannot change a protected metatable");
    lua_setmetatable(state, 1);
    return 1;
}

int describeHandle(lua_State* state) {
    const LuaHandle handle = LuaHandle::at(state, 1);
    pushText(state, handle.kind == LuaHandle::Kind::Entity ? Interpreter::of(state).valueAt(1)->text
                                                           : "userdata");
    return 1;
}

/// As Lua's: a fraction, or else a whole number from 1 or from the first argument to the last.
int wholeRandom(lua_State* state) {
    const double draw = Interpreter::of(state).draw();
    const int count = lua_gettop(state);
    if (count == 0) {
        lua_pushnumber(state, draw);
        return 1;
    }
    const auto low = static_cast<double>(count == 1 ? 1 : luaL_checkinteger(state, 1));
    const auto high = static_cast<double>(luaL_checkinteger(state, count == 1 ? 1 : 2));
    luaL_argcheck(state, low <= high, count, "interval is empty");
    pushNumber(state, low + std::floor(draw * (high - low + 1)));
    return 1;
}

void pushLibrary(lua_State* state, lua_CFunction open) {
    lua_pushcfunction(state, open);
    lua_call(state, 0, 1);
}

} // namespace

void addSandbox(lua_State* state, int globals) {
    pushLibrary(state, luaopen_base);
    for (const char* name : {"_VERSION", "assert", "error", "getmetatable", "ipairs", "rawequal",
                             "rawget", "rawlen", "select", "tonumber", "tostring", "type"}) {
        lua_getfield(state, -1, name);
        lua_setfield(state, globals, name);
    }
    for (const auto& [name, function] : {std::pair<const char*, lua_CFunction>("next", orderedNext),
                                         {"pairs", orderedPairs},
                                         {"pcall", guardedCall},
                                         {"xpcall", guardedCallWithHandler},
                                         {"rawset", setRaw},
                                         {"setmetatable", setMetatable}}) {
        lua_pushcfunction(state, function);
        lua_setfield(state, globals, name);
    }

    pushLibrary(state, luaopen_string);
    // The last three depend on the sizes of the platform's types.
    for (const char* name : {"dump", "pack", "packsize", "unpack"}) {
        lua_pushnil(state);
        lua_setfield(state, -2, name);
    }
    lua_setfield(state, globals, "string");
    pushLibrary(state, luaopen_math);
    lua_pushcfunction(state, wholeRandom);
    lua_setfield(state, -2, "random");
    lua_pushnil(state);
    lua_setfield(state, -2, "randomseed");
    lua_setfield(state, globals, "math");
    pushLibrary(state, luaopen_table);
    lua_setfield(state, globals, "table");
    pushLibrary(state, luaopen_utf8);
    lua_setfield(state, globals, "utf8");

    LuaHandle().push(state);
    lua_newtable(state);
    lua_pushcfunction(state, describeHandle);
    lua_setfield(state, -2, "__tostring");
    lua_setmetatable(state, -2);
    lua_pop(state, 2);
}

} // namespace dabble
