#pragma once

#include "editor/document/edits/art/timeline_edits.h"

#include <QRect>

namespace dabble {

/// Where a sequence's parts lie in the timeline: a ruler, and under it a row each for the steps,
/// the events and every track, with their names on the left.
struct SheetLayout {
    const Sequence* sequence = nullptr;
    QSize size;
    int lineHeight = 20;
    double pointsPerSecond = 400;
    QPoint scrolled;

    int namesWidth() const;
    QRect rulerRect() const { return {0, 0, size.width(), lineHeight}; }
    /// The area under the ruler and to the right of the names.
    QRect marksRect() const;
    /// Empty for a row that has nothing in it.
    QRect rowRect(int row) const;
    int rowsHeight() const;
    std::optional<int> rowAt(int y) const;

    int xAt(double seconds) const;
    double secondsAt(int x) const;
    /// The seconds between two labels of the ruler.
    double rulerInterval() const;
    /// Snaps a time to a nearby step edge, or else to a multiple of a fifth of the ruler's
    /// interval.
    double snapped(double seconds) const;

    QRect markRect(Mark mark) const;
    std::optional<Mark> markAt(QPoint point) const;
    Marks marksIn(const QRect& area) const;
    /// The step whose right edge is at `point`.
    std::optional<std::size_t> edgeAt(QPoint point) const;
};

} // namespace dabble
