#include "core/sim/screens/menus.h"

#include "core/model/text/text_layout.h"
#include "core/sim/screens/player_data.h"
#include "core/sim/screens/saved_games.h"
#include "core/sim/scripts/game_view.h"

namespace dabble {

Cast::Indices shownMenusOf(const Cast& cast, const SimState& state) {
    const auto& opened = state.levelState.menus.opened;
    if (const auto top = opened.empty() ? std::nullopt : cast.indexOf(opened.back().first);
        top && cast.componentsOf(*top).menu)
        return {*top};
    Cast::Indices shown;
    for (const std::size_t index : cast.menus)
        if (const Menu& menu = *cast.componentsOf(index).menu;
            menu.shown && !menu.items.empty() && !state.entities[index].removed)
            shown.push_back(index);
    return shown;
}

bool awaitsJump(const Cast& cast, const SimState& state) {
    const Cast::Indices shown = shownMenusOf(cast, state);
    return state.levelState.dialogue || state.levelState.over ||
           std::any_of(shown.begin(), shown.end(),
                       [&](std::size_t index) { return cast.componentsOf(index).menu->takesKeys; });
}

bool showsChoices(const Cast& cast, const SimState& state) {
    return state.levelState.dialogue || state.levelState.over || !shownMenusOf(cast, state).empty();
}

bool canChoose(const Cast& cast, const SimState& state, std::size_t menu, std::size_t item) {
    const std::vector<MenuItem>& items = cast.componentsOf(menu).menu->items;
    return item < items.size() &&
           !state.levelState.menus.barred.contains({cast.idOf(menu), item}) &&
           (items[item].kind != MenuItemKind::Continue ||
            cast.project().levels.contains(savedLevelOf(state.session)));
}

std::optional<MenuPlace> focusOf(const Cast& cast, const SimState& state) {
    const MenuItemId& focus = state.levelState.menus.focus;
    std::optional<MenuPlace> first;
    for (const std::size_t index : shownMenusOf(cast, state)) {
        if (cast.idOf(index) == focus.entity && canChoose(cast, state, index, focus.number))
            return MenuPlace(index, focus.number);
        const Menu& menu = *cast.componentsOf(index).menu;
        for (std::size_t i = 0; !first && menu.takesKeys && i < menu.items.size(); ++i)
            if (canChoose(cast, state, index, i))
                first = {index, i};
    }
    return first;
}

std::string labelOf(const Cast& cast, const SimState& state, std::size_t menu,
                    const MenuItem& item) {
    const std::vector<MenuItem>& items = cast.componentsOf(menu).menu->items;
    if (const MenuItemId& warned = state.levelState.menus.warned;
        warned.entity == cast.idOf(menu) && warned.number < items.size() &&
        &items[warned.number] == &item)
        return item.warning;
    if (!item.label.empty() || item.kind == MenuItemKind::Button)
        return filledIn(item.label, [&](std::string_view name) {
            return shownVariable(cast, state, menu, name);
        });
    for (const auto& [key, name] : {std::pair("level", &item.level),
                                    {"menu", &item.menu},
                                    {"action", &item.action},
                                    {"variable", &item.variable}})
        if (item.uses(key) && !name->empty())
            return labelFor(*name);
    return labelFor(choicesOf(item.kind)[static_cast<std::size_t>(item.kind)]);
}

double settingOf(const Cast& cast, const SimState& state, std::size_t menu, const MenuItem& item) {
    if (!item.uses("variable"))
        return volumeOf(state.session, item.kind == MenuItemKind::MusicVolume ? musicVolumeName
                                                                              : effectsVolumeName);
    const double value = shownVariable(cast, state, menu, item.variable).value_or(0).number;
    if (item.kind == MenuItemKind::Switch)
        return value != 0 ? 1 : 0;
    return item.most == item.least
               ? 0
               : std::clamp((value - item.least) / (item.most - item.least), 0.0, 1.0);
}

MenuLayout::MenuLayout(const Cast& cast, const SimState& state, std::size_t index) {
    const Menu& menu = *cast.componentsOf(index).menu;
    const auto sizeOf = [&](const std::string& text) {
        return TextLayout(cast.project(), menu.font, text).size();
    };
    Vec2 cell = menu.itemSize;
    for (const MenuItem& item : menu.items) {
        const Vec2 words = sizeOf(labelOf(cast, state, index, item));
        cell = {
            std::max(cell.x, words.x + 2 * inset + (hasControl(item) ? inset + controlWidth : 0)),
            std::max(cell.y, words.y + 4)};
    }
    const std::size_t columns = std::max<std::size_t>(
        1, std::min(static_cast<std::size_t>(menu.columns), menu.items.size()));
    const Vec2 title = menu.title.empty()
                           ? Vec2()
                           : sizeOf(filledIn(menu.title,
                                             [&](std::string_view name) {
                                                 return shownVariable(cast, state, index, name);
                                             })) +
                                 Vec2(0, 5);
    const Vec2 stride = cell + Vec2(menu.spacing, menu.spacing);
    const double width = static_cast<double>(columns) * stride.x - menu.spacing;
    size = {std::max(width, title.x), title.y};
    for (std::size_t i = 0; i < menu.items.size(); ++i) {
        const std::size_t row = i / columns;
        const Vec2 corner(std::floor((size.x - width) / 2) +
                              static_cast<double>(i % columns) * stride.x,
                          title.y + static_cast<double>(row) * stride.y);
        items.push_back({corner, corner + cell});
        size.y = corner.y + cell.y;
    }
}

} // namespace dabble
