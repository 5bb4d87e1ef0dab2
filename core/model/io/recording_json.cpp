#include "core/model/io/recording_json.h"

#include "core/model/schema/problem.h"

#include <nlohmann/json.hpp>

namespace dabble {
namespace {

constexpr std::string_view base64Digits =
    "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
constexpr std::size_t bytesPerLine = 3072;

std::string toBase64(std::string_view bytes) {
    std::string text;
    for (std::size_t at = 0; at < bytes.size(); at += 3) {
        const std::size_t count = std::min<std::size_t>(3, bytes.size() - at);
        std::uint32_t group = 0;
        for (std::size_t i = 0; i < 3; ++i)
            group = group << 8 | (i < count ? static_cast<unsigned char>(bytes[at + i]) : 0U);
        for (std::size_t i = 0; i < 4; ++i)
            text += i <= count ? base64Digits[group >> (18 - 6 * i) & 63] : '=';
    }
    return text;
}

bool appendFromBase64(std::string_view text, std::string& bytes) {
    static constexpr auto values = [] {
        std::array<std::uint8_t, 256> table{}; // One more than the digit's value.
        for (std::size_t i = 0; i < base64Digits.size(); ++i)
            table[static_cast<unsigned char>(base64Digits[i])] = static_cast<std::uint8_t>(i + 1);
        return table;
    }();
    std::uint32_t group = 0;
    int bits = 0;
    for (const char digit : text.substr(0, text.find_last_not_of('=') + 1)) {
        const std::uint32_t value = values[static_cast<unsigned char>(digit)];
        if (value == 0)
            return false;
        group = group << 6 | (value - 1);
        bits += 6;
        if (bits >= 8) {
            bits -= 8;
            bytes += static_cast<char>(group >> bits & 0xff);
        }
    }
    return true;
}

/// The decoded size of base64 lines in bytes, found without decoding them.
std::size_t sizeOfLines(const nlohmann::json& lines) {
    std::size_t size = 0;
    for (const nlohmann::json& line : lines)
        if (line.is_string())
            size += (line.get_ref<const std::string&>().find_last_not_of('=') + 1) * 3 / 4;
    return size;
}

std::string bytesOfLines(const nlohmann::json& lines) {
    if (!lines.is_array())
        throw Error("", "samples", translate("core", "expected a list of lines of base64"));
    std::string bytes;
    for (std::size_t i = 0; i < lines.size(); ++i)
        if (!lines[i].is_string() ||
            !appendFromBase64(lines[i].get_ref<const std::string&>(), bytes))
            throw Error("", "samples." + std::to_string(i), translate("core", "expected base64"));
    return bytes;
}

} // namespace

std::string packSamples(const Recording& recording) {
    std::string bytes;
    bytes.reserve(2 * recording.samples->size());
    for (const std::int16_t sample : *recording.samples) {
        bytes += static_cast<char>(sample & 0xff);
        bytes += static_cast<char>(sample >> 8 & 0xff);
    }
    return bytes;
}

JsonEntries sampleEntries(const Recording& recording) {
    const std::string bytes = packSamples(recording);
    std::vector<std::string> lines;
    lines.reserve(bytes.size() / bytesPerLine + 1);
    for (std::size_t at = 0; at < bytes.size(); at += bytesPerLine)
        lines.push_back('"' + toBase64(std::string_view(bytes).substr(at, bytesPerLine)) + '"');
    return {{"samples", jsonLines(lines, 1)}};
}

void readSamples(const nlohmann::json& lines, const std::string* packed, Recording& recording) {
    const std::size_t frameBytes = 2 * static_cast<std::size_t>(recording.channels);
    if ((packed ? packed->size() : sizeOfLines(lines)) / frameBytes >
        std::size_t{longestRecording} * sampleRate)
        throw Error("", "samples",
                    translate("core", "a recording may last %1 seconds").arg(longestRecording));
    const std::string decoded = packed ? std::string() : bytesOfLines(lines);
    const std::string& bytes = packed ? *packed : decoded;
    if (bytes.size() % frameBytes != 0)
        throw Error("", "samples", translate("core", "they end in the middle of a frame"));
    std::vector<std::int16_t> samples(bytes.size() / 2);
    for (std::size_t i = 0; i < samples.size(); ++i)
        samples[i] = static_cast<std::int16_t>(static_cast<unsigned char>(bytes[2 * i]) |
                                               static_cast<unsigned char>(bytes[2 * i + 1]) << 8);
    recording.samples = std::move(samples);
}

} // namespace dabble
