#include "editor/formats/image/artwork.h"

#include "core/model/schema/problem.h"
#include "editor/document/storage/file_io.h"
#include "editor/formats/image/readers/numbered_frames.h"
#include "editor/formats/import_formats.h"

#include <QCryptographicHash>

namespace dabble {
namespace {

Artwork decodeArtwork(const QString& path, bool numbered, const JobProgress& progress) {
    if (numbered)
        return readNumberedFrames(numberedSeries(path), progress);
    const ImportFormat& format = importFormatOf(path);
    if (!format.readArt)
        throw Error("", "", translate("formats", "this file holds no pictures"));
    return format.readArt(path, progress);
}

} // namespace

void Artwork::note(std::string text) {
    if (std::find(notes.begin(), notes.end(), text) == notes.end())
        notes.push_back(std::move(text));
}

Artwork readArtwork(const QString& path, bool numbered, const JobProgress& progress) {
    try {
        // Hash before decoding, so that a file that changes meanwhile is seen to differ afterwards.
        std::string digest = digestOf(artworkFiles(path, numbered));
        Artwork artwork = decodeArtwork(path, numbered, progress);
        artwork.digest = std::move(digest);
        return artwork;
    } catch (const Error& error) {
        throw error.problem().file.empty() ? error.within(path.toStdString()) : error;
    }
}

QStringList artworkFiles(const QString& path, bool numbered) {
    if (numbered)
        return numberedSeries(path);
    const ImportFormat& format = importFormatOf(path);
    return QStringList(path) + (format.filesOf ? format.filesOf(path) : QStringList());
}

std::string digestOf(const QStringList& files) {
    QCryptographicHash hash(QCryptographicHash::Md5);
    for (const QString& file : files)
        hash.addData(readWholeFile(file));
    return hash.result().toHex().toStdString();
}

Artwork artworkOf(const QImage& image) {
    return {image, {{.width = image.width(), .height = image.height()}}};
}

Artwork withFilePixels(Artwork artwork) {
    const auto [across, down] = std::pair(artwork.pixelScale.width(), artwork.pixelScale.height());
    if (across * down == 1)
        return artwork;
    artwork.sheet =
        artwork.sheet.scaled(artwork.sheet.width() / across, artwork.sheet.height() / down);
    for (Frame& frame : artwork.frames)
        frame = {.x = frame.x / across,
                 .y = frame.y / down,
                 .width = frame.width / across,
                 .height = frame.height / down};
    artwork.pixelScale = {1, 1};
    artwork.nineSlice.reset();
    artwork.notes.clear();
    artwork.note(translate("formats", "its pixels are not square, but are drawn square"));
    return artwork;
}

} // namespace dabble
