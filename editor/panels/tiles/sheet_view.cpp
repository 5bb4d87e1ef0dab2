#include "editor/panels/tiles/sheet_view.h"

#include "core/model/queries/tile_box.h"
#include "editor/document/edits/layer_edits.h"
#include "editor/document/maps/auto_layer_edits.h"
#include "editor/document/text.h"
#include "editor/panels/tiles/tile_images.h"
#include "editor/tools/cell_shapes.h"
#include "editor/tools/terrains/terrain_tiles.h"
#include "editor/widgets/arrows.h"
#include "editor/widgets/style.h"
#include "editor/widgets/thumbnails.h"

#include <QMouseEvent>
#include <QPainter>
#include <QScrollArea>

namespace dabble {
namespace {

// In points.
constexpr double smallestTile = 24;
constexpr double largestTile = 64;
constexpr int collectionColumns = 5;

} // namespace

SheetView::SheetView(Document& document) : m_document(document) {
    setAccessibleName(tr("Tiles"));
    setFocusPolicy(Qt::StrongFocus);
}

void SheetView::setTileset(const std::string& name) {
    if (std::exchange(m_name, name) != name)
        m_chosen = {};
    layOut();
}

void SheetView::layOut() {
    const Project& project = m_document.project();
    const Tileset* tileset = findAsset(project.tilesets, m_name);
    const Sprite* sheet = tileset ? findAsset(project.sprites, tileset->sprite) : nullptr;
    m_ids.clear();
    m_columns = collectionColumns;
    Vec2 size(largestTile, largestTile);
    if (sheet) {
        size = tileset->tileSize;
        const auto [columns, rows] = tileset->gridOf(*sheet->image);
        m_columns = columns;
        for (const CellPos at : cellsIn({0, 0, columns, rows}))
            m_ids.push_back(at.y * tileIdsPerRow + at.x);
    } else if (tileset) {
        for (const Tile& tile : tileset->tiles)
            m_ids.push_back(tile.id);
    }

    const double room = parentWidget() ? parentWidget()->width() : 0;
    const double side = std::max(size.x, size.y);
    double zoom = std::clamp(std::floor(room / m_columns) - 1, smallestTile, largestTile) / side;
    if (zoom >= 1)
        zoom = std::floor(zoom * 2) / 2;
    m_cell = QSizeF(size.x * zoom + 1, size.y * zoom + 1).toSize();
    const int rows = (static_cast<int>(m_ids.size()) + m_columns - 1) / m_columns;
    setMinimumSize(m_columns * m_cell.width(), rows * m_cell.height());
    update();
}

void SheetView::resizeEvent(QResizeEvent* /*event*/) {
    layOut();
}

QRect SheetView::cellRect(CellPos at) const {
    return {QPoint(at.x * m_cell.width(), at.y * m_cell.height()), m_cell - QSize(1, 1)};
}

CellPos SheetView::cellAt(QPoint point) const {
    const int lastRow = std::max(0, static_cast<int>(m_ids.size()) - 1) / m_columns;
    return {std::clamp(point.x() / m_cell.width(), 0, m_columns - 1),
            std::clamp(point.y() / m_cell.height(), 0, lastRow)};
}

std::optional<int> SheetView::idAt(CellPos at) const {
    const int index = at.y * m_columns + at.x;
    if (at.x >= m_columns || index >= std::ssize(m_ids))
        return std::nullopt;
    return m_ids[static_cast<std::size_t>(index)];
}

TileStamp SheetView::chosenStamp() const {
    TileStamp stamp{m_chosen.right - m_chosen.left, m_chosen.bottom - m_chosen.top, {m_name}};
    for (const CellPos at : cellsIn(m_chosen))
        stamp.cells.push_back(idAt(at) ? Cell(*idAt(at)) : Cell());
    return stamp;
}

std::vector<int> SheetView::chosenIds() const {
    std::vector<int> ids;
    for (const Cell cell : chosenStamp().cells)
        if (cell)
            ids.push_back(cell.tile());
    return ids;
}

std::optional<QRect> SheetView::showTile(int id) {
    const auto index = static_cast<int>(std::find(m_ids.begin(), m_ids.end(), id) - m_ids.begin());
    if (index == std::ssize(m_ids))
        return std::nullopt;
    const CellPos at{index % m_columns, index / m_columns};
    m_anchor = m_reached = at;
    m_chosen = spanning(at, at);
    update();
    return cellRect(at);
}

void SheetView::mousePressEvent(QMouseEvent* event) {
    m_anchor = cellAt(event->pos());
    if (!idAt(m_anchor) && !m_ids.empty())
        m_anchor.x = (static_cast<int>(m_ids.size()) - 1) % m_columns;
    m_pressed = event->pos();
    m_markingOn = event->button() == Qt::RightButton ? std::optional(false) : std::nullopt;
    if (m_marking)
        m_gesture.emplace(m_document, tr("Mark Terrain"));
    mouseMoveEvent(event);
}

void SheetView::mouseReleaseEvent(QMouseEvent* event) {
    if (m_gesture)
        m_gesture->commit();
    else
        emit choiceMade(event->modifiers());
    m_gesture.reset();
}

void SheetView::setHighlighted(std::set<int> ids) {
    m_highlighted = std::move(ids);
    update();
}

void SheetView::setMarking(std::optional<TerrainId> terrain) {
    m_marking = terrain;
    update();
}

void SheetView::mark(QPoint point) {
    const auto id = idAt(cellAt(point));
    const QRect area = cellRect(cellAt(point));
    if (!id || !area.contains(point))
        return;
    m_gesture->extend([&](Draft& draft) {
        Tileset& tileset = draft.project.tilesets.at(m_name).edit();
        if (!findTerrainSet(&tileset, *m_marking))
            m_marking = addTerrainSet(tileset, {.kind = TerrainKind::Edge});
        TerrainSet& set = tileset.terrainSets[m_marking->set];
        const auto partOf = [&](int at, int side) {
            return set.kind == TerrainKind::Corner ? (at * 2 < side ? -1 : 1) : at * 3 / side - 1;
        };
        const CellPos part{partOf(point.x() - area.left(), area.width()),
                           partOf(point.y() - area.top(), area.height())};
        if (!m_markingOn)
            m_markingOn = terrainMarkOf(set, *id, part) != m_marking->terrain;
        markTerrain(set, *id, part, m_marking->terrain, *m_markingOn);
    });
}

void SheetView::mouseMoveEvent(QMouseEvent* event) {
    if (m_gesture) {
        // A click on a mark clears it, but a drag from one goes on marking.
        if (m_markingOn == false && event->buttons().testFlag(Qt::LeftButton) &&
            (event->pos() - m_pressed).manhattanLength() > m_cell.width() / 4) {
            m_gesture->update([](Draft&) {});
            m_markingOn = true;
        }
        mark(event->pos());
        return;
    }
    m_reached = cellAt(event->pos());
    if (!idAt(m_reached) && m_reached.y == m_anchor.y)
        m_reached = m_anchor;
    m_chosen = spanning(m_anchor, m_reached);
    update();
    emit chosen();
}

/// Marks one ninth of the current tile. The digits are laid out as on a numeric keypad.
void SheetView::markByDigit(int digit) {
    const QRect area = cellRect(m_reached);
    m_markingOn.reset();
    m_gesture.emplace(m_document, tr("Mark Terrain"));
    mark(area.center() + QPoint(((digit - 1) % 3 - 1) * area.width() / 3,
                                (1 - (digit - 1) / 3) * area.height() / 3));
    m_gesture->commit();
    m_gesture.reset();
}

void SheetView::keyPressEvent(QKeyEvent* event) {
    if (m_marking && !m_gesture && event->key() >= Qt::Key_1 && event->key() <= Qt::Key_9)
        return markByDigit(event->key() - Qt::Key_0);
    const QPoint way = arrowOf(*event);
    if (way.isNull() || m_ids.empty())
        return event->ignore();
    const QPoint step = m_chosen.isEmpty() ? QPoint() : way;
    m_reached = cellAt(cellRect({m_reached.x + step.x(), m_reached.y + step.y()}).center());
    if (!event->modifiers().testFlag(Qt::ShiftModifier) || m_chosen.isEmpty())
        m_anchor = m_reached;
    m_chosen = spanning(m_anchor, m_reached);
    const QPoint centre = cellRect(m_reached).center();
    if (auto* scroll = qobject_cast<QScrollArea*>(parentWidget()->parentWidget()))
        scroll->ensureVisible(centre.x(), centre.y());
    update();
    if (m_marking)
        return;
    emit chosen();
    emit choiceMade(event->modifiers());
}

void SheetView::paintTerrainMarks(QPainter& painter, const TerrainSet& set, int id,
                                  const QRectF& area) const {
    const QSizeF ninth = area.size() / 3;
    for (const CellPos part : cellsIn({-1, -1, 2, 2}))
        if (const int mark = terrainMarkOf(set, id, part);
            mark > 0 && mark <= std::ssize(set.terrains))
            painter.fillRect(
                QRectF(area.topLeft() +
                           QPointF((part.x + 1) * ninth.width(), (part.y + 1) * ninth.height()),
                       ninth),
                seeThrough(toQColor(set.terrains[static_cast<std::size_t>(mark - 1)].color),
                           mark == m_marking->terrain ? 140 : 90));
}

void SheetView::paintBadges(QPainter& painter, const Tileset& tileset, const Tile& tile,
                            const QRectF& area) const {
    // Faint, so that the art can still be judged.
    painter.setPen(seeThrough(darkColors::solid, tile.shapes.empty() ? 110 : 200));
    painter.setBrush(Qt::NoBrush);
    const Vec2 size = naturalSizeOf(m_document.project(), tileset, &tile).value_or(Vec2(1, 1));
    const QRectF picture =
        tileset.sprite.empty() && !tile.sprite.empty()
            ? fittedRect(QSizeF(size.x, size.y).toSize(), area.toRect(), devicePixelRatioF())
            : area;
    if (tile.shapes.empty() && tile.collision == TileCollision::OneWay)
        painter.drawRect(QRectF(picture.topLeft(), QSizeF(picture.width(), 3)));
    else if (!tile.shapes.empty() || tile.collision != TileCollision::None)
        for (const TileShape& shape :
             tile.shapes.empty() ? std::vector{shapeOf(tile.collision, size)} : tile.shapes) {
            QPolygonF corners;
            for (const Vec2 point : shape.points)
                corners += picture.topLeft() + QPointF(point.x / size.x * picture.width(),
                                                       point.y / size.y * picture.height());
            painter.drawPolygon(corners);
        }
    if (tile.role != TileRole::None)
        iconNamed(choicesOf(tile.role)[static_cast<std::size_t>(tile.role)])
            .paint(&painter, QRect(area.topLeft().toPoint(), QSize(12, 12)));
    if (tileset.sprite.empty() && tile.sprite.empty()) {
        const std::string name = nameOfValue(tile);
        painter.setPen(toQColor(tile.color).lightness() < 128 ? Qt::white : Qt::black);
        painter.drawText(area, Qt::AlignCenter,
                         name.empty() ? QString::number(tile.id)
                                      : fontMetrics().elidedText(qt(name), Qt::ElideRight,
                                                                 static_cast<int>(area.width())));
    }
    if (!tile.animation.empty())
        iconNamed("play").paint(
            &painter, QRect(area.bottomRight().toPoint() - QPoint(11, 11), QSize(12, 12)));
}

void SheetView::paintEvent(QPaintEvent* event) {
    QPainter painter(this);
    painter.fillRect(event->rect(), themeColors::well);
    const Project& project = m_document.project();
    const Tileset* tileset = findAsset(project.tilesets, m_name);
    for (const CellPos at :
         cellsIn(spanning(cellAt(event->rect().topLeft()), cellAt(event->rect().bottomRight())))) {
        const auto id = idAt(at);
        if (!id || !tileset)
            continue;
        paintChecker(painter, cellRect(at));
        if (const QImage image = tileImage(project, m_name, *id); !image.isNull())
            tileset->sprite.empty() && image.size() != QSize(1, 1)
                ? paintFitted(painter, image, cellRect(at))
                : painter.drawImage(cellRect(at), image);
        const QRect area = cellRect(at).adjusted(0, 0, -1, -1);
        if (const TerrainSet* set = m_marking ? findTerrainSet(tileset, *m_marking) : nullptr)
            paintTerrainMarks(painter, *set, *id, area);
        else if (const Tile* tile = tileset->find(*id))
            paintBadges(painter, *tileset, *tile, area);
        if (m_highlighted && m_highlighted->contains(*id)) {
            painter.setPen(QPen(themeColors::warm, 2));
            painter.setBrush(Qt::NoBrush);
            painter.drawRect(area.adjusted(1, 1, 0, 0));
        }
    }
    if (m_chosen.isEmpty() || ((m_marking || m_highlighted) && !hasFocus()))
        return;
    painter.setBrush(Qt::NoBrush);
    for (const QPen& pen : {QPen(Qt::black, 4), QPen(themeColors::warm, 2)}) {
        painter.setPen(pen);
        painter.drawRect(cellRect({m_chosen.left, m_chosen.top}) |
                         cellRect({m_chosen.right - 1, m_chosen.bottom - 1}));
    }
}

} // namespace dabble
