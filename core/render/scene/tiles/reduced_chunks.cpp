#include "core/render/scene/tiles/reduced_chunks.h"

namespace dabble {

bool ReducedChunks::suits(const Project& project, const Layer& layer, int reduction) {
    // Chunk pictures are not animated. A layer with no animation can use them from twice as near.
    const auto moves = [&](const std::string& name) {
        const Tileset* tileset = findAsset(project.tilesets, name);
        return tileset && std::any_of(tileset->tiles.begin(), tileset->tiles.end(),
                                      [](const Tile& tile) { return !tile.animation.empty(); });
    };
    const auto shimmers = [](const auto& entry) { return !entry.second->animations.empty(); };
    if (std::none_of(layer.tilesets.begin(), layer.tilesets.end(), moves) &&
        std::none_of(project.palettes.begin(), project.palettes.end(), shimmers))
        reduction *= 2;
    // In pixels of the canvas.
    constexpr double smallestSingleTile = 8;
    constexpr double longestReach = 256;
    return reduction > 1 &&
           std::max(layer.cellSize.x, layer.cellSize.y) < smallestSingleTile * reduction &&
           reachOfTiles(project, layer) <= longestReach * reduction;
}

std::size_t ReducedChunks::Picture::bytes() const {
    const Canvas& pixels = placed.bitmap.pixels;
    return sizeof(TileGrid::Chunk) +
           static_cast<std::size_t>(pixels.row(pixels.height()) - pixels.row(0)) * 4;
}

void ReducedChunks::start(const Project& project, const ColorHighlight& highlight) {
    if (m_art.tilesets != project.tilesets || m_art.sprites != project.sprites ||
        m_art.palettes != project.palettes || m_colors.highlight() != highlight) {
        m_sets.clear();
        m_bytes = 0;
    }
    m_art.tilesets = project.tilesets;
    m_art.sprites = project.sprites;
    m_art.palettes = project.palettes;
    m_colors.start({}, highlight);
    if (m_bytes > budget) {
        for (Set& set : m_sets)
            std::erase_if(set.pictures, [this](const auto& entry) {
                const bool unseen = entry.second.frame != m_frame;
                m_bytes -= unseen ? entry.second.bytes() : 0;
                return unseen;
            });
        m_sets.remove_if([](const Set& set) { return set.pictures.empty(); });
    }
    ++m_frame;
}

ReducedChunks::Set& ReducedChunks::setFor(const Layer& layer, int reduction) {
    for (Set& set : m_sets)
        if (set.reduction == reduction && set.cellSize == layer.cellSize &&
            set.order == layer.order && set.tilesets == layer.tilesets)
            return set;
    int tileReduction = reduction;
    while (tileReduction > std::max(layer.cellSize.x, layer.cellSize.y))
        tileReduction /= 2;
    return m_sets.emplace_back(
        Set{layer.tilesets, layer.cellSize, layer.order, reduction, tileReduction});
}

const ReducedChunks::SmallTile& ReducedChunks::bakedTile(Set& set, const Project& project,
                                                         const Layer& layer, Cell cell) {
    if (const auto found = set.tiles.find(cell.bits()); found != set.tiles.end())
        return found->second;
    SmallTile tile{pictureOf(project, layer, cell, 0)
                       .baked(project, m_colors, cell.flips(), set.tileReduction),
                   {}};
    const Canvas& pixels = tile.placed.bitmap.pixels;
    const auto cellHeight = static_cast<int>(layer.cellSize.y);
    const int width = static_cast<int>(layer.cellSize.x) / set.tileReduction;
    const int height = cellHeight / set.tileReduction;
    const int left = floorDivided(tile.placed.left, set.tileReduction);
    const int top = floorDivided(cellHeight + tile.placed.top, set.tileReduction);
    if (left >= 0 && top >= 0 && left + pixels.width() <= width &&
        top + pixels.height() <= height) {
        tile.inCell.resize(static_cast<std::size_t>(width) * static_cast<std::size_t>(height));
        for (int y = 0; y < pixels.height(); ++y)
            std::copy_n(pixels.row(y), pixels.width(),
                        tile.inCell.begin() + std::ptrdiff_t{top + y} * width + left);
    }
    return set.tiles.emplace(cell.bits(), std::move(tile)).first->second;
}

inline const ReducedChunks::SmallTile& ReducedChunks::tileOf(Set& set, const Project& project,
                                                             const Layer& layer, Cell cell) {
    auto& [bits, tile] = set.recent[cell.bits() * 0x9e3779b9U >> 20];
    if (bits != cell.bits()) {
        bits = cell.bits();
        tile = &bakedTile(set, project, layer, cell);
    }
    return *tile;
}

std::optional<PlacedBitmap> ReducedChunks::copied(Set& set, const Project& project,
                                                  const Layer& layer,
                                                  const TileGrid::Chunk& chunk) {
    constexpr int side = TileGrid::chunkSide;
    const int rest = set.reduction / set.tileReduction;
    const int width = static_cast<int>(layer.cellSize.x) / set.tileReduction;
    const int height = static_cast<int>(layer.cellSize.y) / set.tileReduction;
    // The picture of a chunk with few tiles is smaller if it is drawn.
    if (Vec2(width, height) * set.tileReduction != layer.cellSize || side % rest != 0 ||
        chunk.count < 4 * side)
        return std::nullopt;
    Canvas canvas(side * width, side * height);
    const int stride = canvas.stride();
    const Cell* cell = chunk.cells.data();
    for (int y = 0; y < side; ++y) {
        std::uint32_t* to = canvas.row(y * height);
        for (int x = 0; x < side; ++x, ++cell, to += width) {
            if (!*cell)
                continue;
            const std::vector<std::uint32_t>& pixels = tileOf(set, project, layer, *cell).inCell;
            if (pixels.size() == 1) {
                *to = pixels.front();
                continue;
            }
            if (pixels.empty())
                return std::nullopt;
            const std::uint32_t* from = pixels.data();
            for (std::ptrdiff_t row = 0; row < height; ++row)
                for (int column = 0; column < width; ++column)
                    to[row * stride + column] = *from++;
        }
    }
    return PlacedBitmap{Bitmap(std::move(canvas), rest), 0, 0};
}

PlacedBitmap ReducedChunks::drawn(Set& set, const Project& project, const Layer& layer,
                                  const TileGrid::Chunk& chunk) {
    constexpr int side = TileGrid::chunkSide;
    const auto width = static_cast<int>(layer.cellSize.x);
    const auto height = static_cast<int>(layer.cellSize.y);
    const int first = set.tileReduction;
    const int rest = set.reduction / first;

    struct Piece {
        const Bitmap* bitmap;
        int left;
        int top;
    };
    std::vector<Piece> pieces;
    pieces.reserve(static_cast<std::size_t>(chunk.count));
    CellRect area{INT32_MAX, INT32_MAX, INT32_MIN, INT32_MIN};
    for (int i = 0; i < side * side; ++i) {
        const int x = goesLeft(layer.order) ? side - 1 - i % side : i % side;
        const int y = goesUp(layer.order) ? side - 1 - i / side : i / side;
        const Cell cell =
            chunk.cells[static_cast<std::size_t>(y) * side + static_cast<std::size_t>(x)];
        if (!cell)
            continue;
        const PlacedBitmap& tile = tileOf(set, project, layer, cell).placed;
        const Piece piece{&tile.bitmap, floorDivided(x * width + tile.left, first),
                          floorDivided((y + 1) * height + tile.top, first)};
        pieces.push_back(piece);
        area = {std::min(area.left, piece.left), std::min(area.top, piece.top),
                std::max(area.right, piece.left + tile.bitmap.pixels.width()),
                std::max(area.bottom, piece.top + tile.bitmap.pixels.height())};
    }
    area = {floorDivided(area.left, rest) * rest, floorDivided(area.top, rest) * rest,
            -floorDivided(-area.right, rest) * rest, -floorDivided(-area.bottom, rest) * rest};
    Canvas canvas(area.right - area.left, area.bottom - area.top);
    for (const Piece& piece : pieces)
        blit(canvas, 0, canvas.height(),
             piece.bitmap->quadAt(piece.left - area.left, piece.top - area.top),
             piece.bitmap->texture(), {});
    return {Bitmap(std::move(canvas), rest), area.left * first, area.top * first};
}

void ReducedChunks::add(DrawList& list, const Project& project, const Layer& layer,
                        const CellRect& inSight, std::uint32_t tint) {
    Set& set = setFor(layer, list.reduction());
    const TileGrid::Chunks& chunks = layer.grid.chunks();
    const int left = TileGrid::chunkOf(inSight.left);
    const int right = TileGrid::chunkOf(inSight.right - 1);
    const std::pair last(TileGrid::chunkOf(inSight.bottom - 1), right);
    for (auto entry = chunks.lower_bound({TileGrid::chunkOf(inSight.top), left});
         entry != chunks.end() && entry->first <= last; ++entry) {
        const auto& [place, chunk] = *entry;
        if (place.second < left || place.second > right)
            continue;
        auto found = set.pictures.find(chunk.get());
        if (found == set.pictures.end()) {
            std::optional<PlacedBitmap> placed = copied(set, project, layer, *chunk);
            Picture picture{chunk,
                            placed ? std::move(*placed) : drawn(set, project, layer, *chunk)};
            found = set.pictures.emplace(chunk.get(), std::move(picture)).first;
            m_bytes += found->second.bytes();
        }
        found->second.frame = m_frame;
        const PlacedBitmap& placed = found->second.placed;
        const Vec2 corner =
            list.fromMap(Vec2(place.second * layer.cellSize.x, place.first * layer.cellSize.y) *
                             TileGrid::chunkSide +
                         Vec2(placed.left, placed.top));
        DrawQuad quad =
            placed.bitmap.quadAt(static_cast<int>(corner.x), static_cast<int>(corner.y));
        quad.texture = list.addTexture(placed.bitmap.texture());
        quad.tint = tint;
        list.add(quad, 0);
    }
}

} // namespace dabble
