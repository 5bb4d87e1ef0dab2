#pragma once

#include "core/model/assets/tile_grid.h"
#include "core/model/schema/record.h"

namespace dabble {

inline constexpr int maxTerrains = 254;

/// Which parts of its tiles a set marks.
enum class TerrainKind : std::uint8_t { Mixed, Corner, Edge };

constexpr auto choicesOf(TerrainKind /*tag*/) {
    return std::array{"mixed", "corner", "edge"};
}

/// One kind of ground, such as grass.
struct TerrainType {
    DABBLE_RECORD(TerrainType);
    DABBLE_PROPERTY(Color, color, Color(0xf2546bff), "Of its marks.");
    DABBLE_PROPERTY(std::string, name, {}, "What the Tiles panel calls it.");
    DABBLE_PROPERTY(double, probability, 1, "Multiplies a tile's, once for each mark.", .min = 0);
    DABBLE_PROPERTY(int, tile, -1, "The tile that stands for it; -1 for any.", .min = -1,
                    .max = maxTileId);
};

struct TerrainTile {
    DABBLE_RECORD(TerrainTile);
    DABBLE_PROPERTY(int, id, 0, "The tile.", .min = 0, .max = maxTileId, .required = true);
    DABBLE_PROPERTY(
        int, centre, 0,
        "The terrain of its cell, counted from 1. Only a set that is painted by cells has centres.",
        .min = 0, .max = maxTerrains);
    DABBLE_PROPERTY(
        std::vector<int>, marks, {},
        "The terrains of its eight sides and corners, clockwise from the top; 0 for none.",
        .min = 0, .max = maxTerrains);
};

/// Tiles that fit together by their marks: Wang tiles.
struct TerrainSet {
    DABBLE_RECORD(TerrainSet);
    DABBLE_PROPERTY(std::string, name, {}, "Unique in its tileset.", .required = true);
    DABBLE_PROPERTY(TerrainKind, kind, TerrainKind::Mixed, "Which parts of its tiles have marks.");
    DABBLE_PROPERTY(bool, flipX, false, "Its tiles may be mirrored left to right.");
    DABBLE_PROPERTY(bool, flipY, false, "Its tiles may be mirrored top to bottom.");
    DABBLE_PROPERTY(bool, turns, false, "Its tiles may be turned.");
    DABBLE_PROPERTY(bool, prefersUnturned, false,
                    "A tile is only mirrored or turned if no other fits.");
    DABBLE_PROPERTY(std::vector<TerrainType>, terrains, {}, "Marks count these from 1.");
    DABBLE_PROPERTY(std::vector<TerrainTile>, tiles, {}, "Those that have marks.");

    /// Whether a brush paints whole cells, and not the corners or sides between them.
    bool isPaintedByCells() const {
        return std::any_of(tiles.begin(), tiles.end(),
                           [](const TerrainTile& tile) { return tile.centre != 0; });
    }
};

} // namespace dabble
