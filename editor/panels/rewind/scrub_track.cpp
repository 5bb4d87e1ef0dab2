#include "editor/panels/rewind/scrub_track.h"

#include "editor/document/text.h"
#include "editor/panels/rewind/rewind_colors.h"

#include <QMouseEvent>
#include <QPainter>
#include <QToolTip>

namespace dabble {
namespace {

// In points.
constexpr int sideRoom = 7;
constexpr int overviewBottom = 7;
constexpr int markRow = 16;
constexpr int grabReach = 5;

void paintMark(QPainter& painter, MarkerKind kind) {
    const std::array<QColor, 6> markerColors{themeColors::text,   themeColors::accent,
                                             themeColors::solid,  themeColors::violet,
                                             themeColors::danger, themeColors::warm};
    const QColor& color = markerColors[static_cast<std::size_t>(kind)];
    painter.setBrush(color);
    painter.setPen(Qt::NoPen);
    if (kind == MarkerKind::Jump) {
        painter.drawPolygon(QList<QPointF>{{0, -4}, {4, 3}, {-4, 3}});
    } else if (kind == MarkerKind::Splash) {
        painter.drawEllipse(QPointF(0, 1), 3, 3);
        painter.drawPolygon(QList<QPointF>{{0, -5}, {2.7, -0.3}, {-2.7, -0.3}});
    } else if (kind == MarkerKind::Trigger) {
        painter.drawPolygon(QList<QPointF>{{0, -4.5}, {4, 0}, {0, 4.5}, {-4, 0}});
    } else if (kind == MarkerKind::Arrival) {
        painter.drawRoundedRect(QRectF(-3, -5, 6, 10), 2, 2);
    } else if (kind == MarkerKind::Death) {
        painter.setPen(QPen(color, 2));
        painter.drawLines(QList<QLineF>{{-3.5, -3.5, 3.5, 3.5}, {-3.5, 3.5, 3.5, -3.5}});
    } else {
        painter.drawRect(QRectF(-1, -5, 2, 10));
    }
}

QString textOf(const Marker& mark) {
    const std::array texts{ScrubTrack::tr("%1 jumps"), ScrubTrack::tr("%1 splashes"),
                           ScrubTrack::tr("%1 is set off"), ScrubTrack::tr("Level %1 begins"),
                           ScrubTrack::tr("%1 dies")};
    return ScrubTrack::tr("%L1 s: %2")
        .arg(secondsIn(mark.tick), 0, 'f', 2)
        .arg(mark.kind == MarkerKind::Edit
                 ? ScrubTrack::tr("an edit")
                 : texts[static_cast<std::size_t>(mark.kind)].arg(qt(mark.name)));
}

} // namespace

ScrubTrack::ScrubTrack(Playback& playback) : m_playback(playback) {
    setObjectName("scrub track");
    setAccessibleName(tr("The recorded run"));
    setAttribute(Qt::WA_OpaquePaintEvent);
    setMouseTracking(true);
    setFocusPolicy(Qt::TabFocus);
    setContextMenuPolicy(Qt::PreventContextMenu);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    connect(&playback, &Playback::frameChanged, this, &ScrubTrack::follow);
    connect(&playback, &Playback::playingChanged, this, qOverload<>(&QWidget::update));
    connect(&playback, &Playback::loopChanged, this, qOverload<>(&QWidget::update));
    connect(&playback.retuner(), &Retuner::futureRebuilt, this, qOverload<>(&QWidget::update));
}

TickRange ScrubTrack::wholeRun() const {
    const History& history = m_playback.history();
    return {history.firstTick(),
            std::max(history.lastTick(), history.firstTick() + m_view.last - m_view.first)};
}

/// Scrolls the zoomed view to keep the playhead visible.
void ScrubTrack::follow() {
    if (m_playback.rehearsedTicks())
        return;
    const std::int64_t tick = m_playback.tick();
    const std::int64_t span = m_view.last - m_view.first;
    const TickRange before = m_view;
    std::int64_t first = m_view.first;
    if (m_drag == Drag::Playhead || (m_playback.isPlaying() && !m_playback.loop()))
        first = std::clamp(first, tick - span + (m_drag == Drag::None ? span / 10 : 0), tick);
    else if (m_drag == Drag::Overview || (m_drag == Drag::None && !m_view.contains(tick)))
        first = tick - span / 2;
    first = std::max(first, m_playback.history().firstTick());
    m_view = {first, first + span};
    // During play, repaint only when the track would look different.
    const auto x = static_cast<int>(xOf(tick, {0, span}));
    if (std::exchange(m_paintedX, x) != x || !m_playback.isPlaying() ||
        std::abs(before.first - first) > 4)
        update();
}

double ScrubTrack::xOf(std::int64_t tick, TickRange view) const {
    return sideRoom + static_cast<double>(tick - view.first) * (width() - 2 * sideRoom) /
                          static_cast<double>(view.last - view.first);
}

std::int64_t ScrubTrack::tickAt(double x, TickRange view) const {
    return view.first + std::llround((x - sideRoom) / (width() - 2 * sideRoom) *
                                     static_cast<double>(view.last - view.first));
}

QPoint ScrubTrack::pointAt(std::int64_t tick) const {
    return {static_cast<int>(std::lround(xOf(tick, m_view))), height() - 8};
}

std::optional<Marker> ScrubTrack::markAt(QPointF point) const {
    if (std::abs(point.y() - markRow) > grabReach + 2)
        return std::nullopt;
    const std::vector<Marker> marks = m_playback.history().marksIn(
        tickAt(point.x() - grabReach, m_view), tickAt(point.x() + grabReach, m_view));
    const std::int64_t tick = tickAt(point.x(), m_view);
    const auto nearest =
        std::min_element(marks.begin(), marks.end(), [tick](const Marker& a, const Marker& b) {
            return std::abs(a.tick - tick) < std::abs(b.tick - tick);
        });
    return nearest == marks.end() ? std::nullopt : std::optional(*nearest);
}

std::optional<std::int64_t> ScrubTrack::loopEndFacing(QPointF point) const {
    const std::optional<TickRange>& loop = m_playback.loop();
    if (loop && std::abs(xOf(loop->last, m_view) - point.x()) <= grabReach)
        return loop->first;
    if (loop && std::abs(xOf(loop->first, m_view) - point.x()) <= grabReach)
        return loop->last;
    return std::nullopt;
}

bool ScrubTrack::event(QEvent* event) {
    if (event->type() != QEvent::ToolTip)
        return QWidget::event(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    const std::optional<Marker> mark = markAt(help->pos());
    QToolTip::showText(help->globalPos(),
                       plainTip(mark ? textOf(*mark)
                                     : tr("Drag to rewind. Shift-drag marks a loop, and the wheel "
                                          "zooms. The strip on top is the whole run.")),
                       this);
    return true;
}

void ScrubTrack::mousePressEvent(QMouseEvent* event) {
    const QPointF point = event->position();
    const std::optional<std::int64_t> facing = loopEndFacing(point);
    if (point.y() <= overviewBottom) {
        m_drag = Drag::Overview;
    } else if (facing || event->button() == Qt::RightButton ||
               event->modifiers() & Qt::ShiftModifier) {
        m_drag = Drag::Loop;
        m_loopAnchor = facing.value_or(tickAt(point.x(), m_view));
    } else {
        m_drag = Drag::Playhead;
    }
    if (const std::optional<Marker> mark = markAt(point); mark && m_drag == Drag::Playhead)
        m_playback.seek(mark->tick);
    else
        dragTo(point);
}

void ScrubTrack::dragTo(QPointF point) {
    const History& history = m_playback.history();
    const std::int64_t tick =
        std::clamp(tickAt(point.x(), m_drag == Drag::Overview ? wholeRun() : m_view),
                   history.firstTick(), history.lastTick());
    if (m_drag == Drag::Loop)
        m_playback.setLoop(TickRange{std::min(tick, m_loopAnchor), std::max(tick, m_loopAnchor)});
    m_playback.seek(tick);
}

void ScrubTrack::mouseMoveEvent(QMouseEvent* event) {
    if (m_drag != Drag::None)
        dragTo(event->position());
    else
        setCursor(loopEndFacing(event->position()) ? Qt::SizeHorCursor : Qt::ArrowCursor);
}

void ScrubTrack::mouseReleaseEvent(QMouseEvent* /*event*/) {
    if (std::exchange(m_drag, Drag::None) == Drag::Loop && m_playback.loop())
        emit loopMarked();
}

void ScrubTrack::wheelEvent(QWheelEvent* event) {
    constexpr double shortest = 2 * ticksPerSecond;
    constexpr double longest = 600 * ticksPerSecond;
    const auto span = static_cast<double>(m_view.last - m_view.first);
    const double wanted =
        std::clamp(span * std::pow(0.998, event->angleDelta().y()), shortest, longest);
    const std::int64_t held = m_view.contains(m_playback.tick()) ? m_playback.tick() : m_view.first;
    m_view.first = held - std::llround(static_cast<double>(held - m_view.first) * wanted / span);
    m_view.last = m_view.first + std::llround(wanted);
    follow();
    update();
}

void ScrubTrack::keyPressEvent(QKeyEvent* event) {
    const History& history = m_playback.history();
    const std::int64_t tick = m_playback.tick();
    const QHash<int, std::int64_t> places{{Qt::Key_Left, tick - 6},
                                          {Qt::Key_Right, tick + 6},
                                          {Qt::Key_PageUp, tick - ticksPerSecond},
                                          {Qt::Key_PageDown, tick + ticksPerSecond},
                                          {Qt::Key_Home, 0},
                                          {Qt::Key_End, history.lastTick()}};
    if (places.contains(event->key()))
        m_playback.seek(std::min(places[event->key()], history.lastTick()));
    else
        event->ignore();
}

void ScrubTrack::paintRuler(QPainter& painter) const {
    constexpr int closestLabels = 56;
    std::int64_t seconds = 1;
    for (const int step : {1, 2, 5, 10, 30, 60, 120, 300})
        if (xOf(m_view.first + seconds * ticksPerSecond, m_view) - sideRoom < closestLabels)
            seconds = step;
    QFont small = font();
    small.setPointSizeF(small.pointSizeF() * 0.8);
    painter.setFont(small);
    const std::int64_t step = seconds * ticksPerSecond;
    for (std::int64_t tick = m_view.first / step * step; tick <= m_view.last; tick += step) {
        const auto x = static_cast<int>(xOf(tick, m_view));
        const std::int64_t whole = tick / ticksPerSecond;
        painter.fillRect(x, height() - 12, 1, 10, themeColors::line);
        painter.setPen(themeColors::faint);
        if (x + 4 + painter.fontMetrics().horizontalAdvance("00:00") < width())
            painter.drawText(x + 4, height() - 4,
                             QString("%1:%2").arg(whole / 60).arg(whole % 60, 2, 10, QChar('0')));
    }
}

void ScrubTrack::paintMarks(QPainter& painter) const {
    std::array<double, 6> lastX{};
    lastX.fill(-100);
    for (const Marker& mark : m_playback.history().marksIn(m_view.first, m_view.last)) {
        const double x = std::round(xOf(mark.tick, m_view));
        if (double& last = lastX[static_cast<std::size_t>(mark.kind)]; x - last >= 2) {
            last = x;
            painter.translate(x, markRow);
            paintMark(painter, mark.kind);
            painter.translate(-x, -markRow);
        }
    }
}

void ScrubTrack::paintOverview(QPainter& painter) const {
    const TickRange whole = wholeRun();
    const auto strip = [&](TickRange part, const QColor& color) {
        const double left = xOf(part.first, whole);
        painter.fillRect(
            QRectF(left, 2, std::max(2.0, xOf(std::min(part.last, whole.last), whole) - left), 3),
            color);
    };
    strip(whole, themeColors::well);
    strip({whole.first, m_playback.history().lastTick()}, themeColors::line);
    strip({m_view.first, std::min(m_view.last, m_playback.history().lastTick())},
          themeColors::faint);
    if (m_playback.loop())
        strip(*m_playback.loop(), themeColors::solid);
}

void ScrubTrack::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(rect(), themeColors::panel);
    paintOverview(painter);
    const QRect track(0, overviewBottom + 1, width(), height() - overviewBottom - 3);
    const auto band = [&](TickRange part) {
        return QRectF(QPointF(xOf(part.first, m_view), track.top()),
                      QPointF(xOf(part.last, m_view), track.bottom() + 1))
            .toRect();
    };
    const History& history = m_playback.history();
    painter.setClipRect(track);
    painter.fillRect(track, themeColors::well);
    painter.fillRect(band({history.firstTick(), history.lastTick()}), themeColors::raised);
    painter.fillRect(band({history.knownTick(), history.lastTick()}),
                     QBrush(themeColors::well, Qt::BDiagPattern));
    const bool inGame = !m_playback.rehearsedTicks();
    const std::int64_t tick = m_playback.retuner().playhead();
    if (const std::optional<TickRange>& loop = m_playback.loop()) {
        const QRect range = band(*loop);
        painter.fillRect(range, seeThrough(themeColors::solid, 45));
        for (const int x : {range.left() - 1, range.right() - 1})
            painter.fillRect(x, range.top(), 3, range.height(), themeColors::solid);
    } else if (!m_playback.isPlaying() && inGame) { // Shade the ticks that the trails cover.
        const TickRange covered = m_playback.stretch();
        painter.fillRect(band({covered.first, tick}), seeThrough(themeColors::past, 42));
        painter.fillRect(band({tick, covered.last}), seeThrough(themeColors::future, 36));
    }
    paintRuler(painter);
    painter.setRenderHint(QPainter::Antialiasing);
    paintMarks(painter);
    const double x = std::round(xOf(inGame ? m_playback.tick() : tick, m_view));
    painter.setPen(Qt::NoPen);
    painter.setBrush(hasFocus() ? themeColors::accent : themeColors::text);
    painter.drawRect(QRectF(x - 1, track.top(), 2, track.height()));
    painter.drawPolygon(QList<QPointF>{
        {x - 5, track.bottom() + 1.0}, {x + 5, track.bottom() + 1.0}, {x, track.bottom() - 5.0}});
}

} // namespace dabble
