#include "core/sim/movement/carrying.h"

namespace dabble {

void placeCarried(const Cast& cast, SimState& state, double perSecond) {
    for (const std::size_t index : cast.carried) {
        const auto animatedValues = cast.animatedValues().poses.find(index);
        const AnimatedValues::Pose pose = animatedValues == cast.animatedValues().poses.end()
                                              ? AnimatedValues::Pose()
                                              : animatedValues->second;
        const Transform& start = cast.authored(index).transform;
        Vec2 position = start.position + pose.offset;
        double rotation = start.rotation + pose.turn;
        EntityState& entity = state.entities[index];

        if (const auto parent = cast.hierarchy().parentOf(index)) {
            const Entity& carrier = cast.authored(*parent);
            const EntityState& now = state.entities[*parent];
            Box placed = carrier.transform.box();
            if (carrier.followsPath()) // A path follower starts at the path's first point.
                placed.centre = carrier.path->points.front();
            const double side = now.mirrored ? -1 : 1;
            const Vec2 local = placed.toLocal(start.position) + pose.offset;
            position = now.position + rotated({local.x * side, local.y}, now.rotation);
            rotation = now.rotation + (rotation - placed.rotation) * side;
            entity.mirrored = now.mirrored;
        }
        entity.moved = entity.moved || position != entity.position || rotation != entity.rotation;
        entity.velocity += (position - entity.position) * perSecond;
        entity.position = position;
        entity.rotation = rotation;
    }
}

} // namespace dabble
