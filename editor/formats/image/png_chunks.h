#pragma once

#include <QByteArray>
#include <QSize>
#include <string_view>

namespace dabble {

/// The size in the header, from a file's first 24 bytes or more. Invalid if they hold none.
QSize pngSize(std::string_view bytes);

/// The PNG without its text chunks. Qt unpacks them all, and a megabyte can unpack to a gigabyte.
QByteArray pngWithoutText(std::string_view bytes);

} // namespace dabble
