#pragma once

// The order of drawing: by layer, then by z. At equal z, entities come first, then particles, and
// then liquids.

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstring>
#include <span>
#include <utility>
#include <vector>

namespace dabble {

/// The z of things fixed to the screen: in front of any entity or particle.
inline constexpr double screenZ = 1e9;

/// Converts z to an unsigned key that sorts in the same order.
inline std::uint32_t orderedBits(double z) {
    const float number = static_cast<float>(z) + 0.0F;
    std::uint32_t bits = 0;
    std::memcpy(&bits, &number, sizeof bits);
    return bits >> 31 ? ~bits : bits | 1U << 31;
}

/// A particle is drawn before the first quad whose depth is greater than its own.
constexpr std::uint64_t depthOf(std::size_t layer, std::uint32_t z, bool coversParticles = false) {
    return std::uint64_t{layer} << 33 | std::uint64_t{z} << 1 | (coversParticles ? 1U : 0U);
}

/// The depths from `back` up to, but not including, `front`.
struct DepthRange {
    std::uint64_t back = 0;
    std::uint64_t front = UINT64_MAX;

    bool operator==(const DepthRange&) const = default;
};

/// A stable radix sort by a 32-bit key, a byte at a time.
template <class T, class KeyOf>
void sortByKey(std::span<T> items, std::vector<T>& buffer, KeyOf keyOf) {
    if (buffer.size() < items.size())
        buffer.resize(items.size() + items.size() / 4);
    std::span<T> from = items;
    std::span<T> to(buffer.data(), items.size());
    for (int shift = 0; shift < 32 && !items.empty(); shift += 8) {
        std::array<std::size_t, 256> starts{};
        for (const T& item : from)
            ++starts[keyOf(item) >> shift & 0xff];
        if (starts[keyOf(from.front()) >> shift & 0xff] == from.size())
            continue;
        std::size_t next = 0;
        for (std::size_t& start : starts)
            next += std::exchange(start, next);
        for (const T& item : from)
            to[starts[keyOf(item) >> shift & 0xff]++] = item;
        std::swap(from, to);
    }
    if (from.data() != items.data())
        std::copy(from.begin(), from.end(), items.begin());
}

} // namespace dabble
