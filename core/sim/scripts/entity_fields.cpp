// How Lua reads and writes entities, variables, the pointer and the view.

#include "core/sim/animation/animation.h"
#include "core/sim/movement/camera.h"
#include "core/sim/player/moves_state.h"
#include "core/sim/rules/script_actions.h"
#include "core/sim/scripts/interpreter.h"

namespace dabble {

using namespace lua;

namespace {

using Kind = LuaHandle::Kind;

/// The value of a number field of an entity.
std::optional<double> numberField(const Cast& cast, const EntityState& body, std::size_t index,
                                  std::string_view key) {
    if (key == "vx" || key == "vy")
        return key == "vx" ? body.velocity.x : body.velocity.y;
    if (key == "rotation")
        return body.rotation;
    if (key == "spin")
        return body.spin;
    if (key == "speed")
        return length(body.velocity);
    if (key == "width" || key == "height") {
        const Vec2 size = cast.componentsOf(index).transform.size;
        return key == "width" ? size.x : size.y;
    }
    return std::nullopt;
}

} // namespace

void Interpreter::pushEntity(std::optional<std::size_t> index) const {
    if (index)
        LuaHandle{Kind::Entity, *index}.push(m_lua);
    else
        lua_pushnil(m_lua);
}

void Interpreter::pushValue(const std::optional<VariableValue>& value) const {
    if (!value) {
        lua_pushnil(m_lua);
    } else if (value->kind == VariableKind::Number) {
        pushNumber(m_lua, value->number);
    } else if (value->kind == VariableKind::Flag) {
        lua_pushboolean(m_lua, value->number != 0);
    } else if (value->kind == VariableKind::Text) {
        pushText(m_lua, value->text);
    } else {
        const auto index = game().indexOf(value->text);
        pushEntity(index && !game().state.entities[*index].removed ? index : std::nullopt);
    }
}

bool Interpreter::pushVariables(LuaHandle handle) const {
    if (handle.kind != Kind::ProjectVariables && handle.kind != Kind::EntityVariables)
        return false;
    const GameView& view = game();
    const Variables all = handle.kind == Kind::ProjectVariables
                              ? view.state.session.variables
                              : variablesOf(view.cast, view.state, handle.entity);
    spend(m_lua, 20 * static_cast<std::int64_t>(all.size()));
    lua_newtable(m_lua);
    for (const auto& [name, value] : all) {
        pushText(m_lua, name);
        pushValue(value);
        lua_rawset(m_lua, -3);
    }
    return true;
}

std::optional<VariableValue> Interpreter::valueAt(int index) const {
    switch (lua_type(m_lua, index)) {
    case LUA_TNUMBER:
        return numberArgument(m_lua, index);
    case LUA_TBOOLEAN:
        return VariableValue::ofFlag(lua_toboolean(m_lua, index) != 0);
    case LUA_TSTRING:
        return VariableValue::ofText(textArgument(m_lua, index));
    default:
        break;
    }
    const LuaHandle handle = LuaHandle::at(m_lua, index);
    if (handle.kind == Kind::RemovedSelf)
        return VariableValue::ofEntity({});
    return handle.kind == Kind::Entity
               ? std::optional(VariableValue::ofEntity(game().cast.idOf(handle.entity)))
               : std::nullopt;
}

std::optional<Vec2> Interpreter::placeAt(int index) const {
    if (lua_istable(m_lua, index)) {
        const bool hasX = lua_getfield(m_lua, index, "x") == LUA_TNUMBER;
        const bool hasY = lua_getfield(m_lua, index, "y") == LUA_TNUMBER;
        std::optional<Vec2> place;
        if (hasX && hasY)
            place = Vec2(std::clamp(numberArgument(m_lua, -2), -1e9, 1e9),
                         std::clamp(numberArgument(m_lua, -1), -1e9, 1e9));
        lua_pop(m_lua, 2);
        return place;
    }
    switch (const LuaHandle handle = LuaHandle::at(m_lua, index); handle.kind) {
    case Kind::Entity:
        return game().state.entities[handle.entity].position;
    case Kind::RemovedSelf:
        return scope().running->muzzle.position;
    case Kind::Pointer:
        return game().state.pointer.now.position;
    case Kind::View:
        return game().state.levelState.camera.centre;
    default:
        return std::nullopt;
    }
}

std::size_t Interpreter::entityArgument(int index) const {
    const LuaHandle handle = LuaHandle::at(m_lua, index);
    if (handle.kind != Kind::Entity)
        luaL_typeerror(m_lua, index, "an entity");
    return handle.entity;
}

Vec2 Interpreter::placeArgument(int index) const {
    const auto place = placeAt(index);
    if (!place)
        luaL_typeerror(m_lua, index, "an entity, or something else with x and y,");
    return place.value_or(Vec2());
}

bool Interpreter::pushGlobal(std::string_view name) const {
    if (name == "time")
        lua_pushnumber(m_lua, static_cast<double>(game().state.levelState.clock) / ticksPerSecond);
    else if (name == "vars" || name == "pointer" || name == "view")
        LuaHandle{name == "vars"   ? Kind::ProjectVariables
                  : name == "view" ? Kind::View
                                   : Kind::Pointer}
            .push(m_lua);
    else if (name == "self" && m_context.game && !scope().self && scope().running)
        LuaHandle{Kind::RemovedSelf}.push(m_lua);
    else if (std::count(variableOwners.begin(), variableOwners.end(), name) > 0) {
        const GameView& view = game();
        pushEntity(view.entityCalled(name, scope()));
    } else if (name == "ticks")
        lua_pushinteger(m_lua, game().state.levelState.clock);
    else if (name == "dt")
        lua_pushnumber(m_lua, secondsPerTick);
    else if (name == "beats")
        lua_pushnumber(m_lua, game().state.levelState.beat.beats);
    else if (name == "level")
        pushText(m_lua, game().cast.levelName());
    else
        return false;
    return true;
}

bool Interpreter::pushEntityField(std::size_t index, std::string_view key) const {
    const Cast& cast = game().cast;
    const SimState& state = game().state;
    const EntityState& body = state.entities[index];
    if (isSameName(key, "vars")) {
        LuaHandle{Kind::EntityVariables, index}.push(m_lua);
    } else if (const auto number = numberField(cast, body, index, key)) {
        lua_pushnumber(m_lua, *number);
    } else if (key == "state") {
        pushText(m_lua, stanceName(stanceOf(cast, state, index)));
    } else if (key == "id" || key == "prefab") {
        pushText(m_lua, key == "id" ? cast.idOf(index) : cast.prefabOf(index));
    } else if (key == "alive" || key == "mirrored") {
        lua_pushboolean(m_lua, key == "alive" ? !body.removed && !body.isDead() : body.mirrored);
    } else if (key == "health") {
        const std::optional<Health>& health = cast.componentsOf(index).health;
        pushValue(health ? std::optional<VariableValue>(std::max(0.0, health->points - body.damage))
                         : std::nullopt);
    } else if (key == "move") {
        pushText(m_lua, nameOf(state.entities[cast.carrierOf(index)].activity.move));
    } else if (key == "breath") {
        pushValue(breathOf(cast, state, index));
    } else if (key == "age") {
        const std::int64_t bornAt =
            cast.isSpawned(index)
                ? state.levelState.overrides.spawns.entries[index - cast.firstSpawned()].bornAt
                : 0;
        lua_pushnumber(m_lua,
                       static_cast<double>(state.levelState.clock - bornAt) / ticksPerSecond);
    } else if (key == "sequence") {
        const Sprite* sprite = cast.authoredSprite(index);
        const Sequence* playing = sprite ? playingSequence(*sprite, body) : nullptr;
        pushValue(
            playing ? std::optional(VariableValue::ofText(std::string(motionOf(*sprite, *playing))))
                    : std::nullopt);
    } else if (key == "parent") {
        pushEntity(cast.hierarchy().parentOf(index));
    } else {
        lua_rawgeti(m_lua, LUA_REGISTRYINDEX, m_methods);
        pushText(m_lua, key);
        const bool isMethod = lua_rawget(m_lua, -2) != LUA_TNIL;
        lua_remove(m_lua, -2);
        return isMethod;
    }
    return true;
}

bool Interpreter::pushViewField(Kind kind, std::string_view key) const {
    const auto pushNamed = [&](const auto& push, auto... fields) {
        return ((fields.first == key && (push(m_lua, fields.second), true)) || ...);
    };
    using std::pair;
    if (kind == Kind::View) {
        const Bounds view = viewOf(game().cast, game().state).bounds();
        const CameraState& camera = game().state.levelState.camera;
        return pushNamed(lua_pushnumber, pair("x", camera.centre.x), pair("y", camera.centre.y),
                         pair("left", view.min.x), pair("right", view.max.x),
                         pair("bottom", view.min.y), pair("top", view.max.y),
                         pair("zoom", camera.zoom));
    }
    const PointerState pointer = game().pointer();
    return pushNamed(lua_pushnumber, pair("x", pointer.now.position.x),
                     pair("y", pointer.now.position.y), pair("dx", pointer.motion.x),
                     pair("dy", pointer.motion.y)) ||
           pushNamed(lua_pushboolean, pair("down", pointer.isDown()),
                     pair("present", pointer.isPresent()), pair("pressed", pointer.pressed),
                     pair("released", pointer.released));
}

void Interpreter::readField(std::uintptr_t bits, std::string_view key) {
    const auto variableIn = [&](const Variables& all) {
        const auto found = all.find(key);
        return found == all.end() ? std::nullopt : std::optional(found->second);
    };
    const auto pushVariable = [&](const std::optional<VariableValue>& value) {
        if (!value)
            m_missingVariable = key.substr(0, 100);
        pushValue(value);
    };
    switch (const LuaHandle handle = LuaHandle::ofBits(bits); handle.kind) {
    case Kind::Entity:
        if (key.size() == 1 && (key[0] == 'x' || key[0] == 'y')) { // By far the most asked for.
            const Vec2 position = game().state.entities[handle.entity].position;
            return lua_pushnumber(m_lua, key[0] == 'x' ? position.x : position.y);
        }
        if (!pushEntityField(handle.entity, key))
            raise(m_lua,
                  "an entity has no field '" + std::string(key) + "'; its variables are in .vars");
        return;
    case Kind::EntityVariables:
        if (const VariableValue* set = game().state.memories.find(handle.entity, key);
            set && set->kind == VariableKind::Number)
            return pushNumber(m_lua, set->number);
        return pushVariable(variableOf(game().cast, game().state, handle.entity, key));
    case Kind::ProjectVariables:
        return pushVariable(variableIn(game().state.session.variables));
    case Kind::RemovedSelfVariables:
        return pushValue(variableIn(scope().running->variables));
    case Kind::RemovedSelf:
        if (key == "vars")
            return LuaHandle{Kind::RemovedSelfVariables}.push(m_lua);
        if (key == "alive")
            return lua_pushboolean(m_lua, 0);
        if (key != "x" && key != "y")
            raise(m_lua, "self has been removed, and has only x, y and vars left");
        return lua_pushnumber(m_lua, key == "x" ? scope().running->muzzle.position.x
                                                : scope().running->muzzle.position.y);
    case Kind::Pointer:
    case Kind::View:
        if (!pushViewField(handle.kind, key))
            raise(m_lua, "there is no field '" + std::string(key) + "'");
        return;
    default:
        if (!pushGlobal(key))
            lua_pushnil(m_lua);
    }
}

void Interpreter::writeEntityField(std::size_t index, std::string_view key) const {
    ScriptActions actions(game(), changingCall());
    const Vec2 position = game().state.entities[index].position;
    const auto number = [&] {
        if (lua_type(m_lua, -1) != LUA_TNUMBER)
            raise(m_lua, std::string(key) + " must be a number, and not a " +
                             luaL_typename(m_lua, -1) + " value");
        return numberArgument(m_lua, -1);
    };
    spend(m_lua, 4);
    if (isSameName(key, "x"))
        actions.steering().setPosition(index, {number(), position.y});
    else if (isSameName(key, "y"))
        actions.steering().setPosition(index, {position.x, number()});
    else if (key == "vx")
        actions.steering().setVelocity(index, number(), std::nullopt);
    else if (key == "vy")
        actions.steering().setVelocity(index, std::nullopt, number());
    else if (key == "rotation")
        actions.steering().setRotation(index, number());
    else if (key == "mirrored")
        actions.steering().setMirrored(index, lua_toboolean(m_lua, -1) != 0);
    else
        raise(m_lua, "an entity's '" + std::string(key) +
                         "' cannot be set; keep what is your own in .vars");
}

void Interpreter::writeVariable(LuaHandle handle, std::string_view name) const {
    constexpr std::size_t longestName = 200;
    ScriptActions actions(game(), changingCall());
    const auto value = lua_isnil(m_lua, -1) ? VariableValue::ofEntity({}) : valueAt(-1);
    if (!value)
        raise(
            m_lua,
            std::string("a variable holds a number, true or false, text or an entity, and not a ") +
                luaL_typename(m_lua, -1));
    if (name.size() > longestName)
        raise(m_lua, "the name of this variable is too long");
    spend(m_lua, 4 + static_cast<std::int64_t>(value->text.size() / 16));
    if (!actions.setVariable(handle.kind == Kind::EntityVariables ? std::optional(handle.entity)
                                                                  : std::nullopt,
                             name, *value))
        raise(m_lua, "there is no room for more variables");
}

void Interpreter::writeField(std::uintptr_t bits, std::string_view key) {
    changingCall();
    const LuaHandle handle = LuaHandle::ofBits(bits);
    if (handle.kind == Kind::Entity)
        writeEntityField(handle.entity, key);
    else if (handle.kind == Kind::EntityVariables || handle.kind == Kind::ProjectVariables)
        writeVariable(handle, key);
    else
        raise(m_lua, "'" + std::string(key) + "' cannot be set");
}

} // namespace dabble
