#include "core/sim/scripts/interpreter.h"

#include "core/model/math/random.h"
#include "core/model/scripts/lua_tokens.h"

#include <charconv>
#include <cstdlib>

namespace dabble {

using namespace lua;

namespace {

// The budgets. Those for loading last until the machine is reset.
constexpr std::int64_t stepsPerAccount = 10'000'000;
constexpr std::int64_t stepsPerGameStep = 50'000'000;
constexpr std::int64_t bytesPerCall = 32 << 20;
constexpr std::int64_t bytesForLoading = 48 << 20;
constexpr std::int64_t bytesPerStep = 16;
constexpr std::int64_t stepsPerCall = 20;
/// Short strings are not counted, and so this stands behind the budgets.
constexpr std::size_t mostBytesHeld = std::size_t{384} << 20;

constexpr std::string_view scriptPrefix = "scripts/";

/// Takes the place off the front of one of Lua's messages.
LuaError errorFrom(std::string_view text) {
    LuaError error;
    const std::size_t colon =
        text.starts_with(scriptPrefix) ? text.find(".lua:") : std::string_view::npos;
    if (colon != std::string_view::npos) {
        error.script = text.substr(scriptPrefix.size(), colon - scriptPrefix.size());
        text.remove_prefix(colon + 4);
    }
    if (const std::size_t end = text.find(": ");
        text.starts_with(':') && end != std::string_view::npos && end > 0) {
        std::from_chars(text.data() + 1, text.data() + end, error.line);
        text.remove_prefix(end + 2);
    }
    error.line = error.script.empty() ? 0 : error.line;
    error.message = text.substr(0, 500);
    std::replace_if(
        error.message.begin(), error.message.end(),
        [](char letter) { return static_cast<unsigned char>(letter) < ' '; }, ' ');
    return error;
}

/// Gives an error that lacks a place the line at which it was raised.
int placeError(lua_State* state) {
    std::size_t length = 0;
    const char* given =
        lua_type(state, 1) == LUA_TSTRING ? lua_tolstring(state, 1, &length) : nullptr;
    std::string text = given ? std::string(given, std::min<std::size_t>(length, 1000))
                             : std::string("it raised a ") + luaL_typename(state, 1);
    lua_Debug frame;
    for (int level = 0;
         !text.starts_with(scriptPrefix) && level < 8 && lua_getstack(state, level, &frame);
         ++level)
        if (lua_getinfo(state, "Sl", &frame) && frame.source[0] == '@')
            text.insert(0, frame.short_src + (":" + std::to_string(frame.currentline) + ": "));
    pushText(state, text);
    return 1;
}

/// Lua 5.4.4 mishandles some uses of these two, and no game needs them.
std::optional<LuaError> findForbidden(const std::string& name, const std::string& source) {
    const std::vector<LuaToken> tokens = luaTokensOf(source);
    for (std::size_t i = 0; i < tokens.size(); ++i) {
        const bool closes =
            i >= 2 && tokens[i - 2].is("<") && tokens[i - 1].is("close") && tokens[i].is(">");
        if (closes || tokens[i].is("_ENV"))
            return LuaError{name, name.empty() ? 0 : tokens[i].line,
                            std::string(closes ? "<close>" : "_ENV") + " is not available"};
    }
    return std::nullopt;
}

std::uint64_t hashOfLines(const std::string& source, int first, int last) {
    RandomKey key;
    for (const LuaToken& token : luaTokensOf(source))
        if (token.line >= first && token.line <= last)
            key = key.with(token.text);
    return key.bits();
}

/// Takes the code and the chunk's name, as light userdata.
int compileChunk(lua_State* state) {
    const auto* code = static_cast<const std::string*>(lua_touserdata(state, 1));
    const auto* name = static_cast<const std::string*>(lua_touserdata(state, 2));
    if (luaL_loadbufferx(state, code->data(), code->size(), name->c_str(), "t") != LUA_OK)
        lua_error(state);
    return 1;
}

} // namespace

LuaHandle LuaHandle::at(lua_State* state, int index) {
    return lua_type(state, index) == LUA_TLIGHTUSERDATA
               ? ofBits(reinterpret_cast<std::uintptr_t>(lua_touserdata(state, index)))
               : LuaHandle();
}

void LuaHandle::push(lua_State* state) const {
    const std::uintptr_t bits = entity << 4 | static_cast<std::size_t>(kind);
    // NOLINTNEXTLINE(performance-no-int-to-ptr): it is never followed
    lua_pushlightuserdata(state, reinterpret_cast<void*>(bits));
}

void* Interpreter::allocate(void* host, void* block, std::size_t oldSize, std::size_t newSize) {
    auto& self = *static_cast<Interpreter*>(static_cast<Host*>(host));
    const std::size_t held = self.m_bytesHeld - (block ? oldSize : 0) + newSize;
    if (newSize == 0) {
        std::free(block);
        self.m_bytesHeld = held;
        return nullptr;
    }
    // Outside a call, Lua could only answer a refusal by ending the program.
    void* moved = held > mostBytesHeld && self.m_depth > 0 ? nullptr : std::realloc(block, newSize);
    if (moved)
        self.m_bytesHeld = held;
    return moved;
}

Interpreter::Interpreter(ScriptMachine& machine)
    : m_machine(machine), m_stepsLeft(stepsPerGameStep), m_loadStepsLeft(stepsPerGameStep),
      m_loadBytesLeft(bytesForLoading) {
    bytesLeft = bytesPerCall;
    m_lua = lua_newstate(allocate, static_cast<Host*>(this));
    if (!m_lua)
        throw std::bad_alloc();
    stepsOf(m_lua) = stepsPerAccount;
    constexpr int globals = 1;
    constexpr int methods = 2;
    lua_newtable(m_lua);
    lua_newtable(m_lua);
    addSandbox(m_lua, globals);
    addQueries(m_lua, globals, methods);

    const auto pushFallback = [this](const auto& pushIndex) {
        lua_newtable(m_lua);
        pushIndex();
        lua_setfield(m_lua, -2, "__index");
    };
    pushFallback([this] { lua_pushvalue(m_lua, globals); });
    m_scriptMetatable = luaL_ref(m_lua, LUA_REGISTRYINDEX);
    pushFallback([this] { LuaHandle{LuaHandle::Kind::Globals}.push(m_lua); });
    lua_setmetatable(m_lua, globals);
    freezeSince(m_lua, globals);
    // These have upvalues, and would be taken for iterators if they were frozen.
    addActions(m_lua, globals, methods);
    m_methods = luaL_ref(m_lua, LUA_REGISTRYINDEX);
    m_globals = luaL_ref(m_lua, LUA_REGISTRYINDEX);
}

Interpreter::~Interpreter() {
    lua_close(m_lua);
}

void Interpreter::startStep() {
    ++m_period;
    m_stepsLeft = stepsPerGameStep;
}

std::optional<LuaError> Interpreter::run(const Context& context, int arguments, int results,
                                         StepAccount* account) {
    if (account && std::exchange(account->period, m_period) != m_period)
        account->spent = 0;
    std::int64_t& stepsLeft = account ? m_stepsLeft : m_loadStepsLeft;
    const std::int64_t steps = std::max<std::int64_t>(
        -1, std::min(stepsLeft, stepsPerAccount - (account ? account->spent : 0)));
    const std::int64_t bytes = account ? bytesPerCall : std::min(bytesPerCall, m_loadBytesLeft);
    // A script that is imported loads in the middle of another's call.
    const Context outer = std::exchange(m_context, context);
    const int outerSteps = std::exchange(stepsOf(m_lua), static_cast<int>(steps));
    const std::int64_t outerBytes = std::exchange(bytesLeft, bytes);

    const int handler = lua_gettop(m_lua) - arguments;
    lua_pushcfunction(m_lua, placeError);
    lua_insert(m_lua, handler);
    m_missingVariable.clear();
    ++m_depth;
    const int status = lua_pcall(m_lua, arguments, results, handler);
    --m_depth;
    lua_remove(m_lua, handler);

    m_context = outer;
    const std::int64_t stepsAfter = std::exchange(stepsOf(m_lua), outerSteps);
    const std::int64_t allocated = bytes - std::exchange(bytesLeft, outerBytes);
    const std::int64_t spent = steps - stepsAfter + allocated / bytesPerStep + stepsPerCall;
    stepsLeft -= spent;
    if (account)
        account->spent += spent;
    else if (status == LUA_OK) // What a failed load has made is garbage.
        m_loadBytesLeft -= allocated;
    if (status == LUA_OK)
        return std::nullopt;
    const char* message = lua_type(m_lua, -1) == LUA_TSTRING ? lua_tostring(m_lua, -1) : "";
    LuaError error = errorFrom(message);
    // Lua names the culprit of its other errors itself.
    if (!m_missingVariable.empty() && error.message.starts_with("attempt to compare") &&
        error.message.find("nil") != std::string::npos)
        error = errorFrom(message + ("; there is no variable '" + m_missingVariable + "'"));
    error.isOverBudget = stepsAfter < 0 || status == LUA_ERRMEM;
    lua_pop(m_lua, 1);
    return error;
}

std::optional<LuaError> Interpreter::compile(const std::string& name, const std::string& source) {
    if (source.size() > maxScriptBytes)
        return LuaError{name, 1, "it is too long"};
    if (auto error = findForbidden(name, source))
        return error;
    std::string code = name.empty() ? "return " + source : source;
    std::string chunk = name.empty() ? "=" : "@" + std::string(scriptPrefix) + name + ".lua";
    lua_pushcfunction(m_lua, compileChunk);
    lua_pushlightuserdata(m_lua, &code);
    lua_pushlightuserdata(m_lua, &chunk);
    auto error = run({}, 2, 1, nullptr);
    if (error && error->script != name)
        error = {name, name.empty() ? 0 : 1, error->message};
    return error;
}

std::optional<LuaError> Interpreter::check(const std::string& name, const std::string& source) {
    m_loadStepsLeft = stepsPerGameStep;
    m_loadBytesLeft = bytesForLoading;
    auto error = compile(name, source);
    lua_settop(m_lua, 0);
    return error;
}

bool Interpreter::hasGlobal(const std::string& name) {
    constexpr std::array<std::string_view, 12> ofGame = {"self",  "other",   "spawned", "player",
                                                         "vars",  "pointer", "view",    "time",
                                                         "ticks", "dt",      "level",   "beats"};
    lua_rawgeti(m_lua, LUA_REGISTRYINDEX, m_globals);
    pushText(m_lua, name);
    const bool isFunction = lua_rawget(m_lua, -2) != LUA_TNIL;
    lua_pop(m_lua, 2);
    return isFunction || std::count(ofGame.begin(), ofGame.end(), name) > 0;
}

std::optional<LuaFunction> Interpreter::functionOf(const LoadedScript& script,
                                                   std::string_view name) {
    lua_rawgeti(m_lua, LUA_REGISTRYINDEX, script.globals);
    pushText(m_lua, name);
    const bool isFunction = lua_rawget(m_lua, -2) == LUA_TFUNCTION;
    lua_remove(m_lua, -2);
    if (isFunction)
        return luaL_ref(m_lua, LUA_REGISTRYINDEX);
    lua_pop(m_lua, 1);
    return std::nullopt;
}

void Interpreter::runTopLevel(const Project& project, const Script& source, LoadedScript& script) {
    const int top = lua_gettop(m_lua);
    const int globals = top + 1;
    lua_newtable(m_lua);
    lua_pushvalue(m_lua, globals);
    lua_setfield(m_lua, globals, "_G");
    lua_rawgeti(m_lua, LUA_REGISTRYINDEX, m_scriptMetatable);
    lua_setmetatable(m_lua, globals);
    auto error = compile(script.name, source.code.text());
    if (!error) {
        lua_pushvalue(m_lua, globals);
        lua_setupvalue(m_lua, -2, 1);
        error = run({.project = &project, .loading = &source}, 0, 1, nullptr);
    }
    script.error = error;
    if (!error) {
        freezeSince(m_lua, globals);
        lua_pushvalue(m_lua, lua_isnil(m_lua, -1) ? globals : -1);
        script.exported = luaL_ref(m_lua, LUA_REGISTRYINDEX);
        lua_pushvalue(m_lua, globals);
        script.globals = luaL_ref(m_lua, LUA_REGISTRYINDEX);
    }
    lua_settop(m_lua, top);
}

const LoadedScript& Interpreter::load(const Project& project, const std::string& name) {
    const auto [entry, isNew] = m_scripts.try_emplace(name);
    LoadedScript& script = entry->second;
    if (!isNew)
        return script;
    script.name = name;
    script.nameHash = RandomKey().with(name).bits() | 1;
    const Script* source = findAsset(project.scripts, name);
    // An `import` finds the second while the script is still loading.
    script.error = {name, 1,
                    source ? "it imports itself, or a script that imports it"
                           : "there is no such script"};
    if (source)
        runTopLevel(project, *source, script);
    if (script.error) {
        if (script.error->script.empty())
            script.error = {name, 1, script.error->message};
        return script;
    }
    script.start = functionOf(script, "start");
    script.tick = functionOf(script, "tick");
    for (const TriggerType& type : triggerTypes())
        if (const auto handler = type.handler ? functionOf(script, type.name) : std::nullopt)
            script.handlers.emplace_back(triggerNamed(type.name), *handler);
    if (lua_Debug about; script.start) {
        lua_rawgeti(m_lua, LUA_REGISTRYINDEX, *script.start);
        lua_getinfo(m_lua, ">S", &about);
        script.startHash =
            hashOfLines(source->code.text(), about.linedefined, about.lastlinedefined);
    }
    return script;
}

LuaResult Interpreter::evaluate(const GameView& game, const Scope& scope,
                                const std::string& expression) {
    const auto [entry, isNew] = m_expressions.try_emplace(expression);
    Expression& compiled = entry->second;
    if (isNew)
        compiled.error = compile({}, expression);
    if (compiled.error)
        throw LuaError(*compiled.error);
    if (isNew) {
        lua_rawgeti(m_lua, LUA_REGISTRYINDEX, m_globals);
        lua_setupvalue(m_lua, -2, 1);
        compiled.function = luaL_ref(m_lua, LUA_REGISTRYINDEX);
    }
    // Reading the result may fail too, so it is part of the call.
    const auto callAndRead = [](lua_State* state) {
        lua_call(state, 0, 1);
        const Interpreter& self = of(state);
        const LuaHandle handle = LuaHandle::at(state, 2);
        *static_cast<LuaResult*>(lua_touserdata(state, 1)) = {
            lua_toboolean(state, 2) != 0, self.valueAt(2),
            handle.kind == LuaHandle::Kind::Entity ? std::optional(handle.entity) : std::nullopt,
            self.placeAt(2), luaL_typename(state, 2)};
        return 0;
    };
    LuaResult result;
    lua_pushcfunction(m_lua, callAndRead);
    lua_pushlightuserdata(m_lua, &result);
    lua_rawgeti(m_lua, LUA_REGISTRYINDEX, compiled.function);
    if (auto error = run({&game.cast.snapshot(), &game, &scope}, 2, 0, &compiled.account))
        throw LuaError(std::move(*error));
    return result;
}

void Interpreter::call(const GameView& game, const ScriptCall& call) {
    const auto function = call.function != 0 ? call.function : functionOf(*call.script, call.name);
    if (!function)
        return;
    lua_rawgeti(m_lua, LUA_REGISTRYINDEX, *function);
    if (call.function == 0)
        luaL_unref(m_lua, LUA_REGISTRYINDEX, *function);
    LuaHandle{LuaHandle::Kind::Entity, call.entity}.push(m_lua);
    if (call.parameters.starts_with("dt"))
        lua_pushnumber(m_lua, secondsPerTick);
    if (call.parameters.starts_with("name"))
        pushText(m_lua, call.name);
    if (call.parameters.ends_with("other"))
        pushEntity(game.indexOf(call.other));
    const Scope scope{call.entity, call.other};
    auto error = run({&game.cast.snapshot(), &game, &scope, &call}, lua_gettop(m_lua) - 1, 0,
                     &call.script->account);
    if (error && error->script.empty())
        error = {call.script->name, 1, error->message, error->isOverBudget};
    if (error)
        throw LuaError(std::move(*error));
}

const GameView& Interpreter::game() const {
    if (!m_context.game)
        raise(m_lua, "the game cannot be seen while a script loads; do this in start(self)");
    return *m_context.game;
}

const ScriptCall& Interpreter::changingCall() const {
    if (!m_context.call)
        raise(m_lua, m_context.game
                         ? "an expression cannot change the game"
                         : "the game cannot change while a script loads; do this in start(self)");
    return *m_context.call;
}

double Interpreter::draw() const {
    const GameView& view = game();
    spend(m_lua, 20);
    const std::optional<std::size_t> self = scope().self;
    return m_machine.draw(self              ? std::string_view(view.cast.idOf(*self))
                          : scope().running ? std::string_view(scope().running->rule.entity)
                                            : "",
                          view.state.tick);
}

double numberArgument(lua_State* state, int index) {
    const double number = luaL_checknumber(state, index);
    if (std::isnan(number))
        raise(state, "this is not a number; was 0 divided by 0?");
    return number;
}

std::string textArgument(lua_State* state, int index) {
    std::size_t length = 0;
    const char* text = luaL_checklstring(state, index, &length);
    if (length > maxVariableText)
        raise(state, "this text may have at most " + std::to_string(maxVariableText) + " bytes");
    return {text, length};
}

void pushNumber(lua_State* state, double number) {
    if (std::abs(number) <= 1e15 && static_cast<double>(static_cast<lua_Integer>(number)) == number)
        lua_pushinteger(state, static_cast<lua_Integer>(number));
    else
        lua_pushnumber(state, number);
}

void pushText(lua_State* state, std::string_view text) {
    lua_pushlstring(state, text.empty() ? "" : text.data(),
                    std::min<std::size_t>(text.size(), longestString));
}

} // namespace dabble
