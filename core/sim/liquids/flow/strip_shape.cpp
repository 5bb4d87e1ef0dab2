#include "core/sim/liquids/flow/strip_shape.h"

#include <tuple>

namespace dabble {
namespace {

/// A lesser drop beside a floor is only a step.
constexpr double shallowestHole = 9;
/// No span is cut into a part thinner than this.
constexpr double thinnestPart = 1;

/// A hole's part in one column.
struct Cut {
    int column = 0;
    double height = 0;
    int width = 0;
};

class ColumnSpans {
public:
    ColumnSpans(std::vector<FlowSpan> spans, int first)
        : m_spans(std::move(spans)), m_first(first) {
        for (std::size_t i = 0; i < m_spans.size(); ++i)
            if (i == 0 || m_spans[i].column != m_spans[i - 1].column)
                m_starts.push_back(i);
        m_starts.push_back(m_spans.size());
    }

    const std::vector<FlowSpan>& all() const { return m_spans; }
    bool has(int column) const {
        return column >= m_first && column - m_first + 1 < std::ssize(m_starts);
    }
    std::span<const FlowSpan> of(int column) const {
        const auto at = static_cast<std::size_t>(column - m_first);
        return {m_spans.data() + m_starts[at], m_starts[at + 1] - m_starts[at]};
    }
    /// How far the floor is below `y`. 0 unless the column is open on both sides of that height.
    double dropAt(int column, double y) const {
        for (const FlowSpan& span : of(column))
            if (span.ceiling >= y + thinnestPart)
                return std::max(0.0, y - span.floor);
        return 0;
    }

private:
    std::vector<FlowSpan> m_spans;
    std::vector<std::size_t> m_starts;
    int m_first;
};

/// Cuts the columns beside a floor at its height, if they are a hole.
void findHole(const ColumnSpans& columns, const FlowSpan& ledge, int side, std::vector<Cut>& cuts) {
    for (int width = 0; width <= widestHole; ++width) {
        const int column = ledge.column + side * (width + 1);
        if (!columns.has(column))
            return;
        const double drop = columns.dropAt(column, ledge.floor);
        if (width == 0 && drop < shallowestHole)
            return;
        if (drop < thinnestPart) {
            for (int i = 1; i <= width; ++i)
                cuts.push_back({ledge.column + side * i, ledge.floor, width});
            return;
        }
    }
}

std::vector<Cut> cutsIn(const ColumnSpans& columns) {
    std::vector<Cut> cuts;
    for (const FlowSpan& span : columns.all())
        for (const int side : {-1, 1})
            if (!span.isBottomless())
                findHole(columns, span, side, cuts);
    std::sort(cuts.begin(), cuts.end(), [](const Cut& a, const Cut& b) {
        return std::tie(a.column, a.height, a.width) < std::tie(b.column, b.height, b.width);
    });
    return cuts;
}

} // namespace

StripShape shapeOfStrip(int index, const WallSource& walls) {
    const int first = index * stripColumns;
    const int margin = widestHole + 1;
    const ColumnSpans columns(walls(first - margin, stripColumns + 1 + 2 * margin), first - margin);
    const std::vector<Cut> cuts = cutsIn(columns);

    // The next strip's first column is cut too, since the last pipes lead there.
    StripShape shape;
    auto cut = std::partition_point(cuts.begin(), cuts.end(),
                                    [=](const Cut& each) { return each.column < first; });
    for (std::size_t i = 0; i <= stripColumns; ++i) {
        shape.firstSpans[i] = static_cast<std::uint32_t>(shape.spans.size());
        for (FlowSpan span : columns.of(first + static_cast<int>(i))) {
            for (; cut != cuts.end() && cut->column == span.column && cut->height < span.ceiling;
                 ++cut) {
                if (cut->height < span.floor + thinnestPart)
                    continue;
                shape.spans.push_back({span.floor, cut->height, span.column, span.hole});
                span = {cut->height, span.ceiling, span.column, cut->width};
            }
            shape.spans.push_back(span);
        }
    }
    for (std::size_t i = 0; i < stripColumns; ++i) {
        const std::size_t end = i + 1 < stripColumns ? shape.firstSpans[i + 2] : shape.spans.size();
        FlowPipe pipe{shape.firstSpans[i], shape.firstSpans[i + 1]};
        while (pipe.left < shape.firstSpans[i + 1] && pipe.right < end) {
            const FlowSpan& left = shape.spans[pipe.left];
            const FlowSpan& right = shape.spans[pipe.right];
            if (std::max(left.floor, right.floor) < std::min(left.ceiling, right.ceiling) &&
                !(left.isBottomless() && right.isBottomless()))
                shape.pipes.push_back(pipe);
            ++(left.ceiling < right.ceiling ? pipe.left : pipe.right);
        }
    }
    shape.spans.resize(shape.firstSpans.back());
    return shape;
}

} // namespace dabble
