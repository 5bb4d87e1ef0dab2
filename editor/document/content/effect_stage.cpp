#include "editor/document/content/effect_stage.h"

#include "core/model/queries/entity_traits.h"
#include "core/model/queries/hierarchy.h"
#include "editor/document/content/library.h"
#include "editor/document/edits/effect_edits.h"
#include "editor/document/subject.h"

namespace dabble {
namespace {

/// What the parts of a stage need around them.
struct Needs {
    bool floor = false;
    bool motion = false;
    bool wall = false;
    bool darkness = false;
    double lap = 1; ///< The seconds from one burst to the next.
};

void addNeeds(Needs& needs, const Entity& part) {
    constexpr double longestLap = 4;
    for (const Emitter& emitter : part.emitters) {
        needs.floor = needs.floor || emitter.collision != ParticleCollision::None;
        needs.motion = needs.motion || (emitter.spacing > 0 && emitter.uses("spacing"));
        if (emitter.burst > 0 || emitter.answersEvents() || emitter.breaksSprite())
            needs.lap = std::clamp(emitter.duration.max + 0.3, needs.lap, longestLap);
    }
    needs.motion = needs.motion || part.afterimages ||
                   (part.ribbon && part.ribbon->shape == RibbonShape::Line);
    needs.wall = needs.wall || part.distortion || part.light;
    needs.darkness = needs.darkness || part.light;
}

void makeRepeat(Entity& part, double lap) {
    constexpr double secondsWhole = 0.5;
    for (Emitter& emitter : part.emitters) {
        if (emitter.hasSource())
            continue;
        if (emitter.answersEvents()) {
            emitter.spawnRate = 0;
            emitter.burst = std::max(emitter.burst, 1);
        }
        if (emitter.answersEvents() || emitter.burstInterval == 0 || emitter.burstInterval > lap)
            emitter.burstInterval = lap + (emitter.breaksSprite() ? secondsWhole : 0);
        if (emitter.breaksSprite() && emitter.when == EmitWhen::Destroyed)
            part.flash = Flash{.offTime = lap, .onTime = secondsWhole};
        emitter.when = EmitWhen::Always;
        emitter.burstBeats = 0;
        emitter.pops = Pops::Never;
    }
    if (part.distortion) {
        part.distortion->autoplay = true;
        part.distortion->interval =
            part.distortion->interval > 0 ? std::min(part.distortion->interval, lap) : lap;
    }
    if (part.ribbon)
        part.ribbon->move = Move::Any;
    if (part.afterimages)
        part.afterimages->move = Move::Any;
    if (part.fade)
        part.fade->afterwards = AfterFade::Repeat;
    if (part.liquid)
        part.liquid->flows = false;
}

bool needsPicture(const Entity& part) {
    return !part.sprite &&
           (part.afterimages ||
            std::any_of(part.emitters.begin(), part.emitters.end(),
                        [](const Emitter& emitter) { return emitter.readsSprite(); }));
}

/// Shows a sprite of the presets' sample, under a name that no project has.
Appearance borrowSprite(Project& stage, const std::string& name, Fit fit) {
    const Project& library = libraryProject(presetSample);
    Sprite& sprite = (stage.sprites["/" + name] = library.sprites.at(name)).edit();
    stage.palettes["/" + sprite.palette] = library.palettes.at(sprite.palette);
    sprite.palette.insert(0, "/");
    return {.name = "/" + name, .fit = fit};
}

Entity carrierFor(const Needs& needs) {
    constexpr int corners = 32;
    Entity carrier{.id = stageCarrier};
    if (!needs.motion)
        return carrier;
    carrier.path = Path{.facing = Facing::Fixed};
    carrier.path->speed = 7;
    carrier.path->points.clear();
    for (int i = 0; i < corners; ++i)
        carrier.path->points.emplace_back(2.2 * std::sin(tau * i / corners),
                                          std::sin(2 * tau * i / corners));
    return carrier;
}

} // namespace

Project stageOf(const Project& project, const std::vector<Shared<Entity>>& parts) {
    constexpr double far = 512;
    Project stage;
    stage.settings.pixelsPerUnit = project.settings.pixelsPerUnit;
    stage.sprites = project.sprites;
    stage.palettes = project.palettes;
    Level& level = stage.levels["main"].edit();
    level.killPlane = false;
    Needs needs;
    for (const Shared<Entity>& part : parts)
        addNeeds(needs, *part);
    const Transform& root = parts.front()->transform;
    if (needs.darkness)
        level.ambient = Color(0x484868ff);
    if (needs.wall)
        level.entities.emplace_back(Entity{.id = "/wall",
                                           .transform = {.size = {far, far}, .z = -1e6},
                                           .sprite = borrowSprite(stage, "masonry", Fit::Tile)});
    if (needs.floor)
        level.entities.emplace_back(Entity{
            .id = "/floor",
            .transform = {.position = {0, -root.size.y / 2 - 2}, .size = {far, 1}, .z = -1e5},
            .collider = Collider()});
    level.entities.emplace_back(carrierFor(needs));
    for (const Shared<Entity>& part : parts) {
        Entity shown{.id = part->id, .parent = part->parent, .transform = part->transform};
        shown.part = part->part;
        shown.transform.position -= root.position;
        copyComponents(*part, shown, Trait::Baked);
        copyComponents(*part, shown, Trait::Effect);
        shown.path.reset();
        if (part->collider && !part->mass && !part->sprite)
            shown.collider = part->collider;
        if (&part == &parts.front()) {
            shown.parent = stageCarrier;
            if (shown.ribbon && shown.ribbon->shape == RibbonShape::Blade && !shown.spin)
                shown.spin = Spin{.turnRate = -12};
        }
        if (shown.beam && std::none_of(parts.begin(), parts.end(), [&](const auto& other) {
                return other->id == shown.beam->target || other->partName() == shown.beam->target;
            }))
            shown.beam->target.clear();
        if (needsPicture(shown))
            shown.sprite = borrowSprite(stage, "urn", Fit::Natural);
        makeRepeat(shown, needs.lap);
        level.entities.emplace_back(std::move(shown));
    }
    return stage;
}

Project previewOf(const Project& project, const std::string& prefab, Vec2 canvas) {
    constexpr int mostParticles = 5000;
    std::vector<Shared<Entity>> parts = project.prefabs.at(prefab)->parts;
    for (Shared<Entity>& part : parts) {
        for (Emitter& emitter : part.edit().emitters) {
            emitter.cap = std::min(emitter.cap, mostParticles);
            emitter.spawnRate = std::min(emitter.spawnRate, 2.0 * mostParticles);
            emitter.burst = std::min(emitter.burst, emitter.cap);
        }
    }
    Project stage = stageOf(project, parts);
    const Vec2 size = parts.front()->transform.size;
    stage.settings.canvas = canvas;
    stage.settings.pixelsPerUnit =
        std::min({project.settings.pixelsPerUnit, canvas.x / size.x, canvas.y / size.y});
    return stage;
}

std::vector<Shared<Entity>> selectedParts(const Project& project, const Selection& selection) {
    const Entity* root = subjectEntity(project, selection);
    if (!root)
        return {};
    if (selection.entities.empty())
        return project.prefabs.at(selection.asset->name)->parts;
    const std::vector<Shared<Entity>>& entities = project.levels.at(selection.level)->entities;
    const auto index = static_cast<std::size_t>(
        std::find_if(entities.begin(), entities.end(),
                     [&](const auto& entity) { return entity.get() == root; }) -
        entities.begin());
    std::vector<Shared<Entity>> parts = {entities[index]};
    for (const std::size_t descendant : Hierarchy(entities).descendantsOf(index))
        parts.push_back(entities[descendant]);
    return parts;
}

} // namespace dabble
