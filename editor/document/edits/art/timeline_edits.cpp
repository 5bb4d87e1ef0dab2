#include "editor/document/edits/art/timeline_edits.h"

#include "core/model/io/json_reader.h"
#include "core/model/io/json_writer.h"
#include "core/model/schema/problem.h"
#include "editor/document/names.h"

#include <nlohmann/json.hpp>

namespace dabble {
namespace {

/// Times are kept to a microsecond, so that sums leave no stray digits.
double tidyTime(double seconds) {
    return std::clamp(std::round(seconds * 1e6) / 1e6, 0.0, longestTimeline) + 0.0;
}

template <class Item> void eraseMarked(std::vector<Item>& items, const Marks& marks, int row) {
    for (std::size_t i = items.size(); i-- > 0;)
        if (marks.contains({row, i}))
            items.erase(items.begin() + static_cast<std::ptrdiff_t>(i));
}

template <class Item>
std::vector<Item> marked(const std::vector<Item>& items, const Marks& marks, int row) {
    std::vector<Item> found;
    for (std::size_t i = 0; i < items.size(); ++i)
        if (marks.contains({row, i}))
            found.push_back(items[i]);
    return found;
}

/// Merges `added`, each `seconds` later, into `items`, and marks them.
template <class Item>
void mergeByTime(std::vector<Item>& items, std::vector<Item> added, double seconds, int row,
                 Marks& marks) {
    std::vector<std::pair<Item, bool>> all;
    all.reserve(items.size() + added.size());
    for (Item& item : items)
        all.emplace_back(std::move(item), false);
    for (Item& item : added) {
        item.time = tidyTime(item.time + seconds);
        if (row != Mark::events)
            std::erase_if(all, [&](const auto& old) { return old.first.time == item.time; });
        all.emplace_back(std::move(item), true);
    }
    std::stable_sort(all.begin(), all.end(),
                     [](const auto& a, const auto& b) { return a.first.time < b.first.time; });
    items.clear();
    for (auto& [item, isNew] : all) {
        if (isNew)
            marks.insert({row, items.size()});
        items.push_back(std::move(item));
    }
}

int rowFor(Sequence& sequence, Track like) {
    const auto same =
        std::find_if(sequence.tracks.begin(), sequence.tracks.end(), [&](const Track& t) {
            return t.target == like.target && t.palette == like.palette && t.layer == like.layer &&
                   t.property == like.property;
        });
    const auto row = static_cast<int>(same - sequence.tracks.begin());
    like.keys.clear();
    if (same == sequence.tracks.end())
        sequence.tracks.push_back(std::move(like));
    return row;
}

Marks insertSteps(Sequence& sequence, const std::vector<Step>& steps, std::size_t place) {
    place = std::min(place, sequence.steps.size());
    sequence.steps.insert(sequence.steps.begin() + static_cast<std::ptrdiff_t>(place),
                          steps.begin(), steps.end());
    Marks marks;
    for (std::size_t i = 0; i < steps.size(); ++i)
        marks.insert({Mark::steps, place + i});
    return marks;
}

double earliestOf(const Sequence& sequence, const Marks& marks) {
    double earliest = longestTimeline;
    for (const Mark mark : marks)
        if (mark.row != Mark::steps)
            earliest = std::min(earliest, timeOf(sequence, mark));
    return earliest;
}

} // namespace

Sequence& editSequence(Draft& draft, const SequenceId& id) {
    return id.sprite.empty() ? draft.level().timelines[id.index]
                             : draft.project.sprites.at(id.sprite).edit().sequences[id.index];
}

SequenceId addSequence(Draft& draft, const std::string& sprite) {
    constexpr double cutsceneSeconds = 3;
    Sequence sequence{
        .name = "cutscene", .mode = PlayMode::Once, .length = cutsceneSeconds, .autoplay = true};
    std::vector<Sequence>* all = nullptr;
    if (sprite.empty()) {
        all = &draft.level().timelines;
    } else {
        Sprite& owner = draft.project.sprites.at(sprite).edit();
        all = &owner.sequences;
        // A still sprite's sequence is there for its tracks, which need some room.
        sequence = {.name = "sequence", .length = owner.frames.size() == 1 ? 1.0 : 0.0};
        for (std::size_t frame = 0; frame < owner.frames.size(); ++frame)
            sequence.steps.push_back({.frame = static_cast<int>(frame),
                                      .duration = std::max(sequence.length, Step().duration)});
    }
    sequence.name = uniqueName(sequence.name, [all](const std::string& name) {
        return std::any_of(all->begin(), all->end(),
                           [&](const Sequence& s) { return s.name == name; });
    });
    all->push_back(std::move(sequence));
    return {sprite, all->size() - 1};
}

std::size_t marksInRow(const Sequence& sequence, int row) {
    if (row < 0)
        return row == Mark::steps ? sequence.steps.size() : sequence.events.size();
    return row < std::ssize(sequence.tracks)
               ? sequence.tracks[static_cast<std::size_t>(row)].keys.size()
               : 0;
}

double timeOf(const Sequence& sequence, Mark mark) {
    if (mark.row < 0)
        return mark.row == Mark::steps ? sequence.startOf(mark.index)
                                       : sequence.events[mark.index].time;
    return sequence.tracks[static_cast<std::size_t>(mark.row)].keys[mark.index].time;
}

Marks shiftMarks(Sequence& sequence, const Marks& marks, double seconds) {
    seconds = std::max(seconds, -earliestOf(sequence, marks));
    Marks moved;
    const auto shift = [&](auto& items, int row) {
        auto taken = marked(items, marks, row);
        eraseMarked(items, marks, row);
        mergeByTime(items, std::move(taken), seconds, row, moved);
    };
    shift(sequence.events, Mark::events);
    for (std::size_t i = 0; i < sequence.tracks.size(); ++i)
        shift(sequence.tracks[i].keys, static_cast<int>(i));
    return moved;
}

Marks moveSteps(Sequence& sequence, const Marks& marks, std::size_t place) {
    const std::vector<Step> taken = marked(sequence.steps, marks, Mark::steps);
    eraseMarked(sequence.steps, marks, Mark::steps);
    return insertSteps(sequence, taken, place);
}

Marks addCue(Sequence& sequence, Cue cue) {
    return pasteMarks(sequence, {.events = {std::move(cue)}}, 0, 0);
}

Marks putKey(Sequence& sequence, const Track& like, Key key) {
    Marks marks;
    const int row = rowFor(sequence, like);
    mergeByTime(sequence.tracks[static_cast<std::size_t>(row)].keys, {std::move(key)}, 0, row,
                marks);
    return marks;
}

Marks pasteMarks(Sequence& sequence, const Sequence& clip, std::size_t place, double seconds) {
    Marks marks = insertSteps(sequence, clip.steps, place);
    mergeByTime(sequence.events, clip.events, seconds, Mark::events, marks);
    for (const Track& track : clip.tracks) {
        const int row = rowFor(sequence, track);
        mergeByTime(sequence.tracks[static_cast<std::size_t>(row)].keys, track.keys, seconds, row,
                    marks);
    }
    return marks;
}

Sequence clipOf(const Sequence& sequence, const Marks& marks) {
    const double earliest = earliestOf(sequence, marks);
    const auto fromZero = [earliest](auto items) {
        for (auto& item : items)
            item.time = tidyTime(item.time - earliest);
        return items;
    };
    Sequence clip{.steps = marked(sequence.steps, marks, Mark::steps),
                  .events = fromZero(marked(sequence.events, marks, Mark::events))};
    for (std::size_t i = 0; i < sequence.tracks.size(); ++i) {
        Track track = sequence.tracks[i];
        track.keys = fromZero(marked(track.keys, marks, static_cast<int>(i)));
        if (!track.keys.empty())
            clip.tracks.push_back(std::move(track));
    }
    return clip;
}

void removeMarks(Sequence& sequence, const Marks& marks) {
    const std::vector<Step> steps = sequence.steps;
    eraseMarked(sequence.steps, marks, Mark::steps);
    if (sequence.steps.empty() && !steps.empty())
        sequence.steps = {steps.front()};
    eraseMarked(sequence.events, marks, Mark::events);
    for (std::size_t i = 0; i < sequence.tracks.size(); ++i)
        eraseMarked(sequence.tracks[i].keys, marks, static_cast<int>(i));
    std::erase_if(sequence.tracks, [](const Track& track) { return track.keys.empty(); });
}

std::string clipText(const Sequence& clip) {
    return jsonText(View::of(clip));
}

Sequence clipIn(const std::string& text) {
    try {
        Sequence clip;
        readJson(parseJson(text), Slot::of(clip), "");
        return clip;
    } catch (const Error&) {
        return {};
    }
}

} // namespace dabble
