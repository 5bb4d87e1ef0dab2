#pragma once

#include "core/sim/scripts/script_machine.h"

namespace dabble {

/// Calls the scripts of a level's entities in one step, for a `RuleRunner`. A function that has a
/// trigger's name is tested as a rule with that trigger would be, for every tag and every name.
class ScriptRunner {
public:
    explicit ScriptRunner(RuleRunner& rules) : m_rules(rules) {}

    /// Loads the scripts, and lists them by what they listen to.
    void prepare();
    void testAll(TriggerMoment moment, const std::string& name, const std::string& sender);
    void test(std::size_t entity, TriggerMoment moment, const std::string& name,
              const std::string& sender);
    /// Notes a call for `callHandlers`. `rule` is the number that stands for the function.
    void queue(std::size_t entity, std::size_t rule, const std::string& other,
               const std::string& name);

    /// Calls `start` where it is due, then the timers that are, and then `tick`.
    void tick();
    void callHandlers();
    /// Whether a handler has been called since this was last asked.
    bool hasActed() { return std::exchange(m_hasActed, false); }

    bool canBeDragged(std::size_t entity);
    /// The entities with a function that Up would call.
    const Cast::Indices& prompting() const { return m_prompting; }

private:
    /// One of an entity's scripts.
    struct Instance {
        std::size_t entity = 0;
        std::size_t number = 0;
        const LoadedScript* script = nullptr;
    };

    struct Queued {
        Instance instance;
        Trigger trigger{};
        std::string other;
        std::string name;
    };

    /// Its script is null if that has been stopped.
    Instance instanceOf(std::size_t entity, std::size_t number);
    void test(const Instance& instance, TriggerMoment moment, const std::string& name,
              const std::string& sender);
    ScriptProgress& progressOf(const Instance& instance) const;
    /// Calls `start`, unless it has run as it now stands.
    void start(const Instance& instance);
    /// `call` needs only what is particular to its function.
    void invoke(const Instance& instance, ScriptCall call);

    RuleRunner& m_rules;
    const LoadedScript* m_last = nullptr; ///< Neighbours in a list tend to run the same script.
    std::vector<Instance> m_instances;
    std::array<std::vector<Instance>, triggerMomentCount> m_listeners;
    Cast::Indices m_prompting;
    std::vector<Queued> m_queue;
    bool m_hasActed = false;
};

} // namespace dabble
