#include "editor/panels/playtest/playtest_session.h"

#include "core/game/analysis/playtest/playtester.h"
#include "core/game/analysis/playtest/routes/route_collection.h"

#include <QThread>

namespace dabble {
namespace {

constexpr int pauseBetweenSlices = 10; // In milliseconds

const playtest::LevelCoverage* coverageIn(const playtest::Report* report,
                                          const std::string& level) {
    return report && report->levels.contains(level) ? &report->levels.at(level) : nullptr;
}

} // namespace

/// Only the jobs use this, one at a time. They also free it, which would stall the window.
struct PlaytestSession::Work {
    void begin(const Project& project, const std::string& level) {
        if (playtester && level == startLevel)
            known.add(playtester->report());
        else
            known = {};
        playtester.reset();
        startLevel = level;
        playtester = std::make_unique<playtest::Playtester>(
            project, playtest::Options{.origin = {.level = level},
                                       .threads = playtestThreads(),
                                       .memoryBytes = std::size_t{160} << 20,
                                       .knownRoutes = known.routes()});
        rounds = 0;
    }

    /// Slices get longer, since there is less and less news to show.
    playtest::Report playSlice(const CancelToken& cancelToken) {
        const int count = std::min(2 + rounds / 10, 16);
        for (int i = 0;
             i < count && (i == 0 || !isInterrupted) && !cancelToken() && !playtester->isFinished();
             ++i, ++rounds)
            playtester->playRound();
        return playtester->report();
    }

    std::unique_ptr<playtest::Playtester> playtester;
    playtest::RouteCollection known;
    std::string startLevel;
    int rounds = 0;
    std::atomic<bool> isInterrupted = false; ///< The window sets this, to end a slice early.
};

int playtestThreads() {
    return std::max(1, QThread::idealThreadCount() - 1);
}

PlaytestSession::PlaytestSession(Document& document, Playback& playback)
    : m_document(document), m_playback(playback) {
    m_pause.setSingleShot(true);
    m_pause.setInterval(pauseBetweenSlices);
    connect(&m_pause, &Timer::timeout, this, &PlaytestSession::playSlice);
    connect(&document, &Document::replaced, this, [this] { setEnabled(false); });
    connect(&document, &Document::projectChanged, this, &PlaytestSession::followProject);
    connect(&document, &Document::selectionChanged, this, &PlaytestSession::followLevel);
}

void PlaytestSession::setEnabled(bool enabled) {
    if (std::exchange(m_enabled, enabled) == enabled)
        return;
    m_pause.stop();
    m_jobs.cancel();
    m_report = m_earlier = m_retired = nullptr;
    if (enabled) {
        m_work = std::make_shared<Work>();
        setStart(m_start);
    } else {
        m_jobs.run([work = std::move(m_work)](const CancelToken&) { return 0; }, [](int) {});
        m_project = {};
    }
    emit enabledChanged();
    emit changed();
}

void PlaytestSession::setStart(Start start) {
    m_start = start;
    m_startLevel = m_shownLevel = m_document.selection().level;
    if (m_enabled)
        restart();
}

/// A door, or a run that is watched, leads to levels that have been reached. Those change nothing.
void PlaytestSession::followLevel() {
    const std::string& level = m_document.selection().level;
    if (std::exchange(m_shownLevel, level) != level && m_enabled && m_start == Start::ThisLevel &&
        !coverageOf(level) && !m_document.project().isScreen(level))
        setStart(m_start);
}

void PlaytestSession::showLevel(const std::string& level) {
    if (m_document.project().levels.contains(level) && level != m_document.selection().level)
        m_document.select({m_shownLevel = level});
}

void PlaytestSession::followProject() {
    if (!m_enabled)
        return;
    Project now = m_document.project();
    now.replays.clear();
    if (now != m_project)
        restart();
}

/// A slice that is under way is ended early and not cancelled, so that a drag sees results.
void PlaytestSession::restart() {
    m_project = m_document.project();
    m_project.replays.clear();
    if (m_start == Start::Game)
        m_startLevel = m_project.startLevel();
    else if (!m_project.levels.contains(m_startLevel))
        m_startLevel = m_document.selection().level;
    m_isStale = true;
    m_work->isInterrupted = true;
    if (!m_pause.isActive())
        m_pause.start();
    emit changed();
}

void PlaytestSession::playSlice() {
    if (m_jobs.isBusy()) {
        m_pause.start();
        return;
    }
    if (!m_project.levels.contains(m_startLevel))
        return;
    const bool isFirst = std::exchange(m_isStale, false);
    m_work->isInterrupted = false;
    m_jobs.run(
        [work = m_work, retired = std::move(m_retired),
         project = isFirst ? std::optional(m_project) : std::nullopt,
         level = m_startLevel](const CancelToken& cancelToken) {
            if (project)
                work->begin(*project, level);
            return work->playSlice(cancelToken);
        },
        [this, isFirst, began = clockNanoseconds()](playtest::Report report) {
            take(std::move(report), static_cast<double>(clockNanoseconds() - began) / 1e9, isFirst);
        });
}

void PlaytestSession::take(playtest::Report report, double seconds, bool isFirst) {
    if (isFirst && m_report && m_report->hasTriedKnownRoutes)
        m_earlier = m_report;
    if (report.hasTriedKnownRoutes)
        m_earlier.reset();
    m_seconds = (isFirst ? 0 : m_seconds) + seconds;
    m_retired =
        std::exchange(m_report, std::make_shared<const playtest::Report>(std::move(report)));
    if (m_isStale || !m_report->isFinished)
        m_pause.start();
    emit changed();
}

const playtest::LevelCoverage* PlaytestSession::coverageOf(const std::string& level) const {
    return coverageIn(m_report.get(), level);
}

const playtest::LevelCoverage* PlaytestSession::earlierCoverageOf(const std::string& level) const {
    return coverageIn(m_earlier.get(), level);
}

const playtest::Visit* PlaytestSession::visitAt(const std::string& level, Vec2 world,
                                                double reach) const {
    const playtest::LevelCoverage* coverage = coverageOf(level);
    if (!coverage)
        return nullptr;
    const playtest::GridPlace place = playtest::gridPlaceOf(world, coverage->cellSize);
    if (const auto death = coverage->deaths.find(place);
        death != coverage->deaths.end() &&
        length(playtest::boundsOf(place, coverage->cellSize).centre() - world) <= reach)
        return &death->second;
    const auto found = coverage->places.find(place);
    return found == coverage->places.end() ? nullptr : &found->second;
}

Replay PlaytestSession::replayOf(const playtest::Route& route) const {
    return route.asReplay(m_report->origin, m_document.project().settings.actions);
}

void PlaytestSession::watch(const playtest::Route& route, bool isWhole) {
    constexpr std::int64_t lead = std::int64_t{4} * ticksPerSecond;
    if (!m_document.project().levels.contains(m_report->origin.level))
        return;
    const Replay replay = replayOf(route);
    emit watching();
    m_playback.watchReplay(replay, isWhole ? 0 : std::max<std::int64_t>(0, replay.ticks - lead));
}

} // namespace dabble
