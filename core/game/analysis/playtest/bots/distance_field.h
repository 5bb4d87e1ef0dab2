#pragma once

#include "core/game/analysis/playtest/bots/level_guide.h"

namespace dabble::playtest {

/// How hard it seems to go from each square of a level to its neighbours, judging by the walls and
/// by the height of a jump. It only steers the search, which finds out the truth by playing.
class WayCosts {
public:
    WayCosts(const Project& project, const LevelGuide& guide);

private:
    friend class DistanceField;

    /// The square that holds a place, or else the nearest.
    int squareAt(Vec2 position) const;
    Vec2 centreOf(int square) const;
    /// None past the edge. `way` counts from 0 to 3: right, up, left, down.
    std::optional<int> neighbourOf(int square, int way) const;
    void chargeForHeight(const Cast& cast, const SimState& state);

    Vec2 m_origin;
    double m_side = 1;
    int m_columns = 1;
    int m_rows = 1;
    std::vector<std::array<std::uint16_t, 4>> m_costs; ///< By square and way.
};

/// The cheapest way from everywhere in a level to one area.
class DistanceField {
public:
    DistanceField(std::shared_ptr<const WayCosts> costs, const Bounds& goal);

    /// In squares, where the way is easy.
    double distanceAt(Vec2 position) const { return m_distances[indexAt(position)]; }
    /// A place about two squares further along the way.
    Vec2 placeAfter(Vec2 position) const;
    std::size_t byteSize() const { return m_distances.size() * (sizeof(float) + sizeof(int)); }

private:
    std::size_t indexAt(Vec2 position) const {
        return static_cast<std::size_t>(m_costs->squareAt(position));
    }

    std::shared_ptr<const WayCosts> m_costs;
    Vec2 m_goal;
    std::vector<float> m_distances;
    std::vector<int> m_next; ///< By square. In the goal, the square itself.
};

} // namespace dabble::playtest
