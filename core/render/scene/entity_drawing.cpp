#include "core/render/scene/entity_drawing.h"

#include "core/effects/wiggle.h"
#include "core/model/queries/entity_traits.h"
#include "core/model/queries/picture_pose.h"
#include "core/render/raster/colors.h"
#include "core/render/raster/nine_slices.h"
#include "core/render/scene/effects/beam_drawing.h"
#include "core/render/scene/effects/ribbon_drawing.h"
#include "core/render/scene/joint_drawing.h"
#include "core/render/scene/leg_drawing.h"
#include "core/render/scene/pixel_shift.h"
#include "core/render/scene/polygon_drawing.h"
#include "core/render/scene/water/water_drawing.h"
#include "core/sim/animation/animation.h"
#include "core/sim/creatures/schools.h"
#include "core/sim/liquids/liquid_body.h"
#include "core/sim/movement/motions.h"

#include <hwy/cache_control.h>

namespace dabble {
namespace {

/// The limit on a body's length and bend, in texels. More would overflow the blit's fixed point.
constexpr int bendLimit = 8192;
constexpr Color rimShade(0x707078ff);

Color boxColor(const Entity& entity) {
    if (entity.sprite && !entity.sprite->name.empty())
        return Color(0xe845c8ff); // The entity's sprite is missing.
    if (entity.player)
        return Color(0xf5c84cff);
    if (entity.chaser || !entity.weapons.empty())
        return Color(0xd8505aff);
    if (entity.surface)
        return Color(std::array{0xa8dcf0ffU, 0x8a7fb0ffU,
                                0x6cc070ffU}[static_cast<std::size_t>(entity.surface->kind)]);
    if (entity.grip)
        return Color(entity.collider ? 0x9aa4b4ff : 0xc9a26bff);
    if (entity.wiggle || entity.school)
        return Color(0xf07f5aff);
    return Color(entity.mass ? 0xb9814fff : 0x66768aff);
}

class EntityDrawing {
public:
    EntityDrawing(DrawList& list, const Cast& cast, const SimState& state, std::size_t index)
        : EntityDrawing(list, cast, state.entities[index], index) {}
    EntityDrawing(DrawList& list, const Cast& cast, const EntityState& pose, std::size_t index)
        : m_list(list), m_cast(cast), m_entity(cast.componentsOf(index)), m_pose(pose),
          m_sprite(cast.sprite(index)),
          m_box{pose.position, m_entity.transform.size, pose.rotation}, m_z(m_entity.transform.z),
          m_mirrored(m_pose.mirrored) {
        if (m_entity.wiggle) {
            m_speed = wiggleSpeed(m_entity, m_pose);
            m_distance = wigglePhase(m_entity, m_pose, cast.startOf(index));
        }
        if (!cast.swaying.empty() && !cast.isCarried(index)) {
            const AnimatedValues::Pose sway = swayOf(m_entity, pose);
            m_box.centre += sway.offset;
            m_box.rotation += sway.turn;
        }
        if (pose.player.crouch && m_sprite)
            standPictureUp(cast.authored(index).transform.size.y);
    }

    /// Adds every fish of the school except the first, which is the entity itself.
    void addSchool(const SchoolState& school) {
        const Sequence* sequence = m_sprite ? playingSequence(*m_sprite, m_pose) : nullptr;
        const bool swims = m_entity.wiggle && m_entity.wiggle->drive == WiggleDrive::Distance;
        const double phase = m_distance;
        for (std::size_t i = 1; i < school.fish.size(); ++i) {
            const Fish& fish = school.fish[i];
            m_box.centre = fish.position;
            m_box.rotation = rotationOf(fish);
            m_mirrored = fish.mirrored;
            m_speed = swims ? fish.speed : m_speed;
            m_distance = swims ? fish.distance : phase + static_cast<double>(i);
            if (sequence) {
                const Sequence* own = m_sprite->directions == Directions::One
                                          ? sequence
                                          : sequenceFor(*m_sprite, motionOf(*m_sprite, *sequence),
                                                        angleOf(fish.direction));
                // Each fish is at a different point of a looping sequence.
                const auto lead = static_cast<double>(own->mode == PlayMode::Loop ? i * 7 % 97 : 0);
                m_frame = own->frameAt(m_pose.sequenceTicks + lead);
            }
            addBody({});
        }
    }

    /// Adds the entity's sprite, or else a box if the entity is solid or wiggles.
    void addBody(Vec2 shift) {
        m_box.centre += shift;
        m_list.useLight(m_sprite ? m_entity.sprite->lit : 1);
        if (m_sprite) {
            addSprite(*m_sprite);
        } else if (hasTrait(m_entity, Trait::DrawnPlain) ||
                   (m_entity.collider && m_entity.collider->visible)) {
            if (m_entity.collider && m_entity.collider->shape == ColliderShape::Polygon &&
                m_entity.collider->points.size() >= 3)
                addPolygonOf(m_entity.collider->points);
            else
                addBox();
        }
    }

    void addAfterimage(const PoseTrails::Sample& sample) {
        m_box.centre = sample.position;
        m_box.rotation = sample.rotation;
        m_mirrored = sample.mirrored;
        if (m_sprite)
            m_frame = std::min<std::size_t>(sample.frame, m_sprite->frames.size() - 1);
        m_isAfterimage = true;
        addBody({});
    }

    void addTrailGhost(Color tint) {
        if (m_sprite) {
            addSprite(*m_sprite, tint);
        } else if (auto quad = m_list.quadFor(m_box)) {
            quad->texture = DrawList::plainTexture;
            quad->tiled = true;
            quad->tint =
                tintOf(boxColor(m_entity), tint.a / 255.0, Color(tint.argb() << 8 | 0xff), 1);
            m_list.add(*quad, m_z);
        }
    }

    /// Adds the entity's shadow at `z`: its sprite in black, or else an oval.
    void addShadow(const Caustics& bottom, double z, Vec2 shift) {
        const Color shade(static_cast<std::uint32_t>(std::lround(bottom.shadow * 255)));
        m_box.centre += bottom.shadowOffset + shift;
        m_z = z;
        if (m_sprite) {
            addSprite(*m_sprite, shade);
        } else if (auto quad = m_list.quadFor(m_box)) {
            quad->texture = DrawList::dotTexture;
            quad->tint = premultiplied(shade);
            m_list.add(*quad, z);
        }
    }

    void addSprite(const Sprite& sprite, Color tint = white) {
        const std::size_t frameNumber = m_frame ? *m_frame : shownFrame(sprite, m_pose);
        const Appearance& look = *m_entity.sprite;
        const Frame& frame = sprite.frames[frameNumber];
        PicturePose picture(look, sprite, frame, m_box, m_mirrored,
                            m_cast.project().settings.pixelsPerUnit);
        Box& box = picture.box;
        if (m_squash != 1) {
            const double soles = m_box.centre.y - m_box.size.y / 2;
            box.centre.y = soles + (box.centre.y - soles) * m_squash;
            box.size.y *= m_squash;
        }
        auto quad = box.size.x * box.size.y > 0 ? m_list.quadFor(box, reach()) : std::nullopt;
        if (!quad)
            return;
        const Palette* palette = paletteFor(m_cast.project(), sprite, look.colorMap);
        constexpr double longestSliced = 2048;
        if (const Vec2 pixels = box.size * m_cast.project().settings.pixelsPerUnit;
            look.fit == Fit::NineSlice && std::max(pixels.x, pixels.y) <= longestSliced) {
            const Frame whole{.width = std::max(1, static_cast<int>(std::lround(pixels.x))),
                              .height = std::max(1, static_cast<int>(std::lround(pixels.y)))};
            quad->texture = m_list.addTexture(
                textureOf(m_list.keep(nineSliced(sprite, frame, whole.width, whole.height)), whole,
                          m_list.colors().tableFor(palette, look.recolor)));
        } else {
            quad->texture = m_list.addTexture(sprite, frameNumber, palette, look.recolor);
        }
        quad->tint = tintOf(tint, look.opacity, m_list.ambient(), look.lit);
        quad->mirrored = picture.mirrored;
        quad->tiled = look.fit == Fit::Tile;
        quad->reduction = static_cast<std::uint8_t>(quad->tiled ? m_list.reduction() : 1);
        const DrawQuad added = add(*quad, frame.width, frame.height);
        if (look.outline.a > 0 && tint == white && m_list.reduction() == 1 && !m_isAfterimage)
            m_list.addOutline(added, tintOf(look.outline, look.opacity, m_list.ambient(), look.lit),
                              m_z);
    }

    void addPolygonOf(const std::vector<Vec2>& points) {
        std::vector<Vec2> corners;
        corners.reserve(points.size());
        const Vec2 size = m_box.size * m_list.pixelsPerUnit();
        // Where a box of the same size would have its centre.
        const Vec2 centre =
            m_list.toCanvas(m_box.centre) -
            Vec2(std::fmod(std::round(size.x), 2), std::fmod(std::round(size.y), 2)) / 2;
        for (const Vec2 point : points)
            corners.push_back(centre +
                              rotated({point.x * size.x, -point.y * size.y}, -m_box.rotation));
        const Color fill = boxColor(m_entity);
        addPolygon(m_list, corners, tintOf(fill, 1, m_list.ambient(), 1),
                   tintOf(fill, 1, rimShade, 1), m_entity.transform.z);
    }

    void addBox() {
        const bool round = m_entity.collider && m_entity.collider->shape == ColliderShape::Circle;
        Box box = m_box;
        if (round)
            box.size = Vec2(1, 1) * std::min(box.size.x, box.size.y);
        auto quad = m_list.quadFor(box, reach());
        if (!quad)
            return;
        quad->texture = round ? DrawList::dotTexture : DrawList::plainTexture;
        quad->tiled = !round;
        quad->rotation = round && !m_entity.wiggle ? 0 : quad->rotation; // Turning would fray it.
        quad->mirrored = m_mirrored;
        const Color fill = boxColor(m_entity);
        quad->tint = tintOf(fill, 1, m_list.ambient(), 1);
        if (quad->width > 2 && quad->height > 2) {
            DrawQuad outline = *quad;
            outline.tint = tintOf(fill, 1, rimShade, 1);
            add(outline, DrawList::dotSide, DrawList::dotSide);
            quad->left += 1;
            quad->top += 1;
            quad->width -= 2;
            quad->height -= 2;
        }
        add(*quad, DrawList::dotSide, DrawList::dotSide);
        if (round && !m_entity.joints.empty())
            addSpokes(box, tintOf(fill, 1, rimShade, 1));
    }

private:
    /// Spokes show that a plain wheel turns.
    void addSpokes(const Box& wheel, std::uint32_t tint) {
        constexpr int count = 3;
        for (int i = 0; i < count; ++i) {
            if (auto quad = m_list.quadFor({wheel.centre,
                                            {wheel.size.x * 0.94, wheel.size.x / 32},
                                            wheel.rotation + pi * i / count})) {
                quad->tiled = true;
                quad->tint = tint;
                m_list.add(*quad, m_z);
            }
        }
    }

    /// A crouching body is shorter, but its art is drawn for its full height. Art with no pose for
    /// crouching is squashed.
    void standPictureUp(double height) {
        const std::vector<AnimationRule>& rules = rulesOf(m_entity);
        const auto rule = static_cast<std::size_t>(m_pose.rule);
        m_squash = rule < rules.size() && rules[rule].move == Move::Crouch
                       ? 1
                       : 1 - *m_pose.player.crouch / height;
        m_box.centre.y += *m_pose.player.crouch / 2;
        m_box.size.y = height;
    }

    double reach() const { return m_entity.wiggle ? wiggleReach(*m_entity.wiggle, m_speed) : 0; }

    /// The texture's size matters only if it is stretched.
    DrawQuad add(DrawQuad quad, int textureWidth, int textureHeight) {
        if (reach() > 0)
            bend(quad, quad.tiled ? Vec2(quad.width, quad.height) * quad.reduction
                                  : Vec2(textureWidth, textureHeight));
        m_list.add(quad, m_z);
        return quad;
    }

    void bend(DrawQuad& quad, Vec2 texels) {
        const Wiggle& wiggle = *m_entity.wiggle;
        const Vec2 nose = noseOf(wiggle);
        const bool upright = nose.x == 0;
        const double slices = upright ? texels.y : texels.x;
        if (slices > bendLimit)
            return;
        const double bodyLength = (upright ? quad.height : quad.width) / m_list.pixelsPerUnit();
        // Art that is flipped to face right has its nose in its first column. Rows run downwards.
        const double flip = quad.mirrored == m_mirrored ? 1 : -1;
        const double toNose = upright ? -nose.y : nose.x * flip;
        const double toLeft =
            m_list.pixelsPerUnit() *
            (upright ? nose.y * flip * texels.x / quad.width : nose.x * texels.y / quad.height);
        const auto [number, shifts] = m_list.addBend(static_cast<std::size_t>(slices));
        // This is `wiggleOffset` for each slice. Turning a vector is cheaper than a sine.
        const double step = toNose / slices;
        double along = (step - toNose) / 2; // As a fraction of the body's length.
        const Vec2 turn = rotated({1, 0}, step * bodyLength * wiggle.period);
        Vec2 wave =
            rotated({reach() * toLeft, 0}, (m_distance + along * bodyLength) * wiggle.period);
        for (std::int32_t& shift : shifts) {
            const double bent = wave.y * flexibilityAt(wiggle, 0.5 - along);
            shift = static_cast<std::int32_t>(std::clamp<double>(bent, -bendLimit, bendLimit) *
                                              fixedOne);
            wave = {wave.x * turn.x - wave.y * turn.y, wave.x * turn.y + wave.y * turn.x};
            along += step;
        }
        quad.bend = number;
        quad.bendsRows = upright;
    }

    DrawList& m_list;
    const Cast& m_cast;
    const Entity& m_entity;
    const EntityState& m_pose;
    const Sprite* m_sprite;
    Box m_box;
    double m_z;
    // The pose being drawn: the entity's, or that of one fish of its school.
    bool m_mirrored;
    double m_speed = 0;
    double m_distance = 0;
    double m_squash = 1;
    std::optional<std::size_t> m_frame;
    bool m_isAfterimage = false;
};

/// Sorts from the top of the level down, by the foot of each hierarchy's root. Water sorts under
/// everything else at its z.
Cast::Indices sortedByY(const Cast& cast, const SimState& state) {
    std::vector<double> feet(cast.size());
    for (const std::size_t i : cast.backToFront) {
        const std::size_t root = cast.hierarchy().rootOf(i);
        const Entity& entity = cast.componentsOf(i);
        feet[i] =
            entity.ripples || entity.caustics
                ? HUGE_VAL
                : state.entities[root].position.y - cast.componentsOf(root).transform.size.y / 2;
    }
    Cast::Indices order = cast.backToFront;
    std::stable_sort(order.begin(), order.end(),
                     [&](std::size_t a, std::size_t b) { return feet[a] > feet[b]; });
    return order;
}

void addEntityPicture(DrawList& list, const Scene& scene, std::size_t index, Vec2 shift) {
    const Entity& entity = scene.cast.componentsOf(index);
    if (!scene.cast.jointed.empty() && !entity.joints.empty())
        addJoints(list, scene.cast, scene.state, index);
    if (entity.isSchool())
        EntityDrawing(list, scene.cast, scene.state, index)
            .addSchool(scene.state.components.of<SchoolState>().at(scene.cast.idOf(index)));
    if (entity.legs)
        addLegs(list, scene.cast, scene.state, index, LegSide::Behind);
    EntityDrawing(list, scene.cast, scene.state, index).addBody(shift);
    if (entity.legs)
        addLegs(list, scene.cast, scene.state, index, LegSide::InFront);
}

void addTrails(DrawList& list, const Scene& scene, std::size_t index) {
    const Entity& entity = scene.cast.componentsOf(index);
    const PoseTrails::Trail* trail = entity.ribbon || entity.afterimages
                                         ? scene.effects.trails().find(scene.cast.idOf(index))
                                         : nullptr;
    if (!trail)
        return;
    for (std::size_t i = 0; entity.afterimages && i < trail->samples.size(); ++i) {
        const Afterimages& images = *entity.afterimages;
        const double age = static_cast<double>(trail->samples.size() - 1 - i) * secondsPerTick;
        if (!trail->samples[i].hasImage || age == 0 || age >= images.duration)
            continue;
        Color opacity = white;
        Color fill = images.color;
        opacity.a =
            static_cast<std::uint8_t>(std::lround(images.color.a * (1 - age / images.duration)));
        fill.a = static_cast<std::uint8_t>(std::lround(images.fill * 255));
        list.useLayer(scene.cast.layerOf(index), opacity);
        list.useFill(fill);
        EntityDrawing(list, scene.cast, scene.state, index).addAfterimage(trail->samples[i]);
    }
    if (entity.ribbon) {
        list.useEntity(scene.cast, scene.state, index);
        list.useFill({});
        addRibbon(list, *entity.ribbon, *trail);
    }
}

/// How far ripples lift the entity, and its parts with it. It is a whole number of pixels, or the
/// entity would jitter against a camera that follows it.
double pixelLiftOf(const Scene& scene, std::size_t index, double pixelsPerUnit) {
    const Waters& waters = scene.effects.waters();
    double lift = waters.liftOf(scene.cast, scene.state, scene.cast.carrierOf(index));
    if (lift == 0 && index != scene.cast.carrierOf(index))
        lift = waters.liftOf(scene.cast, scene.state, index);
    return lift == 0 ? 0 : std::round(lift * pixelsPerUnit) / pixelsPerUnit;
}

void addShadows(DrawList& list, const Scene& scene, std::size_t bottom) {
    const Entity& entity = scene.cast[bottom];
    for (const std::size_t floater : scene.cast.floaters)
        if (scene.shows(floater) &&
            scene.cast.box(bottom, scene.state)
                .contains(scene.state.entities[floater].position + entity.caustics->shadowOffset))
            EntityDrawing(list, scene.cast, scene.state, floater)
                .addShadow(*entity.caustics, entity.transform.z,
                           pixelShiftOf(scene.cast, scene.state, floater, list.pixelsPerUnit()));
}

} // namespace

void addEntities(DrawList& list, const Scene& scene) {
    const Cast& cast = scene.cast;
    // The draw list sorts by layer and z, and leaves equals in this order.
    const Cast::Indices sorted =
        cast.level().topDown ? sortedByY(cast, scene.state) : Cast::Indices();
    const Cast::Indices& order = cast.level().topDown ? sorted : cast.backToFront;
    constexpr std::size_t lookahead = 6;
    for (std::size_t n = 0; n < order.size(); ++n) {
        const std::size_t index = order[n];
        // In a large level, most of the time would go to waiting for memory.
        if (n + lookahead < order.size()) {
            const std::size_t soon = order[n + lookahead];
            const Entity& entity = cast.componentsOf(soon);
            const EntityState& pose = scene.state.entities[soon];
            for (const void* part : std::initializer_list<const void*>{
                     &entity.transform, &entity.sprite, &entity.animator, &entity.mass,
                     &entity.wiggle, &entity.school, &entity.follower, &entity.legs,
                     &entity.ripples, &entity.caustics, &pose, &pose.sequence, &pose.safeTicks})
                hwy::Prefetch(static_cast<const char*>(part));
        }
        if (!scene.shows(index))
            continue;
        if (!cast.trailing.empty())
            addTrails(list, scene, index);
        if (const bool blinks = scene.state.entities[index].safeTicks % 8 >= 5; blinks)
            continue;
        list.useEntity(cast, scene.state, index);
        addEntityPicture(list, scene, index,
                         pixelShiftOf(cast, scene.state, index, list.pixelsPerUnit()) +
                             Vec2(0, pixelLiftOf(scene, index, list.pixelsPerUnit())));
        if (!cast.beams.empty() && cast.componentsOf(index).beam)
            addBeam(list, scene, index);
        if (cast.componentsOf(index).caustics) {
            if (!isShapedLiquid(cast.componentsOf(index))) // That has them in its own picture.
                addCaustics(list, scene, index);
            addShadows(list, scene, index);
        }
        if (cast.componentsOf(index).ripples)
            addRipples(list, scene, index);
    }
    for (const PoseTrails::Trail& trail : scene.effects.trails().leftovers()) {
        list.useLayer(trail.layer);
        if (!scene.solo)
            addRibbon(list, *trail.ribbon, trail);
    }
}

void addTrailGhost(DrawList& list, const Scene& scene, const TrailGhost& trailGhost) {
    list.useLayer(scene.cast.layerOf(trailGhost.entity));
    list.useLight(0);
    addLegs(list, scene.cast, scene.state, trailGhost);
    EntityDrawing(list, scene.cast, *trailGhost.pose, trailGhost.entity)
        .addTrailGhost(trailGhost.tint);
}

void addOnionSkin(DrawList& list, const OnionSkin& onionSkin) {
    for (const std::size_t index : onionSkin.entities) {
        list.useLayer(onionSkin.cast.layerOf(index));
        if (const Sprite* sprite = onionSkin.cast.sprite(index))
            EntityDrawing(list, onionSkin.cast, onionSkin.state, index)
                .addSprite(*sprite, Color(onionSkin.later ? 0x70ff9070 : 0xff607070));
    }
}

} // namespace dabble
