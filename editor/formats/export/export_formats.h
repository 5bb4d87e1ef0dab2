#pragma once

// Every format that an export preset can have. To add one, name it in `ExportFormat`, which project
// files hold, and add its entry in `export_formats.cpp`.

#include "core/model/assets/project.h"
#include "editor/formats/export/output.h"
#include "editor/jobs/job_progress.h"

namespace dabble {

struct ExportRequest {
    const Project& shipped; ///< What a game needs of the project. It has passed its checks.
    const Project& whole;   ///< With its sources.
    const ExportPreset& preset;
    const JobProgress& progress;
    const std::string& level; ///< The only level to export, or empty.
};

struct ExportFormatType {
    ExportFormat format = ExportFormat::Bundle;
    std::string title; ///< Translated, like `description` and `fileFilter`.
    std::string description;
    const char* icon = "";
    const char* ending = "";  ///< Follows the game's name in the usual path.
    std::string fileFilter{}; ///< For a file dialog. A format without one writes a folder.
    /// What it heeds: properties of the preset besides `on_save` and `budget`, and "level".
    QStringList options;
    /// Throws `Error`, also for a broken budget, and `Cancelled`.
    Output (*make)(const ExportRequest& request) = nullptr;
};

ExportFormatType entryOf(ExportFormat format);

/// Whether the format heeds `option`, which is a property of the preset or "level".
bool uses(ExportFormat format, std::string_view option);

} // namespace dabble
