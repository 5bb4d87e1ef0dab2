#pragma once

#include "core/model/math/geometry.h"
#include "core/model/math/random.h"

namespace dabble::test {

/// A repeatable stream of random numbers, for property tests.
class Seeded {
public:
    explicit Seeded(int seed) : m_key(RandomKey().with(std::uint64_t(seed))) {}

    std::uint64_t bits() { return (m_key = m_key.with(1)).bits(); }
    double fraction() { return (m_key = m_key.with(1)).fraction(); }
    double between(double low, double high) { return low + (high - low) * fraction(); }
    std::size_t below(std::size_t count) { return std::size_t(bits() % count); }
    /// Within `reach` of the origin on each axis.
    Vec2 point(double reach) { return {between(-reach, reach), between(-reach, reach)}; }

private:
    RandomKey m_key;
};

} // namespace dabble::test
