#pragma once

#include "editor/document/draft.h"
#include "editor/formats/progress.h"
#include "editor/formats/sounds/zzfx_import.h"

#include <QString>

namespace dabble {

/// A recording, or a file of ZzFX sounds and ZzFXM songs. One alone is named after the file, and
/// each of several after its variable or comment. Songs remember their source. Throws `Error`.
ZzfxContent readSoundFile(const QString& path, Dialect dialect = Dialect::Zzfx,
                          const Progress& progress = {});

/// Adds them, or replaces those of their names. A song that came from the same file is reloaded,
/// and a recording keeps the volume and the other settings of the one that it replaces. Returns
/// what they became, sounds first.
std::vector<AssetId> addSounds(Project& project, const ZzfxContent& content);

/// The notes of `fresh`, a song just read from the source of `old`, with what the editor did to
/// that: its mix, its splits, and the order, tempo and instruments that the composer left alone.
Song reloadedSong(const Song& old, const Song& fresh);

} // namespace dabble
