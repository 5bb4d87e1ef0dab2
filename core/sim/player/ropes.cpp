// A player on a rope, or on any other grip. The physics holds it there: see `planHolds`.

#include "core/sim/physics/joint_plans.h"
#include "core/sim/player/player_body.h"

namespace dabble {
namespace {

struct Hold {
    std::size_t grip = 0;
    Vec2 place; ///< In the grip's frame.
};

/// Half of the line along a grip's longer side, in its own frame.
Vec2 halfAxisOf(const Box& grip) {
    return grip.size.x > grip.size.y ? Vec2(grip.size.x / 2, 0) : Vec2(0, grip.size.y / 2);
}

/// The place on a grip's axis that is nearest to `hands`, if any is within `reach` of them.
std::optional<Hold> holdNear(const Cast& cast, const SimState& state, Vec2 hands, double reach,
                             std::optional<std::size_t> except = {}) {
    std::optional<Hold> found;
    for (const std::size_t grip : cast.grips) {
        const Box box = cast.box(grip, state);
        const Vec2 half = halfAxisOf(box);
        if (grip == except || length(hands - box.centre) > reach + half.x + half.y)
            continue;
        const Vec2 local = box.toLocal(hands);
        if (const Vec2 place = nearestOnSegment(-half, half, local);
            length(place - local) < reach) {
            reach = length(place - local);
            found = {grip, place};
        }
    }
    return found;
}

} // namespace

bool PlayerBody::catchGrip() {
    const Entity& entity = m_cast.componentsOf(m_index);
    const auto hold =
        holdNear(m_cast, m_state, m_body.position + handsOf(entity), box().size.x / 2 + 0.125);
    m_moves.letGo = m_moves.letGo && hold && !m_pressed.holds(Action::Up);
    if (!hold || m_moves.letGo || m_moves.dashTicks > 0 || m_moves.ledge != 0 || legs() ||
        m_cast.carrierOf(hold->grip) == m_index)
        return false;
    const bool isAutomatic = m_cast.componentsOf(hold->grip).grip->automatic &&
                             m_player.stance == Stance::Airborne && m_direction.y >= 0;
    if ((!isAutomatic && m_direction.y <= 0) || !turnTo(0, box().centre))
        return false;
    m_moves.grip = m_cast.idOf(hold->grip);
    m_moves.hold = hold->place;
    m_player.bufferTicks = 0;
    m_player.stance = Stance::Climbing;
    return true;
}

bool PlayerBody::climbGrip(std::size_t grip) {
    constexpr double widestGap = 0.2; // Between two links.
    const Box own = m_cast.box(grip, m_state);
    const Vec2 half = halfAxisOf(own);
    const Vec2 way =
        normalized(half) * (rotated(half, own.rotation).y < 0 ? -m_direction.y : m_direction.y);
    const Vec2 wanted = m_moves.hold + way * (m_agility.climbSpeed * secondsPerTick);
    const Vec2 hands = own.toWorld(wanted);
    // No head is pulled into a ceiling, and no feet are pushed into the floor.
    const double tall = box().size.y;
    const Vec2 ahead(0, m_direction.y > 0 ? 0.25 * tall : -0.8 * tall);
    if (m_physics.solids().firstHit(m_index, own.toWorld(m_moves.hold), hands + ahead,
                                    Solids::Kinds::Scenery))
        return m_direction.y > 0;
    m_moves.hold = nearestOnSegment(-half, half, wanted);
    if (length(m_moves.hold - wanted) < 1e-9)
        return true;
    const auto next = holdNear(m_cast, m_state, hands, widestGap, grip);
    if (!next)
        return m_direction.y > 0;
    m_moves.grip = m_cast.idOf(next->grip);
    m_moves.hold = next->place;
    return true;
}

bool PlayerBody::swing() {
    constexpr double airDrag = 0.25; // In 1/s, so that a swing dies down.
    if (m_moves.grip.empty() && (m_cast.grips.empty() || m_body.stunTicks > 0 || !catchGrip()))
        return false;
    const auto grip = m_cast.indexOf(m_moves.grip);
    const bool jumps = m_player.bufferTicks > 0;
    if (!grip || !m_cast.componentsOf(*grip).grip || jumps || m_body.stunTicks > 0 ||
        m_player.stance != Stance::Climbing || (m_direction.y != 0 && !climbGrip(*grip))) {
        const Vec2 velocity = m_body.velocity;
        m_moves.grip.clear();
        m_moves.letGo = true;
        m_player.stance = m_immersion ? Stance::Suspended : Stance::Airborne;
        // The keys add to the swing, but not by a whole foot speed.
        m_player.momentum = velocity.x - m_direction.x * std::clamp(velocity.x * m_direction.x, 0.0,
                                                                    m_agility.footSpeed / 2);
        m_moves.pace = {velocity.x - m_player.momentum, 0};
        if (!jumps || m_direction.y < 0) {
            m_player.bufferTicks = 0;
            return false;
        }
        jump(m_agility.ropeJumpHeight, Move::None);
        m_body.velocity.y += std::max(0.0, velocity.y);
        return true;
    }
    m_body.velocity.x += m_direction.x * m_agility.swingPush * secondsPerTick;
    m_body.velocity = m_body.velocity * (1 - airDrag * secondsPerTick);
    m_player.drift = m_body.velocity;
    m_player.jumping = m_player.leaping = false;
    m_player.coyoteTicks = 0;
    m_player.momentum = 0;
    m_move = Move::Swing;
    regainMoves();
    return true;
}

} // namespace dabble
