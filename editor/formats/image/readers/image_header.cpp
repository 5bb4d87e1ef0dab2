#include "editor/formats/image/readers/image_header.h"

#include "core/model/schema/problem.h"
#include "editor/formats/byte_reader.h"
#include "editor/formats/image/png_chunks.h"

#include <algorithm>
#include <array>

namespace dabble {
namespace {

/// The number in `size` bytes at `at`, or 0 if the bytes end before it does.
std::uint64_t headerNumber(std::string_view bytes, std::uint64_t at, std::size_t size,
                           std::endian order = std::endian::little) {
    if (at + size > bytes.size())
        return 0;
    ByteReader in(bytes.substr(static_cast<std::size_t>(at)), order);
    return size == 2 ? static_cast<std::uint64_t>(in.word()) : in.dword();
}

/// Exif data is a TIFF directory, whose entries take 12 bytes each.
QImageIOHandler::Transformations exifOrientation(std::string_view exif) {
    using Handler = QImageIOHandler;
    constexpr std::array byValue = {
        Handler::TransformationNone,     Handler::TransformationNone,
        Handler::TransformationMirror,   Handler::TransformationRotate180,
        Handler::TransformationFlip,     Handler::TransformationFlipAndRotate90,
        Handler::TransformationRotate90, Handler::TransformationMirrorAndRotate90,
        Handler::TransformationRotate270};
    constexpr std::uint64_t orientationTag = 0x112;
    if (exif.starts_with("Exif") && exif.size() > 6)
        exif.remove_prefix(6);
    const std::endian order = exif.starts_with("MM") ? std::endian::big : std::endian::little;
    const std::uint64_t directory = headerNumber(exif, 4, 4, order);
    const std::uint64_t end = std::min<std::uint64_t>(
        exif.size(), directory + 12 * headerNumber(exif, directory, 2, order));
    for (std::uint64_t entry = directory + 2; entry < end; entry += 12) {
        const std::uint64_t value = headerNumber(exif, entry + 8, 2, order);
        if (headerNumber(exif, entry, 2, order) == orientationTag && value < byValue.size())
            return byValue[static_cast<std::size_t>(value)];
    }
    return Handler::TransformationNone;
}

ImageHeader pngHeader(std::string_view bytes) {
    ImageHeader header{"PNG"};
    header.isComplete = forEachPngChunk(bytes, [&](const PngChunk& chunk) {
        if (chunk.type == "eXIf")
            header.orientation = exifOrientation(chunk.data);
    });
    return header;
}

/// The end mark counts only after the first scan starts, since a thumbnail has one too.
ImageHeader jpegHeader(std::string_view bytes) {
    std::uint64_t at = 2;
    while (at + 1 < bytes.size() && bytes[at] == '\xff' && bytes[at + 1] != '\xda')
        at += bytes[at + 1] == '\xff' ? 1 : 2 + headerNumber(bytes, at + 2, 2, std::endian::big);
    return {"JPEG", bytes.find("\xff\xd9", at) != std::string_view::npos};
}

/// Many writers get the file's size wrong, so it is believed only where rows vary in length.
ImageHeader bmpHeader(std::string_view bytes) {
    const auto number = [&](std::uint64_t at, std::size_t size) {
        return headerNumber(bytes, at, size);
    };
    const bool isOld = number(14, 4) == 12; // OS/2's header has sides of 16 bits.
    const std::uint64_t width = number(18, isOld ? 2 : 4);
    // The height is negative if the top row comes first.
    const std::int64_t height = static_cast<std::int32_t>(isOld ? number(20, 2) : number(22, 4));
    const std::uint64_t rowSize = (width * number(isOld ? 24 : 28, 2) + 31) / 32 * 4;
    const bool isRunLength = !isOld && (number(30, 4) == 1 || number(30, 4) == 2);
    const std::uint64_t end =
        isRunLength ? number(2, 4)
                    : number(10, 4) + rowSize * static_cast<std::uint64_t>(std::abs(height));
    return {"BMP", bytes.size() >= (isOld ? 26 : 54) && bytes.size() >= end};
}

ImageHeader webpHeader(std::string_view bytes) {
    ImageHeader header{"WebP", bytes.size() >= headerNumber(bytes, 4, 4) + 8};
    for (std::uint64_t at = 12; at + 8 <= bytes.size();) {
        const std::string_view chunk = bytes.substr(static_cast<std::size_t>(at));
        const std::uint64_t size = headerNumber(chunk, 4, 4);
        // Each side, less one, takes three bytes.
        const auto side = [&](std::uint64_t end) {
            return static_cast<int>(headerNumber(chunk, end - 4, 4) >> 8) + 1;
        };
        if (chunk.starts_with("VP8X"))
            header.canvas = header.canvas.expandedTo({side(15), side(18)});
        if (chunk.starts_with("EXIF"))
            header.orientation = exifOrientation(chunk.substr(8, static_cast<std::size_t>(size)));
        at += 8 + size + size % 2;
    }
    return header;
}

} // namespace

ImageHeader readImageHeader(std::string_view bytes) {
    if (bytes.starts_with("\x89PNG"))
        return pngHeader(bytes);
    if (bytes.starts_with("\xff\xd8"))
        return jpegHeader(bytes);
    if (bytes.starts_with("BM"))
        return bmpHeader(bytes);
    if (bytes.starts_with("RIFF") && bytes.size() >= 12 && bytes.substr(8, 4) == "WEBP")
        return webpHeader(bytes);
    throw Error("", "", translate("formats", "this is not a PNG, JPEG, BMP or WebP image"));
}

} // namespace dabble
