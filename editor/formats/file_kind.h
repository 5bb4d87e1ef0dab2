#pragma once

#include <QString>
#include <cstdint>

namespace dabble {

enum class FileKind : std::uint8_t { Png, Gif, Aseprite, Sheet, Colors, Map, Zzfx, Recording };

/// By its content where an extension can mean two things, as `.ase` and `.json` can.
/// Throws `Error` if it cannot be read, or is nothing that can be imported.
FileKind kindOfFile(const QString& path);

} // namespace dabble
