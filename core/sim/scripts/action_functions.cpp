// The functions with which scripts change the game: each action of rules, timers and `print`.

#include "core/sim/rules/script_actions.h"
#include "core/sim/scripts/interpreter.h"

namespace dabble {

using namespace lua;

namespace {

constexpr int stepsPerAction = 200;

/// Reads a function's arguments into an action.
class ArgumentReader {
public:
    ArgumentReader(lua_State* state, RuleActionKind kind) : action{.kind = kind}, m_lua(state) {
        if (isMethod(kind)) {
            if (LuaHandle::at(state, 1).kind != LuaHandle::Kind::Entity)
                raise(state, std::string("call this on an entity, with a colon, as in self:") +
                                 entryOf(kind).name + "(...)");
            given.target = LuaHandle::at(state, m_next++).entity;
        }
        for (const Property* property : luaParametersOf(kind))
            read(*property);
        if (const char* needs = entryOf(kind).needs;
            *needs && View::of(action).find(needs).isDefault())
            raise(state, std::string(entryOf(kind).name) + " needs a " + needs);
    }

    RuleAction action;
    ActionRunner::Given given;

private:
    void read(const Property& property) {
        const Slot slot = Slot::of(action).field(property);
        const int index = m_next++;
        const Value blank = slot.type->get ? slot.type->get(slot.data) : Value();
        if (const auto* pair = std::get_if<Formula2>(&blank)) {
            const double x = numberOr(index, pair->x.number);
            slot.set(Formula2(x, numberOr(m_next++, pair->y.number)));
        } else if (property.key == "towards") {
            given.goal = Interpreter::of(m_lua).placeArgument(index);
        } else if (property.key == "receiver" && !lua_isnone(m_lua, index)) {
            given.receiver = Interpreter::of(m_lua).entityArgument(index);
        } else if (lua_isnoneornil(m_lua, index)) {
            return;
        } else if (property.key == "value") {
            readValue(index);
        } else if (!slot.type->choices.empty()) {
            slot.set(choiceAt(index, slot.type->choices));
        } else if (std::holds_alternative<Formula>(blank)) {
            slot.set(Formula(numberArgument(m_lua, index)));
        } else if (std::holds_alternative<bool>(blank)) {
            slot.set(lua_toboolean(m_lua, index) != 0);
        } else if (std::holds_alternative<Color>(blank)) {
            const auto color = Color::fromHex(textArgument(m_lua, index));
            luaL_argexpected(m_lua, color.has_value(), index, "\"rrggbb\" or \"rrggbbaa\"");
            slot.set(*color);
        } else {
            slot.set(textArgument(m_lua, index));
        }
    }

    double numberOr(int index, double usual) const {
        return lua_isnoneornil(m_lua, index) ? usual : numberArgument(m_lua, index);
    }

    /// False and true stand for the first two choices.
    int choiceAt(int index, std::vector<const char*> choices) const {
        choices.push_back(nullptr);
        return lua_isboolean(m_lua, index)
                   ? lua_toboolean(m_lua, index)
                   : luaL_checkoption(m_lua, index, nullptr, choices.data());
    }

    /// A number, true or false, text, a colour's text, a place, or a list of numbers.
    void readValue(int index) {
        constexpr int mostChannels = 4;
        const Interpreter& lua = Interpreter::of(m_lua);
        const auto add = [this](double number) {
            action.value.emplace_back(std::clamp(number, -1e9, 1e9));
        };
        if (const auto place = lua.placeAt(index)) {
            action.value = {place->x, place->y};
        } else if (lua_istable(m_lua, index)) {
            for (int i = 1; i <= mostChannels && lua_rawgeti(m_lua, index, i) != LUA_TNIL; ++i)
                add(numberArgument(m_lua, -1));
            lua_settop(m_lua, m_count);
        } else if (lua_type(m_lua, index) != LUA_TSTRING) {
            add(lua_isboolean(m_lua, index) ? lua_toboolean(m_lua, index)
                                            : numberArgument(m_lua, index));
        } else {
            action.text = textArgument(m_lua, index);
            if (const auto color = Color::fromHex(action.text))
                for (const std::uint8_t channel : {color->r, color->g, color->b, color->a})
                    add(channel);
        }
    }

    lua_State* m_lua;
    int m_count = lua_gettop(m_lua);
    int m_next = 1;
};

/// Gives what a Spawn action has made.
int perform(lua_State* state, const RuleAction& action, const ActionRunner::Given& given) {
    const Interpreter& lua = Interpreter::of(state);
    const ScriptCall& call = lua.changingCall();
    const GameView& game = lua.game();
    spend(state, stepsPerAction);
    if (!action.prefab.empty() && !game.cast.project().prefabs.contains(action.prefab))
        raise(state, "there is no prefab \"" + action.prefab + "\"");
    const RuleActionType& type = entryOf(action.kind);
    // The warning's own words are translated, and so must stay out of the game's state.
    if (const auto warning =
            type.check ? type.check(action, game.cast.componentsOf(*given.target)) : std::nullopt;
        warning && warning->key != "target")
        raise(state, "the entity has no such " + warning->key);
    std::string spawned;
    std::optional<std::string> failure;
    try {
        spawned = ScriptActions(game, call).perform(action, given);
    } catch (const LuaError& error) {
        failure = error.message;
    }
    if (failure)
        raise(state, *failure);
    if (action.prefab.empty())
        return 0;
    lua.pushEntity(game.indexOf(spawned));
    return 1;
}

int callAction(lua_State* state) {
    Interpreter::of(state).changingCall();
    const ArgumentReader reader(
        state, static_cast<RuleActionKind>(lua_tointeger(state, lua_upvalueindex(1))));
    return perform(state, reader.action, reader.given);
}

/// Takes a prefab, a place in the world and a lifetime.
int spawnAt(lua_State* state) {
    const Hints limits;
    RuleAction action{.kind = ruleActionNamed("spawn"), .prefab = textArgument(state, 1)};
    const double x = std::clamp(numberArgument(state, 2), limits.min, limits.max);
    const double y = std::clamp(numberArgument(state, 3), limits.min, limits.max);
    if (!lua_isnoneornil(state, 4))
        Slot::of(action).find("lifetime").set(Formula(numberArgument(state, 4)));
    return perform(state, action, {.goal = Vec2(x, y)});
}

/// Takes a question, a list of answers, a speaker and a portrait. The script's entity is sent the
/// answer as a message.
int askPlayer(lua_State* state) {
    constexpr int mostAnswers = 16;
    const Interpreter& lua = Interpreter::of(state);
    const std::string self = lua.game().cast.idOf(lua.changingCall().entity);
    const auto textOr = [state](int index) {
        return lua_isnoneornil(state, index) ? "" : textArgument(state, index);
    };
    RuleAction action{.kind = ruleActionNamed("ask")};
    action.text = textArgument(state, 1);
    action.speaker = textOr(3);
    action.portrait = textOr(4);
    luaL_checktype(state, 2, LUA_TTABLE);
    for (int i = 1; i <= mostAnswers && lua_rawgeti(state, 2, i) != LUA_TNIL; ++i) {
        RuleAction& choice = action.actions.emplace_back();
        RuleAction& answer = choice.actions.emplace_back();
        choice.kind = ruleActionNamed("choice");
        answer.kind = ruleActionNamed("send_message");
        choice.text = answer.message = textArgument(state, -1);
        answer.receiver = self;
        lua_pop(state, 1);
    }
    return perform(state, action, {});
}

/// Takes the seconds, and one of the script's global functions or its name.
int callAfter(lua_State* state) {
    const Interpreter& lua = Interpreter::of(state);
    const ScriptCall& call = lua.changingCall();
    const double seconds = std::clamp(numberArgument(state, 1), 0.0, 1e9);
    lua_settop(state, 2);
    lua_rawgeti(state, LUA_REGISTRYINDEX, call.script->globals);
    spend(state, stepsPerAction + 4 * static_cast<std::int64_t>(capacityOf(state, 3)));
    std::optional<std::string> name;
    for (lua_pushnil(state); lua_next(state, 3) != 0; lua_pop(state, 1))
        if (lua_type(state, -2) == LUA_TSTRING && lua_isfunction(state, -1) &&
            (lua_rawequal(state, 2, -1) || lua_rawequal(state, 2, -2)))
            name = std::min(name.value_or(textArgument(state, -2)), textArgument(state, -2));
    if (!name)
        raise(state,
              "after needs a global function of this script, since only its name can be rewound");
    if (!ScriptActions(lua.game(), call).startTimer(seconds, *name))
        raise(state, "this entity has too many timers");
    return 0;
}

int printValues(lua_State* state) {
    const Interpreter& lua = Interpreter::of(state);
    spend(state, stepsPerAction);
    const int count = lua_gettop(state);
    luaL_where(state, 1);
    std::string line = lua_tostring(state, -1);
    for (int i = 1; i <= count && line.size() < maxVariableText; ++i) {
        line.append(i > 1 ? " " : "").append(luaL_tolstring(state, i, nullptr));
        lua_pop(state, 1);
    }
    // A top level runs again at each checkpoint, and would repeat itself.
    if (!lua.loadingScript() && lua.game().rules)
        ScriptActions::print(*lua.game().rules, line.substr(0, maxVariableText));
    return 0;
}

} // namespace

void addActions(lua_State* state, int globals, int methods) {
    const auto add = [state](int table, const char* name, lua_CFunction function,
                             std::size_t kind) {
        lua_pushstring(state, name);
        lua_pushinteger(state, static_cast<lua_Integer>(kind));
        lua_pushcclosure(state, function, 1);
        lua_rawset(state, table);
    };
    const std::vector<RuleActionType>& types = ruleActionTypes();
    for (std::size_t kind = 0; kind < types.size(); ++kind)
        if (types[kind].isInLua)
            add(isMethod(static_cast<RuleActionKind>(kind)) ? methods : globals, types[kind].name,
                callAction, kind);
    add(globals, "spawn", spawnAt, 0);
    add(globals, "ask", askPlayer, 0);
    add(globals, "after", callAfter, 0);
    add(globals, "print", printValues, 0);
}

} // namespace dabble
