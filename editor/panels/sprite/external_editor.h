#pragma once

#include "editor/document/document.h"

class QWidget;

namespace dabble {

/// Opens the sprite's source in the program that the user chose, or else in the system's. A sprite
/// with no source is first saved as a PNG, where the user says.
void openInExternalEditor(Document& document, const std::string& sprite, QWidget* parent);
void askForExternalEditor(QWidget* parent);
/// Saves the sprite's sheet as a PNG, which becomes its source. Returns whether that was done.
bool askToSaveAsSource(Document& document, const std::string& sprite, QWidget* parent);

} // namespace dabble
