#include "editor/formats/image/readers/apng_import.h"

#include "core/model/schema/problem.h"
#include "editor/formats/byte_reader.h"
#include "editor/formats/image/png_chunks.h"
#include "editor/formats/image/readers/partial_frames.h"

#include <QtEndian>

namespace dabble {
namespace {

[[noreturn]] void refuseApng(std::size_t offset, const std::string& cause) {
    throw Error("", translate("formats", "byte %1").count(offset), cause);
}

/// The chunks of an animated PNG. Pixels stay compressed.
class ApngFile {
public:
    explicit ApngFile(std::string_view bytes) : m_bytes(bytes) {
        forEachPngChunk(bytes, [this](const PngChunk& chunk) { readChunk(chunk); });
        if (m_header.size() != headerSize || m_frames.size() != m_declaredFrames)
            throw Error("", "",
                        translate("formats", "damaged: it declares %1 frames, but has %2")
                            .count(m_declaredFrames)
                            .count(m_frames.size()));
        for (std::size_t i = 0; i < m_frames.size(); ++i)
            m_frames[i].file = stillPng(m_frames[i].area.size(), m_pixels[i]);
    }

    const std::vector<PartialFrame>& frames() const { return m_frames; }
    std::size_t plays() const { return m_plays; }
    /// Whether the picture for programs without animation is also the first frame.
    bool startsWithStill() const { return m_startsWithStill; }

private:
    static constexpr std::size_t headerSize = 13;

    /// Qt reads no animation, so each frame is wrapped as a PNG of its own.
    std::string stillPng(QSize size, const std::string& pixels) const {
        std::string header = m_header;
        qToBigEndian<qint32>(size.width(), &header[0]);
        qToBigEndian<qint32>(size.height(), &header[4]);
        return std::string(pngSignature) + framedPngChunk("IHDR", header) + std::string(m_palette) +
               std::string(m_transparency) + framedPngChunk("IDAT", pixels) +
               framedPngChunk("IEND", "");
    }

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
            m_pixels.front() += chunk.data;
        } else if (chunk.type == "fdAT") {
            ByteReader in = sequencedData(chunk);
            if (m_frames.empty())
                refuseApng(chunk.offset,
                           translate("formats", "damaged: a frame should start here"));
            m_pixels.back() += in.take(in.remaining());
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
        const double numerator = in.word();
        const int denominator = in.word();
        const int disposal = in.byte();
        const int blend = in.byte();
        if (disposal > 2 || blend > 1)
            refuseApng(chunk.offset,
                       translate("formats", "damaged: a frame has no such disposal or blending"));
        const double duration = numerator / (denominator == 0 ? 100 : denominator);
        m_frames.push_back(
            {chunk.offset, area, duration, static_cast<FrameDisposal>(disposal), blend == 1});
        m_pixels.emplace_back();
    }

    std::string_view m_bytes;
    std::string m_header;
    std::string_view m_palette;      ///< The whole chunk.
    std::string_view m_transparency; ///< The whole chunk.
    std::vector<PartialFrame> m_frames;
    std::vector<std::string> m_pixels; ///< For each frame.
    std::size_t m_declaredFrames = 0;
    std::size_t m_plays = 0;
    std::uint32_t m_sequenceNumber = 0;
    bool m_startsWithStill = false;
};

} // namespace

bool isAnimatedPng(std::string_view bytes) {
    if (!bytes.starts_with(pngSignature))
        return false;
    const auto control = findPngChunk(bytes, "acTL");
    const auto pixels = findPngChunk(bytes, "IDAT");
    return control && pixels && control->data() < pixels->data();
}

Artwork readApng(std::string_view bytes, ImageDecoder& still, const JobProgress& progress) {
    const ApngFile file(bytes);
    Artwork artwork = composeFrames(file.frames(), file.plays(), still, progress);
    if (!file.startsWithStill())
        artwork.note(translate("formats", "its still picture is not a frame, so it is left out"));
    return artwork;
}

} // namespace dabble
