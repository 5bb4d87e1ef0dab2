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

/// Such as `hitbox 4,2 8x14; hand 1.5,2.5 0x0`.
QString boxesText(const Frame& frame);

/// The rows of a table file, without its header.
QList<QStringList> tableRows(const QString& path);

/// Each number in as many bytes as `sizes` has for it, lowest first.
std::string littleEndian(std::string_view sizes, std::initializer_list<std::int64_t> numbers);

/// The image in a format that Qt writes, at its best quality.
std::string encodedImage(const QImage& image, const char* format);

/// A WebP of 2 by 1 pixels, red for 50 ms and then blue for 200 ms, played three times.
std::string animatedWebp();

/// The GIF's colours are red, green, blue and, at index 3, transparent.
std::string gifOf(int width, int height, const std::string& blocks);
/// With codes of seven bits, each index is stored as a byte. `local` is a palette of two.
std::string gifFrame(const QRect& area, const std::string& indices, int disposal, int delay,
                     const std::string& local = {}, bool interlaced = false);

struct ApngPicture {
    QImage image;
    QPoint corner{};
    int disposal = 0;
    int blend = 0;
    int delayNumerator = 1;
    int delayDenominator = 10;
};

/// The first picture gives the size and the palette. Unless `startsWithStill`, it is no frame.
std::string apngOf(const std::vector<ApngPicture>& pictures, int plays = 0,
                   bool startsWithStill = true);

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
    /// Each key is a frame and bounds, then a centre if `flags` has 1 and a pivot if it has 2.
    AsepriteWriter& slice(const std::string& name, int flags,
                          const std::vector<std::vector<int>>& keys);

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
