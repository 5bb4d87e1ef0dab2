#include "editor/formats/export/js/packed_planes.h"

#include "editor/formats/export/js/js_text.h"
#include "editor/formats/export/js/zipped_size.h"

#include <QByteArray>
#include <span>

namespace dabble {

namespace {

std::string packedValues(std::span<const int> values, int bits) {
    std::string bytes;
    std::uint64_t pending = 0;
    int pendingBits = 0;
    for (const int value : values) {
        pending = pending << bits | static_cast<unsigned>(value);
        for (pendingBits += bits; pendingBits >= 8; pendingBits -= 8)
            bytes += static_cast<char>(pending >> (pendingBits - 8));
    }
    if (pendingBits > 0)
        bytes += static_cast<char>(pending << (8 - pendingBits));
    return bytes;
}

std::string packedLiteral(std::span<const int> values, int bits, bool asBase64) {
    std::string bytes = packedValues(values, bits);
    if (asBase64)
        bytes =
            QByteArray::fromStdString(bytes).toBase64(QByteArray::OmitTrailingEquals).toStdString();
    return jsByteString(bytes);
}

/// Deflate finds more repeats where values do not straddle characters, so wider may be smaller.
int bestBitsFor(const Plane& plane, bool asBase64) {
    const std::size_t count = std::min<std::size_t>(plane.values.size(), 65'536);
    const auto middle = std::span(plane.values).subspan((plane.values.size() - count) / 2, count);
    const int character = asBase64 ? 6 : 8;
    const int fewest = plane.bits();
    int best = fewest;
    std::size_t smallest = deflatedSize(packedLiteral(middle, best, asBase64));
    for (int bits = fewest + 1; bits <= 8; ++bits) {
        if (character % bits != 0 && bits != 8)
            continue;
        if (const auto size = deflatedSize(packedLiteral(middle, bits, asBase64));
            size < smallest) {
            smallest = size;
            best = bits;
        }
    }
    return best;
}

} // namespace

CodedPlanes packPlanes(const std::vector<Plane>& planes, bool asBase64,
                       const JobProgress& progress) {
    std::string moved(32, '\0');
    for (std::size_t i = 0; i < moved.size(); ++i)
        moved[i] = static_cast<char>(0x80 + i);
    bool hasMoved = false;
    CodedPlanes coded;
    for (const Plane& plane : planes) {
        progress.report(static_cast<double>(coded.planes.size()),
                        static_cast<double>(planes.size()));
        const int bits = bestBitsFor(plane, asBase64);
        const std::string literal = packedLiteral(plane.values, bits, asBase64);
        hasMoved = hasMoved || literal.find_first_of(moved) != std::string::npos;
        coded.planes.push_back({"(" + literal + "," + std::to_string(plane.values.size()) + "," +
                                std::to_string(bits) + ")"});
    }
    coded.decoder = minifiedDecoder("packed", {{"BASE64", jsFlag(asBase64)},
                                               {"HAS_MOVED", jsFlag(hasMoved)},
                                               {"MOVED", jsByteString(moved)}});
    return coded;
}

} // namespace dabble
