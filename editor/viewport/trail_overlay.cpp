#include "editor/viewport/trail_overlay.h"

#include "editor/document/tunable_parameters.h"
#include "editor/panels/rewind/rewind_colors.h"

#include <QPainter>

namespace dabble {
namespace {

constexpr QColor underlayColor(0x10, 0x13, 0x18, 185);
/// In world units. No body moves further in a tick, so a longer step is a teleport through a door.
constexpr double longestStep = 2;

void addTrailGhosts(std::vector<TrailGhost>& trailGhosts, const Cast& cast, const Trace& trace,
                    const Trace::Trail& trail, std::int64_t tick, Color tint) {
    const auto add = [&](const std::string& id, const Trace::Poses& poses) {
        if (const auto index = cast.indexOf(id); index && trace.at(poses, tick))
            trailGhosts.push_back({*index, trace.at(poses, tick), tint});
    };
    add(trail.id, trail.poses);
    for (const auto& [id, poses] : trail.parts)
        add(id, poses);
}

/// Adds a trail ghost wherever the entity has moved clear of the earlier ghosts.
void addSpacedTrailGhosts(std::vector<TrailGhost>& trailGhosts, const Game& game,
                          const Trace& trace, const Trace::Trail& trail) {
    constexpr std::size_t mostGhosts = 40;
    const auto index = game.cast().indexOf(trail.id);
    if (!index)
        return;
    const Vec2 size = game.cast()[*index].transform.size;
    const double room = 1.25 * std::max(size.x, size.y);
    std::vector<Vec2> taken{game.state().entities[*index].position};
    // Ghosts are on fixed ticks, so that they stay put while the playhead moves.
    constexpr std::int64_t every = 12;
    for (std::int64_t tick = trace.stretch.first;
         tick <= trace.stretch.last && taken.size() < mostGhosts; tick += every) {
        const PoseSample* pose = trace.at(trail.poses, tick);
        if (!pose || std::any_of(taken.begin() + 1, taken.end(),
                                 [&](Vec2 at) { return length(at - pose->position) < room; }))
            continue;
        taken.push_back(pose->position);
        if (length(taken.front() - pose->position) > room / 2)
            addTrailGhosts(trailGhosts, game.cast(), trace, trail, tick,
                           Color(tick < game.tick() ? 0xffe8b060 : 0xc8f0ff78));
    }
}

class TrailPainter {
public:
    TrailPainter(QPainter& painter, const ViewCamera& camera)
        : m_painter(painter), m_camera(camera) {
        painter.setRenderHint(QPainter::Antialiasing);
    }

    void drawPath(const Trace& trace, const Trace::Trail& trail, TickRange part,
                  const QColor& color, qreal width) {
        std::vector<QPolygonF> pieces(1);
        const PoseSample* last = nullptr;
        for (std::int64_t tick = part.first; tick <= part.last; ++tick) {
            const PoseSample* pose = trace.at(trail.poses, tick);
            if (last &&
                (!pose || length(pose->position - last->position) > longestStep || last->isDead()))
                pieces.emplace_back();
            if (pose && (pieces.back().empty() ||
                         QLineF(pieces.back().back(), pointOf(*pose)).length() > 2))
                pieces.back() += pointOf(*pose);
            if (pose && last && pose->isDead() && !last->isDead())
                drawCross(pointOf(*pose));
            last = pose;
        }
        for (const auto& [themeColors, more] : {std::pair(underlayColor, 2.0), {color, 0.0}}) {
            m_painter.setPen(
                QPen(themeColors, width + more, Qt::SolidLine, Qt::FlatCap, Qt::BevelJoin));
            for (const QPolygonF& piece : pieces)
                m_painter.drawPolyline(piece);
        }
    }

    /// Draws dots a tenth of a second apart, so that their spacing shows the speed.
    void drawSpeedDots(const Trace& trace, const Trace::Trail& trail, std::int64_t playhead) {
        m_painter.setPen(Qt::NoPen);
        QPointF last(-100, -100);
        for (std::int64_t tick = trace.stretch.first; tick <= trace.stretch.last;
             tick += ticksPerSecond / 10)
            if (const PoseSample* pose = trace.at(trail.poses, tick);
                pose && QLineF(last, pointOf(*pose)).length() > 7) {
                m_painter.setBrush(tick <= playhead ? darkColors::past : darkColors::future);
                m_painter.drawEllipse(last = pointOf(*pose), 2.2, 2.2);
            }
    }

    void drawRing(const PoseSample& pose, const QColor& color, qreal radius) {
        m_painter.setBrush(Qt::NoBrush);
        for (const QPen& pen : {QPen(underlayColor, 4), QPen(color, 2)}) {
            m_painter.setPen(pen);
            m_painter.drawEllipse(pointOf(pose), radius, radius);
        }
    }

    void drawTag(const PoseSample& pose, double height, const QString& text, const QColor& color) {
        const QFontMetrics metrics = m_painter.fontMetrics();
        QRectF tag(0, 0, metrics.horizontalAdvance(text) + 10, metrics.height() + 2);
        tag.moveCenter(m_camera.toPoint(pose.position + Vec2(0, height / 2)) -
                       QPointF(0, tag.height()));
        m_painter.setPen(Qt::NoPen);
        m_painter.setBrush(color);
        m_painter.drawRoundedRect(tag, 4, 4);
        m_painter.setPen(darkColors::well);
        m_painter.drawText(tag, Qt::AlignCenter, text);
    }

    void drawPull(const PoseSample& from, const PoseSample& to) {
        m_painter.setPen(QPen(Qt::white, 1.2, Qt::DashLine));
        m_painter.drawLine(pointOf(from), pointOf(to));
        drawRing(to, darkColors::solid, 8);
    }

private:
    QPointF pointOf(const PoseSample& pose) const { return m_camera.toPoint(pose.position); }

    void drawCross(QPointF at) {
        for (const QPen& pen : {QPen(underlayColor, 5), QPen(darkColors::danger, 2.5)}) {
            m_painter.setPen(pen);
            m_painter.drawLine(at - QPointF(5, 5), at + QPointF(5, 5));
            m_painter.drawLine(at - QPointF(5, -5), at + QPointF(5, -5));
        }
    }

    QPainter& m_painter;
    const ViewCamera& m_camera;
};

double heightOf(const Cast& cast, const std::string& id) {
    const auto index = cast.indexOf(id);
    return index ? cast[*index].transform.size.y : 0;
}

void drawSubject(TrailPainter& paint, const Game& game, const Trails& trails,
                 const std::string& id) {
    for (std::size_t i = 0; i < trails.sweepTraces().size(); ++i)
        if (const Trace& trace = trails.sweepTraces()[i]; trace.find(id))
            paint.drawPath(trace, *trace.find(id), trace.stretch,
                           sweepColor(i, trails.sweepTraces().size()), 1.4);
    const Trace& a = trails.underPinned();
    const Trace& b = trails.current();
    if (a.find(id))
        paint.drawPath(a, *a.find(id), a.stretch, darkColors::pinned, 1.8);
    const Trace::Trail* trail = b.find(id);
    if (!trail)
        return;
    paint.drawPath(b, *trail, {b.stretch.first, std::min(game.tick(), b.stretch.last)},
                   darkColors::past, 1.8);
    paint.drawPath(b, *trail, {std::max(game.tick(), b.stretch.first), b.stretch.last},
                   darkColors::future, 1.8);
    paint.drawSpeedDots(b, *trail, game.tick());
    const PoseSample* asA = a.find(id) ? a.at(a.find(id)->poses, game.tick()) : nullptr;
    const PoseSample* asB = b.at(trail->poses, game.tick());
    if (!asA || !asB)
        return;
    const double height = heightOf(game.cast(), id);
    const bool together = length(asA->position - asB->position) < 0.1;
    if (!together)
        paint.drawTag(*asA, height, "A", darkColors::pinned);
    paint.drawTag(*asB, height, together ? "A = B" : "B", darkColors::future);
}

} // namespace

std::vector<TrailGhost> trailGhostsOf(const Game& game, const Trails& trails,
                                      const TrailTool& tool) {
    std::vector<TrailGhost> trailGhosts;
    if (!trails.areShown())
        return trailGhosts;
    const Cast& cast = game.cast();
    const Trace& pinned = trails.underPinned();
    for (const std::string& id : trails.subjects()) {
        // With several trails showing, ghosts would only add clutter.
        if (const Trace::Trail* trail = trails.current().find(id);
            trail && !trails.pinned() && !trails.sweep())
            addSpacedTrailGhosts(trailGhosts, game, trails.current(), *trail);
        if (const Trace::Trail* trail = pinned.find(id))
            addTrailGhosts(trailGhosts, cast, pinned, *trail, game.tick(), Color(0xff90e0d0));
    }
    if (const auto index = tool.point() ? cast.indexOf(tool.point()->entity) : std::nullopt)
        trailGhosts.push_back(
            {*index, tool.target() ? &*tool.target() : &tool.point()->pose, Color(0xffffffc8)});
    return trailGhosts;
}

void drawTrails(QPainter& painter, const ViewCamera& camera, const Game& game, const Trails& trails,
                const TrailTool& tool) {
    if (!trails.areShown())
        return;
    TrailPainter paint(painter, camera);
    for (const std::string& id : trails.subjects())
        drawSubject(paint, game, trails, id);
    for (const Trace::Trail& trail : tool.nearest().trails)
        paint.drawPath(tool.nearest(), trail, tool.nearest().stretch, darkColors::danger, 1.8);
    if (!tool.point())
        return;
    const TrailTool::Point& point = *tool.point();
    paint.drawRing(point.pose, Qt::white, 4);
    if (tool.target())
        paint.drawPull(point.pose, *tool.target());
    else
        paint.drawTag(
            point.pose, heightOf(game.cast(), point.entity),
            quantityText(std::round(secondsIn(point.tick) * 100) / 100, {.unit = Unit::Seconds}),
            darkColors::text);
}

} // namespace dabble
