#include "editor/formats/image/image_import.h"

#include "core/model/schema/problem.h"
#include "editor/document/storage/file_io.h"
#include "editor/formats/image/apng_import.h"
#include "editor/formats/image/image_decoder.h"
#include "editor/formats/image/sheet_builder.h"
#include "editor/formats/image/tags.h"

namespace dabble {
namespace {

/// Calls `read` with the file's bytes and their decoder, and names the file in any error.
template <class Read> auto withImageDecoder(const QString& path, Read read) {
    const std::string bytes = readWholeFile(path);
    try {
        ImageDecoder decoder(bytes);
        return read(bytes, decoder);
    } catch (const Error& error) {
        throw error.within(path.toStdString());
    }
}

Artwork stillOf(ImageDecoder& decoder) {
    Artwork artwork = artworkOf(decoder.read());
    artwork.notes = decoder.notes();
    return artwork;
}

Artwork readAnimatedWebp(ImageDecoder& decoder, const JobProgress& progress) {
    const QImageReader& reader = decoder.reader();
    const auto count = static_cast<std::size_t>(reader.imageCount());
    SheetBuilder sheet(std::vector(count, decoder.size()));
    std::vector<double> durations;
    while (durations.size() < count) {
        progress.report(static_cast<double>(durations.size()), static_cast<double>(count));
        sheet.add(decoder.read());
        sheet.addNotes(decoder.notes());
        const int milliseconds = reader.nextImageDelay();
        durations.push_back(milliseconds > 0 ? milliseconds / 1000.0 : Step().duration);
    }
    Artwork artwork = sheet.finish();
    // Qt counts the plays after the first, and gives -1 for ever.
    const int plays = reader.loopCount() + 1;
    addAnimation(artwork, durations, static_cast<std::size_t>(plays));
    return artwork;
}

} // namespace

const QStringList& imageSuffixes() {
    static const QStringList suffixes = {"png", "apng", "jpg", "jpeg", "jfif", "bmp", "webp"};
    return suffixes;
}

Artwork readImage(const QString& path, const JobProgress& progress) {
    return withImageDecoder(path, [&](std::string_view bytes, ImageDecoder& decoder) {
        if (isAnimatedPng(bytes))
            return readApng(bytes, decoder, progress);
        return decoder.reader().imageCount() > 1 ? readAnimatedWebp(decoder, progress)
                                                 : stillOf(decoder);
    });
}

Artwork readStillImage(const QString& path) {
    return withImageDecoder(path, [](std::string_view bytes, ImageDecoder& decoder) {
        const bool isAnimated = isAnimatedPng(bytes) || decoder.reader().imageCount() > 1;
        Artwork artwork = stillOf(decoder);
        if (isAnimated)
            artwork.note(translate("formats", "only one picture of an animated image is used"));
        return artwork;
    });
}

QSize readImageSize(const QString& path) {
    return withImageDecoder(path, [](std::string_view /*bytes*/, ImageDecoder& decoder) {
        // A damaged header has no size, and `read` reports the damage.
        return decoder.size().isEmpty() ? decoder.read().size() : decoder.size();
    });
}

} // namespace dabble
