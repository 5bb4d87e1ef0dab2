#include "core/sim/state_hasher.h"

namespace dabble {

namespace {

void addBeat(StateHasher& hasher, const BeatState& beat) {
    if (const SongPlace& place = beat.song.place; !beat.song.name.empty())
        hasher.add(beat.song.name, place.lap, place.step, place.row, place.frame, place.rowsBefore);
    const RhythmState& rhythm = beat.rhythm;
    if (rhythm == RhythmState())
        return;
    hasher.add(beat.beats, rhythm.score, rhythm.combo, rhythm.openRow, rhythm.lastMiss);
    for (const Judgement& judgement : rhythm.recent)
        hasher.add(judgement.verdict, judgement.lane, judgement.error);
    for (const double tap : rhythm.taps)
        hasher.add(tap);
}

} // namespace

void addStory(StateHasher& hasher, const Story& story, const SceneState& scene) {
    for (const auto& [name, value] : story.variables)
        hasher.add(name, value);
    hasher.add(story.mission, story.outcome, story.stopped.size(), scene.level, scene.clock,
               scene.spawnCount, scene.over, scene.fired.size(), scene.meetings.size(),
               scene.fade().argb(), scene.camera.centre, scene.camera.anchor);
    for (const std::string& id : scene.alterations.removed)
        hasher.add(id);
    for (const auto& [where, key] : scene.alterations.assigned) {
        hasher.add(where.first, where.second, key.text);
        for (const double channel : key.value)
            hasher.add(channel);
    }
    for (const Script& script : scene.scripts)
        hasher.add(script.rule.entity, script.rule.number, script.next, script.resumesAt);
    if (scene.dialogue)
        hasher.add(scene.dialogue->text, scene.dialogue->letters);
    addBeat(hasher, scene.beat);
}

} // namespace dabble
