#pragma once

// The part of a sim's state that music and rhythm make and read.

#include "core/model/components/rules.h"
#include "core/model/performance.h"

#include <set>

namespace dabble {

struct Judgement {
    Verdict verdict = Verdict::Miss;
    int lane = 0;     ///< Counted from 0.
    double error = 0; ///< In seconds. Below 0 is early.
    int points = 0;
    std::int64_t clock = 0; ///< The level's, in the step that made it.

    bool operator==(const Judgement&) const = default;
};

struct RhythmState {
    std::int64_t score = 0;
    int combo = 0;
    std::int64_t openRow = 0;       ///< The rows before it can no longer be hit.
    std::int64_t demonstrated = 0;  ///< The opponent has played the rows before it.
    std::vector<std::int64_t> hits; ///< Those of the open rows that have been.
    std::int64_t lastMiss = -1;     ///< Its row.
    std::vector<Judgement> recent;  ///< Those of the last second, oldest first.
    std::vector<double> taps;       ///< While calibrating: the latest errors, in seconds.
    std::set<std::string> moving;   ///< The ids of those that are in the middle of a move.

    bool operator==(const RhythmState&) const = default;
};

/// A song, by name, and how far it has come.
struct SongProgress {
    std::string name;
    SongPlace place;

    bool operator==(const SongProgress&) const = default;
};

struct BeatState {
    double beats = 0;
    double before = 0;          ///< What `beats` was as the last step began.
    SongProgress song;          ///< It has no name while none plays.
    bool songEnded = false;     ///< In the last step, whether or not it loops.
    int rehearsedTimeline = -1; ///< It goes by the clock, so that it can be scrubbed.
    RhythmState rhythm;

    bool operator==(const BeatState&) const = default;
};

} // namespace dabble
