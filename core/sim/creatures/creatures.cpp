#include "core/sim/creatures/creatures.h"

#include "core/sim/creatures/legs.h"
#include "core/sim/creatures/schools.h"

namespace dabble {

void settleCreatures(const Cast& cast, SimState& state, const Cast::Indices& entities) {
    auto& followers = state.components.of<FollowerState>();
    auto& schools = state.components.of<SchoolState>();
    std::optional<NearbyQuery> liquids;
    for (const std::size_t index : entities) {
        const Entity& entity = cast.componentsOf(index);
        if (entity.isFollower())
            followers.try_emplace(cast.idOf(index));
        else if (entity.follower)
            followers.erase(cast.idOf(index));
        if (entity.isSchool())
            fitSchool(cast, state, index,
                      Tank::of(cast, state, index,
                               liquids ? *liquids : liquids.emplace(cast, state, cast.liquids)));
        else if (entity.school)
            schools.erase(cast.idOf(index));
        if (entity.legs)
            fitLegs(cast, state, index);
    }
}

double turnedTowards(double angle, double target, double mostTurn) {
    // An exact reversal arrives a little to either side.
    constexpr double rounding = 1e-5;
    double turn = wrapAngle(target - angle);
    if (turn < rounding - pi)
        turn += tau;
    return wrapAngle(std::abs(turn) <= mostTurn ? target : angle + std::copysign(mostTurn, turn));
}

void faceAlong(const Cast& cast, std::size_t index, EntityState& body, double heading,
               Facing facing) {
    body.heading = heading;
    const Sprite* sprite = cast.sprite(index);
    if (facing == Facing::Fixed || (sprite && sprite->directions != Directions::One))
        return;
    // Seen from above, nothing is upside down.
    if (facing == Facing::Turn && cast.level().topDown)
        body.mirrored = false;
    else if (const double across = portable::cos(heading); std::abs(across) > 0.1)
        body.mirrored = across < 0;
    if (facing == Facing::Turn)
        body.rotation = wrapAngle(body.mirrored ? heading - pi : heading);
}

double smoothNoise(RandomKey key, double time) {
    const double whole = std::floor(time);
    const auto count = static_cast<std::uint64_t>(static_cast<std::int64_t>(whole));
    const double share = time - whole;
    const double from = key.with(count).fraction();
    const double to = key.with(count + 1).fraction();
    return 2 * (from + (to - from) * share * share * (3 - 2 * share)) - 1;
}

void playNearby(const Cast& cast, const SimState& state, Events& events, const std::string& sound,
                Vec2 position) {
    if (sound.empty())
        return;
    const Settings& settings = cast.project().settings;
    const double view = length(settings.canvas) / settings.pixelsPerUnit / 2;
    const double volume =
        std::min(1.0, 2 - length(position - state.levelState.camera.centre) / view);
    if (volume > 0)
        events.sounds.push_back({.name = sound, .volume = volume, .position = position});
}

} // namespace dabble
