#include "core/render/scene/joint_drawing.h"

#include "core/render/raster/colors.h"
#include "core/sim/physics/joint_plans.h"

namespace dabble {
namespace {

/// The offset from the straight line, at a share of the way along a joint.
Vec2 bulgeOf(const Joint& joint, Vec2 way, double restLength, Vec2 down, double share) {
    if (joint.kind == JointKind::Rope) {
        // A shallow parabola with the sag s is longer than its chord d by 8 s² / 3 d.
        const double slack = std::max(0.0, restLength - length(way));
        const double sag = std::max(std::sqrt(3 * length(way) * slack / 8), slack / 2);
        return down * (4 * sag * share * (1 - share));
    }
    constexpr double coilWidth = 0.18;
    const double coils = std::clamp(std::round(restLength * 2.5), 2.0, 40.0);
    const double phase = share * coils + 0.25;
    const double zigzag = 1 - 4 * std::abs(phase - std::floor(phase) - 0.5);
    return normalized({-way.y, way.x}) * (coilWidth * zigzag);
}

} // namespace

void addJoints(DrawList& list, const Cast& cast, const SimState& state, std::size_t entity) {
    constexpr double mostSteps = 4096;
    list.useLight(1);
    for (const Joint& joint : cast[entity].joints) {
        const auto target = joint.target.empty() ? std::nullopt : cast.linked(entity, joint.target);
        if (!joint.hasLength() || !joint.enabled || joint.color.a == 0 ||
            (!target && !joint.target.empty()))
            continue;
        const Vec2 from = anchorInWorld(state, entity, joint.anchor);
        const Vec2 way = (target ? anchorInWorld(state, *target, joint.targetAnchor)
                                 : worldAnchorOf(cast, entity, joint)) -
                         from;
        const double rest = restLengthOf(cast, entity, joint, target);
        const double longest = std::max(rest, length(way));
        if (!list.quadFor({from + way / 2, {longest, longest}}, longest))
            continue;
        const int steps =
            static_cast<int>(std::min(mostSteps, 1 + longest * list.pixelsPerUnit() *
                                                         (joint.kind == JointKind::Rope ? 2 : 4)));
        const Vec2 down = normalized(cast.level().pull());
        std::optional<Vec2> last;
        for (int i = 0; i <= steps; ++i) {
            const double share = static_cast<double>(i) / steps;
            const Vec2 pixel =
                list.toCanvas(from + way * share + bulgeOf(joint, way, rest, down, share));
            if (std::exchange(last, pixel) != pixel)
                list.add({.left = static_cast<int>(pixel.x) - 1,
                          .top = static_cast<int>(pixel.y) - 1,
                          .tint = tintOf(joint.color, 1, list.ambient(), 1),
                          .tiled = true},
                         cast.componentsOf(entity).transform.z);
        }
    }
}

} // namespace dabble
