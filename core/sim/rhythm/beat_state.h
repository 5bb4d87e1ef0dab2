#pragma once

// The music and rhythm part of the simulation's state.

#include "core/model/components/rules.h"
#include "core/model/queries/song_cursor.h"

#include <set>

namespace dabble {

struct Judgement {
    Verdict verdict = Verdict::Miss;
    int lane = 0;     ///< Counted from 0.
    double error = 0; ///< In seconds. Below 0 is early.
    int points = 0;
    std::int64_t clock = 0; ///< The level's clock in the step that made this judgement.

    bool operator==(const Judgement&) const = default;
};

struct RhythmState {
    std::int64_t score = 0;
    int combo = 0;
    std::int64_t openRow = 0;       ///< The first row that can still be hit.
    std::int64_t demonstrated = 0;  ///< The first row that the opponent has not yet played.
    std::vector<std::int64_t> hits; ///< Rows from `openRow` on that have been hit.
    std::int64_t lastMiss = -1;     ///< The row of the latest miss.
    std::vector<Judgement> recent;  ///< The last second's judgements, oldest first.
    std::vector<double> taps;       ///< While calibrating: the latest errors, in seconds.
    std::set<std::string> moving;   ///< Ids of the entities in the middle of a dance move.

    bool operator==(const RhythmState&) const = default;
};

/// A song's name and its playback position.
struct PlayingSong {
    std::string name;
    SongPosition place;

    bool operator==(const PlayingSong&) const = default;
};

struct BeatState {
    double beats = 0;
    double before = 0;      ///< What `beats` was as the last step began.
    PlayingSong song;       ///< Its name is empty while no song plays.
    bool songEnded = false; ///< The song ended or looped in the last step.
    /// The timeline being rehearsed, or -1. That timeline runs by ticks instead of beats, so that
    /// it can be scrubbed.
    int rehearsedTimeline = -1;
    RhythmState rhythm;

    bool operator==(const BeatState&) const = default;
};

} // namespace dabble
