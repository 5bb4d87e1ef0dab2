#pragma once

// Run-time reflection for the records of `record.h`: reading and changing any property by its path,
// such as `emitters.0.spawn_rate`.

#include "core/model/schema/record.h"

#include <functional>

namespace dabble {

struct Type;

struct Property {
    std::string key;
    std::string label; ///< English, like `help`. Both translate in the context "schema".
    const char* help = "";
    Hints hints; ///< Its `group` is the one that the property is in, and empty for the first rows.
    const Type* type = nullptr;
    std::ptrdiff_t offset = 0; ///< Of the field, in bytes from the start of its record.

    const void* read(const void* record) const { return static_cast<const char*>(record) + offset; }
    void* edit(void* record) const { return static_cast<char*>(record) + offset; }
};

/// Type-erased operations on a C++ type. Only the members for its `shape` are filled in.
struct Type {
    enum class Shape : std::uint8_t { Leaf, Record, List, Optional };

    Shape shape = Shape::Leaf;
    const void* defaults = nullptr;
    bool (*equal)(const void* a, const void* b) = nullptr;
    void (*assign)(void* to, const void* from) = nullptr;

    // A leaf
    Value (*get)(const void* leaf) = nullptr;
    void (*set)(void* leaf, const Value& value) = nullptr;
    std::vector<const char*> choices;    ///< An enumeration's names.
    std::vector<const char*> choiceHelp; ///< A sentence for each choice, or else empty.

    // A record
    std::vector<Property> properties;
    const UnknownKeys& (*unknown)(const void* record) = nullptr;
    UnknownKeys& (*editUnknown)(void* record) = nullptr;
    /// Set if the record has a `uses(key)`: whether a property has any effect with its other
    /// values.
    bool (*uses)(const void* record, std::string_view key) = nullptr;
    std::uint64_t (*given)(const void* record) = nullptr; ///< Only for `Overrides`.
    std::uint64_t& (*editGiven)(void* record) = nullptr;

    // A list, or an optional, which is a list of at most one
    const Type* item = nullptr;
    std::size_t (*size)(const void* list) = nullptr;
    const void* (*at)(const void* list, std::size_t index) = nullptr;
    void* (*editAt)(void* list, std::size_t index) = nullptr;
    void* (*append)(void* list) = nullptr;
    void (*erase)(void* list, std::size_t index) = nullptr;

    const Property* property(std::string_view key) const;
};

/// Defined for the records that stand at the root of a path: see `schema_roots.cpp`.
template <class T> const Type& typeOf();

/// A read-only reference to a record or to a part of one.
struct View {
    const Type* type = nullptr;
    const void* data = nullptr;
    const void* initial = nullptr;      ///< The default value of `data`.
    const Property* property = nullptr; ///< For a list's item, the list's property.
    std::optional<bool> overridden{};   ///< Set for a property of an `Overrides`.

    template <class T> static View of(const T& root) {
        return {&typeOf<T>(), &root, typeOf<T>().defaults};
    }

    explicit operator bool() const { return data != nullptr; }
    Value value() const { return type->get(data); }
    bool isDefault() const { return overridden ? !*overridden : type->equal(data, initial); }
    std::size_t size() const { return type->size(data); }
    View field(const Property& field) const;
    View item(std::size_t index) const;

    /// Steps into optionals on the way, but not into one that the path ends on.
    /// Gives an empty view if nothing is there.
    View find(std::string_view path) const;

    /// Calls `visit` for this view and everything in it, parents first.
    void walk(const std::string& path,
              const std::function<void(const std::string& path, const View& view)>& visit) const;
};

/// A writable reference to a record or to a part of one.
struct Slot {
    const Type* type = nullptr;
    void* data = nullptr;
    const Property* property = nullptr;

    template <class T> static Slot of(T& root) { return {&typeOf<T>(), &root}; }

    explicit operator bool() const { return data != nullptr; }
    /// In an `Overrides`, this marks the field as given.
    Slot field(const Property& field) const;
    /// An optional's content, created if absent. Any other slot returns itself.
    Slot content() const;
    Slot append() const { return {type->item, type->append(data), property}; }
    void erase(std::size_t index) const { type->erase(data, index); }

    /// Creates absent optionals on the way. Returns an empty slot if the schema has no such path.
    Slot find(std::string_view path) const;

    /// Stores the nearest value that the property's hints allow.
    void set(const Value& value) const;
    /// Puts the property at `path` back to its default, or stops overriding it.
    void revert(std::string_view path) const;
    /// Copies the property at `path` from `from`, which must be a record of this type.
    void copy(std::string_view path, const View& from) const;
};

/// The nearest value to `value` that `hints` allow.
Value limited(Value value, const Hints& hints);

/// `parent.child`, or `child` alone at the root.
std::string joinPath(std::string_view parent, std::string_view child);

/// Everything before the last dot, and everything after it.
std::pair<std::string_view, std::string_view> splitPath(std::string_view path);

/// "Spawn rate" for `spawn_rate`.
std::string labelFor(std::string_view key);

/// The symbol of the unit that files use; angles are in radians.
const char* unitSymbol(Unit unit);

template <class T> T overridden(T base, const Overrides<T>& overrides) {
    std::uint64_t bit = 1;
    for (const Property& property : typeOf<T>().properties) {
        if (overrides.given & bit)
            property.type->assign(property.edit(&base), property.read(&overrides.values));
        bit <<= 1;
    }
    return base;
}

} // namespace dabble
