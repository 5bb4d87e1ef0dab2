#include "core/model/io/project_files.h"

#include "core/model/assets/prefab.h"
#include "core/model/io/instance_limits.h"
#include "core/model/io/json_reader.h"
#include "core/model/io/migrations.h"
#include "core/model/io/recording_json.h"
#include "core/model/io/tile_json.h"
#include "core/model/math/polygon.h"
#include "core/model/queries/animation_rules.h"
#include "core/model/schema/problem.h"

#include <nlohmann/json.hpp>
#include <set>

namespace dabble {
namespace {

constexpr std::string_view assetExtension = ".json";

std::string packedFileFor(std::string_view spriteFile) {
    spriteFile.remove_suffix(assetExtension.size());
    return std::string(spriteFile) + ".bin";
}

void requireAtMost(std::size_t count, std::size_t limit, const char* place) {
    if (count > limit)
        throw Error("", place,
                    translate("core", "has %1 items; the limit is %2").count(count).count(limit));
}

// Each overload checks invariants that the game relies on and the schema cannot express.

template <class T> void requireValid(const T& /*asset*/) {}

void requireValid(const Palette& palette) {
    requireAtMost(palette.colors.size(), maxPaletteColors, "colors");
}

void requireValid(const Song& song) {
    requirePlayable(song);
}

void requireOneValueEach(const CustomProperties& properties, const std::string& owner) {
    for (const CustomProperty& property : properties)
        if (!property.holdsOneValue())
            throw Error("", joinPath(owner, "properties"),
                        translate("core", "\"%1\" must have exactly one value").arg(property.name));
}

void requireValid(const Tileset& tileset) {
    requireOneValueEach(tileset.properties, "");
    std::set<int> ids;
    for (const Tile& tile : tileset.tiles) {
        const std::string place = "tiles." + std::to_string(ids.size());
        requireOneValueEach(tile.properties, place);
        requireAtMost(tile.shapes.size(), maxShapesPerTile, (place + ".shapes").c_str());
        for (const TileShape& shape : tile.shapes)
            requireAtMost(shape.points.size(), maxPolygonPoints, (place + ".shapes").c_str());
        if (!ids.insert(tile.id).second)
            throw Error("", place, translate("core", "the id \"%1\" is used twice").arg(tile.id));
    }
}

void requireSoundLayers(const Level& level) {
    requireAtMost(level.layers.size(), maxLayers, "layers");
    std::set<std::string_view> names;
    for (const Shared<Layer>& layer : level.layers) {
        const std::string place = "layers." + std::to_string(names.size());
        if (layer->name.empty() || !names.insert(layer->name).second)
            throw Error("", place + ".name",
                        translate("core", "each layer needs a name of its own"));
        requireAtMost(layer->tilesets.size(), maxTilesetsPerLayer, (place + ".tilesets").c_str());
        requireOneValueEach(layer->properties, place);
    }
}

void requireKeysInOrder(const std::vector<Sequence>& sequences, const std::string& list) {
    for (std::size_t i = 0; i < sequences.size(); ++i)
        for (const Track& track : sequences[i].tracks)
            if (!std::is_sorted(track.keys.begin(), track.keys.end(),
                                [](const Key& a, const Key& b) { return a.time < b.time; }))
                throw Error("", list + "." + std::to_string(i),
                            translate("core", "the keys of \"%1\" are not in order of time")
                                .arg(track.property));
}

void requireSoundEntities(const std::vector<Shared<Entity>>& entities, const std::string& list) {
    std::set<std::string_view> ids;
    for (const Shared<Entity>& entity : entities) {
        const std::string place = list + "." + std::to_string(ids.size()) + ".id";
        if (!isValidId(entity->id))
            throw Error("", place,
                        translate("core", "expected an id without dots, but found %1")
                            .arg(jsonString(entity->id)));
        if (!ids.insert(entity->id).second)
            throw Error("", place,
                        translate("core", "the id \"%1\" is used twice").arg(entity->id));
        requireValidEntity(*entity);
    }
}

void requireValid(const Prefab& prefab) {
    if (prefab.parts.empty())
        throw Error("", "parts", translate("core", "a prefab needs at least one part"));
    requireSoundEntities(prefab.parts, "parts");
}

void requireValid(const Level& level) {
    requireSoundLayers(level);
    requireOneValueEach(level.properties, "");
    requireSoundEntities(level.entities, "entities");
    requireKeysInOrder(level.timelines, "timelines");
}

void requireValid(const Sprite& sprite) {
    if (sprite.frames.empty())
        throw Error("", "frames", translate("core", "a sprite needs at least one frame"));
    requireAtMost(sprite.frames.size(), maxFrames, "frames");
    requireKeysInOrder(sprite.sequences, "sequences");
    for (std::size_t i = 0; i < sprite.frames.size(); ++i) {
        const Frame& frame = sprite.frames[i];
        if (frame.x + frame.width > sprite.image->width() ||
            frame.y + frame.height > sprite.image->height())
            throw Error("", "frames." + std::to_string(i),
                        translate("core", "the frame reaches outside the image"));
    }
    for (std::size_t i = 0; i < sprite.sequences.size(); ++i)
        for (const Step& step : sprite.sequences[i].steps)
            if (static_cast<std::size_t>(step.frame) >= sprite.frames.size())
                throw Error("", "sequences." + std::to_string(i),
                            translate("core", "there is no frame %1").arg(step.frame));
}

template <class T>
void readAsset(const Project& project, T& asset, const std::string& path, std::string_view text,
               const std::string* packed) {
    nlohmann::json json = parseJson(text);
    upgradeFile(json, path);
    std::optional<Image> untouched;
    if constexpr (std::is_same_v<T, Sprite>) {
        asset.image = takeImage(json, packed);
        untouched = takeUntouched(json);
        if (untouched && untouched->isFullColor() != asset.image->isFullColor())
            throw Error(
                "", "untouched.bits",
                translate("core", "expected 32 if the sprite is in full colour, and only then"));
    }
    nlohmann::json tiles;
    if constexpr (std::is_same_v<T, Level>) {
        if (json.contains("entities")) {
            requireAtMost(json["entities"].size(), maxEntities, "entities");
            requireRoomForInstances(project, json["entities"]);
        }
        tiles = std::move(json["tiles"]);
        json.erase("tiles");
    }
    nlohmann::json samples;
    if constexpr (std::is_same_v<T, Sound>) {
        if (json.contains("recording")) {
            samples = std::move(json["samples"]);
            json.erase("samples");
        }
    }
    readJson(json, Slot::of(asset), "");
    if constexpr (std::is_same_v<T, Sprite>)
        if (asset.source && untouched)
            asset.source->untouched = std::move(*untouched);
    if constexpr (std::is_same_v<T, Sound>)
        if (asset.recording)
            readSamples(samples, packed, *asset.recording);
    if constexpr (std::is_same_v<T, Level>)
        for (std::size_t i = 0; i < asset.entities.size(); ++i)
            if (!asset.entities[i]->prefab.empty())
                readInstance(project, json["entities"][i], asset.entities[i].edit());
    requireValid(asset);
    if constexpr (std::is_same_v<T, Level>)
        if (!tiles.is_null())
            readTiles(tiles, asset);
}

void readAsset(const Project& /*project*/, Script& script, const std::string& /*path*/,
               std::string_view text, const std::string* /*packed*/) {
    script = readScript(text);
}

template <class T>
void readFile(const Project& project, T& asset, const Files& files, const std::string& path) {
    const auto packed =
        path.ends_with(assetExtension) ? files.find(packedFileFor(path)) : files.end();
    try {
        readAsset(project, asset, path, files.at(path),
                  packed == files.end() ? nullptr : &packed->second);
    } catch (const Error& error) {
        throw error.within(path);
    }
}

std::string entitiesText(const Project& project, const Level& level) {
    std::vector<std::string> items;
    items.reserve(level.entities.size());
    for (const Shared<Entity>& entity : level.entities)
        items.push_back(entity->prefab.empty() ? jsonText(View::of(*entity), 2)
                                               : instanceText(project, *entity, 2));
    return jsonLines(items, 1);
}

template <class T>
void writeFile(const Project& project, const T& asset, Files& files, const std::string& path,
               PixelStorage storage) {
    JsonEntries tail;
    if constexpr (std::is_same_v<T, Sprite>) {
        tail = imageEntries(*asset.image, storage);
        if (storage == PixelStorage::Packed)
            files[packedFileFor(path)] = asset.image->pack();
        else if (asset.source && asset.source->untouched)
            tail.push_back(untouchedEntry(**asset.source->untouched));
    }
    if constexpr (std::is_same_v<T, Sound>) {
        if (asset.recording && storage == PixelStorage::Packed)
            files[packedFileFor(path)] = packSamples(*asset.recording);
        else if (asset.recording)
            tail = sampleEntries(*asset.recording);
    }
    if constexpr (std::is_same_v<T, Level>) {
        tail = tileEntries(asset);
        tail.emplace_back("entities", entitiesText(project, asset));
    }
    files[path] = jsonFile({{"format", std::to_string(formatVersion)}}, View::of(asset), tail);
}

void writeFile(const Project& /*project*/, const Script& script, Files& files,
               const std::string& path, PixelStorage /*storage*/) {
    files[path] = script.code.text().empty() ? blankScriptFile : script.code.text();
}

} // namespace

void requireValidEntity(const Entity& entity) {
    requireOneValueEach(entity.properties, entity.id);
    requireAtMost(entity.scripts.size(), maxScriptsPerEntity, (entity.id + ".scripts").c_str());
    requireAtMost(entity.weapons.size(), maxWeapons, (entity.id + ".weapons").c_str());
    requireAtMost(entity.joints.size(), maxJoints, (entity.id + ".joints").c_str());
    if (const Boxed<Liquid>& liquid = entity.liquid) {
        const std::string place = entity.id + ".liquid.";
        requireAtMost(liquid->points.size(), maxPolygonPoints, (place + "points").c_str());
        requireAtMost(liquid->currentPath.size(), maxPolygonPoints,
                      (place + "current_path").c_str());
        requireAtMost(liquid->reactions.size(), maxReactions, (place + "reactions").c_str());
        requireAtMost(liquid->cells.size(), maxLiquidCells, (place + "cells").c_str());
        for (const std::string& row : liquid->cells)
            requireAtMost(row.size(), maxLiquidCells, (place + "cells").c_str());
    }
    if (entity.menu)
        requireAtMost(entity.menu->items.size(), maxMenuItems, (entity.id + ".menu.items").c_str());
    if (entity.animator)
        requireAtMost(entity.animator->rules.size(), maxAnimationRules,
                      (entity.id + ".animator.rules").c_str());
}

void requireValidLevel(const Level& level) {
    requireValid(level);
}

std::string assetFile(const AssetKind& kind, std::string_view name) {
    return std::string(kind.folder).append("/").append(name).append(kind.extension);
}

void readProjectFile(Project& project, const Files& files, const std::string& path) {
    if (path == settingsFile) {
        Settings settings;
        readFile(project, settings, files, path);
        project.settings = std::move(settings);
    }
    forEachAssetKind([&]<class T>(const AssetKind& kind, Assets<T> Project::* member) {
        const std::string folder = std::string(kind.folder) + "/";
        const std::string_view extension = kind.extension;
        if (!path.starts_with(folder) || !path.ends_with(extension))
            return;
        const std::string name =
            path.substr(folder.size(), path.size() - folder.size() - extension.size());
        // Saving such a name could reach outside its folder.
        if (name.empty() || name.find_first_of("/\\") != std::string::npos)
            throw Error(path, "", translate("core", "an asset cannot have this name"));
        Shared<T> asset;
        readFile(project, asset.edit(), files, path);
        (project.*member).insert_or_assign(name, std::move(asset));
    });
}

Project readProject(const Files& files) {
    if (!files.contains(settingsFile))
        throw Error(settingsFile, "", translate("core", "is missing, so this is not a project"));
    Project project;
    readProjectFile(project, files, settingsFile);
    forEachAssetKind([&](const AssetKind& kind, auto) {
        const std::string folder = std::string(kind.folder) + "/";
        for (const auto& [path, bytes] : files)
            if (path.starts_with(folder))
                readProjectFile(project, files, path);
    });
    return project;
}

Replay readReplay(std::string_view text) {
    Replay replay;
    readAsset({}, replay, "replays/replay.json", text, nullptr);
    return replay;
}

FileChanges writeProject(const Project& project, const Project* before, PixelStorage storage) {
    FileChanges changes;
    if (!before || before->settings != project.settings)
        writeFile(project, project.settings, changes.written, settingsFile, storage);
    const Project nothing;
    forEachAssetKind([&](const AssetKind& kind, auto member) {
        const auto& old = (before ? *before : nothing).*member;
        for (const auto& [name, asset] : project.*member)
            if (const auto found = old.find(name); found == old.end() || found->second != asset)
                writeFile(project, *asset, changes.written, assetFile(kind, name), storage);
        for (const auto& entry : old)
            if (!(project.*member).contains(entry.first))
                changes.removed.push_back(assetFile(kind, entry.first));
    });
    return changes;
}

} // namespace dabble
