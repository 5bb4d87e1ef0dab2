#pragma once

#include "core/model/assets/palette.h"
#include "core/render/raster/blit.h"

namespace dabble {

/// An indexed picture that is painted anew for each frame.
struct IndexedPicture {
    /// Spare indices after each row, for kernels that write whole vectors.
    static constexpr int padding = 16;

    std::vector<std::uint8_t> indices;
    std::array<std::uint32_t, maxPaletteColors> colors{};
    Texture texture;

    void resize(int width, int height) {
        const int stride = width + padding;
        indices.resize(static_cast<std::size_t>(stride) * static_cast<std::size_t>(height));
        texture = {indices.data(), colors.data(), nullptr, stride, width, height};
    }
    std::uint8_t* row(int y) { return indices.data() + std::ptrdiff_t{y} * texture.stride; }
};

} // namespace dabble
