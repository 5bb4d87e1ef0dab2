#include "editor/formats/image/readers/image_import.h"

#include "core/model/schema/problem.h"
#include "editor/document/storage/file_io.h"
#include "editor/formats/image/readers/apng_import.h"
#include "editor/formats/image/readers/image_decoder.h"
#include "editor/formats/image/readers/webp_animation.h"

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

} // namespace

const QStringList& imageSuffixes() {
    static const QStringList suffixes = {"png", "apng", "jpg", "jpeg", "jfif", "bmp", "webp"};
    return suffixes;
}

Artwork readImage(const QString& path, const JobProgress& progress) {
    return withImageDecoder(path, [&](std::string_view bytes, ImageDecoder& decoder) {
        if (isAnimatedPng(bytes))
            return readApng(bytes, decoder, progress);
        return isAnimatedWebp(bytes) ? readAnimatedWebp(bytes, decoder, progress)
                                     : stillOf(decoder);
    });
}

Artwork readStillImage(const QString& path) {
    return withImageDecoder(path, [](std::string_view bytes, ImageDecoder& decoder) {
        Artwork artwork = stillOf(decoder);
        if (isAnimatedPng(bytes) || isAnimatedWebp(bytes))
            artwork.note(translate("formats", "only one picture of an animated image is used"));
        return artwork;
    });
}

QSize readImageSize(const QString& path) {
    return withImageDecoder(
        path, [](std::string_view /*bytes*/, ImageDecoder& decoder) { return decoder.size(); });
}

} // namespace dabble
