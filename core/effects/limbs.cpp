#include "core/effects/limbs.h"

#include "core/model/math/random.h"

namespace dabble {
namespace {

constexpr int tentacleSegments = 14;

/// Between -1 and 1, the knee points partly at the viewer and is foreshortened.
double kneeSide(const Legs& legs, const LegLayout& layout, const EntityState& body,
                std::size_t foot, Vec2 ankle) {
    const double slot = layout.slot(foot);
    if (layout.topDown()) {
        const std::size_t pair = foot / 2;
        const bool inFront = std::cmp_less(4 * pair + 2, legs.feet);
        const bool forward =
            legs.limbs.knees == Knees::Outward ? !inFront : legs.limbs.knees == Knees::Forward;
        return (forward ? -slot : slot) * 0.35;
    }
    if (legs.limbs.knees == Knees::Outward)
        return std::clamp(slot / 2 + 3 * (ankle.x - layout.hip(foot).x) / legs.reach, -1.0, 1.0);
    return body.mirrored == (legs.limbs.knees == Knees::Backward) ? 1 : -1;
}

} // namespace

Vec2 kneeOf(Vec2 hip, Vec2 foot, double reach, double side) {
    const Vec2 way = foot - hip;
    const double out = std::sqrt(std::max(0.0, reach * reach - dot(way, way))) / 2;
    const Vec2 left = way == Vec2() ? Vec2(1, 0) : normalized({-way.y, way.x});
    return hip + way / 2 + left * (side * out);
}

std::vector<Vec2> limbLine(const Legs& legs, const LegLayout& layout, const EntityState& body,
                           std::size_t foot, Vec2 sole, double heel, double seconds) {
    const Vec2 hip = layout.hip(foot);
    const Vec2 ankle = sole + Vec2(0, heel);
    if (legs.limbs.kind == LimbKind::Bones)
        return {hip,
                kneeOf(hip, ankle, std::max(legs.reach - heel, legs.reach / 2),
                       kneeSide(legs, layout, body, foot, ankle)),
                ankle};

    // A tentacle's slack goes into an arch, and into a wave that runs out to its tip.
    const RandomKey key = RandomKey().with(foot);
    const Vec2 way = ankle - hip;
    const double slack = std::sqrt(std::max(0.0, legs.reach * legs.reach - dot(way, way)));
    const Vec2 left = normalized({-way.y, way.x});
    const double arch =
        layout.topDown() ? 0.3 * (key.fraction() - 0.5) : left.y * (0.1 + 0.3 * key.fraction());
    const double swell = legs.limbs.curl * (0.16 * slack + 0.03 * legs.reach);
    const double phase = tau * key.with(1).fraction() - seconds * (3 + 3 * key.with(2).fraction());
    const double waves = tau * (1 + 0.6 * key.with(3).fraction()) / tentacleSegments;
    const Vec2 turn = rotated({1, 0}, waves);
    Vec2 wave = rotated({1, 0}, phase);
    std::vector<Vec2> line;
    line.reserve(tentacleSegments + 1);
    for (int i = 0; i <= tentacleSegments; ++i) {
        const double share = static_cast<double>(i) / tentacleSegments;
        const double free = 4 * share * (1 - share);
        line.push_back(hip + way * share + left * (free * (arch * slack + swell * wave.y)));
        wave = {wave.x * turn.x - wave.y * turn.y, wave.x * turn.y + wave.y * turn.x};
    }
    return line;
}

} // namespace dabble
