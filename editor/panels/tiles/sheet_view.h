#pragma once

#include "editor/document/document.h"
#include "editor/tools/terrains/terrain_edits.h"
#include "editor/tools/tile_stamp.h"

#include <QWidget>
#include <set>

namespace dabble {

/// A tileset's tiles in a grid, each marked with its collision. A drag chooses a block of them, as
/// do the arrows with Shift.
class SheetView : public QWidget {
    Q_OBJECT

public:
    explicit SheetView(Document& document);

    void setTileset(const std::string& name);
    /// With a terrain, clicks mark the parts of tiles with it instead of choosing tiles. The first
    /// mark of a tileset that has no terrain makes one.
    void setMarking(std::optional<TerrainId> terrain);
    /// Outlines these tiles in place of the chosen block.
    void setHighlighted(std::set<int> ids);
    const CellRect& chosenBlock() const { return m_chosen; }
    /// Row by row.
    std::vector<int> chosenIds() const;
    TileStamp chosenStamp() const;
    /// Chooses the tile without emitting `chosen`. Returns the tile's rectangle, or none if the
    /// sheet has no such tile.
    std::optional<QRect> showTile(int id);
    QRect cellRect(CellPos at) const;

signals:
    void chosen();
    /// The drag or the key press that chose tiles is over.
    void choiceMade(Qt::KeyboardModifiers modifiers);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void layOut();
    void mark(QPoint point);
    void markByDigit(int digit);
    CellPos cellAt(QPoint point) const;
    std::optional<int> idAt(CellPos at) const;
    void paintTerrainMarks(QPainter& painter, const TerrainSet& set, int id,
                           const QRectF& area) const;
    void paintBadges(QPainter& painter, const Tileset& tileset, const Tile& tile,
                     const QRectF& area) const;

    Document& m_document;
    std::string m_name;
    std::vector<int> m_ids; ///< Row by row.
    int m_columns = 1;
    QSize m_cell{1, 1};
    QPoint m_pressed;
    CellPos m_anchor;
    CellPos m_reached; ///< The corner of the chosen block opposite `m_anchor`.
    CellRect m_chosen;
    std::optional<TerrainId> m_marking;
    std::optional<std::set<int>> m_highlighted;
    std::optional<bool> m_markingOn; ///< Whether this drag sets marks or clears them.
    std::optional<Gesture> m_gesture;
};

} // namespace dabble
