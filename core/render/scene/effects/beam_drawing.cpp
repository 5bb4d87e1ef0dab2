#include "core/render/scene/effects/beam_drawing.h"

#include "core/render/raster/colors.h"
#include "core/render/scene/brush_sheet.h"
#include "core/render/scene/pixel_shift.h"

namespace dabble {
namespace {

using Bolt = std::vector<Vec2>;

/// Halves a line again and again, and moves each new corner sideways. No corner strays further than
/// `jitter`. It stops at pieces of about `piece`.
Bolt jaggedLine(Vec2 from, Vec2 to, double jitter, double piece, RandomKey key) {
    constexpr std::size_t mostPieces = 256;
    constexpr double roughness = 0.62;
    const Vec2 side = normalized({from.y - to.y, to.x - from.x});
    std::size_t pieces = 1;
    while (pieces < mostPieces && length(to - from) > piece * static_cast<double>(pieces))
        pieces *= 2;
    std::vector<double> strays(pieces + 1);
    double reach = jitter;
    for (std::size_t step = pieces / 2; step > 0; step /= 2) {
        for (std::size_t i = step; i < pieces; i += 2 * step)
            strays[i] = std::clamp((strays[i - step] + strays[i + step]) / 2 +
                                       Range(-reach, reach).at(key.with(i).fraction()),
                                   -jitter, jitter);
        reach *= roughness;
    }
    Bolt line;
    for (std::size_t i = 0; i <= pieces; ++i)
        line.push_back(from + (to - from) * (static_cast<double>(i) / static_cast<double>(pieces)) +
                       side * strays[i]);
    return line;
}

Bolt branchOf(const Bolt& trunk, double jitter, double piece, RandomKey key) {
    const Vec2 start = trunk[static_cast<std::size_t>(Range(0.1, 0.8).at(key.fraction()) *
                                                      static_cast<double>(trunk.size()))];
    const double turn =
        Range(0.3, 0.8).at(key.with("turn").fraction()) * (key.bits() % 2 == 0 ? 1 : -1);
    const Vec2 way = rotated(trunk.back() - trunk.front(), turn) *
                     Range(0.12, 0.3).at(key.with("length").fraction());
    return jaggedLine(start, start + way, jitter / 2, piece, key);
}

} // namespace

void addBeam(DrawList& list, const Scene& scene, std::size_t index) {
    const Entity& entity = scene.cast.componentsOf(index);
    const Beam& beam = *entity.beam;
    const auto target = beam.target.empty() ? std::nullopt : scene.cast.linked(index, beam.target);
    if (!beam.enabled || beam.width == 0 || (!target && !beam.target.empty()))
        return;
    const double scale = list.pixelsPerUnit();
    const auto placeOf = [&](std::size_t owner, Vec2 offset) {
        const EntityState& pose = scene.state.entities[owner];
        return pose.position + rotated(mirroredIf(pose.mirrored, offset), pose.rotation) +
               pixelShiftOf(scene.cast, scene.state, owner, scale);
    };
    const Vec2 from = placeOf(index, beam.offset);
    Vec2 to = target ? placeOf(*target, {}) : placeOf(index, beam.end);
    if (const auto hit = beam.blocked
                             ? scene.solids.firstHit(index, from, to, Solids::Kinds::Massless)
                             : std::nullopt)
        to = from + normalized(to - from) * hit->gap;

    const auto moment = static_cast<std::uint64_t>(static_cast<double>(scene.state.tick) *
                                                   beam.frequency / ticksPerSecond);
    const RandomKey key = RandomKey().with(scene.cast.idOf(index)).with("beam").with(moment);
    const double width =
        std::max(1.0, std::round(beam.width * scale * (1 - beam.flicker * key.fraction())));
    const double jitter = beam.jitter * scale;
    const double piece = jitter > 0 ? 7.0 / list.reduction() : 1024;
    // Off the half pixel, where rounding could go either way.
    const Vec2 nudge(-0.01, -0.01);
    std::vector<Bolt> lines = {
        jaggedLine(list.toCanvas(from) + nudge, list.toCanvas(to) + nudge, jitter, piece, key)};
    for (int i = 0; jitter > 0 && i < beam.branches; ++i)
        lines.push_back(branchOf(lines.front(), jitter, piece,
                                 key.with("branch").with(static_cast<std::uint64_t>(i))));
    Bounds area = emptyBounds;
    for (const Bolt& line : lines)
        for (const Vec2 corner : line)
            area = area.joined(boundsAround(corner, corner, width / 2 + 2));
    std::optional<BrushSheet> sheet = BrushSheet::inSight(list, area);
    if (!sheet)
        return;
    // The core is about half as wide, and centred to the pixel.
    const double core = width < 3 ? width : width - 2 * std::round(width / 4);
    for (const bool isCore : {false, true}) {
        const std::uint32_t color =
            blended(isCore ? beam.coreColor : beam.color, beam.blend == Blend::Add);
        const double full = isCore ? core : width;
        sheet->stroke(lines.front(), {full, full}, color);
        for (std::size_t i = 1; i < lines.size() && (!isCore || core > 2); ++i)
            sheet->stroke(lines[i], {std::max(1.0, full / 2), 1}, color);
    }
    list.useLight(0);
    sheet->addTo(list, 0xffffffff, entity.transform.z);
}

} // namespace dabble
