// Hanging from a ledge, and pulling up onto it.

#include "core/sim/player/player_body.h"

namespace dabble {
namespace {

/// How far beyond the body the hands feel for a ledge.
constexpr double armsLength = 0.1;
/// A body that pulls itself up clears the corner by this much.
constexpr double cornerClearance = 0.03;

} // namespace

std::optional<Touch> PlayerBody::ledgeAt(double side) const {
    constexpr double above = 0.25;
    const Bounds body = box().bounds();
    const double below = 0.05 + std::abs(m_body.velocity.y) * secondsPerTick;
    const Vec2 head(box().centre.x, body.max.y + above);
    const Vec2 over = head + Vec2(side * (body.size().x / 2 + armsLength), 0);
    const Solids& solids = m_physics.solids();
    auto top = solids.firstHit(m_index, over, over - Vec2(0, above + below), Solids::Kinds::Walls);
    if (!top || !top->fixed || top->normal.y < 0.7 ||
        solids.firstHit(m_index, head, over, Solids::Kinds::Walls))
        return std::nullopt;
    top->gap = above - top->gap;
    return wallAt(side, body.max.y + top->gap - 1.5 * armsLength, armsLength) ? top : std::nullopt;
}

/// It rises until its soles are over the ledge, and then steps forward.
void PlayerBody::pullUp() {
    const Vec2 way = box().size + Vec2(armsLength, cornerClearance);
    const double ticks = std::round(m_agility.pullUpTime * ticksPerSecond);
    const double forward = std::clamp(std::round(ticks * way.x / (way.x + way.y)), 1.0, ticks - 1);
    const Vec2 stride = m_moves.pullTicks > forward ? Vec2(0, way.y / (ticks - forward))
                                                    : Vec2(m_moves.ledge * way.x / forward, 0);
    m_body.velocity = m_moves.ledgeVelocity + stride * ticksPerSecond;
    m_body.weightless = true;
    m_move = Move::PullUp;
    if (--m_moves.pullTicks == 0) {
        m_moves.ledge = 0;
        m_player.momentum = m_moves.ledgeVelocity.x;
    }
}

bool PlayerBody::hang() {
    constexpr int regrabTicks = 12;
    const bool isAble = m_agility.ledgeGrab && !m_immersion && m_body.stunTicks == 0 && !legs() &&
                        m_body.rotation == 0;
    if (isAble && m_moves.pullTicks > 0) {
        pullUp();
        return true;
    }
    m_moves.pullTicks = 0;
    const double held = std::exchange(m_moves.ledge, 0);
    const bool reaches =
        m_body.velocity.y <= 0 && m_moves.regrabTicks == 0 && m_moves.kickTicks == 0;
    const double side = held != 0 ? held : reaches ? m_direction.x : 0;
    const auto ledge =
        isAble && side != 0 && m_player.stance == Stance::Airborne ? ledgeAt(side) : std::nullopt;
    if (!ledge)
        return false;
    if (m_direction.y < 0 || m_direction.x == -side || (held != 0 && m_player.bufferTicks > 0)) {
        m_moves.regrabTicks = regrabTicks;
        m_player.coyoteTicks =
            m_direction.y < 0 ? 0 : static_cast<int>(ticksIn(m_agility.coyoteTime)) + 1;
        return false;
    }
    regainMoves();
    m_moves.ledge = side;
    m_moves.pace = {};
    m_moves.ledgeVelocity = m_body.velocity = ledge->otherVelocity;
    m_player.momentum = ledge->otherVelocity.x;
    m_player.jumping = m_player.leaping = false;
    m_body.position.y += ledge->gap;
    m_body.weightless = true;
    m_move = Move::Hang;
    const Vec2 size = box().size;
    if (m_direction.y > 0 &&
        hasRoomAt(
            {box().centre + Vec2(side * (size.x + armsLength), size.y + cornerClearance), size})) {
        m_moves.pullTicks = static_cast<int>(ticksIn(m_agility.pullUpTime));
        pullUp();
    }
    return true;
}

} // namespace dabble
