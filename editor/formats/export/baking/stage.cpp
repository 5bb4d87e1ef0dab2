#include "editor/formats/export/baking/stage.h"

#include "core/effects/wiggle.h"
#include "core/model/queries/entity_traits.h"
#include "core/model/schema/problem.h"
#include "core/sim/physics/solids.h"
#include "editor/formats/export/atlas/sequence_timing.h"
#include "editor/formats/export/unused_assets.h"

#include <set>

namespace dabble {

namespace {

/// Further than anything travels in a bake.
constexpr double stageLength = 4000;

/// A copy of the entity with only its visible components, and the components that move those.
Entity visiblePartOf(const Entity& from) {
    Entity entity;
    entity.id = from.id;
    entity.parent = from.parent;
    entity.part = from.part;
    entity.transform = from.transform;
    copyComponents(from, entity, Trait::Baked);
    if (from.player && !from.animator)
        entity.animator = Animator{.rules = rulesOf(from)};
    if (entity.legs)
        entity.legs->chase = {};
    return entity;
}

/// On the stage nothing happens that an emitter could wait for.
void makeUnconditional(Emitter& emitter, double tempo) {
    if (emitter.when == EmitWhen::Splash || emitter.when == EmitWhen::Destroyed) {
        emitter.spawnRate = 0;
        emitter.burst = std::max(emitter.burst, 1);
        emitter.burstInterval = emitter.burstBeats = 0;
    }
    if (!emitter.hasSource())
        emitter.when = EmitWhen::Always;
    if (emitter.burstBeats > 0)
        emitter.burstInterval = std::exchange(emitter.burstBeats, 0) * 60 / tempo;
}

void arrangeEmitters(Entity& entity, double tempo) {
    for (Emitter& emitter : entity.emitters) {
        if (emitter.when == EmitWhen::Always || !hasTrait(entity, Trait::BakedBody))
            makeUnconditional(emitter, tempo);
        emitter.prewarm = 0;
        if (!entity.liquid)
            emitter.pops = Pops::Never;
    }
}

void keepOnlyEmitter(Entity& entity, std::size_t chosen, double tempo) {
    // The emitters whose particles set off the chosen one must run too, but invisibly.
    std::vector<Emitter>& emitters = entity.emitters;
    std::set<std::size_t> line = {chosen};
    for (auto at = sourceEmitterOf(emitters, chosen); at; at = sourceEmitterOf(emitters, *at)) {
        emitters[*at].opacity = Range(0);
        line.insert(*at);
    }
    for (std::size_t i = 0; i < emitters.size(); ++i) {
        std::optional at = i;
        while (at && at != chosen)
            at = sourceEmitterOf(emitters, *at);
        emitters[i].enabled = line.contains(i) || (at && emitters[i].enabled);
    }
    for (Emitter& emitter : emitters)
        makeUnconditional(emitter, tempo);
    if (entity.sprite)
        entity.sprite->opacity = 0; // Particles may be born from its pixels.
    entity = {.id = entity.id,
              .transform = entity.transform,
              .sprite = entity.sprite,
              .liquid = entity.liquid,
              .emitters = entity.emitters};
    if (entity.liquid)
        entity.liquid->color = entity.liquid->surfaceColor = {};
}

Entity floorUnder(const Entity& walker) {
    const Legs& legs = *walker.legs;
    const double top = legs.hips.y - std::min(legs.height, 0.9 * legs.reach);
    Entity floor;
    floor.id = walker.id + "/floor";
    floor.transform = {.position = {0, top - 0.5}, .size = {2 * stageLength, 1}};
    floor.collider = Collider{.visible = false};
    return floor;
}

void setTravelling(Entity& root, const Entity& original, const BakeRequest& request,
                   double heading) {
    const double speed = request.speed.value_or(usualSpeedOf(original));
    const Vec2 nose = root.wiggle ? noseOf(*root.wiggle) : Vec2(1, 0);
    const Facing facing = request.directions == 1 ? Facing::Fixed
                          : original.follower     ? original.follower->facing
                                                  : Facing::Turn;
    // Set the rotation directly, so that the entity faces `heading` wherever its nose points.
    if (facing == Facing::Turn && (nose != Vec2(1, 0) || speed == 0)) {
        root.transform.rotation = heading - angleOf(nose);
        root.path = Path{.facing = Facing::Fixed};
    } else {
        root.path = Path{.facing = facing};
    }
    const Vec2 way = request.directions == 1 ? nose : rotated({1, 0}, heading);
    // Snap x to 0, so that rounding never mirrors an entity that goes straight up or down.
    root.path->points = {{}, Vec2(std::abs(way.x) < 1e-9 ? 0 : way.x, way.y) * stageLength};
    root.path->speed = speed;
    if (speed == 0)
        root.path.reset();
    if (original.walksOnLegs()) {
        root.mass = original.mass;
        root.collider = original.collider;
    }
}

/// Adds what acts on a subject that stands still, unseen: the level's forces, and a thin wall
/// behind each side of a solid that is near.
void addSurroundings(Level& stage, const Cast& cast, const Entity& subject) {
    constexpr double reach = 32;
    constexpr double thickness = 0.125;
    const Vec2 origin = subject.transform.position;
    const auto isOnStage = [&](std::size_t index) {
        return stage.find(cast.idOf(index)) != nullptr;
    };
    bool collides = false;
    for (Shared<Entity>& entity : stage.entities) {
        for (const Emitter& emitter : entity->emitters)
            collides = collides || emitter.collision != ParticleCollision::None;
        if (!entity->beam)
            continue;
        collides = collides || entity->beam->blocked;
        if (const auto target = cast.linked(cast.indexOf(entity->id), entity->beam->target);
            target && !isOnStage(*target)) {
            Beam beam = *entity->beam;
            beam.target.clear();
            beam.end = rotated(cast.startOf(*target) - origin - entity->transform.position,
                               -entity->transform.rotation);
            entity.edit().beam = beam;
        }
    }
    std::vector<Entity> added;
    for (const std::size_t index : cast.forces)
        if (!isOnStage(index))
            added.push_back({.id = cast.idOf(index),
                             .transform = {.position = cast.startOf(index) - origin,
                                           .rotation = cast[index].transform.rotation},
                             .force = cast[index].force});
    std::vector<WallEdge> edges;
    if (collides)
        Solids(cast).findWallEdges(boundsAround(origin, origin, reach), edges);
    for (const WallEdge& edge : edges) {
        if (edge.entity != terrainEntity && isOnStage(edge.entity))
            continue;
        const Vec2 way = edge.from - edge.to;
        Entity& wall = added.emplace_back();
        wall.id = subject.id + "/wall" + std::to_string(added.size());
        wall.transform = {.position = (edge.from + edge.to) / 2 - origin +
                                      normalized({way.y, -way.x}) * (thickness / 2),
                          .size = {length(way), thickness},
                          .rotation = angleOf(way)};
        wall.collider = Collider{.visible = false};
        wall.collider->oneWay = edge.oneWay;
    }
    stage.entities.insert(stage.entities.end(), added.begin(), added.end());
}

void addHierarchy(BakeStage& stage, const Level& from, const BakeRequest& request, double heading) {
    const auto found =
        std::find_if(from.entities.begin(), from.entities.end(),
                     [&](const auto& entity) { return entity->id == request.entity; });
    const std::string file = "levels/" + request.level + ".json";
    if (found == from.entities.end())
        throw Error(file, "",
                    translate("formats", "there is no entity \"%1\"").arg(request.entity));
    const Entity& original = **found;
    if (request.emitter >= original.emitters.size())
        throw Error(file, original.id,
                    translate("formats", "there is no emitter %1").count(*request.emitter));
    Entity root = visiblePartOf(original);
    root.parent.clear();
    root.transform.position = {};
    if (isCreature(original) && !request.emitter)
        root.transform.rotation = 0;
    if (request.emitter)
        keepOnlyEmitter(root, *request.emitter, from.tempo);
    if (request.part != BakedPart::Whole)
        root = {.id = root.id,
                .transform = root.transform,
                .ripples = request.part == BakedPart::Ripples ? root.ripples : std::nullopt,
                .caustics = request.part == BakedPart::Caustics ? root.caustics : std::nullopt};
    const bool isWhole = !request.emitter && request.part == BakedPart::Whole;
    setTravelling(root, isWhole ? original : root, request, heading);

    Level& level = stage.level();
    stage.walks = bool(root.legs);
    level.topDown = from.topDown || request.directions > 1;
    if (stage.walks && level.topDown && !from.topDown)
        stage.notes.push_back(
            translate("formats", "In several directions, legs are seen from above."));
    if (stage.walks && !level.topDown)
        level.entities.emplace_back(floorUnder(root));

    // In the level's order, which is the order that they are drawn in.
    const auto index = static_cast<std::size_t>(found - from.entities.begin());
    std::vector<std::size_t> members = Hierarchy(from.entities).descendantsOf(index);
    members.resize(isWhole ? members.size() : 0);
    members.push_back(index);
    std::sort(members.begin(), members.end());
    for (const std::size_t member : members) {
        Entity entity = member == index ? root : visiblePartOf(*from.entities[member]);
        if (member != index)
            carry(entity, original.transform, root.transform);
        arrangeEmitters(entity, from.tempo);
        if (entity.liquid && std::exchange(entity.liquid->waves.swell, 0) > 0 && !request.emitter)
            stage.notes.push_back(
                translate("formats", "A swell never repeats, so it is left out."));
        if (entity.liquid)
            entity.liquid->flows = false; // The stage has nothing to hold it.
        level.entities.emplace_back(std::move(entity));
    }
}

/// The stage has no music, so beats go by a fixed tempo.
void convertBeatsToSeconds(Project& project, double tempo) {
    for (auto& entry : project.palettes)
        for (ColorAnimation& animation : entry.second.edit().animations)
            if (std::exchange(animation.clock, ColorClock::Seconds) == ColorClock::Beats)
                animation.interval *= 60 / tempo;
    for (auto& entry : project.sprites)
        for (Sequence& sequence : entry.second.edit().sequences)
            if (const double beats = std::exchange(sequence.beats, 0); beats > 0)
                sequence.speed *= sequence.duration() / (beats * 60 / tempo);
}

void addLoneSprite(BakeStage& stage, const BakeRequest& request, double heading) {
    const Sprite* sprite = findAsset(stage.project.sprites, request.sprite);
    if (!sprite)
        throw Error("", "", translate("formats", "there is no sprite \"%1\"").arg(request.sprite));
    if (!request.sequence.empty() && !sequenceFor(*sprite, request.sequence))
        throw Error("sprites/" + request.sprite + ".json", "sequences",
                    translate("formats", "there is no sequence \"%1\"").arg(request.sequence));
    Entity entity;
    entity.id = stage.subject = "sprite";
    entity.transform.rotation = heading;
    entity.sprite =
        Appearance{.name = request.sprite, .sequence = request.sequence, .fit = Fit::Natural};
    stage.level().entities.emplace_back(std::move(entity));
}

} // namespace

bool isCreature(const Entity& entity) {
    return hasTrait(entity, Trait::Creature) ||
           (entity.wiggle && entity.wiggle->drive == WiggleDrive::Distance);
}

double usualSpeedOf(const Entity& entity) {
    const Agility& agility = entity.agility.orDefault();
    if (!isCreature(entity))
        return 0;
    if (entity.follower)
        return entity.follower->speed;
    if (entity.school)
        return entity.school->speed;
    if (entity.player)
        return entity.legs ? agility.footSpeed : agility.swimSpeed;
    if (entity.legs && !entity.legs->chase.target.empty())
        return entity.legs->chase.speed;
    return entity.patrol ? std::abs(entity.patrol->speed) : entity.path.value_or(Path()).speed;
}

BakeStage stageFor(const Project& project, const BakeRequest& request, double heading) {
    const Level* named =
        findAsset(project.levels, request.level.empty() ? project.startLevel() : request.level);
    Level from = named ? *named : Level();
    from.tempo = request.sprite.empty() ? startingTempoOf(project, from)
                                        : tempoOfSprite(project, request.sprite);
    BakeStage stage{project, request.entity};
    stage.project.settings = {.pixelsPerUnit = project.settings.pixelsPerUnit};
    stage.project.levels.clear();
    stage.level().gravity = from.gravity;
    stage.level().killPlane = false;
    stage.level().background = request.transparent ? Color() : from.background;
    if (request.sprite.empty())
        addHierarchy(stage, from, request, heading);
    else
        addLoneSprite(stage, request, heading);
    if (request.sprite.empty() && !stage.level().find(stage.subject)->path && !stage.walks &&
        request.directions == 1)
        addSurroundings(stage.level(),
                        Cast(project, request.level.empty() ? project.startLevel() : request.level),
                        *from.find(request.entity));
    stage.project = withoutUnusedAssets(stage.project);
    convertBeatsToSeconds(stage.project, from.tempo);
    return stage;
}

} // namespace dabble
