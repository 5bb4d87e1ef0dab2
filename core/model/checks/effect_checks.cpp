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
        const double rate = emitter.answersEvents() ? 0 : emitter.spawnRate * size.x * size.y;
        const double alive = std::round(rate * emitter.duration.at(0.5) + emitter.burst);
        if (alive > emitter.cap)
            warnings.emplace_back(
                path + ".cap",
                translate("core",
                          "about %1 particles would be alive, so past %2 the oldest die early")
                    .arg(alive)
                    .count(static_cast<std::size_t>(emitter.cap)));
        if (emitter.when == EmitWhen::OnDeath && std::cmp_greater_equal(emitter.source, i))
            warnings.emplace_back(
                path + ".source",
                translate("core", "the source must be an earlier emitter of this entity"));
        if (!isInOrder(emitter.sizeOverLife) || !isInOrder(emitter.opacityOverLife) ||
            !isInOrder(emitter.colorOverLife))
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
