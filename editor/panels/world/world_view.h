#pragma once

#include "editor/document/document.h"
#include "editor/panels/world/level_pictures.h"
#include "editor/panels/world/world_layout.h"

#include <QWidget>

namespace dabble {

/// Every level as a picture on one canvas, with doors as arrows. A drag places a level in a world,
/// and a double click opens it.
class WorldView : public QWidget {
    Q_OBJECT

public:
    explicit WorldView(Document& document);

    /// Where a level is shown. Null if there is no such level.
    QRectF rectOf(const std::string& level) const;
    const LevelPictures& pictures() const { return m_pictures; }

protected:
    bool event(QEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;

private:
    /// The level that is being dragged, where it now is. The document only changes at the drop.
    struct Drag {
        LaidOutLevel start;
        LaidOutLevel now;
    };

    // world_view.cpp
    void refresh();
    void fit();
    bool showsAll() const;
    const LaidOutLevel* find(const std::string& name) const;
    const LaidOutLevel* levelAt(QPointF point) const;
    /// The world that a level would lie in at its place: its own, or else the nearest.
    WorldPlace worldFor(const LaidOutLevel& level) const;
    void place(const LaidOutLevel& level);
    QPointF toPoint(Vec2 pixel) const { return m_pan + QPointF(pixel.x, pixel.y) * m_zoom; }

    // world_painting.cpp
    void paintLevel(QPainter& painter, const LaidOutLevel& level) const;
    void paintLinks(QPainter& painter, const LaidOutLevel& level) const;

    Document& m_document;
    LevelPictures m_pictures;
    std::vector<LevelGroup> m_groups;
    std::string m_chosen;
    QPointF m_pan;
    double m_zoom = 1;
    bool m_fits = true; ///< Until the user zooms, pans or drags, all levels are kept in sight.
    std::optional<QPointF> m_pressed;
    std::optional<Drag> m_drag;
};

} // namespace dabble
