#include "editor/formats/image/colors/indexing.h"

#include "editor/formats/image/colors/color_histogram.h"
#include "editor/formats/image/colors/color_table.h"
#include "editor/formats/image/colors/palette_mapping.h"

#include <cstring>
#include <libimagequant.h>
#include <numeric>

namespace dabble {
namespace {

template <class T> using Owned = std::unique_ptr<T, void (*)(T*)>;

/// Indexes with the file's own palette, including as many unused entries as the limit allows.
std::optional<IndexedImage> withOwnPalette(const QImage& source, int colorLimit) {
    IndexedImage result{Image::indexed(source.width(), source.height()), {}};
    for (int y = 0; y < source.height(); ++y)
        std::memcpy(&result.image.indices()[result.image.offset(0, y)], source.constScanLine(y),
                    static_cast<std::size_t>(source.width()));
    if (colorLimit < int{maxPaletteColors} && result.image.highestIndex() >= colorLimit)
        return std::nullopt;
    for (const QRgb color : source.colorTable().mid(0, colorLimit))
        result.palette.colors.push_back(Color::fromArgb(color));
    return result;
}

/// Indexes the distinct colours: transparency first, then in `preferred` order or by first use.
std::optional<IndexedImage> withDistinctColors(const QImage& argb, int colorLimit,
                                               QList<QRgb> preferred) {
    IndexedImage result{Image::indexed(argb.width(), argb.height()), {}};
    ColorTable table(colorLimit);
    std::uint8_t* out = result.image.indices().data();
    for (const QRgb color : pixelsIn(argb)) {
        const int number = table.numberOf(color);
        if (number < 0)
            return std::nullopt;
        *out++ = static_cast<std::uint8_t>(number);
    }

    std::transform(preferred.begin(), preferred.end(), preferred.begin(), visibleColor);
    const auto rank = [&](QRgb color) { return std::pair(preferred.indexOf(color), color != 0); };
    std::vector<QRgb> sorted = table.colors();
    std::stable_sort(sorted.begin(), sorted.end(),
                     [&](QRgb a, QRgb b) { return rank(a) < rank(b); });
    std::array<std::uint8_t, maxPaletteColors> reordered{};
    for (const QRgb color : sorted) {
        reordered[static_cast<std::size_t>(table.numberOf(color))] =
            static_cast<std::uint8_t>(result.palette.colors.size());
        result.palette.colors.push_back(Color::fromArgb(color));
    }
    if (sorted != table.colors())
        for (std::uint8_t& pixel : result.image.indices())
            pixel = reordered[pixel];
    return result;
}

/// Lloyd's step: each solid colour that is not pinned moves to the mean of the bins that map onto
/// it. The library chose them by another measure of distance than the mapping's.
void recentre(std::vector<Color>& colors, const std::vector<ColorBin>& bins,
              const std::vector<Color>& pinned) {
    QImage means(static_cast<int>(bins.size()), 1, QImage::Format_ARGB32);
    std::transform(bins.begin(), bins.end(), editPixels(means).begin(),
                   [](ColorBin bin) { return bin.mean; });
    const Image nearest = mapOntoPalette(means, colors, Dither::None, {}).image;
    std::vector<ColorSum> sums(colors.size());
    for (std::size_t i = 0; i < bins.size(); ++i)
        if (qAlpha(bins[i].mean) == 255)
            sums[nearest.indices()[i]].add(bins[i].mean, bins[i].pixels);
    for (std::size_t i = 0; i < colors.size(); ++i)
        if (sums[i].pixels > 0 && colors[i].a == 255 &&
            std::count(pinned.begin(), pinned.end(), colors[i]) == 0)
            colors[i] = Color::fromArgb(sums[i].mean());
}

/// How badly a palette serves each bin: its pixels times the squared distance to the nearest
/// colour.
class BinErrors {
public:
    BinErrors(const std::vector<ColorBin>& bins, std::span<const Color> colors)
        : m_bins(bins), m_errors(bins.size(), HUGE_VAL) {
        for (const Color color : colors)
            add(color);
    }

    void add(Color color) {
        for (std::size_t i = 0; i < m_bins.size(); ++i) {
            const Color own = Color::fromArgb(m_bins[i].mean);
            double distance = 0;
            for (const int gap :
                 {own.r - color.r, own.g - color.g, own.b - color.b, own.a - color.a})
                distance += gap * gap;
            m_errors[i] = std::min(m_errors[i], distance * m_bins[i].pixels);
        }
    }

    double total() const { return std::accumulate(m_errors.begin(), m_errors.end(), 0.0); }
    Color worstServed() const {
        const auto worst = std::ranges::max_element(m_errors) - m_errors.begin();
        return Color::fromArgb(m_bins[static_cast<std::size_t>(worst)].mean);
    }

private:
    const std::vector<ColorBin>& m_bins;
    std::vector<double> m_errors;
};

/// The library places its free colours as if none were pinned, and may spend them where a pinned
/// one would do. This gives each to the bin that is worst served, and returns the better of the two
/// palettes.
std::vector<Color> withBestFreeColors(const std::vector<Color>& colors,
                                      const std::vector<ColorBin>& bins,
                                      const std::vector<Color>& pinned) {
    const auto isPinned = [&](Color color) { return std::ranges::count(pinned, color) > 0; };
    std::vector<Color> kept;
    std::ranges::copy_if(colors, std::back_inserter(kept), isPinned);
    BinErrors errors(bins, kept);
    std::vector<Color> other = colors;
    for (Color& color : other)
        if (!isPinned(color)) {
            color = errors.worstServed();
            errors.add(color);
        }
    return errors.total() < BinErrors(bins, colors).total() ? other : colors;
}

/// The library is C, so nothing may be thrown through it.
int reportReduction(float percent, void* progress) {
    try {
        static_cast<const JobProgress*>(progress)->report(percent, 100);
        return 1;
    } catch (const Cancelled&) {
        return 0;
    }
}

} // namespace

std::optional<IndexedImage> indexExactly(const QImage& source, int colorLimit) {
    if (source.format() == QImage::Format_Indexed8)
        if (std::optional<IndexedImage> own = withOwnPalette(source, colorLimit))
            return own;
    return withDistinctColors(source.convertToFormat(QImage::Format_ARGB32), colorLimit,
                              source.colorTable());
}

IndexedImage reduceColors(const QImage& source, int colorLimit, Dither dither,
                          const std::vector<Color>& pinned, const JobProgress& progress) {
    const auto require = [&](liq_error outcome) {
        if (outcome == LIQ_ABORTED)
            throw Cancelled();
        if (outcome != LIQ_OK)
            throw std::bad_alloc(); // The arguments are valid, so only allocation can fail.
    };
    JobProgress reported = progress;
    const Owned<liq_attr> settings(liq_attr_create(), liq_attr_destroy);
    liq_set_max_colors(settings.get(), colorLimit);
    liq_attr_set_progress_callback(settings.get(), reportReduction, &reported);
    const Owned<liq_histogram> histogram(liq_histogram_create(settings.get()),
                                         liq_histogram_destroy);
    const std::size_t mostPinned = static_cast<std::size_t>(colorLimit) - 1;
    for (const Color color : std::span(pinned).first(std::min(pinned.size(), mostPinned)))
        require(liq_histogram_add_fixed_color(histogram.get(), {color.r, color.g, color.b, color.a},
                                              0));

    // The library's time grows with the number of colours, and a painting has a million.
    constexpr std::size_t mostBins = 40'000;
    const QImage argb = source.convertToFormat(QImage::Format_ARGB32);
    const auto [bins, isExact] = binColors(argb, mostBins, progress);
    std::vector<liq_histogram_entry> entries;
    entries.reserve(bins.size());
    for (const ColorBin& bin : bins) {
        const Color mean = Color::fromArgb(bin.mean);
        entries.push_back({{mean.r, mean.g, mean.b, mean.a}, bin.pixels});
    }
    if (isExact) {
        const QImage rgba = source.convertToFormat(QImage::Format_RGBA8888);
        const Owned<liq_image> input(
            liq_image_create_rgba(settings.get(), rgba.constBits(), rgba.width(), rgba.height(), 0),
            liq_image_destroy);
        require(liq_histogram_add_image(histogram.get(), settings.get(), input.get()));
    } else {
        require(liq_histogram_add_colors(histogram.get(), settings.get(), entries.data(),
                                         static_cast<int>(entries.size()), 0));
    }
    liq_result* quantized = nullptr;
    require(liq_histogram_quantize(histogram.get(), settings.get(), &quantized));
    const Owned<liq_result> reduced(quantized, liq_result_destroy);

    std::vector<Color> colors;
    const liq_palette& palette = *liq_get_palette(reduced.get());
    colors.reserve(palette.count);
    for (const liq_color& color : std::span(palette.entries).first(palette.count))
        colors.push_back(Color::fromArgb(qRgba(color.r, color.g, color.b, color.a)));
    if (!pinned.empty())
        colors = withBestFreeColors(colors, bins, pinned);
    for (int pass = 0; pass < 8 && (!isExact || !pinned.empty()); ++pass)
        recentre(colors, bins, pinned);
    IndexedImage result = mapOntoPalette(argb, colors, dither, progress);
    result.isExact = false;
    return result;
}

Image fullColorImage(const QImage& source) {
    const QImage argb = source.convertToFormat(QImage::Format_ARGB32);
    Image image = Image::fullColor(argb.width(), argb.height());
    std::memcpy(image.colors().data(), argb.constBits(), image.colors().size_bytes());
    return image;
}

} // namespace dabble
