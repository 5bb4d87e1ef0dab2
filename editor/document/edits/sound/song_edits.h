#pragma once

#include "core/model/assets/song.h"

namespace dabble {

/// The pattern's rows from `from` up to `until`. An `until` of 0 means the pattern's end.
Pattern partOfPattern(const Pattern& pattern, int from, int until);

/// Cuts a pattern in two before `row`, and makes each step that played it play both parts. If it is
/// one of a step's choices, the whole pattern is kept too. Does nothing if a part would be empty.
void splitPattern(Song& song, std::size_t pattern, int row);

/// Inserting, removing and moving keep the loop point on its step, and the order within its limits.
void insertOrderStep(Song& song, std::size_t before, const OrderStep& step);
void removeOrderStep(Song& song, std::size_t step);
void moveOrderStep(Song& song, std::size_t from, std::size_t to);

/// Adds the pattern to the step's choices, or removes it unless it is the only choice.
void toggleChoice(OrderStep& step, int pattern);

ChannelMix& editMix(Song& song, std::size_t channel);

/// The pattern's display name: its title or number, and its rows if it is part of a split pattern.
std::string patternName(const Pattern& pattern);

} // namespace dabble
