#pragma once

// How a struct describes its own fields. Files, validation, the inspector, `--set` and the
// reference manual all derive from these descriptions; `schema.h` is how they read them.

#include "core/model/schema/traits.h"
#include "core/model/schema/value.h"

#include <utility>
#include <vector>

namespace dabble {

enum class Unit : std::uint8_t {
    None,
    Length,
    Speed,
    Acceleration,
    Seconds,
    PerSecond,
    Angle, ///< Radians, shown as degrees.
    AngularSpeed,
    RadiansPerLength,
    Kilograms,
    Pixels,
    Hertz,
    AreaPerSecond,
    Force,
    Torque,
    Bytes,
    Factor,
};

/// What a text property names.
enum class Refers : std::uint8_t {
    Nothing,
    Level,
    Sprite,
    Palette,
    Sound,
    Sequence,
    Tileset,
    Prefab,
    Song,
    Entity, ///< In its own level, or in the one that its record names.
    Timeline,
    Variable,
    Action,
    Key,  ///< Of a keyboard.
    Path, ///< A property of the entity that its record aims at.
    Replay,
    Layer,
    Tag,     ///< Whatever has this tag, prefab or id.
    Trigger, ///< The name of a timeline's trigger event.
    Script,
    EntityVariable,
    Message,
    Box,   ///< A named box in the frames of the entity's sprite, or else of its nearest ancestor's.
    Point, ///< A named point in the same place, or the middle of a box.
    Rule,  ///< By its label.
};

/// The submenu in which a component is offered.
enum class ComponentCategory : std::uint8_t {
    None,
    Gameplay,
    Creatures,
    Motions,
    Flow,
    Effects,
    Screen,
    Sound
};

inline constexpr const char* firstRows = "-";

/// How a property is limited, shown and saved. For a list, the hints are about each item.
struct Hints {
    Unit unit = Unit::None;
    double min = -1e6;
    double max = 1e6;
    double step = 0.01; ///< The change for one pixel of dragging.
    Refers refers = Refers::Nothing;
    bool whole = false;       ///< No fractions, though the type could hold them.
    bool hidden = false;      ///< Has its own editor, so the inspector leaves it out.
    bool required = false;    ///< Saved even at its default.
    bool prose = false;       ///< Text of several lines.
    bool lua = false;         ///< Text that is Lua.
    bool standsAlone = false; ///< Where it is set, its record's other properties are not required.
    /// The inspector's group for this property and those after it. English. A name that was used
    /// before adds to that group, and `firstRows` to the rows above all groups.
    const char* group = "";
    bool typed = false; ///< A name that is typed, and not chosen from a list.
    /// The editor's own records, which no game reads. Names in them follow renames, but may be
    /// missing.
    bool editorOnly = false;

    // Of a component
    ComponentCategory category = ComponentCategory::None;
    Traits traits{};        ///< `Trait::Cosmetic` also holds for a property inside a component.
    const char* needs = ""; ///< The keys of components that are added with it, between spaces.
    int iconRank = 0;       ///< An entity has the icon of its component of highest rank above 0.
};

/// What `DABBLE_PROPERTY` says of a field. It is constant data, so that it takes no code.
struct PropertyNotes {
    const char* name = "";
    const char* help = "";
    Hints hints;
};

/// Keys that this version does not know, each with its JSON, kept for the next save.
using UnknownKeys = std::vector<std::pair<std::string, std::string>>;

/// Whether `word` is one of `words`, which stand between spaces.
inline bool listsWord(std::string_view words, std::string_view word) {
    for (std::size_t at = 0; at < words.size();) {
        const std::size_t end = std::min(words.find(' ', at), words.size());
        if (words.substr(at, end - at) == word)
            return true;
        at = end + 1;
    }
    return false;
}

/// Some of a record's properties, to lay over another of its kind.
template <class T> struct Overrides {
    T values{};
    std::uint64_t given = 0; ///< Bit n is set if the record's nth property is overridden.

    bool operator==(const Overrides&) const = default;
};

/// Numbers a record's properties: of the overloads declared so far, the highest rank fits best.
template <int N> struct Rank : Rank<N - 1> {
    static constexpr int value = N;
};
template <> struct Rank<0> {
    static constexpr int value = 0;
};

/// `Overrides::given` has a bit for each property.
inline constexpr int maxProperties = 64;
using TopRank = Rank<maxProperties>;

} // namespace dabble

// NOLINTBEGIN(bugprone-macro-parentheses): the arguments are types and names

// Only the editor shows help, so what ships inside games leaves it out.
#ifdef DABBLE_WITHOUT_HELP
#define DABBLE_HELP(text) ""
#else
#define DABBLE_HELP(text) text
#endif

/// Opens a struct whose fields are properties, and gives it equality.
#define DABBLE_RECORD(Name)                                                                        \
    using Self = Name;                                                                             \
    ::dabble::UnknownKeys unknown{};                                                               \
    bool operator==(const Name&) const = default;                                                  \
    static ::dabble::Rank<0> propertyCount(::dabble::Rank<0>)

/// Declares a field with its default, its help and, optionally, designated `Hints`.
/// Its key in files is the name in snake case.
#define DABBLE_PROPERTY(Type, name, initial, help, ...)                                            \
    Type name = initial;                                                                           \
    using name##Rank = decltype(propertyCount(::dabble::TopRank{}));                               \
    static_assert(name##Rank::value < ::dabble::maxProperties,                                     \
                  "a record holds at most 64 properties: group some in a record of their own");    \
    template <class Add> static void describe(name##Rank, Add& add) {                              \
        static constexpr ::dabble::PropertyNotes notes{#name, DABBLE_HELP(help), {__VA_ARGS__}};   \
        add.field(&Self::name, notes);                                                             \
    }                                                                                              \
    static ::dabble::Rank<name##Rank::value + 1> propertyCount(                                    \
        ::dabble::Rank<name##Rank::value + 1>)

// NOLINTEND(bugprone-macro-parentheses)
