#pragma once

#include "core/sim/scripts/game_view.h"

#include <memory>

namespace dabble {

/// What is thrown when Lua fails. Its message is English, as Lua's own are.
struct LuaError {
    std::string script{}; ///< Empty if the failure was in an expression itself.
    int line = 0;
    std::string message{};
    bool isOverBudget = false;
};

/// What an expression gave. Each field is set if the result can be read that way.
struct LuaResult {
    bool isTrue = false;
    std::optional<VariableValue> value{};
    std::optional<std::size_t> entity{};
    std::optional<Vec2> place{};
    const char* type = "nil";

    /// The value as Lua would write it, or else its type.
    std::string description() const;
};

/// The steps that one script or one expression has taken.
struct StepAccount {
    std::int64_t spent = 0;
    std::uint64_t period = 0; ///< The count begins anew in each step of the game.
};

/// A function in the machine.
using LuaFunction = int;

/// A script whose top level has run. It lasts until the machine is reset.
struct LoadedScript {
    std::string name;
    std::optional<LuaError> error{}; ///< If it is set, the rest is empty.
    std::optional<LuaFunction> start{};
    std::optional<LuaFunction> tick{};
    std::vector<std::pair<Trigger, LuaFunction>> handlers{};
    std::uint64_t nameHash = 0;  ///< Never 0.
    std::uint64_t startHash = 0; ///< Of the words of `start`.
    int globals = 0;             ///< These two are references into the machine.
    int exported = 0;
    mutable StepAccount account{};
};

/// One call of a script's function for one entity.
struct ScriptCall {
    const LoadedScript* script = nullptr;
    LuaFunction function = 0;
    std::size_t entity = 0;
    std::size_t number = 0; ///< Which of the entity's scripts it is.
    /// What is passed after `self`, between spaces: any of `dt`, `name` and `other`, in that order.
    std::string_view parameters{};
    std::string_view name{};  ///< With no `function`, the name of the global function to call.
    std::string_view other{}; ///< An id.
    bool skipsActions = false;
};

class Interpreter;

/// Runs a sim's expressions and scripts. It keeps nothing that a game could see: all that they
/// remember is in the `SimState`. Lua is not started until it is first needed.
class ScriptMachine {
public:
    ScriptMachine();
    ~ScriptMachine();
    ScriptMachine(const ScriptMachine&) = delete;
    ScriptMachine& operator=(const ScriptMachine&) = delete;

    /// Forgets all that has been loaded.
    void reset();
    /// Renews the budgets, and begins each entity's count of random numbers anew.
    void startStep();

    /// The entity's next random number of this tick, from 0 up to 1.
    double draw(std::string_view entity, std::int64_t tick);

    /// The project's scripts must be the same until the next `reset`.
    const LoadedScript& load(const Project& project, const std::string& name);
    /// These two throw `LuaError`. An expression can change nothing.
    LuaResult evaluate(const GameView& game, const Scope& scope, const std::string& expression);
    void call(const GameView& game, const ScriptCall& call);

    /// Compiles Lua, and does not run it.
    std::optional<LuaError> checkScript(const std::string& name, const std::string& source);
    /// Also refuses a name that Lua would only read as `nil`.
    std::optional<LuaError> checkExpression(const std::string& expression);

private:
    Interpreter& interpreter();

    std::unique_ptr<Interpreter> m_interpreter;
    std::map<std::uint64_t, std::uint64_t> m_draws; ///< By the key of an entity.
};

} // namespace dabble
