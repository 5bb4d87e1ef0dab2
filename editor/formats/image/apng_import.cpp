#include "editor/formats/image/apng_import.h"

#include "core/model/schema/problem.h"
#include "editor/formats/byte_reader.h"
#include "editor/formats/image/image_decoder.h"
#include "editor/formats/image/png_chunks.h"
#include "editor/formats/image/sheet_builder.h"
#include "editor/formats/image/tags.h"

#include <QtEndian>

namespace dabble {
namespace {

/// Numbered as in a frame control chunk.
enum class ApngDisposal : std::uint8_t { None, Background, Previous };

struct ApngFrame {
    std::size_t offset = 0; ///< Of its control chunk in the file.
    QRect area;
    double duration = 0;
    ApngDisposal disposal = ApngDisposal::None;
    bool blends = false; ///< Otherwise it replaces the pixels of its area.
    std::string data{};  ///< Compressed.
};

[[noreturn]] void refuseApng(std::size_t offset, const std::string& cause) {
    throw Error("", translate("formats", "byte %1").count(offset), cause);
}

/// The chunks of an animated PNG. Pixels stay compressed.
class ApngFile {
public:
    ApngFile(std::string_view bytes, QSize canvas) : m_bytes(bytes), m_canvas(canvas) {
        forEachPngChunk(bytes, [this](const PngChunk& chunk) { readChunk(chunk); });
        if (m_header.size() != headerSize || m_frames.size() != m_declaredFrames)
            throw Error("", "",
                        translate("formats", "damaged: it declares %1 frames, but has %2")
                            .count(m_declaredFrames)
                            .count(m_frames.size()));
    }

    const std::vector<ApngFrame>& frames() const { return m_frames; }
    std::size_t plays() const { return m_plays; }
    /// Whether the picture for programs without animation is also the first frame.
    bool startsWithStill() const { return m_startsWithStill; }

    /// Qt reads no animation, so each frame is wrapped as a PNG of its own.
    QImage decode(const ApngFrame& frame) const {
        std::string header = m_header;
        qToBigEndian<qint32>(frame.area.width(), &header[0]);
        qToBigEndian<qint32>(frame.area.height(), &header[4]);
        const std::string png = std::string(pngSignature) + framedPngChunk("IHDR", header) +
                                std::string(m_palette) + std::string(m_transparency) +
                                framedPngChunk("IDAT", frame.data) + framedPngChunk("IEND", "");
        try {
            return ImageDecoder(png).read().convertToFormat(QImage::Format_ARGB32);
        } catch (const Error& error) {
            refuseApng(frame.offset, error.problem().cause);
        }
    }

private:
    static constexpr std::size_t headerSize = 13;

    void readChunk(const PngChunk& chunk) {
        const bool fitsPalette = chunk.data.size() <= 3 * maxPaletteColors;
        if (chunk.type == "IHDR" && m_header.empty()) {
            m_header = chunk.data;
        } else if (chunk.type == "PLTE" && fitsPalette) {
            m_palette = chunk.whole;
        } else if (chunk.type == "tRNS" && fitsPalette) {
            m_transparency = chunk.whole;
        } else if (chunk.type == "acTL") {
            ByteReader in = checkedData(chunk);
            m_declaredFrames = in.dword();
            m_plays = in.dword();
        } else if (chunk.type == "fcTL") {
            readFrameControl(chunk);
        } else if (chunk.type == "IDAT" && !m_frames.empty()) {
            m_startsWithStill = true;
            m_frames.front().data += chunk.data;
        } else if (chunk.type == "fdAT") {
            ByteReader in = sequencedData(chunk);
            if (m_frames.empty())
                refuseApng(chunk.offset,
                           translate("formats", "damaged: a frame should start here"));
            m_frames.back().data += in.take(in.remaining());
        }
    }

    /// Qt does not check the chunks of an animation.
    ByteReader checkedData(const PngChunk& chunk) const {
        if (framedPngChunk(chunk.type, chunk.data) != chunk.whole)
            refuseApng(chunk.offset, translate("formats", "damaged: a chunk's checksum is wrong"));
        ByteReader in(m_bytes, std::endian::big);
        in.take(chunk.offset + 8);
        return in.part(chunk.data.size());
    }

    /// The data after the chunk's sequence number.
    ByteReader sequencedData(const PngChunk& chunk) {
        ByteReader in = checkedData(chunk);
        if (in.dword() != m_sequenceNumber++)
            refuseApng(chunk.offset, translate("formats", "damaged: a chunk is out of order"));
        return in;
    }

    void readFrameControl(const PngChunk& chunk) {
        if (m_frames.size() == maxFrames)
            refuseApng(chunk.offset,
                       translate("formats", "it has %1 frames; a sprite holds 1 to %2")
                           .count(std::max(m_declaredFrames, maxFrames + 1))
                           .count(maxFrames));
        ByteReader in = sequencedData(chunk);
        const auto side = [&] {
            return static_cast<int>(std::min<std::uint32_t>(in.dword(), maxImageSide + 1));
        };
        const QSize size{side(), side()};
        const QRect area(QPoint{side(), side()}, size);
        if (size.isEmpty() || !QRect({}, m_canvas).contains(area))
            refuseApng(chunk.offset,
                       translate("formats", "the frame reaches outside the %1 by %2 image")
                           .arg(m_canvas.width())
                           .arg(m_canvas.height()));
        const double numerator = in.word();
        const int denominator = in.word();
        const int disposal = in.byte();
        const int blend = in.byte();
        if (disposal > 2 || blend > 1)
            refuseApng(chunk.offset,
                       translate("formats", "damaged: a frame has no such disposal or blending"));
        const double duration = numerator / (denominator == 0 ? 100 : denominator);
        m_frames.push_back({chunk.offset, area, duration > 0 ? duration : Step().duration,
                            static_cast<ApngDisposal>(disposal), blend == 1});
    }

    std::string_view m_bytes;
    QSize m_canvas;
    std::string m_header;
    std::string_view m_palette;      ///< The whole chunk.
    std::string_view m_transparency; ///< The whole chunk.
    std::vector<ApngFrame> m_frames;
    std::size_t m_declaredFrames = 0;
    std::size_t m_plays = 0;
    std::uint32_t m_sequenceNumber = 0;
    bool m_startsWithStill = false;
};

/// The "over" operator, for colours that are not premultiplied.
QRgb compositedOver(QRgb back, QRgb top) {
    // Each colour's share of the result, out of 255 × 255.
    const int front = qAlpha(top) * 255;
    const int behind = qAlpha(back) * (255 - qAlpha(top));
    if (front == 0 || behind == 0)
        return front == 0 ? back : top;
    const int total = front + behind;
    const auto mix = [&](int (*channel)(QRgb)) {
        return (channel(top) * front + channel(back) * behind + total / 2) / total;
    };
    return qRgba(mix(qRed), mix(qGreen), mix(qBlue), (total + 127) / 255);
}

void drawApngFrame(QImage& canvas, const ApngFrame& frame, const QImage& picture) {
    for (int y = 0; y < picture.height(); ++y) {
        const auto* from = reinterpret_cast<const QRgb*>(picture.constScanLine(y));
        QRgb* to = reinterpret_cast<QRgb*>(canvas.scanLine(frame.area.y() + y)) + frame.area.x();
        for (int x = 0; x < picture.width(); ++x)
            to[x] = frame.blends ? compositedOver(to[x], from[x]) : from[x];
    }
}

} // namespace

bool isAnimatedPng(std::string_view bytes) {
    if (!bytes.starts_with(pngSignature))
        return false;
    const auto control = findPngChunk(bytes, "acTL");
    const auto pixels = findPngChunk(bytes, "IDAT");
    return control && pixels && control->data() < pixels->data();
}

Artwork readApng(std::string_view bytes, ImageDecoder& still, const JobProgress& progress) {
    // A damaged header has no size, and `read` reports the damage.
    const QSize stored = still.size().isEmpty() ? still.read().size() : still.reader().size();
    const ApngFile file(bytes, stored);
    const std::size_t count = file.frames().size();
    SheetBuilder sheet(std::vector(count, still.size()));
    const QList<QRgb> palette = still.read().colorTable();
    sheet.addNotes(still.notes());

    QImage canvas(stored, QImage::Format_ARGB32);
    canvas.fill(0);
    std::vector<double> durations;
    durations.reserve(count);
    for (const ApngFrame& frame : file.frames()) {
        progress.report(static_cast<double>(durations.size()), static_cast<double>(count));
        const QImage before = frame.disposal == ApngDisposal::Previous ? canvas : QImage();
        drawApngFrame(canvas, frame, file.decode(frame));
        sheet.add(indexedIfPossible(still.upright(canvas), palette));
        durations.push_back(frame.duration);
        if (frame.disposal == ApngDisposal::Previous)
            canvas = before;
        else if (frame.disposal == ApngDisposal::Background)
            clearArea(canvas, frame.area);
    }
    Artwork artwork = sheet.finish();
    addAnimation(artwork, durations, file.plays());
    if (!file.startsWithStill())
        artwork.note(translate("formats", "its still picture is not a frame, so it is left out"));
    return artwork;
}

} // namespace dabble
