#pragma once

#include "core/render/scene/draw_list.h"

namespace dabble {

/// Paints with a pixel artist's round brush, on a sheet that covers part of the canvas. Places are
/// on the canvas, colours are premultiplied, and later paint replaces earlier.
class BrushSheet {
public:
    explicit BrushSheet(const Bounds& area)
        : m_left(static_cast<int>(area.min.x)), m_top(static_cast<int>(area.min.y)),
          m_sheet(static_cast<int>(area.size().x) + 1, static_cast<int>(area.size().y) + 1) {}
    /// A sheet for what is in sight of `area`, if any is.
    static std::optional<BrushSheet> inSight(const DrawList& list, Bounds area);

    /// The stroke tapers from one of the `widths` to the other. A `rim` is one pixel more all
    /// round.
    void stroke(std::span<const Vec2> line, Vec2 widths, std::uint32_t fill, std::uint32_t rim = 0);
    /// Fills the pixels whose centres are inside.
    void fillTriangle(const std::array<Vec2, 3>& corners, std::uint32_t color);
    /// Leaves the sheet empty.
    void addTo(DrawList& list, std::uint32_t tint, double z);

private:
    /// Where the brush is put down.
    struct Dab {
        int x = 0;
        int y = 0;
        int width = 1;

        bool operator==(const Dab&) const = default;
    };

    /// For each row of a brush, how many pixels it leaves out at each end.
    const std::vector<int>& insetsOf(int width);
    void paint(const Dab& dab, std::uint32_t color);

    int m_left;
    int m_top;
    Canvas m_sheet;
    std::vector<Dab> m_dabs;
    std::vector<std::vector<int>> m_brushes; ///< By width.
};

} // namespace dabble
