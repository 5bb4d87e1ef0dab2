#include "core/effects/effects.h"

#include "core/effects/particles/conditions.h"
#include "core/sim/rhythm/beat.h"

namespace dabble {
namespace {

/// In seconds, from the birth of a particle's first ancestor to its own death.
double longestChainLifeOf(const std::vector<Emitter>& emitters, std::size_t index) {
    double seconds = 0;
    for (std::optional at = index; at; at = sourceEmitterOf(emitters, *at))
        seconds += emitters[*at].duration.max + secondsPerTick;
    return seconds;
}

std::vector<std::pair<std::size_t, std::size_t>>
followersAmong(const std::vector<Emitter>& emitters) {
    std::vector<std::pair<std::size_t, std::size_t>> followers;
    for (std::size_t i = 0; i < emitters.size(); ++i)
        if (const auto source = sourceEmitterOf(emitters, i))
            followers.emplace_back(i, *source);
    std::stable_sort(followers.begin(), followers.end(), [&](const auto& a, const auto& b) {
        return longestChainLifeOf(emitters, a.first) < longestChainLifeOf(emitters, b.first);
    });
    return followers;
}

/// Only emitters from `first` on take part.
void burstFollowers(const std::vector<Emitter>& emitters, Effects::Source& source,
                    std::size_t first = 0) {
    for (const auto& [index, leader] : source.followers)
        if (emitters[index].enabled && std::min(index, leader) >= first)
            source.pools[index].burstFrom(emitters[index], source.pools[leader]);
}

bool hasDied(const Events& events, const std::string& id) {
    return std::any_of(events.marks.begin(), events.marks.end(), [&](const Marker& mark) {
        return mark.kind == MarkerKind::Death && mark.name == id;
    });
}

void burstOnDestruction(const Emitter& emitter, ParticlePool& pool) {
    if (emitter.enabled && emitter.when == EmitWhen::Destroyed)
        pool.burst(emitter, static_cast<std::size_t>(std::max(emitter.burst, 1)));
}

std::size_t aliveIn(const Effects::Source& source) {
    std::size_t count = 0;
    for (const ParticlePool& pool : source.pools)
        count += pool.alive();
    return count;
}

/// Where each splash is, both for the liquid and for what fell in. It is at the surface.
using SplashesByEntity = std::multimap<std::size_t, Vec2>;

SplashesByEntity splashesIn(const SimState& state, const Events& events) {
    constexpr double gentlest = 2;
    SplashesByEntity splashes;
    for (const Splash& splash : events.splashes)
        if (const EntityState& pose = state.entities[splash.entity]; splash.speed >= gentlest)
            for (const std::size_t entity : {splash.entity, splash.liquid})
                splashes.emplace(entity, Vec2(pose.position.x, pose.surface));
    return splashes;
}

void burstOnSplashes(const SplashesByEntity& splashes, std::size_t entity, const Emitter& emitter,
                     ParticlePool& pool) {
    const auto [first, last] = splashes.equal_range(entity);
    for (auto splash = first; splash != last; ++splash)
        pool.burstAt(emitter, static_cast<std::size_t>(std::max(emitter.burst, 1)), splash->second);
}

bool burstsOnBeat(const Emitter& emitter, const SimState& state) {
    return emitter.burstBeats > 0 && !emitter.answersEvents() &&
           passedBeat(state.levelState.beat, emitter.burstBeats);
}

} // namespace

Effects::Effects(const Cast& cast, const Checkpoint& from)
    : m_waters(from.waters), m_trails(from.trails), m_frozen(from.frozen) {
    for (const auto& [id, spawnState] : from.emitters) {
        for (std::size_t i = 0; i < spawnState.size(); ++i)
            m_sources[id].pools.emplace_back(id, i, spawnState[i]);
        m_sources[id].started = spawnState.size();
    }
    edit(cast);
}

void Effects::arrive(const Cast& cast, const SimState& state, bool isResumed) {
    if (const auto frozen = m_frozen; frozen && isResumed) {
        *this = *frozen;
        edit(cast);
        return;
    }
    Effects left = std::exchange(*this, Effects(cast));
    if (!state.paused.empty())
        m_frozen = std::make_shared<const Effects>(std::move(left));
}

void Effects::fit(const Cast& cast, std::size_t index, Source& source) {
    const Entity& entity = cast.componentsOf(index);
    while (source.pools.size() > entity.emitters.size())
        source.pools.pop_back();
    const std::size_t kept = source.pools.size();
    while (source.pools.size() < entity.emitters.size())
        source.pools.emplace_back(cast.idOf(index), source.pools.size());
    source.entity = index;
    source.id = cast.idOf(index);
    source.emitters = entity.emitters;
    source.followers = followersAmong(entity.emitters);
    source.layer = cast.layerOf(index);
    source.z = entity.transform.z;
    source.started = std::min(source.started, kept);
    prewarm(cast, source, kept);
}

void Effects::apply(const Cast& cast, const CastChanges& changes) {
    std::map<std::string, Source, std::less<>> removed;
    for (const CastChanges::Removal& removal : changes.removed)
        removed.insert(m_sources.extract(removal.id));
    for (auto& [id, source] : removed)
        m_leftovers.emplace_back(std::move(source)).justRemoved = true;
    m_trails.apply(changes);
    bool knowsEnvironment = false;
    for (const Cast::Indices* group : {&changes.added, &changes.changed}) {
        for (const std::size_t index : *group) {
            if (cast.componentsOf(index).emitters.empty())
                continue;
            if (!std::exchange(knowsEnvironment, true))
                m_environment.update(cast, nullptr);
            fit(cast, index, m_sources[cast.idOf(index)]);
        }
    }
    m_waters.apply(cast, changes);
    if (changes.tiles)
        m_waters.edit(cast);
}

void Effects::edit(const Cast& cast) {
    for (Source& source : m_leftovers)
        source.layer = std::min(source.layer, cast.level().layers.size());
    m_environment.update(cast, nullptr);
    auto before = std::exchange(m_sources, {});
    for (const std::size_t index : cast.emitting)
        fit(cast, index, m_sources[cast.idOf(index)] = std::move(before[cast.idOf(index)]));
    m_waters.edit(cast);
    m_trails.edit(cast);
}

void Effects::adopt(const Cast& cast, const Waters& waters) {
    m_waters = waters;
    m_waters.edit(cast);
}

void Effects::stepPool(Source& source, const std::vector<Emitter>& emitters, std::size_t index,
                       const EmitterPose& place, std::int64_t tick, const Solids* solids) {
    ParticlePool& pool = source.pools[index];
    const Emitter& emitter = emitters[index];
    Surroundings around = m_environment.around(pool, emitter, tick, solids);
    for (const auto& [follower, leader] : source.followers)
        around.notesHits = around.notesHits ||
                           (leader == index && emitters[follower].when == EmitWhen::OnCollision);
    pool.step(emitter, place, tick, around);
    if (emitter.ripple > 0)
        m_environment.findDrops(pool, emitter, m_drops);
}

/// Steps new emitters through ticks before the first, with entities at their authored places.
void Effects::prewarm(const Cast& cast, Source& source, std::size_t firstNew) {
    const Entity& entity = cast.componentsOf(source.entity);
    const auto ticksOf = [&](std::size_t index) {
        while (const auto leader = sourceEmitterOf(entity.emitters, index))
            index = *leader;
        const Emitter& emitter = entity.emitters[index];
        return emitter.when == EmitWhen::Always ? std::llround(emitter.prewarm * ticksPerSecond)
                                                : 0;
    };
    const EntityState pose{.position = cast.startOf(source.entity),
                           .rotation = entity.transform.rotation};
    const EmitterPose place{.position = pose.position,
                            .velocity = {},
                            .rotation = pose.rotation,
                            .size = entity.transform.size,
                            .flow = entity.liquid ? entity.liquid->directionOfFlow : Vec2()};
    std::optional<Solids> solids;
    long long longest = 0;
    for (std::size_t i = firstNew; i < source.pools.size(); ++i) {
        longest = std::max(longest, ticksOf(i));
        if (entity.emitters[i].readsSprite())
            source.pools[i].pixels().update(cast, source.entity, pose);
        if (ticksOf(i) > 0 && entity.emitters[i].collision != ParticleCollision::None && !solids)
            solids.emplace(cast);
    }
    for (long long left = longest; left > 0; --left) {
        for (std::size_t i = firstNew; i < source.pools.size(); ++i)
            if (left <= ticksOf(i))
                stepPool(source, entity.emitters, i, place, -left, solids ? &*solids : nullptr);
        burstFollowers(entity.emitters, source, firstNew);
    }
}

void Effects::step(const Cast& cast, const SimState& state, const Solids& solids,
                   const Events& events, std::span<const Vec2> clicks) {
    if (!m_sources.empty() || !m_leftovers.empty())
        m_environment.update(cast, &state);
    m_drops.clear();
    const Currents& currents = m_environment.currents();
    const SplashesByEntity splashes = splashesIn(state, events);
    for (auto& [id, source] : m_sources) {
        const Entity& entity = cast.componentsOf(source.entity);
        source.started = source.pools.size();
        source.tint = state.entities[source.entity].host.tint;
        for (std::size_t i = 0; i < source.pools.size(); ++i) {
            const Emitter& emitter = entity.emitters[i];
            ParticlePool& pool = source.pools[i];
            const EmitterPose place = emitterPoseOf(cast, state, source.entity, emitter, currents);
            if (emitter.readsSprite())
                pool.pixels().update(cast, source.entity, state.entities[source.entity]);
            stepPool(source, entity.emitters, i, place, state.tick, &solids);
            if (const LiquidBody* own =
                    emitter.flowStreaks ? currents.shapedLiquidOf(source.entity) : nullptr)
                pool.followCurrent(*own);
            if (emitter.enabled && place.active && burstsOnBeat(emitter, state))
                pool.burst(emitter, static_cast<std::size_t>(emitter.burst));
            if (emitter.enabled && place.active && emitter.when == EmitWhen::Splash)
                burstOnSplashes(splashes, source.entity, emitter, pool);
            if (entity.player && hasDied(events, id))
                burstOnDestruction(emitter, pool);
        }
        burstFollowers(entity.emitters, source);
    }
    for (const auto& [cue, entity] : events.cues) {
        const auto index = static_cast<std::size_t>(cue->emitter);
        if (cue->kind == CueKind::Particles && entity &&
            index < cast.componentsOf(*entity).emitters.size())
            m_sources.at(cast.idOf(*entity))
                .pools[index]
                .burst(cast.componentsOf(*entity).emitters[index],
                       static_cast<std::size_t>(cue->count));
    }
    for (const Burst& burst : events.bursts)
        answer(cast, burst);
    stepLeftovers(state.tick, solids);
    m_waters.step(cast, state, events, clicks, m_drops);
    m_trails.step(cast, state);
}

void Effects::answer(const Cast& cast, const Burst& burst) {
    if (const auto found = m_sources.find(burst.entity); found != m_sources.end()) {
        if (Source& source = found->second; burst.emitter < source.pools.size())
            source.pools[burst.emitter].burst(
                cast.componentsOf(source.entity).emitters[burst.emitter], burst.count);
        return;
    }
    // A rule may remove an entity in the step in which it has it burst.
    const auto left = std::find_if(m_leftovers.rbegin(), m_leftovers.rend(),
                                   [&](const Source& source) { return source.id == burst.entity; });
    if (left != m_leftovers.rend() && burst.emitter < left->started)
        left->pools[burst.emitter].burst(left->emitters[burst.emitter], burst.count);
}

void Effects::stepLeftovers(std::int64_t tick, const Solids& solids) {
    for (Source& source : m_leftovers) {
        for (std::size_t i = 0; i < source.pools.size(); ++i) {
            EmitterPose place = source.pools[i].place();
            place.active = false;
            place.travel = {};
            place.turn = 0;
            stepPool(source, source.emitters, i, place, tick, &solids);
            if (source.justRemoved && i < source.started)
                burstOnDestruction(source.emitters[i], source.pools[i]);
        }
        source.justRemoved = false;
        burstFollowers(source.emitters, source);
    }
    std::erase_if(m_leftovers, [](const Source& source) { return aliveIn(source) == 0; });
}

Effects::Checkpoint Effects::checkpoint() const {
    // A pool that has not started is left out, so that it is pre-warmed again.
    Checkpoint made{{}, m_waters.checkpoint(), m_frozen, m_trails};
    for (const auto& [id, source] : m_sources)
        for (std::size_t i = 0; i < source.started; ++i)
            made.emitters[id].push_back(source.pools[i].spawnState());
    return made;
}

void Effects::repeatBirths(const Checkpoint& start) {
    for (const auto& [id, spawnState] : start.emitters)
        if (const auto source = m_sources.find(id); source != m_sources.end())
            for (std::size_t i = 0; i < std::min(spawnState.size(), source->second.pools.size());
                 ++i)
                source->second.pools[i].repeatFrom(spawnState[i]);
}

std::size_t Effects::Checkpoint::byteSize() const {
    constexpr std::size_t perSource = 192;
    return emitters.size() * perSource + waters.byteSize() + trails.byteSize();
}

std::size_t Effects::particleCount() const {
    std::size_t count = 0;
    for (const auto& entry : m_sources)
        count += aliveIn(entry.second);
    for (const Source& source : m_leftovers)
        count += aliveIn(source);
    return count;
}

std::size_t Effects::particleBytes() const {
    std::size_t bytes = 0;
    const auto add = [&](const Source& source) {
        bytes += sizeof source + source.emitters.size() * sizeof(Emitter);
        for (const ParticlePool& pool : source.pools)
            bytes += sizeof pool + pool.byteSize();
    };
    for (const auto& entry : m_sources)
        add(entry.second);
    std::for_each(m_leftovers.begin(), m_leftovers.end(), add);
    return bytes;
}

std::int64_t Effects::longestLifeTicks(const Cast& cast) {
    double longest = 0;
    for (const std::size_t index : cast.emitting)
        for (std::size_t i = 0; i < cast.componentsOf(index).emitters.size(); ++i)
            longest = std::max(longest, longestChainLifeOf(cast.componentsOf(index).emitters, i));
    return static_cast<std::int64_t>(std::ceil(longest * ticksPerSecond));
}

bool Effects::makesRipples(const Cast& cast) {
    return std::any_of(cast.emitting.begin(), cast.emitting.end(), [&](std::size_t index) {
        const std::vector<Emitter>& emitters = cast.componentsOf(index).emitters;
        return std::any_of(emitters.begin(), emitters.end(),
                           [](const Emitter& emitter) { return emitter.ripple > 0; });
    });
}

} // namespace dabble
