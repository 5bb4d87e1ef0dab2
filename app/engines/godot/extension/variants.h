#pragma once

// Reading and writing Godot's values.

#include "app/engines/godot/extension/godot_interface.h"

#include <array>
#include <span>
#include <string>

namespace dabble::godot {

/// Filled in as the extension loads.
extern Functions functions;

/// A value of one of Godot's types that owns memory, such as a string or an array.
class Builtin {
public:
    /// An array of `size` items.
    Builtin(VariantType type, std::int64_t size);
    /// A string or a string name.
    Builtin(VariantType type, const char* text);
    /// What a variant of this type holds.
    Builtin(VariantType type, const void* variant);
    ~Builtin();
    Builtin(const Builtin&) = delete;
    Builtin& operator=(const Builtin&) = delete;

    void* data() { return &m_storage; }
    /// An array's.
    std::int64_t size();
    /// `variant` must hold nothing yet.
    void storeIn(void* variant) { functions.toVariant(m_type)(variant, data()); }

private:
    VariantType m_type;
    std::array<void*, 2> m_storage{};
};

/// The variant must hold a flag, a whole number or a number.
double numberIn(const void* variant);
std::string textIn(const void* variant);

// Each of these fills a variant that holds nothing yet.
void store(void* variant, bool flag);
void store(void* variant, std::int64_t whole);
void store(void* variant, double number);
void store(void* variant, const char* text);
void store(void* variant, std::span<const std::uint8_t> bytes);
inline void store(void* variant, std::int32_t whole) {
    store(variant, std::int64_t{whole});
}
inline void store(void* variant, std::uint32_t handle) {
    store(variant, std::int64_t{handle});
}

template <class... Items> void storeArray(void* variant, Items... items) {
    Builtin array(VariantType::Array, std::int64_t{sizeof...(items)});
    std::int64_t next = 0;
    (store(functions.itemOfArray(array.data(), next++), items), ...);
    array.storeIn(variant);
}

} // namespace dabble::godot
