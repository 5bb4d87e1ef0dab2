#include "editor/formats/maps/tiled/tiled_data.h"

#include <QtEndian>
#include <charconv>
#include <cmath>
#include <nlohmann/json.hpp>
#include <zlib.h>
#include <zstd.h>

namespace dabble {
namespace {

/// Gives at most `room` bytes, so that a small file cannot unpack to a huge one.
QByteArray unpacked(const MapNode& layer, const MapNode& data, QByteArray packed,
                    std::size_t room) {
    const std::string method = layer["compression"].text();
    if (method.empty())
        return packed;
    const auto refuse = [&](const char* reason) {
        data.refuse(translate("formats", "the %1 data of the layer \"%2\" is damaged (%3)")
                        .arg(method)
                        .arg(layer["name"].text())
                        .arg(reason));
    };
    QByteArray bytes(static_cast<qsizetype>(room), Qt::Uninitialized);
    std::size_t size = 0;
    if (method == "zstd") {
        size = ZSTD_decompress(bytes.data(), room, packed.data(),
                               static_cast<std::size_t>(packed.size()));
        if (ZSTD_isError(size))
            refuse(ZSTD_getErrorName(size));
    } else if (method == "zlib" || method == "gzip") {
        z_stream stream{};
        stream.next_in = reinterpret_cast<Bytef*>(packed.data());
        stream.avail_in = static_cast<uInt>(packed.size());
        stream.next_out = reinterpret_cast<Bytef*>(bytes.data());
        stream.avail_out = static_cast<uInt>(room);
        constexpr int eitherHeader = 32;
        if (inflateInit2(&stream, MAX_WBITS + eitherHeader) != Z_OK)
            throw std::bad_alloc();
        const int status = inflate(&stream, Z_FINISH);
        const std::string reason =
            stream.msg ? stream.msg : std::string(translate("formats", "it has the wrong length"));
        size = stream.total_out;
        inflateEnd(&stream);
        if (status != Z_STREAM_END)
            refuse(reason.c_str());
    } else {
        layer["compression"].refuse(
            translate("formats", "expected zlib, gzip or zstd, but found \"%1\"").arg(method));
    }
    bytes.truncate(static_cast<qsizetype>(size));
    return bytes;
}

std::vector<Gid> base64Gids(const MapNode& layer, const MapNode& data, std::size_t count) {
    const auto decoded = QByteArray::fromBase64Encoding(
        QByteArray::fromStdString(data.text()).simplified().replace(' ', ""),
        QByteArray::AbortOnBase64DecodingErrors);
    const QByteArray bytes =
        decoded ? unpacked(layer, data, *decoded, count * sizeof(Gid)) : QByteArray();
    if (!decoded || bytes.size() % 4 != 0)
        data.refuse(translate("formats", "the base64 data of the layer \"%1\" is damaged")
                        .arg(layer["name"].text()));
    std::vector<Gid> gids(static_cast<std::size_t>(bytes.size() / 4));
    qFromLittleEndian<Gid>(bytes.data(), std::ssize(gids), gids.data());
    return gids;
}

std::optional<Gid> gidIn(std::string_view text) {
    constexpr const char* blanks = " \t\r\n";
    text.remove_prefix(std::min(text.size(), text.find_first_not_of(blanks)));
    text = text.substr(0, text.find_last_not_of(blanks) + 1);
    Gid gid = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), gid);
    return error == std::errc() && end == text.data() + text.size() ? std::optional(gid)
                                                                    : std::nullopt;
}

std::optional<Gid> gidOf(const nlohmann::json& json) {
    if (json.is_string())
        return gidIn(json.get_ref<const std::string&>());
    // Scripts that write maps may give every number a point.
    if (const double number = json.is_number() ? json.get<double>() : -1;
        number >= 0 && number <= 0xffffffff && number == std::floor(number))
        return static_cast<Gid>(number);
    return json.is_null() ? std::optional<Gid>(0) : std::nullopt;
}

} // namespace

Gid readGid(const MapNode& gid) {
    const std::optional<Gid> read = gidOf(gid.json());
    if (!read)
        gid.refuse(translate("formats", "expected a whole number from 0 to 4294967295"));
    return *read;
}

std::vector<Gid> readGids(const MapNode& layer, const MapNode& data, std::size_t count) {
    std::vector<Gid> gids;
    const auto append = [&](std::optional<Gid> gid) {
        if (!gid)
            data.refuse(
                translate("formats",
                          "cell %1 of the layer \"%2\" is not a whole number from 0 to 4294967295")
                    .count(gids.size())
                    .arg(layer["name"].text()));
        gids.push_back(*gid);
    };
    const std::string encoding = layer["encoding"].text("csv");
    if (data.json().is_array()) {
        for (const nlohmann::json& item : data.json())
            append(gidOf(item));
    } else if (encoding == "base64") {
        gids = base64Gids(layer, data, count);
    } else if (encoding == "csv") {
        const std::string text = data.text();
        const std::size_t end = text.find_last_not_of(" \t\r\n") + 1;
        for (std::size_t at = 0; at < end;) {
            const std::size_t comma = std::min(end, text.find(',', at));
            append(gidIn(std::string_view(text).substr(at, comma - at)));
            at = comma + 1;
        }
    } else {
        layer["encoding"].refuse(
            translate("formats", "expected csv or base64, but found \"%1\"").arg(encoding));
    }
    if (gids.size() != count)
        data.refuse(translate("formats", "the layer \"%1\" should have %2 cells here, but has %3")
                        .arg(layer["name"].text())
                        .count(count)
                        .count(gids.size()));
    return gids;
}

} // namespace dabble
