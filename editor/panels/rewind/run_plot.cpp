#include "editor/panels/rewind/run_plot.h"

#include "editor/document/text.h"
#include "editor/panels/plots/plot.h"
#include "editor/panels/rewind/rewind_colors.h"
#include "editor/widgets/choice_box.h"

#include <qcustomplot.h>

namespace dabble {
namespace {

constexpr int stateQuantity = 6;

const Entity* plottedIn(const Cast& cast, const QString& id) {
    const auto index = cast.indexOf(id.toStdString());
    return index ? &cast[*index] : nullptr;
}

QStringList stateNames(const Entity* entity) {
    if (entity && entity->follower)
        return {RunPlot::tr("idle"), RunPlot::tr("rotating"), RunPlot::tr("swimming")};
    if (entity && entity->player)
        return {RunPlot::tr("grounded"), RunPlot::tr("airborne"), RunPlot::tr("suspended"),
                RunPlot::tr("climbing"), RunPlot::tr("dead")};
    if (entity && entity->legs)
        return {RunPlot::tr("standing"), RunPlot::tr("stumbling"), RunPlot::tr("fallen"),
                RunPlot::tr("rising")};
    return {RunPlot::tr("still"), RunPlot::tr("moving"), RunPlot::tr("in liquid")};
}

/// The index of the pose's state in `stateNames(entity)`.
int stateNumber(const PoseSample& pose, const Entity* entity) {
    if (pose.mode)
        return static_cast<int>(*pose.mode);
    if (entity && entity->player)
        return static_cast<int>(pose.player.stance);
    if (pose.legs)
        return static_cast<int>(pose.legs->posture);
    return pose.liquid != noIndex ? 2 : length(pose.velocity) > 0.01 ? 1 : 0;
}

/// `quantity` is an index into the plot's list of quantities.
double quantityOf(const PoseSample& pose, int quantity, const Entity* entity) {
    const double depth = pose.liquid == noIndex ? 0 : std::max(0.0, pose.surface - pose.position.y);
    return std::array{
        pose.position.y,
        pose.position.x,
        length(pose.velocity),
        pose.velocity.x,
        pose.velocity.y,
        depth,
        static_cast<double>(stateNumber(pose, entity))}[static_cast<std::size_t>(quantity)];
}

} // namespace

RunPlot::RunPlot(Playback& playback, Trails& trails)
    : m_playback(playback), m_trails(trails), m_entity(new ChoiceBox), m_quantity(new ChoiceBox),
      m_reading(plainLabel()), m_plot(new QCustomPlot),
      m_playhead(new QCPItemStraightLine(m_plot)) {
    m_entity->setObjectName("plotted entity");
    m_entity->setAccessibleName(tr("Entity to plot"));
    m_entity->setPlaceholderText(tr("nothing moves"));
    m_entity->installEventFilter(this);
    m_quantity->setObjectName("plotted quantity");
    m_quantity->setAccessibleName(tr("Quantity to plot"));
    m_quantity->addItems({tr("Position y"), tr("Position x"), tr("Speed"), tr("Velocity x"),
                          tr("Velocity y"), tr("Depth"), tr("State")});
    m_reading->setObjectName("plot reading");
    m_reading->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    m_reading->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    auto* row = new QHBoxLayout;
    row->addWidget(m_entity, 4);
    row->addWidget(m_quantity, 4);
    row->addWidget(m_reading, 5);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(6, 4, 6, 4);
    layout->setSpacing(4);
    layout->addLayout(row);
    layout->addWidget(m_plot, 1);

    stylePlot(*m_plot);
    m_plot->setMinimumHeight(60);
    m_plot->setAccessibleName(tr("Plot against seconds"));
    m_plot->installEventFilter(this);
    for (const QColor& color : {themeColors::pinned, themeColors::future})
        m_plot->addGraph()->setPen(QPen(color, 1.5));
    m_playhead->setPen(QPen(themeColors::text));
    m_playhead->setLayer("overlay");

    connect(m_entity, &QComboBox::activated, this, &RunPlot::choose);
    connect(m_quantity, &QComboBox::currentIndexChanged, this, &RunPlot::plot);
    connect(&trails, &Trails::changed, this, &RunPlot::plot);
    connect(
        &trails, &Trails::subjectsChanged, this, [this] { listEntities(true); },
        Qt::QueuedConnection);
    connect(&playback, &Playback::frameChanged, this, &RunPlot::showPlayhead);
}

void RunPlot::setInSight(bool inSight) {
    m_inSight = inSight;
    listEntities(m_entity->currentIndex() < 0);
}

void RunPlot::listEntities(bool followSelection) {
    constexpr qsizetype mostListed = 500;
    const Cast& cast = m_playback.game().cast();
    QStringList ids;
    for (const std::string& id : m_trails.subjects())
        ids += qt(id);
    for (const std::size_t index : m_inSight ? cast.movers : Cast::Indices())
        if (!cast.isSpawned(index) && ids.size() < mostListed && !ids.contains(qt(cast[index].id)))
            ids += qt(cast[index].id);
    const qsizetype kept = followSelection ? 0 : ids.indexOf(m_entity->currentText());
    m_entity->setItems(ids, ids.empty() ? -1 : std::max<qsizetype>(kept, 0));
    choose();
}

void RunPlot::choose() {
    m_trails.setPlotted(m_inSight && m_entity->currentIndex() >= 0
                            ? std::optional(m_entity->currentText().toStdString())
                            : std::nullopt);
    plot();
}

std::optional<double> RunPlot::valueAt(const Trace& trace, std::int64_t tick) const {
    const Trace::Trail* trail = trace.find(m_entity->currentText().toStdString());
    const PoseSample* pose = trail ? trace.at(trail->poses, tick) : nullptr;
    if (!pose)
        return std::nullopt;
    return quantityOf(*pose, m_quantity->currentIndex(),
                      plottedIn(m_playback.game().cast(), m_entity->currentText()));
}

void RunPlot::plot() {
    if (!m_inSight)
        return;
    const bool isState = m_quantity->currentIndex() == stateQuantity;
    // During live play, leave out the predicted future, which changes with every key press.
    const bool live = m_playback.isPlaying() && !m_playback.isReplaying();
    int line = 0;
    for (const Trace* trace : {&m_trails.underPinned(), &m_trails.current()}) {
        QCPGraph& graph = *m_plot->graph(line++);
        graph.data()->clear();
        graph.setLineStyle(isState ? QCPGraph::lsStepLeft : QCPGraph::lsLine);
        for (std::int64_t tick = trace->stretch.first;
             tick <= trace->stretch.last && (!live || tick <= m_playback.game().tick()); ++tick)
            graph.addData(secondsIn(tick), valueAt(*trace, tick).value_or(qQNaN()));
    }
    const TickRange shown = m_trails.current().stretch;
    if (!m_dragging && shown.last > shown.first)
        m_plot->xAxis->setRange(secondsIn(shown.first), secondsIn(shown.last));
    if (isState) {
        const auto names = QSharedPointer<QCPAxisTickerText>::create();
        for (const QString& name :
             stateNames(plottedIn(m_playback.game().cast(), m_entity->currentText())))
            names->addTick(static_cast<double>(names->ticks().size()), name);
        m_plot->yAxis->setTicker(names);
        m_plot->yAxis->setRange(-0.5, static_cast<double>(names->ticks().size()) - 0.5);
    } else {
        m_plot->yAxis->setTicker(QSharedPointer<QCPAxisTicker>::create());
        m_plot->yAxis->ticker()->setTickCount(3);
        m_plot->yAxis->setRange(0, 0.1);
        m_plot->yAxis->rescale();
        const QCPRange range = m_plot->yAxis->range();
        m_plot->yAxis->setRange(range.center(), std::max(range.size() * 1.2, 0.1), Qt::AlignCenter);
    }
    m_plot->replot(QCustomPlot::rpQueuedReplot);
    showPlayhead();
}

void RunPlot::showPlayhead() {
    if (!m_inSight)
        return;
    const std::int64_t tick = m_playback.game().tick();
    m_playhead->point1->setCoords(secondsIn(tick), 0);
    m_playhead->point2->setCoords(secondsIn(tick), 1);
    m_playhead->layer()->replot();
    const auto reading = [&](const Trace& trace) {
        const std::optional<double> value = valueAt(trace, tick);
        if (value && m_quantity->currentIndex() == stateQuantity)
            return stateNames(plottedIn(m_playback.game().cast(), m_entity->currentText()))
                .value(static_cast<int>(*value));
        return value ? locale().toString(*value, 'f', 2) : QString("–");
    };
    m_reading->setText(m_trails.pinned()
                           ? QString("A %1   B %2")
                                 .arg(reading(m_trails.underPinned()), reading(m_trails.current()))
                           : reading(m_trails.current()));
}

bool RunPlot::eventFilter(QObject* watched, QEvent* event) {
    const QEvent::Type type = event->type();
    if (watched == m_entity) {
        if (type == QEvent::MouseButtonPress)
            listEntities(false);
        return false;
    }
    if (type == QEvent::MouseButtonPress || type == QEvent::MouseButtonRelease)
        m_dragging = type == QEvent::MouseButtonPress;
    else if (type != QEvent::MouseMove || !m_dragging)
        return false;
    const QCPRange range = m_plot->xAxis->range();
    const double seconds =
        m_plot->xAxis->pixelToCoord(static_cast<QMouseEvent*>(event)->position().x());
    if (m_dragging)
        m_playback.seek(std::min(ticksIn(std::clamp(seconds, range.lower, range.upper)),
                                 m_playback.history().lastTick()));
    else
        plot();
    return true;
}

QList<QPointF> RunPlot::points(int line) const {
    QList<QPointF> found;
    for (const QCPGraphData& point : *m_plot->graph(line)->data())
        if (!qIsNaN(point.value))
            found += {point.key, point.value};
    return found;
}

} // namespace dabble
