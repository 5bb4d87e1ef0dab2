// The formulas are those of the W3C's Compositing and Blending, with Aseprite's rounding.

#include "editor/formats/image/blend_modes.h"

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

int mixChannel(LayerBlend mode, int back, int top) {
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
    case LayerBlend::Addition:
        return std::min(back + top, 255);
    case LayerBlend::Subtract:
        return std::max(back - top, 0);
    case LayerBlend::Divide:
        return quotient(back, top);
    default:
        return top;
    }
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

QRgb mixColor(LayerBlend mode, QRgb back, QRgb top) {
    if (mode < LayerBlend::Hue || mode > LayerBlend::Luminosity)
        return byChannel(back, top, 255, [&](int b, int t) { return mixChannel(mode, b, t); });
    const Tone below = toneOf(back);
    const Tone above = toneOf(top);
    Tone tone = mode == LayerBlend::Hue || mode == LayerBlend::Colorize ? above : below;
    if (mode == LayerBlend::Hue || mode == LayerBlend::Saturation)
        tone = withSaturation(tone, saturationOf(mode == LayerBlend::Hue ? below : above));
    tone = withLuminosity(tone, luminosityOf(mode == LayerBlend::Luminosity ? above : below));
    return qRgb(static_cast<int>(tone[0] * 255), static_cast<int>(tone[1] * 255),
                static_cast<int>(tone[2] * 255));
}

} // namespace

QRgb blendLayer(LayerBlend mode, QRgb back, QRgb top, int opacity) {
    const int cover = scaledBy(qAlpha(top), opacity);
    if (cover == 0)
        return back;
    if (qAlpha(back) == 0 || (cover == 255 && mode == LayerBlend::Normal))
        return qRgba(qRed(top), qGreen(top), qBlue(top), cover);
    QRgb result = laidOver(back, top, cover);
    if (mode == LayerBlend::Normal)
        return result;
    // The blend mode applies in proportion to the backdrop's opacity.
    const QRgb mixed = laidOver(back, mixColor(mode, back, top), cover);
    for (const int share : {qAlpha(back), scaledBy(qAlpha(back), cover)})
        result = byChannel(result, mixed, qAlpha(result),
                           [&](int from, int to) { return from + scaledBy(to - from, share); });
    return result;
}

} // namespace dabble
