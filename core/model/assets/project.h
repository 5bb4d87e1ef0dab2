#pragma once

#include "core/model/assets/export_preset.h"
#include "core/model/assets/level.h"
#include "core/model/assets/replay.h"
#include "core/model/assets/script.h"
#include "core/model/assets/song.h"
#include "core/model/assets/sprite.h"

#include <map>

namespace dabble {

/// Makes the imported objects of one type instances of a prefab.
struct MapType {
    DABBLE_RECORD(MapType);
    DABBLE_PROPERTY(std::string, name, {}, "A class of Tiled's, or an entity type of LDtk's.",
                    .required = true);
    DABBLE_PROPERTY(std::string, prefab, {}, "What they become.", .refers = Refers::Prefab);
};

/// What `project.dabble` holds.
struct Settings {
    DABBLE_RECORD(Settings);
    DABBLE_PROPERTY(std::string, name, {}, "The game's title.");
    DABBLE_PROPERTY(std::string, id, {},
                    "Keys the players' saved progress. Each new project has a new one.",
                    .hidden = true);
    DABBLE_PROPERTY(
        std::string, icon, {},
        "Its first frame is the exported game's icon. Without one, the player's sprite is.",
        .refers = Refers::Sprite);
    DABBLE_PROPERTY(Vec2, canvas, Vec2(320, 180), "The size of the game's picture.",
                    .unit = Unit::Pixels, .min = 1, .max = 8192, .step = 1, .whole = true);
    DABBLE_PROPERTY(double, pixelsPerUnit, 16, "How many pixels one world unit, u, covers.",
                    .unit = Unit::Pixels, .min = 1, .max = 1024, .step = 0.25);
    DABBLE_PROPERTY(std::string, startLevel, {},
                    "Where the game begins; without one, the first level by name.",
                    .refers = Refers::Level);
    DABBLE_PROPERTY(std::string, lockPalette, {},
                    "Every pixel of the game becomes the nearest colour of this palette.",
                    .refers = Refers::Palette);
    DABBLE_PROPERTY(std::string, titleLevel, {},
                    "The player shows this first. A rule's new_game action goes on from it.",
                    .refers = Refers::Level);
    DABBLE_PROPERTY(
        std::string, pauseLevel, {},
        "The pause action freezes the game and lays this over it, until it is pressed again.",
        .refers = Refers::Level);
    DABBLE_PROPERTY(std::string, winLevel, {},
                    "Follows a win; without one, the game stops and says so.",
                    .refers = Refers::Level);
    DABBLE_PROPERTY(std::string, loseLevel, {},
                    "Follows a loss; without one, the game stops and says so.",
                    .refers = Refers::Level);
    DABBLE_PROPERTY(
        std::string, hudLevel, {},
        "Its entities join every level that is played, and stay where they are in the picture.",
        .refers = Refers::Level);
    DABBLE_PROPERTY(
        bool, autosaves, false,
        "The game is saved for Continue at each checkpoint, and on going to another level.");
    DABBLE_PROPERTY(
        bool, remembersLevels, false,
        "What was collected, killed or changed in a level stays so when the player returns.");
    DABBLE_PROPERTY(std::string, interactAction, "up",
                    "The input action that opens doors and fires Interact rules.",
                    .refers = Refers::Action);
    DABBLE_PROPERTY(std::string, font, {},
                    "A sprite with a frame for each character; without one, the built-in font.",
                    .refers = Refers::Sprite);
    DABBLE_PROPERTY(Color, dialogueColor, Color(0x14182ae8), "Behind dialogue.");
    DABBLE_PROPERTY(std::string, dialogueSprite, {},
                    "Stretched behind dialogue by its nine slices, in place of that colour.",
                    .refers = Refers::Sprite);
    DABBLE_PROPERTY(double, dialogueSpeed, 60, "How fast its letters appear.",
                    .unit = Unit::PerSecond, .min = 1, .max = 1e5, .step = 0.2);
    DABBLE_PROPERTY(Mix, mix, {}, "How loud music and effects are, and how they carry.");
    DABBLE_PROPERTY(std::vector<InputAction>, actions, standardActions(),
                    "What keys and gamepads do.");
    DABBLE_PROPERTY(std::vector<Variable>, variables, {}, "Values that last from level to level.",
                    .hidden = true);
    DABBLE_PROPERTY(std::vector<ExportPreset>, exports, {}, "The export dialog's presets.",
                    .hidden = true);
    DABBLE_PROPERTY(std::vector<MapType>, mapTypes, {}, "What the objects of imported maps become.",
                    .hidden = true, .editorOnly = true);
};

/// The id given to a project that has none. The id keeps the progress that was saved under the
/// title `name`, and is the same for every member of a team.
std::string idFromTitle(const std::string& name);

/// The key under which progress is saved: the project's id, or its title if it has none.
std::string progressKey(const Settings& settings);

template <class T> using Assets = std::map<std::string, Shared<T>, std::less<>>;

template <class T> const T* findAsset(const Assets<T>& assets, std::string_view name) {
    const auto found = assets.find(name);
    return found == assets.end() ? nullptr : found->second.get();
}

extern template class Shared<Level>;
extern template class Shared<Sprite>;
extern template class Shared<Palette>;
extern template class Shared<Sound>;
extern template class Shared<Replay>;
extern template class Shared<Tileset>;
extern template class Shared<Prefab>;
extern template class Shared<Song>;
extern template class Shared<Script>;

/// A whole project as a plain value. A copy is a snapshot, and shares all that it does not change.
struct Project {
    Settings settings;
    Assets<Level> levels;
    Assets<Sprite> sprites;
    Assets<Palette> palettes;
    Assets<Sound> sounds;
    Assets<Replay> replays;
    Assets<Tileset> tilesets;
    Assets<Prefab> prefabs;
    Assets<Song> songs;
    Assets<Script> scripts;

    // These are all the defaults. They are large, so they are compiled once.
    Project();
    Project(const Project& other);
    Project(Project&& other) noexcept;
    Project& operator=(const Project& other);
    Project& operator=(Project&& other) noexcept;
    ~Project();
    bool operator==(const Project& other) const;

    /// The name of the level where the game begins. Empty if there are no levels.
    std::string startLevel() const;
    /// Whether the level is the title, the pause, an ending or the HUD, and so no place to play in.
    bool isScreen(std::string_view level) const;

    /// The names of the assets, variables or actions that a property may refer to, in order.
    std::vector<std::string> names(Refers kind) const;
    /// The tileset that `cell` of `layer` uses, or null if that tileset is missing.
    const Tileset* tilesetOf(const Layer& layer, Cell cell) const;
};

struct AssetKind {
    const char* name;
    const char* folder;
    Refers refers;
    const char* extension = ".json";
};

/// Calls `visit(kind, member)` with a pointer to each `Assets` member of `Project`.
/// A line here registers a kind of asset.
template <class Visit> void forEachAssetKind(Visit visit) {
    // Prefabs come first, because a level's instances are read over them.
    visit(AssetKind{"prefab", "prefabs", Refers::Prefab}, &Project::prefabs);
    visit(AssetKind{"level", "levels", Refers::Level}, &Project::levels);
    visit(AssetKind{"sprite", "sprites", Refers::Sprite}, &Project::sprites);
    visit(AssetKind{"palette", "palettes", Refers::Palette}, &Project::palettes);
    visit(AssetKind{"sound", "sounds", Refers::Sound}, &Project::sounds);
    visit(AssetKind{"song", "songs", Refers::Song}, &Project::songs);
    visit(AssetKind{"tileset", "tilesets", Refers::Tileset}, &Project::tilesets);
    visit(AssetKind{"script", "scripts", Refers::Script, ".lua"}, &Project::scripts);
    visit(AssetKind{"replay", "replays", Refers::Replay}, &Project::replays);
}

} // namespace dabble
