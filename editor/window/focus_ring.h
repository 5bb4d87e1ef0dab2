#pragma once

namespace dabble {

/// From now on, whichever widget the keyboard is moved to by keys is outlined.
void showKeyboardFocus();

} // namespace dabble
