#pragma once

#include "core/model/assets/sound.h"
#include "editor/jobs/job_progress.h"

#include <QString>

namespace dabble {

/// Reads WAV, Ogg, FLAC or MP3 at any rate, with a WAV's own loop. Adds a line to `notes` for each
/// thing that had to be changed. Throws `Error`, with no file named.
Recording readRecording(const QString& path, std::vector<std::string>& notes,
                        const JobProgress& progress = {});

} // namespace dabble
