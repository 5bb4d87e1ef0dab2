#pragma once

#include "editor/document/document.h"

#include <QWidget>

class QCustomPlot;
class QHBoxLayout;

namespace dabble {

/// Edits points along a particle's life, on a plot. A drag moves a point, a click elsewhere adds
/// one, and a right click removes one; each is one undo step. Left and right choose a point, and
/// with Shift move it; up and down change its value; plus adds a point and Delete removes it.
class LifeEditor : public QWidget {
    Q_OBJECT

public:
    /// The widget that receives mouse events. `pointOf` is in this widget's coordinates.
    QWidget* canvas() const;
    QPoint pointOf(double time, double value) const;

protected:
    /// A point of a curve, or a stop of a gradient.
    struct Mark {
        double time = 0;
        double value = 1;
        Color color = white;
    };
    using Marks = std::vector<Mark>;

    /// Edits the list property `key` of the selected entity's emitter at index `item`.
    LifeEditor(Document& document, std::size_t item, const char* key);

    virtual Marks read(const Emitter& emitter) const = 0;
    virtual void write(const Marks& marks, Emitter& emitter) const = 0;
    /// Draws `marks`. The plot is cleared before each call.
    virtual void plot(const Marks& marks) = 0;

    void showEvent(QShowEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    /// Never empty: an emitter with no points gets a default point at each end.
    Marks marks() const;
    void store(Draft& draft, const Marks& all) const;
    bool isDragging() const { return m_gesture.has_value(); }

    Document& document() const { return m_document; }
    QCustomPlot& chart() const { return *m_plot; }
    const QString& changeText() const { return m_changeText; }
    /// The index of the selected point.
    std::size_t current() const { return std::min(m_current, marks().size() - 1); }
    void addToFooter(QWidget* widget);

private:
    void refresh();
    std::optional<std::size_t> markAt(QPoint point) const;
    Mark placed(Mark mark, QPoint point) const;
    void press(QMouseEvent* event);
    void drag(QMouseEvent* event);
    void release();

    Document& m_document;
    std::size_t m_item;
    QString m_changeText;
    QCustomPlot* m_plot;
    QHBoxLayout* m_footer;
    std::size_t m_current = 0;
    Marks m_held; ///< The points as they were when the drag began.
    std::optional<Gesture> m_gesture;
};

/// Tabs with `plot`, which may be null, and an editor for each of an emitter's curves in `keys`.
/// Null if there are no tabs.
QWidget* makeLifeEditors(QWidget* plot, const QStringList& keys, Document& document,
                         std::size_t item);

} // namespace dabble
