#include "editor/document/edits/arrange.h"

#include "editor/document/edits/entity_edits.h"

#include <unordered_set>

namespace dabble {
namespace {

/// The edge's position on its own axis, with 0 on the other axis.
Vec2 placeOf(const Bounds& bounds, Edge edge) {
    const std::array<Vec2, 6> places = {Vec2(bounds.min.x, 0),  {bounds.centre().x, 0},
                                        {bounds.max.x, 0},      {0, bounds.max.y},
                                        {0, bounds.centre().y}, {0, bounds.min.y}};
    return places[static_cast<std::size_t>(edge)];
}

} // namespace

Bounds boundsOf(const std::vector<Entity>& entities) {
    Bounds all = entities.front().transform.box().bounds();
    for (const Entity& entity : entities) {
        const Bounds one = entity.transform.box().bounds();
        all = {{std::min(all.min.x, one.min.x), std::min(all.min.y, one.min.y)},
               {std::max(all.max.x, one.max.x), std::max(all.max.y, one.max.y)}};
    }
    return all;
}

void alignSelected(Draft& draft, Edge edge) {
    if (draft.selection.entities.empty())
        return;
    const Vec2 target = placeOf(boundsOf(selectedEntities(draft.level(), draft.selection)), edge);
    editSelected(draft, [&](Entity& entity) {
        moveBy(entity, target - placeOf(entity.transform.box().bounds(), edge));
    });
}

void sendSelectedToFrontOrBack(Draft& draft, bool toFront) {
    const std::vector<std::string>& ids = draft.selection.entities;
    const std::unordered_set<std::string_view> selected(ids.begin(), ids.end());
    std::vector<Shared<Entity>>& entities = draft.level().entities;
    std::stable_partition(entities.begin(), entities.end(), [&](const Shared<Entity>& entity) {
        return selected.contains(entity->id) != toFront;
    });
}

} // namespace dabble
