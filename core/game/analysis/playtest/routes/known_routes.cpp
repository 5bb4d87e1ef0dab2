#include "core/game/analysis/playtest/routes/known_routes.h"

namespace dabble::playtest {

KnownRoutes::KnownRoutes(std::shared_ptr<const Checkpoint> start, const std::vector<Route>& routes)
    : m_start(std::move(start)), m_routes(routes) {
    // Of the routes that end on one leg, the longest passes the ends of all the others.
    std::map<const void*, std::size_t> numbers;
    for (const Route& route : routes) {
        const auto [entry, isNew] = numbers.try_emplace(route.lastLeg(), m_waiting.size());
        if (isNew)
            m_waiting.push_back(route);
        else if (route.ticks() > m_waiting[entry->second].ticks())
            m_waiting[entry->second] = route;
    }
}

std::shared_ptr<const Checkpoint> KnownRoutes::lastCheckpointOn(const Route& route) const {
    Route part = route;
    for (std::int64_t tick = (route.ticks() - 1) / checkpointTicks * checkpointTicks; tick > 0;
         tick -= checkpointTicks) {
        part = part.upTo(tick);
        if (const auto found = m_checkpoints.find({part.lastLeg(), tick});
            found != m_checkpoints.end())
            return found->second;
    }
    return m_start;
}

std::vector<RolloutPlan> KnownRoutes::plan(std::size_t count, std::int64_t ticks) {
    std::vector<RolloutPlan> plans;
    for (; !m_waiting.empty() && plans.size() < count && ticks > 0; m_waiting.pop_front()) {
        const Route& route = m_waiting.front();
        plans.push_back({lastCheckpointOn(route), route});
        ticks -= route.ticks() - plans.back().checkpoint->state.tick;
    }
    if (m_waiting.empty())
        *this = {};
    return plans;
}

void KnownRoutes::add(const RolloutResult& result) {
    constexpr std::size_t mostBytes = std::size_t{48} << 20;
    const Checkpoint* last = nullptr;
    for (const Sample& sample : result.samples) {
        if (isEmpty() || m_bytes > mostBytes ||
            std::exchange(last, sample.checkpoint.get()) == sample.checkpoint.get())
            continue;
        const std::int64_t tick = sample.checkpoint->state.tick;
        if (m_checkpoints.try_emplace({result.route.upTo(tick).lastLeg(), tick}, sample.checkpoint)
                .second)
            m_bytes += byteSizeOf(*sample.checkpoint);
    }
}

} // namespace dabble::playtest
