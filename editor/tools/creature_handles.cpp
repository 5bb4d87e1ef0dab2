#include "editor/tools/creature_handles.h"

#include "core/effects/wiggle.h"
#include "editor/tools/property_handles.h"

namespace dabble {
namespace {

class CreatureHandles : public PropertyHandles {
public:
    using PropertyHandles::PropertyHandles;

    void addFollower(const Follower& follower) {
        if (!follower.target.empty())
            addLength("follower.spacing", m_box.centre, {0, -1});
        else if (follower.roam > 0)
            addLength("follower.roam", m_entity.transform.position, {0, -1});
        addLength("follower.speed", m_box.centre, {1, 0}, 0.5);
        // The arc is fixed, since a handle that turned with the follower would be hard to grab.
        const double arm = length(m_box.size);
        add("follower.sight", m_box.centre, m_box.centre + rotated({arm, 0}, follower.sight / 2),
            [centre = m_box.centre](Vec2 at, double) {
                return std::round(std::abs(angleOf(at - centre)) * 360 / pi) * pi / 180;
            });
    }

    void addSchool(const School& school) {
        if (school.range > 0)
            addLength("school.range", m_entity.transform.position, {1, 0});
        if (school.fleeDistance > 0)
            addLength("school.flee_distance", m_box.centre, rotated({1, 0}, 3 * pi / 4));
        if (school.count == 1)
            return;
        addLength("school.sight", m_box.centre, rotated({1, 0}, pi / 4));
        addLength("school.spacing", m_box.centre, {0, -1});
    }

    /// Adds handles beside the body for stiffness, the bend at 1 u/s (magnified) and wavelength.
    void addWiggle(const Wiggle& wiggle) {
        constexpr double magnified = 4;
        const Vec2 nose = noseOf(wiggle);
        const Vec2 forward = turned(nose);
        const Vec2 side = turned(nose.x == 0 ? Vec2(1, 0) : Vec2(0, -1));
        const double body = bodyLengthOf(wiggle, m_box.size);
        const double girth = m_box.size.x + m_box.size.y - body;
        const Vec2 head = m_box.centre + forward * (body / 2) + side * (girth / 2 + 0.3);
        addLength("wiggle.amplitude", head - forward * (body + 0.3), side, magnified, 0.001);
        if (const double wave = tau / wiggle.period; wave < 8 * body) {
            const Vec2 from = head - side * (girth + 0.6);
            add("wiggle.period", from, from - forward * wave, [=](Vec2 at, double) {
                return std::round(100 * tau / std::max(dot(from - at, forward), 0.01)) / 100;
            });
        }
        const std::size_t count = wiggle.stiffness.size();
        const double depth = std::max(girth, 0.5);
        for (std::size_t i = 0; i < count; ++i) {
            const double share =
                count == 1 ? 0.5 : static_cast<double>(i) / static_cast<double>(count - 1);
            const Vec2 base = head - forward * (body * share);
            add("wiggle.stiffness." + std::to_string(i), base,
                base + side * (depth * wiggle.stiffness[i]), [=](Vec2 at, double) {
                    return std::round(100 * dot(at - base, side) / depth) / 100;
                });
            if (i > 0)
                m_handles.back().caption.clear();
        }
    }

    void addLegs(const Legs& legs, bool topDown, double unitsPerPoint) {
        const Vec2 hips = m_box.centre + turned({legs.hips.x, topDown ? 0 : legs.hips.y});
        if (topDown) {
            addLength("legs.reach", hips, turned(rotated({1, 0}, -pi / 4)));
            addLength("legs.spread", hips, turned({0, -1}));
            addLength("legs.gait.stride", hips + turned({0, legs.spread}), turned({1, 0}), 0.5);
            return;
        }
        const Vec2 soles = hips - Vec2(0, legs.height);
        const Vec2 row(0, 16 * unitsPerPoint); // Room for a caption.
        addLength("legs.reach", hips, {-m_mirror, 0});
        addLength("legs.height", hips, {0, -1});
        addLength("legs.spread", soles - row * 2, {-m_mirror, 0});
        addLength("legs.gait.stride", soles - row * 3, {m_mirror, 0}, 0.5);
        addLength("legs.gait.lift", soles + Vec2(m_mirror * legs.reach, 0), {0, 1});
    }
};

} // namespace

void addCreatureHandles(std::vector<Handle>& handles, const Entity& entity, const Box& box,
                        bool mirrored, double unitsPerPoint, bool topDown) {
    CreatureHandles adding(handles, entity, box, mirrored);
    if (entity.follower)
        adding.addFollower(*entity.follower);
    // A small fish has room for the school's handles only.
    if (entity.school)
        adding.addSchool(*entity.school);
    else if (entity.wiggle)
        adding.addWiggle(*entity.wiggle);
    if (entity.legs)
        adding.addLegs(*entity.legs, topDown, unitsPerPoint);
}

} // namespace dabble
