#include "editor/formats/export/gif_export.h"

#include "core/model/assets/image_areas.h"
#include "editor/formats/image/colors/indexing.h"

#include <gif_lib.h>

namespace dabble {

namespace {

QImage withHardEdges(QImage image) {
    constexpr std::array<std::array<int, 2>, 2> thresholds = {{{32, 160}, {224, 96}}};
    for (int y = 0; y < image.height(); ++y) {
        auto* row = reinterpret_cast<QRgb*>(image.scanLine(y));
        for (int x = 0; x < image.width(); ++x) {
            const int least =
                thresholds[static_cast<std::size_t>(y & 1)][static_cast<std::size_t>(x & 1)];
            row[x] = qAlpha(row[x]) < least ? 0 : row[x] | 0xff000000;
        }
    }
    return image;
}

int appendToString(GifFileType* gif, const GifByteType* bytes, int count) {
    static_cast<std::string*>(gif->UserData)
        ->append(reinterpret_cast<const char*>(bytes), static_cast<std::size_t>(count));
    return count;
}

/// The GIF is written to memory, so only allocation can fail.
void requireGifStep(int result) {
    if (result != GIF_OK)
        throw std::bad_alloc();
}

void putEndlessLoop(GifFileType* gif) {
    constexpr std::string_view application = "NETSCAPE2.0";
    constexpr std::array<GifByteType, 3> forEver = {1, 0, 0};
    requireGifStep(EGifPutExtensionLeader(gif, APPLICATION_EXT_FUNC_CODE));
    requireGifStep(EGifPutExtensionBlock(gif, application.size(), application.data()));
    requireGifStep(EGifPutExtensionBlock(gif, forEver.size(), forEver.data()));
    requireGifStep(EGifPutExtensionTrailer(gif));
}

/// Each frame that is shown, with its hundredths of a second. Rounding does not add up.
std::vector<std::pair<std::size_t, int>> gifTimingOf(const Sequence& sequence) {
    constexpr int shortest = 2;
    std::vector<std::pair<std::size_t, int>> shown;
    double end = 0;
    int given = 0;
    for (const Step& step : sequence.steps) {
        end += step.duration / sequence.speed * 100;
        const int length = static_cast<int>(std::lround(end)) - given;
        given += length;
        if (shown.empty() || shown.back().second >= shortest)
            shown.emplace_back(step.frame, 0);
        shown.back().second += length;
    }
    if (shown.size() > 1 && shown.back().second < shortest) {
        shown[shown.size() - 2].second += shown.back().second;
        shown.pop_back();
    }
    return shown;
}

} // namespace

GifWriter::GifWriter(const QImage& sheet, const JobProgress& progress) {
    const QImage hard = withHardEdges(sheet);
    std::optional<IndexedImage> indexed = indexExactly(hard, maxPaletteColors);
    if (!indexed)
        indexed = reduceColors(hard, maxPaletteColors, Dither::None, {}, progress);
    m_indices = std::move(indexed->image);
    m_palette = std::move(indexed->palette);
    const std::vector<Color>& colors = m_palette.colors;
    if (const auto clear =
            std::find_if(colors.begin(), colors.end(), [](Color c) { return c.a < 128; });
        clear != colors.end())
        m_clearIndex = static_cast<int>(clear - colors.begin());
}

std::string GifWriter::write(const std::vector<Frame>& frames, const Sequence& sequence,
                             const JobProgress& progress) const {
    const int bits = GifBitSize(static_cast<int>(m_palette.colors.size()));
    std::vector<GifColorType> colors(std::size_t{1} << bits);
    std::transform(m_palette.colors.begin(), m_palette.colors.end(), colors.begin(),
                   [](Color color) { return GifColorType{color.r, color.g, color.b}; });
    const ColorMapObject map{1 << bits, bits, false, colors.data()};

    std::string bytes;
    const auto close = [](GifFileType* file) { EGifCloseFile(file, nullptr); };
    std::unique_ptr<GifFileType, decltype(close)> gif(EGifOpen(&bytes, appendToString, nullptr),
                                                      close);
    requireGifStep(gif ? GIF_OK : GIF_ERROR);
    EGifSetGifVersion(gif.get(), true);
    requireGifStep(EGifPutScreenDesc(gif.get(), frames.front().width, frames.front().height, 8,
                                     std::max(m_clearIndex, 0), &map));
    putEndlessLoop(gif.get());
    for (const auto& [number, hundredths] : gifTimingOf(sequence)) {
        progress.report(static_cast<double>(number), static_cast<double>(frames.size()));
        const GraphicsControlBlock control{DISPOSE_BACKGROUND, false, hundredths, m_clearIndex};
        std::array<GifByteType, 4> block{};
        EGifGCBToExtension(&control, block.data());
        requireGifStep(
            EGifPutExtension(gif.get(), GRAPHICS_EXT_FUNC_CODE, block.size(), block.data()));
        Image picture = croppedTo(m_indices, frames[number]);
        requireGifStep(
            EGifPutImageDesc(gif.get(), 0, 0, picture.width(), picture.height(), false, nullptr));
        requireGifStep(EGifPutLine(gif.get(), picture.indices().data(),
                                   static_cast<int>(picture.pixelCount())));
    }
    gif.reset(); // Closing the GIF writes its last byte.
    return bytes;
}

} // namespace dabble
