// The commands that work on a project as a whole.

#include "app/commands/commands.h"
#include "app/commands/game_options.h"

#include "core/model/check.h"
#include "editor/document/file_io.h"
#include "editor/document/project_folder.h"
#include "editor/document/templates.h"
#include "editor/document/text.h"
#include "editor/formats/bundle_export.h"
#include "editor/formats/reference_export.h"
#include "editor/formats/tiled_export.h"

#include <QDir>

#include "editor/formats/sounds/zzfx_export.h"
#include <ostream>

namespace dabble {
namespace {

/// `-o` is one map's file, or else a folder for every level in both formats.
void exportMaps(const Arguments& arguments, std::ostream& notes) {
    const QFileInfo output(arguments.text("o"));
    const QString folder = projectFolderOf(arguments.positional().front());
    const Project project = loadProject(folder);
    const bool isFile = QStringList{"tmx", "tmj", "json"}.contains(output.suffix().toLower());
    const QDir target(isFile ? output.path() : output.filePath());
    std::vector<std::string> levels = project.names(Refers::Level);
    if (isFile || arguments.has("level"))
        levels = {arguments.text("level", qt(project.startLevel())).toStdString()};

    Files files;
    for (const std::string& level : levels) {
        requireAsset(project.levels, level, folder, "levels");
        TiledExport exported;
        for (const QString& name : isFile ? QStringList{output.fileName()}
                                          : QStringList{qt(level) + ".tmx", qt(level) + ".json"}) {
            exported = exportTiled(project, level,
                                   name.endsWith(".tmx", Qt::CaseInsensitive) ? TiledFormat::Tmx
                                                                              : TiledFormat::Json);
            files[name.toStdString()] = std::move(exported.map);
        }
        files.merge(exported.images);
        for (const std::string& note : exported.notes)
            notes << level << ": " << note << '\n';
    }
    for (const auto& [name, bytes] : files)
        writeWholeFile(target.filePath(qt(name)), bytes);
}

void exportZzfx(const Arguments& arguments, std::ostream& notes) {
    const bool isSong = arguments.text("format") == "zzfxm";
    const QString output = arguments.text("o");
    const std::string name =
        arguments.text(isSong && !arguments.has("sound") ? "song" : "sound").toStdString();
    const QString& path = arguments.positional().front();
    const Project project = loadProjectOrBundle(path);
    if (isSong) {
        const SongExport exported = writeZzfxm(requireAsset(project.songs, name, path, "songs"));
        for (const std::string& note : exported.notes)
            notes << output.toStdString() << ": " << note << '\n';
        writeWholeFile(output, exported.text);
        return;
    }
    const Sound& sound = requireAsset(project.sounds, name, path, "sounds");
    if (sound.recording)
        throw Error(path.toStdString(), name,
                    translate("commands", "it is a recording; dabble render writes it as a WAV"));
    writeWholeFile(output, writeZzfx(sound, name) + "\n");
}

} // namespace

ExitCode newCommand(const Arguments& arguments, const Console& /*console*/) {
    const QString folder = projectFolderOf(arguments.positional().front());
    if (holdsProjectFiles(folder))
        throw Error(folder.toStdString(), "", translate("commands", "it already holds a project"));
    const QString sample = arguments.text("template", "empty");
    const std::string name = QDir(QDir(folder).absolutePath()).dirName().toStdString();
    saveProject(folder, sample == "empty" ? emptyProject(name) : loadSample(sample), nullptr);
    return Success;
}

ExitCode checkCommand(const Arguments& arguments, const Console& console) {
    const QString folder = projectFolderOf(arguments.positional().front());
    ExitCode result = Success;
    for (Problem problem : checkProject(loadProjectOrBundle(folder))) {
        problem.file = folder.toStdString() + "/" + problem.file;
        problem.cause = (problem.isError ? translate("commands", "error: %1")
                                         : translate("commands", "warning: %1"))
                            .arg(problem.cause);
        console.err << problem.text() << '\n';
        if (problem.isError)
            result = BadInput;
    }
    return result;
}

ExitCode exportCommand(const Arguments& arguments, const Console& console) {
    if (QStringList{"zzfx", "zzfxm"}.contains(arguments.text("format"))) {
        exportZzfx(arguments, console.err);
        return Success;
    }
    if (arguments.has("sound") || arguments.has("song"))
        throw UsageError(translate("commands", "--sound and --song need --format zzfx or zzfxm."));
    if (arguments.text("format") == "tiled") {
        exportMaps(arguments, console.err);
        return Success;
    }
    if (arguments.text("format") != "bundle")
        throw UsageError(translate("commands", "--format takes: bundle, tiled, zzfx, zzfxm."));
    if (arguments.has("level"))
        throw UsageError(
            translate("commands", "A bundle holds every level, so it takes no --level."));
    const QString output = arguments.text("o");
    const QString folder = projectFolderOf(arguments.positional().front());
    const Project project = loadProject(folder);
    std::string bytes;
    try {
        bytes = writeBundle(project);
    } catch (const Error& error) {
        throw error.within(folder.toStdString());
    }
    writeWholeFile(output, bytes);
    return Success;
}

ExitCode referenceCommand(const Arguments& arguments, const Console& console) {
    const std::string text = arguments.has("strings") ? writeSchemaStrings() : writeReference();
    if (arguments.has("o"))
        writeWholeFile(arguments.text("o"), text);
    else
        console.out << text;
    return Success;
}

} // namespace dabble
