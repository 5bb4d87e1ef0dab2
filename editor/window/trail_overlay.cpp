#include "editor/window/trail_overlay.h"

#include "editor/document/knobs.h"
#include "editor/panels/rewind/rewind_ink.h"

#include <QPainter>

namespace dabble {
namespace {

constexpr QColor underInk(0x10, 0x13, 0x18, 185);
/// In world units. No body moves further in a tick, so a longer step is a teleport through a door.
constexpr double longestStep = 2;

void addEchoes(std::vector<Echo>& echoes, const Cast& cast, const Trace& trace,
               const Trace::Trail& trail, std::int64_t tick, Color tint) {
    const auto add = [&](const std::string& id, const Trace::Poses& poses) {
        if (const auto index = cast.indexOf(id); index && trace.at(poses, tick))
            echoes.push_back({*index, trace.at(poses, tick), tint});
    };
    add(trail.id, trail.poses);
    for (const auto& [id, poses] : trail.parts)
        add(id, poses);
}

/// Adds a trail ghost wherever the entity has moved clear of the earlier ghosts.
void addSpacedEchoes(std::vector<Echo>& echoes, const Game& game, const Trace& trace,
                     const Trace::Trail& trail) {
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
        const Figure* pose = trace.at(trail.poses, tick);
        if (!pose || std::any_of(taken.begin() + 1, taken.end(),
                                 [&](Vec2 at) { return length(at - pose->position) < room; }))
            continue;
        taken.push_back(pose->position);
        if (length(taken.front() - pose->position) > room / 2)
            addEchoes(echoes, game.cast(), trace, trail, tick,
                      Color(tick < game.tick() ? 0xffe8b060 : 0xc8f0ff78));
    }
}

class TrailPainter {
public:
    TrailPainter(QPainter& painter, const ViewCamera& camera)
        : m_painter(painter), m_camera(camera) {
        painter.setRenderHint(QPainter::Antialiasing);
    }

    void drawPath(const Trace& trace, const Trace::Trail& trail, Stretch part, const QColor& color,
                  qreal width) {
        std::vector<QPolygonF> pieces(1);
        const Figure* last = nullptr;
        for (std::int64_t tick = part.first; tick <= part.last; ++tick) {
            const Figure* pose = trace.at(trail.poses, tick);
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
        for (const auto& [ink, more] : {std::pair(underInk, 2.0), {color, 0.0}}) {
            m_painter.setPen(QPen(ink, width + more, Qt::SolidLine, Qt::FlatCap, Qt::BevelJoin));
            for (const QPolygonF& piece : pieces)
                m_painter.drawPolyline(piece);
        }
    }

    /// Draws dots a tenth of a second apart, so that their spacing shows the speed.
    void drawBeads(const Trace& trace, const Trace::Trail& trail, std::int64_t playhead) {
        m_painter.setPen(Qt::NoPen);
        QPointF last(-100, -100);
        for (std::int64_t tick = trace.stretch.first; tick <= trace.stretch.last;
             tick += ticksPerSecond / 10)
            if (const Figure* pose = trace.at(trail.poses, tick);
                pose && QLineF(last, pointOf(*pose)).length() > 7) {
                m_painter.setBrush(tick <= playhead ? bright::past : bright::future);
                m_painter.drawEllipse(last = pointOf(*pose), 2.2, 2.2);
            }
    }

    void drawRing(const Figure& pose, const QColor& color, qreal radius) {
        m_painter.setBrush(Qt::NoBrush);
        for (const QPen& pen : {QPen(underInk, 4), QPen(color, 2)}) {
            m_painter.setPen(pen);
            m_painter.drawEllipse(pointOf(pose), radius, radius);
        }
    }

    void drawTag(const Figure& pose, double height, const QString& text, const QColor& color) {
        const QFontMetrics metrics = m_painter.fontMetrics();
        QRectF tag(0, 0, metrics.horizontalAdvance(text) + 10, metrics.height() + 2);
        tag.moveCenter(m_camera.toPoint(pose.position + Vec2(0, height / 2)) -
                       QPointF(0, tag.height()));
        m_painter.setPen(Qt::NoPen);
        m_painter.setBrush(color);
        m_painter.drawRoundedRect(tag, 4, 4);
        m_painter.setPen(bright::well);
        m_painter.drawText(tag, Qt::AlignCenter, text);
    }

    void drawPull(const Figure& from, const Figure& to) {
        m_painter.setPen(QPen(Qt::white, 1.2, Qt::DashLine));
        m_painter.drawLine(pointOf(from), pointOf(to));
        drawRing(to, bright::solid, 8);
    }

private:
    QPointF pointOf(const Figure& pose) const { return m_camera.toPoint(pose.position); }

    void drawCross(QPointF at) {
        for (const QPen& pen : {QPen(underInk, 5), QPen(bright::danger, 2.5)}) {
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
    for (std::size_t i = 0; i < trails.fan().size(); ++i)
        if (const Trace& trace = trails.fan()[i]; trace.find(id))
            paint.drawPath(trace, *trace.find(id), trace.stretch, fanInk(i, trails.fan().size()),
                           1.4);
    const Trace& a = trails.underPinned();
    const Trace& b = trails.current();
    if (a.find(id))
        paint.drawPath(a, *a.find(id), a.stretch, bright::pinned, 1.8);
    const Trace::Trail* trail = b.find(id);
    if (!trail)
        return;
    paint.drawPath(b, *trail, {b.stretch.first, std::min(game.tick(), b.stretch.last)},
                   bright::past, 1.8);
    paint.drawPath(b, *trail, {std::max(game.tick(), b.stretch.first), b.stretch.last},
                   bright::future, 1.8);
    paint.drawBeads(b, *trail, game.tick());
    const Figure* asA = a.find(id) ? a.at(a.find(id)->poses, game.tick()) : nullptr;
    const Figure* asB = b.at(trail->poses, game.tick());
    if (!asA || !asB)
        return;
    const double height = heightOf(game.cast(), id);
    const bool together = length(asA->position - asB->position) < 0.1;
    if (!together)
        paint.drawTag(*asA, height, "A", bright::pinned);
    paint.drawTag(*asB, height, together ? "A = B" : "B", bright::future);
}

} // namespace

std::vector<Echo> echoesOf(const Game& game, const Trails& trails, const TrailTool& tool) {
    std::vector<Echo> echoes;
    if (!trails.areShown())
        return echoes;
    const Cast& cast = game.cast();
    const Trace& pinned = trails.underPinned();
    for (const std::string& id : trails.subjects()) {
        // With several trails showing, ghosts would only add clutter.
        if (const Trace::Trail* trail = trails.current().find(id);
            trail && !trails.pinned() && !trails.sweep())
            addSpacedEchoes(echoes, game, trails.current(), *trail);
        if (const Trace::Trail* trail = pinned.find(id))
            addEchoes(echoes, cast, pinned, *trail, game.tick(), Color(0xff90e0d0));
    }
    if (const auto index = tool.point() ? cast.indexOf(tool.point()->entity) : std::nullopt)
        echoes.push_back(
            {*index, tool.target() ? &*tool.target() : &tool.point()->pose, Color(0xffffffc8)});
    return echoes;
}

void drawTrails(QPainter& painter, const ViewCamera& camera, const Game& game, const Trails& trails,
                const TrailTool& tool) {
    if (!trails.areShown())
        return;
    TrailPainter paint(painter, camera);
    for (const std::string& id : trails.subjects())
        drawSubject(paint, game, trails, id);
    for (const Trace::Trail& trail : tool.nearest().trails)
        paint.drawPath(tool.nearest(), trail, tool.nearest().stretch, bright::danger, 1.8);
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
            bright::text);
}

} // namespace dabble
