#include "core/sim/player/player_control.h"

#include "core/model/queries/entity_traits.h"
#include "core/sim/movement/riders.h"
#include "core/sim/physics/footing.h"
#include "core/sim/physics/surfaces.h"
#include "core/sim/player/player_body.h"

namespace dabble {
namespace {

/// Long enough to fall clear of a one-way platform's top.
constexpr int dropTicks = 8;

bool isKnockedDown(const Cast& cast, const SimState& state, std::size_t index) {
    return cast[index].walksOnLegs() &&
           state.components.of<LegsState>().at(cast[index].id).isDown();
}

} // namespace

PlayerBody::PlayerBody(const Cast& cast, const Physics& physics, SimState& state, std::size_t index)
    : m_cast(cast), m_physics(physics), m_state(state), m_index(index),
      m_body(state.entities[index]), m_player(m_body.player),
      m_moves(state.components.of<MovesState>()[cast.idOf(index)]),
      m_agility(cast[index].agility.orDefault()),
      m_held(m_body.stunTicks > 0 || isKnockedDown(cast, state, index) ? Input() : state.controls),
      m_pressed{m_held.bits & state.pressed.bits}, m_direction(m_held.direction()),
      m_gravity(std::abs(cast.level().pull().y)) {
    if (m_body.liquid != noIndex && !m_player.leaping && !isWading(cast[index], m_body))
        m_immersion = immersionOf(cast, state, index);
}

void PlayerBody::countTicks() {
    const auto ticks = [](double seconds) { return static_cast<int>(ticksIn(seconds)) + 1; };
    m_player.bufferTicks = m_pressed.holds(Action::Jump) ? ticks(m_agility.jumpBuffer)
                                                         : std::max(0, m_player.bufferTicks - 1);
    m_player.coyoteTicks = m_player.stance == Stance::Grounded
                               ? ticks(m_agility.coyoteTime)
                               : std::max(0, m_player.coyoteTicks - 1);
    m_player.dropTicks = std::max(0, m_player.dropTicks - 1);
    if (m_immersion && m_player.stance != Stance::Grounded)
        m_player.coyoteTicks = 0;
}

const LegsState* PlayerBody::legs() const {
    const Entity& entity = m_cast[m_index];
    return entity.walksOnLegs() && !m_immersion ? &m_state.components.of<LegsState>().at(entity.id)
                                                : nullptr;
}

/// Top-down movement in eight directions, unless a follower component or legs move the player.
void PlayerBody::roam() {
    const Entity& entity = m_cast[m_index];
    m_player.stance = Stance::Grounded;
    m_player.steering =
        entity.follower
            ? m_state.components.of<FollowerState>().at(entity.id).mode == FollowerMode::Swimming
            : m_direction != Vec2();
    if (hasTrait(entity, Trait::MovesItself) || m_body.stunTicks > 0)
        return;
    if (m_direction != Vec2() && m_moves.dashTicks == 0) {
        m_moves.facing = normalized(m_direction);
        m_body.mirrored =
            m_direction.x == 0 || m_player.aimed ? m_body.mirrored : m_direction.x < 0;
    }
    m_moves.floor = floorAt(m_cast, m_state, m_physics.solids(), box().centre);
    m_body.awake = true;
    if (dash())
        return;
    accelerate(normalized(m_direction), m_agility.footSpeed);
    m_body.velocity = m_moves.pace + m_moves.floor.belt + m_player.shove;
}

void PlayerBody::steer() {
    countMoveTicks();
    if (m_cast.level().topDown || m_cast[m_index].follower)
        roam();
    else
        moveInSideView();
    m_body.activity.become(m_move == Move::None ? gait() : m_move, m_beginsAgain);
}

void PlayerBody::moveInSideView() {
    const bool isCommitted =
        m_moves.dashTicks > 0 || m_moves.kickTicks > 0 || m_moves.pullTicks > 0;
    if (m_direction.x != 0 && !(isFish() && m_immersion) && !m_player.aimed && !isCommitted)
        m_body.mirrored = m_direction.x < 0;
    m_player.steering = m_direction.x != 0;
    m_player.jumped = false;
    m_player.drift = {};
    m_body.awake = true;
    countTicks();
    findWall();
    const bool isBusy = swing() || dash() || hang();
    const bool climbing = !isBusy && climb();
    if (!isBusy && !climbing && !tryJump() && !(legs() && legs()->supported)) {
        if (!legs() && m_player.stance == Stance::Grounded && (!m_immersion || canStayOnBottom()) &&
            standUpright())
            walk();
        else if (m_immersion)
            swim();
        else
            fall();
    }
    if (climbing || m_player.stance == Stance::Suspended)
        m_moves.pace = {climbing ? 0 : m_body.velocity.x, 0};
    m_player.passing = climbing || m_player.dropTicks > 0;
}

bool PlayerBody::tryJump() {
    if (m_player.stance == Stance::Grounded && m_moves.floor.spring > 0) {
        jump(m_moves.floor.spring, Move::Spring);
        return true;
    }
    const bool atSurface = m_immersion && m_immersion->breaksSurface;
    if (m_player.bufferTicks == 0)
        return false;
    if (m_player.coyoteTicks == 0 && !atSurface)
        return jumpInAir();
    if (m_direction.y < 0 && m_player.stance == Stance::Grounded && m_player.onLedge) {
        m_player.bufferTicks = m_player.coyoteTicks = 0;
        m_player.dropTicks = legs() ? 3 * dropTicks : dropTicks;
        m_player.stance = m_immersion ? Stance::Suspended : Stance::Airborne;
        return false;
    }
    jump(m_agility.jumpHeight, Move::None);
    return true;
}

void PlayerBody::jump(double height, Move leap) {
    m_player.jumped = true;
    m_moves.leap = leap;
    m_beginsAgain = leap != Move::None;
    const Vec2 ground = m_player.stance == Stance::Grounded ? m_player.groundVelocity : Vec2();
    m_player.bufferTicks = m_player.coyoteTicks = 0;
    m_player.stance = m_immersion ? Stance::Suspended : Stance::Airborne;
    standUpright();
    const JumpArc arc(m_agility, m_gravity);
    const double speed = launchSpeedFor(height, arc.gravity);
    if (m_immersion && !m_immersion->breaksSurface) {
        m_body.velocity.y = speed * m_immersion->buoyancy.jumpScaleFactor;
        m_player.drift = m_body.velocity;
        return;
    }
    m_body.velocity.y = speed + std::max(0.0, ground.y);
    m_player.leaping = m_immersion.has_value();
    m_player.jumping = true;
    m_player.cuttable = leap != Move::Spring;
    m_player.jumpGravity = arc.gravity;
    m_player.jumpFootSpeed = m_agility.footSpeed;
    fall();
}

void PlayerBody::walk() {
    accelerate({m_direction.x, 0}, m_agility.footSpeed);
    const double floating = m_body.velocity.y;
    m_body.weightless = true;
    m_body.velocity = walkingVelocity(m_player.groundNormal, m_player.groundVelocity,
                                      m_moves.pace.x + m_player.shove.x, m_gravity);
    // Once a raft has dipped, the liquid holds the player up, as it would a crate.
    if (standsOnSunkenFloat())
        m_body.velocity = {m_player.groundVelocity.x + m_moves.pace.x, floating};
    if (!m_immersion)
        m_player.drift = m_body.velocity;
}

void PlayerBody::fall() {
    if (!legs())
        turnTowards(0);
    if (m_body.stunTicks > 0 || legs()) {
        m_moves.pace = {m_body.velocity.x, 0};
    } else {
        if (m_moves.kickTicks == 0)
            accelerate({m_direction.x, 0},
                       m_player.jumping ? m_player.jumpFootSpeed : m_agility.footSpeed);
        m_body.velocity.x = m_moves.pace.x + m_player.momentum + m_player.shove.x;
    }
    m_body.weightless = m_player.jumping;
    if (m_player.jumping) {
        if (m_player.cuttable && !m_held.holds(Action::Jump) && m_body.velocity.y > 0)
            m_body.velocity.y *= m_agility.jumpCut;
        m_player.cuttable = m_player.cuttable && m_held.holds(Action::Jump);
        m_body.velocity.y -= m_player.jumpGravity * secondsPerTick;
    }
    limitFall();
}

std::optional<Touch> PlayerBody::findGround(const std::vector<Touch>& touches) {
    if (const LegsState* own = legs())
        return own->supported
                   ? std::optional(Touch{{0, 1}, own->groundVelocity, terrainEntity, own->onLedge})
                   : std::nullopt;
    const double steepest = portable::cos(m_agility.steepestSlope) - 1e-4;
    const std::optional<Touch> ground = groundAmong(touches, m_body, steepest, m_direction.x);
    if (m_player.stance != Stance::Grounded || m_body.rotation != 0 || m_player.passing)
        return ground;
    return followGround(
        m_physics.solids(), m_index, m_body, ground, steepest,
        (length(m_body.velocity - m_player.groundVelocity) + length(m_moves.floor.belt)) *
            secondsPerTick);
}

void PlayerBody::sense() {
    const std::vector<Touch> touches = m_physics.touches(m_index);
    stopAtWalls(touches);
    if (m_cast.level().topDown || m_cast[m_index].follower)
        return;
    for (const Touch& touch : touches) {
        m_player.drift -= touch.normal * std::min(0.0, dot(m_player.drift, touch.normal));
        if (touch.normal.x * m_player.momentum < -0.9 * std::abs(m_player.momentum))
            m_player.momentum = 0;
    }
    if (m_immersion && m_player.stance == Stance::Airborne) {
        m_body.velocity.x -= m_player.momentum;
        m_player.drift = m_body.velocity;
    }
    // Swimming against a wall must not be mistaken for a drift away from it.
    m_body.propulsion = m_body.weightless && m_immersion && !m_player.jumping
                            ? m_body.velocity - m_player.drift
                            : Vec2();
    if (standsOnSunkenFloat())
        m_body.propulsion = {m_body.velocity.x, 0};
    m_player.leaping = m_player.leaping && m_body.velocity.y > 0;

    const std::optional<Touch> ground = findGround(touches);
    if (m_player.stance == Stance::Climbing && (!ground || m_direction.y >= 0))
        return;
    if (ground && (!m_immersion || (canStayOnBottom() && wantsBottom()))) {
        m_player.stance = Stance::Grounded;
        m_player.groundNormal = ground->normal;
        m_moves.floor = legs() ? Floor() : floorUnder(m_cast, m_physics.solids(), box(), *ground);
        m_player.groundVelocity =
            ground->otherVelocity +
            Vec2(ground->normal.y, -ground->normal.x) * m_moves.floor.beltSpeed(ground->normal);
        m_player.lastStood = m_body.position;
        m_player.onLedge = ground->oneWay;
        m_player.onFloat = isAfloat(m_cast, m_state, *ground);
        m_player.momentum = m_player.groundVelocity.x;
    } else {
        m_player.stance = m_immersion ? Stance::Suspended : Stance::Airborne;
    }
    if (m_immersion)
        m_player.momentum = 0;
    m_player.jumping = m_player.jumping && m_player.stance == Stance::Airborne;
}

void crouchPlayers(const Cast& cast, const Physics& physics, SimState& state) {
    for (const std::size_t index : cast.players)
        if (cast[index].agility.orDefault().crouch || state.entities[index].player.crouch)
            PlayerBody(cast, physics, state, index).crouch();
}

void steerPlayers(const Cast& cast, const Physics& physics, SimState& state) {
    constexpr double shoveKept = 0.9; // In each step, so that a twentieth is left after 0.5 s.
    for (const std::size_t index : cast.players) {
        if (isLoose(state.entities[index]))
            PlayerBody(cast, physics, state, index).steer();
        else
            state.entities[index].activity = {};
        Vec2& shove = state.entities[index].player.shove;
        shove = length(shove) < 0.05 ? Vec2() : shove * shoveKept;
    }
}

bool sensePlayers(const Cast& cast, const Physics& physics, SimState& state) {
    bool moved = false;
    for (const std::size_t index : cast.players) {
        const EntityState& body = state.entities[index];
        const Vec2 before = body.position;
        if (isLoose(body))
            PlayerBody(cast, physics, state, index).sense();
        moved = moved || body.position != before;
    }
    return moved;
}

void noteInteractions(const Cast& cast, SimState& state) {
    const Settings& settings = cast.project().settings;
    if (settings.interactAction != "up") {
        const auto action = actionNamed(settings.interactAction, settings.actions);
        for (const std::size_t index : cast.players)
            state.entities[index].player.interacts = action && state.controls.holds(*action) &&
                                                     state.pressed.holds(*action) &&
                                                     isLoose(state.entities[index]);
        return;
    }
    for (const std::size_t index : cast.players) {
        const EntityState& body = state.entities[index];
        PlayerState& player = state.entities[index].player;
        const bool up = state.controls.holds(Action::Up) && isLoose(body);
        const bool pressed = up && state.pressed.holds(Action::Up);
        const bool wet = body.liquid != noIndex;
        // In a liquid Up also swims, so only a tap counts, and only once it is over.
        player.interacts = (pressed && !wet && player.stance == Stance::Grounded) ||
                           (player.tapping && !up && isLoose(body) &&
                            player.upTicks < ticksIn(cast[index].agility.orDefault().tapTime));
        player.tapping = pressed ? wet : up && player.tapping;
        player.upTicks = up ? player.upTicks + 1 : 0;
    }
}

} // namespace dabble
