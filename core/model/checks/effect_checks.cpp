#include "core/model/checks/effect_checks.h"

#include "core/model/checks/creature_checks.h"
#include "core/model/schema/problem.h"

namespace dabble {
namespace {

template <class Point> bool isInOrder(const std::vector<Point>& points) {
    return std::is_sorted(points.begin(), points.end(),
                          [](const Point& a, const Point& b) { return a.time < b.time; });
}

} // namespace

std::vector<EffectWarning> effectWarnings(const Entity& entity) {
    std::vector<EffectWarning> warnings;
    for (std::size_t i = 0; i < entity.emitters.size(); ++i) {
        const Emitter& emitter = entity.emitters[i];
        const std::string path = "emitters." + std::to_string(i);
        const Vec2 size = emitter.flowStreaks ? entity.transform.size : Vec2(1, 1);
        const double rate = emitter.uses("spawn_rate") ? emitter.spawnRate * size.x * size.y : 0;
        const double alive = std::round(rate * emitter.duration.at(0.5) + emitter.burst);
        if (alive > emitter.cap)
            warnings.emplace_back(
                path + ".cap",
                translate("core",
                          "about %1 particles would be alive, so past %2 the oldest die early")
                    .arg(alive)
                    .count(static_cast<std::size_t>(emitter.cap)));
        const auto source = sourceEmitterOf(entity.emitters, i);
        if (emitter.hasSource() && !source)
            warnings.emplace_back(path + ".source",
                                  translate("core", "the source must be another emitter of this "
                                                    "entity, and not lead back to this one"));
        if (source && emitter.when == EmitWhen::OnCollision &&
            entity.emitters[*source].collision == ParticleCollision::None)
            warnings.emplace_back(path + ".source",
                                  translate("core", "the source's particles do not collide"));
        if (!isInOrder(emitter.sizeOverLife) || !isInOrder(emitter.opacityOverLife) ||
            !isInOrder(emitter.colorOverLife) || !isInOrder(emitter.speedOverLife) ||
            !isInOrder(emitter.spinOverLife) || !isInOrder(emitter.dragOverLife))
            warnings.emplace_back(path,
                                  translate("core", "a curve's points are not in order of time"));
    }
    if (entity.ripples && entity.ripples->look == RippleLook::Ramp && entity.ripples->ramp.empty())
        warnings.emplace_back(
            "ripples.ramp", translate("core", "without a palette, a ramp is drawn as brightness"));
    addCreatureWarnings(warnings, entity);
    return warnings;
}

} // namespace dabble
