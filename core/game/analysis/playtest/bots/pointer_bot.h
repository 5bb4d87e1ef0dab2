#pragma once

#include "core/game/analysis/playtest/dice.h"
#include "core/sim/sim.h"

namespace dabble::playtest {

/// Works the pointer for one rollout, in gestures: it clicks on something, follows it, holds the
/// button on it, or drags it to something else. It stays within the game's picture.
class PointerBot {
public:
    /// Unless `isRead`, by the game's rules, it only steers followers and works menus.
    PointerBot(Dice& dice, bool isRead);

    /// `goal` is a place on the way to the player's target.
    PointerInput next(const Sim& sim, std::optional<Vec2> goal);

private:
    enum class Gesture : std::uint8_t { Click, Hover, Hold, Mash, Drag };

    /// A place, or an offset from an entity.
    struct Aim {
        std::string entity;
        Vec2 offset;
    };

    void begin(const Sim& sim, std::optional<Vec2> goal);
    Aim chooseAim(const Sim& sim);
    std::optional<Vec2> chooseMenuItem(const Sim& sim);

    Dice& m_dice;
    bool m_isRead;
    Gesture m_habit;
    double m_scatter; ///< How far it misses what it aims at, as a share of the picture's height.
    Gesture m_gesture = Gesture::Click;
    Aim m_aim;
    int m_tick = 0; ///< Into the gesture.
    int m_length = 0;
};

} // namespace dabble::playtest
