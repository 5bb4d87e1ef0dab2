#include "editor/formats/exports/export.h"

#include "core/model/check.h"
#include "editor/document/real_paths.h"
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

/// The path is one map's file, or else a folder for every level in both formats. `whole` is
/// the project with its sources.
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
    if (isFile && !(namesake && namesake->map && !namesake->source))
        output.named = path.fileName().toStdString();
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

/// `entry` is a file that every archive of the format holds.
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

} // namespace

QString exportPathOf(const Project& project, const ExportPreset& preset, const QString& folder) {
    const QString title =
        qt(safeAssetName(project.settings.name.empty() ? "game" : project.settings.name));
    constexpr std::array endings = {".zip", "-web.zip", "-atlas", ".js", "-tiled"};
    const QString usual = (folder.isEmpty() ? "" : "export/") + title +
                          endings[static_cast<std::size_t>(preset.format)];
    const QDir base(folder.isEmpty() ? QDir::homePath() : realPath(folder));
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

Output makeExport(const Project& project, const ExportPreset& preset, const JobProgress& progress,
                  const std::string& level) {
    const Project shipped = exportedPartOf(project, preset);
    Output output;
    switch (preset.format) {
    case ExportFormat::Bundle:
        return zipOutput(preset, writeBundle(shipped), "bundle.json");
    case ExportFormat::Web:
        return zipOutput(preset, writeZip(webFiles(shipped, writeBundle(shipped))), "runtime.js");
    case ExportFormat::Js:
        return scriptOutput(shipped, preset, progress);
    case ExportFormat::Atlas:
        output = atlasOutput(shipped, preset, progress);
        break;
    case ExportFormat::Tiled:
        output = tiledOutput(shipped, preset, progress, level, project);
        break;
    }
    if (preset.budget > 0 && !output.files.empty())
        requireBudget(preset, writeZip(output.files).size());
    return output;
}

std::optional<Problem> whyPresetIsSkipped(const Project& project, const ExportPreset& preset,
                                          const Trust& trust) {
    const QString path = exportPathOf(project, preset, trust.folder);
    Problem problem{settingsFile, "exports." + preset.name, {}, false};
    if (!trust.folder.isEmpty() && !linkLeadingOut(path, trust.folder).isEmpty())
        problem.cause =
            translate("formats",
                      "%1 is a link that leads out of the project, so the preset is skipped")
                .arg(linkLeadingOut(path, trust.folder).toStdString());
    else if (!trust.allows(path, Access::Write))
        problem.cause =
            translate("formats", "%1 lies outside the project, so it is skipped; allow it in "
                                 "the editor, or give --trust")
                .arg(path.toStdString());
    return problem.cause.empty() ? std::nullopt : std::optional(problem);
}

Output makePresetExport(const Project& project, ExportPreset preset, const Trust& trust,
                        const JobProgress& progress, const std::string& level) {
    if (const auto problem = whyPresetIsSkipped(project, preset, trust))
        throw Error(*problem);
    const QString path = exportPathOf(project, preset, trust.folder);
    preset.path = path.toStdString();
    Output output = makeExport(project, preset, progress, level);
    for (const ExportPreset& other : project.settings.exports) {
        if (other.name == preset.name)
            break;
        if (fileIdentity(exportPathOf(project, other, trust.folder)) == fileIdentity(path) &&
            !output.files.empty())
            throw Error(
                "", "",
                translate("formats", "%1 is not written, since the preset \"%2\" exports to the "
                                     "same place; give each a place of its own")
                    .arg(
                        QDir(output.folder).filePath(qt(output.files.begin()->first)).toStdString())
                    .arg(other.name));
    }
    // The project names the file, and that is not the user's word that it may be replaced.
    if (!isRemembered(path, Access::Write) && !(trust.allowsAll && trust.isOutside(path)))
        output.named.clear();
    return output;
}

} // namespace dabble
