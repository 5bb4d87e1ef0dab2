#pragma once

// Records of the files that levels, tilesets, palettes and sounds were imported from, and of what
// each import produced. A reload compares against them, to tell the source's changes from those
// made in the editor. A game never reads them: every asset holds its own content.

#include "core/model/schema/record.h"
#include "core/model/schema/shared.h"

namespace dabble {

/// An asset as its source last gave it: the base of the next three-way merge. The names of other
/// assets are kept outside `data`, so that they follow renames.
struct MergeBase {
    DABBLE_RECORD(MergeBase);
    DABBLE_PROPERTY(std::vector<std::string>, sprites, {}, "The sprites that the data numbers.",
                    .refers = Refers::Sprite);
    DABBLE_PROPERTY(std::vector<std::string>, tilesets, {}, "The tilesets that the data numbers.",
                    .refers = Refers::Tileset);
    DABBLE_PROPERTY(Shared<std::string>, data, {}, "The asset's own file, deflated, in base64.");
};

/// A sequence that a map import made for objects, or a whole sprite that it made for a background.
struct MapPicture {
    DABBLE_RECORD(MapPicture);
    DABBLE_PROPERTY(std::string, sprite, {}, "The sprite.", .refers = Refers::Sprite);
    DABBLE_PROPERTY(std::string, sequence, {}, "The sequence; without one, the whole sprite.");
    DABBLE_PROPERTY(std::string, digest, {}, "Of what the map gave.");
};

/// The Tiled world that a map came with.
struct WorldSource {
    DABBLE_RECORD(WorldSource);
    DABBLE_PROPERTY(std::string, file, {},
                    "The file that it was imported from, by its path from the project's folder.",
                    .required = true);
    DABBLE_PROPERTY(Vec2, position, {}, "Where that file last put the map.", .unit = Unit::Pixels,
                    .min = -1e9, .max = 1e9, .step = 1, .whole = true);
    DABBLE_PROPERTY(
        std::string, maps, {},
        "A short digest of each map's path in that file, so that a reload does not bring "
        "back a level that was deleted here.");
};

struct MapSource {
    DABBLE_RECORD(MapSource);
    DABBLE_PROPERTY(std::string, file, {},
                    "The file that it was imported from, by its path from the project's folder.",
                    .required = true);
    DABBLE_PROPERTY(bool, reload, true, "The editor reads the file again whenever it changes.");
    DABBLE_PROPERTY(std::string, item, {}, "Which of the file's levels it is: LDtk's iid.");
    DABBLE_PROPERTY(std::string, siblings, {},
                    "A short digest of each level's iid in the file, so that a reload does not "
                    "bring back a level that was deleted here.");
    DABBLE_PROPERTY(std::vector<std::string>, files, {},
                    "The other files that the map reads, apart from its sprites' sources.");
    DABBLE_PROPERTY(std::string, digest, {},
                    "Of those files and the map. Only one of a file's levels holds it.");
    DABBLE_PROPERTY(std::vector<MapPicture>, pictures, {}, "What the map added to sprites.");
    DABBLE_PROPERTY(std::optional<WorldSource>, world, {}, "The Tiled world that it came with.");
    DABBLE_PROPERTY(MergeBase, base, {}, "What the file gave when it was last read.");
};

/// One file that defines a tileset. Maps that each embed the same tileset are a source each.
struct TilesetSource {
    DABBLE_RECORD(TilesetSource);
    DABBLE_PROPERTY(std::string, file, {},
                    "The file that it was imported from, by its path from the project's folder.",
                    .required = true);
    DABBLE_PROPERTY(std::string, item, {}, "Which of the file's tilesets it is.");
    DABBLE_PROPERTY(std::string, prefix, {},
                    "Begins the names of the sequences that show its tiles on objects.");
    DABBLE_PROPERTY(MergeBase, base, {}, "What the file gave when it was last read.");
};

struct PaletteSource {
    DABBLE_RECORD(PaletteSource);
    DABBLE_PROPERTY(std::string, file, {},
                    "The file that it was imported from, by its path from the project's folder.",
                    .required = true);
    DABBLE_PROPERTY(bool, reload, true, "The editor reads the file again whenever it changes.");
    DABBLE_PROPERTY(std::vector<Color>, colors, {}, "What the file gave when it was last read.");
};

struct SoundSource {
    DABBLE_RECORD(SoundSource);
    DABBLE_PROPERTY(std::string, file, {},
                    "The file that it was imported from, by its path from the project's folder.",
                    .required = true);
    DABBLE_PROPERTY(bool, reload, true, "The editor reads the file again whenever it changes.");
    DABBLE_PROPERTY(std::string, item, {}, "Which of the file's sounds it is.");
    DABBLE_PROPERTY(std::string, digest, {}, "Of the bytes that were read.");
    DABBLE_PROPERTY(MergeBase, base, {}, "What the file gave when it was last read.");
};

} // namespace dabble
