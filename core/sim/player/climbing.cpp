#include "core/sim/physics/footing.h"
#include "core/sim/player/player_body.h"

namespace dabble {
namespace {

/// Feet this near a ladder's top are on it.
constexpr double topReach = 0.05;

} // namespace

/// The ladder in reach whose top is highest, so that stacked ladders act as one.
std::optional<PlayerBody::LadderInReach> PlayerBody::ladderInReach() const {
    const Bounds body = box().bounds();
    const Vec2 centre = box().centre;
    std::optional<LadderInReach> found;
    if (const auto tile = m_physics.solids().terrain().findRole(
            TileRole::Ladder, {{centre.x, body.min.y - topReach}, centre}, 0))
        found = {*tile};
    for (const std::size_t index : m_cast.ladders) {
        const Bounds ladder = m_cast.box(index, m_state).bounds();
        if (centre.x >= ladder.min.x && centre.x <= ladder.max.x &&
            body.min.y < ladder.max.y + topReach && centre.y >= ladder.min.y &&
            (!found || ladder.max.y > found->bounds.max.y))
            found = {ladder, m_state.entities[index].velocity, m_cast[index].ladder->centres};
    }
    return found;
}

bool PlayerBody::climb() {
    const bool was = m_player.stance == Stance::Climbing;
    const auto reached = m_body.stunTicks > 0 ? std::nullopt : ladderInReach();
    if (was)
        m_player.stance = m_immersion ? Stance::Suspended : Stance::Airborne;
    if (!reached || m_pressed.holds(Action::Up) || m_pressed.holds(Action::Down))
        m_player.releasedLadder = false;
    if (!reached) {
        m_body.velocity.y = was ? 0 : m_body.velocity.y;
        return false;
    }
    const Bounds& ladder = reached->bounds;
    const double toTop = ladder.max.y - box().bounds().min.y;
    const bool centres = reached->centres;
    const bool onFloor = m_player.stance == Stance::Grounded && !m_player.onLedge;
    const bool grabs = !m_player.releasedLadder && (m_direction.x == 0 || !m_immersion) &&
                       (m_direction.y > 0 ? toTop > topReach : m_direction.y < 0 && !onFloor);
    if (!was && !(grabs && turnTo(0, box().centre)))
        return false;

    const auto landing = toTop < 0.005 && m_direction.y >= 0
                             ? groundUnder(m_physics.solids(), m_index, box(), topReach)
                             : std::nullopt;
    const bool jumps = was && m_pressed.holds(Action::Jump);
    if (landing || jumps || (centres && m_direction.y == 0 && m_direction.x != 0)) {
        m_body.velocity = {};
        m_player.releasedLadder = true;
        // Under water, the player drops off a ladder instead of jumping.
        m_player.coyoteTicks =
            m_immersion ? 0 : 1 + static_cast<int>(ticksIn(m_agility.coyoteTime));
        m_player.bufferTicks = m_immersion || m_direction.y < 0 ? 0 : m_player.bufferTicks;
        return false;
    }

    const double speed = m_agility.climbSpeed;
    const double across =
        centres ? (ladder.centre().x - box().centre.x) * ticksPerSecond : m_direction.x * speed;
    m_body.velocity = reached->velocity +
                      Vec2(std::clamp(across, -speed, speed),
                           std::min(m_direction.y * speed, std::max(0.0, toTop) * ticksPerSecond));
    m_body.weightless = true;
    m_player.stance = Stance::Climbing;
    m_player.steering = m_player.jumping = m_player.leaping = false;
    m_player.momentum = 0;
    return true;
}

} // namespace dabble
