#include "editor/formats/image/png_chunks.h"

#include <QtEndian>
#include <zlib.h>

namespace dabble {

bool forEachPngChunk(std::string_view bytes, const std::function<void(const PngChunk&)>& visit) {
    constexpr std::size_t framing = 12; // A chunk's length, type and checksum.
    for (std::size_t at = pngSignature.size(); at + framing <= bytes.size();) {
        const std::size_t length = qFromBigEndian<quint32>(&bytes[at]);
        if (length > bytes.size() - at - framing)
            break;
        const PngChunk chunk{bytes.substr(at + 4, 4), bytes.substr(at + 8, length),
                             bytes.substr(at, length + framing), at};
        visit(chunk);
        if (chunk.type == "IEND")
            return true;
        at += chunk.whole.size();
    }
    return false;
}

std::optional<std::string_view> findPngChunk(std::string_view bytes, std::string_view type) {
    std::optional<std::string_view> found;
    forEachPngChunk(bytes, [&](const PngChunk& chunk) {
        if (!found && chunk.type == type)
            found = chunk.data;
    });
    return found;
}

std::string framedPngChunk(std::string_view type, std::string_view data) {
    std::string chunk = std::string(4, '\0').append(type).append(data).append(4, '\0');
    const uLong checksum =
        crc32_z(0, reinterpret_cast<const Bytef*>(&chunk[4]), type.size() + data.size());
    qToBigEndian(static_cast<quint32>(data.size()), chunk.data());
    qToBigEndian(static_cast<quint32>(checksum), &chunk[chunk.size() - 4]);
    return chunk;
}

QByteArray pngWithoutText(std::string_view bytes) {
    QByteArray kept = QByteArrayView(bytes.substr(0, pngSignature.size())).toByteArray();
    forEachPngChunk(bytes, [&](const PngChunk& chunk) {
        if (chunk.type != "zTXt" && chunk.type != "iTXt" && chunk.type != "tEXt" &&
            chunk.type != "iCCP")
            kept.append(QByteArrayView(chunk.whole));
    });
    return kept;
}

QByteArray pngColorProfile(std::string_view bytes) {
    // The chunk holds a name, a zero, a byte for the compression method, and the profile.
    const std::string_view chunk = findPngChunk(bytes, "iCCP").value_or("");
    const std::size_t nameSize = chunk.find('\0');
    if (nameSize == std::string_view::npos || nameSize + 2 >= chunk.size())
        return {};
    const std::string_view packed = chunk.substr(nameSize + 2);
    QByteArray profile(1 << 20, '\0');
    auto size = static_cast<uLongf>(profile.size());
    const int outcome = uncompress(reinterpret_cast<Bytef*>(profile.data()), &size,
                                   reinterpret_cast<const Bytef*>(packed.data()),
                                   static_cast<uLong>(packed.size()));
    return outcome == Z_OK ? profile.left(static_cast<qsizetype>(size)) : QByteArray();
}

} // namespace dabble
