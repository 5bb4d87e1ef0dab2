#include "editor/formats/image/gif_import.h"

#include "core/model/schema/problem.h"
#include "editor/formats/image/sheet_builder.h"
#include "editor/formats/image/tags.h"

#include <cstring>
#include <gif_lib.h>

namespace dabble {
namespace {

constexpr GraphicsControlBlock noControl{DISPOSAL_UNSPECIFIED, false, 0, NO_TRANSPARENT_COLOR};

/// Steps through the images of a GIF. Each must be drawn or skipped before the next.
class GifStream {
public:
    explicit GifStream(std::string_view bytes) : m_bytes(bytes) {
        int error = 0;
        m_file.reset(DGifOpen(this, read, &error));
        if (!m_file)
            refuse(error);
    }
    GifStream(const GifStream&) = delete;
    GifStream& operator=(const GifStream&) = delete;

    QSize screen() const { return {m_file->SWidth, m_file->SHeight}; }
    QRect area() const {
        const GifImageDesc& image = m_file->Image;
        return {image.Left, image.Top, image.Width, image.Height};
    }
    const GraphicsControlBlock& control() const { return m_control; }
    bool loops() const { return m_loops; }

    bool nextImage() {
        m_control = noControl;
        GifRecordType type = UNDEFINED_RECORD_TYPE;
        for (require(DGifGetRecordType(m_file.get(), &type)); type == EXTENSION_RECORD_TYPE;
             require(DGifGetRecordType(m_file.get(), &type)))
            readExtension();
        if (type == IMAGE_DESC_RECORD_TYPE)
            require(DGifGetImageDesc(m_file.get()));
        return type == IMAGE_DESC_RECORD_TYPE;
    }

    /// The current image's palette, with its transparent index made transparent.
    QList<QRgb> palette() const {
        const ColorMapObject* map =
            m_file->Image.ColorMap ? m_file->Image.ColorMap : m_file->SColorMap;
        if (!map)
            refuse(D_GIF_ERR_NO_COLOR_MAP);
        QList<QRgb> colors;
        for (const GifColorType& color :
             std::span(map->Colors, static_cast<std::size_t>(map->ColorCount)))
            colors += qRgba(color.Red, color.Green, color.Blue,
                            colors.size() == m_control.TransparentColor ? 0 : 255);
        if (m_control.TransparentColor >= colors.size())
            colors += 0;
        return colors;
    }

    void skip() {
        int codeSize = 0;
        GifByteType* block = nullptr;
        for (require(DGifGetCode(m_file.get(), &codeSize, &block)); block;)
            require(DGifGetCodeNext(m_file.get(), &block));
    }

    /// The canvas must cover the current image's area.
    void draw(QImage& canvas) {
        const QRect place = area();
        if (place.isEmpty())
            return skip();
        const QList<QRgb> colors = palette();
        std::vector<GifPixelType> line(static_cast<std::size_t>(place.width()));
        using Passes = std::vector<std::pair<int, int>>;
        for (const auto& [first, step] :
             m_file->Image.Interlace ? Passes{{0, 8}, {4, 8}, {2, 4}, {1, 2}} : Passes{{0, 1}})
            for (int y = first; y < place.height(); y += step) {
                require(DGifGetLine(m_file.get(), line.data(), place.width()));
                QRgb* out = reinterpret_cast<QRgb*>(canvas.scanLine(place.y() + y)) + place.x();
                for (std::size_t x = 0; x < line.size(); ++x)
                    if (const QRgb color = colors.value(line[x]); qAlpha(color) != 0)
                        out[x] = color;
            }
    }

private:
    struct Close {
        void operator()(GifFileType* file) const { DGifCloseFile(file, nullptr); }
    };

    static int read(GifFileType* file, GifByteType* out, int count) {
        auto& stream = *static_cast<GifStream*>(file->UserData);
        const std::string_view taken =
            stream.m_bytes.substr(stream.m_offset, static_cast<std::size_t>(count));
        std::memcpy(out, taken.data(), taken.size());
        stream.m_offset += taken.size();
        return static_cast<int>(taken.size());
    }

    /// Each block starts with its length.
    void readExtension() {
        int code = 0;
        GifByteType* block = nullptr;
        require(DGifGetExtension(m_file.get(), &code, &block));
        if (block && code == GRAPHICS_EXT_FUNC_CODE)
            DGifExtensionToGCB(block[0], block + 1, &m_control);
        if (block && code == APPLICATION_EXT_FUNC_CODE && block[0] == 11 &&
            std::memcmp(block + 1, "NETSCAPE2.0", 11) == 0)
            m_loops = true;
        while (block)
            require(DGifGetExtensionNext(m_file.get(), &block));
    }

    void require(int outcome) const {
        if (outcome == GIF_ERROR)
            refuse(m_file->Error);
    }

    [[noreturn]] void refuse(int error) const {
        const char* cause = GifErrorString(error);
        throw Error(
            "", translate("formats", "byte %1").count(m_offset),
            m_offset == m_bytes.size()
                ? translate("formats", "the GIF image is truncated: it ends here")
                : translate("formats", "the GIF image is damaged (%1)").arg(cause ? cause : ""));
    }

    std::string_view m_bytes;
    std::size_t m_offset = 0;
    std::unique_ptr<GifFileType, Close> m_file;
    GraphicsControlBlock m_control = noControl;
    bool m_loops = false;
};

void clearArea(QImage& canvas, const QRect& area) {
    for (int y = area.top(); y <= area.bottom(); ++y)
        std::fill_n(reinterpret_cast<QRgb*>(canvas.scanLine(y)) + area.x(), area.width(), 0);
}

} // namespace

Artwork readGif(std::string_view bytes, const JobProgress& progress) {
    // A first pass, which unpacks nothing, finds whether the frames will fit.
    GifStream firstPass(bytes);
    QSize size = firstPass.screen();
    std::vector<double> durations;
    while (durations.size() <= maxFrames && firstPass.nextImage()) {
        size = size.expandedTo({firstPass.area().right() + 1, firstPass.area().bottom() + 1});
        const int hundredths = firstPass.control().DelayTime;
        durations.push_back(hundredths < 2 ? 0.1 : hundredths / 100.0);
        firstPass.skip();
    }
    SheetBuilder sheet(std::vector(durations.size(), size));

    GifStream stream(bytes);
    QImage canvas(size, QImage::Format_ARGB32);
    canvas.fill(0);
    QList<QRgb> palette;
    for (int done = 0; stream.nextImage(); ++done) {
        progress.report(done, static_cast<double>(durations.size()));
        if (done == 0)
            palette = stream.palette();
        const int disposal = stream.control().DisposalMode;
        const QImage before = disposal == DISPOSE_PREVIOUS ? canvas : QImage();
        stream.draw(canvas);
        sheet.add(indexedIfPossible(canvas, palette));
        if (disposal == DISPOSE_PREVIOUS)
            canvas = before;
        else if (disposal == DISPOSE_BACKGROUND)
            clearArea(canvas, stream.area());
    }
    Artwork artwork = sheet.finish();
    artwork.sequences = sequencesOf(durations);
    if (!artwork.sequences.empty() && !stream.loops())
        artwork.sequences.front().mode = PlayMode::Once;
    return artwork;
}

} // namespace dabble
