#include "core/game/analysis/playtest/coverage.h"

namespace dabble::playtest {
namespace {

/// Returns whether the key is new.
template <class Key>
bool keepQuickest(std::map<Key, Visit>& visits, const Key& key, Vec2 position, const Route& route,
                  std::int64_t tick) {
    const auto [entry, isNew] = visits.try_emplace(key);
    if (isNew || tick < entry->second.route.ticks())
        entry->second = {position, route.upTo(tick)};
    return isNew;
}

int nearestSideOf(const Bounds& bounds, Vec2 position) {
    const std::array gaps = {position.x - bounds.min.x, bounds.max.x - position.x,
                             position.y - bounds.min.y, bounds.max.y - position.y};
    return static_cast<int>(std::min_element(gaps.begin(), gaps.end()) - gaps.begin());
}

bool addIncident(LevelCoverage& level, const LevelGuide& guide, const Incident& incident,
                 const Route& route) {
    const auto keep = [&](auto& visits, const auto& key) {
        return keepQuickest(visits, key, incident.position, route, incident.tick);
    };
    switch (incident.kind) {
    case Incident::Kind::Touch:
        return keep(level.touched, incident.entity);
    case Incident::Kind::LockPassed:
        return keep(level.passedLocks, incident.entity);
    case Incident::Kind::OutOfBounds:
        return keep(level.escapes, nearestSideOf(guide.bounds, incident.position));
    case Incident::Kind::Death:
        keep(level.deaths, guide.placeOf(incident.position));
        break;
    case Incident::Kind::Goal:
        break;
    }
    return false;
}

} // namespace

Coverage::Coverage(const Setup& setup) : levels(setup.levels.size()) {
    for (std::size_t i = 0; i < levels.size(); ++i)
        levels[i].cellSize = setup.levels[i].cellSize;
}

bool Coverage::add(const Setup& setup, const RolloutResult& result) {
    bool isNew = false;
    const auto arrive = [&](std::size_t level, std::int64_t tick) {
        std::optional<Route>& arrival = levels[level].arrival;
        isNew = isNew || !arrival;
        if (!arrival || tick < arrival->ticks())
            arrival = result.route.upTo(tick);
    };
    for (const Sample& sample : result.samples) {
        arrive(sample.level, sample.tick);
        if (sample.position && keepQuickest(levels[sample.level].places,
                                            setup.levels[sample.level].placeOf(*sample.position),
                                            *sample.position, result.route, sample.tick))
            isNew = true;
    }
    for (const Incident& incident : result.incidents) {
        if (addIncident(levels[incident.level], setup.levels[incident.level], incident,
                        result.route))
            isNew = true;
        if (incident.kind != Incident::Kind::Goal || (goal && goal->route.ticks() <= incident.tick))
            continue;
        isNew = isNew || !goal;
        goal = {incident.position, result.route.upTo(incident.tick)};
        goalLevel = incident.level;
        arrive(setup.levelNumber(incident.entity), incident.tick);
    }
    return isNew;
}

std::size_t Coverage::byteSize(std::unordered_set<const void*>& counted) const {
    constexpr std::size_t entryBytes = sizeof(Visit) + 64;
    std::size_t bytes = 0;
    for (const LevelCoverage& level : levels)
        for (const auto* visits : {&level.places, &level.deaths})
            for (const auto& [place, visit] : *visits)
                bytes += entryBytes + visit.route.byteSize(counted);
    return bytes;
}

} // namespace dabble::playtest
