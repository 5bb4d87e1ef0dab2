#pragma once

// The inside of `ScriptMachine`. Only the files of this folder include it.

#include "core/sim/scripts/lua.h"
#include "core/sim/scripts/script_machine.h"

namespace dabble {

using lua::lua_State;

/// What a light userdata stands for. Lua keeps none from one step to the next, apart from those
/// that name no entity.
struct LuaHandle {
    enum class Kind : std::uint8_t {
        None,
        Entity,
        EntityVariables,
        RemovedSelf, ///< The entity of a rule that has outlived it.
        RemovedSelfVariables,
        Globals,
        ProjectVariables,
        Pointer,
        View,
    };

    Kind kind = Kind::None;
    std::size_t entity = 0;

    static LuaHandle ofBits(std::uintptr_t bits) {
        return {static_cast<Kind>(bits & 15), bits >> 4};
    }
    /// Of the kind `None` if the value is no handle.
    static LuaHandle at(lua_State* state, int index);
    void push(lua_State* state) const;
};

/// One Lua state, with our sandbox and our functions in it.
class Interpreter final : public lua::Host {
public:
    explicit Interpreter(ScriptMachine& machine);
    ~Interpreter() override;

    static Interpreter& of(lua_State* state) {
        return static_cast<Interpreter&>(lua::hostOf(state));
    }

    // interpreter.cpp: what `ScriptMachine` offers
    void startStep();
    const LoadedScript& load(const Project& project, const std::string& name);
    LuaResult evaluate(const GameView& game, const Scope& scope, const std::string& expression);
    void call(const GameView& game, const ScriptCall& call);
    /// With no `name`, the source is an expression.
    std::optional<LuaError> check(const std::string& name, const std::string& source);
    bool hasGlobal(const std::string& name);

    // What our functions ask about the Lua that is running. Each raises an error if it has no
    // answer.
    const Project& project() const { return *m_context.project; }
    const GameView& game() const;
    const Scope& scope() const { return *m_context.scope; }
    /// The call of a script, which may change the game.
    const ScriptCall& changingCall() const;
    /// Null unless a script's top level is running.
    const Script* loadingScript() const { return m_context.loading; }
    double draw() const;

    // entity_fields.cpp
    void readField(std::uintptr_t bits, std::string_view key) override;
    void writeField(std::uintptr_t bits, std::string_view key) override;
    /// Pushes `nil` for none.
    void pushEntity(std::optional<std::size_t> index) const;
    void pushValue(const std::optional<VariableValue>& value) const;
    /// Pushes a table with the variables that a handle stands for, or returns false.
    bool pushVariables(LuaHandle handle) const;
    /// None for `nil`, and for what no variable can hold.
    std::optional<VariableValue> valueAt(int index) const;
    /// Of an entity, the pointer, the view, or a table with `x` and `y`.
    std::optional<Vec2> placeAt(int index) const;
    std::size_t entityArgument(int index) const;
    Vec2 placeArgument(int index) const;

private:
    struct Context {
        const Project* project = nullptr;
        const GameView* game = nullptr;
        const Scope* scope = nullptr;
        const ScriptCall* call = nullptr;
        const Script* loading = nullptr;
    };

    struct Expression {
        LuaFunction function = 0;
        std::optional<LuaError> error{};
        StepAccount account{};
    };

    static void* allocate(void* host, void* block, std::size_t oldSize, std::size_t newSize);
    /// Calls the function under its arguments at the top of the stack, in `context` and within the
    /// budgets. With no `account`, those are the budgets for loading.
    std::optional<LuaError> run(const Context& context, int arguments, int results,
                                StepAccount* account);
    /// Pushes the compiled function, unless there is an error.
    std::optional<LuaError> compile(const std::string& name, const std::string& source);
    void runTopLevel(const Project& project, const Script& source, LoadedScript& script);
    std::optional<LuaFunction> functionOf(const LoadedScript& script, std::string_view name);

    // entity_fields.cpp
    bool pushGlobal(std::string_view name) const;
    bool pushEntityField(std::size_t index, std::string_view key) const;
    bool pushViewField(LuaHandle::Kind kind, std::string_view key) const;
    void writeEntityField(std::size_t index, std::string_view key) const;
    void writeVariable(LuaHandle handle, std::string_view name) const;

    ScriptMachine& m_machine;
    std::size_t m_bytesHeld = 0;
    int m_depth = 0; ///< Of the calls of `run` that are under way.
    lua_State* m_lua = nullptr;
    // References into Lua
    int m_globals = 0;
    int m_scriptMetatable = 0;
    int m_methods = 0;

    Context m_context;
    std::string m_missingVariable; ///< The last that the running call has read as `nil`.
    std::uint64_t m_period = 1;
    std::int64_t m_stepsLeft = 0; ///< For all the Lua of this step.
    std::int64_t m_loadStepsLeft = 0;
    std::int64_t m_loadBytesLeft = 0;
    std::map<std::string, LoadedScript, std::less<>> m_scripts;
    std::map<std::string, Expression, std::less<>> m_expressions;
};

// Each adds functions to the tables at the given places of the stack.
/// What is safe of Lua's own library. sandbox.cpp
void addSandbox(lua_State* state, int globals);
/// The functions that ask about the game. game_functions.cpp
void addQueries(lua_State* state, int globals, int methods);
/// The actions of rules. action_functions.cpp
void addActions(lua_State* state, int globals, int methods);

/// Raises an error unless the argument is a number other than NaN.
double numberArgument(lua_State* state, int index);
/// Raises an error if the text is longer than a variable's may be.
std::string textArgument(lua_State* state, int index);
/// Pushes a whole number as an integer, which Lua writes without a point.
void pushNumber(lua_State* state, double number);
void pushText(lua_State* state, std::string_view text);

} // namespace dabble
