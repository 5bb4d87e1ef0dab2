#include "core/sim/animation/onion_skins.h"

#include "core/sim/movement/carrying.h"

#include <set>

namespace dabble {
namespace {

/// The times, in seconds, at which the sequence's steps and keys begin.
std::set<double> posesOf(const Sequence& sequence) {
    std::set<double> moments;
    double start = 0;
    for (const Step& step : sequence.steps)
        moments.insert(std::exchange(start, start + step.duration));
    for (const Track& track : sequence.tracks)
        for (const Key& key : track.keys)
            if (key.time < sequence.duration() || sequence.mode != PlayMode::Loop)
                moments.insert(key.time);
    return moments;
}

Cast::Indices animatedBy(const Cast& cast, const SimState& state, const Sequence& sequence,
                         bool ofLevel) {
    std::vector<bool> moves(cast.size());
    for (const std::size_t index : cast.animated)
        moves[index] = state.entities[index].rule == forcedRule;
    for (const Track& track : sequence.tracks)
        if (const auto index = ofLevel ? cast.indexOf(track.target) : std::nullopt)
            moves[*index] = true;
    for (const std::size_t child : cast.hierarchy().children())
        moves[child] = moves[child] || moves[*cast.hierarchy().parentOf(child)];
    Cast::Indices found = cast.backToFront;
    std::erase_if(found, [&](std::size_t index) { return !moves[index]; });
    return found;
}

} // namespace

PoseSample::PoseSample(const Cast& cast, const SimState& state, std::size_t index)
    : EntityState(state.entities[index]) {
    const std::string& id = cast[index].id;
    if (const auto found = state.components.of<LegsState>().find(id);
        found != state.components.of<LegsState>().end())
        legs = found->second;
    if (const auto found = state.components.of<FollowerState>().find(id);
        found != state.components.of<FollowerState>().end())
        mode = found->second.mode;
}

void PoseSample::moveTo(Vec2 place) {
    for (std::size_t i = 0; legs && i < legs->feet.size(); ++i)
        legs->feet[i].position += place - position;
    position = place;
}

std::vector<OnionSkin> onionSkinsAround(const Cast& cast, const SimState& state,
                                        const SequenceId& id, std::int64_t ticks) {
    const Sequence* sequence = findSequence(cast.snapshot(), cast.levelName(), id);
    const std::set<double> moments = sequence ? posesOf(*sequence) : std::set<double>();
    if (moments.size() < 2)
        return {};
    const auto next =
        moments.upper_bound(sequence->timeAt(static_cast<double>(ticks) * sequence->speed) + 1e-6);
    const auto current = std::distance(moments.begin(), next) - 1;
    const auto count = std::ssize(moments);
    const bool loops = sequence->mode == PlayMode::Loop;
    // Between two keys, the earlier key is the previous pose. Within a step, the step's own pose is
    // already showing.
    const bool between =
        !sequence->tracks.empty() && current >= 0 &&
        sequence->timeAt(static_cast<double>(ticks) * sequence->speed) - *std::prev(next) >=
            secondsPerTick * sequence->speed;
    std::vector<OnionSkin> onionSkins;
    for (const auto place : {between ? current : current - 1, current + 1}) {
        if (!loops && (place < 0 || place >= count))
            continue;
        OnionSkin& onionSkin = onionSkins.emplace_back(OnionSkin{
            cast, state, animatedBy(cast, state, *sequence, id.sprite.empty()), place > current});
        const double moment = *std::next(moments.begin(), (place + 2 * count) % count);
        forceSequence(onionSkin.cast, onionSkin.state, id, moment * ticksPerSecond);
        onionSkin.cast.setAnimatedValues(animatedValuesAt(onionSkin.cast, onionSkin.state));
        placeCarried(onionSkin.cast, onionSkin.state, Placing::Teleport);
    }
    return onionSkins;
}

} // namespace dabble
