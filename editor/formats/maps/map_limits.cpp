#include "editor/formats/maps/map_limits.h"

#include "core/model/assets/level.h"
#include "core/model/io/chunk_limit_check.h"
#include "core/model/schema/problem.h"

#include <nlohmann/json.hpp>

namespace dabble {

namespace {

class LevelLimitCheck {
public:
    void startLayer(const MapNode& layer) {
        m_chunks.startLayer();
        if (++m_layers > maxLayers)
            layer.refuse(translate("formats", "a level holds at most %1 layers").count(maxLayers));
    }

    void addEntities(const MapNode& list) {
        m_entities += list.json().size();
        if (m_entities > maxEntities)
            list.refuse(
                translate("formats", "a level holds at most %1 entities").count(maxEntities));
    }

    void addCells(const MapNode& place, const CellRect& area) {
        constexpr std::size_t mostCells =
            maxChunksPerLevel * TileGrid::chunkSide * TileGrid::chunkSide;
        m_cells += static_cast<std::size_t>(area.right - area.left) *
                   static_cast<std::size_t>(area.bottom - area.top);
        if (m_cells > mostCells)
            place.refuse(translate("formats", "a map's layers may have at most %1 cells in all")
                             .count(mostCells));
        if (!m_chunks.add(area))
            place.refuse(ChunkLimitCheck::refusal());
    }

private:
    ChunkLimitCheck m_chunks;
    std::size_t m_layers = 0;
    std::size_t m_entities = 0;
    std::size_t m_cells = 0;
};

void checkTiledLayerLimits(const MapNode& parent, bool isInfinite, LevelLimitCheck& limitCheck) {
    for (const MapNode& layer : parent["layers"].items()) {
        const std::string type = layer["type"].text();
        if (type == "group") {
            checkTiledLayerLimits(layer, isInfinite, limitCheck);
            continue;
        }
        limitCheck.startLayer(layer);
        if (type == "objectgroup")
            limitCheck.addEntities(layer["objects"]);
        else if (type == "tilelayer" && layer["chunks"])
            for (const MapNode& chunk : layer["chunks"].items())
                limitCheck.addCells(chunk, areaOfTiledBlock(chunk));
        else if (type == "tilelayer" && !isInfinite)
            limitCheck.addCells(layer, areaOfTiledBlock(layer));
    }
}

void checkLdtkTileLimits(const MapNode& tiles, int side, LevelLimitCheck& limitCheck) {
    const auto cellAt = [side](const nlohmann::json& pixel) {
        return static_cast<int>(std::clamp<double>(std::floor(pixel.get<double>() / side),
                                                   -maxCellIndex, maxCellIndex));
    };
    // Malformed tiles are left for the importer to report.
    for (const nlohmann::json& tile : tiles.json()) {
        const auto at = tile.find("px");
        if (at == tile.end() || !at->is_array() || at->size() != 2 || !at->front().is_number() ||
            !at->back().is_number())
            continue;
        const int x = cellAt(at->front());
        const int y = cellAt(at->back());
        limitCheck.addCells(tiles, {x, y, x + 1, y + 1});
    }
}

} // namespace

CellRect areaOfTiledBlock(const MapNode& block) {
    const int left = block["x"].whole(-maxCellIndex, maxCellIndex, 0);
    const int top = block["y"].whole(-maxCellIndex, maxCellIndex, 0);
    return {left, top, left + block["width"].whole(0, maxCellIndex - left),
            top + block["height"].whole(0, maxCellIndex - top)};
}

void checkTiledMapLimits(const MapNode& map) {
    LevelLimitCheck limitCheck;
    checkTiledLayerLimits(map, map["infinite"].flag(), limitCheck);
}

void checkLdtkLevelLimits(const MapNode& level) {
    LevelLimitCheck limitCheck;
    for (const MapNode& layer : level["layerInstances"].items()) {
        limitCheck.startLayer(layer);
        limitCheck.addEntities(layer["entityInstances"]);
        const int side = layer["__gridSize"].whole(1, maxImageSide);
        checkLdtkTileLimits(layer["gridTiles"], side, limitCheck);
        checkLdtkTileLimits(layer["autoLayerTiles"], side, limitCheck);
        if (layer["__type"].text() != "IntGrid")
            continue;
        if (layer["__tilesetDefUid"]) // The IntGrid's values get a layer of their own.
            limitCheck.startLayer(layer);
        limitCheck.addCells(layer, {0, 0, layer["__cWid"].whole(1, maxCellIndex),
                                    layer["__cHei"].whole(1, maxCellIndex)});
    }
}

} // namespace dabble
