#pragma once

#include "core/sim/rules/rule_runner.h"

namespace dabble {

/// Tests the trigger of one rule. Its public functions are what the tests in `rule_triggers.h` are
/// written with. "The entity" is the one that has the rule.
class TriggerSensor {
public:
    using Ids = std::set<std::string>;

    /// The difference from the step before.
    struct Changes {
        Ids arrived;
        Ids left;
    };

    TriggerSensor(RuleRunner& rules, std::size_t owner, std::size_t number)
        : m_rules(rules), m_cast(rules.m_cast), m_state(rules.m_state), m_owner(owner),
          m_number(number) {}

    void test();

    /// Starts the rule, if its conditions hold. `other` is the id of the entity that set it off.
    void fire(const std::string& other = {}) { m_rules.fire(m_owner, m_number, other); }

    /// The steps that the entity has been through before this one.
    std::int64_t age() const { return m_state.entities[m_owner].age; }
    /// Whether the entity's age reaches a multiple of `seconds` in this step.
    bool completesInterval(double seconds) const;
    bool wasPressed(const std::string& inputAction) const;

    Ids interactingPlayers() const;
    Ids overlapping(const std::string& tag) const;
    /// The tiles count as the entity itself.
    Ids touching(const std::string& tag, Side side) const;
    /// Remembers `present` for this rule until the next step.
    Changes track(Ids present);

    bool passedBeat(double every) const;
    bool songEnded() const { return m_state.levelState.beat.songEnded; }
    const std::vector<Judgement>& judgements() const { return m_rules.m_judgements; }

private:
    RuleRunner& m_rules;
    const Cast& m_cast;
    SimState& m_state;
    std::size_t m_owner;
    std::size_t m_number;
};

} // namespace dabble
