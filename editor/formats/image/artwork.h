#pragma once

#include "core/model/assets/sprite.h"
#include "editor/jobs/job_progress.h"

#include <QImage>
#include <QStringList>

namespace dabble {

/// A file's pictures and timings, before any colour is converted or any grid applied.
struct Artwork {
    QImage
        sheet; ///< `Format_Indexed8` if the file's palette colours all of it, or `Format_ARGB32`.
    std::vector<Frame> frames{};
    std::vector<Sequence> sequences{};
    std::optional<NineSlice> nineSlice{};
    QSize pixelScale{1, 1}; ///< How many of the sheet's pixels stand for one of the file's.
    std::vector<std::string> notes{}; ///< What could not be carried over.
    std::string digest{};

    /// Adds to `notes`, unless they already say this.
    void note(std::string text);
};

/// The functions below throw `Error`. With `numbered`, `path` stands for its numbered series.

/// Reads an image, a GIF, an Aseprite file or a sheet's JSON.
Artwork readArtwork(const QString& path, bool numbered = false, const JobProgress& progress = {});

/// Every file that `readArtwork` would read.
QStringList artworkFiles(const QString& path, bool numbered);

std::string digestOf(const QStringList& files);

/// Artwork with one frame that covers the whole image.
Artwork artworkOf(const QImage& image);

/// The artwork with one pixel for each of its file's, as maps count them.
Artwork withFilePixels(Artwork artwork);

} // namespace dabble
