#include "editor/tools/joint_handles.h"

#include "core/model/schema/schema.h"
#include "editor/document/edits/entity_edits.h"
#include "editor/document/text.h"

namespace dabble {

void addJointHandles(std::vector<Handle>& handles, const Cast& cast, const SimState& state,
                     std::size_t index, double unitsPerPoint, const ChosenItems& chosen) {
    const Entity& entity = cast[index];
    const Box own = cast.box(index, state);
    if (entity.joints.empty())
        return;
    const std::size_t i = chosen.in("joints", entity.joints.size());
    const Joint& joint = entity.joints[i];
    const auto target = joint.target.empty() ? std::nullopt : cast.linked(index, joint.target);
    if (!target && !joint.target.empty())
        return;
    const Box other = target ? cast.box(*target, state) : Box();
    const Box otherStart = target ? cast[*target].transform.box() : Box();
    const std::string path = "joints." + std::to_string(i) + ".";
    const auto set = [path](Entity& edited, const char* key, Vec2 value) {
        Slot::of(edited).find(path + key).set(snappedTo(value, 1e-6));
    };
    const auto captionOf = [&](const char* key) {
        return schemaText(View::of(entity).find(path + key).property->label);
    };
    const Vec2 near = own.toWorld(joint.anchor);
    const Vec2 far = other.toWorld(joint.targetAnchor);
    const bool hasLength = joint.hasLength();
    if (joint.kind == JointKind::Slider) {
        const Vec2 tip = far + rotated(normalized(joint.axis), other.rotation) * 2;
        handles.push_back({Handle::Kind::Arrow,
                           tip,
                           [=](Entity& edited, const Pointer& pointer, double) {
                               const double step = pi / 36;
                               const double angle = angleOf(pointer.world - far) - other.rotation;
                               set(edited, "axis",
                                   rotated({1, 0}, std::round(angle / step) * step));
                           },
                           {far, tip},
                           captionOf("axis")});
    }
    // The middle is left for grabbing the entity by.
    const auto besideCentre = [&](Vec2 place) {
        return length(place - own.centre) < 6 * unitsPerPoint
                   ? own.centre + Vec2(14, 6) * unitsPerPoint
                   : place;
    };
    if (hasLength)
        handles.push_back({Handle::Kind::Point,
                           besideCentre(near),
                           [=](Entity& edited, const Pointer& pointer, double snap) {
                               set(edited, "anchor", snappedTo(own.toLocal(pointer.world), snap));
                           },
                           {near == besideCentre(near) ? far : near, besideCentre(near)},
                           captionOf("anchor")});
    handles.push_back({Handle::Kind::Point,
                       besideCentre(far),
                       [=](Entity& edited, const Pointer& pointer, double snap) {
                           const Vec2 anchor = snappedTo(other.toLocal(pointer.world), snap);
                           set(edited, "target_anchor", anchor);
                           if (!hasLength)
                               set(edited, "anchor",
                                   edited.transform.box().toLocal(otherStart.toWorld(anchor)));
                       },
                       {hasLength ? near : own.centre, besideCentre(far)},
                       captionOf(hasLength ? "target_anchor" : "anchor")});
}

} // namespace dabble
