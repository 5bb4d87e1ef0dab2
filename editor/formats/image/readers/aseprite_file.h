#pragma once

// The chunks of an Aseprite file, as its specification names them. Pixels stay compressed.

#include "editor/formats/byte_reader.h"
#include "editor/formats/image/readers/blend_modes.h"
#include "editor/formats/image/slices.h"
#include "editor/formats/image/tags.h"

#include <QList>
#include <map>
#include <set>

namespace dabble::aseprite {

struct Layer {
    int parent = -1;
    bool isGroup = false;
    bool isShown = true; ///< The layer and its groups are visible, and it is not a reference layer.
    bool isBackground = false;
    AsepriteBlend blend = AsepriteBlend::Normal;
    int opacity = 255;
    std::uint32_t tileset = 0;
};

/// Pixels, or the cells of a tilemap, row by row.
struct Raster {
    QSize size;
    std::size_t itemSize = 1; ///< In bytes.
    ByteReader data{};
    bool isCompressed = true;

    std::size_t count() const {
        return static_cast<std::size_t>(size.width()) * static_cast<std::size_t>(size.height());
    }
    /// Throws `Error`.
    std::string unpack() const;
};

struct TileMasks {
    std::uint32_t id = 0;
    std::uint32_t flipX = 0;
    std::uint32_t flipY = 0;
    std::uint32_t flipDiagonal = 0;
};

struct Cel {
    QPoint position;
    int opacity = 255;
    int zIndex = 0;
    Raster raster{};
    std::optional<TileMasks> tiles{};
};

struct Tileset {
    std::string name;
    QSize tileSize;
    std::optional<Raster> raster{}; ///< The tiles in one column. None if they are in another file.
};

struct Frame {
    double duration = 0.1;
    QList<QRgb> palette{};
    std::map<int, Cel> cels{}; ///< By layer.
};

struct File {
    QSize size;
    std::size_t pixelSize = 4; ///< 4 bytes in colour, 2 in grey and 1 indexed.
    int transparentIndex = 0;
    QSize pixelRatio{1, 1};      ///< A pixel's width and height, in lowest terms.
    bool composesGroups = false; ///< A group is flattened first, then blended as one layer.
    std::vector<Layer> layers;
    std::vector<Frame> frames;
    std::map<std::uint32_t, Tileset> tilesets;
    std::vector<FrameTag> tags;
    std::vector<Slice> slices;
    std::set<std::string> notes; ///< What the file has and the fields above leave out.
};

/// The result points into `bytes`. Throws `Error`, with no file named.
File parse(std::string_view bytes);

} // namespace dabble::aseprite
