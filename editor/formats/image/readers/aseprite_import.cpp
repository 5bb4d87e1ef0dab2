#include "editor/formats/image/readers/aseprite_import.h"

#include "core/model/schema/problem.h"
#include "editor/formats/image/colors/color_table.h"
#include "editor/formats/image/readers/aseprite_file.h"
#include "editor/formats/image/sheet_builder.h"

#include <QtEndian>
#include <cstring>
#include <numeric>
#include <set>

namespace dabble {
namespace aseprite {
namespace {

constexpr double mostLayerPixels = 1 << 30;
/// Each group that is being flattened has a canvas of its own.
constexpr double mostCanvasPixels = 1 << 28;

constexpr int longestPixelSide = 8;

using TilePixels = std::map<std::uint32_t, std::string>;

/// Blends the cels of one frame.
class Flattener {
public:
    Flattener(const File& file, const Frame& frame, const TilePixels& tiles)
        : m_file(file), m_frame(frame), m_tiles(tiles) {
        for (const auto& [index, cel] : frame.cels)
            if (layerAt(index).isShown)
                enlist(index, cel.zIndex);
    }

    /// How many pixels flattening would unpack and blend, at most.
    double work() const {
        const double canvas = static_cast<double>(m_file.size.width()) * m_file.size.height();
        double pixels = canvas * static_cast<double>(m_members.size());
        for (const auto& [index, cel] : m_frame.cels)
            if (layerAt(index).isShown)
                pixels += static_cast<double>(cel.raster.count()) + (cel.tiles ? canvas : 0);
        return pixels;
    }

    QImage flatten(const std::function<void()>& afterLayer) {
        if (m_file.pixelSize == 1)
            m_indices.assign(offsetOf({0, m_file.size.height()}),
                             static_cast<std::uint8_t>(m_file.transparentIndex));
        return flattenGroup(-1, afterLayer);
    }

    /// In an indexed file, the index that was last drawn at each pixel.
    std::span<const std::uint8_t> indices() const { return m_indices; }

private:
    struct Member {
        int order;
        int zIndex;
        int layer;
        auto operator<=>(const Member&) const = default;
    };

    const Layer& layerAt(int index) const { return m_file.layers[static_cast<std::size_t>(index)]; }

    std::size_t offsetOf(QPoint at) const { return offsetIn(m_file.size, at); }

    static std::size_t offsetIn(QSize size, QPoint at) {
        return static_cast<std::size_t>(qsizetype{at.y()} * size.width() + at.x());
    }

    void enlist(int layer, int zIndex) {
        const int group = m_file.composesGroups ? layerAt(layer).parent : -1;
        if (m_members[group].insert({layer + zIndex, zIndex, layer}).second && group >= 0)
            enlist(group, 0);
    }

    QImage flattenGroup(int group, const std::function<void()>& afterLayer) {
        QImage image(m_file.size, QImage::Format_ARGB32);
        image.fill(0);
        const std::span canvas = editPixels(image);
        for (const Member& member : m_members[group]) {
            const Layer& layer = layerAt(member.layer);
            if (layer.isGroup) {
                const QImage inner = flattenGroup(member.layer, afterLayer);
                std::transform(canvas.begin(), canvas.end(), pixelsIn(inner).begin(),
                               canvas.begin(), [&](QRgb back, QRgb top) {
                                   return blendLayer(layer.blend, back, top, layer.opacity);
                               });
            } else if (const Cel& cel = m_frame.cels.at(member.layer); cel.tiles) {
                drawTiles(canvas, layer, cel);
            } else {
                const std::string bytes = cel.raster.unpack();
                draw(canvas, layer, cel, cel.raster.size, [&](QPoint at) {
                    return &bytes[offsetIn(cel.raster.size, at) * m_file.pixelSize];
                });
            }
            afterLayer();
        }
        return image;
    }

    void drawTiles(std::span<QRgb> canvas, const Layer& layer, const Cel& cel) {
        const auto found = m_tiles.find(layer.tileset);
        if (found == m_tiles.end())
            return;
        const QSize tile = m_file.tilesets.at(layer.tileset).tileSize;
        const std::string cells = cel.raster.unpack();
        // Clamped to what can reach the canvas from any position, so that the size fits an int.
        const auto extent = [](qsizetype count, int side) {
            return static_cast<int>(std::min<qsizetype>(count * side, 1 << 16));
        };
        const QSize size(extent(cel.raster.size.width(), tile.width()),
                         extent(cel.raster.size.height(), tile.height()));
        draw(canvas, layer, cel, size, [&](QPoint at) -> const char* {
            const QPoint place(at.x() / tile.width(), at.y() / tile.height());
            std::array<char, 4> bytes{};
            std::copy_n(&cells[offsetIn(cel.raster.size, place) * cel.raster.itemSize],
                        cel.raster.itemSize, bytes.begin());
            const auto cell = qFromLittleEndian<quint32>(bytes.data());
            QPoint texel(at.x() % tile.width(), at.y() % tile.height());
            if (cell & cel.tiles->flipX)
                texel.rx() = tile.width() - 1 - texel.x();
            if (cell & cel.tiles->flipY)
                texel.ry() = tile.height() - 1 - texel.y();
            if (cell & cel.tiles->flipDiagonal)
                texel = texel.transposed();
            const std::size_t offset =
                ((cell & cel.tiles->id) * offsetIn(tile, {0, tile.height()}) +
                 offsetIn(tile, texel)) *
                m_file.pixelSize;
            const bool isThere = offset < found->second.size() && QRect({}, tile).contains(texel);
            return isThere ? &found->second[offset] : nullptr;
        });
    }

    /// `bytesAt` gives the pixel at a point of the cel, or null.
    template <class BytesAt>
    void draw(std::span<QRgb> canvas, const Layer& layer, const Cel& cel, QSize size,
              BytesAt bytesAt) {
        const QRect shown = QRect(cel.position, size) & QRect({}, m_file.size);
        const int opacity = scaledBy(cel.opacity, layer.opacity);
        for (int y = shown.top(); y <= shown.bottom(); ++y)
            for (int x = shown.left(); x <= shown.right(); ++x) {
                const auto* bytes =
                    reinterpret_cast<const std::uint8_t*>(bytesAt(QPoint(x, y) - cel.position));
                const QRgb color = bytes ? colorOf(bytes, layer) : 0;
                if (qAlpha(color) == 0)
                    continue;
                const std::size_t at = offsetOf({x, y});
                canvas[at] = blendLayer(layer.blend, canvas[at], color, opacity);
                if (!m_indices.empty())
                    m_indices[at] = *bytes;
            }
    }

    QRgb colorOf(const std::uint8_t* bytes, const Layer& layer) const {
        if (m_file.pixelSize == 4)
            return qRgba(bytes[0], bytes[1], bytes[2], bytes[3]);
        if (m_file.pixelSize == 2)
            return qRgba(bytes[0], bytes[0], bytes[0], bytes[1]);
        const bool isClear = *bytes == m_file.transparentIndex && !layer.isBackground;
        return isClear ? 0 : m_frame.palette.value(*bytes);
    }

    const File& m_file;
    const Frame& m_frame;
    const TilePixels& m_tiles;
    std::map<int, std::set<Member>> m_members; ///< By group, back to front. -1 is the top level.
    std::vector<std::uint8_t> m_indices;
};

/// The first frame's palette, with an entry for transparency unless a background covers everything.
QList<QRgb> shownPalette(const File& file) {
    QList<QRgb> palette = file.frames.front().palette;
    if (std::any_of(file.layers.begin(), file.layers.end(),
                    [](const Layer& layer) { return layer.isBackground && layer.isShown; }))
        return palette;
    if (file.transparentIndex < palette.size())
        palette[file.transparentIndex] &= RGB_MASK;
    else
        palette.push_back(0);
    return palette;
}

void requireRoomForGroups(const File& file) {
    std::vector<int> depths; // A group comes before its members.
    depths.reserve(file.layers.size());
    for (const Layer& layer : file.layers) {
        depths.push_back(layer.parent < 0 ? 1 : depths[static_cast<std::size_t>(layer.parent)] + 1);
        const double pixels = 1.0 * depths.back() * file.size.width() * file.size.height();
        if (file.composesGroups && layer.isShown && pixels > mostCanvasPixels)
            throw Error("", "",
                        translate("formats", "its nested groups have %1 pixels; the limit is %2")
                            .arg(pixels)
                            .arg(mostCanvasPixels));
    }
}

/// How many square pixels, across and down, each pixel of the file becomes.
QSize pixelScaleOf(const File& file) {
    const QSize ratio = file.pixelRatio;
    return std::max(ratio.width(), ratio.height()) <= longestPixelSide ? ratio : QSize(1, 1);
}

QSize scaledSize(QSize size, QSize scale) {
    return {size.width() * scale.width(), size.height() * scale.height()};
}

/// Repeats each pixel. Qt's scaling would round the colours of translucent pixels.
QImage withPixelsRepeated(const QImage& image, QSize scale) {
    if (scale == QSize(1, 1))
        return image;
    QImage large(scaledSize(image.size(), scale), image.format());
    large.setColorTable(image.colorTable());
    const qsizetype bytes = image.depth() / 8;
    for (int y = 0; y < large.height(); ++y) {
        const uchar* from = image.constScanLine(y / scale.height());
        uchar* to = large.scanLine(y);
        for (qsizetype x = 0; x < large.width(); ++x)
            std::memcpy(to + x * bytes, from + x / scale.width() * bytes,
                        static_cast<std::size_t>(bytes));
    }
    return large;
}

void addNotesOf(const File& file, Artwork& artwork) {
    artwork.notes.insert(artwork.notes.end(), file.notes.begin(), file.notes.end());
    if (pixelScaleOf(file) != file.pixelRatio)
        artwork.note(translate("formats", "its pixels are not square, but are drawn square"));
    else if (file.pixelRatio != QSize(1, 1))
        artwork.note(translate("formats", "its pixels are not square, so each became %1 by %2")
                         .arg(file.pixelRatio.width())
                         .arg(file.pixelRatio.height()));
    for (const auto& [id, tileset] : file.tilesets)
        if (!tileset.raster)
            artwork.notes.push_back(
                translate("formats",
                          "the tileset \"%1\" is in another file, so its tiles are blank")
                    .arg(tileset.name));
}

Artwork flattenAll(const File& file, const JobProgress& progress) {
    const QSize scale = pixelScaleOf(file);
    SheetBuilder sheet(std::vector(file.frames.size(), scaledSize(file.size, scale)));
    requireRoomForGroups(file);
    TilePixels tiles;
    double work = 0;
    for (const Frame& frame : file.frames)
        work += Flattener(file, frame, tiles).work();
    if (work > mostLayerPixels)
        throw Error("", "",
                    translate("formats", "its layers have %1 pixels in all; the limit is %2")
                        .arg(work)
                        .arg(mostLayerPixels));
    for (const auto& [id, tileset] : file.tilesets)
        if (tileset.raster)
            tiles[id] = tileset.raster->unpack();

    const QList<QRgb> palette = shownPalette(file);
    double done = 0;
    for (const Frame& frame : file.frames) {
        Flattener flattener(file, frame, tiles);
        const QImage image = flattener.flatten(
            [&] { progress.report(done, static_cast<double>(file.frames.size())); });
        sheet.add(withPixelsRepeated(
            file.pixelSize == 1 ? indexedIfPossible(image, palette, flattener.indices()) : image,
            scale));
        ++done;
    }
    return sheet.finish();
}

} // namespace
} // namespace aseprite

Artwork readAseprite(std::string_view bytes, const JobProgress& progress) {
    const aseprite::File file = aseprite::parse(bytes);
    std::vector<double> durations;
    durations.reserve(file.frames.size());
    for (const aseprite::Frame& frame : file.frames)
        durations.push_back(frame.duration);
    // Sequences come first, since making them is quick and may refuse the file.
    std::vector<Sequence> sequences =
        durations.empty() ? std::vector<Sequence>() : sequencesOf(durations, file.tags);
    requireRoomForSlices(file.slices.size(), file.frames.size());
    Artwork artwork = aseprite::flattenAll(file, progress);
    artwork.sequences = std::move(sequences);
    artwork.pixelScale = aseprite::pixelScaleOf(file);
    std::vector<int> numbers(file.frames.size());
    std::iota(numbers.begin(), numbers.end(), 0);
    applySlices(artwork, file.slices, numbers, artwork.pixelScale);
    aseprite::addNotesOf(file, artwork);
    return artwork;
}

} // namespace dabble
