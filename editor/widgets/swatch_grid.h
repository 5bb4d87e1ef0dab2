#pragma once

#include "core/model/schema/value.h"

#include <QWidget>

class QPainter;

namespace dabble {

struct SwatchNote {
    std::size_t pixels = 0;
    bool animated = false;
};

/// A palette's colours in index order, as large as the room allows.
class SwatchGrid : public QWidget {
    Q_OBJECT

public:
    SwatchGrid();

    void setColors(std::vector<Color> colors);
    Color colorAt(int index) const { return m_colors[static_cast<std::size_t>(index)]; }
    /// Takes one note for each colour. Unused and animated colours get a mark.
    void setNotes(std::vector<SwatchNote> notes);
    /// When on, a colour is always chosen, Shift and Ctrl choose several, and they can be dragged.
    void setArrangeable(bool on) { m_arrangeable = on; }

    /// The index of the colour that was chosen last; -1 for none.
    int current() const { return m_current; }
    void setCurrent(int index) { choose({index}); }
    /// The indices of the chosen colours, in ascending order.
    const std::vector<int>& chosen() const { return m_chosen; }
    void choose(const std::vector<int>& indices);
    QRect swatchRect(int index) const;

    QSize sizeHint() const override { return {200, 72}; }
    QSize minimumSizeHint() const override { return {120, 48}; }

signals:
    void currentChanged();
    void activated();
    /// The chosen colours were dropped before this index, which may be one past the last.
    void dropped(int before);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    int count() const { return static_cast<int>(m_colors.size()); }
    int cellSide() const;
    int columns() const { return std::max(1, width() / cellSide()); }
    int indexAt(QPoint point) const;
    bool isChosen(int index) const;
    void reach(int index, Qt::KeyboardModifiers modifiers);
    void paintNote(QPainter& painter, int index) const;

    std::vector<Color> m_colors;
    std::vector<SwatchNote> m_notes;
    std::vector<int> m_chosen;
    int m_current = -1;
    int m_anchor = 0; ///< Where a range starts.
    bool m_arrangeable = false;
    std::optional<QPoint> m_pressed; ///< Where a drag may start.
    std::optional<int> m_dropBefore;
    QRect m_dropMark;
};

} // namespace dabble
