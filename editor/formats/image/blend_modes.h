#pragma once

#include <QRgb>
#include <cstdint>

namespace dabble {

/// Numbered as in an Aseprite file.
enum class LayerBlend : std::uint8_t {
    Normal,
    Multiply,
    Screen,
    Overlay,
    Darken,
    Lighten,
    ColorDodge,
    ColorBurn,
    HardLight,
    SoftLight,
    Difference,
    Exclusion,
    Hue,
    Saturation,
    Colorize,
    Luminosity,
    Addition,
    Subtract,
    Divide
};

/// a × b / 255, rounded as Aseprite rounds it. `a` may be negative.
constexpr int scaledBy(int a, int b) {
    const int wide = a * b + 128;
    return (wide + (wide >> 8)) >> 8;
}

/// Blends `top` over `back`, bit for bit as Aseprite does. Neither colour is premultiplied.
QRgb blendLayer(LayerBlend mode, QRgb back, QRgb top, int opacity);

} // namespace dabble
