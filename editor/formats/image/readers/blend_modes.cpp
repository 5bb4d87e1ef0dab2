// The formulas are those of the W3C's Compositing and Blending, with Aseprite's rounding.

#include "editor/formats/image/readers/blend_modes.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace dabble {
namespace {

template <class Mix> QRgb byChannel(QRgb a, QRgb b, int alpha, Mix mix) {
    return qRgba(mix(qRed(a), qRed(b)), mix(qGreen(a), qGreen(b)), mix(qBlue(a), qBlue(b)), alpha);
}

/// `back` must not be fully transparent.
QRgb laidOver(QRgb back, QRgb top, int cover) {
    const int alpha = cover + qAlpha(back) - scaledBy(qAlpha(back), cover);
    return byChannel(back, top, alpha, [&](int b, int t) { return b + (t - b) * cover / alpha; });
}

int mixChannel(AsepriteBlend mode, int back, int top) {
    if (mode == AsepriteBlend::Subtract)
        return std::max(back - top, 0);
    if (mode == AsepriteBlend::Divide)
        return blendedChannel(LayerBlend::ColorDodge, back, 255 - top);
    if (mode == AsepriteBlend::Addition)
        return blendedChannel(LayerBlend::Add, back, top);
    // Both list the modes from Multiply to Exclusion in one order.
    return mode == AsepriteBlend::Normal
               ? top
               : blendedChannel(static_cast<LayerBlend>(static_cast<int>(mode) + 1), back, top);
}

using Tone = std::array<double, 3>;

Tone toneOf(QRgb color) {
    return {qRed(color) / 255.0, qGreen(color) / 255.0, qBlue(color) / 255.0};
}

double luminosityOf(const Tone& tone) {
    return 0.3 * tone[0] + 0.59 * tone[1] + 0.11 * tone[2];
}

double saturationOf(const Tone& tone) {
    return std::max({tone[0], tone[1], tone[2]}) - std::min({tone[0], tone[1], tone[2]});
}

Tone withLuminosity(Tone tone, double wanted) {
    const double shift = wanted - luminosityOf(tone);
    for (double& channel : tone)
        channel += shift;
    const double grey = luminosityOf(tone);
    const auto [low, high] = std::minmax({tone[0], tone[1], tone[2]});
    for (double& channel : tone) {
        if (low < 0)
            channel = grey + (channel - grey) * grey / (grey - low);
        if (high > 1)
            channel = grey + (channel - grey) * (1 - grey) / (high - grey);
    }
    return tone;
}

/// Where two channels tie, Aseprite may rank one twice and leave another unchanged. This matches
/// it.
Tone withSaturation(Tone tone, double wanted) {
    auto& [r, g, b] = tone;
    double& lower = g < b ? g : b;
    double& higher = g > b ? g : b;
    double& low = r < lower ? r : lower;
    double& high = r > higher ? r : higher;
    double& betweenRedAndBlue = (r > g ? r > b : b > r) ? b : r;
    double& middle = (r > g) == (g > b) ? g : betweenRedAndBlue;
    const bool isGrey = high <= low;
    middle = isGrey ? 0 : (middle - low) * wanted / (high - low);
    high = isGrey ? 0 : wanted;
    low = 0;
    return tone;
}

QRgb mixColor(AsepriteBlend mode, QRgb back, QRgb top) {
    if (mode < AsepriteBlend::Hue || mode > AsepriteBlend::Luminosity)
        return byChannel(back, top, 255, [&](int b, int t) { return mixChannel(mode, b, t); });
    const Tone below = toneOf(back);
    const Tone above = toneOf(top);
    Tone tone = mode == AsepriteBlend::Hue || mode == AsepriteBlend::Colorize ? above : below;
    if (mode == AsepriteBlend::Hue || mode == AsepriteBlend::Saturation)
        tone = withSaturation(tone, saturationOf(mode == AsepriteBlend::Hue ? below : above));
    tone = withLuminosity(tone, luminosityOf(mode == AsepriteBlend::Luminosity ? above : below));
    return qRgb(static_cast<int>(tone[0] * 255), static_cast<int>(tone[1] * 255),
                static_cast<int>(tone[2] * 255));
}

} // namespace

QRgb blendLayer(AsepriteBlend mode, QRgb back, QRgb top, int opacity) {
    const int cover = scaledBy(qAlpha(top), opacity);
    if (cover == 0)
        return back;
    if (qAlpha(back) == 0 || (cover == 255 && mode == AsepriteBlend::Normal))
        return qRgba(qRed(top), qGreen(top), qBlue(top), cover);
    QRgb result = laidOver(back, top, cover);
    if (mode == AsepriteBlend::Normal)
        return result;
    // The blend mode applies in proportion to the backdrop's opacity.
    const QRgb mixed = laidOver(back, mixColor(mode, back, top), cover);
    for (const int share : {qAlpha(back), scaledBy(qAlpha(back), cover)})
        result = byChannel(result, mixed, qAlpha(result),
                           [&](int from, int to) { return from + scaledBy(to - from, share); });
    return result;
}

} // namespace dabble
