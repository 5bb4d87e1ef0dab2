#pragma once

#include "core/model/song.h"

namespace dabble {

/// Its rows from `from` up to `until`, or with 0 to its end.
Pattern partOfPattern(const Pattern& pattern, int from, int until);

/// Cuts a pattern in two before `row`, and has each step that played it play both. Where it is one
/// of a step's choices it also stays whole. Does nothing if either part would be empty.
void splitPattern(Song& song, std::size_t pattern, int row);

/// These keep the loop on the step that it was on, and the order within its limits.
void insertOrderStep(Song& song, std::size_t before, const OrderStep& step);
void removeOrderStep(Song& song, std::size_t step);
void moveOrderStep(Song& song, std::size_t from, std::size_t to);

/// Adds the pattern to the step's choices, or takes it from them unless it is the last.
void toggleChoice(OrderStep& step, int pattern);

ChannelMix& editMix(Song& song, std::size_t channel);

/// For a list or a label: its title or number, and which rows it has if it is a part.
std::string patternName(const Pattern& pattern);

} // namespace dabble
