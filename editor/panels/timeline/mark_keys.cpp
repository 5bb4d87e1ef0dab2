#include "editor/panels/timeline/mark_keys.h"

#include "editor/panels/timeline/timeline_session.h"
#include "editor/widgets/arrows.h"

namespace dabble {

namespace {

constexpr double secondsPerNudge = 0.05;

void nudgeMarks(TimelineSession& session, int way) {
    const Marks marks = session.marks();
    session.edit(TimelineSession::tr("Move Key"), [&](Sequence& sequence) {
        if (marks.begin()->row != Mark::steps)
            return shiftMarks(sequence, marks, way * secondsPerNudge);
        const std::size_t first = marks.begin()->index;
        const std::size_t last = marksInRow(sequence, Mark::steps) - marks.size();
        return moveSteps(sequence, marks,
                         way < 0 ? std::max<std::size_t>(first, 1) - 1 : std::min(first + 1, last));
    });
}

/// The first mark of the nearest row that has one, from `row` on.
std::optional<Mark> firstMarkFrom(const Sequence& sequence, int row, int way) {
    for (; row >= Mark::steps && row < std::ssize(sequence.tracks); row += way)
        if (marksInRow(sequence, row) > 0)
            return Mark{row, 0};
    return std::nullopt;
}

} // namespace

void handleMarkKey(TimelineSession& session, QKeyEvent& event) {
    const QPoint way = arrowOf(event);
    const Sequence* sequence = session.sequence();
    if (way.isNull() || !sequence)
        return event.ignore();
    std::optional<Mark> next = firstMarkFrom(*sequence, Mark::steps, 1);
    if (!session.marks().empty()) {
        if (way.x() != 0 && event.modifiers().testFlag(Qt::ShiftModifier))
            return nudgeMarks(session, way.x());
        const Mark now = *session.marks().begin();
        next = way.y() != 0 ? firstMarkFrom(*sequence, now.row + way.y(), way.y())
                            : Mark{now.row, now.index + static_cast<std::size_t>(way.x())};
    }
    if (!next || next->index >= marksInRow(*sequence, next->row))
        return;
    const double seconds = timeOf(*sequence, *next);
    session.setMarks({*next});
    session.scrubTo(seconds);
}

} // namespace dabble
