#pragma once

#include <QPoint>
#include <QSize>
#include <functional>
#include <optional>
#include <vector>

namespace dabble {

struct PackedPage {
    QSize size;
    std::vector<QPoint> corners; ///< Each rectangle's top left, in the order given.
};

/// Places rectangles `gap` apart on one page that is about square. None if they do not fit.
std::optional<PackedPage> packRectangles(const std::vector<QSize>& sizes, int gap, int longestSide);

/// Splits `count` items into pages: calls `tryPage(first, end, longestSide)` on ranges until every
/// item has been in a range for which it returned true. An item that fails alone is retried with
/// `maxImageSide`. Returns the first item that still fails, if any.
std::optional<std::size_t>
fillPages(std::size_t count, int longestSide,
          const std::function<bool(std::size_t first, std::size_t end, int side)>& tryPage);

} // namespace dabble
