#pragma once

#include <array>
#include <cstdint>

namespace dabble {

/// Says where in the desktop player's own file its game lies. The player holds one blank stamp. An
/// export finds that by its mark, fills it in and appends the bundle. Unlike a note at the file's
/// end, a stamp outlasts a download that is cut short, and a signature that is added.
struct GameStamp {
    std::array<char, 16> mark = {'D', 'a', 'b', 'b',  'l', 'e', '\1', 'G',
                                 'a', 'm', 'e', '\2', 'H', 'e', 'r',  'e'};
    std::uint64_t offset = 0; ///< Little-endian, like `size`.
    std::uint64_t size = 0;   ///< 0 in a player that holds no game.
};

} // namespace dabble
