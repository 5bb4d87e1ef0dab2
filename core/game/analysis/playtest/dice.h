#pragma once

#include "core/model/math/random.h"

#include <cstddef>
#include <vector>

namespace dabble::playtest {

/// A repeatable stream of random numbers.
class Dice {
public:
    explicit Dice(RandomKey key) : m_key(key) {}

    double fraction() { return (m_key = m_key.with(1)).fraction(); }
    bool chance(double share) { return fraction() < share; }
    std::size_t below(std::size_t count) { return (m_key = m_key.with(1)).bits() % count; }
    /// Both ends are included.
    int between(int low, int high) {
        return low + static_cast<int>(below(static_cast<std::size_t>(high - low) + 1));
    }
    /// From `-reach` to `reach`.
    double around(double reach) { return (2 * fraction() - 1) * reach; }
    template <class T> T oneOf(std::initializer_list<T> choices) {
        return *(choices.begin() + below(choices.size()));
    }
    /// An index, with a chance in proportion to its weight. There must be a weight.
    std::size_t weighted(const std::vector<double>& weights) {
        double left = 0;
        for (const double weight : weights)
            left += weight;
        left *= fraction();
        std::size_t index = 0;
        for (; index + 1 < weights.size() && left >= weights[index]; ++index)
            left -= weights[index];
        return index;
    }

private:
    RandomKey m_key;
};

} // namespace dabble::playtest
