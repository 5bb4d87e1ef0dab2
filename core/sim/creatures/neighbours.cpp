#include "core/sim/creatures/neighbours.h"

#include <numeric>

namespace dabble {

Neighbours::Neighbours(const std::vector<Fish>& fish, double sight, double spacing)
    : m_sight(sight), m_spacing(spacing), m_perUnit(1 / std::max(sight, spacing)),
      m_places(fish.size()), m_seen(fish.size()) {
    while (std::size_t{m_side} * m_side < 2 * fish.size())
        m_side *= 2;
    m_starts.resize(std::size_t{m_side} * m_side + 1);
    for (std::size_t i = 0; i < fish.size(); ++i) {
        m_places[i] = squareOf(fish[i].position, 0, 0);
        ++m_starts[m_places[i]];
    }
    std::partial_sum(m_starts.begin(), m_starts.end(), m_starts.begin());
    for (std::size_t i = 0; i < fish.size(); ++i) {
        m_places[i] = --m_starts[m_places[i]];
        m_seen[m_places[i]] = {fish[i].position, fish[i].direction, fish[i].fright};
    }
}

std::uint32_t Neighbours::squareOf(Vec2 position, int right, int up) const {
    // An offset that makes every coordinate positive, so that truncation rounds down.
    constexpr double origin = 0x1p32;
    const auto axis = [this](double at, int shift) {
        return static_cast<std::uint32_t>(static_cast<std::int64_t>(at * m_perUnit + origin) +
                                          shift) &
               (m_side - 1);
    };
    return axis(position.y, up) * m_side + axis(position.x, right);
}

Neighbourhood Neighbours::around(std::size_t fish, std::uint32_t turn) const {
    constexpr std::uint32_t mostInSquare = 8;
    const std::uint32_t own = m_places[fish];
    const Vec2 position = m_seen[own].position;
    Neighbourhood found;
    for (int n = 0; n < 9; ++n) {
        const std::uint32_t square = squareOf(position, n % 3 - 1, n / 3 - 1);
        const std::uint32_t first = m_starts[square];
        const std::uint32_t count = m_starts[square + 1] - first;
        const std::uint32_t taken = std::min(count, mostInSquare);
        const double weight = count > taken ? static_cast<double>(count) / taken : 1;
        std::uint32_t at = count > taken ? (own + turn * mostInSquare) % count : 0;
        for (std::uint32_t i = 0; i < taken; ++i, at = at + 1 == count ? 0 : at + 1) {
            const Seen& other = m_seen[first + at];
            const Vec2 way = other.position - position;
            const double apart = dot(way, way);
            if (apart < m_spacing * m_spacing && apart > 0)
                found.crowding -= way * (weight * (1 / std::sqrt(apart) - 1 / m_spacing));
            if (apart >= m_sight * m_sight || first + at == own)
                continue;
            found.count += weight;
            found.toMiddle += way * weight;
            found.direction += other.direction * weight;
            found.fright = std::max(found.fright, other.fright);
        }
    }
    if (found.count > 0) {
        found.toMiddle = found.toMiddle / found.count;
        found.direction = found.direction / found.count;
    }
    return found;
}

} // namespace dabble
