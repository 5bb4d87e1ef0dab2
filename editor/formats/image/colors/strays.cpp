#include "editor/formats/image/colors/strays.h"

#include "core/model/schema/problem.h"
#include "editor/formats/image/colors/color_table.h"
#include "editor/formats/image/colors/palette_mapping.h"

#include <unordered_map>

namespace dabble {
namespace {

constexpr int mostColorsInPixelArt = 1024;
constexpr int mostPlaces = 64;

/// Every visible colour as if it were a stray, the commonest first. Empty if there are too many.
std::vector<Stray> histogramOf(const QImage& argb) {
    ColorTable table(mostColorsInPixelArt);
    std::vector<Stray> all;
    int at = 0;
    for (const QRgb color : pixelsIn(argb)) {
        const int number = table.numberOf(color);
        if (number < 0)
            return {};
        if (number == std::ssize(all))
            all.push_back({{.from = Color::fromArgb(color)}});
        if (Stray& entry = all[static_cast<std::size_t>(number)]; ++entry.pixels <= mostPlaces)
            entry.places += QPoint(at % argb.width(), at / argb.width());
        ++at;
    }
    std::erase_if(all, [](const Stray& entry) { return entry.swap.from.a == 0; });
    std::stable_sort(all.begin(), all.end(),
                     [](const Stray& a, const Stray& b) { return a.pixels > b.pixels; });
    return all;
}

bool areTwins(Color a, Color b) {
    return std::max({std::abs(a.r - b.r), std::abs(a.g - b.g), std::abs(a.b - b.b)}) <= 4;
}

} // namespace

std::vector<Stray> findStrays(const QImage& image) {
    std::vector<Stray> all = histogramOf(image.convertToFormat(QImage::Format_ARGB32));
    double visible = 0;
    double halfClear = 0;
    double rare = 0;
    for (const Stray& entry : all)
        visible += entry.pixels;
    const auto isRare = [&](const Stray& entry) {
        return entry.pixels <= 8 && entry.pixels < visible / 1000;
    };
    for (const Stray& entry : all) {
        halfClear += entry.isHalfClear() ? entry.pixels : 0;
        rare += !entry.isHalfClear() && isRare(entry) ? entry.pixels : 0;
    }

    // If over 1% of the pixels are half transparent, that is the artist's style.
    const double few = visible / 100;
    std::vector<Stray> strays;
    std::vector<Color> common;
    for (Stray& entry : all) {
        const Color color = entry.swap.from;
        const auto isTwin = [&](Color other) { return areTwins(color, other); };
        const bool isStray = entry.isHalfClear()
                                 ? halfClear < few
                                 : (isRare(entry) && rare < few) ||
                                       (entry.pixels < few / 10 &&
                                        std::any_of(common.begin(), common.end(), isTwin));
        if (isStray)
            strays.push_back(std::move(entry));
        else if (!entry.isHalfClear() && common.size() < maxPaletteColors)
            common.push_back(color);
    }
    if (common.empty())
        return {};
    for (Stray& stray : strays)
        if (const Color from = stray.swap.from; from.a >= 128)
            stray.swap.to = common[nearestColor(common, Color::fromArgb(from.argb() | 0xff000000))];
    return strays;
}

std::string describeStray(const Stray& stray) {
    return translate("formats", "#%1 on %2 px, first at %3, %4")
        .arg(stray.swap.from.hex().substr(0, stray.isHalfClear() ? 8 : 6))
        .arg(stray.pixels)
        .arg(stray.places.front().x())
        .arg(stray.places.front().y());
}

QImage withSwaps(const QImage& image, const std::vector<ColorSwap>& swaps) {
    if (swaps.empty())
        return image;
    std::unordered_map<QRgb, QRgb> targets;
    for (const ColorSwap& swap : swaps)
        targets.emplace(swap.from.argb(), swap.to.argb());
    const auto swapped = [&](QRgb color) {
        const auto found = targets.find(color);
        return found == targets.end() ? color : found->second;
    };
    QImage result = image;
    if (image.format() != QImage::Format_Indexed8) {
        for (QRgb& color : editPixels(result))
            color = swapped(color);
        return result;
    }
    std::array<uchar, maxPaletteColors> indices{};
    for (int i = 0; i < int{maxPaletteColors}; ++i) {
        qsizetype index = i;
        if (i < image.colorCount() && targets.contains(image.color(i))) {
            const QRgb target = swapped(image.color(i));
            if (!result.colorTable().contains(target))
                result.setColor(i, target);
            index = result.colorTable().indexOf(target);
        }
        indices[static_cast<std::size_t>(i)] = static_cast<uchar>(index);
    }
    for (int y = 0; y < result.height(); ++y)
        for (uchar& index : std::span(result.scanLine(y), static_cast<std::size_t>(result.width())))
            index = indices[index];
    return result;
}

} // namespace dabble
