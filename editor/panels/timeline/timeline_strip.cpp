#include "editor/panels/timeline/timeline_strip.h"

#include "editor/panels/timeline/mark_keys.h"
#include "editor/panels/timeline/sheet_painting.h"
#include "editor/widgets/style.h"

#include <QMouseEvent>
#include <QPainter>
#include <QScrollBar>

namespace dabble {
namespace {

// In points.
constexpr double widestMeanStep = 96;
constexpr int scrollBarWidth = 9;
constexpr int leastDrag = 3;

constexpr double zoomPerStep = 1.25;
constexpr double mostPointsPerSecond = 20'000;

} // namespace

TimelineStrip::TimelineStrip(TimelineSession& session)
    : m_session(session), m_across(new QScrollBar(Qt::Horizontal, this)),
      m_down(new QScrollBar(Qt::Vertical, this)) {
    setMouseTracking(true);
    setFocusPolicy(Qt::StrongFocus);
    setAccessibleName(tr("Steps, keys and events"));
    setMinimumSize(200, 80);
    for (QScrollBar* bar : {m_across, m_down}) {
        bar->setSingleStep(20);
        bar->setCursor(Qt::ArrowCursor);
        connect(bar, &QScrollBar::valueChanged, this, &TimelineStrip::fit);
    }
    connect(&session, &TimelineSession::changed, this, &TimelineStrip::fit);
    onThemeChange(this, [this] { fit(); });
    connect(&session, &TimelineSession::playheadMoved, this, [this] {
        const auto seconds = m_session.playhead();
        const auto x =
            seconds && m_session.sequence() ? std::optional(sheet().xAt(*seconds)) : std::nullopt;
        for (const auto& moved : {m_playheadX, x})
            if (moved)
                update(*moved - 2, 0, 4, height());
    });
}

SheetLayout TimelineStrip::sheet() const {
    return {m_session.sequence(),
            size(),
            fontMetrics().height() + 4,
            m_pointsPerSecond,
            {m_across->value(), m_down->value()}};
}

void TimelineStrip::fit() {
    m_picture = {};
    update();
    const Sequence* shown = m_session.sequence();
    m_zoomed = std::exchange(m_shown, m_session.id()) == m_shown && m_zoomed;
    QSize overflow;
    if (shown) {
        double end = std::max(shown->duration(), shown->startOf(shown->steps.size()));
        for (int row = Mark::events; row < std::ssize(shown->tracks); ++row)
            if (const std::size_t count = marksInRow(*shown, row); count > 0)
                end = std::max(end, timeOf(*shown, {row, count - 1}));
        const double room = sheet().marksRect().width();
        // The scale holds still during a drag, or the edge would run away from the pointer.
        if (!m_zoomed && m_drag == Drag::None) {
            const bool onlySteps =
                sheet().namesWidth() == 0 && shown->length == 0 && !shown->steps.empty();
            const double most =
                onlySteps ? widestMeanStep * static_cast<double>(shown->steps.size()) : room;
            m_pointsPerSecond = std::min(room * 0.9, most) / (end > 0 ? end : 1);
        }
        overflow = {static_cast<int>(std::min(end * m_pointsPerSecond - room * 0.9, 1e9)),
                    sheet().rowsHeight() - sheet().marksRect().height()};
    }
    m_across->setGeometry(0, height() - scrollBarWidth, width() - scrollBarWidth, scrollBarWidth);
    m_down->setGeometry(width() - scrollBarWidth, 0, scrollBarWidth, height());
    for (const auto& [bar, beyond] :
         {std::pair(m_across, overflow.width()), {m_down, overflow.height()}}) {
        bar->setPageStep(bar == m_across ? width() : height());
        bar->setMaximum(std::max(0, beyond));
        bar->setVisible(beyond > 0);
    }
}

void TimelineStrip::zoomBy(double steps, std::optional<int> anchor) {
    if (!m_session.sequence())
        return;
    const int x = anchor.value_or(sheet().marksRect().center().x());
    const double held = sheet().secondsAt(x);
    m_zoomed = steps != 0;
    m_pointsPerSecond =
        std::clamp(m_pointsPerSecond * std::pow(zoomPerStep, steps), 0.05, mostPointsPerSecond);
    fit();
    m_across->setValue(m_across->value() + sheet().xAt(held) - x);
}

void TimelineStrip::resizeEvent(QResizeEvent* /*event*/) {
    fit();
}

void TimelineStrip::wheelEvent(QWheelEvent* event) {
    const QPoint turn = event->angleDelta();
    if (event->modifiers() & Qt::ControlModifier && turn.y() != 0)
        zoomBy(turn.y() / double{QWheelEvent::DefaultDeltasPerStep},
               event->position().toPoint().x());
    else if (turn.x() != 0 || event->modifiers() & Qt::ShiftModifier || m_down->maximum() == 0)
        m_across->setValue(m_across->value() - (turn.x() + turn.y()) / 3);
    else
        m_down->setValue(m_down->value() - turn.y() / 6);
}

double TimelineStrip::timeFor(double seconds, Qt::KeyboardModifiers modifiers) const {
    return m_session.snaps != modifiers.testFlag(Qt::ControlModifier)
               ? sheet().snapped(seconds)
               : std::round(seconds * 1000) / 1000;
}

void TimelineStrip::markRow(int row) {
    Marks marks;
    for (std::size_t i = 0; i < marksInRow(*m_session.sequence(), row); ++i)
        marks.insert({row, i});
    m_session.setMarks(std::move(marks));
}

void TimelineStrip::grab(Mark mark, Qt::KeyboardModifiers modifiers) {
    Marks marks = m_session.marks();
    if (modifiers & (Qt::ShiftModifier | Qt::ControlModifier)) {
        if (marks.erase(mark) == 0)
            marks.insert(mark);
    } else {
        m_grabbed = mark;
        m_drag = mark.row == Mark::steps ? Drag::Reorder : Drag::Shift;
        if (!marks.contains(mark))
            marks = {mark};
    }
    m_session.setMarks(std::move(marks));
}

void TimelineStrip::mousePressEvent(QMouseEvent* event) {
    if (!m_session.sequence() || m_drag != Drag::None)
        return;
    const SheetLayout layout = sheet();
    const QPoint at = m_pressedAt = event->pos();
    if (event->button() != Qt::LeftButton) {
        m_drag = event->button() == Qt::MiddleButton ? Drag::Pan : Drag::None;
    } else if (layout.rulerRect().contains(at)) {
        m_drag = Drag::Scrub;
        mouseMoveEvent(event);
    } else if (const auto edge = layout.edgeAt(at)) {
        grab({Mark::steps, *edge}, {});
        m_drag = Drag::Retime;
    } else if (const auto mark = layout.markAt(at)) {
        grab(*mark, event->modifiers());
    } else if (const auto row = layout.rowAt(at.y()); row && at.x() < layout.namesWidth()) {
        markRow(*row);
    } else {
        m_drag = Drag::Band;
        if (!(event->modifiers() & (Qt::ShiftModifier | Qt::ControlModifier)))
            m_session.setMarks({});
    }
    m_marksAtPress = m_session.marks();
}

void TimelineStrip::mouseDoubleClickEvent(QMouseEvent* event) {
    const auto row = m_session.sequence() ? sheet().rowAt(event->pos().y()) : std::nullopt;
    if (!row || !sheet().marksRect().contains(event->pos()))
        mousePressEvent(event);
    else if (const auto mark = sheet().markAt(event->pos()))
        m_session.scrubTo(timeOf(*m_session.sequence(), *mark));
    else if (*row >= 0)
        m_session.addKey(Track(m_session.sequence()->tracks[static_cast<std::size_t>(*row)]),
                         timeFor(sheet().secondsAt(event->pos().x()), event->modifiers()));
}

Marks TimelineStrip::dragged(Sequence& sequence, const QMouseEvent& event) const {
    const double travel = (event.pos().x() - m_pressedAt.x()) / m_pointsPerSecond;
    if (m_drag == Drag::Shift) {
        const double from = timeOf(sequence, m_grabbed);
        return shiftMarks(sequence, m_marksAtPress,
                          timeFor(from + travel, event.modifiers()) - from);
    }
    if (m_drag == Drag::Reorder) {
        const auto ahead = static_cast<std::size_t>(
            std::distance(m_marksAtPress.begin(), m_marksAtPress.find(m_grabbed)));
        const std::size_t under = sequence.stepUnder(sheet().secondsAt(event.pos().x()));
        return moveSteps(sequence, m_marksAtPress, under - std::min(under, ahead));
    }
    const double perSecond =
        m_session.snaps != event.modifiers().testFlag(Qt::ControlModifier) ? 100 : 1000;
    // The marked steps change together, each by as much as the one that is dragged.
    const Marks retimed = m_marksAtPress.contains(m_grabbed) ? m_marksAtPress : Marks{m_grabbed};
    const double share =
        1 / static_cast<double>(std::count_if(retimed.begin(), std::next(retimed.find(m_grabbed)),
                                              [](Mark mark) { return mark.row == Mark::steps; }));
    for (const Mark mark : retimed)
        if (mark.row == Mark::steps) {
            double& duration = sequence.steps[mark.index].duration;
            duration = std::clamp(std::round((duration + travel * share) * perSecond), 1.0,
                                  longestTimeline * perSecond) /
                       perSecond;
        }
    return retimed;
}

void TimelineStrip::mouseMoveEvent(QMouseEvent* event) {
    if (!m_session.sequence() || (m_gesture && !m_gesture->isActive()))
        endDrag();
    const QPoint at = event->pos();
    if (m_drag == Drag::None) {
        setCursor(m_session.sequence() && sheet().edgeAt(at) ? Qt::SplitHCursor : Qt::ArrowCursor);
    } else if (m_drag == Drag::Scrub) {
        m_session.scrubTo(timeFor(sheet().secondsAt(at.x()), event->modifiers()));
    } else if (m_drag == Drag::Pan) {
        const QPoint travel = at - std::exchange(m_pressedAt, at);
        m_across->setValue(m_across->value() - travel.x());
        m_down->setValue(m_down->value() - travel.y());
    } else if (m_drag == Drag::Band) {
        m_band = QRect::span(m_pressedAt, at);
        Marks marks = sheet().marksIn(m_band);
        marks.insert(m_marksAtPress.begin(), m_marksAtPress.end());
        m_session.setMarks(std::move(marks));
    } else if (m_gesture || std::abs(at.x() - m_pressedAt.x()) >= leastDrag) {
        if (!m_gesture && m_drag == Drag::Shift)
            m_gesture.emplace(m_session.document(), tr("Move Keys"));
        if (!m_gesture)
            m_gesture.emplace(m_session.document(),
                              m_drag == Drag::Retime ? tr("Retime Step") : tr("Reorder Steps"));
        m_session.update(*m_gesture, [&](Sequence& sequence) { return dragged(sequence, *event); });
    }
}

void TimelineStrip::mouseReleaseEvent(QMouseEvent* /*event*/) {
    if (m_gesture)
        m_gesture->commit();
    else if (m_drag == Drag::Shift || m_drag == Drag::Reorder)
        m_session.setMarks({m_grabbed});
    endDrag();
}

void TimelineStrip::endDrag() {
    m_gesture.reset();
    m_drag = Drag::None;
    m_band = {};
    fit();
}

void TimelineStrip::keyPressEvent(QKeyEvent* event) {
    if (m_drag == Drag::None)
        handleMarkKey(m_session, *event);
    else if (event->key() == Qt::Key_Escape)
        endDrag();
}

void TimelineStrip::paintEvent(QPaintEvent* /*event*/) {
    const Sequence* shown = m_session.sequence();
    if (m_picture.isNull()) {
        m_picture = QPixmap(size() * devicePixelRatioF());
        m_picture.setDevicePixelRatio(devicePixelRatioF());
        m_picture.fill(themeColors::well);
        QPainter painter(&m_picture);
        painter.setFont(font());
        if (shown)
            paintSheet(painter, sheet(), m_session);
        painter.setPen(themeColors::faint);
        if (!shown || sheet().rowsHeight() == 0)
            painter.drawText(
                rect().adjusted(12, 0, -12, 0), Qt::AlignCenter | Qt::TextWordWrap,
                shown
                    ? tr("Select something, then add a track or an event. Or record, and drag it.")
                    : tr("Select an animated sprite, or press + for a new sequence or cutscene."));
    }
    QPainter painter(this);
    painter.drawPixmap(0, 0, m_picture);
    painter.fillRect(m_band, seeThrough(themeColors::text, 36));
    m_playheadX = shown && m_session.playhead() ? std::optional(sheet().xAt(*m_session.playhead()))
                                                : std::nullopt;
    if (m_playheadX && *m_playheadX >= sheet().namesWidth())
        painter.fillRect(*m_playheadX - 1, 0, 2, height(), themeColors::warm);
}

} // namespace dabble
