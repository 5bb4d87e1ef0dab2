#pragma once

// A project as named bytes. A folder and a bundle both hold these files.

#include "core/model/assets/project.h"
#include "core/model/io/image_json.h"

namespace dabble {

inline constexpr int formatVersion = 2;
inline constexpr const char* settingsFile = "project.dabble";

/// Contents by path, such as `levels/tank.json`.
using Files = std::map<std::string, std::string>;

std::string assetFile(const AssetKind& kind, std::string_view name);

/// Throws `Error` for the first file that cannot be read. The result is safe to run, though it may
/// refer to assets that are missing: `checkProject` finds those.
Project readProject(const Files& files);

/// Reads one of `files` into `project`, which must hold the prefabs before any level is read.
/// Throws `Error`, and then `project` is as it was.
void readProjectFile(Project& project, const Files& files, const std::string& path);

/// Throws `Error` if the entity breaks a limit that the schema cannot express.
void requireValidEntity(const Entity& entity);
/// The same for a level, with its entities.
void requireValidLevel(const Level& level);

/// Throws `Error`, with no file named.
Replay readReplay(std::string_view text);

struct FileChanges {
    Files written;
    std::vector<std::string> removed;
};

/// The writes and removals that turn the files of `before` into those of `project`. With no
/// `before`, every file is written.
FileChanges writeProject(const Project& project, const Project* before = nullptr,
                         PixelStorage storage = PixelStorage::Rows);

} // namespace dabble
