#include "editor/panels/timeline/curve_editor.h"

#include "core/model/queries/keying.h"
#include "editor/panels/plots/plot.h"
#include "editor/panels/timeline/mark_keys.h"
#include "editor/widgets/style.h"

#include <qcustomplot.h>

namespace dabble {
namespace {

constexpr int curveSamples = 400;
constexpr int gripReach = 9;
constexpr std::array channelColors = {&themeColors::danger, &themeColors::solid,
                                      &themeColors::accent, &themeColors::text};

std::size_t channelsOf(const Track& track) {
    std::size_t count = channelColors.size();
    for (const Key& key : track.keys)
        count = std::min(count, key.value.size());
    return track.keys.empty() ? 0 : count;
}

} // namespace

CurveEditor::CurveEditor(TimelineSession& session)
    : m_session(session), m_plot(new QCustomPlot), m_playhead(new QCPItemStraightLine(m_plot)) {
    setAccessibleName(tr("Curves"));
    setFocusPolicy(Qt::StrongFocus);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_plot);
    stylePlot(*m_plot);
    m_plot->setMinimumSize(120, 60);
    m_playhead->setPen(QPen(themeColors::warm, 2));
    m_playhead->setLayer("overlay");

    connect(m_plot, &QCustomPlot::mousePress, this, &CurveEditor::press);
    connect(m_plot, &QCustomPlot::mouseMove, this, &CurveEditor::drag);
    connect(m_plot, &QCustomPlot::mouseRelease, this, &CurveEditor::release);
    connect(m_plot, &QCustomPlot::mouseDoubleClick, this, [this](const QMouseEvent* event) {
        if (const Track* track = m_session.currentTrack(); track && !gripAt(event->pos()))
            m_session.addKey(Track(*track), secondsAt(event->pos()));
    });
    connect(&session, &TimelineSession::changed, this, &CurveEditor::refresh);
    onThemeChange(this, [this] { refresh(); });
    connect(&session, &TimelineSession::playheadMoved, this, [this] {
        showPlayhead();
        if (isVisible())
            m_playhead->layer()->replot();
    });
}

QWidget* CurveEditor::canvas() const {
    return m_plot;
}

QPoint CurveEditor::pointOf(double seconds, double value) const {
    return QPointF(m_plot->xAxis->coordToPixel(seconds),
                   m_plot->yAxis->coordToPixel(value * m_toShown))
        .toPoint();
}

double CurveEditor::secondsAt(QPoint point) const {
    const double perSecond = m_session.snaps ? 20 : 1000;
    return std::clamp(std::round(m_plot->xAxis->pixelToCoord(point.x()) * perSecond) / perSecond,
                      0.0, longestTimeline);
}

void CurveEditor::showEvent(QShowEvent* /*event*/) {
    refresh();
}

void CurveEditor::keyPressEvent(QKeyEvent* event) {
    if (!m_grip)
        handleMarkKey(m_session, *event);
}

void CurveEditor::showPlayhead() {
    m_playhead->setVisible(m_session.playhead().has_value());
    m_playhead->point1->setCoords(m_session.playhead().value_or(0), 0);
    m_playhead->point2->setCoords(m_session.playhead().value_or(0), 1);
}

void CurveEditor::refresh() {
    if (!isVisible())
        return;
    m_plot->clearGraphs();
    const Track* track = m_session.currentTrack();
    const View property = track ? m_session.propertyOf(*track) : View();
    const Unit unit = property ? property.property->hints.unit : Unit::None;
    m_toShown = unit == Unit::Angle || unit == Unit::AngularSpeed ? 180 / pi : 1;
    const double end =
        track && !track->keys.empty()
            ? std::max({m_session.sequence()->duration(), track->keys.back().time, 0.1})
            : 1;
    for (std::size_t channel = 0; track && channel < channelsOf(*track); ++channel) {
        QCPGraph* curve = m_plot->addGraph();
        curve->setPen(QPen(*channelColors[channel], 1.5));
        for (int i = 0; i <= curveSamples; ++i)
            curve->addData(end * i / curveSamples,
                           keyAt(*track, end * i / curveSamples).value[channel] * m_toShown);
        for (const bool marked : {false, true}) {
            QCPGraph* keys = m_plot->addGraph();
            keys->setLineStyle(QCPGraph::lsNone);
            keys->setScatterStyle({QCPScatterStyle::ssDiamond, QPen(themeColors::well),
                                   marked ? themeColors::warm : *channelColors[channel], 13});
            for (std::size_t i = 0; i < track->keys.size(); ++i)
                if (m_session.marks().contains({m_session.currentRow(), i}) == marked)
                    keys->addData(track->keys[i].time, track->keys[i].value[channel] * m_toShown);
        }
    }
    if (!m_gesture) { // Keep the axes fixed during a drag.
        m_plot->xAxis->setRange(-end * 0.02, end * 1.04);
        m_plot->yAxis->setRange(-m_toShown, m_toShown);
        m_plot->yAxis->rescale();
        m_plot->yAxis->scaleRange(1.4);
    }
    m_plot->yAxis->setLabel(track && channelsOf(*track) == 0 ? tr("No curve") : QString());
    showPlayhead();
    m_plot->replot();
}

std::optional<CurveEditor::Grip> CurveEditor::gripAt(QPoint point) const {
    const Track* track = m_session.currentTrack();
    std::optional<Grip> nearest;
    int reach = gripReach;
    for (std::size_t channel = 0; track && channel < channelsOf(*track); ++channel) {
        for (std::size_t i = 0; i < track->keys.size(); ++i) {
            const int off = (pointOf(track->keys[i].time, track->keys[i].value[channel]) - point)
                                .manhattanLength();
            if (off <= reach) {
                reach = off;
                nearest = {i, channel, point};
            }
        }
    }
    return nearest;
}

void CurveEditor::press(QMouseEvent* event) {
    setFocus();
    if (event->button() != Qt::LeftButton)
        return;
    m_grip = gripAt(event->pos());
    if (m_grip)
        m_session.setMarks({{m_session.currentRow(), m_grip->key}});
    else
        drag(event);
}

void CurveEditor::drag(QMouseEvent* event) {
    if (!(event->buttons() & Qt::LeftButton))
        return;
    if (!m_grip) {
        m_session.scrubTo(secondsAt(event->pos()));
        return;
    }
    const QPoint travel = event->pos() - m_grip->pressedAt;
    if (!m_gesture && travel.manhattanLength() < 3)
        return;
    if (!m_gesture)
        m_gesture.emplace(m_session.document(), tr("Move Key"));
    // Round to the decimal place that one screen point of the plot represents.
    const double perUnit =
        std::pow(10, std::ceil(-std::log10(m_plot->yAxis->range().size() / m_plot->height())));
    const double shown =
        std::round(m_plot->yAxis->pixelToCoord(event->pos().y()) * perUnit) / perUnit;
    const Mark mark{m_session.currentRow(), m_grip->key};
    m_session.update(*m_gesture, [&](Sequence& sequence) {
        Key& key = sequence.tracks[static_cast<std::size_t>(mark.row)].keys[mark.index];
        if (std::abs(travel.y()) > 1)
            key.value[m_grip->channel] = std::clamp(shown / m_toShown, -1e9, 1e9) + 0.0;
        return shiftMarks(sequence, {mark},
                          std::abs(travel.x()) > 3 ? secondsAt(event->pos()) - key.time : 0);
    });
}

void CurveEditor::release() {
    if (m_gesture)
        m_gesture->commit();
    m_gesture.reset();
    m_grip.reset();
    refresh();
}

} // namespace dabble
