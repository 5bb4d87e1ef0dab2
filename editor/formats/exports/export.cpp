#include "editor/formats/exports/export.h"

#include "core/model/check.h"
#include "editor/document/text.h"
#include "editor/formats/bundle_export.h"
#include "editor/formats/exports/atlas_export.h"
#include "editor/formats/exports/unused_assets.h"
#include "editor/formats/js/js_export.h"
#include "editor/formats/tiled_export.h"
#include "editor/formats/web_export.h"
#include "editor/formats/zip_archive.h"

#include <QDir>

namespace dabble {

namespace {

/// The path is a page's, or else a folder.
Output atlasOutput(const Project& project, const ExportPreset& preset, const Progress& progress) {
    const QFileInfo path(qt(preset.path));
    if (path.isDir() || !QStringList{"json", "png"}.contains(path.suffix().toLower()))
        return {path.filePath(), atlasFiles(project, preset, "atlas", progress), true};
    return {path.path(),
            atlasFiles(project, preset, path.completeBaseName().toStdString(), progress)};
}

/// The path is one map's file, or else a folder for every level in both formats.
Output tiledOutput(const Project& project, const ExportPreset& preset, const Progress& progress,
                   const std::string& only) {
    const QFileInfo path(qt(preset.path));
    const bool isFile = QStringList{"tmx", "tmj", "json"}.contains(path.suffix().toLower());
    std::vector<std::string> levels = project.names(Refers::Level);
    if (isFile || !only.empty())
        levels = {only.empty() ? project.startLevel() : only};
    Output output{isFile ? path.path() : path.filePath(), {}, !isFile && only.empty()};
    double done = 0;
    for (const std::string& level : levels) {
        progress.report(done++, static_cast<double>(levels.size()));
        TiledExport exported;
        for (const QString& name : isFile ? QStringList{path.fileName()}
                                          : QStringList{qt(level) + ".tmx", qt(level) + ".json"}) {
            exported = exportTiled(project, level,
                                   name.endsWith(".tmx", Qt::CaseInsensitive) ? TiledFormat::Tmx
                                                                              : TiledFormat::Json);
            output.files[name.toStdString()] = std::move(exported.map);
        }
        output.files.merge(exported.images);
        for (const std::string& note : exported.notes)
            output.notes.push_back(level + ": " + note);
    }
    return output;
}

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

Output zipOutput(const ExportPreset& preset, std::string zip) {
    requireBudget(preset, zip.size());
    return Output::oneFile(qt(preset.path), std::move(zip));
}

Output scriptOutput(const Project& project, const ExportPreset& preset, const Progress& progress) {
    JsExport script = exportJs(project, preset.encoding, progress);
    requireBudget(preset, script.zippedSize);
    Output output = Output::oneFile(qt(preset.path), std::move(script.text));
    output.notes = std::move(script.notes);
    return output;
}

} // namespace

QString exportPathOf(const Project& project, const ExportPreset& preset, const QString& folder) {
    const QString title =
        qt(safeAssetName(project.settings.name.empty() ? "game" : project.settings.name));
    constexpr std::array endings = {".zip", "-web.zip", "-atlas", ".js", "-tiled"};
    const QString usual = (folder.isEmpty() ? "" : "export/") + title +
                          endings[static_cast<std::size_t>(preset.format)];
    const QDir base(folder.isEmpty() ? QDir::homePath() : folder);
    return QDir::cleanPath(base.filePath(preset.path.empty() ? usual : qt(preset.path)));
}

bool uses(ExportFormat format, std::string_view key) {
    if (key == "encoding")
        return format == ExportFormat::Js;
    if (key == "drop_unused")
        return format != ExportFormat::Tiled;
    return format == ExportFormat::Atlas || key == "on_save" || key == "budget";
}

Project exportedPartOf(const Project& project, const ExportPreset& preset) {
    Project shipped = shippedPartOf(preset.dropUnused ? withoutUnusedAssets(project) : project);
    requireNoErrors(checkProject(shipped));
    return shipped;
}

Output makeExport(const Project& project, const ExportPreset& preset, const Progress& progress,
                  const std::string& level) {
    const Project shipped = exportedPartOf(project, preset);
    Output output;
    switch (preset.format) {
    case ExportFormat::Bundle:
        return zipOutput(preset, writeBundle(shipped));
    case ExportFormat::Web:
        return zipOutput(preset, writeZip(webFiles(shipped, writeBundle(shipped))));
    case ExportFormat::Js:
        return scriptOutput(shipped, preset, progress);
    case ExportFormat::Atlas:
        output = atlasOutput(shipped, preset, progress);
        break;
    case ExportFormat::Tiled:
        output = tiledOutput(shipped, preset, progress, level);
        break;
    }
    if (preset.budget > 0 && !output.files.empty())
        requireBudget(preset, writeZip(output.files).size());
    return output;
}

} // namespace dabble
