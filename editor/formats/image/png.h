#pragma once

#include "core/model/assets/image.h"

#include <QImage>

namespace dabble {

/// An indexed file comes back as `Format_Indexed8` with its palette in order, and any other as
/// `Format_ARGB32`. Values are as stored: gamma and colour profiles are not applied.
/// Throws `Error`.
QImage readPng(const QString& path);

/// The same image always gives the same bytes, whatever the screen.
std::string encodePng(QImage image);

/// A copy of a full-colour image.
QImage toQImage(const Image& fullColor);

} // namespace dabble
