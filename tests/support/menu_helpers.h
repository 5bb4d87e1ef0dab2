#pragma once

#include "core/render/scene/projection.h"
#include "tests/support/scenarios.h"

namespace dabble::test {

/// Presses and lets go of each in turn.
inline void tap(Game& game, std::initializer_list<Action> actions) {
    for (const Action action : actions) {
        run(game, 1, {action});
        run(game, 1);
    }
}

/// The place in the world under a pixel of the game's picture.
inline Vec2 underPixel(const Game& game, Vec2 pixel) {
    return worldAtPixel(game.cast(), game.state(), pixel);
}

} // namespace dabble::test
