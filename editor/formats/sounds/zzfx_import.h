#pragma once

#include "core/model/song.h"

namespace dabble {

/// What some text holds, in its order.
struct ZzfxContent {
    template <class T> struct Named {
        std::string name; ///< Empty if the text gives none.
        T asset;
    };

    std::vector<Named<Sound>> sounds;
    std::vector<Named<Song>> songs;
    std::vector<std::string> notes; ///< What is not as it was written.
};

/// Reads sounds and songs as people save and share them. The text of a sound does not say which
/// `dialect` it was made for. Throws `Error`, with no file named, unless it finds at least one.
ZzfxContent readZzfx(std::string_view source, Dialect dialect = Dialect::Zzfx);

} // namespace dabble
