#include "core/render/raster/quad_mapping.h"

#include "core/model/math/geometry.h"

namespace dabble {
namespace {

int clampedTo(double pixel, int low, int high) {
    return static_cast<int>(std::clamp<double>(pixel, low, high));
}

/// `direction` is the axis as a unit vector on the canvas.
QuadMapping::Axis mappedAxis(const DrawQuad& quad, Vec2 direction, int pixels, int texels) {
    const double scale = static_cast<double>(texels) * fixedOne / pixels;
    const Vec2 cornerPixel = Vec2(1 - quad.width, 1 - quad.height) / 2;
    QuadMapping::Axis axis;
    axis.extent = texels;
    axis.perColumn = std::llround(direction.x * scale);
    axis.perRow = std::llround(direction.y * scale);
    // Anchored at the quad's own corner, so that it looks the same wherever the camera is.
    axis.origin = std::llround((dot(cornerPixel, direction) + pixels / 2.0) * scale) -
                  quad.left * axis.perColumn - quad.top * axis.perRow;
    return axis;
}

} // namespace

QuadMapping::QuadMapping(const DrawQuad& quad, const Texture& texture, const Bend& bend,
                         int canvasWidth, int fromRow, int toRow)
    : m_turned(quad.rotation != 0), m_columnReach(quad.bendsRows ? 0 : bend.largest),
      m_rowReach(quad.bendsRows ? bend.largest : 0) {
    const Vec2 right = rotated({1, 0}, -double{quad.rotation}); // The canvas's y points down.
    const Vec2 down(-right.y, right.x);
    u = mappedAxis(quad, quad.mirrored ? -right : right, quad.width,
                   quad.tiled ? quad.width * quad.reduction : texture.width);
    v = mappedAxis(quad, down, quad.height,
                   quad.tiled ? quad.height * quad.reduction : texture.height);

    const Vec2 size(quad.width, quad.height);
    const double width = size.x * (1 + 2 * m_rowReach / fixedOne / u.extent);
    const double height = size.y * (1 + 2 * m_columnReach / fixedOne / v.extent);
    const Vec2 half = Vec2(width * std::abs(right.x) + height * std::abs(down.x),
                           width * std::abs(right.y) + height * std::abs(down.y)) /
                      2;
    const Vec2 centre = Vec2(quad.left, quad.top) + size / 2;
    m_firstColumn = clampedTo(std::floor(centre.x - half.x), 0, canvasWidth);
    m_endColumn = clampedTo(std::ceil(centre.x + half.x), 0, canvasWidth);
    firstRow = clampedTo(std::floor(centre.y - half.y), fromRow, toRow);
    endRow = clampedTo(std::ceil(centre.y + half.y), fromRow, toRow);
}

std::pair<int, int> QuadMapping::narrowedColumns(int y) const {
    int first = m_firstColumn;
    int end = m_endColumn;
    const auto narrow = [&](const Axis& axis, double margin) {
        if (axis.perColumn == 0)
            return;
        const auto start = static_cast<double>(axis.at(0, y));
        const auto step = static_cast<double>(axis.perColumn);
        const double enters = (-margin - start) / step;
        const double leaves = (static_cast<double>(axis.extent) * fixedOne + margin - start) / step;
        first = clampedTo(std::min(enters, leaves), first, end);
        end = clampedTo(std::max(enters, leaves) + 1, first, end);
    };
    narrow(u, m_rowReach);
    narrow(v, m_columnReach);
    return {first, end};
}

} // namespace dabble
