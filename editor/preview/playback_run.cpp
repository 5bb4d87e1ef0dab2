// The run that is being played: beginning one, editing it, and going back in it.

#include "core/game/analysis/replay_check.h"
#include "editor/preview/playback.h"

namespace dabble {
namespace {

/// Whether two projects are equal apart from their replays, which do not affect play.
bool equalIgnoringReplays(const Project& a, const Project& b) {
    if (a.replays == b.replays)
        return a == b;
    Project same = a;
    same.replays = b.replays;
    return same == b;
}

} // namespace

void Playback::begin(std::unique_ptr<Run> run, Replay origin) {
    m_retuner.forget();
    m_project = run->sim().cast().snapshot();

    m_readsPointer.reset();
    m_origin = std::move(origin);
    m_game = std::make_unique<Game>(std::move(run));
    m_game->history().setBudget(m_historyBudget);
    followControls();
    m_pinned.clear();
    m_rehearsal.reset();
    m_rehearsalRunning = false;
    m_pausesAtEnd = false;
    setLoop({});
    startClock();
    emit loaded();
    emit frameChanged();
}

void Playback::load(const Project& project, const std::string& level) {
    m_setAside.reset();
    m_isOwnRun = true;
    begin(std::make_unique<Run>(project, level), {.level = level});
}

void Playback::restart() {
    load(m_project, m_game->cast().levelName());
}

void Playback::restartAt(Vec2 world) {
    const std::string& level = m_game->cast().levelName();
    begin(std::make_unique<Run>(m_project, level, Variables(), world),
          {.level = level, .start = world});
}

void Playback::showReplay(const Replay& replay, std::int64_t tick) {
    if (std::optional<Replay> own = m_isOwnRun ? recording() : std::nullopt;
        own && !own->inputs.empty())
        m_setAside = {std::move(*own), this->tick()};
    m_isOwnRun = false;
    beginReplay(replay, tick);
}

void Playback::returnToOwnRun() {
    const auto own = std::exchange(m_setAside, std::nullopt);
    if (!own || !m_project.levels.contains(own->first.level))
        return;
    m_isOwnRun = true;
    beginReplay(own->first, own->second);
}

void Playback::beginReplay(const Replay& replay, std::int64_t tick) {
    setPlaying(false);
    auto run = std::make_unique<Run>(m_project, replay);
    run->history().extendTo(lengthOf(replay));
    begin(std::move(run), {.level = replay.level, .start = replay.start});
    seek(tick);
    m_retuner.rebuildFuture();
}

void Playback::watchReplay(const Replay& replay, std::int64_t tick) {
    showReplay(replay, tick);
    m_pausesAtEnd = true;
    setPlaying(true);
}

/// A script is wrong for most of the time that it is being typed, and the game must not stop for
/// that.
Project Playback::withWorkingScripts(Project project) const {
    for (auto& [name, script] : project.scripts)
        if (const auto old = m_project.scripts.find(name);
            old != m_project.scripts.end() && old->second != script &&
            ScriptMachine().checkScript(name, script->code.text()))
            script = old->second;
    return project;
}

void Playback::setProject(const Project& edited) {
    const Project project = withWorkingScripts(edited);
    const Project before = std::exchange(m_project, project);
    m_readsPointer.reset();
    if (equalIgnoringReplays(before, project))
        return;

    if (!m_loop && (m_playing || placesBody(before, project, m_game->cast().levelName()))) {
        m_retuner.settle();
        m_retuner.stopSeeking();
        m_game->edit(project, m_playing ? m_pinned : std::vector<std::string>());
        m_retuner.rebuildFuture();
    } else {
        emit retuning();
        m_retuner.retune(m_retuneStart.value_or(stretch().first), project);
    }
    followControls();
    refreshRehearsal();
    emit frameChanged();
}

void Playback::leaveRoomForUndo(std::size_t bytes) {
    constexpr std::size_t least = std::size_t{48} << 20; // Ten minutes of any sample.
    m_historyBudget = History::defaultBudget - std::min(bytes, History::defaultBudget - least);
    m_game->history().setBudget(m_historyBudget);
}

void Playback::pin(const std::vector<std::string>& ids) {
    m_pinned = ids;
    if (m_playing && !m_loop)
        m_game->edit(m_project, m_pinned);
}

/// Applies the latest project and pins before a live step, since the game may be at a past tick.
void Playback::catchUp() {
    m_retuner.settle();
    m_retuner.forget();
    const std::vector<EntityState>& entities = m_game->state().entities;
    const bool holds =
        std::any_of(entities.begin(), entities.end(), [](const auto& e) { return e.pinned; });
    if (!equalIgnoringReplays(m_game->cast().snapshot(), m_project) || holds == m_pinned.empty())
        m_game->edit(m_project, m_pinned);
}

void Playback::setControlled(bool controlled) {
    followControls();
    m_controlled = controlled;
    m_isOwnRun = m_isOwnRun || controlled;
    m_pausesAtEnd = m_pausesAtEnd && !controlled;
    if (controlled)
        setLoop({});
}

bool Playback::isReplaying() const {
    return m_loop || (!m_controlled && m_game->tick() < history().lastTick());
}

void Playback::seek(std::int64_t tick) {
    setPlaying(false);
    m_retuner.seek(tick);
    followControls();
    emit frameChanged();
}

std::optional<Replay> Playback::recording() const {
    auto inputs = history().inputsBefore(history().lastTick(), m_project.settings.actions);
    if (!inputs)
        return std::nullopt;
    Replay replay = m_origin;
    replay.ticks = static_cast<int>(std::max<std::int64_t>(1, history().lastTick()));
    replay.inputs = std::move(*inputs);
    return replay;
}

TickRange Playback::stretch() const {
    const std::int64_t playhead = m_retuner.playhead();
    if (m_loop && m_loop->contains(playhead))
        return *m_loop;
    if (const auto from = m_retuner.heldFrom())
        return {*from, *from + m_stretchTicks};
    return tickRangeAround(history(), playhead, m_stretchTicks);
}

void Playback::setStretchTicks(std::int64_t ticks) {
    m_stretchTicks = ticks;
    emit frameChanged();
}

void Playback::setLoop(std::optional<TickRange> loop) {
    constexpr std::int64_t longest = std::int64_t{60} * ticksPerSecond;
    if (loop) {
        loop->first = std::max(loop->first, history().firstTick());
        loop->last = std::min({loop->last, history().lastTick(), loop->first + longest});
    }
    if (loop && loop->last <= loop->first)
        loop.reset();
    if (std::exchange(m_loop, loop) != loop)
        emit loopChanged();
}

} // namespace dabble
