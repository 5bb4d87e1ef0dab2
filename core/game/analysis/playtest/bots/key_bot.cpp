#include "core/game/analysis/playtest/bots/key_bot.h"

#include "core/sim/judging.h"
#include "core/sim/player/moves_state.h"
#include "core/sim/rhythm/beat.h"
#include "core/sim/screens/menus.h"

namespace dabble::playtest {

/// The first player.
struct KeyBot::Body {
    explicit Body(const Sim& game)
        : sim(game), index(game.cast().players.front()), state(game.state().entities[index]),
          agility(game.cast().componentsOf(index).agility.orDefault()) {}

    bool is(Stance stance) const { return state.player.stance == stance; }
    bool walks() const { return !sim.cast().level().topDown && !is(Stance::Suspended); }

    /// Whether it will have no ground under it in two ticks.
    bool nearsEdge() const {
        const Box box = sim.cast().box(index, sim.state());
        const double ahead = 2 * secondsPerTick * state.velocity.x;
        const Vec2 heel = box.centre + Vec2(ahead - std::copysign(box.size.x / 2, ahead), 0);
        const Vec2 down(0, -1.5 * box.size.y);
        return ahead != 0 && !sim.solids().firstHit(index, heel, heel + down) &&
               !sim.solids().firstHit(index, box.centre + Vec2(ahead, 0),
                                      box.centre + Vec2(ahead, 0) + down);
    }

    const Sim& sim;
    std::size_t index;
    const EntityState& state;
    const Agility& agility;
};

KeyBot::KeyBot(Dice& dice, const Sim& sim, std::string target)
    : m_dice(dice), m_target(std::move(target)), m_longestHold(dice.oneOf({16, 40, 90})),
      m_jumpRate(dice.oneOf({0.0, 0.004, 0.02, 0.1})),
      m_edgeJumpChance(dice.oneOf({0.1, 0.8, 1.0})), m_airJumpRate(dice.oneOf({0.05, 0.5})),
      m_strayRate(dice.oneOf({0.0, 0.008, 0.03})), m_otherRate(dice.oneOf({0.01, 0.05, 0.25})),
      m_changesWalls(dice.chance(0.5)) {
    m_bias.x = dice.oneOf({-1.0, 1.0});
    m_bias.y = dice.between(-1, 1);
    const SimState& state = sim.state();
    const Settings& settings = sim.cast().project().settings;
    const std::size_t count = actionNamesWith(settings.actions).size() -
                              (rhythmEntityOf(sim.cast()) ? 0 : laneNames.size());
    m_interactAction = actionNamed(settings.interactAction, settings.actions).value_or(Action::Up);
    for (auto i = static_cast<std::size_t>(Action::Boost); i < std::min(count, maxActions); ++i) {
        const auto action = static_cast<Action>(i);
        if (action == Action::Pause || dice.chance(action == m_interactAction ? 0.8 : 0.25))
            continue;
        m_otherActions.push_back(action);
        if (dice.chance(0.7))
            m_others.hold(action);
    }
    // It often goes on as the route that it continues did, so that a jump is not cut short.
    m_direction = state.input.direction();
    m_holdTicks = dice.chance(0.3) ? dice.between(1, m_longestHold) : 0;
    m_jumpTicks = state.input.holds(Action::Jump) && dice.chance(0.8) ? ticksPerSecond : 0;
    m_restTicks = dice.chance(0.15) ? dice.between(10, 150) : 0;
}

Input KeyBot::next(const Sim& sim, std::optional<Vec2> way) {
    if (awaitsJump(sim.cast(), sim.state()))
        return answer(sim);
    if (m_restTicks > 0) {
        --m_restTicks;
        return {};
    }
    const std::optional<Body> body =
        sim.cast().players.empty() ? std::nullopt : std::optional<Body>(sim);
    if (--m_holdTicks <= 0 && way && body && !m_dice.chance(m_strayRate))
        follow(*body, *way);
    else if (m_holdTicks <= 0)
        wander();
    pressOthers();
    Input input = m_others;
    if (m_direction.x != 0)
        input.hold(m_direction.x < 0 ? Action::Left : Action::Right);
    if (m_direction.y != 0)
        input.hold(m_direction.y < 0 ? Action::Down : Action::Up);
    if (interact(sim, input))
        return input;
    if (body && !sim.cast().level().topDown ? holdsJump(*body, way) : m_dice.chance(m_jumpRate))
        input.hold(Action::Jump);
    return input;
}

/// Reads on through a dialogue, or picks at random among its choices or in a menu.
Input KeyBot::answer(const Sim& sim) {
    const std::optional<Dialogue>& dialogue = sim.state().levelState.dialogue;
    m_jumpTicks = 0;
    if (sim.state().input != Input())
        return {};
    if ((dialogue && (dialogue->choices.empty() || !dialogue->isShownWhole())) ||
        m_dice.chance(0.3))
        return Input().hold(Action::Jump);
    return Input().hold(
        m_dice.oneOf({Action::Down, Action::Down, Action::Up, Action::Left, Action::Right}));
}

void KeyBot::wander() {
    m_holdTicks = m_dice.between(2, m_longestHold);
    m_direction.x = m_dice.chance(0.5) ? m_bias.x : m_dice.between(-1, 1);
    m_direction.y = m_dice.chance(0.5) ? m_bias.y : m_dice.between(-1, 1);
}

void KeyBot::follow(const Body& body, Vec2 way) {
    const auto signOf = [&](double part) {
        return std::abs(part) < 0.3 * length(way) ? 0 : std::copysign(1.0, part);
    };
    m_holdTicks = m_dice.between(2, 6);
    // Where the way leads straight up, there is usually a wall to press against.
    const bool keepsOn = body.walks() && !body.is(Stance::Climbing) && signOf(way.x) == 0 &&
                         way.y > 0 && body.is(Stance::Airborne);
    m_direction = {keepsOn ? m_direction.x : signOf(way.x), signOf(way.y)};
}

void KeyBot::pressOthers() {
    for (const Action action : m_otherActions)
        if (m_dice.chance(m_others.holds(action) ? m_otherRate : 2 * m_otherRate))
            m_others.bits ^= Input().hold(action).bits;
}

/// Stops and taps the interact action, at its target's prompt and at some others. Returns whether
/// it does.
bool KeyBot::interact(const Sim& sim, Input& input) {
    const std::vector<Prompt>& prompts = sim.state().levelState.prompts;
    if (prompts.empty()) {
        m_lastPrompt.clear();
    } else if (!prompts.front().isLocked && prompts.front().entity != m_lastPrompt) {
        m_lastPrompt = prompts.front().entity;
        m_interactTicks = m_dice.chance(m_lastPrompt == m_target ? 0.95
                                        : m_target.empty()       ? 0.6
                                                                 : 0.2)
                              ? 5
                              : 0;
    }
    if (m_interactTicks == 0)
        return false;
    const bool isInAir = !sim.cast().players.empty() && Body(sim).is(Stance::Airborne);
    m_interactTicks = prompts.empty() ? 0 : m_interactTicks - (isInAir ? 0 : 1);
    input = m_interactTicks == 3 ? Input().hold(m_interactAction) : Input();
    return true;
}

bool KeyBot::holdsJump(const Body& body, std::optional<Vec2> way) {
    const bool wasHeld = body.sim.state().input.holds(Action::Jump);
    const bool hasLanded = body.is(Stance::Grounded) && !body.state.player.jumped;
    if (wasHeld && (hasLanded || (body.state.velocity.y <= 0 && !body.agility.glide) ||
                    (body.is(Stance::Airborne) && wantsJumpInAir(body))))
        m_jumpTicks = 0;
    else if (!wasHeld && wantsJump(body, way))
        m_jumpTicks = m_dice.chance(0.75) ? 10 * ticksPerSecond : m_dice.between(2, 20);
    m_jumpTicks = std::max(0, m_jumpTicks - 1);
    return m_jumpTicks > 0;
}

bool KeyBot::wantsJump(const Body& body, std::optional<Vec2> way) {
    const PlayerState& player = body.state.player;
    const bool climbs = way && way->y > 0.3 * length(*way);
    const bool descends = way && way->y < -0.6 * length(*way);
    if (body.is(Stance::Suspended))
        return m_dice.chance(m_direction.y > 0 ? 0.1 : m_jumpRate);
    if (body.is(Stance::Climbing))
        return m_dice.chance(0.015);
    if (body.is(Stance::Grounded) && !body.nearsEdge()) {
        m_edgeTicks.reset();
        const bool isBlocked = m_direction.x != 0 && body.sim.state().input.direction().x != 0 &&
                               std::abs(body.state.travel().x) < 1e-3;
        return m_dice.chance(isBlocked ? 0.25 : climbs ? 0.04 + m_jumpRate : m_jumpRate);
    }
    if (player.coyoteTicks == 0)
        return wantsJumpInAir(body);
    if (!m_edgeTicks) {
        const int latest = player.coyoteTicks + 1;
        m_edgeTicks = !m_dice.chance(descends ? m_edgeJumpChance / 2 : m_edgeJumpChance)
                          ? -1
                          : std::max(m_dice.between(0, latest), m_dice.between(0, latest));
    }
    return (*m_edgeTicks)-- == 0;
}

bool KeyBot::wantsJumpInAir(const Body& body) {
    const Agility& agility = body.agility;
    if (!agility.wallJump && agility.airJumps == 0 && !agility.ledgeGrab)
        return false;
    const MovesState moves = movesOf(body.sim.cast(), body.sim.state(), body.index);
    if (body.state.velocity.y > 1 || !m_dice.chance(m_airJumpRate))
        return false;
    if (agility.wallJump && moves.wallTicks > 0 && !body.sim.state().input.holds(Action::Jump)) {
        m_direction.x = m_changesWalls ? -moves.wall : moves.wall;
        m_holdTicks = m_dice.between(15, 40);
        return true;
    }
    return moves.airJumps < agility.airJumps || moves.ledge != 0;
}

} // namespace dabble::playtest
