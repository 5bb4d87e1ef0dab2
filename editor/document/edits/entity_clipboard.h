#pragma once

// Entities as text, for the clipboard. The text is a level's file, so it can also be pasted into
// a text editor, and a level's file can be pasted here.

#include "core/model/assets/level.h"

namespace dabble {

std::string clipboardTextOf(std::vector<Entity> entities);

/// The entities in clipboard text. Empty if the text does not hold entities.
std::vector<Entity> entitiesInClipboardText(const std::string& text);

} // namespace dabble
