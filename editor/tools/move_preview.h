#pragma once

#include "core/model/assets/level.h"

namespace dabble {

/// One of a player's moves, played in the real sim on level ground, to the right.
struct MovePreview {
    enum class Kind : std::uint8_t { Jump, Run, AirJumps, Dash, Glide, WallJump };
    static constexpr std::size_t kinds = 6;

    Kind kind = Kind::Jump;
    std::vector<Vec2> path; ///< Of the soles, from where it leaves the ground. One point a tick.
};

/// What previews depend on.
struct PreviewedPlayer {
    Agility agility;
    Vec2 size;
    Vec2 gravity;

    bool operator==(const PreviewedPlayer&) const = default;

    /// A jump at full speed, and each move that is switched on. Empty if nothing falls downwards.
    std::vector<MovePreview> arcs() const;

    /// The sideways speed at each tick as it sets off and stops again, on the ground or in the air.
    std::vector<double> speeds(bool inAir) const;
};

/// Keeps the arcs of the last player that it was asked about.
class MovePreviews {
public:
    /// Returns whether they have changed.
    bool follow(const Entity& entity, const Level& level) {
        const PreviewedPlayer player{entity.agility.orDefault(), entity.transform.size,
                                     level.pull()};
        if (std::exchange(m_player, player) == player)
            return false;
        m_arcs = player.arcs();
        return true;
    }
    const std::vector<MovePreview>& arcs() const { return m_arcs; }

private:
    std::optional<PreviewedPlayer> m_player;
    std::vector<MovePreview> m_arcs;
};

} // namespace dabble
