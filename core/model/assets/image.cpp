#include "core/model/assets/image.h"

#include <algorithm>

namespace dabble {

Image Image::indexed(int width, int height) {
    Image image;
    image.m_width = width;
    image.m_height = height;
    image.m_indices.resize(image.pixelCount() + 3);
    return image;
}

Image Image::fullColor(int width, int height) {
    Image image;
    image.m_width = width;
    image.m_height = height;
    image.m_colors.resize(image.pixelCount());
    return image;
}

int Image::highestIndex() const {
    std::uint8_t highest = 0;
    for (const std::uint8_t index : indices())
        highest = std::max(highest, index);
    return highest;
}

int Image::bitsPerPixel() const {
    if (isFullColor())
        return 32;
    const int highest = highestIndex();
    int bits = 1;
    while (highest >> bits != 0)
        ++bits;
    return bits;
}

std::size_t Image::packedSize(int width, int height, int bits) {
    return static_cast<std::size_t>((std::int64_t{width} * height * bits + 7) / 8);
}

std::string Image::pack() const {
    const int bits = bitsPerPixel();
    std::string bytes;
    bytes.reserve(packedSize(m_width, m_height, bits));
    for (const std::uint32_t argb : m_colors)
        for (const int shift : {16, 8, 0, 24})
            bytes += static_cast<char>(argb >> shift);

    std::uint32_t pending = 0;
    int pendingBits = 0;
    for (const std::uint8_t index : indices()) {
        pending = pending << bits | index;
        pendingBits += bits;
        if (pendingBits >= 8) {
            pendingBits -= 8;
            bytes += static_cast<char>(pending >> pendingBits);
        }
    }
    if (pendingBits > 0)
        bytes += static_cast<char>(pending << (8 - pendingBits));
    return bytes;
}

Image Image::unpack(std::string_view bytes, int width, int height, int bits) {
    Image image = bits == 32 ? fullColor(width, height) : indexed(width, height);
    std::size_t read = 0;
    const auto nextByte = [&] { return std::uint32_t{static_cast<std::uint8_t>(bytes[read++])}; };
    for (std::uint32_t& argb : image.colors())
        for (const int shift : {16, 8, 0, 24})
            argb |= nextByte() << shift;

    std::uint32_t pending = 0;
    int pendingBits = 0;
    for (std::uint8_t& index : image.indices()) {
        if (pendingBits < bits) {
            pending = pending << 8 | nextByte();
            pendingBits += 8;
        }
        pendingBits -= bits;
        index = static_cast<std::uint8_t>(pending >> pendingBits & ((1U << bits) - 1));
    }
    return image;
}

} // namespace dabble
