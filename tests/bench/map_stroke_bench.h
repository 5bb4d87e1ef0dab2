#pragma once

namespace dabble {

/// One move of a stroke of terrain and of values in the real window, beside one of plain tiles, and
/// the World panel, beside drawing its levels one by one.
void benchMapEditing();

} // namespace dabble
