#include "core/effects/particles/poisson.h"

#include "core/model/math/portable_math.h"

#include <algorithm>
#include <cmath>

namespace dabble {

std::size_t poisson(double mean, RandomKey key) {
    // A sum of Poisson draws is a Poisson draw, and exp(-mean) underflows for a large mean.
    constexpr double largestPart = 256;
    const auto parts = static_cast<std::uint64_t>(std::ceil(mean / largestPart));
    std::size_t total = 0;
    for (std::uint64_t part = 0; part < parts; ++part) {
        const double share = mean / static_cast<double>(parts);
        // Walks the cumulative distribution, with P(k) = P(k - 1) mean / k.
        double chance = portable::exp(-share);
        double remaining = key.with(part).fraction() - chance;
        std::size_t count = 0;
        while (remaining >= 0 && chance > 0) {
            chance *= share / static_cast<double>(++count);
            remaining -= chance;
        }
        total += count;
    }
    return total;
}

} // namespace dabble
