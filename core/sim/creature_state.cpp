#include "core/sim/creature_state.h"

#include "core/sim/state_hasher.h"

namespace dabble {

const char* modeName(FollowerMode mode) {
    return std::array{"idle", "rotating", "swimming"}[static_cast<std::size_t>(mode)];
}

const char* postureName(Posture posture) {
    return std::array{"standing", "stumbling", "fallen",
                      "rising"}[static_cast<std::size_t>(posture)];
}

void Creatures::forget(const std::string& id) {
    followers.erase(id);
    schools.erase(id);
    legs.erase(id);
}

void Creatures::addTo(StateHasher& hasher) const {
    for (const auto& [id, f] : followers) {
        hasher.add(id, f.mode, f.lineStart, f.travelled, f.speed, f.expected, f.idleTicks,
                   f.stuckTicks, f.steered, f.target, f.joined);
        for (const Vec2 corner : f.route)
            hasher.add(corner);
    }
    for (const auto& [id, school] : schools) {
        hasher.add(id, school.checked);
        for (const Fish& f : school.fish)
            hasher.add(f.position, f.direction, f.wish, f.speed, f.distance, f.fright, f.mirrored);
    }
    for (const auto& [id, l] : legs) {
        hasher.add(id, l.place, l.pace, l.heading, l.posture, l.postureTicks, l.driven, l.lurch,
                   l.tilt, l.supported, l.leaping, l.onLedge, l.groundVelocity, l.unplantedTicks,
                   l.waypoint);
        for (const Foot& f : l.feet)
            hasher.add(f.phase, f.position, f.velocity, f.raised, f.guide, f.steps, f.progress,
                       f.start, f.target, f.ahead, f.scatter, f.lift, f.haste, f.patience);
    }
}

std::size_t Creatures::byteSize() const {
    std::size_t bytes = 0;
    for (const auto& entry : followers)
        bytes += sizeof entry + entry.second.route.size() * sizeof(Vec2);
    for (const auto& entry : schools)
        bytes += sizeof entry + entry.second.fish.size() * sizeof(Fish);
    for (const auto& entry : legs)
        bytes += sizeof entry + entry.second.feet.size() * sizeof(Foot);
    return bytes;
}

} // namespace dabble
