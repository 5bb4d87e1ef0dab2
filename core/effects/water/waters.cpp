#include "core/effects/water/waters.h"

#include "core/effects/particles/poisson.h"
#include "core/effects/water/shores.h"
#include "core/sim/animation/frame_boxes.h"
#include "core/sim/liquids/liquid_body.h"
#include "core/sim/liquids/liquid_physics.h"

namespace dabble {
namespace {

// Heights are about 1 for the highest ripples. These are the depths of dents.
constexpr double rainDepth = 2;
constexpr double clickDepth = 4;
constexpr double wakeDepth = 0.15; // Each tick, for each u/s.
constexpr double bowWave = 0.008;  // Likewise, on a liquid's surface.
constexpr double hardSplashSpeed = 12;
constexpr double slowestWake = 0.2;
constexpr double mostDropsPerTick = 2000;
/// Particles on each square unit of a pond in a second. The rings of more would drown each other.
constexpr double clearDropRate = 0.15;

/// Cells grow where there would be too many.
RippleField fieldOver(Vec2 cells) {
    constexpr double longestSide = 8192;
    constexpr double mostCells = 1 << 22;
    cells = cells / std::max({1.0, std::max(cells.x, cells.y) / longestSide,
                              std::sqrt(cells.x * cells.y / mostCells)});
    return {std::max(1, static_cast<int>(std::lround(cells.x))),
            std::max(1, static_cast<int>(std::lround(cells.y)))};
}

Waters::Water& carryOver(Waters::ById& from, Waters::ById& to, const Cast& cast, std::size_t entity,
                         RippleField fresh) {
    Waters::Water& old = from[cast[entity].id];
    const bool fits = old.field.columns() == fresh.columns() && old.field.rows() == fresh.rows();
    return to[cast[entity].id] = {entity, std::move(fits ? old.field : fresh), std::move(old.marks),
                                  old.recentDrops};
}

/// Calls `drop` with each raindrop's place, in shares of the water's size.
template <class Drop>
void forEachRaindrop(const std::string& id, std::int64_t tick, double perSecond, Drop drop) {
    if (perSecond == 0)
        return;
    const RandomKey key = RandomKey().with(id).with("rain").with(static_cast<std::uint64_t>(tick));
    for (std::size_t i = poisson(std::min(perSecond * secondsPerTick, mostDropsPerTick), key);
         i > 0; --i)
        drop(Vec2(key.with("x").with(i).fraction(), key.with("y").with(i).fraction()));
}

double splashShare(double speed) {
    return std::min(speed / hardSplashSpeed, 1.0);
}

void stepPond(const Cast& cast, const SimState& state, const Events& events,
              std::span<const Vec2> clicks, std::span<const WaterDrop> drops, Waters::Water& pond) {
    const Ripples& ripples = *cast[pond.entity].ripples;
    const Box box = cast.box(pond.entity, state);
    RippleField& field = pond.field;
    const Vec2 shape = Vec2(1, ripples.aspect) *
                       (field.columns() / box.size.x / 2 / std::max(ripples.aspect, 1.0));
    const auto dent = [&](Vec2 world, double width, double depth) {
        if (box.contains(world))
            field.disturb(cellOf(field, box, world), shape * width, -depth);
    };
    pond.recentDrops = field.isAtRest()
                           ? 0
                           : std::max(0.0, pond.recentDrops - clearDropRate * box.size.x *
                                                                  box.size.y * secondsPerTick);
    forEachRaindrop(cast[pond.entity].id, state.tick, ripples.rain * box.size.x * box.size.y,
                    [&](Vec2 at) {
                        field.disturb({at.x * field.columns(), at.y * field.rows()},
                                      shape * ripples.dropSize, -rainDepth);
                    });
    for (const Vec2 click : clicks)
        dent(click, ripples.dropSize * 1.5, clickDepth * ripples.click);
    for (const Splash& splash : events.splashes)
        dent(state.entities[splash.entity].position, cast[splash.entity].transform.size.x,
             clickDepth * ripples.splash * splashShare(splash.speed));
    for (const WaterDrop& drop : drops) {
        if (pond.recentDrops < 2 + clearDropRate * box.size.x * box.size.y / 10 &&
            box.contains(drop.place)) {
            dent(drop.place, ripples.dropSize, rainDepth * drop.strength);
            pond.recentDrops += std::min(1.0, drop.strength * drop.strength);
        }
    }
    for (const std::size_t index : cast.floaters) {
        const EntityState& pose = state.entities[index];
        const double width = cast[index].transform.size.x;
        const double speed = length(pose.velocity);
        if (!box.contains(pose.position - pose.velocity * secondsPerTick))
            dent(pose.position, width, clickDepth * ripples.splash / 2);
        else if (speed > slowestWake)
            // Paddling: a steady push would only drag a dent along.
            dent(pose.position, width * 0.7,
                 wakeDepth * cast[index].floater->wake * std::min(speed, hardSplashSpeed) *
                     portable::sin(static_cast<double>(state.tick) * 0.3));
    }
    field.step(rippleRule(ripples.damping, ripples.aspect));
}

bool isAfloatOn(const Cast& cast, const SimState& state, std::size_t entity, std::size_t liquid) {
    const EntityState& pose = state.entities[entity];
    return std::cmp_equal(pose.liquid, liquid) &&
           bodyOf(cast, state, entity).bounds().max.y > pose.surface;
}

bool hasWaves(const Cast& cast, const SimState& state, const Waters::Water& surface) {
    const Liquid& liquid = *cast[surface.entity].liquid;
    return liquid.waves.height != 0 && liquid.isPlain() &&
           state.entities[surface.entity].rotation == 0;
}

void dentSurface(const Cast& cast, const SimState& state, Waters::Water& surface, Vec2 place,
                 double width, double depth) {
    if (!cast[surface.entity].liquid->isPlain())
        surface.marks.addWave(place, 0.6 * depth, state.tick);
    if (!hasWaves(cast, state, surface))
        return;
    const Box box = cast.box(surface.entity, state);
    const double radius = width / box.size.x * surface.field.columns();
    surface.field.disturb({cellOf(surface.field, box, place).x, 0.5}, {radius, 1}, -depth);
}

/// Dents a liquid's surface with its rain, with particles, and with the clicks near it.
void dropOnSurface(const Cast& cast, const SimState& state, std::span<const Vec2> clicks,
                   std::span<const WaterDrop> drops, Waters::Water& surface) {
    const double rain = cast[surface.entity].liquid->waves.rain;
    if (rain == 0 && clicks.empty() && drops.empty())
        return;
    const LiquidBody body(cast, state, surface.entity);
    const Bounds bounds = body.bounds();
    forEachRaindrop(cast.idOf(surface.entity), state.tick, rain * std::max(0.0, bounds.size().x),
                    [&](Vec2 at) {
                        const double x = Range(bounds.min.x, bounds.max.x).at(at.x);
                        if (const auto& stretches = body.stretchesAt(x); !stretches.empty())
                            dentSurface(cast, state, surface, {x, stretches.back().top}, 0.3, 0.35);
                    });
    for (const WaterDrop& drop : drops)
        if (const LiquidStretch* stretch = drop.inLiquid ? body.stretchAt(drop.place) : nullptr;
            stretch && stretch->top - drop.place.y < 2)
            dentSurface(cast, state, surface, {drop.place.x, stretch->top}, 0.3,
                        0.35 * drop.strength);
    const bool isPlain = cast[surface.entity].liquid->isPlain();
    for (const Vec2 click : clicks)
        if (isPlain ? std::abs(click.y - bounds.max.y) < 1
                    : body.stretchAt(click) || body.stretchAt(click - Vec2(0, 0.5)))
            dentSurface(cast, state, surface, click, 0.75, 1);
}

} // namespace

void Waters::edit(const Cast& cast) {
    ById ponds = std::exchange(m_ponds, {});
    ById surfaces = std::exchange(m_surfaces, {});
    const auto pixelsOf = [&](std::size_t index) {
        return cast.authored(index).transform.size * cast.project().settings.pixelsPerUnit;
    };
    for (const std::size_t index : cast.fences) {
        if (const std::optional<Ripples>& ripples = cast.authored(index).ripples) {
            RippleField& field =
                carryOver(ponds, m_ponds, cast, index, fieldOver(pixelsOf(index) / ripples->cell))
                    .field;
            field.setLand(landOf(cast, index, field));
        }
    }
    for (const std::size_t index : cast.liquids)
        carryOver(surfaces, m_surfaces, cast, index, fieldOver({pixelsOf(index).x, 1}));
}

void Waters::apply(const Cast& cast, const CastChanges& changes) {
    const auto isShore = [&](std::string_view id) { return !m_ponds.empty() && mayBeShore(id); };
    const auto matters = [&](std::size_t index) {
        const Entity& entity = cast.componentsOf(index);
        return entity.liquid || entity.ripples || (entity.collider && isShore(cast.idOf(index)));
    };
    const auto mattered = [&](const CastChanges::Removal& removal) {
        return isShore(removal.id) || m_ponds.contains(removal.id) ||
               m_surfaces.contains(removal.id);
    };
    if (std::any_of(changes.added.begin(), changes.added.end(), matters) ||
        std::any_of(changes.changed.begin(), changes.changed.end(), matters) ||
        std::any_of(changes.removed.begin(), changes.removed.end(), mattered))
        edit(cast);
}

void Waters::step(const Cast& cast, const SimState& state, const Events& events,
                  std::span<const Vec2> clicks, std::span<const WaterDrop> drops) {
    for (auto& entry : m_ponds)
        stepPond(cast, state, events, clicks, drops, entry.second);

    m_surfacesByEntity.resize(m_surfaces.empty() ? 0 : cast.size());
    for (auto& [id, surface] : m_surfaces) {
        m_surfacesByEntity[surface.entity] = &surface;
        dropOnSurface(cast, state, clicks, drops, surface);
    }
    const auto surfaceUnder = [&](std::size_t entity) -> Water* {
        const auto liquid = static_cast<std::size_t>(state.entities[entity].liquid);
        return isAfloatOn(cast, state, entity, liquid) ? m_surfacesByEntity[liquid] : nullptr;
    };
    for (const Splash& splash : events.splashes)
        if (Water* surface = surfaceUnder(splash.entity))
            dentSurface(
                cast, state, *surface,
                {state.entities[splash.entity].position.x, state.entities[splash.entity].surface},
                cast.componentsOf(splash.entity).transform.size.x, 1.5 * splashShare(splash.speed));
    for (const std::size_t index : state.submerged) {
        const EntityState& pose = state.entities[index];
        const Liquid& liquid = *cast.componentsOf(static_cast<std::size_t>(pose.liquid)).liquid;
        // Marks are few and large, so a wake is made of one now and then.
        constexpr int wakeTicks = 12;
        if (!liquid.isPlain() && state.tick % wakeTicks != 0)
            continue;
        const double current = liquid.isPlain() ? liquid.directionOfFlow.x
                                                : immersionOf(cast, state, index).targetVelocity.x;
        const double speed =
            std::clamp(pose.velocity.x - current, -hardSplashSpeed, hardSplashSpeed);
        Water* surface = std::abs(speed) < slowestWake ? nullptr : surfaceUnder(index);
        if (!surface)
            continue;
        // A moving body heaps water in front and leaves a hollow behind.
        const double half = cast.componentsOf(index).transform.size.x / 2;
        for (const double side : {-1, 1})
            dentSurface(cast, state, *surface, {pose.position.x + side * half, pose.surface}, half,
                        -side * speed * liquid.waves.wake * bowWave *
                            (liquid.isPlain() ? 1 : wakeTicks));
    }
    markLandings(cast, state, events);
    for (const std::size_t liquid : cast.liquids) {
        Water& surface = *m_surfacesByEntity[liquid];
        const double damping = cast[liquid].liquid->waves.damping;
        if (!surface.field.isAtRest())
            surface.field.step(rippleRule(hasWaves(cast, state, surface) ? damping : 0, 0));
        surface.marks.age(state.tick, damping);
    }
}

void Waters::markLandings(const Cast& cast, const SimState& state, const Events& events) {
    const RandomKey now = RandomKey().with(static_cast<std::uint64_t>(state.tick));
    for (const Landing& landing : events.landings) {
        Water& surface = *m_surfacesByEntity[landing.liquid];
        const RandomKey key = now.with(static_cast<std::uint64_t>(columnAt(landing.place.x)))
                                  .with(static_cast<std::uint64_t>(columnAt(landing.place.y)));
        surface.marks.addLanding(landing, cast[landing.liquid].liquid->foam, state.tick, key);
        if (hasWaves(cast, state, surface))
            dentSurface(cast, state, surface, landing.place, 0.4,
                        std::min(0.1, landing.area * landing.speed) * (key.fraction() - 0.5) * 2);
    }
}

Waters Waters::checkpoint() const {
    Waters moving;
    for (const auto kind : {&Waters::m_ponds, &Waters::m_surfaces})
        for (const auto& entry : this->*kind)
            if (!entry.second.field.isAtRest() || !entry.second.marks.isEmpty())
                (moving.*kind).insert(entry);
    return moving;
}

std::size_t Waters::byteSize() const {
    std::size_t bytes = 0;
    for (const ById* kind : {&m_ponds, &m_surfaces})
        for (const auto& entry : *kind)
            bytes += sizeof entry + entry.second.field.byteSize() + entry.second.marks.byteSize() +
                     entry.second.field.land().size() * sizeof(CellSpan);
    return bytes;
}

double Waters::waveAt(const Cast& cast, const SimState& state, const Water& surface, Vec2 place) {
    const Liquid& liquid = *cast[surface.entity].liquid;
    const Waves& waves = liquid.waves;
    const Box box = cast.box(surface.entity, state);
    const double x = place.x;
    double height = 0;
    if (!liquid.isPlain()) {
        height = surface.marks.heightAt(place, state.tick, waves.damping) * waves.height;
    } else if (box.rotation == 0) {
        const double column =
            std::clamp<double>(cellOf(surface.field, box, place).x, 0, surface.field.columns() - 1);
        height =
            std::clamp<double>(surface.field.at(static_cast<int>(column), 0), -2, 2) * waves.height;
    } else {
        return 0;
    }
    if (waves.swell > 0) {
        // Two crossing wave trains, so that no pattern shows.
        const double seconds = static_cast<double>(state.tick) * secondsPerTick;
        height += waves.swell * (0.6 * portable::sin(1.3 * x - 1.7 * seconds) +
                                 0.4 * portable::sin(2.9 * x + 2.3 * seconds));
    }
    return height;
}

double Waters::liftOf(const Cast& cast, const SimState& state, std::size_t entity) const {
    const EntityState& pose = state.entities[entity];
    double lift = 0;
    if (const auto liquid = static_cast<std::size_t>(pose.liquid);
        pose.liquid != noIndex && isAfloatOn(cast, state, entity, liquid) &&
        pose.player.stance != Stance::Grounded)
        lift = waveAt(cast, state, m_surfaces.at(cast[liquid].id), {pose.position.x, pose.surface});
    if (!cast.componentsOf(entity).floater)
        return lift;
    for (const auto& [id, pond] : m_ponds) {
        const Box box = cast.box(pond.entity, state);
        if (!box.contains(pose.position))
            continue;
        const Vec2 cell = cellOf(pond.field, box, pose.position);
        const double height = pond.field.at(static_cast<int>(cell.x), static_cast<int>(cell.y));
        lift += std::clamp(2 * height, -1.0, 1.0) * cast[entity].floater->bob;
    }
    return lift;
}

} // namespace dabble
