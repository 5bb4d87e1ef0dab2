#include "editor/document/content/starters.h"

#include "core/model/queries/links.h"
#include "editor/document/content/library.h"
#include "editor/document/edits/asset_edits.h"
#include "editor/document/edits/entity_edits.h"
#include "editor/document/subject.h"

#include <QCoreApplication>

namespace dabble {

namespace {

constexpr const char* usualShot = "shot";
constexpr const char* usualStone = "stone";

Transform sized(double width, double height) {
    return {.size = {width, height}};
}

void provideShot(Project& project) {
    takeFromLibrary(project, {"platformer", {Refers::Prefab, usualShot}});
}

/// An inflow pours a liquid of its own if the level has none but lava and the like.
void provideLiquid(const Level& level, Entity& entity) {
    if (!entity.inflow || (entity.liquid && entity.liquid->flows))
        return;
    for (const Shared<Entity>& other : level.entities) {
        if (other->liquid && other->liquid->flows && !other->hazard) {
            entity.inflow->liquid = other->id;
            return;
        }
    }
    if (!entity.liquid)
        entity.liquid = Liquid{.level = 0};
    entity.liquid->flows = true;
}

Entity hearts() {
    return {.id = "hearts", .gauge = Gauge{.shows = GaugeValue::Health, .color = healthColor}};
}

Entity breathBar() {
    return {.id = "breath",
            .gauge = Gauge{.shows = GaugeValue::Breath,
                           .style = GaugeStyle::Bar,
                           .color = Color(0x7fd8ffff),
                           .hidesWhenFull = true,
                           .margin = {4, 16}}};
}

Entity heading(const std::string& words) {
    return {.id = "heading",
            .text = Text{.text = words, .anchor = Anchor::Top, .margin = {0, 30}, .scale = 2}};
}

Entity menuOf(std::initializer_list<MenuItemKind> kinds) {
    Entity entity{.id = "menu"};
    for (entity.menu.emplace().margin = {0, 14}; const MenuItemKind kind : kinds)
        entity.menu->items.push_back({.kind = kind});
    return entity;
}

} // namespace

std::vector<Starter> effectStarters() {
    const Transform small = sized(0.5, 0.5);
    return {
        {QCoreApplication::translate("starters", "Emitter"),
         {.id = "emitter", .transform = small, .emitters = {{.spawnRate = 20, .speed = {1, 2}}}}},
        {QCoreApplication::translate("starters", "Light"),
         {.id = "light",
          .transform = small,
          .light = Light{.radius = 6, .glow = 0.3, .shadows = true}}},
        {QCoreApplication::translate("starters", "Force"),
         {.id = "force", .transform = small, .force = Force()}},
        {QCoreApplication::translate("starters", "Beam"),
         {.id = "beam", .transform = small, .beam = Beam()}}};
}

std::vector<Starter> starters() {
    const Emitter bubbles{.spawnRate = 8,
                          .color = Color(0xd8f4ffff),
                          .opacity = {0.5, 1},
                          .duration = {1, 2},
                          .scale = RandomSize({0.125, 0.25}),
                          .position = {{-0.25, 0.25}, {0, 0}},
                          .velocity = {{-0.4, 0.4}, {1, 2}}};
    return {
        {QCoreApplication::translate("starters", "Ground"),
         {.id = "ground", .transform = sized(8, 1), .collider = Collider()}},
        {QCoreApplication::translate("starters", "Water"),
         {.id = "water", .transform = sized(12, 5), .liquid = Liquid()}},
        {QCoreApplication::translate("starters", "Player"),
         {.id = "player",
          .transform = sized(0.75, 1.5),
          .collider = Collider(),
          .mass = Mass{.kg = 70},
          .player = Player(),
          .agility = Agility()}},
        {QCoreApplication::translate("starters", "Crate"),
         {.id = "crate", .collider = Collider(), .mass = Mass{.kg = 20}}},
        {QCoreApplication::translate("starters", "Fish"),
         {.id = "fish",
          .transform = sized(1.5, 0.5),
          .wiggle = Wiggle(),
          .path = Path{.facing = Facing::Turn, .points = {{0, 0}, {4, 0}}}}},
        {QCoreApplication::translate("starters", "School of fish"),
         {.id = "school",
          .transform = sized(0.625, 0.25),
          .wiggle =
              Wiggle{.period = 7, .amplitude = 0.07, .maxBend = 0.15, .stiffness = {0.9, 0.6, 0}},
          .school = School()}},
        {QCoreApplication::translate("starters", "Seaweed"),
         {.id = "seaweed",
          .transform = sized(0.25, 3),
          .wiggle = Wiggle{.period = 2,
                           .amplitude = 0.3,
                           .axis = WiggleAxis::Down,
                           .drive = WiggleDrive::Time,
                           .stiffness = {1, 0}}}},
        {QCoreApplication::translate("starters", "Follower"),
         {.id = "follower",
          .transform = sized(1, 0.625),
          .follower = Follower(),
          .floater = Floater()}},
        {QCoreApplication::translate("starters", "Boundary"),
         {.id = "boundary", .transform = sized(12, 7), .boundary = Boundary()}},
        {QCoreApplication::translate("starters", "Walker on legs"),
         {.id = "walker",
          .collider = Collider{.shape = ColliderShape::Circle},
          .mass = Mass{.kg = 20},
          .patrol = Patrol{.speed = 2},
          .legs = Legs()}},
        {QCoreApplication::translate("starters", "Bubbles"),
         {.id = "bubbles", .transform = sized(0.5, 0.5), .emitters = {bubbles}}},
        {QCoreApplication::translate("starters", "Camera"),
         {.id = "camera", .transform = sized(20, 11.25), .camera = Camera()}},
        {QCoreApplication::translate("starters", "Rule"),
         {.id = "rule",
          .transform = sized(2, 2),
          .rules = {{.actions = {{.kind = ruleActionNamed("show_dialogue"),
                                  .text = QCoreApplication::translate("starters", "Hello!")
                                              .toStdString()}}}}}},
        {QCoreApplication::translate("starters", "Text"),
         {.id = "text",
          .transform = sized(4, 1),
          .text = Text{.text = QCoreApplication::translate("starters", "Hello!").toStdString()}}},
        {QCoreApplication::translate("starters", "Empty entity"), {.id = "entity"}},
    };
}

std::vector<Starter> gameplayStarters() {
    const auto surface = [](const char* id, SurfaceKind kind, double width) {
        return Entity{.id = id,
                      .transform = sized(width, 0.5),
                      .collider = Collider(),
                      .surface = Surface{.kind = kind}};
    };
    return {
        {QCoreApplication::translate("starters", "Chaser"),
         {.id = "chaser",
          .collider = Collider(),
          .mass = Mass{.kg = 20},
          .health = Health{.points = 2, .invulnerability = 0.2},
          .hazard = Hazard{.stompable = true},
          .chaser = Chaser()}},
        {QCoreApplication::translate("starters", "Turret"),
         {.id = "turret",
          .collider = Collider(),
          .weapons = {{.prefab = usualShot, .aim = Aim::AtTarget, .rate = 0.7, .speed = 6}}}},
        {QCoreApplication::translate("starters", "Spring"),
         surface("spring", SurfaceKind::Spring, 1)},
        {QCoreApplication::translate("starters", "Ice"), surface("ice", SurfaceKind::Ice, 6)},
        {QCoreApplication::translate("starters", "Conveyor"),
         surface("conveyor", SurfaceKind::Conveyor, 6)},
    };
}

std::vector<Starter> liquidStarters() {
    const Liquid lava{.flows = true,
                      .density = 3,
                      .viscosity = 0.5,
                      .color = Color(0xe8501cf0),
                      .surfaceColor = Color(0xffd860ff),
                      .foam = 0.3,
                      .defaultBuoyancy = {.dragCoefficients = {8, 8}},
                      .waves = {.height = 0.1},
                      .reactions = {{.prefab = usualStone}}};
    const Liquid oil{.flows = true,
                     .density = 0.8,
                     .viscosity = 0.15,
                     .color = Color(0x8a6a1ea0),
                     .surfaceColor = Color(0xf0d890b0),
                     .foam = 0.3};
    return {
        {QCoreApplication::translate("starters", "Flowing water"),
         {.id = "flood", .transform = sized(4, 3), .liquid = Liquid{.flows = true}}},
        {QCoreApplication::translate("starters", "Lava"),
         {.id = "lava", .transform = sized(4, 2), .liquid = lava, .hazard = Hazard()}},
        {QCoreApplication::translate("starters", "Oil"),
         {.id = "oil", .transform = sized(4, 2), .liquid = oil}},
        {QCoreApplication::translate("starters", "Tap"), {.id = "tap", .inflow = Inflow()}},
        {QCoreApplication::translate("starters", "Drain"), {.id = "drain", .drain = Drain()}},
        {QCoreApplication::translate("starters", "Pump"), {.id = "pump", .pump = Pump()}},
        {QCoreApplication::translate("starters", "Raft"),
         {.id = "raft",
          .transform = sized(3, 0.5),
          .collider = Collider(),
          .mass = Mass{.kg = 400}}},
    };
}

std::vector<Starter> jointStarters() {
    const Collider round{.shape = ColliderShape::Circle};
    return {
        {QCoreApplication::translate("starters", "Water wheel"),
         {.id = "wheel",
          .transform = sized(4, 4),
          .collider = round,
          .mass = Mass{.kg = 100},
          .joints = {{.friction = 100}}}},
        {QCoreApplication::translate("starters", "Pendulum"),
         {.id = "pendulum",
          .collider = round,
          .mass = Mass{.kg = 50},
          .joints = {{.kind = JointKind::Rope, .targetAnchor = {2, 3}}}}},
        {QCoreApplication::translate("starters", "Seesaw"),
         {.id = "seesaw",
          .transform = sized(6, 0.375),
          .collider = Collider(),
          .mass = Mass{.kg = 100},
          .joints = {{.limited = true, .angleLimits = {-pi / 9, pi / 9}}}}},
    };
}

std::vector<Starter> screenPartStarters() {
    using enum MenuItemKind;
    return {
        {QCoreApplication::translate("starters", "Menu"),
         menuOf({NewGame, Continue, MusicVolume, EffectsVolume})},
        {QCoreApplication::translate("starters", "Button"),
         {.id = "button",
          .menu = Menu{.takesKeys = false,
                       .items = {{.label = "OK", .message = "ok"}},
                       .anchor = Anchor::BottomRight,
                       .margin = {4, 4},
                       .itemSize = {32, 15}}}},
        {QCoreApplication::translate("starters", "Hearts"), hearts()},
        {QCoreApplication::translate("starters", "Breath bar"), breathBar()},
        {QCoreApplication::translate("starters", "Panel"),
         {.id = "panel", .transform = sized(6, 3), .panel = Panel()}},
    };
}

std::vector<ScreenStarter> screenStarters() {
    using enum MenuItemKind;
    return {
        {"hud",
         QCoreApplication::translate("starters", "HUD level"),
         &Settings::hudLevel,
         {.entities = {hearts(), breathBar()}}},
        {"title",
         QCoreApplication::translate("starters", "Title level"),
         &Settings::titleLevel,
         {.entities = {heading({}), menuOf({NewGame, Continue, MusicVolume, EffectsVolume})}}},
        {"pause",
         QCoreApplication::translate("starters", "Pause level"),
         &Settings::pauseLevel,
         {.background = Color(0x14182aa0),
          .entities = {heading("Paused"),
                       menuOf({Resume, RestartLevel, MusicVolume, EffectsVolume})}}},
        {"won",
         QCoreApplication::translate("starters", "Win level"),
         &Settings::winLevel,
         {.entities = {heading("You win!"), menuOf({NewGame})}}},
        {"lost",
         QCoreApplication::translate("starters", "Lose level"),
         &Settings::loseLevel,
         {.entities = {heading("Game over"), menuOf({NewGame, Continue})}}},
    };
}

void addStarter(Draft& draft, Entity entity, Vec2 place) {
    if (!entity.weapons.empty())
        provideShot(draft.project);
    if (entity.liquid && !entity.liquid->reactions.empty())
        draft.project.prefabs.try_emplace(usualStone,
                                          Prefab{.parts = {Entity{.id = std::string(rootPart),
                                                                  .transform = sized(1, 0.5),
                                                                  .collider = Collider()}}});
    provideLiquid(draft.level(), entity);
    moveBy(entity, place);
    addEntities(draft, {std::move(entity)});
}

void openScreen(Draft& draft, const ScreenStarter& screen) {
    Project& project = draft.project;
    if (std::string& name = project.settings.*screen.setting; !project.levels.contains(name)) {
        project.settings.startLevel = project.startLevel(); // The new level may come first by name.
        name = freeAssetName(project, Refers::Level, screen.name);
        Level& level = (project.levels[name] = screen.level).edit();
        if (Entity* title = level.edit("heading"); title && title->text->text.empty())
            title->text->text = project.settings.name;
    }
    draft.selection = {project.settings.*screen.setting};
}

void addComponentToSubjects(Draft& draft, const std::string& key) {
    const bool needsCollider = key == "surface" && !draft.level().topDown;
    if (key == "weapons")
        provideShot(draft.project);
    // Boost is taken by the dash and by swimming, so a player's weapon gets an action of its own.
    std::vector<InputAction>& actions = draft.project.settings.actions;
    if (const Entity* subject = subjectEntity(draft.project, draft.selection);
        key == "weapons" && subject && subject->player && !actionNamed("fire", actions) &&
        actionNamesWith(actions).size() < maxActions)
        actions.push_back({.name = "fire", .keys = {"X"}, .buttons = {PadButton::RightShoulder}});
    const Level level = draft.level();
    const bool canFire = actionNamed("fire", actions).has_value();
    editSubjectEntities(draft, [&](Entity& entity) {
        addComponent(entity, key);
        if (key == "inflow")
            provideLiquid(level, entity);
        if (needsCollider)
            addComponent(entity, "collider");
        if (key == "weapons")
            entity.weapons.back().prefab = usualShot;
        if (key == "weapons" && entity.player && canFire)
            entity.weapons.back().action = "fire";
    });
    if (const Entity* subject = subjectEntity(draft.project, draft.selection))
        if (const View list = View::of(*subject).find(key); list.type->shape == Type::Shape::List)
            draft.selection.items.byList[key] = list.size() - 1;
}

} // namespace dabble
