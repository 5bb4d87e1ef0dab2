#include "editor/document/edits/step_following.h"

#include <map>

namespace dabble {
namespace {

/// Each old step's new index, or none. Steps are matched by frame, from both ends and then in
/// order.
std::vector<std::optional<std::size_t>> matchSteps(const std::vector<Step>& old,
                                                   const std::vector<Step>& now) {
    std::vector<std::optional<std::size_t>> places(old.size());
    const std::size_t fewer = std::min(old.size(), now.size());
    std::size_t head = 0;
    for (; head < fewer && old[head].frame == now[head].frame; ++head)
        places[head] = head;
    std::size_t tail = 1;
    for (; head + tail <= fewer && old[old.size() - tail].frame == now[now.size() - tail].frame;
         ++tail)
        places[old.size() - tail] = now.size() - tail;
    std::multimap<int, std::size_t> free;
    for (std::size_t i = head; i + tail <= now.size(); ++i)
        free.emplace(now[i].frame, i);
    for (std::size_t i = head; i + tail <= old.size(); ++i)
        if (const auto same = free.lower_bound(old[i].frame);
            same != free.end() && same->first == old[i].frame)
            places[i] = free.extract(same).mapped();
    return places;
}

class StepClock {
public:
    StepClock(const Sequence& before, const Sequence& after)
        : m_before(before), m_after(after), m_places(matchSteps(before.steps, after.steps)) {}

    /// `before` are the items as they were.
    template <class Item>
    void retime(std::vector<Item>& items, const std::vector<Item>& before) const {
        for (Item& item : items)
            if (std::find(before.begin(), before.end(), item) != before.end())
                item.time =
                    std::clamp(std::round(newTime(item.time) * 1e6) / 1e6, 0.0, longestTimeline);
        std::stable_sort(items.begin(), items.end(),
                         [](const Item& a, const Item& b) { return a.time < b.time; });
    }

private:
    double newTime(double seconds) const {
        const double oldEnd = m_before.startOf(m_before.steps.size());
        const double newEnd = m_after.startOf(m_after.steps.size());
        // With a length of its own, what comes after the last step is timed by the clock.
        if (seconds > oldEnd - 5e-7)
            return m_before.length > 0 ? seconds : newEnd + seconds - oldEnd;
        std::size_t step = m_before.stepUnder(seconds);
        if (const auto place = m_places[step])
            return m_after.startOf(*place) + (seconds - m_before.startOf(step)) *
                                                 m_after.steps[*place].duration /
                                                 m_before.steps[step].duration;
        while (++step < m_places.size())
            if (const auto place = m_places[step])
                return m_after.startOf(*place);
        return newEnd;
    }

    const Sequence& m_before;
    const Sequence& m_after;
    std::vector<std::optional<std::size_t>> m_places;
};

} // namespace

void followSteps(const Sequence& before, Sequence& after) {
    if (before.steps == after.steps || before.steps.empty() || after.steps.empty())
        return;
    const StepClock clock(before, after);
    clock.retime(after.events, before.events);
    for (Track& track : after.tracks) {
        for (const Track& old : before.tracks)
            if (old.target == track.target && old.palette == track.palette &&
                old.layer == track.layer && old.property == track.property) {
                clock.retime(track.keys, old.keys);
                break;
            }
        // The keys of a step that is gone must not hide one another.
        for (std::size_t i = 1; i < track.keys.size(); ++i)
            if (track.keys[i].time <= track.keys[i - 1].time)
                track.keys[i].time = std::min(track.keys[i - 1].time + 0.001, longestTimeline);
    }
}

} // namespace dabble
