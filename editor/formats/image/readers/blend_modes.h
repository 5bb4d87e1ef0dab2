#pragma once

#include "core/render/raster/blend_modes.h"

#include <QRgb>
#include <cstdint>

namespace dabble {

/// Numbered as in an Aseprite file.
enum class AsepriteBlend : std::uint8_t {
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

/// Blends `top` over `back`, bit for bit as Aseprite does. Neither colour is premultiplied.
QRgb blendLayer(AsepriteBlend mode, QRgb back, QRgb top, int opacity);

} // namespace dabble
