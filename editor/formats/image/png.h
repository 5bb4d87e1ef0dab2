#pragma once

#include "core/model/assets/image.h"

#include <QImage>

namespace dabble {

/// How hard to compress. `Quick` is for pictures that only Dabble reads.
enum class PngEffort : std::uint8_t { Usual, Quick };

/// The same image always gives the same bytes, whatever the screen.
std::string encodePng(QImage image, PngEffort effort = PngEffort::Usual);

/// A copy of a full-colour image.
QImage toQImage(const Image& fullColor);

} // namespace dabble
