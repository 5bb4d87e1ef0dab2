// How the World panel looks.

#include "editor/document/maps/world_edits.h"
#include "editor/document/text.h"
#include "editor/panels/world/world_view.h"
#include "editor/widgets/style.h"

#include <QPainter>

namespace dabble {

void WorldView::paintLevel(QPainter& painter, const LaidOutLevel& level) const {
    const QRectF area = rectOf(level.name);
    if (!area.intersects(rect()))
        return;
    painter.fillRect(area, themeColors::raised);
    const QImage picture = m_pictures.of(level.name);
    painter.setRenderHint(QPainter::SmoothPixmapTransform, area.width() < picture.width());
    painter.drawImage(area, picture);
    const bool isOpen = level.name == m_document.selection().level;
    painter.setPen(isOpen                   ? QPen(themeColors::warm, 2)
                   : level.name == m_chosen ? QPen(themeColors::accent, 2)
                                            : QPen(themeColors::faint));
    painter.setBrush(Qt::NoBrush);
    painter.drawRect(area.adjusted(1, 1, -1, -1));
    if (area.height() < 1.4 * fontMetrics().height())
        return;
    const QString name = fontMetrics().elidedText(
        qt(level.name), Qt::ElideMiddle, static_cast<int>(std::min(area.width(), 1000.0)) - 10);
    const QRectF label(area.topLeft() + QPointF(2, 2),
                       QSizeF(fontMetrics().horizontalAdvance(name) + 6, fontMetrics().height()));
    painter.fillRect(label, seeThrough(darkColors::well, 200));
    painter.setPen(darkColors::text);
    painter.drawText(label, Qt::AlignCenter, name);
}

void WorldView::paintLinks(QPainter& painter, const LaidOutLevel& level) const {
    const Project& project = m_document.project();
    const auto pointIn = [&](const LaidOutLevel& own, Vec2 world) {
        return toPoint(own.origin + Vec2(world.x, -world.y) * project.settings.pixelsPerUnit);
    };
    for (const LevelLink& link : linksOf(*project.levels.at(level.name))) {
        const LaidOutLevel* other = find(link.level);
        if (!other)
            continue;
        const Entity* target = project.levels.at(link.level)->find(link.target);
        const QLineF line(target ? pointIn(*other, target->transform.position)
                                 : toPoint(other->area.centre()),
                          pointIn(level, link.from));
        const auto barb = [&](double turn) {
            return line.p1() + QLineF::fromPolar(10, line.angle() + turn).p2();
        };
        painter.setPen(QPen(darkColors::violet, 2));
        painter.setBrush(darkColors::violet);
        painter.drawLine(line);
        painter.drawEllipse(line.p2(), 2, 2);
        painter.drawPolygon(QList{line.p1(), barb(22), barb(-22)});
    }
}

void WorldView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(rect(), themeColors::well);
    std::vector<const LaidOutLevel*> levels;
    for (const LevelGroup& group : m_groups) {
        const QString title =
            !group.world ? tr("In no world")
            : group.world->depth == 0
                ? qt(group.world->name)
                : tr("%1, depth %2")
                      .arg(qt(group.world->name), QString::number(group.world->depth));
        painter.setPen(themeColors::faint);
        const double room = &group == &m_groups.back() ? width() : group.area.size().x * m_zoom;
        painter.drawText(
            toPoint(group.area.min) - QPointF(0, 5),
            fontMetrics().elidedText(title, Qt::ElideMiddle,
                                     static_cast<int>(std::min<double>(room, width()))));
        for (const LaidOutLevel& level : group.levels)
            if (const LaidOutLevel* shown = find(level.name))
                levels.push_back(shown);
    }
    painter.drawText(rect().adjusted(6, 0, -6, -4), Qt::AlignBottom,
                     tr("Drag a level against another to join them. Double-click opens it."));
    std::ranges::stable_partition(
        levels, [this](const LaidOutLevel* level) { return level->name != m_chosen; });
    for (const LaidOutLevel* level : levels)
        paintLevel(painter, *level);
    painter.setRenderHint(QPainter::Antialiasing);
    for (const LaidOutLevel* level : levels)
        paintLinks(painter, *level);
}

} // namespace dabble
