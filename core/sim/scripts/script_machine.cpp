#include "core/sim/scripts/script_machine.h"

#include "core/model/math/random.h"
#include "core/model/scripts/lua_tokens.h"
#include "core/sim/scripts/interpreter.h"

namespace dabble {

std::string LuaResult::description() const {
    if (!value)
        return place ? "(" + VariableValue(place->x).shown() + ", " +
                           VariableValue(place->y).shown() + ")"
                     : type;
    return value->kind == VariableKind::Text ? luaString(value->text) : value->shown();
}

ScriptMachine::ScriptMachine() = default;
ScriptMachine::~ScriptMachine() = default;

Interpreter& ScriptMachine::interpreter() {
    if (!m_interpreter)
        m_interpreter = std::make_unique<Interpreter>(*this);
    return *m_interpreter;
}

void ScriptMachine::reset() {
    m_interpreter.reset();
}

void ScriptMachine::startStep() {
    m_draws.clear();
    if (m_interpreter)
        m_interpreter->startStep();
}

double ScriptMachine::draw(std::string_view entity, std::int64_t tick) {
    const RandomKey key = RandomKey().with(entity);
    return key.with("draw")
        .with(static_cast<std::uint64_t>(tick))
        .with(m_draws[key.bits()]++)
        .fraction();
}

const LoadedScript& ScriptMachine::load(const Project& project, const std::string& name) {
    return interpreter().load(project, name);
}

LuaResult ScriptMachine::evaluate(const GameView& game, const Scope& scope,
                                  const std::string& expression) {
    return interpreter().evaluate(game, scope, expression);
}

void ScriptMachine::call(const GameView& game, const ScriptCall& call) {
    interpreter().call(game, call);
}

std::optional<LuaError> ScriptMachine::checkScript(const std::string& name,
                                                   const std::string& source) {
    return interpreter().check(name, source);
}

std::optional<LuaError> ScriptMachine::checkExpression(const std::string& expression) {
    if (auto error = interpreter().check({}, expression))
        return error;
    const std::vector<LuaToken> tokens = luaTokensOf(expression);
    for (std::size_t i = 0; i < tokens.size() && !tokens[i].is("function"); ++i) {
        const std::string word(tokens[i].text);
        const bool isKey = i + 1 < tokens.size() && tokens[i + 1].is("=");
        if (tokens[i].kind == LuaToken::Kind::Name && isGlobalAt(tokens, i) && !isKey &&
            !interpreter().hasGlobal(word))
            return LuaError{.message = "'" + word + "' is unknown; a variable is vars." + word +
                                       " or self.vars." + word};
    }
    return std::nullopt;
}

} // namespace dabble
