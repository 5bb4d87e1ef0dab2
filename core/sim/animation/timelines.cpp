#include "core/sim/animation/timelines.h"

#include "core/model/queries/keying.h"
#include "core/sim/animation/animation.h"
#include "core/sim/animation/frame_boxes.h"

namespace dabble {
namespace {

using Owner = std::optional<std::size_t>;

void reportCues(const Cast& cast, Owner owner, const Sequence& sequence, double from, double to,
                Events& events) {
    for (const Cue& cue : sequence.events)
        if (sequence.passes(cue.time, from, to))
            events.cues.push_back({&cue, cast.target(owner, cue.target)});
}

/// How far a sequence's clock runs in so many beats, at a speed of 1.
double clockIn(const Sequence& sequence, double beats) {
    return beats / sequence.beats * sequence.duration() * ticksPerSecond;
}

/// Notes for the entity's rules whether its sequence has ended since its clock stood at `from`.
void noteEnd(const Cast& cast, SimState& state, std::size_t index, const Sequence& sequence,
             double from) {
    EntityState& entity = state.entities[index];
    const Entity& components = cast.componentsOf(index);
    if (components.rules.empty() && components.scripts.empty() && entity.rule != playedRule)
        return;
    const double ticks = std::max(1e-3, sequence.duration() * ticksPerSecond) *
                         (sequence.mode == PlayMode::PingPong ? 2 : 1);
    const auto lapsAt = [&](double clock) {
        const double laps = std::floor(clock / ticks + 1e-9);
        return sequence.mode == PlayMode::Once ? std::min(1.0, laps) : laps;
    };
    if (lapsAt(entity.sequenceTicks) > lapsAt(from))
        state.levelState.endedSequences[cast.idOf(index)] =
            motionOf(*cast.authoredSprite(index), sequence);
    if (entity.rule != playedRule || lapsAt(entity.sequenceTicks) < 1)
        return;
    // The last frame stays for one more step, in which a rule can follow it with something else.
    if (lapsAt(from) >= 1 || sequence.mode != PlayMode::Once)
        entity.rule = noIndex;
}

/// `edit` gives the record to change, and is only called if there is something to key.
template <class T, class Edit>
void keyRecord(const T& authored, const Track& track, double seconds, Edit edit) {
    if (const View leaf = keyable(View::of(authored), track.property))
        Slot::of(edit()).find(track.property).set(trackValue(track, seconds, leaf));
}

void keyPose(const Track& track, double seconds, AnimatedValues::Pose& pose) {
    std::vector<double> channels = keyAt(track, seconds).value;
    channels.resize(2);
    for (double& channel : channels)
        channel = std::clamp(channel, Hints().min, Hints().max);
    if (track.property == positionPath)
        pose.offset += {channels[0], channels[1]};
    else
        pose.turn += channels[0];
}

void keyTrack(const Cast& cast, Owner owner, const Track& track, double seconds,
              AnimatedValues& animatedValues) {
    const auto level = [&]() -> Level& {
        return (animatedValues.level ? *animatedValues.level
                                     : animatedValues.level.emplace(cast.authoredLevel()))
            .edit();
    };
    if (!track.palette.empty()) {
        if (const Palette* palette = findAsset(cast.snapshot().palettes, track.palette))
            keyRecord(*palette, track, seconds, [&]() -> Palette& {
                return animatedValues.palettes.try_emplace(track.palette, *palette)
                    .first->second.edit();
            });
    } else if (!track.layer.empty()) {
        if (const Layer* layer = cast.authoredLevel().findLayer(track.layer))
            keyRecord(*layer, track, seconds,
                      [&]() -> Layer& { return *level().editLayer(track.layer); });
    } else if (!owner && track.target.empty()) {
        keyRecord(cast.authoredLevel(), track, seconds, level);
    } else if (const auto index = cast.target(owner, track.target); index && keysPose(track)) {
        keyPose(track, seconds, animatedValues.poses[*index]);
    } else if (index) {
        keyRecord(cast.authored(*index), track, seconds, [&]() -> Entity& {
            return animatedValues.entities.try_emplace(*index, cast.authored(*index))
                .first->second.edit();
        });
    }
}

void keySequence(const Cast& cast, Owner owner, const Sequence& sequence, double clock,
                 AnimatedValues& animatedValues) {
    const double seconds = sequence.timeAt(clock);
    for (const Track& track : sequence.tracks)
        if (!track.keys.empty())
            keyTrack(cast, owner, track, seconds, animatedValues);
}

} // namespace

const Sequence* findSequence(const Project& project, const std::string& level,
                             const SequenceId& id) {
    const Sprite* sprite = findAsset(project.sprites, id.sprite);
    if (!sprite && !id.sprite.empty())
        return nullptr;
    const std::vector<Sequence>& all =
        sprite ? sprite->sequences : project.levels.at(level)->timelines;
    return id.index < all.size() ? &all[id.index] : nullptr;
}

void advanceClocks(const Cast& cast, SimState& state, Events& events) {
    const BeatState& beat = state.levelState.beat;
    state.levelState.endedSequences.clear();
    for (const std::size_t index : cast.animated) {
        EntityState& entity = state.entities[index];
        const Sequence& sequence = *playingSequence(*cast.authoredSprite(index), entity);
        const double speed = sequence.speed * entity.sequenceSpeed;
        double from = entity.sequenceTicks;
        if (sequence.beats == 0 || entity.rule == forcedRule || entity.rule == playedRule) {
            entity.sequenceTicks += speed;
        } else {
            if (sequence.mode != PlayMode::Once)
                from = speed * clockIn(sequence, beat.before);
            entity.sequenceTicks = from + speed * clockIn(sequence, beat.beats - beat.before);
        }
        ++entity.sequenceAge;
        reportCues(cast, index, sequence, from, entity.sequenceTicks, events);
        noteEnd(cast, state, index, sequence, from);
    }
    const std::vector<Sequence>& timelines = cast.authoredLevel().timelines;
    for (std::size_t i = 0; i < timelines.size(); ++i) {
        if (double& clock = state.timelines[i]; clock != stoppedClock) {
            const bool byClock =
                timelines[i].beats == 0 || std::cmp_equal(i, beat.rehearsedTimeline);
            const double ticks = byClock ? 1 : clockIn(timelines[i], beat.beats - beat.before);
            const double from = std::exchange(clock, clock + timelines[i].speed * ticks);
            reportCues(cast, {}, timelines[i], from, clock, events);
        }
    }
    for (const PassedCue& passed : events.cues)
        if (passed.cue->kind == CueKind::Trigger)
            startTimeline(cast, state, passed.cue->name);
}

void startTimeline(const Cast& cast, SimState& state, const std::string& name) {
    for (const std::size_t number : cast.timelinesNamed(name))
        state.timelines[number] = 0;
}

std::vector<double> timelineClocks(const Level& level, const Level& before,
                                   const std::vector<double>& clocks) {
    std::map<std::pair<std::string_view, bool>, double> known;
    for (std::size_t i = 0; i < before.timelines.size(); ++i)
        known[{before.timelines[i].name, before.timelines[i].autoplay}] = clocks[i];
    std::vector<double> kept;
    kept.reserve(level.timelines.size());
    for (const Sequence& timeline : level.timelines)
        kept.push_back(known
                           .try_emplace({timeline.name, timeline.autoplay},
                                        timeline.autoplay ? 0 : stoppedClock)
                           .first->second);
    return kept;
}

void forceSequence(const Cast& cast, SimState& state, const SequenceId& id, double clock) {
    if (id.sprite.empty() && id.index < state.timelines.size()) {
        state.timelines[id.index] = clock;
        state.levelState.beat.rehearsedTimeline = static_cast<int>(id.index);
    }
    for (const std::size_t index : cast.animated) {
        if (cast.authored(index).sprite->name != id.sprite ||
            id.index >= cast.authoredSprite(index)->sequences.size())
            continue;
        EntityState& entity = state.entities[index];
        entity.sequence = static_cast<int>(id.index);
        entity.sequenceTicks = clock;
        entity.sequenceSpeed = 1;
        entity.rule = forcedRule;
        state.levelState.beat.rhythm.moving.erase(cast[index].id);
    }
}

AnimatedValues animatedValuesAt(const Cast& cast, const SimState& state) {
    AnimatedValues animatedValues;
    for (const std::size_t index : cast.withTracks)
        if (const Sprite* sprite = cast.authoredSprite(index);
            const Sequence* sequence =
                sprite ? playingSequence(*sprite, state.entities[index]) : nullptr)
            keySequence(cast, index, *sequence, state.entities[index].sequenceTicks,
                        animatedValues);
    for (std::size_t i = 0; i < state.timelines.size(); ++i)
        if (state.timelines[i] != stoppedClock)
            keySequence(cast, {}, cast.authoredLevel().timelines[i], state.timelines[i],
                        animatedValues);
    for (const std::size_t index : cast.players)
        if (const auto& lost = state.entities[index].player.crouch) {
            Vec2& size = animatedValues.entities.try_emplace(index, cast.authored(index))
                             .first->second.edit()
                             .transform.size;
            size.y = std::max(size.y - *lost, 0.001);
        }
    for (const std::size_t index : cast.withTracks)
        shapeCollider(cast, state, index, animatedValues);
    return animatedValues;
}

} // namespace dabble
