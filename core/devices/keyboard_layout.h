#pragma once

#include "core/render/scene/screens/key_labels.h"

namespace dabble {

/// The labels of the system's present keyboard layout, or none if there is no display. Call it on
/// the main thread. In a program that has no window of SDL's, it takes some milliseconds.
KeyLabels readKeyboardLayout();

} // namespace dabble
