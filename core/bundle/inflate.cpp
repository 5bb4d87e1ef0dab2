#include "core/bundle/inflate.h"

#include <memory>
#include <vector>
#include <zlib.h>

namespace dabble {

bool inflateExactly(std::string_view packed, std::size_t size,
                    const std::function<void(std::string_view piece)>& take) {
    z_stream stream{};
    if (inflateInit2(&stream, -MAX_WBITS) != Z_OK)
        throw std::bad_alloc();
    const std::unique_ptr<z_stream, decltype(&inflateEnd)> ending(&stream, inflateEnd);
    // NOLINTNEXTLINE(cppcoreguidelines-pro-type-const-cast): zlib only reads it
    stream.next_in = reinterpret_cast<Bytef*>(const_cast<char*>(packed.data()));
    stream.avail_in = static_cast<uInt>(packed.size());
    std::vector<char> piece(std::size_t{1} << 16);
    int status = Z_OK;
    while (status == Z_OK && stream.total_out <= size) {
        stream.next_out = reinterpret_cast<Bytef*>(piece.data());
        stream.avail_out = static_cast<uInt>(piece.size());
        status = inflate(&stream, Z_NO_FLUSH);
        take({piece.data(), piece.size() - stream.avail_out});
    }
    return status == Z_STREAM_END && stream.total_out == size;
}

std::uint32_t crc32Of(std::string_view bytes) {
    return static_cast<std::uint32_t>(
        crc32_z(0, reinterpret_cast<const Bytef*>(bytes.data()), bytes.size()));
}

} // namespace dabble
