#include "editor/formats/export/export.h"

#include "core/model/checks/check.h"
#include "core/model/io/file_names.h"
#include "editor/document/storage/real_paths.h"
#include "editor/document/text.h"
#include "editor/formats/export/games/bundle_export.h"
#include "editor/formats/export/unused_assets.h"

#include <QDir>

namespace dabble {

QString exportPathOf(const Project& project, const ExportPreset& preset, const QString& folder) {
    const QString title =
        qt(safeAssetName(project.settings.name.empty() ? "game" : project.settings.name));
    const QString usual =
        (folder.isEmpty() ? "" : "export/") + title + entryOf(preset.format).ending;
    const QDir base(folder.isEmpty() ? QDir::homePath() : realPath(folder));
    return QDir::cleanPath(base.filePath(preset.path.empty() ? usual : qt(preset.path)));
}

Project exportedPartOf(const Project& project, const ExportPreset& preset) {
    Project shipped = shippedPartOf(preset.dropUnused ? withoutUnusedAssets(project) : project);
    requireNoErrors(checkProject(shipped));
    return shipped;
}

Output makeExport(const Project& project, const ExportPreset& preset, const JobProgress& progress,
                  const std::string& level) {
    return entryOf(preset.format)
        .make({exportedPartOf(project, preset), project, preset, progress, level});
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
    // A path that only the project gives is no consent to replace the file there.
    if (!isRemembered(path, Access::Write) && !(trust.allowsAll && trust.isOutside(path)))
        output.named.clear();
    return output;
}

} // namespace dabble
