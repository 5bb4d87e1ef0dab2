#include "core/model/assets/timeline.h"

namespace dabble {
namespace {

// Times are whole microseconds: 0.1 + 0.2 s must end on tick 18, even after an hour.
std::int64_t microseconds(double seconds) {
    return std::llround(seconds * 1e6);
}

double secondsOf(std::int64_t time) {
    return static_cast<double>(time) / 1e6;
}

std::int64_t microsecondsBefore(const std::vector<Step>& steps, std::size_t index) {
    std::int64_t sum = 0;
    for (std::size_t i = 0; i < index; ++i)
        sum += microseconds(steps[i].duration);
    return sum;
}

/// A ping-pong turns in the middle of its first and last steps, so that neither shows for twice
/// its duration. After the first `low`, it repeats every `period`.
struct PingPongRange {
    std::int64_t low = 0;
    std::int64_t high = 0;

    explicit PingPongRange(const Sequence& sequence) : high(microseconds(sequence.duration())) {
        if (sequence.steps.size() > 1 && sequence.length == 0) {
            low = microseconds(sequence.steps.front().duration) / 2;
            high -= microseconds(sequence.steps.back().duration) / 2;
        }
    }
    std::int64_t period() const { return 2 * (high - low); }
};

/// Whether `first + n × period` lies from `from` up to `to` for some n ≥ 0.
bool recursWithin(std::int64_t first, std::int64_t period, std::int64_t from, std::int64_t to) {
    if (first < from && period > 0)
        first += (from - first + period - 1) / period * period;
    return first >= from && first < to;
}

} // namespace

double Sequence::startOf(std::size_t index) const {
    return secondsOf(microsecondsBefore(steps, index));
}

double Sequence::duration() const {
    if (length > 0)
        return length;
    if (!steps.empty())
        return startOf(steps.size());
    double end = 0;
    for (const Track& track : tracks)
        for (const Key& key : track.keys)
            end = std::max(end, key.time);
    for (const Cue& cue : events)
        end = std::max(end, cue.time);
    return end;
}

double Sequence::timeAt(double clock) const {
    const std::int64_t time = microseconds(clock / ticksPerSecond);
    const std::int64_t end = microseconds(duration());
    if (mode == PlayMode::Once || end == 0)
        return secondsOf(std::min(time, end));
    if (mode == PlayMode::Loop)
        return secondsOf(time % end);
    const PingPongRange swing(*this);
    if (time <= swing.high)
        return secondsOf(time);
    const std::int64_t phase = (time - swing.high) % swing.period();
    // A step's end belongs to the next one played, which on the way back is the one before it.
    const bool back = phase < swing.high - swing.low;
    return secondsOf(back ? swing.high - phase - (steps.empty() ? 0 : 1)
                          : 2 * swing.low + phase - swing.high);
}

std::size_t Sequence::stepUnder(double seconds) const {
    std::int64_t time = microseconds(seconds);
    for (std::size_t i = 0; i < steps.size(); ++i) {
        time -= microseconds(steps[i].duration);
        if (time < 0)
            return i;
    }
    return steps.size() - 1;
}

std::size_t Sequence::frameAt(double clock) const {
    return steps.empty() ? 0 : static_cast<std::size_t>(steps[stepAt(clock)].frame);
}

bool Sequence::passes(double seconds, double from, double to) const {
    const std::int64_t end = microseconds(duration());
    const std::int64_t at = std::min(microseconds(seconds), end);
    const auto recurs = [&](std::int64_t first, std::int64_t period) {
        return recursWithin(first, period, microseconds(from / ticksPerSecond),
                            microseconds(to / ticksPerSecond));
    };

    if (mode != PlayMode::PingPong)
        return recurs(at, mode == PlayMode::Loop ? end : 0);
    // A time beyond a ping-pong's turning point counts as that turning point.
    const PingPongRange swing(*this);
    const std::int64_t met = std::clamp(at, swing.low, swing.high);
    return recurs(std::min(at, met), 0) || recurs(met + swing.period(), swing.period()) ||
           recurs(2 * swing.high - met, swing.period());
}

} // namespace dabble
