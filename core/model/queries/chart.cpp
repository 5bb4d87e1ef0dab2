#include "core/model/queries/chart.h"

#include "core/model/assets/song.h"

namespace dabble {
namespace {

bool isSpacer(char letter) {
    return letter == ' ' || letter == '|';
}

int laneOf(char letter, std::size_t laneCount) {
    return letter >= '1' && std::cmp_less(letter - '1', laneCount) ? letter - '1' : Chart::rest;
}

} // namespace

std::vector<Lane> standardLanes() {
    return {{.key = "D", .button = PadButton::Left, .color = Color(0xff5fa2ff)},
            {.key = "F", .button = PadButton::Down, .color = Color(0xffd24aff)},
            {.key = "J", .button = PadButton::South, .color = Color(0x5ef2a0ff)},
            {.key = "K", .button = PadButton::East, .color = Color(0x55c8ffff)}};
}

Chart::Chart(const Rhythm& rhythm)
    : m_start(std::int64_t{rhythm.leadIn} * rowsPerBeat), m_loops(rhythm.loops) {
    for (const Riff& riff : rhythm.riffs) {
        std::vector<int> lanes;
        for (const char letter : riff.notes)
            if (!isSpacer(letter))
                lanes.push_back(laneOf(letter, rhythm.laneCount()));
        const std::int64_t length = std::ssize(lanes) * riff.times * (riff.taught ? 2 : 1);
        m_parts.push_back({std::move(lanes), riff.taught, length});
        m_length += length;
    }
}

Chart::Row Chart::at(std::int64_t row) const {
    std::int64_t offset = row - m_start;
    if (offset < 0 || isFree())
        return {};
    if (m_loops)
        offset %= m_length;
    for (const Part& part : m_parts) {
        if (offset >= part.length) {
            offset -= part.length;
            continue;
        }
        const std::int64_t rows = std::ssize(part.lanes);
        const bool second = offset / rows % 2 == 1;
        const std::int64_t first = row - offset % rows;
        return {part.lanes[static_cast<std::size_t>(offset % rows)], part.taught && !second,
                part.taught && second, first, first + rows};
    }
    return {};
}

std::optional<std::size_t> firstInvalidCharacter(const Riff& riff, std::size_t laneCount) {
    for (std::size_t i = 0; i < riff.notes.size(); ++i)
        if (const char letter = riff.notes[i]; !isSpacer(letter) && letter != '.' &&
                                               letter != '-' &&
                                               laneOf(letter, laneCount) == Chart::rest)
            return i;
    return std::nullopt;
}

} // namespace dabble
