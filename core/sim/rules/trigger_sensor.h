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

    /// `name` and `sender` are those of the variable, the event or the message that is tested for.
    TriggerSensor(RuleRunner& rules, std::size_t owner, std::size_t number, const std::string& name,
                  const std::string& sender)
        : m_rules(rules), m_cast(rules.m_cast), m_state(rules.m_state), m_owner(owner),
          m_number(number), m_name(name), m_sender(sender) {}

    void test(const Rule& rule);

    /// Whether the rule stands for a function of a script.
    bool isForScript() const { return m_number >= firstScriptRule; }
    /// Starts the rule, if its conditions hold. `other` is the id of the entity that set it off,
    /// and `name` is for a script's function.
    void fire(const std::string& other = {}, const std::string& name = {});
    /// Starts the rule if its conditions hold, and did not in the step before.
    void fireOnceTrue();

    /// The steps that the entity has been through before this one.
    std::int64_t age() const { return m_state.entities[m_owner].age; }
    /// Whether the entity's age reaches a multiple of `seconds` in this step.
    bool completesInterval(double seconds) const;
    bool wasPressed(const std::string& inputAction) const;

    bool isHeld(const std::string& inputAction) const;
    bool wasReleased(const std::string& inputAction) const;
    /// While a dialogue or a menu has it, it is neither pressed nor released.
    PointerState pointer() const { return m_rules.m_game.pointer(); }
    bool wasClicked() const;
    bool isUnderPointer() const;
    bool isDragged() const { return m_state.levelState.dragged == m_cast.idOf(m_owner); }
    bool isInView() const;
    /// The id of the liquid at the entity's centre, or else empty. If it `wasCovered`, a
    /// surface that trembles just under the centre still covers it.
    std::string coveringLiquid(bool wasCovered) const;
    bool jointBroke() const {
        return std::count(m_rules.m_broken.begin(), m_rules.m_broken.end(), m_owner) > 0;
    }
    /// Null unless the entity's sequence ended in the last step.
    const std::string* endedSequence() const;
    /// The move that the entity, or what carries it, began in the last step.
    std::optional<Move> begunMove() const {
        const Activity& activity = m_state.entities[m_cast.carrierOf(m_owner)].activity;
        return activity.began ? std::optional(activity.move) : std::nullopt;
    }

    Ids interactingPlayers() const;
    Ids overlapping(const std::string& tag) const;
    /// The tiles count as the entity itself.
    Ids touching(const std::string& tag, Side side) const;
    /// Remembers `present` for this rule until the next step.
    Changes track(Ids present);
    /// Remembers `now` in the same way, and says whether it has just become `wanted`.
    bool becomes(bool wanted, bool now);
    /// What `becomes` was last given as `now`, or else false.
    bool held() const {
        return m_state.levelState.overlaps.contains({{m_cast.idOf(m_owner), m_number}, ""});
    }

    bool passedBeat(double every) const;
    bool songEnded() const { return m_state.levelState.beat.songEnded; }
    const std::vector<Judgement>& judgements() const { return m_rules.m_judgements; }

private:
    RuleRunner& m_rules;
    const Cast& m_cast;
    SimState& m_state;
    std::size_t m_owner;
    std::size_t m_number;
    const std::string& m_name;
    const std::string& m_sender;
};

} // namespace dabble
