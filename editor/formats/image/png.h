#pragma once

#include "core/model/assets/image.h"

#include <QImage>

namespace dabble {

/// The same image always gives the same bytes, whatever the screen.
std::string encodePng(QImage image);

/// A copy of a full-colour image.
QImage toQImage(const Image& fullColor);

} // namespace dabble
