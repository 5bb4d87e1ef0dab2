#pragma once

#include "editor/formats/import_names.h"
#include "editor/formats/sounds/zzfx_import.h"
#include "editor/jobs/job_progress.h"

#include <QString>

namespace dabble {

/// A recording, or a file of ZzFX sounds and ZzFXM songs. One alone is named after the file, and
/// each of several after its variable or comment. Each remembers its source. Throws `Error`.
ZzfxContent readSoundFile(const QString& path, Dialect dialect = Dialect::Zzfx,
                          const JobProgress& progress = {});

/// The readers behind `readSoundFile`. They give no names and no sources.
ZzfxContent readZzfxFile(const QString& path, Dialect dialect, const JobProgress& progress);
ZzfxContent readRecordingFile(const QString& path, Dialect dialect, const JobProgress& progress);

/// The dialect in which the project's sounds from `path` were read, if it has any.
std::optional<Dialect> dialectOfSource(const Project& project, const QString& path);

struct SoundImport {
    std::vector<AssetId> assets; ///< What they became, sounds first.
    std::vector<std::string> clashes;
};

/// Adds them. What came from the same file before is merged, and a recording that replaces another
/// keeps its volume and other settings. Throws `Error`, and then has changed nothing.
SoundImport addSounds(Project& project, const ZzfxContent& content, ImportNames& names);

/// Each reads the asset's source again, if that has changed, and merges it. They throw `Error`.
/// The first returns the clashes.
std::vector<std::string> reloadSound(Project& project, const std::string& name,
                                     const JobProgress& progress = {});
void reloadSong(Project& project, const std::string& name);

/// The notes of `fresh`, a song just read from the source of `old`, with what the editor did to
/// that: its mix, its splits, and the order, tempo and instruments that the composer left alone.
Song reloadedSong(const Song& old, const Song& fresh);

} // namespace dabble
