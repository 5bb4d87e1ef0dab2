#include "core/model/io/image_json.h"

#include "core/model/schema/problem.h"

#include <charconv>
#include <nlohmann/json.hpp>

namespace dabble {
namespace {

std::size_t digitsPerPixel(int bits) {
    return static_cast<std::size_t>(bits + 3) / 4;
}

std::string hexRow(const Image& image, int y, int bits) {
    constexpr std::string_view digits = "0123456789abcdef";
    std::string row = "\"";
    for (std::size_t at = image.offset(0, y); at < image.offset(0, y + 1); ++at) {
        if (image.isFullColor()) {
            row += Color::fromArgb(image.colors()[at]).hex();
            continue;
        }
        const std::uint8_t index = image.indices()[at];
        if (bits > 4)
            row += digits[index >> 4];
        row += digits[index & 15];
    }
    return row += '"';
}

int wholeNumberUpTo(const nlohmann::json& json, int highest) {
    const double number = json.is_number() ? json.get<double>() : 0;
    return number >= 1 && number <= highest && number == std::floor(number)
               ? static_cast<int>(number)
               : 0;
}

Image readRows(const nlohmann::json& rows, int width, int height, int bits) {
    if (!rows.is_array() || rows.size() != static_cast<std::size_t>(height))
        throw Error("", "pixels", translate("core", "expected a list of %1 rows").arg(height));
    const std::size_t digits = digitsPerPixel(bits);
    const std::size_t rowLength = digits * static_cast<std::size_t>(width);
    const auto refuseRow = [&](std::size_t y) {
        throw Error("", "pixels." + std::to_string(y),
                    translate("core", "expected %1 hexadecimal digits").count(rowLength));
    };
    for (std::size_t y = 0; y < rows.size(); ++y)
        if (!rows[y].is_string() || rows[y].get_ref<const std::string&>().size() != rowLength)
            refuseRow(y);

    Image image = bits == 32 ? Image::fullColor(width, height) : Image::indexed(width, height);
    std::size_t at = 0;
    for (std::size_t y = 0; y < rows.size(); ++y) {
        const char* row = rows[y].get_ref<const std::string&>().data();
        for (const char* next = row; next != row + rowLength; next += digits, ++at) {
            std::uint32_t pixel = 0;
            if (std::from_chars(next, next + digits, pixel, 16).ptr != next + digits)
                refuseRow(y);
            if (bits == 32)
                image.colors()[at] = Color(pixel).argb();
            else
                image.indices()[at] = static_cast<std::uint8_t>(pixel);
        }
    }
    return image;
}

} // namespace

JsonEntries imageEntries(const Image& image, PixelStorage storage) {
    const int bits = image.bitsPerPixel();
    JsonEntries entries = {
        {"size", "[" + numberText(image.width()) + ", " + numberText(image.height()) + "]"},
        {"bits", numberText(bits)}};
    if (storage == PixelStorage::Rows) {
        std::vector<std::string> rows;
        rows.reserve(static_cast<std::size_t>(image.height()));
        for (int y = 0; y < image.height(); ++y)
            rows.push_back(hexRow(image, y, bits));
        entries.emplace_back("pixels", jsonLines(rows, 1));
    }
    return entries;
}

Image takeImage(nlohmann::json& sprite, const std::string* packed) {
    const nlohmann::json size = std::move(sprite["size"]);
    const nlohmann::json rows = std::move(sprite["pixels"]);
    const int bits = wholeNumberUpTo(sprite["bits"], 32);
    for (const char* key : {"size", "pixels", "bits"})
        sprite.erase(key);

    const bool isPair = size.is_array() && size.size() == 2;
    const int width = isPair ? wholeNumberUpTo(size[0], maxImageSide) : 0;
    const int height = isPair ? wholeNumberUpTo(size[1], maxImageSide) : 0;
    if (width == 0 || height == 0)
        throw Error(
            "", "size",
            translate("core", "expected [width, height], each from 1 to %1").arg(maxImageSide));
    if (bits == 0 || (bits > 8 && bits != 32))
        throw Error("", "bits", translate("core", "expected 1 to 8, or 32 for full colour"));
    if (!packed)
        return readRows(rows, width, height, bits);

    const std::size_t expected = Image::packedSize(width, height, bits);
    if (packed->size() != expected)
        throw Error("", "pixels",
                    translate("core", "expected %1 packed bytes, but found %2")
                        .count(expected)
                        .count(packed->size()));
    return Image::unpack(*packed, width, height, bits);
}

JsonEntries::value_type untouchedEntry(const Image& image) {
    std::string text;
    for (const auto& [key, value] : imageEntries(image, PixelStorage::Rows))
        text += (text.empty() ? "{\"" : ", \"") + std::string(key) + "\": " + value;
    return {"untouched", text + "}"};
}

std::optional<Image> takeUntouched(nlohmann::json& sprite) {
    if (!sprite.contains("untouched"))
        return std::nullopt;
    nlohmann::json keys = std::move(sprite["untouched"]);
    sprite.erase("untouched");
    if (!keys.is_object())
        keys = {};
    try {
        return takeImage(keys, nullptr);
    } catch (const Error& error) {
        throw Error("", "untouched." + error.problem().place, error.problem().cause);
    }
}

} // namespace dabble
