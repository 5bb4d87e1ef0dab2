#include "editor/tools/gameplay_handles.h"

#include "core/model/queries/liquid_area.h"
#include "editor/tools/property_handles.h"

namespace dabble {
namespace {

class GameplayHandles : public PropertyHandles {
public:
    using PropertyHandles::PropertyHandles;

    void addMoves(const Agility& agility) {
        const Vec2 soles(m_box.centre.x, m_box.bounds().min.y);
        const Vec2 ahead(m_mirror, 0);
        if (agility.arcWidth == 0 || agility.jumpHeight == 0)
            return;
        const Vec2 middle = soles + ahead * (agility.arcWidth / 2);
        addLength("agility.arc_width", soles, ahead);
        addLength("agility.jump_height", middle, {0, 1});
        if (agility.dashDistance > 0)
            addLength("agility.dash_distance", middle + Vec2(0, agility.jumpHeight), ahead);
    }

    void addChaser(const Chaser& chaser) {
        addLength("chaser.range", m_box.centre, rotated({1, 0}, 3 * pi / 4));
        addLength("chaser.give_up_range", m_box.centre, {-1, 0});
        if (chaser.keepDistance > 0)
            addLength("chaser.keep_distance", m_box.centre, rotated({1, 0}, -3 * pi / 4));
    }

    void addWeapon(const Weapon& weapon, const std::string& path, bool mirrored) {
        if (weapon.uses("range"))
            addLength(path + ".range", m_box.centre, rotated({1, 0}, pi / 4));
        if (weapon.prefab.empty())
            return;
        const WeaponGuide guide(m_entity, weapon, m_box, mirrored);
        const auto turnTo = [guide](Vec2 at) {
            return guide.mirror * wrapAngle(angleOf(at - guide.muzzle) - angleOf(guide.way(0)));
        };
        add(path + ".angle", guide.muzzle, guide.muzzle + guide.way(0) * guide.reach,
            [=](Vec2 at, double) { return wholeDegrees(wrapAngle(guide.angle + turnTo(at))); });
        m_handles.back().kind = Handle::Kind::Arrow;
        if (weapon.spread > 0)
            add(path + ".spread", guide.muzzle,
                guide.muzzle + guide.way(weapon.spread / 2) * (guide.reach * 0.7),
                [=](Vec2 at, double) { return wholeDegrees(2 * std::abs(turnTo(at))); });
        if (weapon.offset != Vec2())
            add(path + ".offset", m_box.centre, guide.muzzle,
                [box = m_box, guide](Vec2 at, double snap) {
                    const Vec2 local = box.toLocal(at);
                    return snappedTo({local.x * guide.mirror, local.y}, snap);
                });
    }

    void addSpring() {
        addLength("surface.height", {m_box.centre.x + m_box.size.x / 4, m_box.bounds().max.y},
                  {0, 1});
    }

    void addLevel(const Liquid& liquid) {
        const Bounds all = LiquidArea(liquid, m_box).bounds();
        const double y = Range(all.min.y, all.max.y).at(liquid.level);
        const double x = Range(all.min.x, all.max.x).at(0.78);
        add("liquid.level", {x, std::min(all.min.y, y - 0.01)}, {x, y}, [=](Vec2 at, double snap) {
            return (snappedTo(at, snap).y - all.min.y) / all.size().y;
        });
    }

    /// Adds an arrow for the velocity with which liquid comes out, as long as half a second's way.
    void addSpout(const std::string& path, Vec2 from, Vec2 velocity) {
        add(path, from, from + turned(velocity) / 2,
            [from, box = m_box, mirror = m_mirror](Vec2 at, double) {
                const Vec2 local = rotated(at - from, -box.rotation) * 2;
                return snappedTo({local.x * mirror, local.y}, 0.05);
            });
        m_handles.back().kind = Handle::Kind::Arrow;
    }

    void addPump(const Pump& pump) {
        const Vec2 outlet = m_box.centre + turned(pump.outlet);
        addSpout("pump.velocity", outlet, pump.velocity);
        addOffset("pump.outlet");
    }

    void addBob(const Bob& bob) {
        // Any nearer, the handle would leave nothing to grab the entity by.
        const Vec2 from = m_entity.transform.position;
        if (length(bob.reach) > length(m_box.size) / 2)
            add("bob.reach", from - bob.reach, from + bob.reach,
                [from](Vec2 at, double snap) { return snappedTo(at - from, snap); });
    }
};

} // namespace

WeaponGuide::WeaponGuide(const Entity& entity, const Weapon& weapon, const Box& box, bool mirrored)
    : mirror(mirrored != (entity.sprite && entity.sprite->flip) ? -1 : 1), rotation(box.rotation),
      angle(weapon.angle), reach(std::max(weapon.speed * seconds, length(box.size))),
      muzzle(box.toWorld({weapon.offset.x * mirror, weapon.offset.y})) {}

void addGameplayHandles(std::vector<Handle>& handles, const Entity& entity, const Box& box,
                        bool mirrored, bool topDown, const ChosenItems& chosen) {
    GameplayHandles adding(handles, entity, box, mirrored);
    if (jumpsByKeys(entity, topDown))
        adding.addMoves(*entity.agility);
    if (entity.chaser)
        adding.addChaser(*entity.chaser);
    if (!entity.weapons.empty()) {
        const std::size_t i = chosen.in("weapons", entity.weapons.size());
        adding.addWeapon(entity.weapons[i], "weapons." + std::to_string(i), mirrored);
    }
    if (entity.surface && entity.surface->kind == SurfaceKind::Spring && !topDown)
        adding.addSpring();
    if (entity.liquid && (entity.liquid->level < 1 || entity.liquid->flows) && !entity.inflow)
        adding.addLevel(*entity.liquid);
    if (entity.inflow)
        adding.addSpout("inflow.velocity", box.centre, entity.inflow->velocity);
    if (entity.pump)
        adding.addPump(*entity.pump);
    if (entity.bob)
        adding.addBob(*entity.bob);
}

} // namespace dabble
