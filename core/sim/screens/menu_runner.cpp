#include "core/sim/screens/menu_runner.h"

#include "core/sim/screens/placing.h"
#include "core/sim/screens/player_data.h"
#include "core/sim/screens/saved_games.h"

namespace dabble {

bool MenuRunner::run() {
    if (m_cast.menus.empty()) {
        m_menus.opened.clear();
        m_menus.keyTicks = 0;
        return false;
    }
    testConditions();
    if (awaitsKey(m_state)) {
        takeKey();
        return true;
    }
    if (m_state.pressed.holds(Action::Pause) && !m_menus.opened.empty()) {
        goBack();
        return true;
    }
    if (!takePointer())
        takeKeys();
    if (m_menus.warned != m_menus.focus)
        m_menus.warned = {};
    return false;
}

void MenuRunner::testConditions() {
    m_menus.barred.clear();
    for (const std::size_t index : m_cast.menus) {
        const std::vector<MenuItem>& items = m_cast.componentsOf(index).menu->items;
        for (std::size_t i = 0; i < items.size(); ++i)
            if (const std::vector<Comparison>& conditions = items[i].conditions;
                !conditions.empty() && m_rules.testConditions(index, firstMenuRule + i, conditions,
                                                              {}) != conditions.size())
                m_menus.barred.insert({m_cast.idOf(index), i});
    }
}

std::vector<MenuRunner::Spot> MenuRunner::spots() const {
    std::vector<Spot> all;
    for (const std::size_t index : shownMenusOf(m_cast, m_state)) {
        const Entity& entity = m_cast.componentsOf(index);
        const MenuLayout layout(m_cast, m_state, index);
        Vec2 corner = cornerOf(m_cast, index, entity.menu->anchor, entity.menu->margin, layout.size,
                               paddingOf(entity));
        if (!isOnScreen(entity.menu->anchor))
            corner += pixelOf(m_cast, m_state, m_state.entities[index].position, false);
        for (std::size_t i = 0; i < layout.items.size(); ++i)
            if (canChoose(m_cast, m_state, index, i))
                all.push_back(
                    {{index, i}, {layout.items[i].min + corner, layout.items[i].max + corner}});
    }
    return all;
}

/// Esc, a click, a gamepad or the passing of time leaves the key as it was.
void MenuRunner::takeKey() {
    const std::string& key = m_state.taps.key;
    const auto place = focusOf(m_cast, m_state);
    const bool isOver =
        !key.empty() || isClicked(m_state) || (m_state.pressed.bits & ~Input::staying) != 0;
    m_menus.keyTicks = isOver || !place ? 0 : m_menus.keyTicks - 1;
    if (!place || key.empty() || canonicalKey(key) == "ESC")
        return;
    rebindKey(m_cast, m_state.session, itemOf(*place).action, key);
    announce(*place, menuOf(*place).chooseSound);
}

bool MenuRunner::takePointer() {
    const bool isClick = isClicked(m_state);
    const bool hasMoved = followPointer(m_cast, m_state);
    const auto focused = focusOf(m_cast, m_state);
    const bool slides = m_menus.slides && !isClick && focused;
    m_menus.slides = slides && m_state.pointer.isDown();
    if (focused && !menuOf(*focused).takesKeys && (hasMoved || !m_state.pointer.isPresent()))
        m_menus.focus = {};
    if (!isClick && !hasMoved)
        return false;
    for (const auto& [place, bounds] : spots()) {
        const Vec2 pixel = pointerPixelOf(m_cast, m_state, isOnScreen(menuOf(place).anchor));
        if (slides ? place != focused : !bounds.meets({pixel, pixel}))
            continue;
        m_menus.focus = {m_cast.idOf(place.first), place.second};
        if (place != focused)
            focus(place);
        m_menus.hasPointer = m_menus.hasPointer || isClick;
        const Range track = MenuLayout::controlOf(bounds);
        if (itemOf(place).isSlider() &&
            (slides || (isClick && pixel.x >= track.min - MenuLayout::inset))) {
            m_menus.slides = m_state.pointer.isDown();
            slide(place, (pixel.x - track.min) / (track.max - track.min), 0);
        } else if (isClick) {
            choose(place);
        }
        return isClick;
    }
    return false;
}

void MenuRunner::takeKeys() {
    constexpr int repeatDelay = 24;
    constexpr int repeatInterval = 6;
    const auto place = focusOf(m_cast, m_state);
    if (!place || !menuOf(*place).takesKeys)
        return;
    Vec2 way = m_state.pressed.direction();
    // A key that was held as the menu came does not repeat.
    const bool holds = m_menus.heldTicks > 0 && m_state.input.direction() != Vec2();
    m_menus.heldTicks = way != Vec2() ? 1 : holds ? m_menus.heldTicks + 1 : 0;
    if (m_menus.heldTicks > repeatDelay) {
        m_menus.heldTicks -= repeatInterval;
        way = m_state.input.direction();
    }
    if (m_state.pressed.holds(Action::Jump))
        choose(*place);
    else if (way.y != 0)
        moveFocus(*place, {0, -way.y});
    else if (way.x != 0 && itemOf(*place).isSlider())
        slide(*place, settingOf(m_cast, m_state, place->first, itemOf(*place)), way.x);
    else if (way.x != 0)
        moveFocus(*place, way);
}

/// Takes the nearest item that lies that way, or else goes round to the furthest behind.
void MenuRunner::moveFocus(MenuPlace from, Vec2 way) {
    constexpr double sidewaysCost = 4;
    constexpr double roundCost = 1e6;
    const std::vector<Spot> all = spots();
    const Vec2 start = std::find_if(all.begin(), all.end(), [&](const Spot& spot) {
                           return spot.place == from;
                       })->bounds.centre();
    std::optional<MenuPlace> best;
    double least = HUGE_VAL;
    for (const auto& [place, bounds] : all) {
        const Vec2 offset = bounds.centre() - start;
        const double along = dot(offset, way);
        const double cost =
            along + sidewaysCost * std::abs(cross(offset, way)) + (along > 0 ? 0 : roundCost);
        if (std::abs(along) >= 1 && cost < least && menuOf(place).takesKeys) {
            best = place;
            least = cost;
        }
    }
    if (best)
        focus(*best);
}

void MenuRunner::focus(MenuPlace place) {
    m_menus.focus = {m_cast.idOf(place.first), place.second};
    if (const std::string& sound = menuOf(place).focusSound; !sound.empty())
        m_rules.m_events.sounds.push_back({sound, 1, m_state.levelState.camera.centre});
}

void MenuRunner::announce(MenuPlace place, const std::string& sound) {
    if (!sound.empty())
        m_rules.m_events.sounds.push_back({sound, 1, m_state.levelState.camera.centre});
    if (const MenuItem& item = itemOf(place); !item.message.empty() && item.uses("message"))
        m_rules.m_messages.push_back({{item.message, m_cast.idOf(place.first)}, std::nullopt});
}

void MenuRunner::slide(MenuPlace place, double share, double steps) {
    const MenuItem& item = itemOf(place);
    const bool isVolume = item.kind != MenuItemKind::Slider;
    const double count =
        isVolume ? 10 : std::max(1.0, std::round(std::abs(item.most - item.least) / item.step));
    const double step = std::clamp(std::round(share * count) + steps, 0.0, count);
    if (std::abs(step / count - settingOf(m_cast, m_state, place.first, item)) < 1e-9)
        return;
    if (isVolume)
        m_state.session.playerData[item.kind == MenuItemKind::MusicVolume ? musicVolumeName
                                                                          : effectsVolumeName] =
            step / count;
    else
        m_rules.setVariable({.self = place.first}, item.variable,
                            item.least + (item.most - item.least) * step / count);
    announce(place, menuOf(place).focusSound);
}

void MenuRunner::goBack() {
    if (m_menus.opened.empty())
        return;
    m_menus.focus = m_menus.opened.back().second;
    m_menus.opened.pop_back();
}

void MenuRunner::choose(MenuPlace place) {
    using Way = LevelTransition::Way;
    constexpr int keyTicks = 5 * ticksPerSecond;
    const MenuItem& item = itemOf(place);
    if (item.isSlider())
        return;
    m_menus.focus = {m_cast.idOf(place.first), place.second};
    if (item.kind != MenuItemKind::Key)
        announce(place, menuOf(place).chooseSound);
    switch (item.kind) {
    case MenuItemKind::NewGame:
        if (m_cast.project().settings.autosaves && !item.warning.empty() &&
            m_cast.project().levels.contains(savedLevelOf(m_state.session)) &&
            std::exchange(m_menus.warned, m_menus.focus) != m_menus.focus)
            return;
        return m_rules.requestTransition({Way::NewGame});
    case MenuItemKind::Continue:
        return m_rules.requestTransition({Way::Continue});
    case MenuItemKind::Resume:
        return m_rules.requestTransition({Way::Resume});
    case MenuItemKind::RestartLevel:
        return m_rules.requestTransition({Way::Restart});
    case MenuItemKind::GoToLevel:
        return m_rules.requestTransition({Way::Level, item.level});
    case MenuItemKind::OpenMenu:
        if (const auto next = m_cast.linked(place.first, item.menu);
            next && next != place.first && m_cast.componentsOf(*next).menu)
            m_menus.opened.emplace_back(m_cast.idOf(*next), std::exchange(m_menus.focus, {}));
        return;
    case MenuItemKind::Back:
        return goBack();
    case MenuItemKind::Switch: {
        const VariableValue old =
            m_rules.m_game.variable(item.variable, {.self = place.first}).value_or(0);
        return m_rules.setVariable({.self = place.first}, item.variable,
                                   old.kind == VariableKind::Flag
                                       ? VariableValue::ofFlag(old.number == 0)
                                       : VariableValue(old.number == 0 ? 1 : 0));
    }
    case MenuItemKind::Key:
        m_menus.keyTicks = keyTicks;
        return;
    case MenuItemKind::ResetKeys:
        m_rules.m_events.rebound = true;
        return resetKeys(m_state.session);
    default:
        return;
    }
}

} // namespace dabble
