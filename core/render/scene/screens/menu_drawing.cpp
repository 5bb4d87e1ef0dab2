#include "core/render/scene/screens/menu_drawing.h"

#include "core/model/text/pixel_font.h"
#include "core/sim/screens/menus.h"
#include "core/sim/screens/player_data.h"

namespace dabble {
namespace {

Color withOpacity(Color color, double share) {
    color.a = static_cast<std::uint8_t>(color.a * share);
    return color;
}

/// Empty if the action has no key.
std::string keyOfItem(const HudPainter& painter, const MenuItem& item) {
    for (const InputAction& binding : presentBindingsOf(painter.cast(), painter.state()))
        if (binding.name == item.action && !binding.keys.empty())
            return painter.keyLabels().of(binding.keys.front());
    return {};
}

void addControl(const HudPainter& painter, MenuPlace place, const Bounds& bounds, Color color,
                bool hasFocus) {
    const Menu& menu = *painter.cast().componentsOf(place.first).menu;
    const MenuItem& item = menu.items[place.second];
    const Range track = MenuLayout::controlOf(bounds);
    const double middle = std::floor(bounds.centre().y);
    if (item.kind == MenuItemKind::Key) {
        const bool waits = hasFocus && awaitsKey(painter.state());
        const TextLayout key(painter.project(), menu.font,
                             waits ? "???" : keyOfItem(painter, item));
        painter.addWords(
            key,
            {track.max - key.size().x, std::ceil(bounds.centre().y - key.size().y / 2) +
                                           (&key.font() == &pixelFont() ? 1 : 0)},
            {withOpacity(color, waits && painter.pulse() == 0 ? 0.4 : 1)});
        return;
    }
    const double setting = settingOf(painter.cast(), painter.state(), place.first, item);
    if (item.kind == MenuItemKind::Switch) {
        painter.addFrame({track.max - 9, middle - 4}, {9, 9}, color);
        painter.addBlock({track.max - 7, middle - 2}, Vec2(5, 5) * setting, color);
        return;
    }
    const double knob = std::round((track.max - track.min - 3) * setting);
    painter.addBlock({track.min, middle}, {track.max - track.min, 1}, withOpacity(color, 0.4));
    painter.addBlock({track.min, middle - 1}, {knob, 3}, color);
    painter.addBlock({track.min + knob, middle - 3}, {3, 7}, color);
}

void addItem(const HudPainter& painter, MenuPlace place, const Bounds& bounds, bool hasFocus) {
    const Menu& menu = *painter.cast().componentsOf(place.first).menu;
    const MenuItem& item = menu.items[place.second];
    const double opacity =
        canChoose(painter.cast(), painter.state(), place.first, place.second) ? 1 : 0.4;
    if (!hasFocus || !painter.addNineSlices(menu.focusSprite, bounds.min, bounds.size())) {
        if (!painter.addNineSlices(menu.sprite, bounds.min, bounds.size()))
            painter.addPanel({.color = menu.itemColor, .rim = Color()}, bounds.min, bounds.size());
        if (hasFocus)
            painter.addFrame(bounds.min, bounds.size(), menu.focusColor);
    }
    const Color color = withOpacity(hasFocus ? menu.focusColor : menu.color, opacity);
    const TextLayout label(
        painter.project(), menu.font,
        painter.keyLabels().filledIn(labelOf(painter.cast(), painter.state(), place.first, item),
                                     painter.cast(), painter.state()));
    const Vec2 room = bounds.size() - label.size();
    // The built-in font's line has room for descenders, and none above its capitals.
    const Vec2 inset(MenuLayout::hasControl(item) ? MenuLayout::inset : std::ceil(room.x / 2),
                     std::ceil(room.y / 2) + (&label.font() == &pixelFont() ? 1 : 0));
    painter.addWords(label, bounds.min + inset, {.color = color, .align = 0.5});
    if (MenuLayout::hasControl(item))
        addControl(painter, place, bounds, color, hasFocus);
}

} // namespace

void addMenu(HudPainter& painter, std::size_t index) {
    const Menu& menu = *painter.cast().componentsOf(index).menu;
    const MenuLayout layout(painter.cast(), painter.state(), index);
    const Vec2 corner = painter.place(index, menu.anchor, menu.margin, layout.size, true);
    const TextLayout title(painter.project(), menu.font, painter.shown(menu.title, index));
    painter.addWords(title, corner + Vec2(std::ceil((layout.size.x - title.size().x) / 2), 0),
                     {menu.color, HudPainter::outlineColor, 0.5});
    const auto focus = focusOf(painter.cast(), painter.state());
    for (std::size_t i = 0; i < layout.items.size(); ++i)
        addItem(painter, {index, i}, {layout.items[i].min + corner, layout.items[i].max + corner},
                focus == MenuPlace(index, i));
}

} // namespace dabble
