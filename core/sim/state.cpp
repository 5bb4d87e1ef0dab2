#include "core/sim/state.h"

#include "core/sim/state_hasher.h"

namespace dabble {

const char* stanceName(Stance stance) {
    return std::array{"grounded", "airborne", "suspended", "climbing",
                      "dead"}[static_cast<std::size_t>(stance)];
}

bool SimState::operator==(const SimState& other) const = default;

std::uint64_t SimState::hash() const {
    StateHasher hasher;
    hasher.add(tick, input.bits, pressed.bits);
    for (const EntityState& e : entities) {
        hasher.add(e.position, e.velocity, e.rotation, e.spin, e.mirrored, e.awake, e.weightless,
                   e.pinned, e.liquid, e.surface, e.propulsion, e.pathDistance, e.wiggleDistance,
                   e.sequence, e.sequenceTicks, e.sequenceSpeed, e.sequenceAge, e.rule, e.heading);
        const PlayerState& p = e.player;
        hasher.add(p.stance, p.leaping, p.steering, p.idleTicks, p.drift, p.groundNormal,
                   p.groundVelocity, p.momentum, p.jumping, p.cuttable, p.passing, p.ladderShy,
                   p.tapping, p.coyoteTicks, p.bufferTicks, p.dropTicks, p.bobTicks, p.upTicks,
                   p.deadTicks, p.demise, p.returnsTo.value_or(Vec2()));
        if (p.stroke != 0)
            hasher.add(p.stroke);
        hasher.add(e.age, e.damage, e.safeTicks, e.stunTicks, e.reached, e.turned);
    }
    for (const double clock : timelines)
        hasher.add(clock);
    for (const ContactImpulse& c : contacts)
        hasher.add(c.entityA, c.entityB, c.pointId, double{c.normal}, double{c.tangent}, c.edge);
    creatures.addTo(hasher);
    addStory(hasher, story, scene);
    for (const PausedGame& game : paused)
        hasher.add(game.state.hash());
    return hasher.result();
}

std::size_t SimState::byteSize() const {
    return sizeof(SimState) + entities.size() * sizeof(EntityState) +
           submerged.size() * sizeof(std::size_t) + contacts.size() * sizeof(ContactImpulse) +
           creatures.byteSize() + scene.scripts.size() * sizeof(Script) +
           scene.alterations.spawned.size() * sizeof(Entity) +
           (paused.empty() ? 0 : paused.front().state.byteSize());
}

} // namespace dabble
