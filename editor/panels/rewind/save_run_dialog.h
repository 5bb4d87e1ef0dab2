#pragma once

#include "editor/document/document.h"
#include "editor/preview/playback.h"

class QWidget;

namespace dabble {

/// Asks what to expect of the run so far, suggesting what it did, and adds it to the project.
void saveRun(Document& document, Playback& playback, QWidget* parent);

} // namespace dabble
