#pragma once

#include <QByteArray>
#include <QSize>
#include <string_view>

namespace dabble {

/// The size in the header, from a file's first 24 bytes or more. Invalid if they hold none.
QSize pngSize(std::string_view bytes);

/// Qt unpacks every comment, and a megabyte of them can unpack to a thousand.
QByteArray pngWithoutText(std::string_view bytes);

} // namespace dabble
