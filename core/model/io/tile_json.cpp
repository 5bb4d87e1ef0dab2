#include "core/model/io/tile_json.h"

#include "core/model/io/chunk_limit_check.h"
#include "core/model/schema/problem.h"

#include <charconv>
#include <nlohmann/json.hpp>
#include <set>

namespace dabble {
namespace {

void appendWhole(std::string& text, int number) {
    std::array<char, 12> digits{};
    text.append(digits.data(),
                std::to_chars(digits.data(), digits.data() + digits.size(), number).ptr);
}

void appendCell(std::string& text, Cell cell) {
    text += ' ';
    if (cell.tileset() != 0) {
        appendWhole(text, cell.tileset());
        text += '/';
    }
    appendWhole(text, cell.tile());
    const Flips flips = cell.flips();
    if (flips.diagonal)
        text += 'd';
    if (flips.horizontal)
        text += 'h';
    if (flips.vertical)
        text += 'v';
}

void appendRow(std::string& text, const TileGrid& grid, int y) {
    constexpr int side = TileGrid::chunkSide;
    constexpr int longestGap = 8;
    const int band = TileGrid::chunkOf(y);
    int next = -2 * maxCellIndex;
    for (auto chunk = grid.chunks().lower_bound({band, -maxCellIndex});
         chunk != grid.chunks().end() && chunk->first.first == band; ++chunk) {
        const Cell* cell = &chunk->second->cells[static_cast<std::size_t>(y - band * side) * side];
        for (int x = chunk->first.second * side; x < (chunk->first.second + 1) * side;
             ++x, ++cell) {
            if (!*cell)
                continue;
            if (x - next > longestGap)
                appendWhole(text += " @", next = x);
            for (; next < x; ++next)
                text += " .";
            appendCell(text, *cell);
            ++next;
        }
    }
}

/// Git cannot merge two lines that are added at one place, so rows that are likely to be painted
/// are written while still empty: whole bands of chunks, over the declared map or by the origin.
std::set<int> bandsToWrite(const Level& level, const Layer& layer) {
    constexpr double mostEmptyRows = 4096;
    double top = -1;
    double bottom = 0;
    if (level.map) {
        top = std::floor(level.map->corner.y / layer.cellSize.y);
        bottom = top + std::min(mostEmptyRows, std::ceil(level.map->size.y / layer.cellSize.y)) - 1;
    }
    std::set<int> bands;
    for (int band = TileGrid::chunkOf(static_cast<int>(top));
         band <= TileGrid::chunkOf(static_cast<int>(bottom)); ++band)
        bands.insert(band);
    for (const auto& entry : layer.grid.chunks())
        bands.insert(entry.first.first);
    return bands;
}

class RowReader {
public:
    /// Receives cells from (x, y) rightwards, a few thousand at most.
    using Sink = std::function<void(int x, int y, std::span<const Cell> cells)>;

    RowReader(const Layer& layer, Sink sink) : m_layer(layer), m_sink(std::move(sink)) {}

    void readAll(const nlohmann::json& rows) {
        for (const nlohmann::json& row : rows)
            if (const auto& text = row.get_ref<const std::string&>(); !text.empty())
                read(text);
    }

private:
    static constexpr std::size_t maxPendingCells = 4096;

    void read(std::string_view row) {
        m_word = m_rest = row.substr(0, row.find(' '));
        if (!takeWhole(m_y, -maxCellIndex, maxCellIndex) || m_rest != ":")
            refuse(translate("core", "expected a row's number and a colon, but found %1"));
        if (!m_rows.insert(m_y).second)
            refuse(translate("core", "the row %1 is given twice"));
        m_x = 0;
        for (row.remove_prefix(m_word.size()); !row.empty(); row.remove_prefix(m_word.size())) {
            row.remove_prefix(1);
            m_word = m_rest = row.substr(
                0, static_cast<std::size_t>(std::find(row.begin(), row.end(), ' ') - row.begin()));
            if (!m_word.empty())
                readWord();
        }
        flush();
    }

    [[noreturn]] void refuse(Phrase cause) const {
        throw Error("", "tiles." + m_layer.name + "." + std::to_string(m_y),
                    cause.arg(jsonString(m_word.substr(0, 40))));
    }

    bool take(char letter) {
        const bool found = m_rest.starts_with(letter);
        m_rest.remove_prefix(found ? 1 : 0);
        return found;
    }

    bool takeWhole(int& number, int min, int max) {
        const auto [end, error] =
            std::from_chars(m_rest.data(), m_rest.data() + m_rest.size(), number);
        m_rest.remove_prefix(static_cast<std::size_t>(end - m_rest.data()));
        return error == std::errc() && number >= min && number <= max;
    }

    void readWord() {
        if (take('@')) {
            flush();
            if (!takeWhole(m_x, -maxCellIndex, maxCellIndex) || !m_rest.empty())
                refuse(translate("core", "expected a column within a million of 0, but found %1"));
            return;
        }
        if (m_x + std::ssize(m_pendingCells) > maxCellIndex)
            refuse(translate("core", "the tile %1 is more than a million columns from 0"));
        m_pendingCells.push_back(m_word == "." ? Cell() : takeCell());
        if (m_pendingCells.size() == maxPendingCells)
            flush();
    }

    Cell takeCell() {
        int tileset = 0;
        int tile = 0;
        bool valid = takeWhole(tile, 0, maxTileId);
        if (valid && take('/')) {
            tileset = tile;
            valid = takeWhole(tile, 0, maxTileId);
        }
        Flips flips;
        flips.diagonal = take('d');
        flips.horizontal = take('h');
        flips.vertical = take('v');
        if (!valid || !m_rest.empty())
            refuse(translate("core", "expected a tile such as 12 or 1/12dhv, but found %1"));
        if (tileset >= std::ssize(m_layer.tilesets))
            refuse(translate("core", "the layer lists no tileset for the tile %1"));
        return Cell(tile, tileset, flips);
    }

    void flush() {
        m_sink(m_x, m_y, m_pendingCells);
        m_x += static_cast<int>(m_pendingCells.size());
        m_pendingCells.clear();
    }

    const Layer& m_layer;
    Sink m_sink;
    std::set<int> m_rows;
    std::vector<Cell> m_pendingCells; ///< Cells read but not yet written, starting at `m_x`.
    std::string_view m_word;
    std::string_view m_rest; ///< The unread part of `m_word`.
    int m_x = 0;
    int m_y = 0;
};

void requireRowsOfLayers(const nlohmann::json& tiles, const Level& level) {
    if (!tiles.is_object())
        throw Error("", "tiles", translate("core", "expected a JSON object"));
    for (auto rows = tiles.begin(); rows != tiles.end(); ++rows) {
        const std::string place = "tiles." + rows.key();
        if (!level.findLayer(rows.key()))
            throw Error("", place, translate("core", "there is no layer \"%1\"").arg(rows.key()));
        if (!rows->is_array() || !std::all_of(rows->begin(), rows->end(),
                                              [](const auto& row) { return row.is_string(); }))
            throw Error("", place, translate("core", "expected a list of rows in quotes"));
    }
}

void requireRoomForTiles(const nlohmann::json& tiles, const Level& level) {
    ChunkLimitCheck limitCheck;
    for (auto rows = tiles.begin(); rows != tiles.end(); ++rows) {
        limitCheck.startLayer();
        RowReader(*level.findLayer(rows.key()), [&](int x, int y, std::span<const Cell> cells) {
            for (const Cell cell : cells) {
                if (cell && !limitCheck.add({x, y, x + 1, y + 1}))
                    throw Error("", "tiles." + rows.key(), ChunkLimitCheck::refusal());
                ++x;
            }
        }).readAll(*rows);
    }
}

} // namespace

JsonEntries tileEntries(const Level& level) {
    std::string text;
    for (const Shared<Layer>& layer : level.layers) {
        if (layer->kind != LayerKind::Tiles && layer->grid.chunks().empty())
            continue;
        text += (text.empty() ? "{\n    " : ",\n    ") + jsonString(layer->name) + ": [\n";
        for (const int band : bandsToWrite(level, *layer)) {
            const int top = band * TileGrid::chunkSide;
            for (int y = std::max(top, -maxCellIndex);
                 y < top + TileGrid::chunkSide && y <= maxCellIndex; ++y) {
                appendWhole(text += "      \"", y);
                appendRow(text += ':', layer->grid, y);
                text += "\",\n\n";
            }
        }
        text += "      \"\"\n    ]"; // So that the last row ends in a comma, like any other.
    }
    JsonEntries entries;
    if (!text.empty())
        entries.emplace_back("tiles", std::move(text += "\n  }"));
    return entries;
}

void readTiles(const nlohmann::json& tiles, Level& level) {
    requireRowsOfLayers(tiles, level);
    // The limit check runs only once a level exceeds this many chunks, which take 64 MB.
    constexpr std::size_t modest = maxChunksPerLevel / 4;
    std::size_t before = 0;
    bool isCounted = false;
    for (auto rows = tiles.begin(); rows != tiles.end(); ++rows) {
        Layer& layer = *level.editLayer(rows.key());
        RowReader(layer, [&](int x, int y, std::span<const Cell> cells) {
            layer.grid.writeRow(x, y, cells);
            if (before + layer.grid.chunks().size() > modest && !std::exchange(isCounted, true))
                requireRoomForTiles(tiles, level);
        }).readAll(*rows);
        before += layer.grid.chunks().size();
    }
}

} // namespace dabble
