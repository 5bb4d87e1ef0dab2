#pragma once

#include "core/model/sound.h"
#include "editor/jobs/job_progress.h"

#include <QString>

namespace dabble {

/// WAV, Ogg, FLAC or MP3 at any rate, with a WAV's own loop. It adds to `notes` what it changed.
/// Throws `Error`, with no file named.
Recording readRecording(const QString& path, std::vector<std::string>& notes,
                        const JobProgress& progress = {});

} // namespace dabble
