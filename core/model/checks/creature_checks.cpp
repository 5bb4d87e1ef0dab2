#include "core/model/checks/creature_checks.h"

#include "core/model/schema/problem.h"

namespace dabble {

void addCreatureWarnings(std::vector<EffectWarning>& warnings, const Entity& entity) {
    if (entity.follower && !entity.isFollower())
        warnings.emplace_back("follower", translate("core", "a follower has no effect on a path"));
    if (entity.follower && !entity.id.empty() && entity.follower->target == entity.id)
        warnings.emplace_back("follower.target", translate("core", "it cannot follow itself"));
    if (entity.school && !entity.isSchool())
        warnings.emplace_back(
            "school", translate("core", "a school has no effect with mass, a path or a follower"));
    if (entity.boundary && entity.boundary->points.size() < 2)
        warnings.emplace_back("boundary.points", translate("core", "a boundary needs two points"));
    if (!entity.legs)
        return;
    if (!entity.legs->chase.target.empty() && (!entity.walksOnLegs() || entity.player))
        warnings.emplace_back(
            "legs.chase.target",
            translate("core", "to chase, it needs mass, and to be neither player nor follower"));
    if (entity.walksOnLegs() && !entity.collider)
        warnings.emplace_back(
            "legs", translate("core", "without a collider, it falls through the ground once it "
                                      "is off its feet"));
}

} // namespace dabble
