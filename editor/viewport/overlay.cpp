#include "editor/viewport/overlay.h"

#include "core/model/queries/entity_traits.h"
#include "core/sim/animation/frame_boxes.h"
#include "core/sim/liquids/liquid_body.h"
#include "core/sim/rules/kill_plane.h"
#include "editor/panels/asset_icons.h"
#include "editor/tools/screen_parts.h"
#include "editor/widgets/style.h"

#include <QCoreApplication>
#include <QPainter>

namespace dabble {
namespace {

constexpr QColor shade(0x10, 0x13, 0x18, 150);
/// With more shapes than this in view, they are drawn as plain outlines.
constexpr std::size_t mostShapes = 200;

} // namespace

Overlay::Overlay(QPainter& painter, const ViewCamera& camera, const Game& game)
    : m_painter(painter), m_camera(camera), m_game(game) {
    const QRectF all = painter.window();
    m_visibleBounds = {camera.toWorld(all.bottomLeft()), camera.toWorld(all.topRight())};
}

bool Overlay::isInSight(const Box& box) const {
    return box.bounds().overlapArea(m_visibleBounds) > 0;
}

void Overlay::drawGrid(const QRect& viewport, Vec2 origin, Vec2 cell) {
    constexpr double closestLines = 8;
    while (std::min(cell.x, cell.y) * m_camera.pointsPerUnit() < closestLines)
        cell = cell * 4;
    const Vec2 corner = m_visibleBounds.min - origin;
    const Vec2 first = origin + Vec2(std::floor(corner.x / cell.x) * cell.x,
                                     std::floor(corner.y / cell.y) * cell.y);
    const double count =
        std::max(m_visibleBounds.size().x / cell.x, m_visibleBounds.size().y / cell.y) + 1;
    QList<QLineF> lines;
    for (int i = 0; i <= count; ++i) {
        const QPointF at = m_camera.toPoint(first + cell * i);
        lines += {{at.x(), 0, at.x(), qreal(viewport.height())},
                  {0, at.y(), qreal(viewport.width()), at.y()}};
    }
    m_painter.setPen(QPen(QColor(255, 255, 255, 45), 0));
    m_painter.drawLines(lines);
}

QPolygonF Overlay::colliderOf(std::size_t entity) const {
    const Collider& collider = *m_game.cast().componentsOf(entity).collider;
    const Box box = m_game.cast().box(entity, m_game.state());
    QPolygonF outline;
    if (collider.shape == ColliderShape::Circle) {
        const double radius = std::min(box.size.x, box.size.y) / 2;
        const auto sides =
            static_cast<int>(std::clamp(radius * m_camera.pointsPerUnit(), 8.0, 96.0));
        for (int i = 0; i < sides; ++i)
            outline += m_camera.toPoint(box.centre + rotated({radius, 0}, tau * i / sides));
    } else if (collider.shape == ColliderShape::Polygon) {
        for (const Vec2 point : collider.points)
            outline += m_camera.toPoint(box.toWorld({point.x * box.size.x, point.y * box.size.y}));
    }
    return outline.size() < 3 ? outlineOf(box) : outline << outline.front();
}

void Overlay::drawPlainOutlines(const std::vector<QPolygonF>& outlines, const QColor& color) {
    constexpr qreal largestDot = 4;
    m_painter.setRenderHint(QPainter::Antialiasing, false);
    m_painter.setPen(QPen(color, 0));
    QPolygonF dots;
    for (const QPolygonF& outline : outlines) {
        if (const QRectF area = outline.boundingRect();
            std::max(area.width(), area.height()) < largestDot)
            dots += area.center();
        else
            m_painter.drawPolyline(outline);
    }
    m_painter.drawPoints(dots);
}

void Overlay::drawColliders() {
    const Cast& cast = m_game.cast();
    std::vector<QPolygonF> outlines;
    for (const std::size_t i : cast.colliders)
        if (cast.componentsOf(i).collider->shape == ColliderShape::Polygon ||
            isInSight(cast.box(i, m_game.state())))
            if (QPolygonF outline = colliderOf(i);
                outline.boundingRect().intersects(m_painter.window()))
                outlines.push_back(std::move(outline));
    if (outlines.size() > mostShapes) {
        drawPlainOutlines(outlines, darkColors::solid);
        return;
    }
    m_painter.setRenderHint(QPainter::Antialiasing);
    m_painter.setPen(darkColors::solid);
    m_painter.setBrush(seeThrough(darkColors::solid, 40));
    for (const QPolygonF& outline : outlines)
        m_painter.drawPolygon(outline);
}

void Overlay::drawFrameBoxes() {
    const Cast& cast = m_game.cast();
    std::vector<QPolygonF> outlines;
    const auto add = [&](std::size_t index, const std::string& name) {
        if (const auto box =
                name.empty() ? std::nullopt : frameBoxOf(cast, m_game.state(), index, name);
            box && isInSight(*box))
            outlines.push_back(outlineOf(*box));
    };
    for (const std::size_t i : cast.damageable)
        if (const auto& health = cast.componentsOf(i).health)
            add(i, health->box);
    drawPlainOutlines(std::exchange(outlines, {}), darkColors::accent);
    for (const std::size_t i : cast.hazards)
        add(i, cast.componentsOf(i).hazard->box);
    drawPlainOutlines(outlines, darkColors::danger);
}

void Overlay::drawKillPlane(const QRect& viewport) {
    const auto depth = killPlaneOf(m_game.cast());
    if (!depth)
        return;
    const Vec2 down = normalized(m_game.cast().level().pull());
    const Vec2 centre = m_visibleBounds.centre();
    const Vec2 nearest = centre + down * (*depth - dot(centre, down));
    const QPointF middle = m_camera.toPoint(nearest);
    if (!QRectF(viewport).contains(middle))
        return;
    const Vec2 along = Vec2(-down.y, down.x) * length(m_visibleBounds.size());
    stroke(QPolygonF({m_camera.toPoint(nearest - along), m_camera.toPoint(nearest + along)}),
           darkColors::danger, Qt::DashLine);
    m_painter.drawText(middle + QPointF(8, -6),
                       QCoreApplication::translate("Overlay", "Kill plane"));
}

void Overlay::drawDrag(Vec2 from, Vec2 to) {
    stroke(QList{m_camera.toPoint(from), m_camera.toPoint(to)}, darkColors::warm);
}

void Overlay::drawBand(const Box& band) {
    m_painter.fillRect(outlineOf(band).boundingRect(), QColor(255, 255, 255, 30));
    stroke(outlineOf(band), Qt::white, Qt::DashLine);
}

QPolygonF Overlay::outlineOf(const Box& box) const {
    QPolygonF outline;
    outline.reserve(5);
    for (const Vec2 corner : box.corners())
        outline += m_camera.toPoint(corner);
    return outline << outline.front();
}

void Overlay::stroke(const QPolygonF& line, const QColor& color, Qt::PenStyle style) {
    m_painter.setRenderHint(QPainter::Antialiasing);
    m_painter.setPen(QPen(shade, 3));
    m_painter.drawPolyline(line);
    m_painter.setPen(QPen(color, 1.4, style));
    m_painter.drawPolyline(line);
}

void Overlay::drawGameFrame(const QRect& viewport) {
    const QRect frame = outlineOf(m_camera.gameView())
                            .boundingRect()
                            .intersected(viewport.adjusted(-2, -2, 2, 2))
                            .toRect();
    for (const QRect& outside : QRegion(viewport) - frame)
        m_painter.fillRect(outside, QColor(0x10, 0x13, 0x18, 90));
    m_painter.setPen(QColor(255, 255, 255, 90));
    m_painter.drawRect(frame.adjusted(-1, -1, 0, 0));
}

void Overlay::drawMarkers(const QRect& viewport, std::optional<QPointF> pointer) {
    const Cast& cast = m_game.cast();
    std::vector<std::pair<const Entity*, QPointF>> markers;
    for (std::size_t i = 0; i < cast.firstSpawned(); ++i) {
        const Entity& entity = cast[i];
        if (hasTrait(entity, Trait::DrawnPlain) ||
            (hasTrait(entity, Trait::Outlined) && !isShapedLiquid(entity)) || cast.isVacant(i) ||
            !hasOwnBox(entity) || (entity.text && entity.text->anchor == Anchor::World) ||
            (entity.menu && entity.menu->shown && entity.menu->anchor == Anchor::World))
            continue;
        if (const QPointF centre = m_camera.toPoint(m_game.state().entities[i].position);
            QRectF(viewport).contains(centre))
            markers.emplace_back(&entity, centre);
    }
    // When zoomed out or numerous, icons would hide the level.
    const bool asDots = markers.size() > mostShapes || m_camera.reduction() > 2;
    m_painter.setRenderHint(QPainter::Antialiasing, !asDots);
    m_painter.setPen(Qt::NoPen);
    m_painter.setBrush(seeThrough(themeColors::well, 170));
    for (const auto& [entity, centre] : markers) {
        if (asDots) {
            m_painter.fillRect(QRect(centre.toPoint() - QPoint(1, 1), QSize(2, 2)),
                               darkColors::text);
            continue;
        }
        // An icon would hide the effect that it stands for.
        if (hasTrait(*entity, Trait::Effect) &&
            (!pointer || QLineF(*pointer, centre).length() > 40)) {
            m_painter.setPen(seeThrough(darkColors::text, 150));
            m_painter.drawEllipse(centre, 2.5, 2.5);
            m_painter.setPen(Qt::NoPen);
            continue;
        }
        m_painter.drawEllipse(centre, 11, 11);
        iconOf(*entity).paint(&m_painter, QRect(centre.toPoint() - QPoint(8, 8), QSize(16, 16)));
    }
}

void Overlay::drawLinks(const Selection& selection) {
    constexpr QColor linkColor = darkColors::violet;
    const Cast& cast = m_game.cast();
    for (const Cast::Indices* group : {&cast.withRules, &cast.doors, &cast.plumbing}) {
        for (const std::size_t owner :
             std::span(*group).first(std::min(group->size(), 10 * mostShapes))) {
            forEachLink(cast.componentsOf(owner),
                        [&](const std::string& name, const std::string& level, const std::string&) {
                            const auto target = level.empty() || level == cast.levelName()
                                                    ? cast.linked(owner, name)
                                                    : std::nullopt;
                            if (!target || *target == owner)
                                return;
                            const QLineF line(
                                m_camera.toPoint(m_game.state().entities[owner].position),
                                m_camera.toPoint(m_game.state().entities[*target].position));
                            const bool chosen = selection.contains(cast.idOf(owner)) ||
                                                selection.contains(cast.idOf(*target));
                            if (!chosen && !QRectF(m_painter.window()).contains(line.p1()))
                                return;
                            m_painter.setOpacity(chosen ? 1 : 0.35);
                            stroke(QList{line.p1(), line.p2()}, linkColor);
                            const auto barb = [&](qreal turn) {
                                return line.p2() + QLineF::fromPolar(9, line.angle() + turn).p2();
                            };
                            stroke(QList{barb(150), line.p2(), barb(-150)}, linkColor);
                        });
        }
    }
    m_painter.setOpacity(1);
}

void Overlay::drawSelection(const std::vector<std::string>& ids) {
    std::vector<QPolygonF> outlines;
    for (const std::string& id : ids) {
        const auto index = m_game.cast().indexOf(id);
        if (index && ids.size() <= mostShapes)
            drawSelected(*index);
        else if (index && isInSight(m_game.cast().box(*index, m_game.state())))
            outlines.push_back(outlineOf(m_game.cast().box(*index, m_game.state())));
    }
    drawPlainOutlines(outlines, darkColors::warm);
}

void Overlay::drawSelected(std::size_t entity) {
    const Entity& authored = m_game.cast()[entity];
    const Box live = m_game.cast().box(entity, m_game.state());
    if (authored.followsPath()) {
        QPolygonF path;
        for (const Vec2 point : authored.path->points)
            path += m_camera.toPoint(point);
        stroke(path, Qt::white, Qt::DashLine);
    } else if (live != authored.transform.box()) {
        stroke(outlineOf(authored.transform.box()), darkColors::faint, Qt::DotLine); // The start.
    }
    if (authored.camera && authored.camera->deadZone != Vec2() &&
        m_game.state().levelState.camera.camera == authored.id)
        stroke(outlineOf({m_game.state().levelState.camera.anchor, authored.camera->deadZone}),
               darkColors::accent, Qt::DashLine);
    if (authored.text || authored.gauge || authored.menu || authored.panel || authored.rhythm)
        for (const ScreenPart& part : screenPartsOf(m_game.cast(), m_game.state(), authored.id))
            if (part.entity == entity)
                stroke(outlineOf(m_camera.asDrawn(part.box)), darkColors::warm);
    if (isInSight(live) && hasOwnBox(authored))
        stroke(outlineOf(m_camera.asDrawn(live)), darkColors::warm);
}

void Overlay::drawHandles(const std::vector<Handle>& handles, bool withCaptions) {
    using Kind = Handle::Kind;
    constexpr QColor motion(0xff, 0x9c, 0xd0);
    for (const Handle& handle : handles) {
        QPolygonF guide;
        for (const Vec2 corner : handle.guide)
            guide += m_camera.toPoint(corner);
        stroke(guide, motion, handle.kind == Kind::Arrow ? Qt::SolidLine : Qt::DashLine);
    }
    m_painter.setRenderHint(QPainter::Antialiasing);
    m_painter.setPen(darkColors::well);
    for (const Handle& handle : handles) {
        const bool onBox = handle.kind == Kind::Resize || handle.kind == Kind::Rotate;
        m_painter.save();
        m_painter.translate(m_camera.toPoint(handle.position));
        m_painter.setBrush(handle.guide.empty() ? (onBox ? darkColors::warm : QColor(Qt::white))
                                                : motion);
        if (handle.kind == Kind::Resize || handle.kind == Kind::Area) {
            m_painter.drawRect(QRectF(-3.5, -3.5, 7, 7));
        } else if (handle.kind == Kind::Arrow) {
            const Vec2 along = handle.guide[1] - handle.guide[0];
            m_painter.rotate(-std::atan2(along.y, along.x) * 180 / pi);
            m_painter.drawPolygon(QList<QPointF>{{7, 0}, {-5, 6}, {-5, -6}});
        } else {
            const qreal radius = handle.kind == Kind::Insert ? 3 : 4.5;
            m_painter.drawEllipse(QPointF(), radius, radius);
        }
        m_painter.restore();
        if (withCaptions)
            drawCaption(handle);
    }
}

/// Draws the caption beyond the end of the handle's guide line, where it covers least.
void Overlay::drawCaption(const Handle& handle) {
    if (handle.caption.isEmpty())
        return;
    m_painter.save();
    QFont small = m_painter.font();
    small.setPointSizeF(small.pointSizeF() * 0.8);
    m_painter.setFont(small);
    QRectF area = m_painter.fontMetrics().boundingRect(handle.caption).adjusted(-3, 0, 3, 0);
    const Vec2 way = handle.guide[1] - handle.guide[0];
    const QPointF shift = std::abs(way.x) > std::abs(way.y) / 2
                              ? QPointF(std::copysign(area.width() / 2 + 7, way.x), 0)
                              : QPointF(0, std::copysign(area.height() / 2 + 6, -way.y));
    area.moveCenter(m_camera.toPoint(handle.position) + shift);
    m_painter.fillRect(area, seeThrough(themeColors::well, 190));
    m_painter.setPen(themeColors::text);
    m_painter.drawText(area, Qt::AlignCenter, handle.caption);
    m_painter.restore();
}

void Overlay::drawHintLabel(const QRect& viewport, const QString& text, bool active) {
    const QFontMetrics metrics = m_painter.fontMetrics();
    const QString shown = metrics.elidedText(text, Qt::ElideRight, viewport.width() - 56);
    QRect chip(0, 0, metrics.horizontalAdvance(shown) + 40, metrics.height() + 10);
    chip.moveBottomLeft(viewport.bottomLeft() + QPoint(8, -8));
    m_painter.setRenderHint(QPainter::Antialiasing);
    m_painter.setPen(Qt::NoPen);
    m_painter.setBrush(active ? themeColors::selected : seeThrough(themeColors::well, 220));
    m_painter.drawRoundedRect(chip, 5, 5);
    iconNamed("keyboard").paint(&m_painter, chip.left() + 8, chip.center().y() - 7, 16, 16);
    m_painter.setPen(themeColors::text);
    m_painter.drawText(chip.adjusted(30, 0, 0, 0), Qt::AlignVCenter, shown);
    if (active) {
        m_painter.setPen(QPen(darkColors::accent, 4));
        m_painter.setBrush(Qt::NoBrush);
        m_painter.drawRect(viewport);
    }
}

} // namespace dabble
