#include "core/effects/particles/collisions.h"

namespace dabble {
namespace {

/// What a stuck particle keeps of its speed, so that it goes on pointing the same way.
constexpr double stuckSpeed = 1e-3;

void store(ParticleArrays& arrays, std::size_t i, Vec2 place, Vec2 velocity) {
    arrays.x[i] = static_cast<float>(place.x);
    arrays.y[i] = static_cast<float>(place.y);
    arrays.vx[i] = static_cast<float>(velocity.x);
    arrays.vy[i] = static_cast<float>(velocity.y);
}

/// The velocity that follows a blow, with Coulomb's friction. Both are relative to the wall.
Vec2 rebound(Vec2 velocity, Vec2 normal, double bounce, double friction) {
    const double impulse = (1 + bounce) * std::max(0.0, -dot(velocity, normal));
    const double sliding = cross(normal, velocity);
    return velocity + normal * impulse +
           Vec2(normal.y, -normal.x) * std::clamp(sliding, -friction * impulse, friction * impulse);
}

/// Follows a particle through the rest of its tick. Returns whether it struck, and did not just lie
/// or slide.
bool bounceOff(ParticleArrays& arrays, std::size_t i, WallGrid::Contact contact,
               const Emitter& emitter, double restingSpeed, WallGrid& walls) {
    constexpr int mostContacts = 3;
    Vec2 velocity(arrays.vx[i], arrays.vy[i]);
    Vec2 place;
    double seconds = secondsPerTick;
    bool struck = false;
    for (int count = 1; contact.share <= 1; ++count) {
        seconds *= 1 - contact.share;
        velocity -= contact.velocity;
        const bool rests = -dot(velocity, contact.normal) < restingSpeed;
        // It has gained this since the blow, and does so again after it.
        const Vec2 gain = rests ? Vec2() : emitter.acceleration * seconds;
        velocity =
            rebound(velocity - gain, contact.normal, rests ? 0 : emitter.bounce, emitter.friction);
        place = contact.place + (count < mostContacts ? (velocity + gain / 2) * seconds : Vec2());
        velocity += gain + contact.velocity;
        struck = struck || !rests;
        if (place == contact.place)
            break;
        contact = walls.firstContact(contact.place, place, 0);
    }
    store(arrays, i, place, velocity);
    arrays.rested[i] += struck ? 0 : 1;
    return struck;
}

} // namespace

std::size_t collideParticles(ParticleArrays& arrays, ParticleRange range,
                             const ParticleStarts& starts, const Emitter& emitter, WallGrid& walls,
                             std::vector<ParticleHit>* hits) {
    const double restingSpeed = 0.5 + 1.5 * length(emitter.acceleration) * secondsPerTick;
    std::array<std::uint16_t, particleBlock + 1> near;
    std::size_t ended = 0;
    for (const std::size_t n : std::span(near).first(
             findNearWalls(arrays, range, starts, walls.clearances(), near.data()))) {
        const std::size_t i = range.first + n;
        if (emitter.collision == ParticleCollision::Stick && arrays.anchor[i] != noAnchor)
            continue;
        const WallGrid::Contact contact =
            walls.firstContact({starts.x[n], starts.y[n]}, {arrays.x[i], arrays.y[i]}, 1);
        if (contact.share > 1)
            continue;
        const auto key =
            arrays.serial[i] + static_cast<std::uint32_t>(arrays.life[i]) * 0x9e3779b1U;
        if (emitter.collision == ParticleCollision::Stick) {
            store(arrays, i, contact.place, normalized({arrays.vx[i], arrays.vy[i]}) * stuckSpeed);
            arrays.anchor[i] = contact.entity;
        } else if (emitter.collision == ParticleCollision::Die) {
            store(arrays, i, contact.place, contact.velocity);
            ended += std::exchange(arrays.life[i], 0) > 0 ? 1 : 0;
        } else if (!bounceOff(arrays, i, contact, emitter, restingSpeed, walls)) {
            continue;
        }
        if (hits)
            hits->push_back({contact.place, contact.normal, {arrays.vx[i], arrays.vy[i]}, key});
    }
    return ended;
}

void holdStuckParticles(ParticleArrays& arrays, ParticleRange range, ParticleStarts& starts,
                        const ParticleStarts& velocities, const Solids& solids) {
    constexpr double probe = 0.05;
    for (std::size_t n = 0; n < range.count; ++n) {
        const std::size_t i = range.first + n;
        if (arrays.anchor[i] == noAnchor || arrays.life[i] < 0)
            continue;
        Vec2 place(starts.x[n], starts.y[n]);
        Vec2 velocity(velocities.x[n], velocities.y[n]);
        const Solid& solid = solids[arrays.anchor[i]];
        if (solid.velocity != Vec2() || solid.spin != 0) {
            const double turn = solid.spin * secondsPerTick;
            place = solid.box.centre +
                    rotated(place + solid.velocity * secondsPerTick - solid.box.centre, turn);
            velocity = rotated(velocity, turn);
        }
        store(arrays, i, place, velocity);
        starts.x[n] = arrays.x[i];
        starts.y[n] = arrays.y[i];
        ++arrays.rested[i];
        // Looking is slow, so each particle does it only now and then.
        if (arrays.life[i] % 8 != 0)
            continue;
        const auto hasTile = [&](double x, double y) {
            return solids.terrain().shapeAt(place + Vec2(x, y) * probe);
        };
        if (arrays.anchor[i] == terrainEntity
                ? !hasTile(-1, -1) && !hasTile(1, -1) && !hasTile(-1, 1) && !hasTile(1, 1)
                : !solid.isWall || !solid.bounds().meets(boundsAround(place, place, probe)))
            arrays.anchor[i] = noAnchor;
    }
}

} // namespace dabble
