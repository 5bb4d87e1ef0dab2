#pragma once

// Art made for tests, by the formats' specifications.

#include "editor/formats/image/sprite_import.h"
#include "editor/formats/maps/map_import.h"

#include <QRect>

namespace dabble::test {

inline constexpr QRgb pureRed = 0xffff0000;
inline constexpr QRgb pureGreen = 0xff00ff00;
inline constexpr QRgb pureBlue = 0xff0000ff;

void writePng(const QString& path, const QImage& image);
/// Imports as the `import` command does with no options.
MapImport importMap(Project& project, const QString& path);

/// An image of `pixels`, in rows of `width`.
QImage imageOfPixels(int width, const std::vector<QRgb>& pixels);

/// The image's pixels row by row, with every transparent pixel as 0.
std::vector<QRgb> visiblePixels(const QImage& image);
std::vector<QRgb> framePixels(const Artwork& artwork, std::size_t frame);
std::vector<QRgb> framePixels(const Project& project, const std::string& sprite, std::size_t frame);

/// Such as `0:100 1:250`: each step's frame and milliseconds.
QString stepsText(const Sequence& sequence);

/// The rows of a table file, without its header.
QList<QStringList> tableRows(const QString& path);

/// Each number in as many bytes as `sizes` has for it, lowest first.
std::string littleEndian(std::string_view sizes, std::initializer_list<std::int64_t> numbers);

/// Chunks go to the frame that was last started.
class AsepriteWriter {
public:
    AsepriteWriter(QSize size, int depth, int transparentIndex = 0, int flags = 1)
        : m_size(size), m_depth(depth), m_transparentIndex(transparentIndex), m_flags(flags) {}

    AsepriteWriter& frame(int milliseconds = 100);
    AsepriteWriter& chunk(int type, const std::string& data);
    AsepriteWriter& palette(const std::vector<QRgb>& colors);
    /// `type` is 0 for an image, 1 for a group and 2 for a tilemap.
    AsepriteWriter& layer(int type = 0, int level = 0, int opacity = 255, int flags = 1);
    /// `pixels` are indices in an indexed file.
    AsepriteWriter& cel(int layer, const QRect& area, const std::vector<QRgb>& pixels,
                        int zIndex = 0);
    AsepriteWriter& tag(const std::string& name, int from, int to, int direction = 0,
                        int repeats = 0);

    static std::string deflated(const std::string& bytes);
    std::string bytes() const;

private:
    struct Frame {
        int milliseconds;
        int chunks = 0;
        std::string data{};
    };

    QSize m_size;
    int m_depth;
    int m_transparentIndex;
    int m_flags;
    std::vector<Frame> m_frames;
};

} // namespace dabble::test
