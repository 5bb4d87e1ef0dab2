#pragma once

// Counter-based random numbers: a draw depends only on its key and its counter, never on what was
// drawn before. Keys come from an entity and a purpose, so nothing disturbs anything else.

#include <cstdint>
#include <string_view>

namespace dabble {

/// A bijection in which every input bit affects every output bit: SplitMix64's constants.
constexpr std::uint64_t scramble(std::uint64_t bits) {
    bits = (bits ^ bits >> 30) * 0xbf58476d1ce4e5b9;
    bits = (bits ^ bits >> 27) * 0x94d049bb133111eb;
    return bits ^ bits >> 31;
}

class RandomKey {
public:
    constexpr RandomKey with(std::uint64_t counter) const {
        RandomKey next;
        next.m_bits = scramble(m_bits + 0x9e3779b97f4a7c15 + scramble(counter));
        return next;
    }

    constexpr RandomKey with(std::string_view name) const {
        RandomKey next = with(name.size());
        for (const char letter : name)
            next = next.with(static_cast<unsigned char>(letter));
        return next;
    }

    constexpr std::uint64_t bits() const { return m_bits; }
    /// Uniform over [0, 1).
    constexpr double fraction() const { return static_cast<double>(m_bits >> 11) * 0x1p-53; }

private:
    std::uint64_t m_bits = 0;
};

} // namespace dabble
