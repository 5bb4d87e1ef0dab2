#pragma once

#include <QPoint>
#include <QSize>
#include <functional>
#include <optional>
#include <vector>

namespace dabble {

struct PackedPage {
    QSize size;
    std::vector<QPoint> corners; ///< The top left of each, in the order given.
};

/// Places rectangles `gap` apart on one page that is about square. None if they do not fit.
std::optional<PackedPage> packRectangles(const std::vector<QSize>& sizes, int gap, int longestSide);

/// Calls `tryPage(first, end, longestSide)` for runs of `count` items until each has been in one
/// for which it returned true. An item that fails alone is tried with `maxImageSide`; the first
/// to fail even so is returned.
std::optional<std::size_t>
fillPages(std::size_t count, int longestSide,
          const std::function<bool(std::size_t first, std::size_t end, int side)>& tryPage);

} // namespace dabble
