#pragma once

namespace dabble {

/// The time to win each sample, beside plain Go-Explore and random play.
void benchPlaytest();

/// The time to cover one screen and ten, the memory of a search of endless ground, and the editor's
/// frames while it runs.
void benchPlaytestSize();

} // namespace dabble
