#include "core/sim/scripts/game_view.h"

#include "core/sim/rules/rule_runner.h"

namespace dabble {

std::optional<std::size_t> GameView::indexOf(std::string_view id) const {
    if (id == thePlayer)
        return entityCalled("player", {});
    if (const auto index = cast.indexOf(id); index || !rules || !id.starts_with('.'))
        return index;
    const std::string kept(id); // It may be the cast's own, which is about to grow.
    rules->admit();
    return cast.indexOf(kept);
}

Cast::Indices GameView::withTag(const std::string& tag) const {
    Cast::Indices found = cast.withTag(tag);
    if (rules) {
        rules->admit();
        for (const std::size_t index : rules->changes.added)
            if (cast.hasTag(index, tag) && cast.idOf(index) != tag)
                found.push_back(index);
    }
    std::erase_if(found, [this](std::size_t index) { return state.entities[index].removed; });
    return found;
}

std::optional<std::size_t> GameView::entityCalled(std::string_view word, const Scope& scope) const {
    if (word == "self")
        return scope.self;
    if (word == "player")
        return cast.players.empty() ? std::nullopt : std::optional(cast.players.front());
    if (word == "other")
        return indexOf(scope.other);
    return scope.running ? indexOf(scope.running->spawned) : std::nullopt;
}

std::optional<VariableValue> GameView::variable(std::string_view name, const Scope& scope) const {
    const VariableName split = splitVariable(cast.project().settings, name);
    if (const auto owner = split.owner.empty() ? std::nullopt : entityCalled(split.owner, scope))
        return variableOf(cast, state, *owner, split.name);
    const Variables* all = split.owner.empty()                      ? &state.session.variables
                           : split.owner == "self" && scope.running ? &scope.running->variables
                                                                    : nullptr;
    if (!all)
        return std::nullopt;
    const auto found = all->find(split.name);
    return found == all->end() ? std::nullopt : std::optional(found->second);
}

std::string GameView::filledIn(std::string_view text, const Scope& scope) const {
    return dabble::filledIn(text, [&](std::string_view name) { return variable(name, scope); });
}

PointerState GameView::pointer() const {
    PointerState seen = state.pointer;
    if (state.levelState.dialogue || state.levelState.menus.hasPointer)
        seen.pressed = seen.released = false;
    return seen;
}

bool GameView::holds(Input input, std::string_view action) const {
    if ((input.bits & ~Input::staying) == 0)
        return false;
    const auto standard = std::find(actionNames.begin(), actionNames.end(), action);
    const auto named = standard != actionNames.end()
                           ? static_cast<Action>(standard - actionNames.begin())
                           : actionNamed(action, cast.project().settings.actions);
    return named && input.holds(*named);
}

std::optional<VariableValue> shownVariable(const Cast& cast, const SimState& state,
                                           std::optional<std::size_t> self, std::string_view name) {
    static const Solids none;
    return GameView{cast, state, none}.variable(name, {.self = self});
}

} // namespace dabble
