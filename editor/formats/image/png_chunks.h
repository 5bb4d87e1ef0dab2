#pragma once

#include <QByteArray>
#include <functional>
#include <optional>
#include <string_view>

namespace dabble {

inline constexpr std::string_view pngSignature = "\x89PNG\r\n\x1a\n";

struct PngChunk {
    std::string_view type;
    std::string_view data;
    std::string_view whole; ///< With the length, the type and the checksum.
    std::size_t offset = 0; ///< From the start of the file.
};

/// Visits the chunks in order, up to `IEND`. Returns false if the file ends before that.
bool forEachPngChunk(std::string_view bytes, const std::function<void(const PngChunk&)>& visit);

/// The data of the first chunk of this type.
std::optional<std::string_view> findPngChunk(std::string_view bytes, std::string_view type);

/// A chunk as it is written, with its length and checksum.
std::string framedPngChunk(std::string_view type, std::string_view data);

/// The PNG without its text chunks. Qt unpacks them all, and a megabyte can unpack to a gigabyte.
QByteArray pngWithoutText(std::string_view bytes);

/// The ICC profile. Empty if there is none, or if it is damaged or larger than 1 MiB.
QByteArray pngColorProfile(std::string_view bytes);

} // namespace dabble
