#include "editor/formats/export/games/players.h"

#include "core/model/schema/problem.h"
#include "editor/document/installed_files.h"

#include <QDir>

namespace dabble {

namespace {

struct PlayerFile {
    ExportFormat format;
    const char* system;
    const char* path; ///< From the player's folder.
};

constexpr std::array playerFiles = {
    PlayerFile{ExportFormat::Web, "web", "runtime.wasm.gz"},
    PlayerFile{ExportFormat::Windows, "windows", "player.exe"},
    PlayerFile{ExportFormat::Linux, "linux", "player"},
    PlayerFile{ExportFormat::Godot, "linux", "adapter/libdabble_godot.so"},
    PlayerFile{ExportFormat::Godot, "windows", "adapter/dabble_godot.dll"},
    PlayerFile{ExportFormat::Love, "linux", "adapter/libdabble.so"},
    PlayerFile{ExportFormat::Love, "windows", "adapter/dabble.dll"},
    PlayerFile{ExportFormat::Phaser, "web", "adapter/runtime.wasm"},
};

} // namespace

QString playerFolderOf(ExportFormat format) {
    const QString name = choicesOf(format)[static_cast<std::size_t>(format)];
    const bool isOurs = format == ExportFormat::Web || format == ExportFormat::Windows ||
                        format == ExportFormat::Linux;
    return installedPath(isOurs ? name : "engines/" + name);
}

QStringList missingPlayersOf(ExportFormat format, const QString& folder) {
    QStringList missing;
    for (const PlayerFile& file : playerFiles)
        if (file.format == format && !QDir(folder).exists(file.path))
            missing += file.system;
    return missing;
}

void requirePlayer(ExportFormat format, const QString& folder) {
    const QStringList missing = missingPlayersOf(format, folder);
    if (missing.size() ==
        std::count_if(playerFiles.begin(), playerFiles.end(),
                      [=](const PlayerFile& file) { return file.format == format; }))
        throw Error(folder.toStdString(), "",
                    translate("formats",
                              "the player for this export is not built yet: run ./dev players %1")
                        .arg(missing.join(' ').toStdString()));
}

} // namespace dabble
