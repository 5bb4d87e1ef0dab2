#include "editor/panels/plots/plot.h"

#include "editor/widgets/style.h"

#include <qcustomplot.h>

namespace dabble {

namespace {

template <class Tool> Tool rethemedTool(Tool tool) {
    tool.setColor(toCurrentTheme(tool.color()));
    return tool;
}

void rethemePlot(QCustomPlot& plot) {
    plot.setBackground(themeColors::well);
    for (QCPAxis* axis : {plot.xAxis, plot.yAxis, plot.yAxis2}) {
        axis->setBasePen(themeColors::line);
        axis->setTickPen(themeColors::line);
        axis->setTickLabelColor(toCurrentTheme(axis->tickLabelColor()));
        axis->setLabelColor(themeColors::faint);
        axis->grid()->setPen(themeColors::panel);
        axis->grid()->setZeroLinePen(themeColors::line);
    }
    for (int i = 0; i < plot.plottableCount(); ++i) {
        plot.plottable(i)->setPen(rethemedTool(plot.plottable(i)->pen()));
        plot.plottable(i)->setBrush(rethemedTool(plot.plottable(i)->brush()));
    }
    for (int i = 0; i < plot.itemCount(); ++i) {
        if (auto* line = qobject_cast<QCPItemStraightLine*>(plot.item(i))) {
            line->setPen(rethemedTool(line->pen()));
        } else if (auto* box = qobject_cast<QCPItemRect*>(plot.item(i))) {
            box->setPen(rethemedTool(box->pen()));
            box->setBrush(rethemedTool(box->brush()));
        }
    }
}

} // namespace

void stylePlot(QCustomPlot& plot) {
    QFont small = QApplication::font();
    small.setPointSizeF(small.pointSizeF() * 0.85);
    plot.setFocusPolicy(Qt::NoFocus);
    plot.axisRect()->setMinimumMargins({28, 8, 10, 0});
    for (QCPAxis* axis : {plot.xAxis, plot.yAxis, plot.yAxis2}) {
        axis->setSubTicks(false);
        axis->setTickLabelColor(themeColors::faint);
        axis->setTickLabelFont(small);
        axis->setTickLabelPadding(2);
        axis->setPadding(2);
        axis->ticker()->setTickCount(axis == plot.xAxis ? 5 : 3);
    }
    rethemePlot(plot);
    onThemeChange(&plot, [&plot] {
        rethemePlot(plot);
        plot.replot(QCustomPlot::rpQueuedReplot);
    });
}

Plot::Plot(const QString& xLabel, const std::vector<Line>& lines)
    : m_plot(new QCustomPlot), m_warning(plainLabel()) {
    QFont small = font();
    small.setPointSizeF(small.pointSizeF() * 0.85);
    setFont(small);
    setAccessibleName(lines.front().name);

    auto* legend = new QHBoxLayout;
    legend->setSpacing(10);
    for (const Line& line : lines) {
        m_plot->addGraph()->setPen(
            QPen(line.color, 1.5, line.dashed ? Qt::DashLine : Qt::SolidLine));
        QLabel* name = plainLabel(line.name);
        QPalette colors = name->palette();
        colors.setColor(QPalette::WindowText, line.color);
        name->setPalette(colors);
        name->setMinimumWidth(1); // Many names must not widen the inspector.
        legend->addWidget(name);
        m_names += name;
    }
    QLabel* axisName = plainLabel(xLabel);
    axisName->setForegroundRole(QPalette::PlaceholderText);
    axisName->setAlignment(Qt::AlignRight);
    axisName->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    legend->addWidget(axisName, 1);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(8, 6, 6, 2);
    layout->setSpacing(2);
    layout->addWidget(m_plot);
    layout->addLayout(legend);
    layout->addWidget(m_warning);

    QPalette warning = m_warning->palette();
    warning.setColor(QPalette::WindowText, themeColors::danger);
    m_warning->setPalette(warning);
    m_warning->setObjectName("plot warning");
    m_warning->setWordWrap(true);
    m_warning->hide();

    m_plot->setFixedHeight(104);
    m_plot->setAttribute(Qt::WA_TransparentForMouseEvents);
    m_plot->installEventFilter(this);
    stylePlot(*m_plot);
}

void Plot::setPoints(int line, const QList<double>& x, const QList<double>& y) {
    m_plot->graph(line)->setData(x, y, true);
}

QList<double> Plot::values(int line) const {
    QList<double> found;
    for (const QCPGraphData& point : *m_plot->graph(line)->data())
        found += point.value;
    return found;
}

void Plot::setShown(int line, bool shown) {
    m_plot->graph(line)->setVisible(shown);
    m_names[line]->setVisible(shown);
}

void Plot::setOwnRange(int line, double bottom, double top) {
    m_plot->graph(line)->setValueAxis(m_plot->yAxis2);
    m_plot->yAxis2->setVisible(true);
    m_plot->yAxis2->setRange(bottom, top);
    m_plot->yAxis2->setTickLabelColor(m_plot->graph(line)->pen().color());
    m_plot->yAxis->setTickLabelColor(m_plot->graph(0)->pen().color());
}

void Plot::present(double left, double right, double bottom, double top) {
    m_plot->xAxis->setRange(left, right);
    m_plot->yAxis->setRange(bottom, top);
    m_plot->replot(QCustomPlot::rpQueuedReplot);
}

void Plot::setWarning(const QString& text) {
    m_warning->setText(text);
    m_warning->setVisible(!text.isEmpty());
}

bool Plot::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::Paint)
        emit cameIntoSight();
    return false;
}

} // namespace dabble
