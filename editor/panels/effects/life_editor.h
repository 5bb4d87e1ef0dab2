#pragma once

#include "editor/document/document.h"

#include <QWidget>

class QCustomPlot;
class QHBoxLayout;

namespace dabble {

/// Points along a particle's life, on a plot. A drag moves one, a click elsewhere adds one, and a
/// right click removes one. Each is one undo step. Left and right choose a point, and with Shift
/// move it; up and down change its value; plus adds one and Delete removes it.
class LifeEditor : public QWidget {
    Q_OBJECT

public:
    /// The widget that takes the mouse, and where a point lies in it.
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

    /// `key` is the list's, in the selection's emitter number `item`.
    LifeEditor(Document& document, std::size_t item, const char* key);

    virtual Marks read(const Emitter& emitter) const = 0;
    virtual void write(const Marks& marks, Emitter& emitter) const = 0;
    /// Adds to the plot, which is empty.
    virtual void plot(const Marks& marks) = 0;

    void showEvent(QShowEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    /// Never empty: without points of its own, an emitter has one at each end.
    Marks marks() const;
    void store(Draft& draft, const Marks& all) const;
    bool isDragging() const { return m_gesture.has_value(); }

    Document& document() const { return m_document; }
    QCustomPlot& chart() const { return *m_plot; }
    const QString& changeText() const { return m_changeText; }
    /// The one that was last pressed.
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
    Marks m_held; ///< As the drag began.
    std::optional<Gesture> m_gesture;
};

/// For an emitter, tabs of `plot` and of its curves and gradient. For any other component, `plot`.
/// That may be null.
QWidget* withLifeEditors(QWidget* plot, std::string_view component, Document& document,
                         std::size_t item);

} // namespace dabble
