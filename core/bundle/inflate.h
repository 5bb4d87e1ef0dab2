#pragma once

#include <cstdint>
#include <functional>
#include <string_view>

namespace dabble {

// Natively these are zlib's. WebAssembly has no zlib, so `app/web/inflate.cpp` has them too.

/// Unpacks a raw DEFLATE stream, and hands it to `take` in pieces. Returns false if the stream is
/// damaged, or if it does not unpack to `size` bytes.
bool inflateExactly(std::string_view packed, std::size_t size,
                    const std::function<void(std::string_view piece)>& take);

std::uint32_t crc32Of(std::string_view bytes);

} // namespace dabble
