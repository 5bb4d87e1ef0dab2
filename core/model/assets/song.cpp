#include "core/model/assets/song.h"

#include "core/model/schema/problem.h"

namespace dabble {
namespace {

void requireCount(std::size_t count, std::size_t limit, const std::string& place) {
    if (count == 0)
        throw Error("", place, translate("core", "must not be empty"));
    if (count > limit)
        throw Error("", place,
                    translate("core", "has %1 items; the limit is %2").count(count).count(limit));
}

/// Validates the pattern's lines, and returns their total number of cells.
std::size_t requireLines(const Song& song, const Pattern& pattern, const std::string& place) {
    requireCount(pattern.lines.size(), maxSongChannels, place);
    std::size_t cells = 0;
    for (std::size_t i = 0; i < pattern.lines.size(); ++i) {
        const Line& line = pattern.lines[i];
        const std::string at = place + "." + std::to_string(i);
        requireCount(line.cells.size(),
                     i == 0 ? maxSongItems : pattern.lines.front().cells.size() + longestOverhang,
                     at + ".cells");
        if (std::cmp_greater_equal(line.instrument, song.instruments.size()))
            throw Error("", at,
                        translate("core", "there is no instrument %1").arg(line.instrument));
        cells += line.cells.size();
    }
    return cells;
}

} // namespace

std::size_t Song::channelCount() const {
    std::size_t count = 0;
    for (const Pattern& pattern : patterns)
        count = std::max(count, pattern.lines.size());
    return count;
}

ChannelMix Song::mixOf(std::size_t channel) const {
    return channel < channels.size() ? channels[channel] : ChannelMix();
}

double Song::gainOf(std::size_t channel) const {
    const ChannelMix mix = mixOf(channel);
    const bool someSolo =
        std::any_of(channels.begin(), channels.end(), [](const ChannelMix& c) { return c.solo; });
    return mix.mute || (someSolo && !mix.solo) ? 0 : mix.gain;
}

double Song::panOf(std::size_t channel, double pan) const {
    // ZzFXM does not limit a pan, and songs rely on that.
    const double moved = mixOf(channel).pan;
    return moved == 0 ? pan : std::clamp(pan + moved, -1.0, 1.0);
}

double Song::tempoAt(std::size_t step) const {
    for (std::size_t i = std::min(step + 1, order.size()); i-- > 0;)
        if (order[i].tempo != 0)
            return std::max(order[i].tempo, slowestTempo);
    return tempo;
}

void requirePlayable(const Song& song) {
    requireCount(song.instruments.size(), maxSongItems, "instruments");
    requireCount(song.patterns.size(), maxSongItems, "patterns");
    requireCount(song.order.size(), maxSongItems, "order");
    std::size_t cells = 0;
    for (std::size_t i = 0; i < song.patterns.size(); ++i)
        cells += requireLines(song, song.patterns[i], "patterns." + std::to_string(i) + ".lines");
    requireCount(cells, maxSongCells, "patterns");
    for (std::size_t i = 0; i < song.order.size(); ++i) {
        int highest = song.order[i].pattern;
        for (const int other : song.order[i].others)
            highest = std::max(highest, other);
        if (std::cmp_greater_equal(highest, song.patterns.size()))
            throw Error("", "order." + std::to_string(i),
                        translate("core", "there is no pattern %1").arg(highest));
    }
}

} // namespace dabble
