#include "editor/tools/effect_handles.h"

#include "editor/tools/property_handles.h"

namespace dabble {
namespace {

class EffectHandles : public PropertyHandles {
public:
    using PropertyHandles::PropertyHandles;

    void addForce(const Force& force) {
        addRadius("force.radius", m_box.centre, -pi / 4);
        if (force.kind == ForceKind::Wind) {
            addDirection("force.direction", m_box.centre, force.direction, 0.6 * force.radius);
        } else if (force.kind == ForceKind::Turbulence) {
            addLength("force.eddy_size", m_box.centre, {-1, 0});
        }
    }

    void addLight(const Light& light) {
        const Vec2 centre = m_box.centre + turned(light.offset);
        if (light.offset != Vec2())
            addOffset("light.offset");
        if (!light.isCone())
            return addRadius("light.radius", centre, pi / 4);
        const Vec2 axis = turned(rotated({1, 0}, light.direction));
        addLength("light.radius", centre, axis);
        addDirection("light.direction", centre, light.direction, 0.6 * light.radius);
        add("light.cone", centre, centre + rotated(axis, light.cone / 2) * light.radius,
            [=](Vec2 at, double) {
                return wholeDegrees(2 * std::abs(wrapAngle(angleOf(at - centre) - angleOf(axis))));
            });
        continueInArc(centre, -light.cone);
        m_handles.back().guide.push_back(centre);
    }

    void addBeam(const Beam& beam) {
        if (beam.offset != Vec2())
            addOffset("beam.offset");
        if (beam.uses("end"))
            addOffset("beam.end");
    }

    void addRibbon(const Ribbon& ribbon) {
        if (ribbon.offset != Vec2())
            addOffset("ribbon.offset");
        if (ribbon.uses("tip"))
            addOffset("ribbon.tip");
    }

    void addRadius(const std::string& path, Vec2 centre, double angle) {
        addLength(path, centre, rotated({1, 0}, angle));
        continueInArc(centre, tau);
    }

private:
    /// Has the last handle's guide go on round `centre`.
    void continueInArc(Vec2 centre, double angle) {
        constexpr int pieces = 48;
        Handle& handle = m_handles.back();
        for (int i = 1; i <= pieces; ++i)
            handle.guide.push_back(centre + rotated(handle.position - centre, angle * i / pieces));
    }

    void addDirection(const std::string& path, Vec2 from, double angle, double reach) {
        add(path, from, from + turned(rotated({reach, 0}, angle)),
            [from, box = m_box, mirror = m_mirror](Vec2 at, double) {
                const Vec2 local = rotated(at - from, -box.rotation);
                return wholeDegrees(angleOf({local.x * mirror, local.y}));
            });
        m_handles.back().kind = Handle::Kind::Arrow;
    }
};

} // namespace

void addEffectHandles(std::vector<Handle>& handles, const Entity& entity, const Box& box,
                      bool mirrored) {
    EffectHandles adding(handles, entity, box, mirrored);
    if (entity.force)
        adding.addForce(*entity.force);
    if (entity.light)
        adding.addLight(*entity.light);
    if (entity.beam)
        adding.addBeam(*entity.beam);
    if (entity.ribbon)
        adding.addRibbon(*entity.ribbon);
    if (entity.distortion && entity.distortion->uses("radius"))
        adding.addRadius("distortion.radius", box.centre, 3 * pi / 4);
}

} // namespace dabble
