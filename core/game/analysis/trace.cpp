#include "core/game/analysis/trace.h"

namespace dabble {
namespace {

constexpr std::size_t mostParts = 32;

void notePose(const Sim& sim, const std::string& id, std::size_t at, Trace::Poses& poses) {
    if (const auto index = sim.cast().indexOf(id))
        poses[at].emplace(sim.cast(), sim.state(), *index);
}

} // namespace

TickRange tickRangeAround(const History& history, std::int64_t playhead, std::int64_t ticks) {
    const std::int64_t wanted = std::min(playhead, playhead - ticks / 2 + checkpointTicks / 2);
    const std::int64_t first =
        std::max(wanted / checkpointTicks * checkpointTicks, history.lastBreak(playhead));
    return {first, std::max(first + ticks, playhead)};
}

const Trace::Trail* Trace::find(std::string_view id) const {
    const auto found = std::find_if(trails.begin(), trails.end(),
                                    [id](const Trail& trail) { return trail.id == id; });
    return found == trails.end() ? nullptr : &*found;
}

const PoseSample* Trace::at(const Poses& poses, std::int64_t tick) const {
    if (!stretch.contains(tick))
        return nullptr;
    const auto& pose = poses[static_cast<std::size_t>(tick - stretch.first)];
    return pose ? &*pose : nullptr;
}

Trace traceRun(const History& history, TickRange stretch, const std::string& level,
               const std::vector<std::string>& ids, const CancelToken& cancelToken) {
    const Trace::Poses blank(static_cast<std::size_t>(stretch.last - stretch.first + 1));
    Trace trace{stretch, {}};
    trace.trails.reserve(ids.size());
    for (const std::string& id : ids)
        trace.trails.push_back({id, blank, {}});
    Sim sim(Cast({}, {}));
    bool partsKnown = false;
    rerun(sim, history, stretch.first, stretch.last, [&] {
        const Cast& cast = sim.cast();
        if (cast.levelName() != level)
            return !cancelToken || !cancelToken();
        const auto at = static_cast<std::size_t>(sim.state().tick - stretch.first);
        for (Trace::Trail& trail : trace.trails) {
            if (const auto root = partsKnown ? std::nullopt : cast.indexOf(trail.id))
                for (const std::size_t part : cast.hierarchy().descendantsOf(*root))
                    if (cast.sprite(part) && trail.parts.size() < mostParts)
                        trail.parts[cast[part].id] = blank;
            notePose(sim, trail.id, at, trail.poses);
            for (auto& [id, poses] : trail.parts)
                notePose(sim, id, at, poses);
        }
        partsKnown = true;
        return !cancelToken || !cancelToken();
    });
    return trace;
}

Trace traceUnder(Project project, History history, TickRange stretch, const std::string& level,
                 const std::vector<std::string>& ids, const CancelToken& cancelToken) {
    history.retune(stretch.first, std::move(project));
    return traceRun(history, stretch, level, ids, cancelToken);
}

} // namespace dabble
