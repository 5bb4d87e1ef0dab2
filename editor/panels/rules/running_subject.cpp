#include "editor/panels/rules/running_subject.h"

#include "core/model/scripts/lua_tokens.h"
#include "editor/document/subject.h"
#include "editor/document/text.h"

#include <QCoreApplication>

namespace dabble {

RunningSubject::RunningSubject(const Game& game, const Project& project, const Selection& selection)
    : m_game(game) {
    const Entity* entity = subjectEntity(project, selection);
    const Cast& cast = game.cast();
    if (!entity || cast.levelName() != selection.level)
        return;
    if (!selection.entities.empty()) {
        m_index = cast.indexOf(m_ruleOwner = selection.entities.front());
        return;
    }
    m_ruleOwner = sharedRuleOwner(selection.asset->name, entity->id);
    if (const auto clicked = cast.indexOf(selection.spawned); clicked && !selection.spawned.empty())
        m_index = clicked;
    for (const std::size_t index : cast.withTag(selection.asset->name))
        if (!m_index && cast.prefabOf(index) == selection.asset->name)
            m_ruleOwner = cast.ruleOwnerOf(m_index.emplace(index));
}

Variables RunningSubject::variables() const {
    return m_index ? variablesOf(m_game.cast(), m_game.state(), *m_index) : Variables();
}

RunningSubject::Answer RunningSubject::evaluate(ScriptMachine& machine,
                                                const std::string& lua) const {
    try {
        machine.startStep();
        const LuaResult result =
            machine.evaluate({m_game.cast(), m_game.state(), m_game.solids()}, {m_index}, lua);
        return {QCoreApplication::translate("inspector", "Now: %1")
                    .arg(qt(result.description()).simplified().left(60)),
                false};
    } catch (const LuaError& error) {
        const std::vector<LuaToken> tokens = luaTokensOf(lua);
        const bool needsPlay =
            std::any_of(tokens.begin(), tokens.end(), [this](const LuaToken& token) {
                return token.is("other") || token.is("spawned") || (token.is("self") && !m_index);
            });
        if (needsPlay && !error.isOverBudget)
            return {QCoreApplication::translate("inspector", "Known when the rule fires"), false};
        return {qt(error.message), true, error.isOverBudget};
    }
}

} // namespace dabble
