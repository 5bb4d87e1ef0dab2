#include "core/render/scene/tiles/auto_tile_cache.h"

namespace dabble {

void AutoTileCache::Entry::follow(TileGrid& known, const TileGrid& now) {
    const auto markUnmatched = [this](const TileGrid& one, const TileGrid& other) {
        for (const auto& [place, chunk] : one.chunks()) {
            const auto match = other.chunks().find(place);
            for (int i = 0;
                 i < 9 && (match == other.chunks().end() || match->second.get() != chunk.get());
                 ++i)
                if (const auto near =
                        chunks.find({place.first + i / 3 - 1, place.second + i % 3 - 1});
                    near != chunks.end())
                    near->second.isStale = true;
        }
    };
    if (&known.chunks() == &now.chunks())
        return;
    markUnmatched(known, now);
    markUnmatched(now, known);
    known = now;
}

const AutoTileCache::Chunk& AutoTileCache::Entry::chunkAt(const Level& level, const Layer& layer,
                                                          int row, int column) {
    constexpr int side = TileGrid::chunkSide;
    Chunk& chunk = chunks[{row, column}];
    if (!std::exchange(chunk.isStale, false))
        return chunk;
    AutoTiler::Input input = AutoTiler::inputOf(level, layer, area, row, column);
    if (input == chunk.input)
        return chunk;
    chunk.tiles = tiler.tilesOf(input);
    chunk.input = std::move(input);
    std::array<std::array<Cell, side>, side> cells{};
    for (const RuleTile& tile : chunk.tiles)
        if (tile.isGround)
            cells[static_cast<std::size_t>(tile.row - row * side)]
                 [static_cast<std::size_t>(tile.column - column * side)] = tile.cell;
    for (int y = 0; y < side; ++y)
        ground.writeRow(column * side, row * side + y, cells[static_cast<std::size_t>(y)]);
    return chunk;
}

AutoTileCache::Entry* AutoTileCache::entryFor(const Project& project, const Level& level,
                                              const Layer& layer) {
    const Layer* source = level.findLayer(layer.rules->source);
    if (!source || !project.tilesetOf(*source, Cell(0)) || !project.tilesetOf(layer, Cell(0)))
        return nullptr;
    const Shared<Tileset>& art = project.tilesets.at(layer.tilesets[0]);
    const Sprite* sheet = findAsset(project.sprites, art->sprite);
    const Setting setting{*layer.rules, layer.cellSize, project.tilesets.at(source->tilesets[0]),
                          art, sheet ? sheet->image : Shared<Image>()};
    std::erase_if(m_entries, [&](const auto& known) {
        return known.first == layer.name ? known.second.setting != setting
                                         : !level.findLayer(known.first);
    });
    auto found = m_entries.find(layer.name);
    if (found == m_entries.end())
        found =
            m_entries.emplace(layer.name, Entry{setting, AutoTiler(project, level, layer)}).first;
    Entry& entry = found->second;
    if (entry.map != level.map ||
        (!level.map && &entry.source.chunks() != &source->grid.chunks())) {
        entry.map = level.map;
        const CellRect before = std::exchange(entry.area, dressedAreaOf(level, layer));
        const CellRect& now = entry.area;
        if (now.left > before.left || now.top > before.top || now.right < before.right ||
            now.bottom < before.bottom) {
            entry.chunks.clear();
            entry.ground = {};
        }
        for (auto& chunk : entry.chunks)
            chunk.second.isStale = true;
    }
    entry.follow(entry.source, source->grid);
    const Layer* blocker = level.findLayer(layer.rules->blockedBy);
    entry.follow(entry.blockers, blocker ? blocker->grid : TileGrid());
    return &entry;
}

AutoTileCache::Dressing AutoTileCache::dress(const Project& project, const Level& level,
                                             const Layer& layer, CellRect sight, bool isFar) {
    constexpr double mostChunks = 16'384;
    constexpr double mostDetailedChunks = 48;
    constexpr double spareChunks = 256;
    Entry* entry = entryFor(project, level, layer);
    if (!entry)
        return {};
    const int reach = entry->tiler.reach();
    const CellRect& area = entry->area;
    sight = {std::max(sight.left - reach, area.left), std::max(sight.top - reach, area.top),
             std::min(sight.right + reach, area.right),
             std::min(sight.bottom + reach, area.bottom)};
    const CellRect range{TileGrid::chunkOf(sight.left), TileGrid::chunkOf(sight.top),
                         TileGrid::chunkOf(sight.right - 1) + 1,
                         TileGrid::chunkOf(sight.bottom - 1) + 1};
    const double count = 1.0 * (range.right - range.left) * (range.bottom - range.top);
    if (sight.isEmpty() || (isFar && count > mostChunks))
        return {};
    if (static_cast<double>(entry->chunks.size()) > 2 * count + spareChunks) {
        entry->chunks.clear();
        entry->ground = {};
    }
    const auto shows = [&](const RuleTile& tile) {
        return (!isFar || !tile.isGround) && tile.column >= sight.left &&
               tile.column < sight.right && tile.row >= sight.top && tile.row < sight.bottom;
    };
    Dressing dressing;
    for (int row = range.top; row < range.bottom; ++row)
        for (int column = range.left; column < range.right; ++column)
            if (const Chunk& chunk = entry->chunkAt(level, layer, row, column);
                !isFar || count <= mostDetailedChunks)
                std::copy_if(chunk.tiles.begin(), chunk.tiles.end(),
                             std::back_inserter(dressing.tiles), shows);
    sortForDrawing(dressing.tiles);
    if (isFar)
        dressing.ground = entry->ground;
    return dressing;
}

} // namespace dabble
