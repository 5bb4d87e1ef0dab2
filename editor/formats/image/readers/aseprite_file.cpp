#include "editor/formats/image/readers/aseprite_file.h"

#include "core/model/schema/problem.h"
#include "editor/document/text.h"

#include <numeric>
#include <zlib.h>

namespace dabble::aseprite {
namespace {

constexpr std::size_t mostRasterItems = std::size_t{maxImageSide} * maxImageSide;
constexpr std::size_t deepestGroup = 32;

std::string textIn(ByteReader& in) {
    return qt(in.take(static_cast<std::size_t>(in.word()))).toStdString();
}

QSize sizeIn(ByteReader& in) {
    return {in.word(), in.word()};
}

/// Reads a block's four-byte size, which counts itself, and returns the rest of the block.
ByteReader blockIn(ByteReader& in) {
    return in.part(std::max<std::size_t>(in.dword(), 4) - 4);
}

void requireWithinLimits(const ByteReader& in, double items) {
    if (items > mostRasterItems)
        in.refuse(translate("formats", "a picture has %1 pixels; the limit is %2")
                      .arg(items)
                      .count(mostRasterItems));
}

class Parser {
public:
    File parse(ByteReader in) {
        for (int count = readHeader(in); count > 0; --count)
            readFrame(blockIn(in));
        return std::move(m_file);
    }

private:
    /// Returns the number of frames.
    int readHeader(ByteReader& file) {
        ByteReader in = file.part(128);
        in.take(4);
        if (in.word() != 0xa5e0)
            throw Error(
                "", "",
                translate("formats", "this is neither an Aseprite file nor Adobe swatches"));
        const int frames = in.word();
        m_file.size = sizeIn(in);
        const int depth = in.word();
        if (depth != 8 && depth != 16 && depth != 32)
            in.refuse(translate("formats", "%1 bits a pixel is not 8, 16 or 32").arg(depth));
        m_file.pixelSize = static_cast<std::size_t>(depth) / 8;
        const std::uint32_t flags = in.dword();
        m_hasLayerOpacity = (flags & 1) != 0;
        m_file.composesGroups = (flags & 2) != 0;
        m_defaultMilliseconds = in.word();
        in.take(8);
        m_file.transparentIndex = in.byte();
        in.take(5);
        if (const QSize ratio{in.byte(), in.byte()}; !ratio.isEmpty())
            m_file.pixelRatio = ratio / std::gcd(ratio.width(), ratio.height());
        return frames;
    }

    void readFrame(ByteReader in) {
        if (in.word() != 0xf1fa)
            in.refuse(translate("formats", "damaged: a frame should start here"));
        const auto oldCount = static_cast<std::uint32_t>(in.word());
        const int milliseconds = in.word();
        in.take(2);
        const std::uint32_t newCount = in.dword();
        m_file.frames.push_back(
            {(milliseconds > 0 ? milliseconds : m_defaultMilliseconds) / 1000.0});
        for (std::uint32_t count = newCount > 0 ? newCount : oldCount; count > 0; --count)
            readChunk(blockIn(in));
        m_file.frames.back().palette = m_palette;
    }

    void readChunk(ByteReader in) {
        switch (in.word()) {
        case 0x0004:
            return readOldPalette(in, 255);
        case 0x0011:
            return readOldPalette(in, 63);
        case 0x2004:
            return readLayer(in);
        case 0x2005:
            return readCel(in);
        case 0x2006: // A reference layer's exact bounds.
        case 0x2008: // The names of other files, which matter only to tilesets and user data.
        case 0x2016: // A saved selection.
        case 0x2017: // A path, which no version writes.
            return;
        case 0x2007:
            return readColorProfile(in);
        case 0x2018:
            return readTags(in);
        case 0x2019:
            return readPalette(in);
        case 0x2020:
            return readUserData(in);
        case 0x2022:
            return readSlice(in);
        case 0x2023:
            return readTileset(in);
        default:
            noteUnknownData();
        }
    }

    void noteUnknownData() {
        m_file.notes.insert(translate("formats", "data from a newer Aseprite is left out"));
    }

    void readColorProfile(ByteReader& in) {
        const bool hasProfile = in.word() == 2;
        const bool hasGamma = (in.word() & 1) != 0;
        if (hasProfile || hasGamma)
            m_file.notes.insert(translate("formats", "its colour profile or gamma is not applied"));
    }

    /// User data that is only a colour marks things in Aseprite's timeline, and needs no note.
    void readUserData(ByteReader& in) {
        constexpr std::uint32_t textOrProperties = 1 | 4;
        if (in.dword() & textOrProperties)
            m_file.notes.insert(translate("formats", "its user data is left out"));
    }

    void setColor(std::size_t index, QRgb color) {
        if (index >= maxPaletteColors) // No pixel can refer to this index.
            return;
        const auto at = static_cast<qsizetype>(index);
        m_palette.resize(std::max(m_palette.size(), at + 1));
        m_palette[at] = color;
    }

    void readOldPalette(ByteReader& in, int brightest) {
        if (m_hasNewPalette)
            return;
        const auto channel = [&] { return std::min(in.byte() * 255 / brightest, 255); };
        std::size_t index = 0;
        for (int packets = in.word(); packets > 0; --packets) {
            index += static_cast<std::size_t>(in.byte());
            for (int count = (in.byte() + 255) % 256 + 1; count > 0; --count) {
                const std::array rgb{channel(), channel(), channel()};
                setColor(index++, qRgb(rgb[0], rgb[1], rgb[2]));
            }
        }
    }

    void readPalette(ByteReader& in) {
        m_hasNewPalette = true;
        m_palette.resize(std::min<std::uint32_t>(in.dword(), maxPaletteColors));
        const std::uint64_t first = in.dword();
        const std::uint64_t last = in.dword();
        in.take(8);
        for (std::uint64_t index = first; index <= last; ++index) {
            const bool hasName = (in.word() & 1) != 0;
            const std::array rgba{in.byte(), in.byte(), in.byte(), in.byte()};
            setColor(index, qRgba(rgba[0], rgba[1], rgba[2], rgba[3]));
            if (hasName)
                textIn(in);
        }
    }

    void readLayer(ByteReader& in) {
        const int flags = in.word();
        const int type = in.word();
        m_groups.resize(std::min(m_groups.size(), static_cast<std::size_t>(in.word())));
        in.take(4);
        const int blend = in.word();
        if (blend > static_cast<int>(AsepriteBlend::Divide))
            in.refuse(translate("formats", "blend mode %1 is unknown").arg(blend));
        const int opacity = in.byte();
        in.take(3);
        textIn(in);

        Layer layer{.parent = m_groups.empty() ? -1 : m_groups.back(),
                    .isGroup = type == 1,
                    .isShown = (flags & 1) != 0 && (flags & 64) == 0,
                    .isBackground = (flags & 8) != 0,
                    .tileset = type == 2 ? in.dword() : 0};
        if (layer.parent >= 0 && !m_file.layers[static_cast<std::size_t>(layer.parent)].isShown)
            layer.isShown = false;
        if ((flags & 1) != 0 && (flags & 64) != 0)
            m_file.notes.insert(translate("formats", "its reference layers are left out"));
        if (type > 2)
            noteUnknownData();
        if (!layer.isBackground) {
            layer.blend = static_cast<AsepriteBlend>(blend);
            layer.opacity = m_hasLayerOpacity ? opacity : 255;
        }
        if (m_file.pixelSize == 2 && layer.blend >= AsepriteBlend::Hue &&
            layer.blend <= AsepriteBlend::Luminosity)
            layer.blend = AsepriteBlend::Normal;
        if (layer.isGroup)
            m_groups.push_back(static_cast<int>(m_file.layers.size()));
        if (m_groups.size() > deepestGroup)
            in.refuse(translate("formats", "groups nest more than %1 deep").count(deepestGroup));
        m_file.layers.push_back(layer);
    }

    void readCel(ByteReader& in) {
        const int layer = in.word();
        if (layer >= std::ssize(m_file.layers) ||
            m_file.layers[static_cast<std::size_t>(layer)].isGroup)
            in.refuse(translate("formats", "a cel is on layer %1, which holds none").arg(layer));
        Cel cel{.position = {in.signedWord(), in.signedWord()}, .opacity = in.byte()};
        const int type = in.word();
        cel.zIndex = in.signedWord();
        in.take(5);
        if (type == 1) {
            const auto frame = static_cast<std::size_t>(in.word());
            if (frame >= m_file.frames.size() || !m_file.frames[frame].cels.contains(layer))
                in.refuse(
                    translate("formats", "a cel links to frame %1, which has none").count(frame));
            cel.raster = m_file.frames[frame].cels[layer].raster;
            cel.tiles = m_file.frames[frame].cels[layer].tiles;
        } else if (type <= 3) {
            cel.raster = {sizeIn(in), m_file.pixelSize};
            requireWithinLimits(in, static_cast<double>(cel.raster.count()));
            if (type == 3)
                readTileMasks(in, cel);
            cel.raster.data = in;
            cel.raster.isCompressed = type != 0;
        } else {
            in.refuse(translate("formats", "cel type %1 is unknown").arg(type));
        }
        m_file.frames.back().cels[layer] = cel;
    }

    static void readTileMasks(ByteReader& in, Cel& cel) {
        const int bits = in.word();
        if (bits != 8 && bits != 16 && bits != 32)
            in.refuse(translate("formats", "%1 bits a tile is not 8, 16 or 32").arg(bits));
        cel.raster.itemSize = static_cast<std::size_t>(bits) / 8;
        cel.tiles = {in.dword(), in.dword(), in.dword(), in.dword()};
        in.take(10);
    }

    void readTags(ByteReader& in) {
        int count = in.word();
        for (in.take(8); count > 0; --count) {
            FrameTag tag{.name = "", .from = in.word(), .to = in.word()};
            const int direction = in.byte();
            if (direction > 3 || tag.to < tag.from)
                in.refuse(translate("formats", "damaged: a tag has no such range or direction"));
            tag.direction = static_cast<TagDirection>(direction);
            tag.repeats = in.word();
            in.take(10);
            tag.name = textIn(in);
            m_file.tags.push_back(std::move(tag));
        }
    }

    void readSlice(ByteReader& in) {
        std::uint32_t count = in.dword();
        const std::uint32_t flags = in.dword();
        in.take(4);
        Slice& slice = m_file.slices.emplace_back(Slice{textIn(in)});
        const auto number = [&] { return static_cast<double>(in.signedDword()); };
        for (; count > 0; --count) {
            SliceKey key{in.dword(), {number(), number(), number(), number()}};
            if (flags & 1)
                key.center = QRectF{number(), number(), number(), number()};
            if (flags & 2)
                key.pivot = QPointF{number(), number()};
            slice.keys.push_back(key);
        }
    }

    void readTileset(ByteReader& in) {
        Tileset& tileset = m_file.tilesets[in.dword()] = {};
        const std::uint32_t flags = in.dword();
        const std::uint32_t count = in.dword();
        const QSize size = tileset.tileSize = sizeIn(in);
        if (size.isEmpty())
            in.refuse(translate("formats", "damaged: a tileset's tiles have no size"));
        m_tilePixels += static_cast<double>(count) * size.width() * size.height();
        requireWithinLimits(in, m_tilePixels);
        in.take(16);
        tileset.name = textIn(in);
        if (flags & 1)
            in.take(8);
        if (flags & 2)
            tileset.raster = {{size.width(), size.height() * static_cast<int>(count)},
                              m_file.pixelSize,
                              in.part(in.dword())};
    }

    File m_file;
    QList<QRgb> m_palette;
    std::vector<int> m_groups; ///< The groups around the last layer, outermost first.
    double m_tilePixels = 0;
    int m_defaultMilliseconds = 100;
    bool m_hasLayerOpacity = false;
    bool m_hasNewPalette = false;
};

} // namespace

std::string Raster::unpack() const {
    ByteReader in = data;
    if (!isCompressed || count() == 0)
        return std::string(in.take(count() * itemSize));
    const std::string_view packed = in.take(in.remaining());
    // Deflate's best ratio. It caps the memory that a small file can claim.
    constexpr std::size_t bestRatio = 1032;
    std::string bytes(std::min(count() * itemSize, packed.size() * bestRatio), '\0');
    auto written = static_cast<uLongf>(bytes.size());
    if (uncompress(reinterpret_cast<Bytef*>(bytes.data()), &written,
                   reinterpret_cast<const Bytef*>(packed.data()),
                   static_cast<uLong>(packed.size())) != Z_OK ||
        written != count() * itemSize)
        data.refuse(translate("formats", "damaged: these bytes do not unpack to %1 by %2 pixels")
                        .arg(size.width())
                        .arg(size.height()));
    return bytes;
}

File parse(std::string_view bytes) {
    return Parser().parse({bytes, std::endian::little});
}

} // namespace dabble::aseprite
