#pragma once

#include "core/model/math/geometry.h"

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <variant>

namespace dabble {

inline constexpr int ticksPerSecond = 60;
inline constexpr double secondsPerTick = 1.0 / ticksPerSecond;

/// Eight bits a channel, not premultiplied.
struct Color {
    std::uint8_t r = 0;
    std::uint8_t g = 0;
    std::uint8_t b = 0;
    std::uint8_t a = 0;

    constexpr Color() = default;
    constexpr explicit Color(std::uint32_t rrggbbaa)
        : r(static_cast<std::uint8_t>(rrggbbaa >> 24)),
          g(static_cast<std::uint8_t>(rrggbbaa >> 16)), b(static_cast<std::uint8_t>(rrggbbaa >> 8)),
          a(static_cast<std::uint8_t>(rrggbbaa)) {}

    bool operator==(const Color&) const = default;

    static constexpr Color fromArgb(std::uint32_t argb) { return Color(argb << 8 | argb >> 24); }
    constexpr std::uint32_t argb() const {
        return std::uint32_t{a} << 24 | std::uint32_t{r} << 16 | std::uint32_t{g} << 8 | b;
    }

    /// Reads `rrggbb` or `rrggbbaa`, with or without `#`.
    static std::optional<Color> fromHex(std::string_view text);
    /// `rrggbbaa`
    std::string hex() const;
};

inline constexpr Color white(0xffffffff);

/// A random number, uniform from `min` to `max`.
struct Range {
    double min = 0;
    double max = 0;

    constexpr Range() = default;
    constexpr explicit Range(double fixed) : min(fixed), max(fixed) {}
    constexpr Range(double low, double high) : min(low), max(high) {}

    bool operator==(const Range&) const = default;
    constexpr bool isFixed() const { return min == max; }
    constexpr double at(double fraction) const { return min + (max - min) * fraction; }
};

/// A random vector whose axes are drawn independently.
struct Range2 {
    Range x;
    Range y;

    constexpr Range2() = default;
    constexpr Range2(Range across, Range up) : x(across), y(up) {}

    bool operator==(const Range2&) const = default;
};

/// A random size. Without a `height`, one draw gives both sides.
struct RandomSize {
    Range width;
    std::optional<Range> height;

    constexpr RandomSize() = default;
    constexpr explicit RandomSize(Range both) : width(both) {}
    constexpr RandomSize(Range across, Range up) : width(across), height(up) {}

    bool operator==(const RandomSize&) const = default;
};

/// What begins text that is Lua, where a number or an entity's id could stand.
inline constexpr char formulaMark = '=';

/// A number, or a Lua expression that gives one in play.
struct Formula {
    double number = 0;
    std::string lua; ///< Without `formulaMark`. Empty for a plain number.

    Formula() = default;
    // NOLINTNEXTLINE(google-explicit-constructor): it stands in for a number
    Formula(double plain) : number(plain) {}
    bool operator==(const Formula&) const = default;

    static Formula ofLua(std::string expression);
};

struct Formula2 {
    Formula x;
    Formula y;

    Formula2() = default;
    Formula2(Formula across, Formula up) : x(std::move(across)), y(std::move(up)) {}
    // NOLINTNEXTLINE(google-explicit-constructor): it stands in for a vector
    Formula2(Vec2 plain) : x(plain.x), y(plain.y) {}
    bool operator==(const Formula2&) const = default;

    Vec2 numbers() const { return {x.number, y.number}; }
};

enum class VariableKind : std::uint8_t { Number, Flag, Text, Entity };

/// What a variable holds.
struct VariableValue {
    VariableKind kind = VariableKind::Number;
    double number = 0; ///< 1 for true. 0 for false, for text and for an entity.
    std::string text;  ///< Or an entity's id, which is empty for none.

    VariableValue() = default;
    // NOLINTBEGIN(google-explicit-constructor): most variables are numbers, and are used as such
    VariableValue(double plain) : number(plain) {}
    operator double() const { return number; }
    // NOLINTEND(google-explicit-constructor)
    bool operator==(const VariableValue&) const = default;
    template <class Number>
        requires std::is_arithmetic_v<Number>
    bool operator==(Number other) const {
        return kind == VariableKind::Number && number == other;
    }

    static VariableValue ofFlag(bool flag);
    static VariableValue ofText(std::string text);
    static VariableValue ofEntity(std::string id);

    /// As text in the game shows it, with numbers rounded to hundredths.
    std::string shown() const;
    template <class Walker> void addTo(Walker& walker) const { walker(kind, number, text); }
};

/// Any value that a leaf property can hold. An enumeration is stored as its `int`.
using Value = std::variant<bool, int, double, std::string, Color, Vec2, Range, Range2, RandomSize,
                           Formula, Formula2, VariableValue>;

} // namespace dabble
