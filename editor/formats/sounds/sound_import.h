#pragma once

#include "editor/formats/import_names.h"
#include "editor/formats/sounds/zzfx_import.h"
#include "editor/jobs/job_progress.h"

#include <QString>

namespace dabble {

/// Reads a recording, or a file of ZzFX sounds and ZzFXM songs. A single asset is named after the
/// file, and each of several after its variable or comment. Each records its source. Throws
/// `Error`.
ZzfxContent readSoundFile(const QString& path, Dialect dialect = Dialect::Zzfx,
                          const JobProgress& progress = {});

/// The readers behind `readSoundFile`. They give no names and no sources.
ZzfxContent readZzfxFile(const QString& path, Dialect dialect, const JobProgress& progress);
ZzfxContent readRecordingFile(const QString& path, Dialect dialect, const JobProgress& progress);

/// The dialect in which the project's sounds from `path` were read, if it has any.
std::optional<Dialect> dialectOfSource(const Project& project, const QString& path);

struct SoundImport {
    std::vector<AssetId> assets; ///< The imported assets, sounds first.
    std::vector<std::string> clashes;
};

/// Adds the sounds and songs. Assets from an earlier import of the file are merged, and a recording
/// that replaces another keeps the old volume and other settings. Throws `Error`, and then has
/// changed nothing.
SoundImport addSounds(Project& project, const ZzfxContent& content, ImportNames& names);

/// `reloadSound` and `reloadSong` merge in the asset's source if it has changed, and throw `Error`.
/// `reloadSound` returns the conflicts.
std::vector<std::string> reloadSound(Project& project, const std::string& name,
                                     const JobProgress& progress = {});
void reloadSong(Project& project, const std::string& name);

/// Merges a reloaded song: the notes of `fresh`, with the edits made to `old` in Dabble. Those
/// edits are the mix, the splits, and any order, tempo and instruments that the source left
/// unchanged.
Song reloadedSong(const Song& old, const Song& fresh);

} // namespace dabble
