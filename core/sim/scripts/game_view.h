#pragma once

#include "core/sim/physics/solids.h"

namespace dabble {

class RuleRunner;

/// Whom `self`, `other` and `spawned` mean.
struct Scope {
    std::optional<std::size_t> self{}; ///< None once the rule's entity has left the cast.
    std::string_view other{};          ///< An id.
    const RunningRule* running = nullptr;
};

/// The game as conditions, expressions and scripts read it.
struct GameView {
    const Cast& cast;
    const SimState& state;
    const Solids& solids;
    RuleRunner* rules = nullptr; ///< Null between steps.

    /// These two also find what has been spawned in this step.
    std::optional<std::size_t> indexOf(std::string_view id) const;
    /// Leaves out what has been removed in this step.
    Cast::Indices withTag(const std::string& tag) const;
    /// `word` is one of `variableOwners`.
    std::optional<std::size_t> entityCalled(std::string_view word, const Scope& scope) const;

    /// A variable of the project, or one such as `self.hits`.
    std::optional<VariableValue> variable(std::string_view name, const Scope& scope) const;
    std::string filledIn(std::string_view text, const Scope& scope) const;

    // Nothing is pressed or released during dialogue.
    Input pressed() const { return {state.pressed.bits & state.controls.bits}; }
    Input released() const { return state.levelState.dialogue ? Input() : state.released; }
    PointerState pointer() const;
    bool holds(Input input, std::string_view action) const;
};

/// A variable as an entity's text or gauge names it. Only `self` and `player` can own it.
std::optional<VariableValue> shownVariable(const Cast& cast, const SimState& state,
                                           std::optional<std::size_t> self, std::string_view name);

} // namespace dabble
