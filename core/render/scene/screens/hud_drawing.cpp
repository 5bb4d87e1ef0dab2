#include "core/render/scene/screens/hud_drawing.h"

#include "core/render/scene/screens/gauge_drawing.h"
#include "core/render/scene/screens/menu_drawing.h"
#include "core/render/scene/screens/message_drawing.h"
#include "core/render/scene/screens/rhythm_drawing.h"
#include "core/sim/judging.h"
#include "core/sim/screens/menus.h"
#include "core/sim/screens/placing.h"

namespace dabble {
namespace {

void addTextOf(HudPainter& painter, std::size_t index, bool hasPanel) {
    const Entity& entity = painter.cast().componentsOf(index);
    const Text& text = *entity.text;
    const TextLayout letters(
        painter.project(), text.font, painter.shown(text.text, index), text.scale,
        text.wraps ? entity.transform.size.x * painter.project().settings.pixelsPerUnit : 1e9);
    const Vec2 corner = painter.place(index, text.anchor, text.margin, letters.size(),
                                      hasPanel && !text.text.empty());
    painter.addWords(letters, corner, {text.color, text.outline, sharesOf(text.anchor).x});
}

void addLonePanel(HudPainter& painter, std::size_t index) {
    const Entity& entity = painter.cast().componentsOf(index);
    const Vec2 exact = entity.transform.size * painter.project().settings.pixelsPerUnit;
    const Vec2 size(std::round(exact.x), std::round(exact.y));
    const Vec2 corner =
        painter.place(index, entity.panel->anchor, entity.panel->margin, size, false);
    painter.addPanel(*entity.panel, corner, size);
}

/// What is on the screen has one depth, so the order of drawing has to follow z.
void addHudEntities(HudPainter& painter, std::optional<std::size_t> previewed,
                    const std::function<bool(std::size_t, Anchor)>& shows) {
    const Cast& cast = painter.cast();
    if (const auto judge = rhythmEntityOf(cast)) {
        if (const Rhythm& rhythm = *cast[*judge].rhythm;
            rhythm.shown && shows(*judge, rhythm.anchor)) {
            const Vec2 corner =
                painter.place(*judge, rhythm.anchor, rhythm.margin, rhythm.size, false);
            addLanes(painter.list(), cast, painter.state(), painter.keyLabels(), rhythm, corner,
                     painter.z());
        }
    }
    Cast::Indices menus = shownMenusOf(cast, painter.state());
    if (previewed && cast.componentsOf(*previewed).menu &&
        std::count(menus.begin(), menus.end(), *previewed) == 0)
        menus = {*previewed};
    std::vector<std::tuple<double, bool, std::size_t>> order;
    for (const std::size_t index : cast.withText) {
        const Entity& entity = cast.componentsOf(index);
        order.emplace_back(entity.transform.z, entity.menu || entity.text || entity.gauge,
                           order.size());
    }
    std::sort(order.begin(), order.end());
    for (const auto& [z, hasContent, number] : order) {
        const std::size_t index = cast.withText[number];
        const Entity& entity = cast.componentsOf(index);
        if (entity.panel && !(hasContent && entity.panel->fits) &&
            shows(index, entity.panel->anchor))
            addLonePanel(painter, index);
        if (std::count(menus.begin(), menus.end(), index) > 0 && shows(index, entity.menu->anchor))
            addMenu(painter, index);
        if (entity.text && shows(index, entity.text->anchor))
            addTextOf(painter, index, !entity.menu);
        if (entity.gauge && shows(index, entity.gauge->anchor))
            addGauge(painter, index, !entity.menu && !entity.text);
    }
}

} // namespace

void addHud(DrawList& list, const Scene& scene, HudPart part) {
    if (list.reduction() > 1) // No letter could be read from so far.
        return;
    HudPainter painter(list, scene.cast, scene.state, scene.keyLabels);
    addHudEntities(painter, scene.previewed, [&](std::size_t index, Anchor anchor) {
        return part != (isOnScreen(anchor) ? HudPart::World : HudPart::Screen) &&
               scene.shows(index);
    });
    if (scene.solo)
        return;
    if (part != HudPart::Screen)
        addPrompts(painter);
    if (part != HudPart::World)
        addMessages(painter);
}

std::vector<HudArea> hudAreasOf(const Cast& cast, const SimState& state,
                                std::optional<std::size_t> previewed) {
    DrawList unseen;
    unseen.clear({{}, 1, 0, 0}, 0, 0);
    unseen.colors().start({}, {});
    unseen.setLayers(std::vector<LayerLook>(cast.level().layers.size()));
    const KeyLabels keyLabels;
    HudPainter painter(unseen, cast, state, keyLabels);
    addHudEntities(painter, previewed,
                   [](std::size_t /*index*/, Anchor anchor) { return isOnScreen(anchor); });
    return painter.areas();
}

} // namespace dabble
