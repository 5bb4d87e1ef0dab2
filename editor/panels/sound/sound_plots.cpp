#include "editor/panels/sound/sound_plots.h"

#include "editor/panels/plots/plot.h"
#include "editor/panels/sound/spectrum.h"
#include "editor/widgets/style.h"

#include <qcustomplot.h>

namespace dabble {
namespace {

constexpr double quietestShown = -90;

QCustomPlot* soundPlot(const char* name, const QString& title) {
    auto* plot = new QCustomPlot;
    plot->setObjectName(name);
    plot->setAccessibleName(title);
    plot->setToolTip(title);
    stylePlot(*plot);
    plot->setFixedHeight(88);
    plot->axisRect()->setMinimumMargins({32, 6, 12, 0});
    return plot;
}

double secondsOfFrames(std::int64_t frames) {
    return static_cast<double>(frames) / sampleRate;
}

/// Plots a waveform as the minimum and maximum sample in each of up to 600 columns.
template <class Sample>
void plotExtremes(QCustomPlot& plot, const std::vector<Sample>& samples, double scale,
                  double seconds) {
    constexpr std::size_t mostLookedAt = 1000;
    const std::size_t columns = std::min<std::size_t>(samples.size(), 600);
    QList<double> times;
    QList<double> lows;
    QList<double> highs;
    double peak = 0.1;
    for (std::size_t column = 0; column < columns; ++column) {
        const std::size_t first = samples.size() * column / columns;
        const std::size_t end = samples.size() * (column + 1) / columns;
        Sample low = samples[first];
        Sample high = low;
        // An odd stride samples both channels of a stereo recording.
        for (std::size_t i = first; i < end; i += (end - first) / mostLookedAt | 1) {
            low = std::min(low, samples[i]);
            high = std::max(high, samples[i]);
        }
        times += seconds * static_cast<double>(column) / static_cast<double>(columns);
        lows += low * scale;
        highs += high * scale;
        peak = std::max({peak, -lows.back(), highs.back()});
    }
    plot.graph(0)->setData(times, highs, true);
    plot.graph(1)->setData(times, lows, true);
    plot.xAxis->setRange(0, std::max(seconds, 1e-3));
    plot.yAxis->setRange(-peak * 1.1, peak * 1.1);
}

} // namespace

SoundPlots::SoundPlots()
    : m_waveform(soundPlot("waveform", tr("Waveform: level against seconds"))),
      m_spectrum(soundPlot("spectrum", tr("Spectrum: decibels against hertz"))) {
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(8, 2, 8, 4);
    layout->setSpacing(3);
    layout->addWidget(m_waveform);
    layout->addWidget(m_spectrum);

    m_waveform->addGraph()->setPen(themeColors::accent);
    m_waveform->addGraph()->setPen(themeColors::accent);
    m_waveform->graph(0)->setBrush(seeThrough(themeColors::accent, 150));
    m_waveform->graph(0)->setChannelFillGraph(m_waveform->graph(1));
    m_waveform->setFocusPolicy(Qt::ClickFocus);
    m_waveform->installEventFilter(this);

    m_spectrum->addGraph()->setPen(QPen(themeColors::warm, 1.2));
    m_spectrum->addGraph()->setPen(Qt::NoPen);
    m_spectrum->graph(0)->setBrush(seeThrough(themeColors::warm, 50));
    m_spectrum->graph(0)->setChannelFillGraph(m_spectrum->graph(1));
    m_spectrum->graph(1)->setData({1, sampleRate}, {quietestShown, quietestShown});
    m_spectrum->xAxis->setScaleType(QCPAxis::stLogarithmic);
    const auto ticks = QSharedPointer<QCPAxisTickerText>::create();
    ticks->addTicks({100, 1000, 10'000}, {tr("100 Hz"), tr("1 kHz"), tr("10 kHz")});
    m_spectrum->xAxis->setTicker(ticks);
    m_spectrum->xAxis->setRange(25, sampleRate / 2.0);
}

void SoundPlots::showSound(const Shared<Sound>& sound) {
    m_sound = sound;
    Clip clip(sound);
    if (const auto& recording = sound->recording) {
        plotExtremes(*m_waveform, *recording->samples, sound->volume * recording->peak / INT16_MAX,
                     secondsOfFrames(recording->frames()));
    } else {
        std::vector<float> samples(static_cast<std::size_t>(clip.length()));
        clip.read(0, samples);
        plotExtremes(*m_waveform, samples, 1, secondsOfFrames(clip.length()));
    }
    plotMarks();
    m_waveform->replot(QCustomPlot::rpQueuedReplot);

    const std::vector<double> levels = spectrumOf(clip);
    QList<double> frequencies;
    QList<double> shown;
    for (std::size_t i = 1; i < levels.size(); ++i) {
        frequencies += static_cast<double>(i) * sampleRate / spectrumWindow;
        shown += std::max(levels[i], quietestShown);
    }
    m_spectrum->graph(0)->setData(frequencies, shown, true);
    m_spectrum->yAxis->setRange(quietestShown,
                                std::max(0.0, *std::max_element(shown.begin(), shown.end())) + 4);
    m_spectrum->replot(QCustomPlot::rpQueuedReplot);
}

void SoundPlots::plotMarks() {
    m_waveform->clearItems();
    if (!m_sound->recording)
        return;
    const auto [start, loopStart, loopEnd, end] = m_sound->recording->marks();
    // Heights run from 0 at the top to 1.
    const auto shade = [this](std::int64_t from, std::int64_t to, double top, double bottom,
                              const QPen& pen, const QBrush& brush) {
        auto* area = new QCPItemRect(m_waveform);
        area->setPen(pen);
        area->setBrush(brush);
        for (QCPItemPosition* corner : {area->topLeft, area->bottomRight})
            corner->setTypeY(QCPItemPosition::ptAxisRectRatio);
        area->topLeft->setCoords(secondsOfFrames(from), top);
        area->bottomRight->setCoords(secondsOfFrames(to), bottom);
    };
    shade(0, start, 0, 1, Qt::NoPen, seeThrough(themeColors::well, 200));
    shade(end, m_sound->recording->frames(), 0, 1, Qt::NoPen, seeThrough(themeColors::well, 200));
    shade(loopStart, loopEnd, 0, 0.12, Qt::NoPen, seeThrough(themeColors::solid, 150));
    for (const std::int64_t mark : {start, end})
        shade(mark, mark, 0.3, 1, QPen(themeColors::text, 2), Qt::NoBrush);
    for (const std::int64_t mark : {loopStart, loopEnd})
        shade(mark, mark, 0, 0.3, QPen(themeColors::solid, 2), Qt::NoBrush);
}

double SoundPlots::positionOf(double seconds) const {
    return m_waveform->xAxis->coordToPixel(seconds);
}

double SoundPlots::loudestFrequency() const {
    const QCPGraphDataContainer& points = *m_spectrum->graph(0)->data();
    return std::max_element(points.constBegin(), points.constEnd(),
                            [](const auto& a, const auto& b) { return a.value < b.value; })
        ->key;
}

const char* SoundPlots::markAt(QPointF point) const {
    constexpr double reach = 8;
    if (!m_sound->recording)
        return nullptr;
    const auto [start, loopStart, loopEnd, end] = m_sound->recording->marks();
    const QRect area = m_waveform->axisRect()->rect();
    const bool isLoop = point.y() < area.top() + 0.3 * area.height();
    const double toFirst =
        std::abs(positionOf(secondsOfFrames(isLoop ? loopStart : start)) - point.x());
    const double toLast = std::abs(positionOf(secondsOfFrames(isLoop ? loopEnd : end)) - point.x());
    if (std::min(toFirst, toLast) > reach)
        return nullptr;
    return std::array{"start", "end", "loop_start",
                      "loop_end"}[(isLoop ? 2U : 0U) + (toLast < toFirst ? 1U : 0U)];
}

bool SoundPlots::eventFilter(QObject* /*watched*/, QEvent* event) {
    const auto* mouse = dynamic_cast<QMouseEvent*>(event);
    const auto* key = dynamic_cast<QKeyEvent*>(event);
    if (m_dragging &&
        (event->type() == QEvent::MouseButtonRelease || (key && key->key() == Qt::Key_Escape))) {
        m_dragging = nullptr;
        emit dragFinished(key == nullptr);
        return true;
    }
    if (!mouse)
        return false;
    if (event->type() == QEvent::MouseButtonPress && mouse->button() == Qt::LeftButton) {
        m_dragging = markAt(mouse->position());
        if (m_dragging)
            emit dragStarted();
    } else if (m_dragging && m_sound->recording) {
        // An end of 0 would mean no trim at all.
        const double earliest = std::string_view(m_dragging).ends_with("end") ? 1e-3 : 0;
        const double seconds = std::min(m_waveform->xAxis->pixelToCoord(mouse->position().x()),
                                        secondsOfFrames(m_sound->recording->frames()));
        emit dragged(m_dragging, std::max(earliest, std::ceil(seconds * 1000) / 1000));
    } else {
        m_waveform->setCursor(markAt(mouse->position()) ? Qt::SizeHorCursor : Qt::ArrowCursor);
    }
    return true;
}

} // namespace dabble
