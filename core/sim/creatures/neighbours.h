#pragma once

#include "core/sim/creatures/creature_state.h"

namespace dabble {

/// A summary of the fish that one fish can see.
struct Neighbourhood {
    double count = 0;
    Vec2 toMiddle;  ///< The mean offset to the neighbours.
    Vec2 direction; ///< The mean of the neighbours' directions.
    Vec2 crowding;  ///< Points away from fish that are too near; longer the nearer they are.
    double fright = 0;
};

/// A spatial grid of a school, with squares as wide as a fish sees. A query samples only a few fish
/// of a crowded square, so a step's cost is linear in the number of fish.
class Neighbours {
public:
    Neighbours(const std::vector<Fish>& fish, double sight, double spacing);

    /// `turn` selects which fish of a crowded square are sampled.
    Neighbourhood around(std::size_t fish, std::uint32_t turn) const;

private:
    struct Seen {
        Vec2 position;
        Vec2 direction;
        double fright = 0;
    };

    std::uint32_t squareOf(Vec2 position, int right, int up) const;

    double m_sight;
    double m_spacing;
    double m_perUnit;
    std::uint32_t m_side = 4; ///< The grid wraps round after this many squares.
    std::vector<std::uint32_t> m_starts;
    std::vector<std::uint32_t> m_places; ///< Each fish's index in `m_seen`.
    std::vector<Seen> m_seen;
};

} // namespace dabble
