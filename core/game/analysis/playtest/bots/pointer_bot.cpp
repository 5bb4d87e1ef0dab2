#include "core/game/analysis/playtest/bots/pointer_bot.h"

#include "core/game/run.h"
#include "core/sim/movement/camera.h"
#include "core/sim/screens/menus.h"
#include "core/sim/screens/placing.h"

namespace dabble::playtest {
namespace {

bool hasClickFollower(const Cast& cast) {
    return std::any_of(cast.followers.begin(), cast.followers.end(), [&](std::size_t index) {
        return cast.componentsOf(index).follower->clicks;
    });
}

bool takesPointer(const Entity& entity) {
    return std::any_of(entity.rules.begin(), entity.rules.end(), [](const Rule& rule) {
        const std::string_view when = entryOf(rule.when).name;
        return entryOf(rule.when).readsPointer && !when.starts_with("pointer_pressed") &&
               !when.starts_with("pointer_released");
    });
}

} // namespace

PointerBot::PointerBot(Dice& dice, bool isRead)
    : m_dice(dice), m_isRead(isRead),
      m_habit(dice.oneOf(
          {Gesture::Click, Gesture::Hover, Gesture::Hold, Gesture::Mash, Gesture::Drag})),
      m_scatter(dice.oneOf({0.0, 0.03, 0.1})) {}

PointerInput PointerBot::next(const Sim& sim, std::optional<Vec2> goal) {
    constexpr int ticksPerMove = 6;
    const Cast& cast = sim.cast();
    PointerInput pointer = sim.state().pointer.now;
    if (!m_isRead && cast.menus.empty() && !hasClickFollower(cast))
        return pointer;
    if (++m_tick >= m_length)
        begin(sim, goal);
    if (m_gesture == Gesture::Drag && m_tick == ticksPerMove)
        m_aim = chooseAim(sim);
    const bool follows = m_gesture != Gesture::Click && m_tick % ticksPerMove == 0;
    const auto index = m_aim.entity.empty() ? std::nullopt : cast.indexOf(m_aim.entity);
    if (!index && !m_aim.entity.empty()) {
        m_length = 0;
        return pointer;
    }
    if (m_tick == 0 || follows) {
        const Vec2 place = m_aim.offset + (index ? sim.state().entities[*index].position : Vec2());
        const Bounds view = viewOf(cast, sim.state()).bounds();
        const double scale = cast.project().settings.pixelsPerUnit;
        pointer.position = {std::round(std::clamp(place.x, view.min.x, view.max.x) * scale) / scale,
                            std::round(std::clamp(place.y, view.min.y, view.max.y) * scale) /
                                scale};
    }
    const bool isDown = m_gesture == Gesture::Click  ? m_tick == 1
                        : m_gesture == Gesture::Mash ? m_tick % (2 * ticksPerMove) == 1
                                                     : m_gesture != Gesture::Hover && m_tick > 0;
    pointer.button = isDown && m_tick + 1 < m_length ? PointerButton::Down : PointerButton::Up;
    return pointer;
}

void PointerBot::begin(const Sim& sim, std::optional<Vec2> goal) {
    m_tick = 0;
    m_gesture = Gesture::Click;
    m_length = m_dice.between(8, 40);
    if (const std::optional<Vec2> item = chooseMenuItem(sim)) {
        m_aim = {{}, *item};
    } else if (hasClickFollower(sim.cast()) && (!m_isRead || m_dice.chance(0.7))) {
        m_aim = goal && m_dice.chance(0.8) ? Aim{{}, *goal} : chooseAim(sim);
    } else if (m_isRead) {
        m_gesture = m_dice.chance(0.8) ? m_habit : m_dice.oneOf({Gesture::Click, Gesture::Hold});
        m_length = m_gesture == Gesture::Click || m_gesture == Gesture::Drag
                       ? m_dice.between(9, 20)
                       : m_dice.between(20, 120);
        m_aim = chooseAim(sim);
    } else {
        m_gesture = Gesture::Hover;
        m_aim = {{}, sim.state().pointer.now.position};
    }
}

/// Prefers what can be clicked, what is alive and what moves, to anything else with rules.
PointerBot::Aim PointerBot::chooseAim(const Sim& sim) {
    constexpr int tries = 64;
    const Cast& cast = sim.cast();
    const Box view = viewOf(cast, sim.state());
    Cast::Indices found;
    std::vector<double> weights;
    for (const Cast::Indices* group : {&cast.withRules, &cast.dynamics, &cast.damageable}) {
        const std::size_t first = group->empty() ? 0 : m_dice.below(group->size());
        for (std::size_t i = 0; i < std::min<std::size_t>(tries, group->size()); ++i) {
            const std::size_t index = (*group)[(first + i) % group->size()];
            const Entity& entity = cast.componentsOf(index);
            if (entity.player || !view.contains(sim.state().entities[index].position))
                continue;
            found.push_back(index);
            const bool isAlive = entity.hazard || entity.health || entity.isDynamic();
            weights.push_back(isAlive || takesPointer(entity) ? 20 : 1);
        }
    }
    const auto scatter = [this](Vec2 reach) {
        const double across = m_dice.around(reach.x);
        return Vec2(across, m_dice.around(reach.y));
    };
    if (found.empty() || m_dice.chance(0.1))
        return {{}, view.centre + scatter(view.size / 2)};
    const std::size_t index = found[m_dice.weighted(weights)];
    return {cast.idOf(index), scatter(Vec2(1, 1) * (view.size.y * m_scatter))};
}

std::optional<Vec2> PointerBot::chooseMenuItem(const Sim& sim) {
    const Cast& cast = sim.cast();
    const SimState& state = sim.state();
    const Cast::Indices menus = shownMenusOf(cast, state);
    if (menus.empty() || !m_dice.chance(cast.players.empty() && !m_isRead ? 1 : 0.1))
        return std::nullopt;
    const std::size_t index = menus[m_dice.below(menus.size())];
    const Entity& entity = cast.componentsOf(index);
    const MenuLayout layout(cast, state, index);
    if (layout.items.empty())
        return std::nullopt;
    const Vec2 pixel = layout.items[m_dice.below(layout.items.size())].centre() +
                       cornerOf(cast, index, entity.menu->anchor, entity.menu->margin, layout.size,
                                paddingOf(entity));
    const Settings& settings = cast.project().settings;
    if (!isOnScreen(entity.menu->anchor))
        return state.entities[index].position + Vec2(pixel.x, -pixel.y) / settings.pixelsPerUnit;
    const Box view = viewOf(cast, state);
    return view.centre + Vec2((pixel.x / settings.canvas.x - 0.5) * view.size.x,
                              (0.5 - pixel.y / settings.canvas.y) * view.size.y);
}

} // namespace dabble::playtest
