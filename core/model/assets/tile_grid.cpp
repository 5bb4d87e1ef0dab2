#include "core/model/assets/tile_grid.h"

#include <algorithm>

namespace dabble {
namespace {

/// Splits a row at the edges of chunks. `visit` gets each chunk's key, the offset of the segment in
/// that chunk, and the segment's cells.
template <class Cells, class Visit> void forEachSegment(int x, int y, Cells cells, Visit visit) {
    constexpr int side = TileGrid::chunkSide;
    while (!cells.empty()) {
        const int column = x & (side - 1);
        const std::size_t length = std::min(cells.size(), static_cast<std::size_t>(side - column));
        visit(std::pair(TileGrid::chunkOf(y), TileGrid::chunkOf(x)),
              (y & (side - 1)) * side + column, cells.first(length));
        cells = cells.subspan(length);
        x += static_cast<int>(length);
    }
}

int tilesAmong(std::span<const Cell> cells) {
    return static_cast<int>(std::ssize(cells) - std::count(cells.begin(), cells.end(), Cell()));
}

} // namespace

Cell TileGrid::at(int x, int y) const {
    Cell cell;
    readRow(x, y, {&cell, 1});
    return cell;
}

void TileGrid::readRow(int x, int y, std::span<Cell> cells) const {
    forEachSegment(x, y, cells, [this](std::pair<int, int> place, int start, std::span<Cell> run) {
        if (const auto found = chunks().find(place); found != chunks().end())
            std::copy_n(found->second->cells.begin() + start, run.size(), run.begin());
        else
            std::fill(run.begin(), run.end(), Cell());
    });
}

void TileGrid::writeRow(int x, int y, std::span<const Cell> cells) {
    forEachSegment(
        x, y, cells, [this](std::pair<int, int> place, int start, std::span<const Cell> run) {
            const auto found = chunks().find(place);
            if (found == chunks().end()
                    ? tilesAmong(run) == 0
                    : std::equal(run.begin(), run.end(), found->second->cells.begin() + start))
                return;
            Chunk& chunk = m_chunks.edit()[place].edit();
            const std::span<Cell> target(chunk.cells.data() + start, run.size());
            chunk.count += tilesAmong(run) - tilesAmong(target);
            std::copy(run.begin(), run.end(), target.begin());
            if (chunk.count == 0)
                m_chunks.edit().erase(place);
        });
}

std::size_t TileGrid::count() const {
    std::size_t sum = 0;
    for (const auto& entry : chunks())
        sum += static_cast<std::size_t>(entry.second->count);
    return sum;
}

CellRect TileGrid::bounds() const {
    CellRect all{maxCellIndex, maxCellIndex, -maxCellIndex, -maxCellIndex};
    const auto include = [&](std::pair<int, int> place, const Chunk& chunk) {
        const int left = place.second * chunkSide;
        const int top = place.first * chunkSide;
        if (left >= all.left && top >= all.top && left + chunkSide <= all.right &&
            top + chunkSide <= all.bottom)
            return;
        for (int i = 0; i < chunkSide * chunkSide; ++i)
            if (const int x = left + i % chunkSide, y = top + i / chunkSide;
                chunk.cells[static_cast<std::size_t>(i)])
                all = {std::min(all.left, x), std::min(all.top, y), std::max(all.right, x + 1),
                       std::max(all.bottom, y + 1)};
    };
    if (chunks().empty())
        return {};
    // With the last chunk first, most of the others lie inside what has been found.
    include(chunks().rbegin()->first, *chunks().rbegin()->second);
    for (const auto& [place, chunk] : chunks())
        include(place, *chunk);
    return all;
}

CellRect TileGrid::chunkBounds() const {
    if (chunks().empty())
        return {};
    int left = chunks().begin()->first.second;
    int right = left;
    for (const auto& entry : chunks()) {
        left = std::min(left, entry.first.second);
        right = std::max(right, entry.first.second);
    }
    return {left * chunkSide, chunks().begin()->first.first * chunkSide, (right + 1) * chunkSide,
            (chunks().rbegin()->first.first + 1) * chunkSide};
}

} // namespace dabble
