#include "core/sim/beat.h"

#include "core/sim/dancers.h"
#include "core/sim/judging.h"

namespace dabble {
namespace {

double beatsInTicks(const Cast& cast, std::int64_t ticks) {
    return static_cast<double>(ticks) / ticksPerSecond * cast.level().tempo / 60;
}

/// Starts, changes or stops the song to match the level's music component.
void followMusic(const Cast& cast, SimState& state, const std::optional<Performance>& performance) {
    BeatState& beat = state.scene.beat;
    const Music* music = leadingMusic(cast);
    if (!music) {
        beat.song = {};
        return;
    }
    if (beat.song.name != music->song) {
        beat.song = {music->song, {}};
        // A new song's beats count from 0 again, and so do the notes to hit.
        const RhythmState before = std::exchange(beat.rhythm, {});
        beat.rhythm.score = before.score;
        beat.rhythm.combo = before.combo;
        beat.rhythm.moving = before.moving;
    }
    if (music->carriesOn && !judgeOf(cast) && state.story.song.name == music->song)
        beat.song = state.story.song;
    beat.song.place = performance->settled(beat.song.place);
    beat.beats = beat.song.place.rows() / rowsPerBeat;
}

} // namespace

const Music* leadingMusic(const Cast& cast) {
    for (const std::size_t index : cast.musical)
        if (const auto& music = cast[index].music;
            music && cast.project().songs.contains(music->song))
            return &*music;
    return nullptr;
}

std::optional<Performance> performanceOf(const Cast& cast) {
    const Music* music = leadingMusic(cast);
    if (!music)
        return std::nullopt;
    return Performance{cast.project().songs.at(music->song), music->seed, music->speed,
                       music->loops};
}

double rowsPerSecond(const Cast& cast, const SimState& state) {
    const SongProgress& song = state.scene.beat.song;
    return song.name.empty() ? cast.level().tempo / 60 * rowsPerBeat
                             : static_cast<double>(sampleRate) / song.place.length;
}

void settleBeat(const Cast& cast, SimState& state) {
    BeatState& beat = state.scene.beat;
    const double was = beat.beats;
    followMusic(cast, state, performanceOf(cast));
    if (beat.beats != was)
        beat.before = beat.beats;
}

void keepBeat(const Cast& cast, SimState& state, Events& events) {
    BeatState& beat = state.scene.beat;
    const std::optional<Performance> performance = performanceOf(cast);
    followMusic(cast, state, performance);
    const double pace = rowsPerSecond(cast, state);
    beat.before = beat.beats;
    beat.songEnded = false;
    if (performance) {
        const SongPlace from = beat.song.place;
        beat.song.place = performance->after(from, framesPerTick);
        beat.songEnded = beat.song.place.lap != from.lap || beat.song.place.isOver != from.isOver;
        beat.beats = beat.song.place.rows() / rowsPerBeat;
    } else if (cast.musical.empty()) {
        beat.before = beatsInTicks(cast, state.tick);
        beat.beats = beatsInTicks(cast, state.tick + 1);
    } else {
        beat.beats += beatsInTicks(cast, 1);
    }
    state.story.song = beat.song;
    judgeRhythm(cast, state, pace, events);
    moveDancers(cast, state, pace);
}

bool passedBeat(const BeatState& beat, double every) {
    // A beat that falls on a tick must not be late for the sake of rounding.
    constexpr double rounding = 1e-7;
    return std::ceil(beat.beats / every - rounding) > std::ceil(beat.before / every - rounding);
}

PaletteTime paletteTimeOf(const Cast& cast, const SimState& state) {
    return {state.tick, cast.level().tempo,
            cast.musical.empty() ? std::nullopt : std::optional(state.scene.beat.beats)};
}

} // namespace dabble
