#pragma once

#include <QWidget>

class QCustomPlot;
class QLabel;

namespace dabble {

/// Gives it the editor's colours, and keeps its lines in those of the theme.
void stylePlot(QCustomPlot& plot);

/// A small line chart. It keeps QCustomPlot's large header from the panels that use it.
class Plot : public QWidget {
    Q_OBJECT

public:
    struct Line {
        QString name;
        QColor color;
        bool dashed = false;
    };

    Plot(const QString& xLabel, const std::vector<Line>& lines);

    void setPoints(int line, const QList<double>& x, const QList<double>& y);
    QList<double> values(int line) const;
    /// Gives a line its own scale, on the right.
    void setOwnRange(int line, double bottom, double top);
    /// Draws the lines within these ranges.
    void present(double left, double right, double bottom, double top);
    /// Shown under it, unless it is empty.
    void setWarning(const QString& text);
    /// Folded or scrolled away, it need not be worked out.
    bool isInSight() const { return !visibleRegion().isEmpty(); }

signals:
    void cameIntoSight();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QCustomPlot* m_plot;
    QLabel* m_warning;
};

} // namespace dabble
