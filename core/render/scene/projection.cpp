#include "core/render/scene/projection.h"

namespace dabble {

Projection::Projection(Vec2 centre, double pixelsPerUnit, int width, int height)
    : m_pixelsPerUnit(pixelsPerUnit),
      m_origin(Vec2(std::ceil(width / 2.0), std::ceil(height / 2.0)) - snapped(scaled(centre))) {}

} // namespace dabble
