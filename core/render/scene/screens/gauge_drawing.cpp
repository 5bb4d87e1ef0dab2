#include "core/render/scene/screens/gauge_drawing.h"

#include "core/sim/screens/gauges.h"

namespace dabble {
namespace {

constexpr Color lackingColor(0x10142090);

void addBar(HudPainter& painter, const Gauge& gauge, Vec2 corner, double share) {
    // The least that is left must show, and so must the least that is lacking.
    const auto filled = [share](double width) {
        return share <= 0   ? 0
               : share >= 1 ? width
                            : std::max(1.0, std::min(std::round(width * share), width - 1));
    };
    const Vec2 rim =
        gauge.size.y > 2 && !painter.project().sprites.contains(gauge.full) ? Vec2(1, 1) : Vec2();
    const Vec2 inner = gauge.size - rim * 2;
    if (!painter.addNineSlices(gauge.empty, corner, gauge.size)) {
        painter.addBlock(corner + rim, inner, lackingColor);
        if (rim != Vec2())
            painter.addFrame(corner, gauge.size, HudPainter::outlineColor);
    }
    if (!painter.addNineSlices(gauge.full, corner, {filled(inner.x), inner.y}))
        painter.addBlock(corner + rim, {filled(inner.x), inner.y}, gauge.color);
}

} // namespace

void addGauge(HudPainter& painter, std::size_t index, bool hasPanel) {
    const Gauge& gauge = *painter.cast().componentsOf(index).gauge;
    const auto reading = readingOf(painter.cast(), painter.state(), index);
    if (!reading || (gauge.hidesWhenFull && reading->value >= reading->most))
        return;
    if (gauge.style == GaugeStyle::Bar)
        return addBar(painter, gauge,
                      painter.place(index, gauge.anchor, gauge.margin, gauge.size, hasPanel),
                      reading->value / reading->most);

    const Sprite* full = findAsset(painter.project().sprites, gauge.full);
    const Sprite* empty = findAsset(painter.project().sprites, gauge.empty);
    const std::string_view glyph =
        gauge.shows == GaugeValue::Health   ? ".##.##. ####### ####### .#####. ..###.. ...#..."
        : gauge.shows == GaugeValue::Breath ? "....... ..###.. .#.###. .#####. .#####. ..###.."
                                            : "";
    const Vec2 cell = full ? Vec2(full->frames.front().width, full->frames.front().height)
                      : glyph.empty() ? Vec2(6, 6)
                                      : Vec2(9, 8);
    const double count = std::min(std::ceil(reading->most), 256.0);
    const Vec2 corner = painter.place(index, gauge.anchor, gauge.margin,
                                      {count * (cell.x + 1) - 1, cell.y}, hasPanel);
    for (int i = 0; i < count; ++i) {
        const bool isHeld = i < reading->value;
        const Vec2 at = corner + Vec2(i * (cell.x + 1), 0);
        if (const Sprite* sprite = isHeld || !empty ? full : empty)
            painter.addSprite(*sprite, 0, at, cell, isHeld || empty ? white : lackingColor);
        else if (glyph.empty())
            painter.addBlock(at, cell, isHeld ? gauge.color : lackingColor);
        else
            painter.addGlyph(glyph, at + Vec2(1, 1), isHeld ? gauge.color : Color(0x3b3f6bff));
    }
}

} // namespace dabble
