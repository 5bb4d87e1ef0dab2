// `core/bundle/inflate.h` for WebAssembly, where there is libdeflate and no zlib.

#include "core/bundle/inflate.h"

#include <libdeflate.h>
#include <memory>
#include <string>

namespace dabble {

bool inflateExactly(std::string_view packed, std::size_t size,
                    const std::function<void(std::string_view piece)>& take) {
    const std::unique_ptr<libdeflate_decompressor, decltype(&libdeflate_free_decompressor)>
        unpacker(libdeflate_alloc_decompressor(), libdeflate_free_decompressor);
    if (!unpacker)
        throw std::bad_alloc();
    std::string bytes(size, '\0');
    if (libdeflate_deflate_decompress(unpacker.get(), packed.data(), packed.size(), bytes.data(),
                                      size, nullptr) != LIBDEFLATE_SUCCESS)
        return false;
    take(bytes);
    return true;
}

std::uint32_t crc32Of(std::string_view bytes) {
    return libdeflate_crc32(0, bytes.data(), bytes.size());
}

} // namespace dabble
