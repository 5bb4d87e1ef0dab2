#include "editor/tools/joint_handles.h"

#include "core/model/schema/schema.h"
#include "editor/document/edits/entity_edits.h"
#include "editor/document/text.h"

namespace dabble {

void addJointHandles(std::vector<Handle>& handles, const Cast& cast, const SimState& state,
                     std::size_t index) {
    const Entity& entity = cast[index];
    const Box own = cast.box(index, state);
    for (std::size_t i = 0; i < entity.joints.size(); ++i) {
        const Joint& joint = entity.joints[i];
        const auto target = joint.target.empty() ? std::nullopt : cast.linked(index, joint.target);
        if (!target && !joint.target.empty())
            continue;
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
            handles.push_back(
                {Handle::Kind::Arrow,
                 tip,
                 [=](Entity& edited, const Pointer& pointer, double) {
                     const double step = pi / 36;
                     const double angle = angleOf(pointer.world - far) - other.rotation;
                     set(edited, "axis", rotated({1, 0}, std::round(angle / step) * step));
                 },
                 {far, tip},
                 captionOf("axis")});
        }
        if (hasLength)
            handles.push_back({Handle::Kind::Point,
                               near,
                               [=](Entity& edited, const Pointer& pointer, double snap) {
                                   set(edited, "anchor",
                                       snappedTo(own.toLocal(pointer.world), snap));
                               },
                               {far, near},
                               captionOf("anchor")});
        handles.push_back({Handle::Kind::Point,
                           far,
                           [=](Entity& edited, const Pointer& pointer, double snap) {
                               const Vec2 anchor = snappedTo(other.toLocal(pointer.world), snap);
                               set(edited, "target_anchor", anchor);
                               if (!hasLength)
                                   set(edited, "anchor",
                                       edited.transform.box().toLocal(otherStart.toWorld(anchor)));
                           },
                           {hasLength ? near : own.centre, far},
                           captionOf(hasLength ? "target_anchor" : "anchor")});
    }
}

} // namespace dabble
