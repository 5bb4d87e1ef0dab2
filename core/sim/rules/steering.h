#pragma once

#include "core/sim/rules/rule_runner.h"

namespace dabble {

/// Moves and turns entities for rules and scripts. The state shows each change at once. An entity
/// that a path, the editor or the host holds is left alone.
class Steering {
public:
    explicit Steering(RuleRunner& rules)
        : m_rules(rules), m_cast(rules.m_cast), m_state(rules.m_state) {}

    void setPosition(std::size_t index, Vec2 position);
    void setRotation(std::size_t index, double rotation);
    void setMirrored(std::size_t index, bool mirrored);
    /// An axis that is not given stays as it is.
    void setVelocity(std::size_t index, std::optional<double> x, std::optional<double> y);
    void push(std::size_t index, Vec2 change);
    /// It does not pass `goal` in the coming step.
    void moveTowards(std::size_t index, Vec2 goal, double speed);
    /// What must stay upright only faces left or right.
    void aim(std::size_t index, Vec2 goal);

    /// Takes the place of any tween of the same property.
    void startTween(std::size_t index, const std::string& path, Key to, double seconds);
    void stopTween(std::size_t index, const std::string& path);
    void advanceTweens();

private:
    /// Returns false if the entity must be left alone. Scenery becomes able to move.
    bool takeHold(std::size_t index);
    /// Call before the entity is moved or turned.
    void noteMove(std::size_t index);
    /// Sets the velocity, and a player's `shove` if the player's own steering would undo it.
    void propel(std::size_t index, Vec2 velocity, Vec2 shove);
    /// Returns whether the tween is over.
    bool show(std::size_t index, const std::string& path, const PropertyTween& tween);

    RuleRunner& m_rules;
    const Cast& m_cast;
    SimState& m_state;
};

} // namespace dabble
