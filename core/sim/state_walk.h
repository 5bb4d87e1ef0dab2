#pragma once

// The hash and the size of any part of the sim's state. Like a defaulted `operator==`, both come
// from the declarations of the state's structs, so a new field needs no other line.

#include "core/model/assets/project.h"
#include "core/model/math/random.h"
#include "core/sim/struct_fields.h"

#include <cstring>

namespace dabble {

/// Hashes values field by field, since a struct's padding may hold anything. What the state only
/// borrows from the project is hashed by name or not at all, so a bundle plays to the same hash.
class StateHasher {
public:
    template <class... Values> void operator()(const Values&... values) { (add(values), ...); }
    std::uint64_t result() const { return m_key.bits(); }

private:
    template <class T> void add(const T& value) {
        if constexpr (std::is_integral_v<T> || std::is_enum_v<T>) {
            m_key = m_key.with(static_cast<std::uint64_t>(value));
        } else if constexpr (std::is_floating_point_v<T>) {
            const double number = value;
            std::uint64_t bits = 0;
            std::memcpy(&bits, &number, sizeof bits);
            add(bits);
        } else if constexpr (requires { value.addTo(*this); }) {
            value.addTo(*this);
        } else if constexpr (requires { value.begin(); }) {
            add(value.size());
            for (const auto& item : value)
                add(item);
        } else {
            visitFields(value, *this);
        }
    }
    template <class T> void add(const std::optional<T>& value) {
        add(value.has_value());
        if (value)
            add(*value);
    }
    template <class A, class B> void add(const std::pair<A, B>& pair) {
        (*this)(pair.first, pair.second);
    }
    template <class T> void add(const Shared<std::vector<T>>& list) { add(list->size()); }
    void add(const Shared<Prefab>& /*prefab*/) {}
    void add(const Project& /*project*/) {}
    void add(const std::string& text) { m_key = m_key.with(text); }
    void add(std::string_view text) { m_key = m_key.with(text); }
    void add(Vec2 vector) { (*this)(vector.x, vector.y); }
    void add(Color color) { add(color.argb()); }

    RandomKey m_key;
};

/// Adds up the bytes that values hold outside themselves, less the allocator's overhead.
class HeapCounter {
public:
    template <class... Values> void operator()(const Values&... values) { (add(values), ...); }
    void addBytes(std::size_t bytes) { m_bytes += bytes; }
    std::size_t result() const { return m_bytes; }

private:
    template <class T> void add(const T& value) {
        if constexpr (std::is_trivially_destructible_v<T>) {
            // A plain value holds nothing outside itself.
        } else if constexpr (requires { value.addTo(*this); }) {
            value.addTo(*this);
        } else if constexpr (requires { value.begin(); }) {
            addBytes(value.size() * sizeof(*value.begin()));
            for (const auto& item : value)
                add(item);
        } else {
            visitFields(value, *this);
        }
    }
    template <class T> void add(const std::optional<T>& value) {
        if (value)
            add(*value);
    }
    template <class A, class B> void add(const std::pair<A, B>& pair) {
        (*this)(pair.first, pair.second);
    }
    template <class T> void add(const Shared<T>& /*value*/) { addBytes(sizeof(T)); }
    void add(const Project& /*project*/) {} // The history counts snapshots.

    std::size_t m_bytes = 0;
};

} // namespace dabble
