#include "core/game/analysis/timing.h"

#include "core/sim/player/moves_state.h"

namespace dabble {
namespace {

struct RecordedJump {
    JumpWindow window;
    std::int64_t pressedAt = 0;
    std::int64_t landedAt = 0;
    EntityState landing{};
    std::optional<std::size_t> platform{};
};

const EntityState* jumperOf(const Sim& sim, const std::string& level) {
    const Cast& cast = sim.cast();
    return cast.levelName() == level && !cast.players.empty()
               ? &sim.state().entities[cast.players.front()]
               : nullptr;
}

bool hasFooting(const EntityState& body) {
    return body.player.stance != Stance::Airborne && !body.isDead() && !body.player.leaping;
}

std::optional<Touch> groundBelow(const Sim& sim, Vec2 place) {
    constexpr double unevenness = 0.4;
    const std::size_t player = sim.cast().players.front();
    const Entity& entity = sim.cast().componentsOf(player);
    const double height = entity.walksOnLegs() ? entity.legs->height : entity.transform.size.y / 2;
    return sim.solids().firstHit(player, place, place - Vec2(0, height + unevenness));
}

/// The entity that the player stands on, if that can move.
std::optional<std::size_t> platformUnder(const Sim& sim, const EntityState& body) {
    const double half = sim.cast().componentsOf(sim.cast().players.front()).transform.size.x / 2;
    for (const double side : {0.0, -half, half})
        if (const auto ground = groundBelow(sim, body.position + Vec2(side, 0));
            ground && (ground->driven || !ground->fixed))
            return ground->other;
    return std::nullopt;
}

/// Whether the player could walk from where it stands to where the jump landed.
bool isWhereItLanded(const Sim& sim, const EntityState& body, const RecordedJump& jump) {
    constexpr double stride = 0.25;
    const Vec2 way = jump.landing.position - body.position;
    if (body.player.stance != jump.landing.player.stance)
        return false;
    if (body.player.stance != Stance::Grounded)
        return length(way) < 4;
    if (jump.platform && platformUnder(sim, body) == jump.platform)
        return true;
    const bool slopes = std::abs(body.player.groundNormal.x) > 0.01 ||
                        std::abs(jump.landing.player.groundNormal.x) > 0.01;
    // At either end, the player's centre may be over an edge.
    const double overhang =
        sim.cast().componentsOf(sim.cast().players.front()).transform.size.x / 2;
    for (int i = 1; overhang + i * stride < std::abs(way.x) - overhang; ++i)
        if (!groundBelow(sim, body.position + way * ((overhang + i * stride) / std::abs(way.x))))
            return false;
    return std::abs(way.y) <= stride + (slopes ? std::abs(way.x) : 0);
}

std::vector<RecordedJump> jumpsIn(Sim& sim, const History& history, TickRange range,
                                  const std::string& level) {
    std::vector<RecordedJump> landed;
    std::vector<RecordedJump> flying; // Jumps off walls and in the air share one landing.
    rerun(sim, history, range.first, range.last, [&] {
        const std::int64_t tick = sim.state().tick;
        const EntityState* body = jumperOf(sim, level);
        if (!body || body->isDead() || sim.events().arrived) {
            flying.clear();
        } else if (body->player.jumped) {
            const auto press = lastPressIn(history, {tick - ticksPerSecond / 2, tick - 1},
                                           Input().hold(Action::Jump));
            if (press &&
                movesOf(sim.cast(), sim.state(), sim.cast().players.front()).leap != Move::Spring)
                flying.push_back({{tick, body->previous}, *press});
        } else if (hasFooting(*body)) {
            for (const RecordedJump& jump : std::exchange(flying, {}))
                landed.push_back(
                    {jump.window, jump.pressedAt, tick, *body, platformUnder(sim, *body)});
        }
        return true;
    });
    return landed;
}

bool landsWhenShifted(Sim& sim, const History& history, const RecordedJump& jump, int shift,
                      const std::string& level) {
    const std::int64_t first = jump.pressedAt + std::min(shift, 0);
    const std::int64_t halfway = (jump.pressedAt + jump.landedAt) / 2 + shift;
    bool lands = false;
    rerun(sim, withInputShifted(history, {jump.pressedAt, jump.landedAt - 1}, shift), first,
          jump.landedAt + shift + ticksPerSecond, [&] {
              const EntityState* body = jumperOf(sim, level);
              if (!body || body->isDead() || body->damage > jump.landing.damage)
                  return false;
              lands = sim.state().tick > halfway && hasFooting(*body) &&
                      isWhereItLanded(sim, *body, jump);
              return !lands;
          });
    return lands;
}

} // namespace

std::optional<std::int64_t> lastPressIn(const History& history, TickRange range, Input actions) {
    for (std::int64_t tick = range.last; tick >= range.first; --tick)
        if ((history.inputAt(tick).bits & ~history.inputAt(tick - 1).bits & actions.bits) != 0)
            return tick;
    return std::nullopt;
}

History withInputShifted(const History& history, TickRange range, int ticks) {
    History shifted = history;
    if (ticks > 0)
        shifted.setInput(range.first, history.inputAt(range.first - 1));
    for (std::int64_t tick = range.first; tick <= range.last; ++tick) {
        shifted.setInput(tick + ticks, history.inputAt(tick));
        for (const Vec2 click : history.clicksAt(tick))
            shifted.addClick(tick + ticks, click);
        if (const std::optional<PointerInput>& pointer = history.tapsAt(tick).pointer)
            shifted.setPointer(tick + ticks, *pointer);
    }
    return shifted;
}

std::vector<JumpWindow> jumpWindowsOf(const History& history, TickRange range,
                                      const std::string& level, const CancelToken& cancelToken) {
    Sim sim(Cast({}, {}));
    const std::vector<RecordedJump> jumps = jumpsIn(sim, history, range, level);
    std::vector<JumpWindow> windows;
    windows.reserve(jumps.size());
    for (const RecordedJump& jump : jumps) {
        const auto slackTowards = [&](int way) {
            int slack = 0;
            while (slack < JumpWindow::mostTicks && (!cancelToken || !cancelToken()) &&
                   jump.pressedAt + std::int64_t{way} * (slack + 1) >= history.firstTick() &&
                   landsWhenShifted(sim, history, jump, way * (slack + 1), level))
                ++slack;
            return slack;
        };
        windows.push_back(
            {jump.window.tick, jump.window.position, slackTowards(-1), slackTowards(1)});
    }
    return windows;
}

} // namespace dabble
