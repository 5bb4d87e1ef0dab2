#include "core/effects/particles/birth_places.h"

namespace dabble {
namespace {

/// A path, measured along its length.
class MeasuredPath {
public:
    explicit MeasuredPath(const std::vector<Vec2>& points) : m_points(points) {
        for (std::size_t i = 1; i < points.size(); ++i)
            m_ends.push_back((i > 1 ? m_ends.back() : 0) + length(points[i] - points[i - 1]));
    }

    Vec2 at(double share) const {
        if (m_ends.empty())
            return m_points.empty() ? Vec2() : m_points.front();
        const double distance = share * m_ends.back();
        const auto i = static_cast<std::size_t>(
            std::lower_bound(m_ends.begin(), m_ends.end(), distance) - m_ends.begin());
        return m_points[i + 1] + normalized(m_points[i] - m_points[i + 1]) * (m_ends[i] - distance);
    }

private:
    const std::vector<Vec2>& m_points;
    std::vector<double> m_ends;
};

/// A place in the world, in the axes that the emitter's position has.
Vec2 toEmitter(Vec2 world, const Relative& relative, const EmitterPose& entity) {
    Vec2 local = world - entity.position;
    if (relative.positionRotation)
        local = mirroredIf(entity.mirrored, rotated(local, -entity.rotation));
    return relative.scale ? Vec2(local.x / entity.size.x, local.y / entity.size.y) : local;
}

} // namespace

void placeInShape(ParticleArrays& arrays, ParticleRange range, const Births& births,
                  std::size_t skipped, RandomKey key, const Emitter& emitter,
                  const EmitterPose& entity, const SpritePixels& pixels) {
    const MeasuredPath path(emitter.points);
    for (std::size_t n = 0; n < range.count; ++n) {
        const double share =
            key.with(static_cast<std::uint32_t>(births.firstSerial + skipped + n)).fraction();
        const std::size_t i = range.first + n;
        Vec2 place;
        if (emitter.readsSprite()) {
            const std::size_t pixel =
                emitter.breaksSprite()
                    ? skipped + n
                    : static_cast<std::size_t>(share * static_cast<double>(pixels.size()));
            place = toEmitter(pixels.placeOf(pixel), emitter.relative, entity);
            if (!arrays.color.empty())
                arrays.color[i] = pixels.colorOf(pixel);
        } else {
            place = path.at(share);
        }
        arrays.x[i] = static_cast<float>(place.x);
        arrays.y[i] = static_cast<float>(place.y);
    }
}

} // namespace dabble
