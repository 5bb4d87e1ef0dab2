#include "core/model/queries/song_cursor.h"

#include "core/model/math/random.h"

namespace dabble {
namespace {

std::size_t loopStepOf(const Song& song) {
    return std::min(static_cast<std::size_t>(song.loopStep), song.order.size() - 1);
}

} // namespace

std::size_t SongCursor::choiceAt(const SongPosition& place) const {
    const OrderStep& step = song->order[place.step];
    const RandomKey key = RandomKey()
                              .with("order")
                              .with(static_cast<std::uint64_t>(std::int64_t{song->seed} + seed))
                              .with(static_cast<std::uint64_t>(place.lap))
                              .with(place.step);
    const auto drawn = static_cast<std::size_t>(key.bits() % (step.others.size() + 1));
    return static_cast<std::size_t>(drawn == 0 ? step.pattern : step.others[drawn - 1]);
}

int SongCursor::rowLength(std::size_t step) const {
    const double tempo = std::clamp(song->tempoAt(step) * speed, slowestTempo, fastestTempo);
    return static_cast<int>(sampleRate / tempo * 60) / rowsPerBeat;
}

SongPosition SongCursor::settled(SongPosition place) const {
    const std::size_t steps = song->order.size();
    if (place.isOver)
        place.step = steps;
    if (place.step < steps && place.row >= patternAt(place).rows()) {
        ++place.step;
        place.row = 0;
    }
    if (place.step >= steps) {
        place.isOver = !loops;
        place.lap += loops ? 1 : 0;
        place.step = loops ? loopStepOf(*song) : steps - 1;
        place.row = 0;
    }
    if (place.frame == 0)
        place.length = rowLength(place.step);
    return place;
}

SongPosition SongCursor::nextRow(SongPosition place) const {
    ++place.row;
    ++place.rowsBefore;
    place.frame = 0;
    return settled(place);
}

SongPosition SongCursor::after(SongPosition place, std::int64_t frames) const {
    while (frames >= place.length - place.frame) {
        frames -= place.length - place.frame;
        place = nextRow(place);
    }
    place.frame += static_cast<int>(frames);
    return place;
}

std::optional<SongPosition> SongCursor::stepBefore(SongPosition place) const {
    if (place.lap > 0 && place.step == loopStepOf(*song)) {
        --place.lap;
        place.step = song->order.size();
    }
    if (place.step == 0)
        return std::nullopt;
    --place.step;
    place.rowsBefore -= place.row + patternAt(place).rows();
    place.row = place.frame = 0;
    return settled(place);
}

std::int64_t SongCursor::frames() const {
    std::int64_t total = 0;
    for (SongPosition place; place.step < song->order.size(); ++place.step)
        total += std::int64_t{patternAt(place).rows()} * rowLength(place.step);
    return total;
}

} // namespace dabble
