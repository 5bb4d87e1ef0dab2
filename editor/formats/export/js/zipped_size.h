#pragma once

#include <string_view>

namespace dabble {

/// The headers of a zip archive whose one file has a name of four characters, such as `a.js`.
inline constexpr std::size_t zipHeaderSize = 30 + 46 + 22 + 2 * 4;

/// The size of `text` in bytes when deflated by zlib, which is quick.
std::size_t deflatedSize(std::string_view text);

/// The size in bytes of a zip of `text` alone, deflated by Zopfli as contest entries are. Text of
/// over 256 KB is too slow for Zopfli, and is deflated by zlib.
std::size_t zippedSize(std::string_view text);

} // namespace dabble
