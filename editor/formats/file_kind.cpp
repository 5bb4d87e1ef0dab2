#include "editor/formats/file_kind.h"

#include "editor/document/file_io.h"
#include "editor/formats/maps/map_node.h"

#include <QFileInfo>
#include <nlohmann/json.hpp>

namespace dabble {

FileKind kindOfFile(const QString& path) {
    QFile file(path);
    openForReading(file);
    const QByteArray head = file.read(8);
    if (head.startsWith("\x89PNG"))
        return FileKind::Png;
    if (head.startsWith("GIF8"))
        return FileKind::Gif;

    const QString suffix = QFileInfo(path).suffix().toLower();
    if (head.startsWith("ASEF") ||
        QStringList{"gpl", "pal", "psppalette", "act", "hex", "txt", "aco"}.contains(suffix))
        return FileKind::Colors;
    if (QStringList{"wav", "wave", "ogg", "oga", "opus", "flac", "mp3"}.contains(suffix))
        return FileKind::Recording;
    // Among the JSON formats, only a sound or a song is a list.
    if (QStringList{"zzfx", "zzfxm", "js", "mjs"}.contains(suffix) ||
        (suffix == "json" &&
         file.read(256).prepend(head).replace("\xef\xbb\xbf", "").trimmed().startsWith('[')))
        return FileKind::Zzfx;
    if (suffix == "json") {
        const MapNode root = MapNode::load(path);
        const bool isSheet = root.json().contains("frames") || root.json().contains("textures");
        return isSheet ? FileKind::Sheet : FileKind::Map;
    }
    if (QStringList{"tmx", "tmj", "ldtk"}.contains(suffix))
        return FileKind::Map;
    if (suffix == "aseprite" || suffix == "ase")
        return FileKind::Aseprite;
    if (suffix == "png" || suffix == "gif")
        return suffix == "png" ? FileKind::Png : FileKind::Gif;
    throw Error(path.toStdString(), "",
                translate("formats", "this is not a PNG, GIF or Aseprite image, a sheet's JSON, a "
                                     "palette, a map, a sound or a song"));
}

} // namespace dabble
