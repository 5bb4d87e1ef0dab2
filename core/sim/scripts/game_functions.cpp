// The functions with which expressions and scripts ask about the game.
// `resources/scripts/dabble.d.lua` describes them.

#include "core/model/math/intersection.h"
#include "core/model/queries/keying.h"
#include "core/sim/animation/frame_boxes.h"
#include "core/sim/liquids/liquid_body.h"
#include "core/sim/liquids/submersion.h"
#include "core/sim/rules/rule_runner.h"
#include "core/sim/scripts/interpreter.h"

namespace dabble {

using namespace lua;

namespace {

const GameView& gameOf(lua_State* state) {
    return Interpreter::of(state).game();
}

int give(lua_State* state, double number) {
    lua_pushnumber(state, number);
    return 1;
}

/// The place that an argument gives, or else that of `self`.
Vec2 placeOrSelf(lua_State* state, int index) {
    const Interpreter& lua = Interpreter::of(state);
    const GameView& game = lua.game();
    if (!lua_isnone(state, index))
        return lua.placeArgument(index);
    const Scope& scope = lua.scope();
    return scope.self      ? game.state.entities[*scope.self].position
           : scope.running ? scope.running->muzzle.position
                           : Vec2();
}

/// From the first argument to the second; or from `self` to the only one.
std::pair<Vec2, Vec2> endsOf(lua_State* state) {
    const Vec2 first = Interpreter::of(state).placeArgument(1);
    const Vec2 second = placeOrSelf(state, 2);
    return lua_isnone(state, 2) ? std::pair(second, first) : std::pair(first, second);
}

Vec2 wayOf(lua_State* state) {
    const auto [from, to] = endsOf(state);
    return to - from;
}

int direction(lua_State* state) {
    const Vec2 way = normalized(wayOf(state));
    lua_createtable(state, 0, 2);
    lua_pushnumber(state, way.x);
    lua_setfield(state, -2, "x");
    lua_pushnumber(state, way.y);
    lua_setfield(state, -2, "y");
    return 1;
}

Cast::Indices taggedBy(lua_State* state) {
    const GameView& game = gameOf(state);
    Cast::Indices found = game.withTag(textArgument(state, 1));
    spend(state,
          20 + static_cast<std::int64_t>(
                   (found.size() + (game.rules ? game.rules->changes.added.size() : 0)) / 2));
    return found;
}

int tagged(lua_State* state) {
    const Cast::Indices found = taggedBy(state);
    lua_createtable(state, static_cast<int>(found.size()), 0);
    for (std::size_t i = 0; i < found.size(); ++i) {
        Interpreter::of(state).pushEntity(found[i]);
        lua_rawseti(state, -2, static_cast<lua_Integer>(i) + 1);
    }
    return 1;
}

int nearest(lua_State* state) {
    const Interpreter& lua = Interpreter::of(state);
    const Vec2 from = placeOrSelf(state, 2);
    const LuaHandle given = LuaHandle::at(state, 2);
    const auto asker = given.kind == LuaHandle::Kind::Entity ? given.entity
                       : lua_isnone(state, 2)                ? lua.scope().self
                                                             : std::nullopt;
    std::optional<std::size_t> best;
    double least = HUGE_VAL;
    for (const std::size_t index : taggedBy(state)) {
        const Vec2 way = lua.game().state.entities[index].position - from;
        if (index != asker && dot(way, way) < least) {
            least = dot(way, way);
            best = index;
        }
    }
    lua.pushEntity(best);
    return 1;
}

int sees(lua_State* state) {
    constexpr double furthest = 500;
    const Interpreter& lua = Interpreter::of(state);
    const auto [from, to] = endsOf(state);
    const auto entityAt = [&](int index) -> std::size_t {
        const LuaHandle handle = LuaHandle::at(state, index);
        return handle.kind == LuaHandle::Kind::Entity ? handle.entity : terrainEntity;
    };
    const bool isFromSelf = lua_isnone(state, 2);
    const std::size_t viewer = isFromSelf ? lua.scope().self.value_or(terrainEntity) : entityAt(1);
    const std::size_t seen = entityAt(isFromSelf ? 1 : 2);
    const Vec2 way = to - from;
    bool isClear = length(way) <= furthest;
    if (isClear) {
        spend(state,
              100 + static_cast<std::int64_t>((std::abs(way.x) + 8) * (std::abs(way.y) + 8) / 4));
        const Cast& cast = lua.game().cast;
        const auto hit = lua.game().solids.firstHit(viewer, from, to, Solids::Kinds::Scenery);
        isClear = !hit || (hit->other != terrainEntity && seen != terrainEntity &&
                           cast.carrierOf(hit->other) == cast.carrierOf(seen));
    }
    lua_pushboolean(state, isClear);
    return 1;
}

int liquidDepth(lua_State* state) {
    const GameView& game = gameOf(state);
    const Vec2 place = placeOrSelf(state, 1);
    spend(state, 20 + 4 * static_cast<std::int64_t>(game.cast.liquids.size()));
    const auto liquid = liquidAt(game.cast, game.state, place);
    return give(state, liquid ? liquid->surface - place.y : 0);
}

/// None unless the first argument is an entity with a liquid.
std::optional<LiquidBody> liquidArgument(lua_State* state) {
    const GameView& game = gameOf(state);
    const std::size_t index = Interpreter::of(state).entityArgument(1);
    spend(state, 300 + 40 * std::ssize(game.state.flow.strips));
    if (!game.cast.componentsOf(index).liquid)
        return std::nullopt;
    return LiquidBody(game.cast, game.state, index);
}

int liquidVolume(lua_State* state) {
    const auto liquid = liquidArgument(state);
    return give(state, liquid ? liquid->volume() : 0);
}

int liquidLevel(lua_State* state) {
    const auto liquid = liquidArgument(state);
    const double top = liquid ? liquid->bounds().max.y : -HUGE_VAL;
    Interpreter::of(state).pushValue(top > -HUGE_VAL ? std::optional<VariableValue>(top)
                                                     : std::nullopt);
    return 1;
}

int tile(lua_State* state) {
    const GameView& game = gameOf(state);
    const Level& level = game.cast.authoredLevel();
    const Vec2 place{numberArgument(state, 1), numberArgument(state, 2)};
    const auto at = cellAt(level, game.cast.project().settings.pixelsPerUnit,
                           lua_isnoneornil(state, 3) ? "" : textArgument(state, 3), place);
    Cell cell;
    if (at) {
        const Layer& layer = *level.layers[at->layer];
        cell = game.state.levelState.overrides.tiles.at(layer.name, at->x, at->y)
                   .value_or(layer.grid.at(at->x, at->y));
    }
    spend(state, 20);
    Interpreter::of(state).pushValue(cell ? std::optional<VariableValue>(cell.tile())
                                          : std::nullopt);
    return 1;
}

int giveHeld(lua_State* state, Input input) {
    spend(state, 40);
    lua_pushboolean(state, gameOf(state).holds(input, textArgument(state, 1)));
    return 1;
}

int randomNumber(lua_State* state) {
    const int count = lua_gettop(state);
    const double low = count < 2 ? 0 : numberArgument(state, 1);
    const double high = count == 0 ? 1 : numberArgument(state, std::min(count, 2));
    return give(state, low + (high - low) * Interpreter::of(state).draw());
}

int keyedRandom(lua_State* state) {
    StateHasher hasher;
    for (int i = 1; i <= lua_gettop(state); ++i) {
        auto key = Interpreter::of(state).valueAt(i);
        luaL_argexpected(state, key.has_value(), i, "a number, text or an entity");
        key->number += 0.0; // Turns -0 into 0.
        hasher(*key);
        spend(state, 10 + static_cast<std::int64_t>(key->text.size()));
    }
    return give(state, RandomKey().with(hasher.result()).fraction());
}

int clampNumber(lua_State* state) {
    const double value = numberArgument(state, 1);
    const double low = numberArgument(state, 2);
    lua_pushvalue(state, value < low ? 2 : value > numberArgument(state, 3) ? 3 : 1);
    return 1;
}

int lerpNumber(lua_State* state) {
    const double from = numberArgument(state, 1);
    const double to = numberArgument(state, 2);
    return give(state, from + (to - from) * numberArgument(state, 3));
}

int importScript(lua_State* state) {
    Interpreter& lua = Interpreter::of(state);
    const std::string name = textArgument(state, 1);
    if (!lua.project().scripts.contains(name))
        raise(state, "there is no script \"" + name + "\"");
    spend(state, 20);
    const LoadedScript& script = lua.load(lua.project(), name);
    if (const std::optional<LuaError>& error = script.error) {
        pushText(state, "scripts/" + error->script + ".lua:" + std::to_string(error->line) + ": " +
                            error->message);
        lua_error(state);
    }
    lua_rawgeti(state, LUA_REGISTRYINDEX, script.exported);
    return 1;
}

/// `ScriptSource` has read the declaration already. This only checks that it could.
int declareParameter(lua_State* state) {
    const Script* script = Interpreter::of(state).loadingScript();
    if (!script || !script->code.parameter(textArgument(state, 1)))
        raise(state, "declare a parameter outside any function, with plain values, as in "
                     "parameter(\"speed\", 3)");
    return 0;
}

/// The property's numbers, or else its text or its choice.
int getProperty(lua_State* state) {
    const Interpreter& lua = Interpreter::of(state);
    const std::size_t index = lua.entityArgument(1);
    const std::string path = textArgument(state, 2);
    spend(state, 100);
    const View leaf = keyable(View::of(lua.game().cast[index]), path);
    if (!leaf)
        raise(state, "the entity has no property \"" + path + "\"");
    const Value value = leaf.value();
    const Key key = keyOf(value, *leaf.type);
    if (const bool* flag = std::get_if<bool>(&value))
        lua_pushboolean(state, *flag);
    else if (const Color* color = std::get_if<Color>(&value))
        pushText(state, color->hex());
    else if (key.value.empty())
        pushText(state, key.text);
    else
        for (const double channel : key.value)
            pushNumber(state, channel);
    return static_cast<int>(
        std::holds_alternative<Color>(value) ? 1 : std::max<std::size_t>(1, key.value.size()));
}

int hasTagNamed(lua_State* state) {
    const std::size_t index = Interpreter::of(state).entityArgument(1);
    lua_pushboolean(state, gameOf(state).cast.hasTag(index, textArgument(state, 2)));
    return 1;
}

int overlapsEntity(lua_State* state) {
    const Interpreter& lua = Interpreter::of(state);
    const GameView& game = lua.game();
    const Box own = bodyOf(game.cast, game.state, lua.entityArgument(1));
    const LuaHandle other = LuaHandle::at(state, 2);
    spend(state, 20);
    lua_pushboolean(state, other.kind == LuaHandle::Kind::Entity
                               ? overlap(own, bodyOf(game.cast, game.state, other.entity))
                               : own.contains(lua.placeArgument(2)));
    return 1;
}

int partNamed(lua_State* state) {
    const Interpreter& lua = Interpreter::of(state);
    const std::size_t owner = lua.entityArgument(1);
    const std::string name = textArgument(state, 2);
    const Cast& cast = lua.game().cast;
    const Cast::Indices parts = cast.hierarchy().descendantsOf(owner);
    spend(state, 20 + 4 * static_cast<std::int64_t>(parts.size()));
    const auto found = std::find_if(parts.begin(), parts.end(), [&](std::size_t part) {
        return cast.componentsOf(part).partName() == name;
    });
    lua.pushEntity(found == parts.end() ? std::nullopt : std::optional(*found));
    return 1;
}

} // namespace

void addQueries(lua_State* state, int globals, int methods) {
    using Entry = std::pair<const char*, lua_CFunction>;
    const std::initializer_list<Entry> functions = {
        {"distance", [](lua_State* s) { return give(s, length(wayOf(s))); }},
        {"angle", [](lua_State* s) { return give(s, angleOf(wayOf(s))); }},
        {"direction", direction},
        {"count",
         [](lua_State* s) {
             lua_pushinteger(s, static_cast<lua_Integer>(taggedBy(s).size()));
             return 1;
         }},
        {"tagged", tagged},
        {"nearest", nearest},
        {"entity",
         [](lua_State* s) {
             Interpreter::of(s).pushValue(VariableValue::ofEntity(textArgument(s, 1)));
             return 1;
         }},
        {"sees", sees},
        {"liquid_depth", liquidDepth},
        {"liquid_level", liquidLevel},
        {"liquid_volume", liquidVolume},
        {"tile", tile},
        {"held", [](lua_State* s) { return giveHeld(s, gameOf(s).state.controls); }},
        {"pressed", [](lua_State* s) { return giveHeld(s, gameOf(s).pressed()); }},
        {"released", [](lua_State* s) { return giveHeld(s, gameOf(s).released()); }},
        {"random", randomNumber},
        {"keyed_random", keyedRandom},
        {"clamp", clampNumber},
        {"lerp", lerpNumber},
        {"import", importScript},
        {"parameter", declareParameter}};
    for (const auto& [name, function] : functions) {
        lua_pushcfunction(state, function);
        lua_setfield(state, globals, name);
    }
    for (const auto& [name, function] : {Entry("get", getProperty),
                                         {"has_tag", hasTagNamed},
                                         {"overlaps", overlapsEntity},
                                         {"part", partNamed}}) {
        lua_pushcfunction(state, function);
        lua_setfield(state, methods, name);
    }
}

} // namespace dabble
