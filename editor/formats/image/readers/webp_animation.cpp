#include "editor/formats/image/readers/webp_animation.h"

#include "editor/formats/byte_reader.h"
#include "editor/formats/image/readers/partial_frames.h"

#include <QtEndian>

namespace dabble {
namespace {

int threeBytesIn(ByteReader& in) {
    const int low = in.word();
    return in.byte() << 16 | low;
}

std::string riffChunk(std::string_view type, std::string_view data) {
    std::string chunk = std::string(type).append(4, '\0').append(data);
    qToLittleEndian(static_cast<quint32>(data.size()), &chunk[4]);
    return chunk.append(data.size() % 2, '\0');
}

/// Reads the data of an `ANMF` chunk.
PartialFrame webpFrameIn(ByteReader in, std::size_t offset) {
    const QPoint corner{2 * threeBytesIn(in), 2 * threeBytesIn(in)};
    // A still's `VP8X` chunk has a flag for alpha, three zeros and these six bytes of size.
    const std::string header = std::string("\x10\0\0\0", 4).append(ByteReader(in).take(6));
    const QSize size{threeBytesIn(in) + 1, threeBytesIn(in) + 1};
    const double duration = threeBytesIn(in) / 1000.0;
    const int flags = in.byte();
    return {.offset = offset,
            .area = {corner, size},
            .duration = duration,
            .disposal = (flags & 1) != 0 ? FrameDisposal::Clear : FrameDisposal::Keep,
            .blends = (flags & 2) == 0,
            .file = riffChunk(
                "RIFF", ("WEBP" + riffChunk("VP8X", header)).append(in.take(in.remaining())))};
}

} // namespace

bool isAnimatedWebp(std::string_view bytes) {
    return bytes.size() > 20 && bytes.starts_with("RIFF") && bytes.substr(8, 8) == "WEBPVP8X" &&
           (bytes[20] & 2) != 0;
}

Artwork readAnimatedWebp(std::string_view bytes, ImageDecoder& still, const JobProgress& progress) {
    ByteReader file(bytes, std::endian::little);
    file.take(4);
    ByteReader in = file.part(file.dword());
    in.take(4);
    std::vector<PartialFrame> frames;
    int plays = 0;
    while (in.remaining() > 0 && frames.size() <= maxFrames) {
        const std::string_view type = in.take(4);
        ByteReader chunk = in.part(in.dword());
        in.take(std::min(chunk.remaining() % 2, in.remaining()));
        if (type == "ANIM") {
            chunk.take(4); // The background colour, which browsers do not draw.
            plays = chunk.word();
        } else if (type == "ANMF") {
            frames.push_back(
                webpFrameIn(chunk, static_cast<std::size_t>(type.data() - bytes.data())));
        }
    }
    return composeFrames(frames, static_cast<std::size_t>(plays), still, progress);
}

} // namespace dabble
