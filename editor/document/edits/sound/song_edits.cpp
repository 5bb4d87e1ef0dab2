#include "editor/document/edits/sound/song_edits.h"

namespace dabble {
namespace {

bool isChoiceOf(const OrderStep& step, int pattern) {
    return !step.others.empty() &&
           (step.pattern == pattern ||
            std::count(step.others.begin(), step.others.end(), pattern) > 0);
}

} // namespace

Pattern partOfPattern(const Pattern& pattern, int from, int until) {
    Pattern part = pattern;
    part.from = pattern.from + from;
    part.until = until == 0 ? pattern.until : pattern.from + until;
    for (Line& line : part.lines) {
        const std::ptrdiff_t size = std::ssize(line.cells);
        line.cells = {line.cells.begin() + std::min<std::ptrdiff_t>(from, size),
                      line.cells.begin() +
                          (until == 0 ? size : std::min<std::ptrdiff_t>(until, size))};
        if (line.cells.empty())
            line.cells = {0};
    }
    return part;
}

void splitPattern(Song& song, std::size_t pattern, int row) {
    if (pattern >= song.patterns.size() || row < 1 || row >= song.patterns[pattern].rows() ||
        song.patterns.size() + 2 > maxSongItems || song.order.size() * 2 > maxSongItems)
        return;
    const auto number = static_cast<int>(pattern);
    const Pattern whole = song.patterns[pattern];
    int first = number;
    if (std::any_of(song.order.begin(), song.order.end(),
                    [&](const OrderStep& step) { return isChoiceOf(step, number); })) {
        first = static_cast<int>(song.patterns.size());
        song.patterns.emplace_back();
    }
    song.patterns[static_cast<std::size_t>(first)] = partOfPattern(whole, 0, row);
    song.patterns.push_back(partOfPattern(whole, row, 0));
    for (std::size_t i = song.order.size(); i-- > 0;) {
        if (song.order[i].pattern != number || !song.order[i].others.empty())
            continue;
        song.order[i].pattern = first;
        insertOrderStep(song, i + 1, {.pattern = static_cast<int>(song.patterns.size() - 1)});
    }
}

void insertOrderStep(Song& song, std::size_t before, const OrderStep& step) {
    if (before > song.order.size() || song.order.size() == maxSongItems)
        return;
    song.order.insert(song.order.begin() + static_cast<std::ptrdiff_t>(before), step);
    if (song.loopStep > 0 && std::cmp_greater_equal(song.loopStep, before))
        song.loopStep = std::min(song.loopStep + 1, static_cast<int>(song.order.size() - 1));
}

void removeOrderStep(Song& song, std::size_t step) {
    if (step >= song.order.size() || song.order.size() == 1)
        return;
    song.order.erase(song.order.begin() + static_cast<std::ptrdiff_t>(step));
    if (std::cmp_greater(song.loopStep, step) || std::cmp_equal(song.loopStep, song.order.size()))
        --song.loopStep;
}

void moveOrderStep(Song& song, std::size_t from, std::size_t to) {
    if (std::max(from, to) >= song.order.size() || from == to)
        return;
    const OrderStep moved = song.order[from];
    const bool hasLoop = song.loopStep > 0 && std::cmp_equal(song.loopStep, from);
    removeOrderStep(song, from);
    insertOrderStep(song, to, moved);
    if (hasLoop)
        song.loopStep = static_cast<int>(to);
}

void toggleChoice(OrderStep& step, int pattern) {
    if (std::erase(step.others, pattern) == 0 && step.pattern != pattern) {
        step.others.push_back(pattern);
    } else if (step.pattern == pattern && !step.others.empty()) {
        step.pattern = step.others.front();
        step.others.erase(step.others.begin());
    }
}

ChannelMix& editMix(Song& song, std::size_t channel) {
    song.channels.resize(std::max(song.channels.size(), channel + 1));
    return song.channels[channel];
}

std::string patternName(const Pattern& pattern) {
    std::string name = pattern.title.empty() ? std::to_string(pattern.origin) : pattern.title;
    if (pattern.from != 0 || pattern.until != 0)
        name += " [" + std::to_string(pattern.from) + "–" +
                std::to_string(pattern.from + pattern.rows() - 1) + "]";
    return name;
}

} // namespace dabble
