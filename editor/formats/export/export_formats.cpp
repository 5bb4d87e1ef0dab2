#include "editor/formats/export/export_formats.h"

#include "core/model/schema/problem.h"
#include "editor/document/text.h"
#include "editor/formats/export/atlas/atlas_export.h"
#include "editor/formats/export/baking/bake_preset.h"
#include "editor/formats/export/games/bundle_export.h"
#include "editor/formats/export/games/engine_export.h"
#include "editor/formats/export/games/program_export.h"
#include "editor/formats/export/games/web_export.h"
#include "editor/formats/export/js/js_export.h"
#include "editor/formats/export/zip_archive.h"
#include "editor/formats/maps/tiled/tiled_export.h"

#include <QDir>

namespace dabble {
namespace {

void requireBudget(const ExportPreset& preset, std::size_t zipped) {
    const auto budget = static_cast<std::size_t>(preset.budget);
    if (budget > 0 && zipped > budget)
        throw Error("", "",
                    translate("formats", "the export takes %1 bytes zipped, which is %2 over the "
                                         "budget of %3")
                        .count(zipped)
                        .count(zipped - budget)
                        .count(budget));
}

Output withinBudget(const ExportPreset& preset, Output output) {
    if (preset.budget > 0 && !output.files.empty())
        requireBudget(preset, writeZip(output.files).size());
    return output;
}

/// The preset's path names a page of the atlas, or else a folder.
Output atlasOutput(const Project& project, const ExportPreset& preset,
                   const JobProgress& progress) {
    const QFileInfo path(qt(preset.path));
    if (path.isDir() || !QStringList{"json", "png"}.contains(path.suffix().toLower()))
        return {.folder = path.filePath(),
                .files = atlasFiles(project, preset, "atlas", progress),
                .isFolder = true,
                .kind = "atlas atlas"};
    const std::string stem = path.completeBaseName().toStdString();
    return {.folder = path.path(),
            .files = atlasFiles(project, preset, stem, progress),
            .kind = "atlas " + stem,
            .named = path.fileName().toStdString()};
}

/// The preset's path is one map's file, or else a folder for every level in both formats. `whole`
/// is the project with its sources.
Output tiledOutput(const Project& project, const ExportPreset& preset, const JobProgress& progress,
                   const std::string& only, const Project& whole) {
    const QFileInfo path(qt(preset.path));
    const bool isFile = QStringList{"tmx", "tmj", "json"}.contains(path.suffix().toLower());
    std::vector<std::string> levels = project.names(Refers::Level);
    if (isFile || !only.empty())
        levels = {only.empty() ? project.startLevel() : only};
    Output output{isFile ? path.path() : path.filePath(), {}, !isFile && only.empty()};
    output.kind = "tiled";
    // A level that was imported and remembers no source may have come from the map of its name.
    const Level* namesake = findAsset(whole.levels, path.completeBaseName().toStdString());
    const bool mayBeSource = namesake && namesake->map && !namesake->source;
    if (isFile && !mayBeSource)
        output.named = path.fileName().toStdString();
    double done = 0;
    for (const std::string& level : levels) {
        progress.report(done++, static_cast<double>(levels.size()));
        TiledExport exported;
        for (const QString& name : isFile ? QStringList{path.fileName()}
                                          : QStringList{qt(level) + ".tmx", qt(level) + ".json"}) {
            exported = exportTiled(whole, level,
                                   name.endsWith(".tmx", Qt::CaseInsensitive) ? TiledFormat::Tmx
                                                                              : TiledFormat::Json,
                                   output.folder);
            output.files[name.toStdString()] = std::move(exported.map);
        }
        output.files.merge(exported.images);
        for (const std::string& note : exported.notes)
            output.notes.push_back(level + ": " + note);
    }
    return output;
}

/// `entry` is a text, such as a file's name, that every archive of the format holds.
Output zipOutput(const ExportPreset& preset, std::string zip, std::string_view entry) {
    requireBudget(preset, zip.size());
    Output output = Output::oneFile(qt(preset.path), std::move(zip));
    output.isEarlierOutput = [entry](std::string_view bytes) {
        return bytes.starts_with("PK") && bytes.find(entry) != std::string_view::npos;
    };
    return output;
}

Output scriptOutput(const Project& project, const ExportPreset& preset,
                    const JobProgress& progress) {
    JsExport script = exportJs(project, preset.encoding, progress);
    requireBudget(preset, script.zippedSize);
    Output output = Output::oneFile(qt(preset.path), std::move(script.text));
    output.notes = std::move(script.notes);
    output.isEarlierOutput = [](std::string_view text) {
        return text.starts_with('{') && text.ends_with("}}") &&
               text.find("var dabble={") != std::string_view::npos;
    };
    return output;
}

Output programOutput(const ExportRequest& request) {
    const ExportFormat format = request.preset.format;
    return zipOutput(
        request.preset,
        programZip(format, request.shipped, writeBundle(request.shipped), playerFolderOf(format)),
        programZipMark(format));
}

Output adapterOutput(const ExportRequest& request) {
    const ExportFormat format = request.preset.format;
    return withinBudget(request.preset,
                        engineOutput(format, qt(request.preset.path), writeBundle(request.shipped),
                                     playerFolderOf(format)));
}

} // namespace

ExportFormatType entryOf(ExportFormat format) {
    const std::array entries = {
        ExportFormatType{
            .format = ExportFormat::Bundle,
            .title = translate("formats", "Bundle"),
            .description = translate("formats", "The whole game in one file. dabble-player plays "
                                                "it, and so can your own C or C++ program."),
            .icon = "export",
            .ending = ".zip",
            .fileFilter = translate("formats", "Zip archives (*.zip)"),
            .options = {"drop_unused"},
            .make =
                [](const ExportRequest& request) {
                    return zipOutput(request.preset, writeBundle(request.shipped), "bundle.json");
                }},
        ExportFormatType{
            .format = ExportFormat::Web,
            .title = translate("formats", "Web page"),
            .description = translate(
                "formats", "The whole game as a zip with index.html, ready to upload to itch.io."),
            .icon = "play",
            .ending = "-web.zip",
            .fileFilter = translate("formats", "Zip archives (*.zip)"),
            .options = {"drop_unused"},
            .make =
                [](const ExportRequest& request) {
                    const Files files = webFiles(request.shipped, writeBundle(request.shipped));
                    return zipOutput(request.preset, writeZip(files), "runtime.js");
                }},
        ExportFormatType{.format = ExportFormat::Windows,
                         .title = "Windows",
                         .description =
                             translate("formats", "The whole game as one program for 64-bit "
                                                  "Windows, in a zip. It needs nothing installed."),
                         .icon = "program",
                         .ending = "-windows.zip",
                         .fileFilter = translate("formats", "Zip archives (*.zip)"),
                         .options = {"drop_unused"},
                         .make = programOutput},
        ExportFormatType{.format = ExportFormat::Linux,
                         .title = "Linux",
                         .description =
                             translate("formats", "The whole game as one program for 64-bit Linux, "
                                                  "in a zip. It needs nothing installed."),
                         .icon = "program",
                         .ending = "-linux.zip",
                         .fileFilter = translate("formats", "Zip archives (*.zip)"),
                         .options = {"drop_unused"},
                         .make = programOutput},
        ExportFormatType{.format = ExportFormat::Atlas,
                         .title = translate("formats", "Atlas"),
                         .description = translate(
                             "formats", "A folder for another engine: PNG pages with Aseprite's "
                                        "JSON and Godot's SpriteFrames, a strip of palettes, "
                                        "sounds as WAV, and every tuned number as JSON."),
                         .icon = "sprite",
                         .ending = "-atlas",
                         .options = {"drop_unused", "indexed", "trim", "merge_duplicates",
                                     "padding", "extrude", "page_size"},
                         .make =
                             [](const ExportRequest& request) {
                                 return withinBudget(request.preset,
                                                     atlasOutput(request.shipped, request.preset,
                                                                 request.progress));
                             }},
        ExportFormatType{
            .format = ExportFormat::Js,
            .title = translate("formats", "JavaScript"),
            .description = translate(
                "formats", "Sprites, palettes, tile maps and sounds in one tiny script, for games "
                           "with a size limit. The Budget panel shows what each asset costs."),
            .icon = "text",
            .ending = ".js",
            .fileFilter = translate("formats", "Scripts (*.js)"),
            .options = {"drop_unused", "encoding"},
            .make =
                [](const ExportRequest& request) {
                    return scriptOutput(request.shipped, request.preset, request.progress);
                }},
        ExportFormatType{
            .format = ExportFormat::Tiled,
            .title = translate("formats", "Tiled maps"),
            .description = translate(
                "formats",
                "A folder with every level as a Tiled map, in TMX and in JSON, and their images."),
            .icon = "tileset",
            .ending = "-tiled",
            .options = {"level"},
            .make =
                [](const ExportRequest& request) {
                    return withinBudget(request.preset, tiledOutput(request.shipped, request.preset,
                                                                    request.progress, request.level,
                                                                    request.whole));
                }},
        ExportFormatType{.format = ExportFormat::Godot,
                         .title = "Godot",
                         .description = translate(
                             "formats", "Nodes that run your effects, water and creatures in Godot "
                                        "4. Choose your Godot project's folder, which gains "
                                        "addons/dabble, or an empty folder for a new project."),
                         .icon = "engine",
                         .ending = "-godot",
                         .options = {},
                         .make = adapterOutput},
        ExportFormatType{
            .format = ExportFormat::Love,
            .title = "LÖVE",
            .description = translate(
                "formats",
                "A Lua module that runs your effects, water and creatures in LÖVE 11. Choose your "
                "game's folder, which gains the folder dabble, or an empty folder for a new game."),
            .icon = "engine",
            .ending = "-love",
            .options = {},
            .make = adapterOutput},
        ExportFormatType{
            .format = ExportFormat::Phaser,
            .title = "Phaser",
            .description = translate(
                "formats",
                "An ES module that runs your effects, water and creatures in Phaser 3. Choose your "
                "game's folder, which gains the folder dabble, or an empty folder for a new game."),
            .icon = "engine",
            .ending = "-phaser",
            .options = {},
            .make = adapterOutput},
        ExportFormatType{
            .format = ExportFormat::Bake,
            .title = translate("formats", "Bake"),
            .description = translate(
                "formats", "Frames for any engine. A path that ends in .png is a sheet with JSON, "
                           "one that ends in .gif is a GIF, and any other is a folder of frames."),
            .icon = "bake",
            .ending = "-bake.png",
            .fileFilter = translate("formats", "Sheets and GIFs (*.png *.gif)"),
            .options = {"bake.frames_per_second", "bake.loop_length", "bake.clear_background"},
            .make = [](const ExportRequest& request) {
                return withinBudget(request.preset, bakePresetOutput(request.whole, request.preset,
                                                                     request.progress));
            }}};
    static_assert(std::tuple_size_v<decltype(entries)> == choicesOf(ExportFormat()).size(),
                  "each export format needs an entry");
    return *std::find_if(entries.begin(), entries.end(), [format](const ExportFormatType& entry) {
        return entry.format == format;
    });
}

bool uses(ExportFormat format, std::string_view option) {
    return option == "on_save" || option == "budget" ||
           entryOf(format).options.contains(qt(option));
}

} // namespace dabble
