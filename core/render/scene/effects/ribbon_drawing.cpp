#include "core/render/scene/effects/ribbon_drawing.h"

#include "core/render/raster/colors.h"
#include "core/render/scene/brush_sheet.h"

namespace dabble {
namespace {

/// The ribbon's cross-section at one moment, on the canvas.
struct Rung {
    Vec2 base;
    Vec2 tip;
    double age;    ///< From 0 at the head to 1 at the tail.
    bool isJoined; ///< To the rung before it.
};

PoseTrails::Sample poseBetween(const PoseTrails::Sample& from, PoseTrails::Sample to, double share,
                               bool swings) {
    const double turn = from.mirrored == to.mirrored ? wrapAngle(to.rotation - from.rotation) : 0;
    const Vec2 chord = to.position - from.position;
    to.position =
        from.position + (swings && std::abs(turn) > 1e-3
                             ? rotated(chord, (share - 1) * turn / 2) *
                                   (portable::sin(share * turn / 2) / portable::sin(turn / 2))
                             : chord * share);
    to.rotation -= turn * (1 - share);
    return to;
}

/// From the tail to the head.
std::vector<Rung> rungsOf(const DrawList& list, const Ribbon& ribbon,
                          const PoseTrails::Trail& trail) {
    constexpr double pixelsApart = 2;
    constexpr double mostInATick = 64;
    const std::vector<PoseTrails::Sample>& samples = trail.samples;
    const bool isBlade = ribbon.shape == RibbonShape::Blade;
    const Vec2 end = isBlade ? ribbon.tip : ribbon.offset;
    const Vec2 origin = list.toCanvas({});
    const auto seen = [&](Vec2 world) {
        // Off the half pixel, where rounding could go either way.
        return origin + Vec2(world.x, -world.y) * list.pixelsPerUnit() - Vec2(0.01, 0.01);
    };
    std::vector<Rung> rungs;
    for (std::size_t i = 1; i < samples.size(); ++i) {
        if (!samples[i].hasRibbon)
            continue;
        const double pixels =
            length(samples[i].toWorld(end) - samples[i - 1].toWorld(end)) * list.pixelsPerUnit();
        const auto count =
            static_cast<int>(std::clamp(std::ceil(pixels / pixelsApart), 1.0, mostInATick));
        bool isJoined = false;
        for (int n = 0; n <= count; ++n) {
            const double share = static_cast<double>(n) / count;
            const double age = (static_cast<double>(samples.size() - i) - share) * secondsPerTick /
                               ribbon.duration;
            if (age > 1 + 1e-9)
                continue;
            const PoseTrails::Sample pose =
                poseBetween(samples[i - 1], samples[i], share, trail.swings);
            rungs.push_back(
                {seen(pose.toWorld(ribbon.offset + (end - ribbon.offset) * (ribbon.taper * age))),
                 seen(pose.toWorld(end)), age, std::exchange(isJoined, true)});
        }
    }
    return rungs;
}

} // namespace

void addRibbon(DrawList& list, const Ribbon& ribbon, const PoseTrails::Trail& trail) {
    const bool isBlade = ribbon.shape == RibbonShape::Blade;
    const double width = isBlade ? 1 : ribbon.width * list.pixelsPerUnit();
    if (ribbon.duration == 0 || width == 0)
        return;
    const std::vector<Rung> rungs = rungsOf(list, ribbon, trail);
    Bounds area = emptyBounds;
    for (const Rung& rung : rungs)
        area = area.joined(boundsAround(rung.base, rung.tip, width / 2 + 2));
    std::optional<BrushSheet> sheet = BrushSheet::inSight(list, area);
    if (!sheet)
        return;
    const auto widthAt = [&](const Rung& rung) {
        return std::max(1.0, width * (1 - ribbon.taper * rung.age));
    };
    for (std::size_t i = 1; i < rungs.size(); ++i) {
        const Rung& older = rungs[i - 1];
        const Rung& newer = rungs[i];
        if (!newer.isJoined)
            continue;
        const double band = std::min(std::floor(newer.age * ribbon.bands), ribbon.bands - 1.0);
        const std::uint32_t color =
            blended(mixed(ribbon.color, ribbon.tailColor, band / std::max(1, ribbon.bands - 1)),
                    ribbon.blend == Blend::Add);
        if (isBlade) {
            sheet->fillTriangle({older.base, older.tip, newer.tip}, color);
            sheet->fillTriangle({older.base, newer.tip, newer.base}, color);
        } else {
            sheet->stroke(std::array{older.tip, newer.tip}, {widthAt(older), widthAt(newer)},
                          color);
        }
    }
    list.useLight(ribbon.lit);
    sheet->addTo(list, tintOf(white, 1, list.ambient(), ribbon.lit), trail.z);
}

} // namespace dabble
