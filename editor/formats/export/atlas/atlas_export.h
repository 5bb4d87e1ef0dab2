#pragma once

#include "core/model/io/project_files.h"
#include "editor/jobs/job_progress.h"

namespace dabble {

/// Pages named after `stem` with their JSON, `palettes.png`, Godot's resources, a WAV for each
/// sound and song, `parameters.json`, and shaders if a page is indexed. `checkProject` must have
/// found no error. Throws `Error`.
Files atlasFiles(const Project& project, const ExportPreset& preset, const std::string& stem,
                 const JobProgress& progress);

} // namespace dabble
