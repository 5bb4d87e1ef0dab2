#include "editor/document/edits/joint_edits.h"

#include "core/model/queries/hierarchy.h"
#include "core/model/queries/links.h"
#include "editor/document/edits/entity_edits.h"
#include "editor/document/names.h"

namespace dabble {
namespace {

/// The entity that each link is a copy of. Its width is the length that a link should have.
Entity linkOf(RopeKind kind) {
    if (kind == RopeKind::Bridge)
        return {.id = "plank",
                .transform = {.size = {1, 0.25}},
                .collider = Collider{.friction = 1},
                .mass = Mass{.kg = 25}};
    Entity link{
        .id = "link", .transform = {.size = {0.5, 0.125}}, .mass = Mass{.kg = 3}, .grip = Grip()};
    addComponent(link, "buoyancy");
    Slot::of(link).find("buoyancy.upthrust").set(kind == RopeKind::Chain ? -4.0 : -1.0);
    if (kind == RopeKind::Chain) {
        link.transform.size.y = 0.25;
        link.mass->kg = 8;
        link.collider = Collider();
        link.grip.reset();
    }
    return link;
}

} // namespace

void addRope(Draft& draft, RopeKind kind, const RopeEnd& from, const RopeEnd& to) {
    constexpr double mostLinks = 200;
    const bool isBridge = kind == RopeKind::Bridge;
    const Entity model = linkOf(kind);
    const Vec2 way = to.place - from.place;
    const int count = static_cast<int>(
        std::clamp(std::round(length(way) / model.transform.size.x), 2.0, mostLinks));
    // A straight bridge would need endless tension to bear any weight. Its top is at the ends.
    const Vec2 down = isBridge ? normalized(draft.level().pull()) : Vec2();
    const auto pinAt = [&](int number) {
        const double share = static_cast<double>(number) / count;
        return from.place + way * share +
               down * (model.transform.size.y / 2 + 0.16 * length(way) * share * (1 - share));
    };
    const Entity root{.id = std::array{"rope", "chain", "bridge"}[static_cast<std::size_t>(kind)],
                      .transform = {.position = from.place, .size = {0.125, 0.125}}};
    const auto hinge = [&](const Entity& own, const Entity& target, Vec2 pin) {
        return Joint{.target = target.id,
                     .anchor = tidied(own.transform.box().toLocal(pin)),
                     .targetAnchor = tidied(target.transform.box().toLocal(pin))};
    };
    const auto isTaken = [&](const std::string& id) { return draft.level().find(id) != nullptr; };
    std::vector<Entity> made{root};
    made[0].id = uniqueName(root.id, isTaken);
    const Entity* first = draft.level().find(from.entity);
    for (int i = 0; i < count; ++i) {
        Entity link = model;
        const Vec2 along = pinAt(i + 1) - pinAt(i);
        link.id = uniqueName(made[0].id + "_" + model.id + "_" + std::to_string(i + 1), isTaken);
        link.parent = made[0].id;
        link.transform.position = tidied(pinAt(i) + along / 2);
        // Planks have gaps, so that the first and the last are clear of the banks.
        link.transform.size.x = tidied({std::max(0.05, length(along) * (isBridge ? 0.9 : 1)), 0}).x;
        link.transform.rotation = angleOf(along);
        link.joints = {hinge(link, i == 0 && first ? *first : made.back(), pinAt(i))};
        made.push_back(std::move(link));
    }
    if (Entity* last = to.entity == from.entity ? nullptr : draft.level().edit(to.entity);
        last && last->joints.size() < maxJoints)
        last->joints.push_back(hinge(*last, made.back(), pinAt(count)));
    else if (isBridge)
        made.back().joints.push_back(hinge(made.back(), made[0], pinAt(count)));
    addEntities(draft, std::move(made));
}

void fitJoints(Entity& entity, const std::vector<Joint>& before, Vec2 oldPosition,
               const std::vector<Shared<Entity>>& others) {
    constexpr Vec2 hanging(0, 3);
    for (std::size_t i = 0; i < before.size() && before.size() == entity.joints.size(); ++i) {
        Joint& joint = entity.joints[i];
        if (joint.target.empty() && joint == before[i] && entity.transform.position != oldPosition)
            joint.targetAnchor =
                tidied(joint.targetAnchor + entity.transform.position - oldPosition);
        const bool isRetargeted = joint.target != before[i].target;
        // Reverting or reordering joints brings their anchors along.
        if ((!isRetargeted && joint.hasLength() == before[i].hasLength()) ||
            joint.targetAnchor != before[i].targetAnchor)
            continue;
        const Entity* target =
            joint.target.empty() ? nullptr : linkedEntity(others, entity, joint.target);
        const Box frame = target ? target->transform.box() : Box();
        const Vec2 own = entity.transform.box().toWorld(joint.anchor);
        if (joint.hasLength())
            joint.targetAnchor = target ? Vec2() : tidied(own + hanging);
        else if (isRetargeted)
            joint.targetAnchor = tidied(frame.toLocal(own));
        else
            joint.anchor =
                tidied(entity.transform.box().toLocal(frame.toWorld(joint.targetAnchor)));
    }
}

} // namespace dabble
