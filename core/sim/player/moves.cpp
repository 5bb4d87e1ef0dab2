// The moves that an agility can switch on, apart from grabbing ledges.

#include "core/model/queries/entity_traits.h"
#include "core/sim/physics/footing.h"
#include "core/sim/physics/surfaces.h"
#include "core/sim/player/player_body.h"

namespace dabble {
namespace {

/// `pace` a step nearer to `goal`, at the rate that changes it by `speed` in `seconds`.
Vec2 approached(Vec2 pace, Vec2 goal, double speed, double seconds) {
    const double most = seconds > 0 ? speed * secondsPerTick / seconds : HUGE_VAL;
    return length(goal - pace) <= most + 1e-9 ? goal : pace + shortenedTo(goal - pace, most);
}

} // namespace

void PlayerBody::countMoveTicks() {
    for (int* ticks :
         {&m_moves.dashCooldownTicks, &m_moves.wallTicks, &m_moves.kickTicks, &m_moves.regrabTicks})
        *ticks = std::max(0, *ticks - 1);
    if (m_state.levelState.dialogue)
        m_moves.pace = {};
    const bool isAirborne = m_player.stance == Stance::Airborne;
    if (!isAirborne)
        regainMoves();
    if (!isAirborne || m_body.stunTicks > 0)
        m_moves.kickTicks = m_moves.wallTicks = 0;
    if (!isAirborne || (m_body.velocity.y <= 0 && m_moves.kickTicks == 0))
        m_moves.leap = Move::None;
}

bool PlayerBody::isRunning() const {
    if (m_agility.runAction.empty() || m_immersion || m_player.crouch)
        return false;
    const auto action = actionNamed(m_agility.runAction, m_cast.project().settings.actions);
    return action && m_held.holds(*action);
}

void PlayerBody::accelerate(Vec2 direction, double footSpeed) {
    const bool isGrounded = m_player.stance == Stance::Grounded;
    const double top = m_player.crouch ? m_agility.crouchSpeed
                       : isRunning()
                           ? m_agility.runSpeed
                           : footSpeed * (m_immersion && isGrounded ? m_agility.wadeFactor : 1);
    const double measure = footSpeed > 0 ? footSpeed : std::max(top, 1.0);
    // Braking evenly from v over t covers v × t / 2, less the half tick that a step loses.
    const double ice = isGrounded && m_moves.floor.slide > 0
                           ? 2 * m_moves.floor.slide / measure + secondsPerTick
                           : 0;
    const double speedingUp =
        std::max(ice, isGrounded ? m_agility.accelerationTime : m_agility.airAccelerationTime);
    const double slowing =
        std::max(ice, isGrounded ? m_agility.brakingTime : m_agility.airBrakingTime);
    const Vec2 goal = direction * top;
    Vec2& pace = m_moves.pace;
    if (dot(pace, goal) < 0)
        pace = approached(pace, {}, measure, std::min(speedingUp, slowing));
    if (dot(pace, goal) >= 0)
        pace = approached(pace, goal, measure, length(goal) < length(pace) ? slowing : speedingUp);
}

void PlayerBody::stopAtWalls(const std::vector<Touch>& touches) {
    const double steepest =
        m_cast.level().topDown ? 2 : portable::cos(m_agility.steepestSlope) - 1e-4;
    for (const Touch& touch : touches) {
        if (!touch.fixed || std::abs(touch.normal.y) >= steepest)
            continue;
        const Vec2 normal = m_cast.level().topDown ? touch.normal : normalized({touch.normal.x, 0});
        m_moves.pace -= normal * std::min(0.0, dot(m_moves.pace, normal));
        if (dot(normalized(m_moves.dash), touch.normal) < -0.9)
            m_moves.dashTicks = 0;
    }
}

bool PlayerBody::dash() {
    constexpr double longestStride = 1.5; // Box2D moves nothing by more than 2 u in a step.
    const bool topDown = m_cast.level().topDown;
    const bool isAirborne = m_player.stance == Stance::Airborne;
    const int cooldown = static_cast<int>(ticksIn(m_agility.dashCooldown)) + 1;
    const bool isAble = m_agility.dashDistance > 0 && m_body.liquid == noIndex &&
                        m_body.stunTicks == 0 && m_moves.pullTicks == 0;
    if (isAble && m_moves.dashTicks == 0 && m_moves.dashCooldownTicks == 0 &&
        m_pressed.holds(Action::Boost) &&
        (!isAirborne || m_moves.airDashes < m_agility.airDashes)) {
        const double ticks = std::max({1.0, std::round(m_agility.dashTime * ticksPerSecond),
                                       std::ceil(m_agility.dashDistance / longestStride)});
        const Vec2 way = topDown && m_moves.facing != Vec2() ? m_moves.facing
                                                             : Vec2(m_body.mirrored ? -1 : 1, 0);
        m_moves.dash = way * (m_agility.dashDistance / ticks * ticksPerSecond);
        m_moves.dashTicks = static_cast<int>(ticks);
        m_moves.airDashes += isAirborne ? 1 : 0;
        m_moves.kickTicks = 0;
        m_moves.ledge = 0;
        m_beginsAgain = true;
    } else if (!isAble || (!topDown && m_pressed.holds(Action::Jump) &&
                           (m_player.coyoteTicks > 0 || canJumpInAir()))) {
        m_moves.dashTicks = 0;
    }
    if (m_moves.dashTicks == 0)
        return false;
    --m_moves.dashTicks;
    m_moves.dashCooldownTicks = cooldown;
    m_moves.pace = normalized({m_direction.x, topDown ? m_direction.y : 0}) * m_agility.footSpeed;
    m_move = Move::Dash;
    m_body.weightless = true;
    m_player.cuttable = false;
    if (m_player.stance == Stance::Climbing) {
        m_player.stance = Stance::Airborne;
        m_player.releasedLadder = true;
    }
    if (topDown)
        m_body.velocity = m_moves.dash + m_moves.floor.belt;
    else if (m_player.stance == Stance::Grounded && !legs())
        m_body.velocity = walkingVelocity(m_player.groundNormal, m_player.groundVelocity,
                                          m_moves.dash.x, m_gravity);
    else
        m_body.velocity = {m_moves.dash.x + m_player.momentum, 0};
    return true;
}

std::optional<Touch> PlayerBody::wallAt(double side, double y, double reach) const {
    const Vec2 from(box().centre.x, y);
    const auto hit = m_physics.solids().firstHit(
        m_index, from, from + Vec2(side * (box().size.x / 2 + reach), 0), Solids::Kinds::Walls);
    if (!hit || !hit->fixed || std::abs(hit->normal.y) >= 0.35)
        return std::nullopt;
    const Vec2 inside = from + Vec2(side * (hit->gap + 0.06), 0);
    return floorOf(m_cast, m_physics.solids(), hit->other, inside).slide > 0 ? std::nullopt : hit;
}

void PlayerBody::findWall() {
    constexpr double reach = 0.05;
    if (!(m_agility.wallSlide || m_agility.wallJump) || m_player.stance != Stance::Airborne ||
        m_immersion)
        return;
    const double first = m_body.mirrored ? -1 : 1;
    const double quarter = box().size.y / 4;
    for (const double side : {first, -first}) {
        if (wallAt(side, box().centre.y + quarter, reach) ||
            wallAt(side, box().centre.y - quarter, reach)) {
            m_isAtWall = true;
            m_moves.wall = side;
            m_moves.wallTicks = static_cast<int>(ticksIn(m_agility.coyoteTime)) + 1;
            return;
        }
    }
}

bool PlayerBody::canJumpInAir() const {
    return m_player.stance == Stance::Airborne && !m_immersion && m_body.stunTicks == 0 &&
           ((m_agility.wallJump && m_moves.wallTicks > 0) ||
            (m_pressed.holds(Action::Jump) && m_moves.airJumps < m_agility.airJumps));
}

bool PlayerBody::jumpInAir() {
    if (!canJumpInAir())
        return false;
    if (!m_agility.wallJump || m_moves.wallTicks == 0) {
        ++m_moves.airJumps;
        m_moves.kickTicks = 0;
        jump(m_agility.jumpHeight, Move::AirJump);
        return true;
    }
    const double speed = std::max(m_agility.footSpeed, 1.0);
    m_moves.kickTicks = static_cast<int>(ticksIn(m_agility.wallJumpDistance / speed));
    m_moves.pace = {-m_moves.wall * speed, 0};
    m_moves.wallTicks = 0;
    m_player.momentum = 0;
    m_body.mirrored = m_player.aimed ? m_body.mirrored : m_moves.wall > 0;
    jump(m_agility.wallJumpHeight, Move::WallJump);
    return true;
}

void PlayerBody::limitFall() {
    double limit = m_agility.topFallSpeed > 0 ? m_agility.topFallSpeed : HUGE_VAL;
    const double next =
        m_body.velocity.y + (m_body.weightless ? 0 : m_cast.level().pull().y * secondsPerTick);
    if (next >= 0)
        return;
    if (m_agility.wallSlide && m_isAtWall && m_direction.x == m_moves.wall) {
        m_move = Move::WallSlide;
        limit = std::min(limit, m_agility.wallSlideSpeed);
    } else if (m_agility.glide && m_held.holds(Action::Jump)) {
        m_move = Move::Glide;
        limit = std::min(limit, m_agility.glideFallSpeed);
    }
    if (next < -limit) {
        m_body.velocity.y = -limit;
        m_body.weightless = true;
    }
}

Move PlayerBody::gait() const {
    if (m_moves.leap != Move::None)
        return m_moves.leap;
    if (m_player.crouch)
        return Move::Crouch;
    return m_player.stance == Stance::Grounded && m_player.steering && isRunning() ? Move::Run
                                                                                   : Move::None;
}

bool PlayerBody::hasRoomAt(const Box& pose) const {
    const std::vector<Touch> overlaps = m_physics.solids().overlaps(m_index, pose);
    return std::none_of(overlaps.begin(), overlaps.end(),
                        [](const Touch& touch) { return touch.fixed && touch.gap < -0.03; });
}

void PlayerBody::crouch() {
    if (!isLoose(m_body))
        return;
    const bool wants =
        m_agility.crouch && m_direction.y < 0 && m_player.stance == Stance::Grounded &&
        m_body.liquid == noIndex && m_body.rotation == 0 && !m_cast.level().topDown &&
        !hasTrait(m_cast[m_index], Trait::MovesItself) && !(m_player.onLedge && ladderInReach());
    const Box now = box();
    if (wants && !m_player.crouch) {
        m_player.crouch = std::max(0.0, now.size.y - m_agility.crouchHeight);
        m_body.position.y -= *m_player.crouch / 2;
    } else if (!wants && m_player.crouch) {
        const Vec2 growth(0, *m_player.crouch);
        if (!hasRoomAt({now.centre + growth / 2, now.size + growth, now.rotation}))
            return;
        m_body.position += growth / 2;
        m_player.crouch.reset();
    }
}

} // namespace dabble
