#include "editor/preview/retuner.h"

namespace dabble {
namespace {

/// Whether a seek to `tick` is as quick as any other. A tick past the run's end is not rebuilt.
bool isInReach(const History& history, std::int64_t tick) {
    return std::min(tick, history.lastTick()) <= history.knownTick() + checkpointTicks;
}

} // namespace

std::int64_t Retuner::playhead() const {
    return m_sought.value_or(heldFrom() ? m_heldBack->second : m_game->tick());
}

std::optional<std::int64_t> Retuner::heldFrom() const {
    const bool isHeld = !m_sought && m_heldBack && m_heldBack->first == m_game->tick() &&
                        m_heldBack->second != m_game->tick();
    return isHeld ? std::optional(m_from) : std::nullopt;
}

void Retuner::seek(std::int64_t tick) {
    m_sought = tick;
    if (isInReach(m_game->history(), tick))
        m_sought.reset();
    else if (!m_future.isBusy())
        rebuildFuture();
    m_game->seek(m_sought ? m_game->history().knownTick() : tick);
}

void Retuner::retune(std::int64_t from, const Project& project) {
    m_from = from;
    m_future.cancel();
    History plan = history();
    plan.retune(from, project);
    m_plan = plan;
    const std::int64_t wanted = playhead();
    m_game->edit(project);
    m_present.run(
        [plan = std::move(plan), from, wanted,
         level = m_game->cast().levelName()](const CancelToken& cancelToken) {
            auto run = std::make_unique<Run>(plan, wanted);
            const auto hasLeft = [&] {
                return run->tick() > from && run->sim().cast().levelName() != level;
            };
            run->seek(wanted, [&] { return cancelToken() || hasLeft(); });
            if (hasLeft())
                run->seek(run->tick() - 1, cancelToken);
            return run;
        },
        [this, wanted](std::unique_ptr<Run> run) { adopt(std::move(run), wanted); });
}

void Retuner::adopt(std::unique_ptr<Run> run, std::int64_t wanted) {
    if (run->history().inputVersion() != m_game->history().inputVersion()) {
        forget();
        return;
    }
    const std::int64_t playing = playhead();
    m_sought.reset();
    // The game may have looped or been scrubbed meanwhile.
    if (playing != wanted && isInReach(run->history(), playing))
        run->seek(wanted = playing);
    else if (playing != wanted)
        m_sought = playing;
    if (m_present.isBusy()) // A newer edit is pending: keep showing it, to avoid flicker.
        run->edit(m_game->cast().snapshot(), {});
    else
        m_plan.reset();
    m_heldBack = {run->tick(), wanted};
    m_game->adopt(std::move(run));
    rebuildFuture();
    emit adopted();
}

void Retuner::forget() {
    m_present.cancel();
    m_future.cancel();
    m_plan.reset();
    m_heldBack.reset();
    m_sought.reset();
}

void Retuner::rebuildFuture() {
    // Someone who is waiting sees the picture move on after each piece.
    const std::int64_t piece = std::int64_t{m_sought ? 8 : 30} * ticksPerSecond;
    const History& now = history();
    if (m_plan || now.knownTick() >= now.lastTick())
        return;
    m_future.run(
        [now, piece](const CancelToken& cancelToken) {
            Run run(now, now.knownTick());
            run.seek(std::min(now.knownTick() + piece, now.lastTick()), cancelToken);
            return std::move(run.history());
        },
        [this](History longer) {
            History& shown = m_game->history();
            // Reject a history that is stale, or that dropped the current tick to fit its budget.
            if (m_plan || longer.version() != shown.version() || longer.firstTick() > playhead()) {
                if (m_sought)
                    rebuildFuture();
                return;
            }
            if (longer.knownTick() > shown.knownTick())
                shown = std::move(longer);
            rebuildFuture();
            if (m_sought) {
                seek(*m_sought);
                emit followed();
            }
            emit futureRebuilt();
        });
}

} // namespace dabble
