#pragma once

#include "core/model/assets/song.h"

namespace dabble {

/// The sounds and songs found in a text, in the order in which they appear.
struct ZzfxContent {
    template <class T> struct Named {
        std::string name; ///< Empty if the text gives none.
        T asset;
    };

    std::vector<Named<Sound>> sounds;
    std::vector<Named<Song>> songs;
    std::vector<std::string> notes; ///< What the import had to change.
};

/// Reads sounds and songs as people save and share them. The text of a sound does not say which
/// `dialect` it was made for. Throws `Error`, with no file named, unless it finds at least one.
ZzfxContent readZzfx(std::string_view source, Dialect dialect = Dialect::Zzfx);

} // namespace dabble
