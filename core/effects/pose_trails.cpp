#include "core/effects/pose_trails.h"

#include "core/sim/animation/animation.h"

namespace dabble {
namespace {

void keepLast(std::vector<PoseTrails::Sample>& samples, double seconds) {
    const auto count = static_cast<std::ptrdiff_t>(std::ceil(seconds * ticksPerSecond)) + 1;
    if (std::ssize(samples) > count)
        samples.erase(samples.begin(), samples.end() - count);
}

void extend(PoseTrails::Trail& trail, const Cast& cast, const SimState& state, std::size_t index) {
    const Entity& entity = cast.componentsOf(index);
    const EntityState& pose = state.entities[index];
    const EntityState& carrier = state.entities[cast.carrierOf(index)];
    const Sprite* sprite = cast.sprite(index);
    PoseTrails::Sample now{pose.position, pose.rotation,
                           static_cast<std::uint32_t>(sprite ? shownFrame(*sprite, pose) : 0),
                           pose.mirrored};
    if (!trail.samples.empty() && !pose.host.stopped) {
        const PoseTrails::Sample& last = trail.samples.back();
        const bool hasTravelled =
            pose.pinned || carrier.pinned || length(pose.previous - last.position) < 0.25;
        const auto leaves = [&](const auto& effect, Vec2 point) {
            const double speed = length(now.toWorld(point) - last.toWorld(point)) * ticksPerSecond;
            return hasTravelled && effect.enabled && speed >= effect.minSpeed &&
                   (effect.move == Move::Any || effect.move == carrier.activity.move);
        };
        if (const Boxed<Ribbon>& ribbon = entity.ribbon) {
            const Vec2 point = ribbon->shape == RibbonShape::Blade ? ribbon->tip : ribbon->offset;
            now.hasRibbon = leaves(*ribbon, point) && now.toWorld(point) != last.toWorld(point) &&
                            (now.mirrored == last.mirrored ||
                             (ribbon->shape == RibbonShape::Line && point.x == 0));
        }
        if (const Boxed<Afterimages>& images = entity.afterimages)
            now.hasImage =
                state.tick % std::max(1LL, std::llround(images->interval * ticksPerSecond)) == 0 &&
                leaves(*images, entity.transform.size / 2);
    }
    trail.samples.push_back(now);
    keepLast(trail.samples, std::max(entity.ribbon ? entity.ribbon->duration : 0,
                                     entity.afterimages ? entity.afterimages->duration : 0));
    trail.swings = cast.carrierOf(index) != index;
    trail.ribbon = entity.ribbon ? std::optional(*entity.ribbon) : std::nullopt;
    trail.layer = cast.layerOf(index);
    trail.z = entity.transform.z;
}

} // namespace

void PoseTrails::edit(const Cast& cast) {
    std::erase_if(m_trails, [&](const auto& entry) {
        const auto index = cast.indexOf(entry.first);
        return !index ||
               (!cast.componentsOf(*index).ribbon && !cast.componentsOf(*index).afterimages);
    });
    for (Trail& trail : m_leftovers)
        trail.layer = std::min(trail.layer, cast.level().layers.size());
}

void PoseTrails::apply(const CastChanges& changes) {
    for (const CastChanges::Removal& removal : changes.removed)
        if (auto entry = m_trails.extract(removal.id); entry && entry.mapped().ribbon)
            m_leftovers.push_back(std::move(entry.mapped()));
}

void PoseTrails::step(const Cast& cast, const SimState& state) {
    for (const std::size_t index : cast.trailing)
        extend(m_trails[cast.idOf(index)], cast, state, index);
    for (Trail& trail : m_leftovers) {
        trail.samples.emplace_back();
        keepLast(trail.samples, trail.ribbon->duration);
    }
    std::erase_if(m_leftovers, [](const Trail& trail) {
        return std::none_of(trail.samples.begin(), trail.samples.end(),
                            [](const Sample& sample) { return sample.hasRibbon; });
    });
}

const PoseTrails::Trail* PoseTrails::find(std::string_view id) const {
    const auto found = m_trails.find(id);
    return found == m_trails.end() ? nullptr : &found->second;
}

std::size_t PoseTrails::byteSize() const {
    std::size_t bytes = 0;
    for (const auto& entry : m_trails)
        bytes += sizeof entry + entry.second.samples.size() * sizeof(Sample);
    for (const Trail& trail : m_leftovers)
        bytes += sizeof trail + trail.samples.size() * sizeof(Sample);
    return bytes;
}

} // namespace dabble
