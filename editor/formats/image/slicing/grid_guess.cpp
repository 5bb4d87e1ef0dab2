#include "editor/formats/image/slicing/grid_guess.h"

#include "editor/formats/image/colors/color_table.h"
#include "editor/formats/image/slicing/slicing.h"

#include <QRegularExpression>
#include <numeric>

namespace dabble {
namespace {

constexpr int smallestCell = 6;
constexpr int widestGap = 2;
constexpr int largestOblong = 96;

/// Counts for each column, or each row.
struct Profile {
    explicit Profile(int side)
        : drawn(static_cast<std::size_t>(side)), joined(drawn), changed(drawn) {}

    int side() const { return static_cast<int>(drawn.size()); }

    void add(int line, QRgb color, QRgb before, QRgb background) {
        const auto at = static_cast<std::size_t>(line);
        drawn[at] += color != background ? 1 : 0;
        joined[at] += color != background && before != background ? 1 : 0;
        changed[at] += color != before && line > 0 ? 1 : 0;
    }

    std::vector<int> drawn;   ///< Pixels that are not background.
    std::vector<int> joined;  ///< Drawn pixels that touch a drawn pixel in the line before.
    std::vector<int> changed; ///< Pixels that differ from the line before.
};

int sumOf(const std::vector<int>& counts, int from, int length) {
    return std::accumulate(counts.begin() + from, counts.begin() + from + length, 0);
}

/// Whether cells of this size fill the side, and cut through nothing.
bool cutsCleanly(const Profile& profile, int cell, int margin, int spacing) {
    const int span = profile.side() - 2 * margin + spacing;
    if (span < cell + spacing || span % (cell + spacing) != 0)
        return false;
    int inside = 0;
    int filled = 0;
    for (int start = margin; start + cell <= profile.side() - margin; start += cell + spacing) {
        if (profile.joined[static_cast<std::size_t>(start)] > 0)
            return false;
        const int drawn = sumOf(profile.drawn, start, cell);
        inside += drawn;
        filled += drawn > 0 ? 1 : 0;
    }
    const int cells = span / (cell + spacing);
    return inside == sumOf(profile.drawn, 0, profile.side()) && 2 * filled > cells;
}

/// The smallest cell size that cuts cleanly, or 0 if there is none.
int smallestCleanCell(const Profile& profile, int margin, int spacing) {
    for (int cell = smallestCell; cell <= profile.side(); ++cell)
        if (cutsCleanly(profile, cell, margin, spacing))
            return cell;
    return 0;
}

SliceOptions gridOf(int width, int height, int margin = 0, int spacing = 0) {
    return {.mode = SliceMode::Grid,
            .width = width,
            .height = height,
            .margin = margin,
            .spacing = spacing};
}

/// The grid with the most cells; of equals, the one with the least margin and spacing.
std::optional<SliceOptions> gridByGaps(const Profile& columns, const Profile& rows) {
    std::optional<SliceOptions> best;
    int mostCells = 1;
    for (int margin = 0; margin <= widestGap; ++margin)
        for (int spacing = 0; spacing <= widestGap; ++spacing) {
            const SliceOptions grid =
                gridOf(smallestCleanCell(columns, margin, spacing),
                       smallestCleanCell(rows, margin, spacing), margin, spacing);
            if (grid.width == 0 || grid.height == 0)
                continue;
            const int cells = (columns.side() - 2 * margin + spacing) / (grid.width + spacing) *
                              ((rows.side() - 2 * margin + spacing) / (grid.height + spacing));
            if (cells > mostCells) {
                mostCells = cells;
                best = grid;
            }
        }
    return best;
}

/// The square grid whose lines show the most significant excess of colour changes over the average.
std::optional<SliceOptions> gridByEdges(const Profile& columns, const Profile& rows) {
    std::optional<SliceOptions> best;
    double bestScore = 1; // A lower score may be chance.
    for (int cell = 8; cell <= std::min(columns.side(), rows.side()); ++cell) {
        if (columns.side() % cell != 0 || rows.side() % cell != 0)
            continue;
        double excess = 0;
        int edges = 0;
        for (const Profile* profile : {&columns, &rows}) {
            const double mean =
                (sumOf(profile->changed, 0, profile->side()) + 1.0) / profile->side();
            for (int line = cell; line < profile->side(); line += cell, ++edges)
                excess += profile->changed[static_cast<std::size_t>(line)] / mean - 1;
        }
        if (const double score = excess / std::sqrt(edges + 1); edges > 2 && score > bestScore) {
            bestScore = score;
            best = gridOf(cell, cell);
        }
    }
    return best;
}

std::optional<SliceOptions> gridByName(QSize image, const QString& fileName) {
    static const QRegularExpression pattern(
        R"((?<![0-9])([1-9][0-9]{0,3})(?: ?[xX×] ?([1-9][0-9]{0,3})|px))");
    const QRegularExpressionMatch match = pattern.match(fileName);
    const int width = match.captured(1).toInt();
    const QSize cell(width, match.hasCaptured(2) ? match.captured(2).toInt() : width);
    for (int spacing = 0; match.hasMatch() && cell != image && spacing <= widestGap; ++spacing)
        if ((image.width() + spacing) % (cell.width() + spacing) == 0 &&
            (image.height() + spacing) % (cell.height() + spacing) == 0)
            return gridOf(cell.width(), cell.height(), 0, spacing);
    return std::nullopt;
}

} // namespace

std::optional<SliceOptions> guessGrid(const QImage& image, const QString& fileName) {
    if (std::optional<SliceOptions> named = gridByName(image.size(), fileName))
        return named;
    const QImage argb = image.convertToFormat(QImage::Format_ARGB32);
    const QRgb background = backgroundOf(argb);
    Profile columns(argb.width());
    Profile rows(argb.height());
    const QRgb* pixel = pixelsIn(argb).data();
    for (int y = 0; y < argb.height(); ++y)
        for (int x = 0; x < argb.width(); ++x, ++pixel) {
            const QRgb color = visibleColor(*pixel);
            columns.add(x, color, x > 0 ? visibleColor(pixel[-1]) : background, background);
            rows.add(y, color, y > 0 ? visibleColor(pixel[-argb.width()]) : background, background);
        }
    std::optional<SliceOptions> gaps = gridByGaps(columns, rows);
    // A tile sheet may have empty bands between its groups, which are not its grid.
    const bool isCoarse =
        gaps && gaps->width != gaps->height && std::max(gaps->width, gaps->height) > largestOblong;
    if (gaps && !isCoarse)
        return gaps;
    const std::optional<SliceOptions> edges = gridByEdges(columns, rows);
    return edges ? edges : gaps;
}

} // namespace dabble
