#pragma once

// Lua's words, for renames, declarations and completion. Only Lua itself parses them.

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace dabble {

struct LuaToken {
    enum class Kind : std::uint8_t { Name, Keyword, Number, String, Symbol };

    Kind kind = Kind::Symbol;
    std::string_view text; ///< Part of the source, with any quotes.
    int line = 1;
    /// For an opening bracket, how many tokens on it is closed. 0 if it never is.
    std::size_t closedAfter = 0;

    bool is(std::string_view word) const { return text == word; }
    /// What a string holds.
    std::string content() const;
    /// The value of a number, if it is a decimal one.
    std::optional<double> number() const;
};

using LuaTokens = std::span<const LuaToken>;

/// Leaves comments out. Any text can be split, however wrong it is as Lua.
std::vector<LuaToken> luaTokensOf(std::string_view source);

/// Whether the name at `index` is neither a field, a method nor the name of a new function.
bool isGlobalAt(LuaTokens tokens, std::size_t index);
/// The first arguments or fields between the bracket that `tokens` begin with and its partner.
std::vector<LuaTokens> itemsInBrackets(LuaTokens tokens);

/// Whether `word` can stand as a name.
bool isLuaName(std::string_view word);
/// `text` as a string of Lua.
std::string luaString(std::string_view text);

} // namespace dabble
