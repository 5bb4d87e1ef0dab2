#include "editor/document/pixel_patch.h"

#include <algorithm>
#include <cstring>

namespace dabble {

std::optional<PixelPatch> PixelPatch::between(const Image& a, const Image& b) {
    if (a.width() != b.width() || a.height() != b.height() || a.isFullColor() != b.isFullColor())
        return std::nullopt;
    const auto bytesOf = [](const Image& image) {
        return image.isFullColor() ? std::as_bytes(image.colors()) : std::as_bytes(image.indices());
    };
    const std::span<const std::byte> first = bytesOf(a);
    const std::span<const std::byte> second = bytesOf(b);
    constexpr std::size_t blockBytes = 64;
    PixelPatch patch;
    for (std::size_t at = 0; &a != &b && at < first.size(); at += blockBytes) {
        const std::size_t length = std::min(blockBytes, first.size() - at);
        if (std::memcmp(&first[at], &second[at], length) == 0)
            continue;
        if (patch.m_bits.size() > first.size() / 2)
            return std::nullopt;
        if (patch.isEmpty() || patch.m_runs.back().start + patch.m_runs.back().length != at)
            patch.m_runs.push_back({at, 0});
        patch.m_runs.back().length += length;
        for (std::size_t i = at; i < at + length; ++i)
            patch.m_bits.push_back(first[i] ^ second[i]);
    }
    return patch;
}

void PixelPatch::applyTo(Image& image) const {
    const std::span<std::byte> bytes = image.isFullColor()
                                           ? std::as_writable_bytes(image.colors())
                                           : std::as_writable_bytes(image.indices());
    auto bits = m_bits.begin();
    for (const auto [start, length] : m_runs)
        for (std::byte& byte : bytes.subspan(start, length))
            byte ^= *bits++;
}

} // namespace dabble
