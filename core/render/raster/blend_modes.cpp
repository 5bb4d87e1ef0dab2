#include "core/render/raster/blend_modes.h"

#include "core/render/raster/quad_mapping.h"

namespace dabble {
namespace {

/// a / b as a fraction of 255, up to 1.
int quotient(int a, int b) {
    if (a == 0)
        return 0;
    return a >= b ? 255 : (a * 255 + b / 2) / b;
}

int screened(int back, int top) {
    return back + top - scaledBy(back, top);
}

int hardLit(int base, int light) {
    return light < 128 ? scaledBy(base, 2 * light) : screened(base, 2 * light - 255);
}

int softLit(double base, double light) {
    const double bright = base <= 0.25 ? ((16 * base - 12) * base + 4) * base : std::sqrt(base);
    const double lit = light <= 0.5 ? base - (1 - 2 * light) * base * (1 - base)
                                    : base + (2 * light - 1) * (bright - base);
    return static_cast<int>(std::floor(lit * 255 + 0.5));
}

/// Both are premultiplied.
std::uint32_t mixedPixel(LayerBlend mode, std::uint32_t back, std::uint32_t top) {
    const auto channel = [](std::uint32_t pixel, int shift) {
        return static_cast<int>(pixel >> shift & 0xff);
    };
    const int backAlpha = channel(back, 24);
    const int topAlpha = channel(top, 24);
    const int both = scaledBy(backAlpha, topAlpha);
    const int alpha = std::min(255, backAlpha + topAlpha - (mode == LayerBlend::Add ? 0 : both));
    auto pixel = static_cast<std::uint32_t>(alpha) << 24;
    for (int shift = 0; shift < 24; shift += 8) {
        const int b = channel(back, shift);
        const int t = channel(top, shift);
        const int mixed = mode == LayerBlend::Add
                              ? b + t
                              : scaledBy(t, 255 - backAlpha) + scaledBy(b, 255 - topAlpha) +
                                    scaledBy(both, blendedChannel(mode, quotient(b, backAlpha),
                                                                  quotient(t, topAlpha)));
        pixel |= static_cast<std::uint32_t>(std::min(mixed, 255)) << shift;
    }
    return pixel;
}

} // namespace

int blendedChannel(LayerBlend mode, int back, int top) {
    switch (mode) {
    case LayerBlend::Multiply:
        return scaledBy(back, top);
    case LayerBlend::Screen:
        return screened(back, top);
    case LayerBlend::Overlay:
        return hardLit(top, back);
    case LayerBlend::Darken:
        return std::min(back, top);
    case LayerBlend::Lighten:
        return std::max(back, top);
    case LayerBlend::ColorDodge:
        return quotient(back, 255 - top);
    case LayerBlend::ColorBurn:
        return 255 - quotient(255 - back, top);
    case LayerBlend::HardLight:
        return hardLit(back, top);
    case LayerBlend::SoftLight:
        return softLit(back / 255.0, top / 255.0);
    case LayerBlend::Difference:
        return std::abs(back - top);
    case LayerBlend::Exclusion:
        return back + top - 2 * scaledBy(back, top);
    case LayerBlend::Add:
        return std::min(back + top, 255);
    default:
        return top;
    }
}

void blitBlended(Canvas& canvas, int firstRow, int endRow, DrawQuad quad, const Texture& texture,
                 const Bend& bend, LayerBlend mode) {
    const QuadMapping area(quad, texture, bend, canvas.width(), firstRow, endRow);
    const auto [first, end] = area.columnBounds();
    if (first >= end || area.firstRow >= area.endRow)
        return;
    Canvas alone(end - first, area.endRow - area.firstRow);
    quad.left -= first;
    quad.top -= area.firstRow;
    blit(alone, 0, alone.height(), quad, texture, bend);
    for (int y = 0; y < alone.height(); ++y) {
        std::uint32_t* to = canvas.row(area.firstRow + y) + first;
        for (int x = 0; x < alone.width(); ++x)
            if (const std::uint32_t top = alone.row(y)[x])
                to[x] = mixedPixel(mode, to[x], top);
    }
}

} // namespace dabble
