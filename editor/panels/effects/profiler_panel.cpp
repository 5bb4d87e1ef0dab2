#include "editor/panels/effects/profiler_panel.h"

#include "editor/panels/plots/plot.h"
#include "editor/preview/playback.h"
#include "editor/widgets/style.h"

#include <qcustomplot.h>

namespace dabble {
namespace {

constexpr std::size_t framesShown = 240;

double percentile(QList<double> values, double share) {
    const auto at =
        values.begin() + static_cast<qsizetype>(static_cast<double>(values.size() - 1) * share);
    std::nth_element(values.begin(), at, values.end());
    return *at;
}

} // namespace

ProfilerPanel::ProfilerPanel(Playback& playback)
    : m_playback(playback), m_plot(new QCustomPlot), m_summary(plainLabel()) {
    const std::array<std::pair<QString, QColor>, framePartCount> parts = {{
        {tr("Simulation"), themeColors::solid},
        {tr("Moving effects"), themeColors::accent},
        {tr("Listing the scene"), themeColors::violet},
        {tr("Lights"), themeColors::warm},
        {tr("Placing particles"), themeColors::danger},
        {tr("Blits"), themeColors::faint},
    }};
    auto* legend = new QGridLayout;
    legend->setVerticalSpacing(0);
    stylePlot(*m_plot);
    for (std::size_t i = 0; i < parts.size(); ++i) {
        QCPGraph* graph = m_plot->addGraph();
        graph->setPen(Qt::NoPen);
        graph->setBrush(parts[i].second);
        graph->setAntialiasedFill(false);
        if (i > 0)
            graph->setChannelFillGraph(m_plot->graph(static_cast<int>(i) - 1));
        QLabel* name = plainLabel(parts[i].first);
        QPalette colors = name->palette();
        colors.setColor(QPalette::WindowText, parts[i].second);
        name->setPalette(colors);
        m_medians[i] = plainLabel();
        m_medians[i]->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
        // A fixed size, or every new text would lay out the whole window again.
        m_medians[i]->setFixedSize(fontMetrics().horizontalAdvance("000.00 ms"),
                                   fontMetrics().height());
        const auto row = static_cast<int>(parts.size() - i);
        legend->addWidget(name, row, 0);
        legend->addWidget(m_medians[i], row, 1);
    }
    legend->setRowStretch(legend->rowCount(), 1);
    m_plot->xAxis->setRange(-double{framesShown}, 0);
    m_plot->xAxis->setTickLabels(false);
    m_plot->setAttribute(Qt::WA_TransparentForMouseEvents);
    m_plot->setAccessibleName(tr("Milliseconds a frame"));
    m_summary->setObjectName("profile summary");
    m_summary->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_summary->setText(tr("Run the game to time its frames."));

    auto* layout = new QGridLayout(this);
    layout->setContentsMargins(8, 4, 8, 4);
    layout->addWidget(m_summary, 0, 0, 1, 2);
    layout->addWidget(m_plot, 1, 0);
    layout->addLayout(legend, 1, 1);
    layout->setColumnStretch(0, 1);
    connect(&playback, &Playback::frameChanged, this, &ProfilerPanel::record);
}

void ProfilerPanel::record() {
    constexpr unsigned framesPerRefresh = 12;
    m_frames.push_back(m_playback.game().timer().take());
    if (m_frames.size() > framesShown)
        m_frames.pop_front();
    if ((++m_recorded % framesPerRefresh == 0 || !m_playback.isPlaying()) &&
        !visibleRegion().isEmpty())
        refresh();
}

void ProfilerPanel::refresh() {
    QList<double> ages;
    for (auto left = std::ssize(m_frames); left > 0; --left)
        ages += static_cast<double>(1 - left);
    QList<double> stacked(ages.size());
    for (std::size_t part = 0; part < framePartCount; ++part) {
        QList<double> own;
        for (const FrameTimer::Milliseconds& frame : m_frames) {
            stacked[own.size()] += frame[part];
            own += frame[part];
        }
        m_plot->graph(static_cast<int>(part))->setData(ages, stacked, true);
        m_medians[part]->setText(tr("%L1 ms").arg(percentile(own, 0.5), 0, 'f', 2));
    }
    // One slow frame must not flatten the rest.
    m_plot->yAxis->setRange(
        0, std::exp2(std::ceil(std::log2(std::max(percentile(stacked, 0.95) * 1.2, 0.25)))));
    m_plot->replot(QCustomPlot::rpQueuedReplot);
    const double median = percentile(stacked, 0.5);
    m_summary->setText(tr("A frame takes %L1 ms, %L2% of a tick. Particles: %L3")
                           .arg(median, 0, 'f', 2)
                           .arg(median * ticksPerSecond / 10, 0, 'f', 0)
                           .arg(m_playback.game().effects().particleCount()));
}

} // namespace dabble
