#include "editor/formats/image/slicing/slicing.h"

#include "core/model/schema/problem.h"
#include "editor/formats/image/colors/color_table.h"

namespace dabble {
namespace {

int cellsAlong(int side, int cell, const SliceOptions& grid) {
    return std::max(0, side - grid.margin + grid.spacing) / (cell + grid.spacing);
}

std::vector<Frame> gridFrames(QSize image, const SliceOptions& grid) {
    const int columns = cellsAlong(image.width(), grid.width, grid);
    const int count = columns * cellsAlong(image.height(), grid.height, grid);
    if (count == 0 || count > static_cast<int>(maxFrames))
        throw Error("", "",
                    translate("formats", "a grid of %1 by %2 makes %3 frames; it must make 1 to %4")
                        .arg(grid.width)
                        .arg(grid.height)
                        .arg(count)
                        .count(maxFrames));
    std::vector<Frame> frames;
    frames.reserve(static_cast<std::size_t>(count));
    for (int i = 0; i < count; ++i)
        frames.push_back({.x = grid.margin + i % columns * (grid.width + grid.spacing),
                          .y = grid.margin + i / columns * (grid.height + grid.spacing),
                          .width = grid.width,
                          .height = grid.height});
    return frames;
}

/// Finds the smallest boxes that have only background around them.
class IslandFinder {
public:
    explicit IslandFinder(const QImage& argb) : m_bounds(argb.rect()) {
        const QRgb background = backgroundOf(argb);
        m_cells.reserve(pixelsIn(argb).size());
        for (const QRgb color : pixelsIn(argb))
            m_cells.push_back(visibleColor(color) == background ? Water : Land);
    }

    std::vector<QRect> find(const JobProgress& progress) {
        std::vector<QRect> boxes;
        for (int y = 0; y < m_bounds.height() && boxes.size() <= maxFrames; ++y)
            for (int x = 0; x < m_bounds.width(); ++x)
                if (*rowAt(x, y) == Land) {
                    progress.report(y, m_bounds.height());
                    fill(boxes.emplace_back(grown({x, y, 1, 1})), Boxed);
                }
        // A later box may have swallowed earlier ones.
        std::vector<QRect> outermost;
        std::reverse(boxes.begin(), boxes.end());
        for (const QRect& box : boxes)
            if (*rowAt(box.x(), box.y()) == Boxed)
                fill(outermost.emplace_back(box), Water);
        return boxes.size() > maxFrames ? boxes : outermost;
    }

private:
    enum Cell : std::uint8_t { Water, Land, Boxed };

    Cell* rowAt(int x, int y) { return m_cells.data() + qsizetype{y} * m_bounds.width() + x; }

    void fill(const QRect& box, Cell cell) {
        for (int y = box.top(); y <= box.bottom(); ++y)
            std::fill_n(rowAt(box.x(), y), box.width(), cell);
    }

    bool holdsLand(QRect area) {
        area &= m_bounds;
        for (int y = area.top(); y <= area.bottom(); ++y)
            for (int x = area.left(); x <= area.right(); ++x)
                if (*rowAt(x, y) != Water)
                    return true;
        return false;
    }

    QRect grown(QRect box) {
        for (QRect last; last != box;) {
            last = box;
            const QRect ring = box.adjusted(-1, -1, 1, 1);
            const auto reach = [&](int x, int y, int width, int height) {
                return holdsLand({x, y, width, height}) ? 1 : 0;
            };
            box.adjust(-reach(ring.left(), ring.top(), 1, ring.height()),
                       -reach(ring.left(), ring.top(), ring.width(), 1),
                       reach(ring.right(), ring.top(), 1, ring.height()),
                       reach(ring.left(), ring.bottom(), ring.width(), 1));
        }
        return box;
    }

    QRect m_bounds;
    std::vector<Cell> m_cells;
};

/// Sorts into reading order. A box joins a row if it starts above the bottom of every box in it.
void sortIntoRows(std::vector<QRect>& boxes) {
    std::sort(boxes.begin(), boxes.end(), [](const QRect& a, const QRect& b) {
        return std::pair(a.top(), a.left()) < std::pair(b.top(), b.left());
    });
    for (auto start = boxes.begin(), end = start; start != boxes.end(); start = end) {
        for (int bottom = start->bottom(); end != boxes.end() && end->top() <= bottom; ++end)
            bottom = std::min(bottom, end->bottom());
        std::sort(start, end, [](const QRect& a, const QRect& b) { return a.left() < b.left(); });
    }
}

std::vector<Frame> islandFrames(const QImage& image, const JobProgress& progress) {
    std::vector<QRect> boxes =
        IslandFinder(image.convertToFormat(QImage::Format_ARGB32)).find(progress);
    if (boxes.empty())
        throw Error("", "", translate("formats", "the image is all background: it has no islands"));
    if (boxes.size() > maxFrames)
        throw Error("", "", translate("formats", "it has more than %1 islands").count(maxFrames));
    sortIntoRows(boxes);
    std::vector<Frame> frames;
    frames.reserve(boxes.size());
    for (const QRect& box : boxes)
        frames.push_back(
            {.x = box.x(), .y = box.y(), .width = box.width(), .height = box.height()});
    return frames;
}

} // namespace

std::vector<Frame> sliceImage(const QImage& image, const SliceOptions& options,
                              const JobProgress& progress) {
    if (options.mode == SliceMode::Whole)
        return artworkOf(image).frames;
    return options.mode == SliceMode::Grid ? gridFrames(image.size(), options)
                                           : islandFrames(image, progress);
}

QSize spareOfGrid(QSize image, const SliceOptions& grid) {
    const auto spare = [&](int side, int cell) {
        const int covered = cellsAlong(side, cell, grid) * (cell + grid.spacing) - grid.spacing;
        const int rest = side - grid.margin - covered;
        return rest <= std::max(grid.margin, grid.spacing) ? 0 : rest;
    };
    return {spare(image.width(), grid.width), spare(image.height(), grid.height)};
}

QRgb backgroundOf(const QImage& argb) {
    const std::span pixels = pixelsIn(argb);
    return std::any_of(pixels.begin(), pixels.end(), [](QRgb color) { return qAlpha(color) == 0; })
               ? 0
               : pixels.front();
}

} // namespace dabble
