#pragma once

namespace dabble {

/// One move of a stroke on a large sheet in the real window, beside a `QImage` that is copied,
/// drawn on and scaled.
void benchStrokes();

} // namespace dabble
