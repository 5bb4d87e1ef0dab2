#include "editor/formats/export/js/minifier.h"

#include <QResource>
#include <algorithm>
#include <set>
#include <vector>

namespace dabble {

namespace {

using JsTokens = std::vector<std::string>;

bool isWordCharacter(char c) {
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || (c >= '0' && c <= '9') || c == '_';
}

/// Operators are split into single characters, since no space is ever put back between them.
JsTokens jsTokensOf(std::string_view source) {
    JsTokens tokens;
    for (std::size_t at = 0, end = 1; at < source.size(); at = end++) {
        const std::string_view rest = source.substr(at);
        if (rest.starts_with("//") || rest.starts_with("/*")) {
            end = rest[1] == '/' ? source.find('\n', at) : source.find("*/", at) + 2;
            continue;
        }
        if (rest[0] == ' ' || rest[0] == '\n' || rest[0] == '\r')
            continue;
        const bool isPattern = rest[0] == '/' && tokens.back() == "(";
        if (rest[0] == '"' || isPattern) {
            while (source[end] != rest[0])
                end += source[end] == '\\' ? 2U : 1U;
            ++end;
        }
        if (isWordCharacter(rest[0]) || isPattern)
            while (end < source.size() && isWordCharacter(source[end]))
                ++end;
        tokens.emplace_back(source.substr(at, end - at));
    }
    return tokens;
}

int nestingOf(const std::string& token) {
    if (token == "(" || token == "[" || token == "{")
        return 1;
    return token == ")" || token == "]" || token == "}" ? -1 : 0;
}

/// The first token from `at` on that is `wanted` or closes the enclosing bracket. Skips nested
/// brackets.
std::size_t endOfPhrase(const JsTokens& tokens, std::size_t at, std::string_view wanted = {}) {
    for (int depth = 0; at < tokens.size(); ++at) {
        depth += nestingOf(tokens[at]);
        if (depth < 0 || (depth == 0 && tokens[at] == wanted))
            break;
    }
    return at;
}

void eraseTokens(JsTokens& tokens, std::size_t first, std::size_t last) {
    tokens.erase(tokens.begin() + static_cast<std::ptrdiff_t>(first),
                 tokens.begin() + static_cast<std::ptrdiff_t>(last + 1));
}

JsTokens withConstants(const JsTokens& source, const JsConstants& constants) {
    JsTokens tokens;
    for (std::size_t at = 0; at < source.size(); ++at) {
        if (source[at] == "const" && constants.contains(source[at + 1])) {
            at = endOfPhrase(source, at, ";");
        } else if (const auto found = constants.find(source[at]); found != constants.end()) {
            const JsTokens value = jsTokensOf(found->second);
            tokens.insert(tokens.end(), value.begin(), value.end());
        } else {
            tokens.push_back(source[at] == "const" ? "let" : source[at]);
        }
    }
    return tokens;
}

void dropDeadBranches(JsTokens& tokens) {
    for (std::size_t at = tokens.size() - 2; at-- > 0;) {
        if (tokens[at] != "if" || (tokens[at + 2] != "true" && tokens[at + 2] != "false"))
            continue;
        const std::size_t close = endOfPhrase(tokens, at + 5);
        const bool hasElse = tokens[close + 1] == "else";
        const std::size_t last = hasElse ? endOfPhrase(tokens, close + 3) : close;
        if (tokens[at + 2] == "true") {
            eraseTokens(tokens, close, last);
            eraseTokens(tokens, at, at + 4);
        } else if (hasElse) {
            eraseTokens(tokens, last, last);
            eraseTokens(tokens, at, close + 2);
        } else {
            eraseTokens(tokens, at, last);
        }
    }
}

/// `first` is the token after the opening bracket. The first parameter always stays.
void dropUnreadParameters(JsTokens& tokens, std::size_t first) {
    for (std::size_t comma = endOfPhrase(tokens, first, ","); tokens[comma] == ",";) {
        const std::size_t next = endOfPhrase(tokens, comma + 1, ",");
        if (std::count(tokens.begin(), tokens.end(), tokens[comma + 1]) == 1)
            eraseTokens(tokens, comma, next - 1);
        else
            comma = next;
    }
}

/// Joins declarations that follow each other, and drops the semicolon that ends a block.
void dropPunctuation(JsTokens& tokens) {
    for (std::size_t at = tokens.size() - 1; at-- > 0;) {
        if (tokens[at] != "let" ||
            (at > 0 && (tokens[at - 1] == "(" || tokens[at - 1] == "export")))
            continue;
        if (const std::size_t end = endOfPhrase(tokens, at, ";"); tokens[end + 1] == "let") {
            tokens[end] = ",";
            eraseTokens(tokens, end + 1, end + 1);
        }
    }
    for (std::size_t at = tokens.size() - 1; at-- > 0;)
        if (tokens[at] == ";" && tokens[at + 1] == "}")
            eraseTokens(tokens, at, at);
}

/// The commonest names get the letters that are commonest in the rest of an export.
void shortenNames(JsTokens& tokens) {
    const std::set<std::string> kept = {"Array", "Math", "atob", "else", "export",
                                        "for",   "if",   "let",  "of",   "return"};
    const auto isName = [&](std::size_t at) {
        return isWordCharacter(tokens[at][0]) && tokens[at][0] > '9' &&
               !kept.contains(tokens[at]) && (at == 0 || tokens[at - 1] != ".");
    };
    std::map<std::string, int> uses;
    for (std::size_t at = 0; at < tokens.size(); ++at)
        if (isName(at))
            ++uses[tokens[at]];
    std::vector<std::pair<int, std::string>> order;
    order.reserve(uses.size());
    for (const auto& [name, count] : uses)
        order.emplace_back(-count, name);
    std::sort(order.begin(), order.end());
    constexpr std::string_view letters = "etalsirpfhdomnwgxbyvjqz";
    std::map<std::string, char> shortened;
    for (const auto& [count, name] : order)
        shortened.emplace(name, letters.at(shortened.size()));
    for (std::size_t at = 0; at < tokens.size(); ++at)
        if (isName(at))
            tokens[at] = shortened.at(tokens[at]);
}

std::string joinedTokens(const JsTokens& tokens, std::size_t first, std::size_t end) {
    std::string text;
    for (std::size_t at = first; at < end; ++at) {
        if (!text.empty() && isWordCharacter(text.back()) && isWordCharacter(tokens[at][0]))
            text += ' ';
        text += tokens[at];
    }
    return text;
}

} // namespace

MinifiedJs minifiedDecoder(const std::string& name, const JsConstants& constants) {
    const QResource file(QString::fromStdString(":/decoder/" + name + ".js"));
    JsTokens tokens = withConstants(jsTokensOf(file.uncompressedData().toStdString()), constants);
    dropDeadBranches(tokens);
    // export let NAME =
    const auto functionStart = [&] {
        const auto found = std::find(tokens.begin(), tokens.end(), "export");
        return static_cast<std::size_t>(found - tokens.begin()) + 4;
    };
    if (tokens[functionStart()] == "(")
        dropUnreadParameters(tokens, functionStart() + 1);
    dropPunctuation(tokens);
    shortenNames(tokens);
    return {joinedTokens(tokens, 0, functionStart() - 4),
            joinedTokens(tokens, functionStart(), tokens.size() - 1)};
}

} // namespace dabble
