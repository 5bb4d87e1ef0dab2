#include "core/model/assets/script.h"

#include "core/model/queries/variables.h"
#include "core/model/schema/problem.h"
#include "core/model/scripts/lua_names.h"
#include "core/model/scripts/lua_tokens.h"

namespace dabble {
namespace {

/// The value of a literal. `nil` is no entity.
std::optional<VariableValue> literalIn(LuaTokens tokens) {
    const bool isNegative = tokens.size() == 2 && tokens[0].is("-");
    if (tokens.size() != (isNegative ? 2 : 1))
        return std::nullopt;
    const LuaToken& token = tokens.back();
    if (const auto number = token.number())
        return isNegative ? 0 - *number : *number;
    if (isNegative)
        return std::nullopt;
    if (token.kind == LuaToken::Kind::String)
        return VariableValue::ofText(token.content());
    if (token.is("true") || token.is("false"))
        return VariableValue::ofFlag(token.is("true"));
    return token.is("nil") ? std::optional(VariableValue::ofEntity({})) : std::nullopt;
}

void readOptions(LuaTokens table, ScriptParameter& parameter) {
    for (const LuaTokens field : itemsInBrackets(table)) {
        const auto value = field.size() > 2 ? literalIn(field.subspan(2)) : std::nullopt;
        if (!value)
            continue;
        const double number = std::clamp(value->number, -1e9, 1e9);
        if (field[0].is("min"))
            parameter.min = number;
        else if (field[0].is("max"))
            parameter.max = number;
        else if (field[0].is("step") && number > 0)
            parameter.step = number;
        else if (field[0].is("help"))
            parameter.help = value->text;
    }
    parameter.max = std::max(parameter.min, parameter.max);
}

/// The length of the UTF-8 character that `text` begins with, or 0 if it is none, or is a NUL.
std::size_t characterLength(std::string_view text) {
    const auto first = static_cast<unsigned char>(text[0]);
    const std::size_t length = first < 0x80 ? 1 : first < 0xe0 ? 2 : first < 0xf0 ? 3 : 4;
    if (first == 0 || (first >= 0x80 && first < 0xc2) || first > 0xf4 || length > text.size())
        return 0;
    for (std::size_t i = 1; i < length; ++i)
        if ((text[i] & 0xc0) != 0x80)
            return 0;
    return length;
}

} // namespace

ScriptSource::ScriptSource(std::string text) : m_text(std::move(text)) {
    constexpr std::size_t mostParameters = 256;
    if (m_text == blankScriptFile)
        m_text.clear();
    for (const LuaName& name : namesInLua(m_text))
        if (name.kind == Refers::Action)
            m_actions.insert(name.name);
    const std::vector<LuaToken> tokens = luaTokensOf(m_text);
    for (std::size_t i = 0; i < tokens.size() && m_parameters.size() < mostParameters; ++i) {
        if (!tokens[i].is("parameter") || !isGlobalAt(tokens, i))
            continue;
        const std::vector<LuaTokens> arguments = itemsInBrackets(LuaTokens(tokens).subspan(i + 1));
        const auto name = arguments.empty() ? std::nullopt : literalIn(arguments[0]);
        const auto start = arguments.size() < 2 ? std::nullopt : literalIn(arguments[1]);
        if (!name || !start || name->text.empty() || parameter(name->text))
            continue;
        m_parameters.push_back({name->text, *start});
        if (arguments.size() > 2)
            readOptions(arguments[2], m_parameters.back());
    }
}

const ScriptParameter* ScriptSource::parameter(std::string_view name) const {
    for (const ScriptParameter& candidate : m_parameters)
        if (isSameName(candidate.name, name))
            return &candidate;
    return nullptr;
}

Script readScript(std::string_view bytes) {
    if (bytes.size() > maxScriptBytes)
        throw Error("", "", translate("core", "a script may have %1 bytes").count(maxScriptBytes));
    if (bytes.starts_with("\xef\xbb\xbf"))
        bytes.remove_prefix(3);
    std::string text;
    while (!bytes.empty()) {
        const std::size_t length = bytes.starts_with("\r\n") ? 2 : characterLength(bytes);
        if (length == 0)
            throw Error("", std::to_string(std::count(text.begin(), text.end(), '\n') + 1),
                        translate("core", "this is not text in UTF-8"));
        text += bytes[0] == '\r' ? "\n" : bytes.substr(0, length);
        bytes.remove_prefix(length);
    }
    return {.code = ScriptSource(std::move(text))};
}

} // namespace dabble
