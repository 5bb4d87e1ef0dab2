#pragma once

namespace dabble {

/// Needs a `QApplication`.
void benchHourOfEditing();

} // namespace dabble
