#include "core/sim/animation/frame_boxes.h"

#include "core/model/math/polygon.h"
#include "core/model/queries/picture_pose.h"
#include "core/sim/animation/animation.h"

namespace dabble {
namespace {

/// `body` stands for the box of `entity`, which is the one at `index`.
std::optional<Box> ownFrameBox(const Cast& cast, const SimState& state, std::size_t index,
                               const Entity& entity, Box body, const std::string& name) {
    const Sprite* sprite = cast.sprite(index);
    if (!sprite || !entity.sprite)
        return std::nullopt;
    const EntityState& pose = state.entities[index];
    const Frame& frame = sprite->frames[shownFrame(*sprite, pose)];
    const FrameBox* part = frame.findBox(name);
    if (!part)
        return std::nullopt;
    // The picture of a crouching body keeps its full height.
    body.centre.y += pose.player.crouch.value_or(0) / 2;
    body.size.y += pose.player.crouch.value_or(0);
    return PicturePose(*entity.sprite, *sprite, frame, body, pose.mirrored,
                       cast.project().settings.pixelsPerUnit)
        .placeOf(frame, *part);
}

} // namespace

std::optional<Box> frameBoxOf(const Cast& cast, const SimState& state, std::size_t index,
                              const std::string& name) {
    for (std::optional at = index; at; at = cast.hierarchy().parentOf(*at))
        if (const auto box =
                ownFrameBox(cast, state, *at, cast.componentsOf(*at), cast.box(*at, state), name))
            return box;
    return std::nullopt;
}

Vec2 pointOf(const Cast& cast, const SimState& state, std::size_t index, const std::string& name) {
    const auto point = name.empty() ? std::nullopt : frameBoxOf(cast, state, index, name);
    return point ? point->centre : state.entities[index].position;
}

Box localBodyOf(const Entity& entity) {
    const std::optional<Collider>& collider = entity.collider;
    if (!collider || collider->box.empty() || collider->shape != ColliderShape::Polygon)
        return {{}, entity.transform.size};
    const Bounds edges = boundsOf(cornersOf(*collider, entity.transform.size));
    return {edges.centre(), edges.size()};
}

Box bodyOf(const Cast& cast, const SimState& state, std::size_t index) {
    const Box whole = cast.box(index, state);
    if (cast.withTracks.empty())
        return whole;
    const Box body = localBodyOf(cast.componentsOf(index));
    return {body.centre == Vec2() ? whole.centre : whole.toWorld(body.centre), body.size,
            whole.rotation};
}

// A level's first arrival comes before any collider is shaped, so this asks the frame itself.
Box footholdAt(const Cast& cast, const SimState& state, std::size_t index, Box place) {
    const Entity& entity = cast.authored(index);
    const Box own{{}, entity.transform.size};
    if (entity.collider && !entity.collider->box.empty())
        if (const auto body = ownFrameBox(cast, state, index, entity, own, entity.collider->box))
            place.centre.y -= body->bounds().min.y - own.bounds().min.y;
    return place;
}

std::optional<Box> hurtBoxOf(const Cast& cast, const SimState& state, std::size_t index) {
    const std::optional<Health>& health = cast.componentsOf(index).health;
    return health && !health->box.empty() ? frameBoxOf(cast, state, index, health->box)
                                          : bodyOf(cast, state, index);
}

void shapeCollider(const Cast& cast, const SimState& state, std::size_t index,
                   AnimatedValues& values) {
    if (const auto& collider = cast.componentsOf(index).collider;
        !collider || collider->box.empty())
        return;
    Entity& entity = values.entities.try_emplace(index, cast.authored(index)).first->second.edit();
    const Vec2 size = entity.transform.size;
    const auto box = ownFrameBox(cast, state, index, entity, {{}, size, 0}, entity.collider->box);
    if (!box || box->size.x * box->size.y == 0)
        return;
    const Bounds edges = box->bounds();
    entity.collider->shape = ColliderShape::Polygon;
    entity.collider->points = {
        edges.min, {edges.max.x, edges.min.y}, edges.max, {edges.min.x, edges.max.y}};
    for (Vec2& corner : entity.collider->points)
        corner = {corner.x / size.x, corner.y / size.y};
}

} // namespace dabble
