#pragma once

#include "core/model/assets/song.h"

#include <QString>

namespace dabble {

/// As ZzFX's designer shares it: `zzfx(...[,,440]); // Name`.
std::string writeZzfx(const Sound& sound, std::string_view name);

/// The sound's parameters as a bare list. An instrument always has its frequency, which songs need.
std::string parameterList(const Sound& sound, bool asInstrument = false);

struct SongExport {
    std::string text;
    std::vector<std::string> notes; ///< What ZzFXM has no place for.
};

/// The song as the bare list that the ZzFXM tracker saves and opens. The list plays one pass as
/// Dabble does, with the mix baked into its instruments and pans.
SongExport writeZzfxm(const Shared<Song>& song);

} // namespace dabble
