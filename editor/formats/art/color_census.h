#pragma once

#include "editor/formats/progress.h"

#include <QImage>

#include <vector>

namespace dabble {

/// Colours that are nearly alike.
struct ColorBin {
    QRgb mean = 0;
    unsigned pixels = 0;
};

/// Sorts the colours of an image in `Format_ARGB32` into at most `mostBins` cubes, as small as they
/// can be. Clear and solid pixels never share one with others. Empty if every colour could have
/// its own.
std::vector<ColorBin> binColors(const QImage& argb, std::size_t mostBins, const Progress& progress);

} // namespace dabble
