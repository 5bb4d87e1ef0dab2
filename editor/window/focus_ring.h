#pragma once

namespace dabble {

/// Installs an outline around any widget that gets the focus by keyboard navigation.
void showKeyboardFocus();

} // namespace dabble
