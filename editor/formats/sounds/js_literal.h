#pragma once

// The lists that a JavaScript file holds as data. Nothing is ever evaluated.

#include <cstdint>
#include <string>
#include <vector>

namespace dabble {

struct JsValue {
    enum class Kind : std::uint8_t { Empty, Number, Text, List, Object };

    Kind kind = Kind::Empty;
    double number = 0;
    std::string text{};
    std::vector<JsValue> items{};
    std::string key{};      ///< The value's key, if it is a member of an object.
    std::size_t offset = 0; ///< Where it starts in the source.

    bool isList() const { return kind == Kind::List; }
    /// Returns an empty value for an index past the end.
    const JsValue& operator[](std::size_t index) const;
};

struct JsLiteral {
    JsValue list;
    std::string name; ///< The name of the list's variable, or else a comment that ends its line.
};

inline constexpr std::size_t maxJavaScriptBytes = std::size_t{8} << 20;

/// Each outermost list, and the plain arguments of each call of ZzFX. Text that starts with a
/// number or a comma is a list without its brackets. Throws `Error`, with no file named.
std::vector<JsLiteral> findLiterals(std::string_view source);

/// The line and column, for an error.
std::string placeIn(std::string_view source, std::size_t offset);

} // namespace dabble
