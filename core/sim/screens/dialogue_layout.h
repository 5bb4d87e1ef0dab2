#pragma once

#include "core/sim/cast.h"

namespace dabble {

/// In the pixels of the game's picture.
struct DialogueLayout {
    Bounds box;
    Vec2 portrait; ///< These three are top left corners.
    Vec2 speaker;
    Vec2 words;
    double widest = 0; ///< Of a line of the words.
    std::vector<Bounds> choices;
};

/// How far a choice's words stand in from its row's top left, which leaves room for an arrow.
inline constexpr Vec2 choiceIndent(9, 2);

/// The layout of the level's dialogue, which must be showing, if that says `text`.
DialogueLayout dialogueLayoutOf(const Cast& cast, const SimState& state, const std::string& text);

} // namespace dabble
