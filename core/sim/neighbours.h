#pragma once

#include "core/sim/creature_state.h"

namespace dabble {

/// What a fish makes of those around it.
struct Neighbourhood {
    double count = 0;
    Vec2 toMiddle;  ///< The mean of the ways to them.
    Vec2 direction; ///< The mean of theirs.
    Vec2 crowding;  ///< Away from those that are too near; longer the nearer they are.
    double fright = 0;
};

/// A school sorted into squares as wide as a fish sees. In a crowded square a fish looks at only a
/// few, which stand for the rest, so a step's time grows with the fish and not with their pairs.
class Neighbours {
public:
    Neighbours(const std::vector<Fish>& fish, double sight, double spacing);

    /// `turn` picks which few.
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
    std::vector<std::uint32_t> m_places; ///< Of each fish in `m_seen`.
    std::vector<Seen> m_seen;
};

} // namespace dabble
