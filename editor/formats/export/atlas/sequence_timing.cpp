#include "editor/formats/export/atlas/sequence_timing.h"

#include <limits>

namespace dabble {

namespace {

/// A sequence counts time in whole microseconds.
constexpr double sequenceTimeUnit = 1e-6;

/// One pass from the start to the end, in the sequence's own time.
TimedSequence onePassOf(const Sequence& sequence) {
    const double end = sequence.duration();
    TimedSequence pass{sequence.mode};
    if (end < sequenceTimeUnit)
        return pass;
    if (sequence.steps.empty()) {
        pass.steps = {{.frame = 0, .duration = end}};
    } else {
        // A length cuts the steps short, or holds the last one.
        pass.steps = sequence.steps;
        pass.steps.resize(sequence.stepUnder(end - sequenceTimeUnit) + 1);
        pass.steps.back().duration += end - sequence.startOf(pass.steps.size());
        // One that plays once and ends just as a step begins stays on that step. Formats have no
        // step of no length, so it takes a moment from the one before.
        if (sequence.mode == PlayMode::Once && sequence.stepUnder(end) == pass.steps.size()) {
            const double moment = std::min(1e-3, pass.steps.back().duration / 2);
            pass.steps.back().duration -= moment;
            pass.steps.push_back(
                {.frame = sequence.steps[pass.steps.size()].frame, .duration = moment});
        }
    }
    for (const Cue& cue : sequence.events) {
        const std::size_t step = sequence.steps.empty() ? 0 : sequence.stepUnder(cue.time);
        pass.events.push_back(
            {std::min(cue.time, end), std::min(step, pass.steps.size() - 1), &cue});
    }
    return pass;
}

/// Makes one pass of a ping-pong into a loop. Returns the loop's length.
double addWayBack(const Sequence& sequence, TimedSequence& pass) {
    // Without a length, it turns in the middle of its end steps, so they are not repeated.
    const bool turnsMidStep = sequence.length == 0 && pass.steps.size() > 1;
    const double low = turnsMidStep ? pass.steps.front().duration / 2 : 0;
    const double high = sequence.duration() - (turnsMidStep ? pass.steps.back().duration / 2 : 0);
    const double period = 2 * (high - low);
    const std::vector<Step> there = pass.steps;
    const std::ptrdiff_t skipped = turnsMidStep ? 1 : 0;
    pass.steps.insert(pass.steps.end(), there.rbegin() + skipped, there.rend() - skipped);
    pass.mode = PlayMode::Loop;

    // An event at or beyond a turning point fires once a lap, and any other twice.
    const std::size_t mirror = pass.steps.size() - (turnsMidStep ? 0 : 1);
    for (const TimedEvent& event : std::exchange(pass.events, {})) {
        pass.events.push_back({std::min(event.time, high), event.step, event.cue});
        if (event.time < low + sequenceTimeUnit / 2 || event.time > high - sequenceTimeUnit / 2)
            continue;
        const std::size_t step = mirror - event.step;
        const double time = 2 * high - event.time;
        pass.events.push_back(step == pass.steps.size() ? TimedEvent{time - period, 0, event.cue}
                                                        : TimedEvent{time, step, event.cue});
    }
    return period;
}

TimedSequence inRealTime(const Sequence& sequence, double tempo, bool unrolls) {
    TimedSequence timed = onePassOf(sequence);
    if (timed.steps.empty())
        return timed;
    const double end = sequence.duration();
    const double whole =
        unrolls && sequence.mode == PlayMode::PingPong ? addWayBack(sequence, timed) : end;
    timed.beats = sequence.beats / sequence.speed * (whole / end);
    const double stretch =
        (sequence.beats > 0 ? sequence.beats * 60 / tempo / end : 1) / sequence.speed;
    for (Step& step : timed.steps)
        step.duration *= stretch;
    for (TimedEvent& event : timed.events)
        event.time *= stretch;
    std::stable_sort(timed.events.begin(), timed.events.end(),
                     [](const TimedEvent& a, const TimedEvent& b) { return a.time < b.time; });
    return timed;
}

} // namespace

double TimedSequence::startOf(std::size_t index) const {
    double seconds = 0;
    for (std::size_t i = 0; i < index; ++i)
        seconds += steps[i].duration;
    return seconds;
}

std::vector<int> TimedSequence::milliseconds() const {
    std::vector<int> lengths;
    lengths.reserve(steps.size());
    double end = 0;
    long long given = 0;
    for (const Step& step : steps) {
        end += step.duration * 1000;
        lengths.push_back(static_cast<int>(
            std::clamp<long long>(std::llround(end) - given, 1, std::numeric_limits<int>::max())));
        given += lengths.back();
    }
    return lengths;
}

TimedSequence timingOf(const Sequence& sequence, double tempo) {
    return inRealTime(sequence, tempo, sequence.length > 0);
}

TimedSequence unrolledTimingOf(const Sequence& sequence, double tempo) {
    return inRealTime(sequence, tempo, true);
}

double startingTempoOf(const Project& project, const Level& level) {
    for (const Shared<Entity>& entity : level.entities)
        if (const Song* song =
                entity->music ? findAsset(project.songs, entity->music->song) : nullptr)
            return song->tempoAt(0) * entity->music->speed;
    return level.tempo;
}

double tempoOfSprite(const Project& project, const std::string& sprite) {
    const auto showsSprite = [&](const Level& level) {
        return std::any_of(level.entities.begin(), level.entities.end(),
                           [&](const Shared<Entity>& entity) {
                               return entity->sprite && entity->sprite->name == sprite;
                           });
    };
    const Level* start = findAsset(project.levels, project.startLevel());
    if (!start || !showsSprite(*start))
        for (const auto& entry : project.levels)
            if (showsSprite(*entry.second))
                return startingTempoOf(project, *entry.second);
    return start ? startingTempoOf(project, *start) : Level().tempo;
}

} // namespace dabble
