#include "core/sim/rules/muzzle.h"

namespace dabble {
namespace {

bool swimsHeadFirst(const Entity& entity, const EntityState& body) {
    if (!entity.player || entity.follower || body.player.stance != Stance::Suspended)
        return false;
    const Agility& agility = entity.agility.orDefault();
    // A swimmer who treads water is upright, and faces sideways as on land.
    return agility.swimStyle != SwimStyle::Fish &&
           (body.player.steering ||
            (body.rotation != 0 && body.player.idleTicks < agility.uprightDelay * ticksPerSecond));
}

} // namespace

Muzzle muzzleOf(const Cast& cast, const SimState& state, std::size_t index) {
    const EntityState& pose = state.entities[index];
    const std::size_t carrier = cast.carrierOf(index);
    const bool headFirst = swimsHeadFirst(cast.componentsOf(carrier), state.entities[carrier]);
    const double turn = headFirst ? (pose.mirrored ? -pi : pi) / 2 : 0;
    return {pose.position, pose.rotation, pose.rotation + turn, pose.mirrored};
}

Muzzle ownMuzzleOf(const Cast& cast, const SimState& state, std::size_t index) {
    Muzzle muzzle = muzzleOf(cast, state, index);
    if (const auto& look = cast.componentsOf(index).sprite; look && look->flip) {
        muzzle.mirrored = !muzzle.mirrored;
        muzzle.aim = 2 * muzzle.rotation - muzzle.aim;
    }
    return muzzle;
}

} // namespace dabble
