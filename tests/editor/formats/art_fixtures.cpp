#include "tests/editor/formats/art_fixtures.h"

#include "core/render/raster/colors.h"
#include "editor/document/storage/file_io.h"
#include "editor/formats/image/png.h"
#include "editor/formats/image/png_chunks.h"

#include <QBuffer>

namespace dabble::test {

void writePng(const QString& path, const QImage& image) {
    writeWholeFile(path, encodePng(image));
}

MapImport importMap(Project& project, const QString& path) {
    ImportNames names;
    return importMap(project, path, names);
}

QImage imageOfPixels(int width, const std::vector<QRgb>& pixels) {
    return QImage(reinterpret_cast<const uchar*>(pixels.data()), width, int(pixels.size()) / width,
                  QImage::Format_ARGB32)
        .copy();
}

std::vector<QRgb> visiblePixels(const QImage& image) {
    std::vector<QRgb> pixels;
    for (int y = 0; y < image.height(); ++y)
        for (int x = 0; x < image.width(); ++x)
            pixels.push_back(qAlpha(image.pixel(x, y)) == 0 ? 0 : image.pixel(x, y));
    return pixels;
}

std::vector<QRgb> framePixels(const Artwork& artwork, std::size_t frame) {
    const Frame& area = artwork.frames.at(frame);
    return visiblePixels(artwork.sheet.copy(area.x, area.y, area.width, area.height));
}

std::vector<QRgb> framePixels(const Project& project, const std::string& sprite,
                              std::size_t frame) {
    const Sprite& shown = *project.sprites.at(sprite);
    return visiblePixels(
        toQImage(colorsOf(*shown.image, shown.frames.at(frame), paletteFor(project, shown, {}))));
}

QString stepsText(const Sequence& sequence) {
    QStringList steps;
    for (const Step& step : sequence.steps)
        steps += QString("%1:%2").arg(step.frame).arg(step.duration * 1000);
    return steps.join(' ');
}

QString boxesText(const Frame& frame) {
    QStringList boxes;
    for (const FrameBox& box : frame.boxes)
        boxes += QString("%1 %2,%3 %4x%5")
                     .arg(box.name.c_str())
                     .arg(box.position.x)
                     .arg(box.position.y)
                     .arg(box.size.x)
                     .arg(box.size.y);
    return boxes.join("; ");
}

QList<QStringList> tableRows(const QString& path) {
    QList<QStringList> rows;
    for (const QString& line : QString::fromStdString(readWholeFile(path)).trimmed().split('\n'))
        rows.append(line.split('\t'));
    return rows.mid(1);
}

std::string littleEndian(std::string_view sizes, std::initializer_list<std::int64_t> numbers) {
    std::string bytes;
    auto size = sizes.begin();
    for (const std::int64_t number : numbers)
        for (int i = 0, count = *size++ - '0'; i < count; ++i)
            bytes += char(number >> 8 * i);
    return bytes;
}

std::string encodedImage(const QImage& image, const char* format) {
    QBuffer buffer;
    image.save(&buffer, format, 100);
    return buffer.data().toStdString();
}

std::string animatedWebp() {
    // The pixels are from libwebp's lossless encoder.
    const auto frame = [](int milliseconds, const char* pixels) {
        return "ANMF" + littleEndian("4333331", {40, 0, 0, 1, 0, milliseconds, 2}) + "VP8L" +
               littleEndian("4", {15}) + QByteArray::fromHex(pixels).toStdString();
    };
    return "RIFF" + littleEndian("4", {132}) + "WEBPVP8X" + littleEndian("4433", {10, 2, 1, 0}) +
           "ANIM" + littleEndian("442", {6, 0, 3}) + frame(50, "2f010000000710fd8ffe0722a2ff0100") +
           frame(200, "2f010000000710d1fffe0722a2ff0100");
}

std::string gifOf(int width, int height, const std::string& blocks) {
    return "GIF89a" + littleEndian("22111", {width, height, 0x81, 0, 0}) +
           littleEndian("3333", {0xff, 0xff00, 0xff0000, 0}) + blocks + ";";
}

std::string gifFrame(const QRect& area, const std::string& indices, int disposal, int delay,
                     const std::string& local, bool interlaced) {
    return littleEndian("31211", {0x04f921, disposal << 2 | 1, delay, 3, 0}) + "," +
           littleEndian("22221", {area.x(), area.y(), area.width(), area.height(),
                                  (local.empty() ? 0 : 0x80) | (interlaced ? 0x40 : 0)}) +
           local + littleEndian("111", {7, std::ssize(indices) + 2, 128}) + indices +
           littleEndian("11", {129, 0});
}

std::string apngOf(const std::vector<ApngPicture>& pictures, int plays, bool startsWithStill) {
    const auto number = [](std::int64_t value, const char* size = "4") {
        const std::string bytes = littleEndian(size, {value});
        return std::string(bytes.rbegin(), bytes.rend());
    };
    const std::string still = encodePng(pictures[0].image);
    std::string file = still.substr(0, still.find("IDAT") - 4);
    file += framedPngChunk("acTL", number(std::ssize(pictures) - (startsWithStill ? 0 : 1)) +
                                       number(plays));
    int sequence = 0;
    for (const ApngPicture& picture : pictures) {
        const bool isStill = &picture == pictures.data();
        if (!isStill || startsWithStill)
            file += framedPngChunk(
                "fcTL", number(sequence++) + number(picture.image.width()) +
                            number(picture.image.height()) + number(picture.corner.x()) +
                            number(picture.corner.y()) + number(picture.delayNumerator, "2") +
                            number(picture.delayDenominator, "2") + char(picture.disposal) +
                            char(picture.blend));
        // Each frame's data is split over two chunks.
        const std::string data(*findPngChunk(encodePng(picture.image), "IDAT"));
        for (const std::string& half : {data.substr(0, 5), data.substr(5)})
            file += isStill ? framedPngChunk("IDAT", half)
                            : framedPngChunk("fdAT", number(sequence++) + half);
    }
    return file + framedPngChunk("IEND", "");
}

AsepriteWriter& AsepriteWriter::frame(int milliseconds) {
    m_frames.push_back({milliseconds});
    return *this;
}

AsepriteWriter& AsepriteWriter::chunk(int type, const std::string& data) {
    ++m_frames.back().chunks;
    m_frames.back().data += littleEndian("42", {std::ssize(data) + 6, type}) + data;
    return *this;
}

AsepriteWriter& AsepriteWriter::palette(const std::vector<QRgb>& colors) {
    std::string data = littleEndian("4448", {std::ssize(colors), 0, std::ssize(colors) - 1, 0});
    for (const QRgb c : colors)
        data += littleEndian("21111", {0, qRed(c), qGreen(c), qBlue(c), qAlpha(c)});
    return chunk(0x2019, data);
}

AsepriteWriter& AsepriteWriter::layer(int type, int level, int opacity, int flags) {
    return chunk(0x2004, littleEndian("222421324", {flags, type, level, 0, 0, opacity, 0, 0, 0}));
}

AsepriteWriter& AsepriteWriter::cel(int layer, const QRect& area, const std::vector<QRgb>& pixels,
                                    int zIndex) {
    std::string raw;
    for (const QRgb c : pixels)
        raw += m_depth == 8 ? littleEndian("1", {c})
                            : littleEndian("1111", {qRed(c), qGreen(c), qBlue(c), qAlpha(c)});
    return chunk(0x2005, littleEndian("222122522", {layer, area.x(), area.y(), 255, 2, zIndex, 0,
                                                    area.width(), area.height()}) +
                             deflated(raw));
}

AsepriteWriter& AsepriteWriter::tag(const std::string& name, int from, int to, int direction,
                                    int repeats) {
    return chunk(0x2018, littleEndian("282212642", {1, 0, from, to, direction, repeats, 0, 0,
                                                    std::ssize(name)}) +
                             name);
}

AsepriteWriter& AsepriteWriter::slice(const std::string& name, int flags,
                                      const std::vector<std::vector<int>>& keys) {
    std::string data = littleEndian("4442", {std::ssize(keys), flags, 0, std::ssize(name)}) + name;
    for (const std::vector<int>& key : keys)
        for (const int number : key)
            data += littleEndian("4", {number});
    return chunk(0x2022, data);
}

std::string AsepriteWriter::deflated(const std::string& bytes) {
    return qCompress(QByteArray::fromStdString(bytes)).mid(4).toStdString();
}

std::string AsepriteWriter::bytes() const {
    std::string body;
    for (const Frame& frame : m_frames)
        body += littleEndian("422224", {std::ssize(frame.data) + 16, 0xf1fa, frame.chunks,
                                        frame.milliseconds, 0, frame.chunks}) +
                frame.data;
    std::string header = littleEndian(
        "4222224281", {std::ssize(body) + 128, 0xa5e0, std::ssize(m_frames), m_size.width(),
                       m_size.height(), m_depth, m_flags, 100, 0, m_transparentIndex});
    header.resize(128);
    return header + body;
}

} // namespace dabble::test
