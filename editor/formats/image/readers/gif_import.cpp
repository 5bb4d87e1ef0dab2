#include "editor/formats/image/readers/gif_import.h"

#include "core/model/schema/problem.h"
#include "editor/formats/image/sheet_builder.h"
#include "editor/formats/image/tags.h"

#include <QtEndian>
#include <cstring>
#include <gif_lib.h>
#include <set>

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
        // The byte n stands for pixels of (n + 15) by 64, and 0 for no ratio.
        if (m_file->AspectByte != 0 && m_file->AspectByte + 15 != 64)
            m_notes.insert(translate("formats", "its pixels are not square, but are drawn square"));
    }
    GifStream(const GifStream&) = delete;
    GifStream& operator=(const GifStream&) = delete;

    QSize screen() const { return {m_file->SWidth, m_file->SHeight}; }
    QRect area() const {
        const GifImageDesc& image = m_file->Image;
        return {image.Left, image.Top, image.Width, image.Height};
    }
    const GraphicsControlBlock& control() const { return m_control; }
    /// How many times the animation plays; 0 is for ever.
    std::size_t plays() const { return m_plays; }
    std::vector<std::string> notes() const { return {m_notes.begin(), m_notes.end()}; }

    bool nextImage() {
        m_control = noControl;
        GifRecordType type = nextRecord();
        for (; type == EXTENSION_RECORD_TYPE; type = nextRecord())
            readExtension();
        if (type != IMAGE_DESC_RECORD_TYPE)
            return false;
        require(DGifGetImageDesc(m_file.get()));
        m_hasImage = true;
        if (m_control.UserInputFlag)
            m_notes.insert(translate("formats", "frames that wait for a key play without waiting"));
        return true;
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

    /// Like a browser, this passes over zeros between records and needs no trailer.
    GifRecordType nextRecord() {
        m_offset = std::min(m_bytes.find_first_not_of('\0', m_offset), m_bytes.size());
        if (m_hasImage && m_offset == m_bytes.size()) {
            m_notes.insert(translate("formats", "it has no trailer, so it may have lost frames"));
            return TERMINATE_RECORD_TYPE;
        }
        GifRecordType type = UNDEFINED_RECORD_TYPE;
        require(DGifGetRecordType(m_file.get(), &type));
        return type;
    }

    /// The text of a block that starts with its length.
    static std::string_view contentOf(const GifByteType* block) {
        return block ? std::string_view(reinterpret_cast<const char*>(block + 1), block[0]) : "";
    }

    void readExtension() {
        int code = 0;
        GifByteType* block = nullptr;
        require(DGifGetExtension(m_file.get(), &code, &block));
        const bool isLoopCount =
            code == APPLICATION_EXT_FUNC_CODE &&
            (contentOf(block) == "NETSCAPE2.0" || contentOf(block) == "ANIMEXTS1.0");
        if (code == GRAPHICS_EXT_FUNC_CODE) {
            if (block)
                DGifExtensionToGCB(block[0], block + 1, &m_control);
        } else if (code == PLAINTEXT_EXT_FUNC_CODE) {
            m_control = noControl; // The control before it was the text's.
            m_notes.insert(translate("formats", "its plain text is not drawn"));
        } else if (!isLoopCount) {
            m_notes.insert(translate("formats", "its comments and application data are left out"));
        }
        while (block) {
            require(DGifGetExtensionNext(m_file.get(), &block));
            // The count is of the plays after the first.
            if (isLoopCount && block && block[0] >= 3 && block[1] == 1) {
                const std::size_t count = qFromLittleEndian<quint16>(block + 2);
                m_plays = count == 0 ? 0 : count + 1;
            }
        }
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
    std::size_t m_plays = 1;
    bool m_hasImage = false;
    std::set<std::string> m_notes;
};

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
        // Old encoders wrote 4 for "restore to previous", and browsers accept it.
        const bool restores = disposal == DISPOSE_PREVIOUS || disposal == 4;
        const QImage before = restores ? canvas : QImage();
        stream.draw(canvas);
        sheet.add(indexedIfPossible(canvas, palette));
        if (restores)
            canvas = before;
        else if (disposal == DISPOSE_BACKGROUND)
            clearArea(canvas, stream.area());
    }
    sheet.addNotes(stream.notes());
    Artwork artwork = sheet.finish();
    addAnimation(artwork, durations, stream.plays());
    return artwork;
}

} // namespace dabble
