#include "editor/tools/shape_tracing.h"

#include "core/model/math/polygon.h"

#include <QPainterPath>
#include <QRegion>

namespace dabble {
namespace {

/// Douglas and Peucker's method: adds the corners between `first` and `last` that matter.
void addTellingCorners(const Corners& ring, std::size_t first, std::size_t last, double tolerance,
                       Corners& kept) {
    const Vec2 from = ring[first];
    const Vec2 way = ring[last % ring.size()] - from;
    std::pair furthest(tolerance, first);
    for (std::size_t i = first + 1; i < last; ++i) {
        const Vec2 off = ring[i] - from;
        const double along =
            way == Vec2() ? 0 : std::clamp(dot(off, way) / dot(way, way), 0.0, 1.0);
        if (const double distance = length(off - way * along); distance > furthest.first)
            furthest = {distance, i};
    }
    if (furthest.second == first)
        return;
    addTellingCorners(ring, first, furthest.second, tolerance, kept);
    kept.push_back(ring[furthest.second]);
    addTellingCorners(ring, furthest.second, last, tolerance, kept);
}

/// Corners on the picture's border stay, so that the shapes of neighbouring tiles meet.
Corners smoothedOutline(Corners ring, QSize size, double tolerance) {
    const auto isPinned = [&](Vec2 corner) {
        return corner.x == 0 || corner.y == 0 || corner.x == size.width() ||
               corner.y == size.height();
    };
    std::ranges::rotate(ring, std::ranges::find_if(ring, isPinned));
    Corners kept;
    for (std::size_t first = 0; first < ring.size();) {
        std::size_t last = first + 1;
        while (last < ring.size() && !isPinned(ring[last]))
            ++last;
        kept.push_back(ring[first]);
        addTellingCorners(ring, first, last, tolerance, kept);
        first = last;
    }
    return kept;
}

} // namespace

std::vector<TileShape> tracedShapes(const QImage& picture) {
    QRegion solid;
    for (int y = 0; y < picture.height(); ++y)
        for (int x = 0; x < picture.width(); ++x) {
            const int first = x;
            while (x < picture.width() && qAlpha(picture.pixel(x, y)) >= 128)
                ++x;
            solid += QRect(first, y, x - first, 1);
        }
    QPainterPath path;
    path.addRegion(solid);
    const QList<QPolygonF> rings = path.simplified().toSubpathPolygons();
    std::vector<TileShape> shapes;
    for (const QPolygonF& ring : rings) {
        const auto encloses = [&](const QPolygonF& other) {
            return &other != &ring && other.boundingRect().contains(ring.boundingRect()) &&
                   ring.subtracted(other).isEmpty();
        };
        if (ring.size() < 4 || shapes.size() == maxShapesPerTile ||
            std::ranges::any_of(rings, encloses))
            continue;
        Corners corners;
        for (const QPointF& corner : ring.first(ring.size() - 1))
            corners.emplace_back(corner.x(), corner.y());
        Corners kept = smoothedOutline(corners, picture.size(), 1);
        if (kept.size() < 3)
            kept = corners;
        if (kept.size() > maxPolygonPoints)
            kept = smoothedOutline(corners, {-1, -1},
                                   std::max(picture.width(), picture.height()) / 32.0);
        if (kept.size() > 2 && kept.size() <= maxPolygonPoints)
            shapes.push_back({.points = std::move(kept)});
    }
    return shapes;
}

} // namespace dabble
