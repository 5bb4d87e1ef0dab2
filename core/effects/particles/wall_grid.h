#pragma once

#include "core/effects/particles/force_kernels.h"
#include "core/sim/physics/solids.h"

namespace dabble {

/// The walls near one emitter's particles, for one tick. The grid only saves time: an answer is the
/// same whatever it covers, and so whichever other particles there are.
class WallGrid {
public:
    struct Contact {
        double share = 2; ///< Of the way. Above 1 if nothing is met.
        Vec2 place;       ///< Just outside the wall, where that is at the end of the tick.
        Vec2 normal;
        Vec2 velocity; ///< The wall's.
        std::uint32_t entity = terrainEntity;
    };

    WallGrid() = default;
    // A copy starts empty, since all that this holds is made anew in each tick.
    WallGrid(const WallGrid& /*other*/) {}
    // NOLINTNEXTLINE(bugprone-unhandled-self-assignment): it copies nothing
    WallGrid& operator=(const WallGrid& /*other*/) { return *this; }
    ~WallGrid() = default;

    /// `solids` must last for as long as this is asked.
    void cover(const Solids& solids, const ParticleExtent& extent, std::size_t particles);
    const Solids& solids() const { return *m_solids; }
    const Clearances& clearances() const { return m_clearances; }

    /// Where a way first goes into a wall. One that starts inside a wall leaves it freely. `from`
    /// is `ticksAgo` before the end of the tick, when a moving wall was elsewhere.
    Contact firstContact(Vec2 from, Vec2 to, double ticksAgo);

private:
    struct Side {
        Vec2 normal;
        double offset; ///< Of its line from the origin, along the normal.
        Range along;   ///< Its ends, measured to the left of the normal.
        std::uint32_t entity;
        bool moves;
    };
    struct Link {
        std::uint32_t side;
        std::uint32_t next;
    };
    static constexpr std::uint32_t endOfList = 0xffffffff;

    Side sideOf(const WallEdge& edge) const;
    void enter(const WallEdge& edge, std::uint32_t side);
    void meet(const Side& side, Vec2 from, Vec2 to, double ticksAgo, Contact& first) const;

    const Solids* m_solids = nullptr;
    double m_reach = 0; ///< A cell lists the sides that a way of this length could meet.
    Clearances m_clearances;
    std::vector<WallEdge> m_edges;
    std::vector<Side> m_sides;
    std::vector<std::uint32_t> m_firstLinks; ///< By cell.
    std::vector<Link> m_links;
};

} // namespace dabble
