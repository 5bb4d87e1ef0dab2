#pragma once

#include "core/model/schema/value.h"

#include <vector>

namespace dabble {

/// The longest text that a variable holds, in bytes.
inline constexpr std::size_t maxVariableText = 4096;
/// The most variables that play can give an entity or the project.
inline constexpr std::size_t maxVariables = 10'000;

/// A function of a script that is to be called later.
struct ScriptTimer {
    std::int64_t dueAt = 0; ///< By the level's clock.
    std::string function;

    bool operator==(const ScriptTimer&) const = default;
};

/// How far one entity has come with one of its scripts.
struct ScriptProgress {
    std::uint64_t script = 0; ///< A hash of the script's name. 0 until it has started.
    std::uint64_t start = 0;  ///< A hash of the code of the `start` that ran.
    bool stopped = false;
    std::vector<ScriptTimer> timers{}; ///< The earliest first.

    bool operator==(const ScriptProgress&) const = default;
};

/// What play has given one entity to remember.
struct EntityMemory {
    /// In order of name. A variable that is not here has its start value.
    std::vector<std::pair<std::string, VariableValue>> variables;
    std::vector<ScriptProgress> scripts; ///< By the number of the entity's script.

    bool operator==(const EntityMemory&) const = default;
};

/// The memories of a level's entities. It is empty in a game that uses none.
struct EntityMemories {
    std::vector<EntityMemory> byEntity; ///< It ends with the last entity that has had one.
    std::size_t bytes = 0;              ///< Of all variables, counted alike on every platform.

    bool operator==(const EntityMemories&) const = default;

    EntityMemory& of(std::size_t entity);
    /// Null if play has not set the variable.
    const VariableValue* find(std::size_t entity, std::string_view name) const;
    /// Returns false, and changes nothing, if there is no room.
    bool set(std::size_t entity, std::string_view name, const VariableValue& value);
    /// Gives the variable its start value again.
    void unset(std::size_t entity, std::string_view name);
    void forget(std::size_t entity);
};

} // namespace dabble
