#pragma once

#include "core/model/schema/problem.h"
#include "editor/formats/export/export_formats.h"

namespace dabble {

/// Where `preset` writes, for a project in `folder`, which is empty if it has none yet.
QString exportPathOf(const Project& project, const ExportPreset& preset, const QString& folder);

/// What a game needs of the project. Throws `Error` for the first error in that.
Project exportedPartOf(const Project& project, const ExportPreset& preset);

/// What `preset` writes to its path, which is taken as it is. The same project always gives the
/// same bytes. A Tiled export is of `level`, if one is named.
/// Throws `Error` for the project's first error and for a broken budget, and `Cancelled`.
Output makeExport(const Project& project, const ExportPreset& preset,
                  const JobProgress& progress = {}, const std::string& level = {});

/// A warning if the preset's path leads out of the project, without consent or through a link.
std::optional<Problem> whyPresetIsSkipped(const Project& project, const ExportPreset& preset,
                                          const Trust& trust);

/// `makeExport` for a preset whose path is the project's own. It also throws `Error` for a preset
/// that is skipped, and for one that shares its place with an earlier one.
Output makePresetExport(const Project& project, ExportPreset preset, const Trust& trust,
                        const JobProgress& progress = {}, const std::string& level = {});

} // namespace dabble
