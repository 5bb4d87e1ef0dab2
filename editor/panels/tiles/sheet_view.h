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
    /// Unless `set` is 0, the pointer marks that autotile set instead: a tile's centre puts it in
    /// the set, and its edges and corners say where it joins.
    void setMarking(int set);
    /// Row by row.
    std::vector<int> chosenIds() const;
    TileStamp chosenStamp() const;
    /// Chooses the tile, if it has it, and says nothing. Returns where it is.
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
    CellPos m_reached; ///< The block's other corner.
    CellRect m_chosen;
    int m_marking = 0;
    std::optional<bool> m_markingOn; ///< Whether this drag sets marks or clears them.
    std::optional<Gesture> m_gesture;
};

} // namespace dabble
