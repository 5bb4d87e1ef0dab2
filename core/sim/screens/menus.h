#pragma once

// What menus show. `MenuRunner` works them.

#include "core/sim/cast.h"

namespace dabble {

/// The entities whose menus are showing.
Cast::Indices shownMenusOf(const Cast& cast, const SimState& state);

/// Whether a dialogue, a menu or the game's end has the keys, so that Jump goes on or chooses.
bool awaitsJump(const Cast& cast, const SimState& state);

/// Whether something is showing that the pointer can work.
bool showsChoices(const Cast& cast, const SimState& state);

/// False for an item that is dimmed.
bool canChoose(const Cast& cast, const SimState& state, std::size_t menu, std::size_t item);

/// A menu's entity, and the number of one of its items.
using MenuPlace = std::pair<std::size_t, std::size_t>;

/// The item that has the focus. A menu that takes the keys always has one, if any can be chosen.
std::optional<MenuPlace> focusOf(const Cast& cast, const SimState& state);

/// With its variables filled in.
std::string labelOf(const Cast& cast, const SimState& state, std::size_t menu,
                    const MenuItem& item);

/// How far a slider is along, from 0 to 1. For a switch, 0 or 1.
double settingOf(const Cast& cast, const SimState& state, std::size_t menu, const MenuItem& item);

/// In pixels from the menu's top left.
struct MenuLayout {
    static constexpr double inset = 6; ///< From an item's side to its words and its control.
    static constexpr double controlWidth = 44;

    MenuLayout(const Cast& cast, const SimState& state, std::size_t index);

    /// Whether the item has its label on the left, and a slider, a tick box or a key on the right.
    static bool hasControl(const MenuItem& item) {
        return item.kind >= MenuItemKind::MusicVolume && item.kind <= MenuItemKind::Key;
    }
    static Range controlOf(const Bounds& item) {
        return {item.max.x - inset - controlWidth, item.max.x - inset};
    }

    Vec2 size;
    std::vector<Bounds> items;
};

} // namespace dabble
