#pragma once

#include "core/sim/rules/rule_runner.h"

namespace dabble {

struct WeaponsState {
    static constexpr std::string_view component = "weapons";

    std::vector<double> readyAt; ///< By weapon, and by the level's clock.

    bool operator==(const WeaponsState&) const = default;
};

/// Fires weapons and steers homing shots. Like any spawn, a shot may move the sim's entities in
/// memory.
class Weapons {
public:
    explicit Weapons(RuleRunner& rules)
        : m_rules(rules), m_cast(rules.m_cast), m_state(rules.m_state) {}

    /// Does all that happens with no rule.
    void update();

    /// Does nothing unless the weapon is ready and loaded.
    void fire(std::size_t index, std::size_t number);

private:
    bool isReady(std::size_t index, std::size_t number) const;
    bool isTriggered(std::size_t index, const Weapon& weapon) const;
    std::string tagOf(std::size_t index, const Weapon& weapon) const;
    std::optional<std::size_t> targetOf(std::size_t index, const Weapon& weapon) const;

    /// Where shots start, and straight ahead from there.
    struct Barrel {
        Vec2 position;
        Vec2 direction;
    };
    Barrel barrelOf(std::size_t index, const Weapon& weapon) const;
    /// Also turns an entity that stands still to face its target.
    Barrel aimed(std::size_t index, const Weapon& weapon);
    void shoot(std::size_t index, std::size_t number, const Weapon& weapon, const Barrel& barrel);
    void steerShots();

    RuleRunner& m_rules;
    const Cast& m_cast;
    SimState& m_state;
};

} // namespace dabble
