#include "editor/formats/export/js/zipped_size.h"

#include <algorithm>
#include <cstdlib>
#include <memory>
#include <vector>
#include <zlib.h>
#include <zopfli/zopfli.h>

namespace dabble {

std::size_t deflatedSize(std::string_view text) {
    constexpr std::size_t zlibWrapperSize = 6;
    const auto length = static_cast<uLong>(text.size());
    uLongf size = compressBound(length);
    std::vector<Bytef> bytes(size);
    if (compress2(bytes.data(), &size, reinterpret_cast<const Bytef*>(text.data()), length,
                  text.size() < 100'000 ? Z_BEST_COMPRESSION : Z_DEFAULT_COMPRESSION) != Z_OK)
        throw std::bad_alloc();
    return size - zlibWrapperSize;
}

std::size_t zippedSize(std::string_view text) {
    constexpr std::size_t longest = 256 << 10;
    if (text.size() > longest)
        return zipHeaderSize + deflatedSize(text);
    ZopfliOptions options;
    ZopfliInitOptions(&options);
    options.numiterations = static_cast<int>(
        std::clamp<std::size_t>(longest / std::max<std::size_t>(text.size(), 1), 1, 15));
    unsigned char* bytes = nullptr;
    std::size_t size = 0;
    ZopfliCompress(&options, ZOPFLI_FORMAT_DEFLATE,
                   reinterpret_cast<const unsigned char*>(text.data()), text.size(), &bytes, &size);
    const std::unique_ptr<unsigned char, decltype(&std::free)> owner(bytes, std::free);
    return zipHeaderSize + size;
}

} // namespace dabble
