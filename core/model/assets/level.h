#pragma once

#include "core/model/all_components.h"
#include "core/model/assets/layer.h"
#include "core/model/schema/boxed.h"
#include "core/model/schema/shared.h"

namespace dabble {

/// An object in a level, with its components. Adding a property here registers a component.
struct Entity {
    DABBLE_RECORD(Entity);
    DABBLE_PROPERTY(std::string, id, {}, "Unique in its level, and without dots.", .hidden = true,
                    .required = true);
    DABBLE_PROPERTY(std::string, prefab, {},
                    "Whatever it does not say itself comes from this prefab.",
                    .refers = Refers::Prefab, .hidden = true);
    DABBLE_PROPERTY(
        std::string, parent, {},
        "The id of the entity that carries it. Its own transform is still in the world.",
        .hidden = true);
    DABBLE_PROPERTY(std::string, part, {},
                    "What its prefab and its ancestors' sequences call it; without this, its id.",
                    .hidden = true);
    DABBLE_PROPERTY(Transform, transform, {}, "Where it is and how large.");
    DABBLE_PROPERTY(std::optional<Appearance>, sprite, {}, "Draws and animates a sprite.",
                    .traits = {Trait::Cosmetic, Trait::DrawnPlain, Trait::Baked, Trait::BakedBody},
                    .iconRank = 20);
    DABBLE_PROPERTY(
        std::optional<Animator>, animator, {},
        "Chooses the sprite's sequence by a table of rules, which the Animator panel edits.",
        .traits = {Trait::Cosmetic, Trait::Baked});
    DABBLE_PROPERTY(std::optional<Collider>, collider, {}, "Makes it solid.",
                    .traits = {Trait::Outlined}, .iconRank = 10);
    DABBLE_PROPERTY(std::optional<Mass>, mass, {}, "Lets it fall, float and be pushed.",
                    .needs = "collider", .iconRank = 70);
    DABBLE_PROPERTY(Boxed<Liquid>, liquid, {},
                    "Takes over from gravity for everything with mass that touches it.",
                    .traits = {Trait::Outlined, Trait::Baked, Trait::BakedBody}, .iconRank = 190);
    DABBLE_PROPERTY(std::optional<Overrides<Buoyancy>>, buoyancy, {},
                    "Overrides single values of any liquid that it is in.");
    DABBLE_PROPERTY(Boxed<Inflow>, inflow, {}, "Pours out a liquid that flows, as a tap does.",
                    .category = ComponentCategory::Flow, .iconRank = 186);
    DABBLE_PROPERTY(Boxed<Drain>, drain, {}, "Takes away the flowing liquid that touches it.",
                    .category = ComponentCategory::Flow, .iconRank = 184);
    DABBLE_PROPERTY(Boxed<Pump>, pump, {}, "Moves the flowing liquid that touches it to an outlet.",
                    .category = ComponentCategory::Flow, .iconRank = 182);
    DABBLE_PROPERTY(std::vector<Joint>, joints, {},
                    "Joins it to another entity or to the world. One of them needs mass.",
                    .iconRank = 72);
    DABBLE_PROPERTY(std::optional<Player>, player, {},
                    "Walks, jumps and swims at the player's command. It needs mass.",
                    .category = ComponentCategory::Gameplay,
                    .traits = {Trait::Upright, Trait::Walker, Trait::Character, Trait::FacesItself,
                               Trait::RebuildsBody},
                    .needs = "mass agility", .iconRank = 240);
    DABBLE_PROPERTY(Boxed<Agility>, agility, {}, "How a player moves.",
                    .category = ComponentCategory::Gameplay);
    DABBLE_PROPERTY(std::optional<Health>, health, {}, "Lets it take several hits.",
                    .category = ComponentCategory::Gameplay);
    DABBLE_PROPERTY(std::optional<Hazard>, hazard, {}, "Hurts what touches it.",
                    .category = ComponentCategory::Gameplay, .iconRank = 140);
    DABBLE_PROPERTY(std::optional<Patrol>, patrol, {},
                    "Walks to and fro, turning at walls and ledges. It needs mass.",
                    .category = ComponentCategory::Gameplay,
                    .traits = {Trait::Upright, Trait::Walker, Trait::RebuildsBody},
                    .needs = "mass");
    DABBLE_PROPERTY(Boxed<Chaser>, chaser, {},
                    "Notices a player, pursues, gives up and goes home. It needs mass.",
                    .category = ComponentCategory::Gameplay,
                    .traits = {Trait::Upright, Trait::Walker, Trait::RebuildsBody}, .needs = "mass",
                    .iconRank = 145);
    DABBLE_PROPERTY(std::vector<Weapon>, weapons, {}, "Fires a prefab, on an input or by itself.",
                    .category = ComponentCategory::Gameplay, .iconRank = 135);
    DABBLE_PROPERTY(
        Boxed<Surface>, surface, {},
        "Makes its collider ice, a conveyor or a spring. Seen from above, it needs no collider.",
        .category = ComponentCategory::Gameplay, .iconRank = 75);
    DABBLE_PROPERTY(std::optional<Ladder>, ladder, {},
                    "A player climbs it with Up and Down, through one-way platforms.",
                    .category = ComponentCategory::Gameplay, .iconRank = 160);
    DABBLE_PROPERTY(Boxed<Grip>, grip, {},
                    "A player can hang from it, swing and climb, as on the links of a rope.",
                    .category = ComponentCategory::Gameplay,
                    .traits = {Trait::DrawnPlain, Trait::RebuildsBody}, .iconRank = 158);
    DABBLE_PROPERTY(Boxed<Door>, door, {}, "Takes a player who interacts with it somewhere else.",
                    .category = ComponentCategory::Gameplay, .iconRank = 170);
    DABBLE_PROPERTY(std::optional<RespawnPoint>, checkpoint, {},
                    "A player who has touched it returns here after a death.",
                    .category = ComponentCategory::Gameplay, .iconRank = 150);
    DABBLE_PROPERTY(std::optional<Wiggle>, wiggle, {},
                    "Bends it like a fish as it moves, or like seaweed.",
                    .category = ComponentCategory::Creatures,
                    .traits = {Trait::Cosmetic, Trait::DrawnPlain, Trait::Baked, Trait::BakedBody,
                               Trait::BakeOffered},
                    .iconRank = 80);
    DABBLE_PROPERTY(std::optional<School>, school, {},
                    "Wanders in its liquid, alone or as a school, and flees the player.",
                    .category = ComponentCategory::Creatures,
                    .traits = {Trait::DrawnPlain, Trait::BakeOffered, Trait::Creature},
                    .needs = "wiggle", .iconRank = 210);
    DABBLE_PROPERTY(std::optional<Follower>, follower, {},
                    "Turns and swims to a click or after an entity, round what is in the way.",
                    .category = ComponentCategory::Creatures,
                    .traits = {Trait::Upright, Trait::Character, Trait::MovesItself,
                               Trait::FacesItself, Trait::DrawnPlain, Trait::BakeOffered,
                               Trait::Creature},
                    .needs = "floater", .iconRank = 220);
    DABBLE_PROPERTY(std::optional<Boundary>, boundary, {},
                    "A line that stops followers, schools and the bodies of a top-down level.",
                    .category = ComponentCategory::Creatures, .iconRank = 200);
    DABBLE_PROPERTY(Boxed<Legs>, legs, {},
                    "Feet that step by themselves. With mass, they carry it.",
                    .category = ComponentCategory::Creatures,
                    .traits = {Trait::Upright, Trait::Character, Trait::MovesItself,
                               Trait::RebuildsBody, Trait::DrawnPlain, Trait::Baked,
                               Trait::BakedBody, Trait::BakeOffered, Trait::Creature},
                    .iconRank = 230);
    DABBLE_PROPERTY(std::optional<Path>, path, {}, "Moves it to and fro through points.",
                    .category = ComponentCategory::Gameplay);
    DABBLE_PROPERTY(Boxed<Attachment>, attachment, {},
                    "Holds it to a point of its parent's sprite, as a torch is held in a hand.",
                    .category = ComponentCategory::Motions, .traits = {Trait::Baked});
    DABBLE_PROPERTY(Boxed<Bob>, bob, {}, "Swings it gently to and fro.",
                    .category = ComponentCategory::Motions);
    DABBLE_PROPERTY(Boxed<Spin>, spin, {}, "Turns it round and round.",
                    .category = ComponentCategory::Motions, .traits = {Trait::Baked});
    DABBLE_PROPERTY(Boxed<Fade>, fade, {}, "Fades it in and out, with its parts.",
                    .category = ComponentCategory::Motions, .traits = {Trait::Cosmetic});
    DABBLE_PROPERTY(Boxed<Flash>, flash, {}, "Makes it blink, with its parts.",
                    .category = ComponentCategory::Motions, .traits = {Trait::Cosmetic});
    DABBLE_PROPERTY(std::optional<Camera>, camera, {}, "Decides what the game shows.",
                    .category = ComponentCategory::Screen,
                    .traits = {Trait::Cosmetic, Trait::Outlined}, .iconRank = 180);
    DABBLE_PROPERTY(std::optional<Text>, text, {}, "Shows words and variables.",
                    .category = ComponentCategory::Screen, .traits = {Trait::Cosmetic},
                    .iconRank = 130);
    DABBLE_PROPERTY(Boxed<Gauge>, gauge, {},
                    "Shows health, breath or any other value, as a row of icons or as a bar.",
                    .category = ComponentCategory::Screen, .traits = {Trait::Cosmetic},
                    .iconRank = 120);
    DABBLE_PROPERTY(Boxed<Menu>, menu, {},
                    "Buttons and sliders, for keys, gamepad, mouse and touch.",
                    .category = ComponentCategory::Screen, .traits = {Trait::Cosmetic},
                    .iconRank = 132);
    DABBLE_PROPERTY(Boxed<Panel>, panel, {},
                    "A box that stretches by nine slices, alone or behind a menu, text or gauge.",
                    .category = ComponentCategory::Screen, .traits = {Trait::Cosmetic},
                    .iconRank = 115);
    DABBLE_PROPERTY(std::optional<Tags>, tags, {}, "Names that rules and hazards can ask for.",
                    .category = ComponentCategory::Gameplay);
    DABBLE_PROPERTY(std::vector<Rule>, rules, {}, "When something happens, does a list of actions.",
                    .traits = {Trait::Cosmetic}, .iconRank = 90);
    DABBLE_PROPERTY(std::vector<AttachedScript>, scripts, {}, "Runs a Lua script.",
                    .traits = {Trait::Cosmetic}, .iconRank = 85);
    DABBLE_PROPERTY(std::vector<EntityVariable>, variables, {},
                    "Values of its own, for rules and scripts.", .hidden = true);
    DABBLE_PROPERTY(std::vector<Emitter>, emitters, {}, "Gives off particles.",
                    .category = ComponentCategory::Effects,
                    .traits = {Trait::Cosmetic, Trait::Effect, Trait::Baked, Trait::BakeOffered},
                    .iconRank = 60);
    DABBLE_PROPERTY(std::optional<Ripples>, ripples, {}, "Covers it with water seen from above.",
                    .category = ComponentCategory::Effects,
                    .traits = {Trait::Cosmetic, Trait::Effect, Trait::Baked, Trait::BakedBody,
                               Trait::BakeOffered},
                    .iconRank = 50);
    DABBLE_PROPERTY(std::optional<Caustics>, caustics, {},
                    "Covers it with the net of light that waves cast.",
                    .category = ComponentCategory::Effects,
                    .traits = {Trait::Cosmetic, Trait::Effect, Trait::Baked, Trait::BakedBody,
                               Trait::BakeOffered},
                    .iconRank = 40);
    DABBLE_PROPERTY(std::optional<Floater>, floater, {},
                    "Bobs on ripples, leaves a wake, and casts a shadow on caustics.",
                    .category = ComponentCategory::Effects, .traits = {Trait::Cosmetic});
    DABBLE_PROPERTY(std::optional<Light>, light, {}, "Lights what is near it.",
                    .category = ComponentCategory::Effects,
                    .traits = {Trait::Cosmetic, Trait::Effect}, .iconRank = 30);
    DABBLE_PROPERTY(Boxed<Force>, force, {}, "Pulls, whirls, blows or stirs the particles near it.",
                    .category = ComponentCategory::Effects,
                    .traits = {Trait::Cosmetic, Trait::Effect, Trait::Baked}, .iconRank = 28);
    DABBLE_PROPERTY(Boxed<Ribbon>, ribbon, {}, "Leaves a ribbon as it moves, or a sword's trail.",
                    .category = ComponentCategory::Effects,
                    .traits = {Trait::Cosmetic, Trait::Effect, Trait::Baked, Trait::BakeOffered},
                    .iconRank = 16);
    DABBLE_PROPERTY(Boxed<Afterimages>, afterimages, {},
                    "Leaves fading copies of its picture as it moves.",
                    .category = ComponentCategory::Effects,
                    .traits = {Trait::Cosmetic, Trait::Effect, Trait::Baked}, .iconRank = 14);
    DABBLE_PROPERTY(Boxed<Beam>, beam, {}, "Draws a beam or lightning between two points.",
                    .category = ComponentCategory::Effects,
                    .traits = {Trait::Cosmetic, Trait::Effect, Trait::Baked, Trait::BakeOffered},
                    .iconRank = 62);
    DABBLE_PROPERTY(Boxed<Distortion>, distortion, {},
                    "Bends the picture, as heat haze or a shock wave does.",
                    .category = ComponentCategory::Effects,
                    .traits = {Trait::Cosmetic, Trait::Effect, Trait::Baked}, .iconRank = 26);
    DABBLE_PROPERTY(std::optional<Music>, music, {}, "Plays a song, and sets the level's beat.",
                    .category = ComponentCategory::Sound, .traits = {Trait::Cosmetic},
                    .iconRank = 100);
    DABBLE_PROPERTY(Boxed<Rhythm>, rhythm, {}, "Judges key presses against the beat.",
                    .category = ComponentCategory::Sound, .traits = {Trait::Cosmetic},
                    .iconRank = 110);
    DABBLE_PROPERTY(std::string, layer, {}, "Its entity layer. Without one it is in front of all.",
                    .hidden = true);
    DABBLE_PROPERTY(std::optional<Outline>, outline, {}, "A shape for a game's own code.",
                    .hidden = true);
    DABBLE_PROPERTY(CustomProperties, properties, {},
                    "Data for a game's own code. Rules and scripts read it as variables.",
                    .hidden = true);
    DABBLE_PROPERTY(std::string, mapObject, {},
                    "Which object of the level's source it is: Tiled's id or LDtk's iid.",
                    .hidden = true, .editorOnly = true);

    /// Paths that count as overrides although they equal the prefab's values. See `prefab.h`.
    std::vector<std::string> heldOverrides{};

    const std::string& partName() const { return part.empty() ? id : part; }
    /// A path takes priority over mass, unless the entity walks the path on legs.
    bool followsPath() const { return path && !path->points.empty() && !walksOnLegs(); }
    bool isDynamic() const { return mass && !followsPath(); }
    bool isEnemy() const { return !player && (health || patrol || chaser); }
    bool walksOnLegs() const { return legs && mass && !follower; }
    bool isFollower() const { return follower && !followsPath(); }
    bool isSchool() const { return school && !mass && !follower && !followsPath(); }
    /// True for a school or a follower that steers itself and has no mass.
    bool roams() const { return isSchool() || (isFollower() && !mass); }
};

extern template class Shared<Entity>;
extern template class Shared<Layer>;

struct Level {
    DABBLE_RECORD(Level);
    DABBLE_PROPERTY(bool, topDown, false,
                    "Seen from above: nothing falls, and at equal z what is lower is in front.");
    DABBLE_PROPERTY(double, drag, 1.5, "How quickly things with mass slow down.",
                    .unit = Unit::PerSecond, .min = 0, .max = 1e4, .step = 0.02);
    DABBLE_PROPERTY(Vec2, gravity, Vec2(0, -30), "Pulls everything with mass outside liquids.",
                    .unit = Unit::Acceleration, .min = -1e4, .max = 1e4, .step = 0.1);
    DABBLE_PROPERTY(
        bool, killPlane, true,
        "Falling well past everything in the level kills a player, and removes anything "
        "else.");
    DABBLE_PROPERTY(double, killPlaneMargin, 32,
                    "How far the kill plane is past everything, in the direction of gravity.",
                    .unit = Unit::Length, .min = 0, .step = 0.0625);
    DABBLE_PROPERTY(bool, showsHud, true,
                    "It has the project's HUD. The title, the pause and the endings never do.");
    DABBLE_PROPERTY(Color, background, Color(0x14202eff),
                    "Shows where nothing is drawn. In the pause level, the game shows through as "
                    "far as this is clear.");
    DABBLE_PROPERTY(Color, ambient, white, "The light on whatever is lit. White changes nothing.");
    DABBLE_PROPERTY(double, tempo, 120, "In beats a minute, for palettes that change on the beat.",
                    .min = 1, .max = 1000, .step = 0.25);
    DABBLE_PROPERTY(std::vector<Shared<Entity>>, entities, {}, "From back to front.",
                    .hidden = true, .required = true);
    DABBLE_PROPERTY(std::optional<MapArea>, map, {}, "The size that its map declares.",
                    .hidden = true);
    DABBLE_PROPERTY(std::optional<WorldPlace>, world, {},
                    "Where the area of its map lies among other levels.", .hidden = true);
    DABBLE_PROPERTY(Vec2, parallaxOrigin, {}, "With the camera here, parallax moves no layer.",
                    .unit = Unit::Length, .step = 0.0625);
    DABBLE_PROPERTY(std::vector<Shared<Layer>>, layers, {}, "From back to front.", .hidden = true);
    DABBLE_PROPERTY(std::vector<Sequence>, timelines, {}, "Its cutscenes.", .hidden = true);
    DABBLE_PROPERTY(CustomProperties, properties, {}, "Data for a game's own code.",
                    .hidden = true);
    DABBLE_PROPERTY(std::optional<MapSource>, source, {}, "Where it was imported from.",
                    .hidden = true, .editorOnly = true);
    DABBLE_PROPERTY(bool, litBackground, false,
                    "Ambient and point lights colour the background, as if it were a wall.",
                    .traits = {Trait::Cosmetic});
    DABBLE_PROPERTY(Bloom, bloom, {}, "Light that spills from the brightest parts of the picture.",
                    .traits = {Trait::Cosmetic});

    /// The gravity that bodies feel.
    Vec2 pull() const { return topDown ? Vec2() : gravity; }
    const Entity* find(std::string_view id) const;
    Entity* edit(std::string_view id);
    const Layer* findLayer(std::string_view name) const;
    Layer* editLayer(std::string_view name);
    /// The number of tiles in all layers, loose tiles included.
    std::size_t tileCount() const;
};

/// An entity to make others from, with its descendants.
struct Prefab {
    DABBLE_RECORD(Prefab);
    DABBLE_PROPERTY(std::vector<Shared<Entity>>, parts, {},
                    "The first is the root. The ids of the others are their part names.",
                    .hidden = true, .required = true);
    DABBLE_PROPERTY(std::string, category, {}, "Where the Effects panel lists it, as a preset.",
                    .hidden = true, .editorOnly = true);
};

inline constexpr std::size_t maxScriptsPerEntity = 64;
inline constexpr std::size_t maxEntities = 100'000;

/// True if `id` can be part of a property path: not empty, and without dots or control characters.
bool isValidId(std::string_view id);

} // namespace dabble
