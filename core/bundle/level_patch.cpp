#include "core/bundle/level_patch.h"

#include "core/model/io/project_files.h"

#include <unordered_map>

namespace dabble {

namespace {

constexpr std::size_t planNumberBytes = 4;
/// Added to a chunk's row and column, so that neither is negative.
constexpr int chunkBias = -TileGrid::chunkOf(-maxCellIndex);

/// The tiles that a layer starts from: those of the old layer of its name, if they can still be
/// drawn.
TileGrid inheritedGrid(const Level& old, const Layer& layer) {
    const Layer* was = old.findLayer(layer.name);
    return was && was->tilesets.size() <= layer.tilesets.size() ? was->grid : TileGrid();
}

void copyChunk(const TileGrid& from, std::pair<int, int> place, TileGrid& to) {
    constexpr int side = TileGrid::chunkSide;
    std::array<Cell, side> cells;
    for (int y = place.first * side; y < (place.first + 1) * side; ++y) {
        from.readRow(place.second * side, y, cells);
        to.writeRow(place.second * side, y, cells);
    }
}

std::vector<std::pair<int, int>> differingChunks(const TileGrid& old, const TileGrid& now) {
    std::vector<std::pair<int, int>> places;
    if (old == now)
        return places;
    for (const auto& [place, chunk] : now.chunks())
        if (const auto was = old.chunks().find(place);
            was == old.chunks().end() || was->second != chunk)
            places.push_back(place);
    for (const auto& entry : old.chunks())
        if (!now.chunks().contains(entry.first))
            places.push_back(entry.first);
    return places;
}

} // namespace

LevelPatch levelPatchBetween(const Level& old, const Level& now) {
    LevelPatch patch{now, {}};
    const auto add = [&](auto number) {
        appendNumber(patch.plan, static_cast<std::uint64_t>(number), planNumberBytes);
    };
    for (Shared<Layer>& layer : patch.changed.layers) {
        const auto places = differingChunks(inheritedGrid(old, *layer), layer->grid);
        const TileGrid whole = std::exchange(layer.edit().grid, {});
        add(places.size());
        for (const std::pair<int, int>& place : places) {
            copyChunk(whole, place, layer.edit().grid);
            add(place.first + chunkBias);
            add(place.second + chunkBias);
        }
    }
    std::unordered_map<const Entity*, std::size_t> oldIndices;
    for (const Shared<Entity>& entity : old.entities)
        oldIndices.emplace(entity.get(), oldIndices.size());
    patch.changed.entities.clear();
    for (std::size_t i = 0; i < now.entities.size(); ++i) {
        const Shared<Entity>& entity = now.entities[i];
        if (i < old.entities.size() && entity == old.entities[i]) {
            add(i);
        } else if (const auto moved = oldIndices.find(entity.get()); moved != oldIndices.end()) {
            add(moved->second);
        } else {
            add(old.entities.size() + patch.changed.entities.size());
            patch.changed.entities.push_back(entity);
        }
    }
    return patch;
}

Level patchedLevel(const Level& old, const Level& changed, std::string_view plan,
                   const Error& damaged) {
    ByteCursor cursor(plan, damaged);
    const auto takeBelow = [&](std::size_t limit) {
        const std::uint64_t number = cursor.number(planNumberBytes);
        if (number >= limit)
            throw Error(damaged.problem());
        return static_cast<std::size_t>(number);
    };
    const auto takeChunk = [&] {
        return static_cast<int>(takeBelow(std::size_t{2} * chunkBias + 1)) - chunkBias;
    };
    Level level = changed;
    std::size_t chunks = 0;
    for (Shared<Layer>& layer : level.layers) {
        TileGrid grid = inheritedGrid(old, *layer);
        for (std::size_t left = takeBelow(2 * maxChunksPerLevel + 1); left > 0; --left) {
            const int row = takeChunk();
            copyChunk(layer->grid, {row, takeChunk()}, grid);
        }
        chunks += grid.chunks().size();
        layer.edit().grid = grid;
    }
    const std::size_t kept = old.entities.size();
    level.entities.clear();
    while (!cursor.rest().empty()) {
        const std::size_t index = takeBelow(kept + changed.entities.size());
        level.entities.push_back(index < kept ? old.entities[index]
                                              : changed.entities[index - kept]);
    }
    if (chunks > maxChunksPerLevel || level.entities.size() > maxEntities)
        throw Error(damaged.problem());
    requireValidLevel(level);
    return level;
}

} // namespace dabble
