#pragma once

#include <QWidget>

class QCustomPlot;
class QLabel;

namespace dabble {

/// Gives `plot` the editor's colours, and recolours its lines when the theme changes.
void stylePlot(QCustomPlot& plot);

/// A small line chart. Wraps QCustomPlot so that panels need not include its large header.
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
    /// Shows or hides a line, with its name.
    void setShown(int line, bool shown);
    /// Gives a line its own scale, on the right.
    void setOwnRange(int line, double bottom, double top);
    /// Draws the lines within these ranges.
    void present(double left, double right, double bottom, double top);
    /// Shows `text` under the chart. Empty text hides the warning.
    void setWarning(const QString& text);
    /// False while the plot is folded or scrolled away, so its data need not be computed.
    bool isInSight() const { return !visibleRegion().isEmpty(); }

signals:
    void cameIntoSight();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QCustomPlot* m_plot;
    QLabel* m_warning;
    QList<QLabel*> m_names;
};

} // namespace dabble
