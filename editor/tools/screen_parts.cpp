#include "editor/tools/screen_parts.h"

#include "core/model/queries/entity_traits.h"
#include "core/model/schema/schema.h"
#include "core/render/scene/screens/hud_drawing.h"
#include "core/sim/screens/placing.h"

namespace dabble {
namespace {

template <class SomeEntity, class Visit> void forEachPartOnScreen(SomeEntity& entity, Visit visit) {
    const auto offer = [&](auto& part) {
        if (part && isOnScreen(part->anchor))
            visit(part->anchor, part->margin);
    };
    offer(entity.text);
    offer(entity.gauge);
    offer(entity.menu);
    offer(entity.panel);
    offer(entity.rhythm);
}

} // namespace

std::vector<ScreenPart> screenPartsOf(const Cast& cast, const SimState& state,
                                      const std::string& previewed) {
    const Settings& settings = cast.project().settings;
    std::vector<ScreenPart> parts;
    for (const HudArea& area : hudAreasOf(cast, state, cast.indexOf(previewed))) {
        const Vec2 offset = (area.bounds.centre() - settings.canvas / 2) / settings.pixelsPerUnit;
        parts.push_back({area.entity,
                         {cameraCentre(cast, state) + Vec2(offset.x, -offset.y),
                          area.bounds.size() / settings.pixelsPerUnit}});
    }
    return parts;
}

bool isOnlyOnScreen(const Entity& entity) {
    bool hasPart = false;
    forEachPartOnScreen(entity, [&](Anchor /*anchor*/, Vec2 /*margin*/) { hasPart = true; });
    return hasPart && !hasTrait(entity, Trait::DrawnPlain) && !hasTrait(entity, Trait::Outlined);
}

void moveOnScreen(Entity& entity, Vec2 pixels) {
    forEachPartOnScreen(entity, [pixels](Anchor anchor, Vec2& margin) {
        const Vec2 share = sharesOf(anchor);
        const Vec2 way(std::round(share.x == 1 ? -pixels.x : pixels.x),
                       std::round(share.y == 1 ? pixels.y : -pixels.y));
        margin = std::get<Vec2>(limited(margin + way, {.min = -8192, .max = 8192}));
    });
}

} // namespace dabble
