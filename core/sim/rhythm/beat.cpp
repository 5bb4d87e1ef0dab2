#include "core/sim/rhythm/beat.h"

#include "core/sim/judging.h"
#include "core/sim/rhythm/dancers.h"

namespace dabble {
namespace {

double beatsInTicks(const Cast& cast, std::int64_t ticks) {
    return static_cast<double>(ticks) / ticksPerSecond * cast.level().tempo / 60;
}

/// Starts, changes or stops the song to match the level's music component.
void followMusic(const Cast& cast, SimState& state, const std::optional<SongCursor>& songCursor) {
    BeatState& beat = state.levelState.beat;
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
    if (music->carriesOn && !rhythmEntityOf(cast) && state.session.song.name == music->song)
        beat.song = state.session.song;
    beat.song.place = songCursor->settled(beat.song.place);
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

std::optional<SongCursor> songCursorOf(const Cast& cast) {
    const Music* music = leadingMusic(cast);
    if (!music)
        return std::nullopt;
    return SongCursor{cast.project().songs.at(music->song), music->seed, music->speed,
                      music->loops};
}

double rowsPerSecond(const Cast& cast, const SimState& state) {
    const PlayingSong& song = state.levelState.beat.song;
    return song.name.empty() ? cast.level().tempo / 60 * rowsPerBeat
                             : static_cast<double>(sampleRate) / song.place.length;
}

void settleBeat(const Cast& cast, SimState& state) {
    BeatState& beat = state.levelState.beat;
    const double was = beat.beats;
    followMusic(cast, state, songCursorOf(cast));
    if (beat.beats != was)
        beat.before = beat.beats;
}

void advanceBeat(const Cast& cast, SimState& state, Events& events) {
    BeatState& beat = state.levelState.beat;
    const std::optional<SongCursor> songCursor = songCursorOf(cast);
    followMusic(cast, state, songCursor);
    const double pace = rowsPerSecond(cast, state);
    beat.before = beat.beats;
    beat.songEnded = false;
    if (songCursor) {
        const SongPosition from = beat.song.place;
        beat.song.place = songCursor->after(from, framesPerTick);
        beat.songEnded = beat.song.place.lap != from.lap || beat.song.place.isOver != from.isOver;
        beat.beats = beat.song.place.rows() / rowsPerBeat;
    } else if (cast.musical.empty()) {
        beat.before = beatsInTicks(cast, state.tick);
        beat.beats = beatsInTicks(cast, state.tick + 1);
    } else {
        beat.beats += beatsInTicks(cast, 1);
    }
    state.session.song = beat.song;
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
            cast.musical.empty() ? std::nullopt : std::optional(state.levelState.beat.beats)};
}

} // namespace dabble
