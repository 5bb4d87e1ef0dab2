#pragma once

#include "editor/document/document.h"
#include "editor/tools/tile_stamp.h"

#include <QWidget>

namespace dabble {

/// A tileset's tiles in a grid, each marked with its collision. A drag chooses a block of them, as
/// do the arrows with Shift.
class SheetView : public QWidget {
    Q_OBJECT

public:
    explicit SheetView(Document& document);

    void setTileset(const std::string& name);
    /// With a nonzero `set`, clicks edit that autotile set instead of choosing tiles. A tile's
    /// centre puts the tile in the set, and its edges and corners say where it joins.
    void setMarking(int set);
    /// Row by row.
    std::vector<int> chosenIds() const;
    TileStamp chosenStamp() const;
    /// Chooses the tile without emitting `chosen`. Returns the tile's rectangle, or none if the
    /// sheet has no such tile.
    std::optional<QRect> showTile(int id);
    QRect cellRect(CellPos at) const;

signals:
    void chosen();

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
    void paintMarks(QPainter& painter, const Tile& tile, const QRectF& area) const;

    Document& m_document;
    std::string m_name;
    std::vector<int> m_ids; ///< Row by row.
    int m_columns = 1;
    QSize m_cell{1, 1};
    CellPos m_anchor;
    CellPos m_reached; ///< The corner of the chosen block opposite `m_anchor`.
    CellRect m_chosen;
    int m_marking = 0;
    std::optional<bool> m_markingOn; ///< Whether this drag sets marks or clears them.
    std::optional<Gesture> m_gesture;
};

} // namespace dabble
