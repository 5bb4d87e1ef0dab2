#include "editor/formats/image/png_chunks.h"

#include <QtEndian>

namespace dabble {

QSize pngSize(std::string_view bytes) {
    if (bytes.size() < 24 || !bytes.starts_with("\x89PNG") || bytes.substr(12, 4) != "IHDR")
        return {};
    return {qFromBigEndian<qint32>(&bytes[16]), qFromBigEndian<qint32>(&bytes[20])};
}

QByteArray pngWithoutText(std::string_view bytes) {
    constexpr std::size_t signature = 8;
    constexpr std::size_t framing = 12; // A chunk's length, type and checksum.
    QByteArray kept;
    const auto pass = [&](std::size_t count, bool keeps) {
        const std::string_view part = bytes.substr(0, count);
        if (keeps)
            kept.append(part.data(), std::ssize(part));
        bytes.remove_prefix(part.size());
    };
    pass(signature, true);
    while (bytes.size() >= framing) {
        const std::string_view type = bytes.substr(4, 4);
        pass(framing + qFromBigEndian<quint32>(bytes.data()),
             type != "zTXt" && type != "iTXt" && type != "tEXt" && type != "iCCP");
    }
    pass(bytes.size(), true);
    return kept;
}

} // namespace dabble
