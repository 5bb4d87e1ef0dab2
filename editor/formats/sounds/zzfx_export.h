#pragma once

#include "core/model/song.h"

#include <QString>

namespace dabble {

/// As ZzFX's designer shares it: `zzfx(...[,,440]); // Name`.
std::string writeZzfx(const Sound& sound, std::string_view name);

/// The bare list. An instrument's frequency is always written, since a song needs it.
std::string parameterList(const Sound& sound, bool asInstrument = false);

struct SongExport {
    std::string text;
    std::vector<std::string> notes; ///< What ZzFXM has no place for.
};

/// The bare list that the tracker saves and opens. It plays one lap as Dabble does, with the mix
/// worked into its instruments and pans.
SongExport writeZzfxm(const Shared<Song>& song);

} // namespace dabble
