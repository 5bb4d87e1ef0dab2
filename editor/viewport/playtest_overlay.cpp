#include "editor/viewport/playtest_overlay.h"

#include "editor/widgets/style.h"

#include <QPainter>

namespace dabble {
namespace {

constexpr QColor reachedTint(0x50, 0xff, 0x80, 72);
constexpr QColor borderShade(0x0c, 0x50, 0x28);
constexpr QColor untriedTint(0xc0, 0xc0, 0xc0, 56);
constexpr QColor trapTint(0xff, 0x70, 0x30, 110);

/// Calls `visit(place)` for each key of `places` that is in sight, column by column.
template <class Visit>
void forEachInSight(const std::map<playtest::GridPlace, playtest::Visit>& places, double cellSize,
                    const Bounds& sight, const Visit& visit) {
    const playtest::GridPlace first = playtest::gridPlaceOf(sight.min, cellSize);
    const playtest::GridPlace last = playtest::gridPlaceOf(sight.max, cellSize);
    for (auto entry = places.lower_bound(first);
         entry != places.end() && entry->first.first <= last.first; ++entry)
        if (entry->first.second >= first.second && entry->first.second <= last.second)
            visit(entry->first);
}

/// Fills squares, and joins those above each other into one rectangle. Corners lie on whole points,
/// so that neighbours neither overlap nor leave a seam.
class SquareFiller {
public:
    SquareFiller(QPainter& painter, const ViewCamera& camera, double cellSize, QColor color)
        : m_painter(painter), m_camera(camera), m_cellSize(cellSize), m_color(color) {}
    ~SquareFiller() { flush(); }
    Q_DISABLE_COPY_MOVE(SquareFiller)

    void add(playtest::GridPlace place) {
        if (place != playtest::GridPlace(m_bottom.first, m_bottom.second + m_count)) {
            flush();
            m_bottom = place;
        }
        ++m_count;
    }

private:
    void flush() {
        const Vec2 corner = playtest::boundsOf(m_bottom, m_cellSize).min;
        const QPoint low = m_camera.toPoint(corner).toPoint();
        const QPoint high = m_camera.toPoint(corner + Vec2(1, m_count) * m_cellSize).toPoint();
        if (std::exchange(m_count, 0) > 0)
            m_painter.fillRect(low.x(), high.y(), high.x() - low.x(), low.y() - high.y(), m_color);
    }

    QPainter& m_painter;
    const ViewCamera& m_camera;
    double m_cellSize;
    QColor m_color;
    playtest::GridPlace m_bottom;
    int m_count = 0;
};

/// A line round the tint, which would be lost on art of its own colour.
void drawBorder(QPainter& painter, const ViewCamera& camera, const Bounds& sight,
                const playtest::LevelCoverage& coverage) {
    constexpr double leastPointsPerSquare = 4;
    if (coverage.cellSize * camera.pointsPerUnit() < leastPointsPerSquare)
        return;
    QList<QLine> lines;
    forEachInSight(coverage.places, coverage.cellSize, sight, [&](playtest::GridPlace place) {
        const Bounds square = playtest::boundsOf(place, coverage.cellSize);
        const QPoint low = camera.toPoint(square.min).toPoint();
        const QPoint high = camera.toPoint(square.max).toPoint();
        const auto addUnlessReached = [&](int right, int up, const QLine& side) {
            if (!coverage.places.contains({place.first + right, place.second + up}))
                lines += side;
        };
        addUnlessReached(-1, 0, {low.x(), low.y(), low.x(), high.y()});
        addUnlessReached(1, 0, {high.x(), low.y(), high.x(), high.y()});
        addUnlessReached(0, -1, {low.x(), low.y(), high.x(), low.y()});
        addUnlessReached(0, 1, {low.x(), high.y(), high.x(), high.y()});
    });
    for (const QPen& pen : {QPen(borderShade, 3), QPen(seeThrough(reachedTint, 255), 1)}) {
        painter.setPen(pen);
        painter.drawLines(lines);
    }
}

void drawDeaths(QPainter& painter, const ViewCamera& camera, const Bounds& sight,
                const playtest::LevelCoverage& coverage) {
    const qreal arm = std::clamp(coverage.cellSize * camera.pointsPerUnit() / 7, 1.5, 4.0);
    QList<QLineF> lines;
    forEachInSight(coverage.deaths, coverage.cellSize, sight, [&](playtest::GridPlace place) {
        const QPointF at = camera.toPoint(playtest::boundsOf(place, coverage.cellSize).centre());
        lines << QLineF(at - QPointF(arm, arm), at + QPointF(arm, arm))
              << QLineF(at - QPointF(arm, -arm), at + QPointF(arm, -arm));
    });
    for (const QPen& pen : {QPen(darkColors::well, 4), QPen(darkColors::danger, 2)}) {
        painter.setPen(pen);
        painter.drawLines(lines);
    }
}

QString labelOfJump(const JumpWindow& window) {
    const auto slack = [](int ticks) {
        return ticks < JumpWindow::mostTicks ? QString::number(ticks) : QString("%1+").arg(ticks);
    };
    if (std::min(window.early, window.late) == JumpWindow::mostTicks)
        return JumpWindows::tr("Easy");
    return (window.isTight() ? JumpWindows::tr("Too tight: %1 early, %2 late")
                             : JumpWindows::tr("%1 early, %2 late"))
        .arg(slack(window.early), slack(window.late));
}

} // namespace

void drawPlaytest(QPainter& painter, const ViewCamera& camera, const Bounds& sight,
                  const PlaytestSession& session, const std::string& level) {
    const playtest::LevelCoverage* now = session.coverageOf(level);
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing, false);
    if (const playtest::LevelCoverage* earlier = session.earlierCoverageOf(level)) {
        SquareFiller untried(painter, camera, earlier->cellSize, untriedTint);
        forEachInSight(earlier->places, earlier->cellSize, sight, [&](playtest::GridPlace place) {
            if (!now || !now->places.contains(place))
                untried.add(place);
        });
    }
    if (now) {
        {
            SquareFiller reached(painter, camera, now->cellSize, reachedTint);
            forEachInSight(now->places, now->cellSize, sight,
                           [&](playtest::GridPlace place) { reached.add(place); });
        }
        for (const playtest::Finding& finding : session.report()->findings) {
            SquareFiller trap(painter, camera, now->cellSize, trapTint);
            for (std::size_t i = 0; finding.level == level && i < finding.places.size(); ++i)
                trap.add(finding.places[i]);
        }
        drawBorder(painter, camera, sight, *now);
        drawDeaths(painter, camera, sight, *now);
    }
    painter.restore();
}

void drawJumpWindows(QPainter& painter, const ViewCamera& camera, const JumpWindows& jumps) {
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    const QFontMetrics metrics = painter.fontMetrics();
    QList<QRectF> taken;
    for (const JumpWindow& window : jumps.windows()) {
        const QString text = labelOfJump(window);
        const QPointF at = camera.toPoint(window.position);
        QRectF tag(0, 0, metrics.horizontalAdvance(text) + 10, metrics.height() + 2);
        tag.moveCenter(at + QPointF(0, 0.75 * camera.pointsPerUnit() + tag.height()));
        while (std::any_of(taken.begin(), taken.end(),
                           [&](const QRectF& other) { return other.intersects(tag); }))
            tag.translate(0, tag.height() + 2);
        taken += tag;
        const QColor color = window.isTight() ? darkColors::danger : darkColors::text;
        painter.setPen(QPen(color, 1));
        painter.drawLine(at, QPointF(at.x(), tag.top()));
        painter.setBrush(color);
        painter.drawEllipse(at, 2.5, 2.5);
        painter.drawRoundedRect(tag, 4, 4);
        painter.setPen(darkColors::well);
        painter.drawText(tag, Qt::AlignCenter, text);
    }
    painter.restore();
}

} // namespace dabble
