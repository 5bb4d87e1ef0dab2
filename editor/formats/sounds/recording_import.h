#pragma once

#include "core/model/sound.h"
#include "editor/formats/progress.h"

#include <QString>

namespace dabble {

/// WAV, Ogg, FLAC or MP3 at any rate, with a WAV's own loop. It adds to `notes` what it changed.
/// Throws `Error`, with no file named.
Recording readRecording(const QString& path, std::vector<std::string>& notes,
                        const Progress& progress = {});

} // namespace dabble
