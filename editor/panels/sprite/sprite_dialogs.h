#pragma once

#include "editor/tools/sprite_session.h"

class QWidget;

namespace dabble {

/// Asks for a new sprite's name, size and palette, and then adds and opens it.
void askForNewSprite(Document& document, QWidget* parent);
/// Asks how to cut the session's frame, and cuts it.
void askToCutFrame(SpriteSession& session, QWidget* parent);

} // namespace dabble
