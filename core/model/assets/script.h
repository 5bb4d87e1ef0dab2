#pragma once

#include "core/model/schema/record.h"

#include <set>

namespace dabble {

inline constexpr std::size_t maxScriptBytes = 1'000'000;
/// How a script with no text is saved. To a save, a file with no bytes is one that is to be
/// removed.
inline constexpr std::string_view blankScriptFile = "\n";

/// What a script declares with `parameter("speed", 3, {min = 0, max = 10})`.
struct ScriptParameter {
    std::string name;
    VariableValue start;
    double min = -1e9;
    double max = 1e9;
    double step = 0.1;
    std::string help{};
};

/// Lua, with what can be told from it without running it.
class ScriptSource {
public:
    ScriptSource() = default;
    explicit ScriptSource(std::string text);
    bool operator==(const ScriptSource& other) const { return m_text == other.m_text; }

    const std::string& text() const { return m_text; }
    const std::vector<ScriptParameter>& parameters() const { return m_parameters; }
    const ScriptParameter* parameter(std::string_view name) const;
    /// The input actions that it names.
    const std::set<std::string>& actions() const { return m_actions; }

private:
    std::string m_text;
    std::vector<ScriptParameter> m_parameters;
    std::set<std::string> m_actions;
};

struct Script {
    DABBLE_RECORD(Script);
    DABBLE_PROPERTY(ScriptSource, code, {}, "The whole file.", .hidden = true, .lua = true);
};

/// Reads a script's file, whatever its line ends. Throws `Error`, with no file named.
Script readScript(std::string_view bytes);

} // namespace dabble
