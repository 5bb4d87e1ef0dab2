#include "editor/tools/handles.h"

#include "core/model/schema/schema.h"
#include "editor/document/edits/entity_edits.h"
#include "editor/tools/component_handles.h"
#include "editor/tools/creature_handles.h"
#include "editor/tools/effect_handles.h"
#include "editor/tools/gameplay_handles.h"

namespace dabble {
namespace {

// In points.
constexpr double rotateHandleReach = 22;
constexpr double roomForEdgeHandles = 36;
constexpr double smallestHandleBox = 22;

/// `side` is -1, 0 or 1 on each axis. The opposite side stays; Shift keeps the proportions.
void resize(Entity& entity, const Box& box, Vec2 side, Vec2 grip, const Pointer& pointer,
            double snap) {
    const Vec2 pull = box.toLocal(pointer.world) - grip;
    const Vec2 wanted = snappedTo(box.size + Vec2(pull.x * side.x, pull.y * side.y), snap);
    Vec2 size(side.x == 0 ? box.size.x : std::max(wanted.x, snap),
              side.y == 0 ? box.size.y : std::max(wanted.y, snap));
    if (pointer.modifiers & Qt::ShiftModifier)
        size = box.size * std::max(side.x == 0 ? 0 : size.x / box.size.x,
                                   side.y == 0 ? 0 : size.y / box.size.y);
    Slot::of(entity).find("transform.size").set(size);
    const Vec2 growth = entity.transform.size - box.size;
    moveBy(entity, rotated(Vec2(growth.x * side.x, growth.y * side.y) / 2, box.rotation));
}

/// Rotates in steps of one degree, or of fifteen with Shift.
void rotate(Entity& entity, const Box& box, const Pointer& pointer) {
    const Vec2 arm = pointer.world - box.centre;
    const double step = (pointer.modifiers & Qt::ShiftModifier ? 15 : 1) * pi / 180;
    const double turn = std::atan2(arm.y, arm.x) - pi / 2 - box.rotation;
    entity.transform.rotation =
        std::round(wrapAngle(entity.transform.rotation + turn) / step) * step;
}

} // namespace

std::vector<Handle> handlesOf(const Entity& entity, const Box& box, bool mirrored,
                              double unitsPerPoint, bool topDown, const ChosenItems& chosen) {
    // On a small entity the handles move outwards, to leave some of the entity to grab.
    const Vec2 points = box.size / unitsPerPoint;
    // The handles also move outwards on a polygon, whose corners are often the box's corners.
    const double margin =
        entity.boundary || (entity.liquid && entity.liquid->shape == LiquidShape::Polygon) ||
                (entity.collider && entity.collider->shape == ColliderShape::Polygon)
            ? smallestHandleBox
            : 0;
    const Vec2 half = Vec2(std::max(points.x + margin, smallestHandleBox),
                           std::max(points.y + margin, smallestHandleBox)) *
                      (unitsPerPoint / 2);

    std::vector<Handle> handles;
    addComponentHandles(handles, entity, box, mirrored, unitsPerPoint, chosen);
    addEffectHandles(handles, entity, box, mirrored);
    addCreatureHandles(handles, entity, box, mirrored, unitsPerPoint, topDown);
    addGameplayHandles(handles, entity, box, mirrored, topDown, chosen);
    for (const Vec2 side : {Vec2(0, 1), Vec2(0, -1), Vec2(1, 0), Vec2(-1, 0), Vec2(-1, -1),
                            Vec2(-1, 1), Vec2(1, -1), Vec2(1, 1)}) {
        if ((side.x == 0 && points.x < roomForEdgeHandles) ||
            (side.y == 0 && points.y < roomForEdgeHandles))
            continue;
        const Vec2 grip(side.x * half.x, side.y * half.y);
        handles.push_back({Handle::Kind::Resize, box.toWorld(grip),
                           [=](Entity& edited, const Pointer& pointer, double snap) {
                               resize(edited, box, side, grip, pointer, snap);
                           }});
    }
    handles.push_back(
        {Handle::Kind::Rotate, box.toWorld({0, half.y + rotateHandleReach * unitsPerPoint}),
         [=](Entity& edited, const Pointer& pointer, double) { rotate(edited, box, pointer); }});

    return handles;
}

} // namespace dabble
