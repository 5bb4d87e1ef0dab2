#include "core/model/scripts/lua_tokens.h"

#include "core/model/io/json_reader.h"

#include <algorithm>
#include <array>

namespace dabble {
namespace {

bool isDigit(char letter) {
    return letter >= '0' && letter <= '9';
}

bool isWordLetter(char letter) {
    return isDigit(letter) || letter == '_' || (letter >= 'a' && letter <= 'z') ||
           (letter >= 'A' && letter <= 'Z');
}

bool isKeyword(std::string_view word) {
    constexpr std::array<std::string_view, 22> keywords = {
        "and",      "break",  "do",   "else", "elseif", "end",  "false", "for",
        "function", "goto",   "if",   "in",   "local",  "nil",  "not",   "or",
        "repeat",   "return", "then", "true", "until",  "while"};
    return std::binary_search(keywords.begin(), keywords.end(), word);
}

/// The length of the long bracket, such as `[==[`, that `text` begins with, or else 0.
std::size_t openingLength(std::string_view text) {
    const std::size_t second = text.find_first_not_of('=', 1);
    return text.starts_with('[') && second < text.size() && text[second] == '[' ? second + 1 : 0;
}

std::size_t longStringLength(std::string_view text) {
    const std::string closing = "]" + std::string(openingLength(text) - 2, '=') + "]";
    const std::size_t end = text.find(closing);
    return end == std::string_view::npos ? text.size() : end + closing.size();
}

/// An unfinished string ends with its line.
std::size_t quotedLength(std::string_view text) {
    std::size_t at = 1;
    while (at < text.size() && text[at] != text[0] && text[at] != '\n') {
        if (text.substr(at, 2) == "\\z")
            at = text.find_first_not_of(" \t\n\r\f\v", at + 2);
        else
            at += text[at] == '\\' ? 2U : 1U;
    }
    return at < text.size() ? at + (text[at] == '\n' ? 0 : 1) : text.size();
}

std::size_t numberLength(std::string_view text) {
    const std::string_view exponents =
        text.starts_with("0x") || text.starts_with("0X") ? "pP" : "eE";
    std::size_t at = 1;
    while (at < text.size() && (isWordLetter(text[at]) || text[at] == '.' ||
                                ((text[at] == '-' || text[at] == '+') &&
                                 exponents.find(text[at - 1]) != std::string_view::npos)))
        ++at;
    return at;
}

LuaToken firstToken(std::string_view text) {
    using Kind = LuaToken::Kind;
    if (isDigit(text[0]) || (text.size() > 1 && text[0] == '.' && isDigit(text[1])))
        return {Kind::Number, text.substr(0, numberLength(text))};
    if (isWordLetter(text[0])) {
        const std::string_view word = text.substr(
            0, static_cast<std::size_t>(std::find_if_not(text.begin(), text.end(), isWordLetter) -
                                        text.begin()));
        return {isKeyword(word) ? Kind::Keyword : Kind::Name, word};
    }
    if (text[0] == '"' || text[0] == '\'')
        return {Kind::String, text.substr(0, quotedLength(text))};
    if (text[0] == '[' && openingLength(text) > 0)
        return {Kind::String, text.substr(0, longStringLength(text))};
    for (const std::string_view symbol : {"...", "..", "==", "~=", "<=", ">=", "::"})
        if (text.starts_with(symbol))
            return {Kind::Symbol, text.substr(0, symbol.size())};
    return {Kind::Symbol, text.substr(0, 1)};
}

/// The length of the space or the comment that `text` begins with, or else 0.
std::size_t gapLength(std::string_view text) {
    if (!text.starts_with("--"))
        return std::min(text.find_first_not_of(" \t\n\r\f\v"), text.size());
    return openingLength(text.substr(2)) > 0 ? 2 + longStringLength(text.substr(2))
                                             : std::min(text.find_first_of("\n\r"), text.size());
}

} // namespace

std::string LuaToken::content() const {
    if (const std::size_t bracket = openingLength(text); bracket > 0)
        return std::string(text.substr(bracket, text.size() - std::min(text.size(), 2 * bracket)));
    std::string plain;
    for (std::size_t at = 1; at + 1 < text.size(); ++at) {
        const bool isEscape = text[at] == '\\';
        at += isEscape ? 1 : 0;
        plain += isEscape && text[at] == 'n' ? '\n' : isEscape && text[at] == 't' ? '\t' : text[at];
    }
    return plain;
}

std::optional<double> LuaToken::number() const {
    if (kind != Kind::Number)
        return std::nullopt;
    // JSON's numbers are Lua's decimal ones, with a digit on each side of the point.
    std::string digits = (text[0] == '.' ? "0" : "") + std::string(text);
    digits += digits.back() == '.' ? "0" : "";
    return numberInJson(digits);
}

std::vector<LuaToken> luaTokensOf(std::string_view source) {
    std::vector<LuaToken> tokens;
    std::vector<std::size_t> open;
    for (int line = 1; !source.empty();) {
        std::size_t length = gapLength(source);
        if (length == 0) {
            LuaToken& token = tokens.emplace_back(firstToken(source));
            token.line = line;
            length = token.text.size();
            if (token.is("(") || token.is("{") || token.is("[")) {
                open.push_back(tokens.size() - 1);
            } else if (!open.empty() && (token.is(")") || token.is("}") || token.is("]"))) {
                tokens[open.back()].closedAfter = tokens.size() - 1 - open.back();
                open.pop_back();
            }
        }
        line += static_cast<int>(std::count(source.data(), source.data() + length, '\n'));
        source.remove_prefix(length);
    }
    return tokens;
}

bool isGlobalAt(LuaTokens tokens, std::size_t index) {
    return index == 0 || !(tokens[index - 1].is(".") || tokens[index - 1].is(":") ||
                           tokens[index - 1].is("function"));
}

std::vector<LuaTokens> itemsInBrackets(LuaTokens tokens) {
    constexpr std::size_t mostItems = 16;
    std::vector<LuaTokens> items;
    const std::size_t end = tokens.empty() ? 0 : tokens[0].closedAfter;
    for (std::size_t first = 1; first < end && items.size() < mostItems;) {
        std::size_t at = first;
        while (at < end && !tokens[at].is(",") && !tokens[at].is(";"))
            at += tokens[at].closedAfter + 1;
        items.push_back(tokens.subspan(first, at - first));
        first = at + 1;
    }
    return items;
}

bool isLuaName(std::string_view word) {
    return !word.empty() && !isDigit(word[0]) &&
           std::all_of(word.begin(), word.end(), isWordLetter) && !isKeyword(word);
}

std::string luaString(std::string_view text) {
    std::string quoted = "\"";
    for (const char letter : text) {
        if (letter == '"' || letter == '\\' || letter == '\n')
            quoted += '\\';
        quoted += letter == '\n' ? 'n' : letter == '\r' ? ' ' : letter;
    }
    return quoted += '"';
}

} // namespace dabble
