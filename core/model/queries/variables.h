#pragma once

// Variables: the project's, and those of entities.

#include "core/model/assets/project.h"

#include <functional>

namespace dabble {

using Variables = std::map<std::string, VariableValue, std::less<>>;

/// As `==`, without a call of the C library, which takes longer than comparing a short name.
inline bool isSameName(std::string_view a, std::string_view b) {
    return std::equal(a.begin(), a.end(), b.begin(), b.end(),
                      [](char x, char y) { return x == y; });
}

/// A variable that has no value counts as 0.
double valueOf(const Variables& variables, std::string_view name);

/// A variable as a rule names it.
struct VariableName {
    std::string_view owner; ///< One of `variableOwners`, or empty for the project.
    std::string_view name;
};

inline constexpr std::array<std::string_view, 4> variableOwners = {"self", "other", "player",
                                                                   "spawned"};

/// `self.hits` is an entity's variable, unless the project has one with that very name.
VariableName splitVariable(const Settings& settings, std::string_view name);

/// Whether `value` compares with `other` as the relation says, give or take rounding.
bool compares(double value, Relation relation, double other);

/// `text` with each `{name}` replaced by the value that `find` gives, if it gives one.
std::string filledIn(std::string_view text,
                     const std::function<std::optional<VariableValue>(std::string_view)>& find);

/// The value with which an entity's variable begins. It comes from the first of these that has the
/// name: the entity's variables, the values that it gives its scripts' parameters, its custom
/// properties, and its scripts' own defaults.
std::optional<VariableValue> startValueOf(const Project& project, const Entity& entity,
                                          std::string_view name);
/// Changes that value where it comes from, or else adds a variable.
void setStartValue(const Project& project, Entity& entity, const std::string& name,
                   const VariableValue& value);
/// Each name that has a start value, once.
std::vector<std::string> variableNamesOf(const Project& project, const Entity& entity);
/// How one of the entity's scripts declares the name. Null if none does.
const ScriptParameter* declarationOf(const Project& project, const Entity& entity,
                                     std::string_view name);
/// The limits of a number that the entity's variable starts with.
Hints hintsOfVariable(const Project& project, const Entity& entity, std::string_view name);

} // namespace dabble
