#include "editor/panels/rewind/trails.h"

#include "editor/panels/rules/running_subject.h"

namespace dabble {
namespace {

constexpr std::size_t mostSubjects = 8;
/// The interval between updates of a plot during live play.
constexpr int liveMilliseconds = 200;

} // namespace

Trails::Trails(Document& document, Playback& playback)
    : m_document(document), m_playback(playback) {
    connect(&playback, &Playback::frameChanged, this, &Trails::refresh);
    connect(&playback, &Playback::playingChanged, this, &Trails::refresh);
    connect(&playback, &Playback::loopChanged, this, &Trails::refresh);
    connect(&playback, &Playback::loaded, this, &Trails::clear);
    connect(&document, &Document::selectionChanged, this, [this] {
        const Cast& cast = m_playback.game().cast();
        const Selection& selection = m_document.selection();
        std::vector<std::string> moving;
        for (const std::string& id : selection.entities)
            if (const auto index = moving.size() < mostSubjects ? cast.indexOf(id) : std::nullopt;
                index && std::count(cast.movers.begin(), cast.movers.end(), *index) > 0)
                moving.push_back(id);
        if (const auto index =
                RunningSubject(m_playback.game(), m_document.project(), selection).index();
            index && selection.asset)
            moving.push_back(cast.idOf(*index));
        // Selecting only static entities keeps the trails, so that a ledge can be moved to meet
        // one.
        if (!moving.empty() || selection.entities.empty())
            m_followed = std::move(moving);
        refresh();
    });
    connect(&document, &Document::replaced, this, [this] {
        setSweep({});
        keepCurrent();
    });
}

bool Trails::areShown() const {
    return m_enabled && (!m_playback.isPlaying() || m_playback.loop()) &&
           !m_playback.rehearsedTicks();
}

void Trails::setEnabled(bool enabled) {
    m_enabled = enabled;
    refresh();
    emit changed();
}

void Trails::setPlotted(std::optional<std::string> id) {
    m_plotted = std::move(id);
    refresh();
}

void Trails::pin() {
    m_pinned = m_document.project();
    retrace();
}

void Trails::keepPinned() {
    if (m_pinned)
        m_document.edit(tr("Keep A"), [pinned = *m_pinned](Draft& draft) {
            auto replays = std::move(draft.project.replays);
            draft.project = pinned;
            draft.project.replays = std::move(replays);
        });
    keepCurrent();
}

void Trails::keepCurrent() {
    m_pinned.reset();
    m_pinnedJobs.cancel();
    m_underPinned = {};
    retrace();
}

void Trails::setSweep(std::optional<Sweep> sweep) {
    if (sweep == m_sweep)
        return;
    if (!sweep || !m_sweep || sweep->values.size() != m_sweep->values.size()) {
        m_sweepJobs.cancel();
        m_sweepTraces.clear();
    }
    m_sweep = std::move(sweep);
    retrace();
}

void Trails::retrace() {
    m_request.reset();
    refresh();
    emit setupChanged();
    emit changed();
}

void Trails::clear() {
    for (LatestJobRunner* lane : {&m_currentJobs, &m_pinnedJobs, &m_sweepJobs})
        lane->cancel();
    m_request.reset();
    m_current = m_underPinned = {};
    m_sweepTraces.clear();
    emit changed();
}

void Trails::chooseSubjects() {
    const Cast& cast = m_playback.game().cast();
    std::vector<std::string> subjects = m_followed;
    for (const std::size_t index : controlledEntitiesOf(cast))
        if (subjects.size() <= mostSubjects &&
            std::count(subjects.begin(), subjects.end(), cast[index].id) == 0)
            subjects.push_back(cast[index].id);
    if (std::exchange(m_subjects, subjects) != subjects)
        emit subjectsChanged();
}

void Trails::refresh() {
    chooseSubjects();
    if (m_playback.rehearsedTicks())
        return;
    if (!areShown() && !m_plotted) {
        if (m_request)
            clear();
        return;
    }
    const bool live = m_playback.isPlaying() && !m_playback.loop();
    if (live && m_request &&
        (isBusy() ||
         clockNanoseconds() - m_requestedAt <= liveMilliseconds * nanosecondsPerMillisecond))
        return;
    Request request{m_playback.history().version(), m_playback.stretch(),
                    m_playback.game().cast().levelName(), m_subjects};
    if (m_plotted && std::count(m_subjects.begin(), m_subjects.end(), *m_plotted) == 0)
        request.ids.push_back(*m_plotted);
    if (request == m_request)
        return;
    if (request.ids.empty() || (m_request && m_request->level != request.level))
        clear();
    m_request = request;
    m_requestedAt = clockNanoseconds();
    if (request.ids.empty())
        return;

    // Traces the run under `project`, or as it was recorded if there is no project.
    const auto traced = [history = std::make_shared<const History>(m_playback.history()),
                         r = request](const std::optional<Project>& project,
                                      const CancelToken& cancelToken) {
        return project ? traceUnder(*project, *history, r.stretch, r.level, r.ids, cancelToken)
                       : traceRun(*history, r.stretch, r.level, r.ids, cancelToken);
    };
    const auto into = [this](auto& member) {
        return [this, &member](auto result) {
            member = std::move(result);
            emit changed();
        };
    };
    // While A is pinned, B uses the current values throughout, even if the recording has older
    // ones.
    m_currentJobs.run(
        std::bind_front(traced, m_pinned ? std::optional(m_document.project()) : std::nullopt),
        into(m_current));
    if (m_pinned)
        m_pinnedJobs.run(std::bind_front(traced, m_pinned), into(m_underPinned));
    if (m_sweep && !live)
        m_sweepJobs.run(
            [traced, sweep = *m_sweep,
             project = m_document.project()](const CancelToken& cancelToken) {
                std::vector<Trace> sweepTraces;
                for (std::size_t i = 0; i < sweep.values.size() && !cancelToken(); ++i) {
                    Project changed = project;
                    sweep.parameter.set(changed, sweep.values[i]);
                    sweepTraces.push_back(traced(changed, cancelToken));
                }
                return sweepTraces;
            },
            into(m_sweepTraces));
}

} // namespace dabble
