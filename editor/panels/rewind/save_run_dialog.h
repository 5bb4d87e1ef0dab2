#pragma once

#include "editor/document/document.h"
#include "editor/preview/playback.h"

class QWidget;

namespace dabble {

/// Asks which outcomes a test should expect of the run so far, suggesting what happened in it, and
/// adds the run to the project as a replay.
void saveRun(Document& document, Playback& playback, QWidget* parent);

} // namespace dabble
