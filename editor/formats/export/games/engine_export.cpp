#include "editor/formats/export/games/engine_export.h"

#include "core/model/schema/problem.h"
#include "editor/document/storage/file_io.h"

#include <QDirIterator>

namespace dabble {

namespace {

Files filesUnder(const QDir& folder) {
    Files files;
    QDirIterator entries(folder.path(), QDir::Files | QDir::Hidden, QDirIterator::Subdirectories);
    while (entries.hasNext()) {
        const QString path = entries.next();
        files[folder.relativeFilePath(path).toStdString()] = readWholeFile(path);
    }
    return files;
}

/// Godot puts only its own resources into the games that it exports.
std::string godotResourceOf(const std::string& bundle) {
    return "[gd_resource type=\"Resource\" script_class=\"DabbleBundle\" load_steps=2 format=4]\n\n"
           "[ext_resource type=\"Script\" path=\"res://addons/dabble/dabble_bundle.gd\" "
           "id=\"1\"]\n\n"
           "[resource]\nscript = ExtResource(\"1\")\ndata = PackedByteArray(\"" +
           QByteArray::fromStdString(bundle).toBase64().toStdString() + "\")\n";
}

} // namespace

Output engineOutput(ExportFormat format, const QString& path, const std::string& bundle,
                    const QString& player) {
    requirePlayer(format, player);
    const bool isGodot = format == ExportFormat::Godot;
    if (const QDir folder(path);
        isGodot && !visibleEntries(folder).isEmpty() && !folder.exists("project.godot"))
        throw Error(path.toStdString(), "",
                    translate("formats", "this folder has no project.godot: choose a Godot "
                                         "project's folder, or an empty one"));
    Output output{.folder = QDir(path).filePath(isGodot ? "addons/dabble" : "dabble"),
                  .files = filesUnder(player + "/adapter"),
                  .isFolder = true,
                  .kind = choicesOf(format)[static_cast<std::size_t>(format)],
                  .starterFolder = path,
                  .starter = filesUnder(player + "/starter")};
    if (isGodot)
        output.files["game.tres"] = godotResourceOf(bundle);
    else
        output.files["game.zip"] = bundle;
    for (const QString& system : missingPlayersOf(format, player))
        output.notes.push_back(
            translate("formats",
                      "The library for %1 is not built, and so is left out: run ./dev players %1")
                .arg(system.toStdString()));
    return output;
}

} // namespace dabble
