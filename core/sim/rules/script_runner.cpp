#include "core/sim/rules/script_runner.h"

#include "core/sim/rules/trigger_sensor.h"

namespace dabble {
namespace {

/// For each trigger, the rule that a script's function of that name stands for.
const Rule& ruleFor(Trigger trigger) {
    static const auto rules = [] {
        std::vector<Rule> all(triggerTypes().size());
        for (std::size_t i = 0; i < all.size(); ++i)
            all[i] = {.when = static_cast<Trigger>(i), .tag = std::string(anything)};
        return all;
    }();
    return rules[static_cast<std::size_t>(trigger)];
}

} // namespace

ScriptRunner::Instance ScriptRunner::instanceOf(std::size_t entity, std::size_t number) {
    const AttachedScript& attached = m_rules.m_cast.componentsOf(entity).scripts[number];
    const std::string& name = attached.name;
    std::set<std::string>& stopped = m_rules.m_session.stoppedScripts;
    if (name.empty() || !attached.enabled || (!stopped.empty() && stopped.contains(name)))
        return {};
    if (!m_last || !isSameName(m_last->name, name))
        m_last = &m_rules.m_machine.load(m_rules.m_cast.snapshot(), name);
    if (!m_last->error)
        return {entity, number, m_last};
    m_rules.report(*m_last->error, {});
    stopped.insert(name);
    return {};
}

void ScriptRunner::prepare() {
    const Cast& cast = m_rules.m_cast;
    m_instances.reserve(cast.scripted.size());
    for (const std::size_t entity : cast.scripted) {
        for (std::size_t number = 0; number < cast.componentsOf(entity).scripts.size(); ++number) {
            const Instance instance = instanceOf(entity, number);
            if (!instance.script)
                continue;
            m_instances.push_back(instance);
            for (const auto& [trigger, function] : instance.script->handlers) {
                std::vector<Instance>& list =
                    m_listeners[static_cast<std::size_t>(entryOf(trigger).moment)];
                if (list.empty() || list.back().entity != entity || list.back().number != number)
                    list.push_back(instance);
                if (entryOf(trigger).showsPrompt)
                    m_prompting.push_back(entity);
            }
        }
    }
}

bool ScriptRunner::canBeDragged(std::size_t entity) {
    for (std::size_t number = 0; number < m_rules.m_cast.componentsOf(entity).scripts.size();
         ++number)
        if (const LoadedScript* script = instanceOf(entity, number).script)
            for (const auto& [trigger, function] : script->handlers)
                if (entryOf(trigger).drags)
                    return true;
    return false;
}

void ScriptRunner::test(const Instance& instance, TriggerMoment moment, const std::string& name,
                        const std::string& sender) {
    for (const auto& [trigger, function] : instance.script->handlers)
        if (entryOf(trigger).moment == moment)
            TriggerSensor(m_rules, instance.entity,
                          firstScriptRule + instance.number * rulesPerScript +
                              static_cast<std::size_t>(trigger),
                          name, sender)
                .test(ruleFor(trigger));
}

void ScriptRunner::test(std::size_t entity, TriggerMoment moment, const std::string& name,
                        const std::string& sender) {
    for (std::size_t number = 0; number < m_rules.m_cast.componentsOf(entity).scripts.size();
         ++number)
        if (const Instance instance = instanceOf(entity, number); instance.script)
            test(instance, moment, name, sender);
}

void ScriptRunner::testAll(TriggerMoment moment, const std::string& name,
                           const std::string& sender) {
    for (const Instance& instance : m_listeners[static_cast<std::size_t>(moment)])
        if (!m_rules.m_state.entities[instance.entity].removed)
            test(instance, moment, name, sender);
}

void ScriptRunner::queue(std::size_t entity, std::size_t rule, const std::string& other,
                         const std::string& name) {
    constexpr std::size_t mostQueued = 500'000;
    const Instance instance = instanceOf(entity, (rule - firstScriptRule) / rulesPerScript);
    if (!instance.script)
        return;
    if (m_queue.size() == mostQueued) {
        m_rules.report({instance.script->name, 1, "it has been set off too often in one step"}, {});
        m_rules.m_session.stoppedScripts.insert(instance.script->name);
        return;
    }
    const auto trigger = static_cast<Trigger>((rule - firstScriptRule) % rulesPerScript);
    // To a rule's test, the tiles count as the entity itself.
    const bool isTile = entryOf(trigger).feelsImpacts && other == m_rules.m_cast.idOf(entity);
    m_queue.push_back({instance, trigger, isTile ? "" : other, name});
}

ScriptProgress& ScriptRunner::progressOf(const Instance& instance) const {
    std::vector<ScriptProgress>& all = m_rules.m_state.memories.of(instance.entity).scripts;
    if (instance.number >= all.size())
        all.resize(instance.number + 1);
    return all[instance.number];
}

void ScriptRunner::invoke(const Instance& instance, ScriptCall call) {
    std::set<std::string>& stopped = m_rules.m_session.stoppedScripts;
    if (progressOf(instance).stopped || m_rules.transition ||
        (!stopped.empty() && stopped.contains(instance.script->name)))
        return;
    call.script = instance.script;
    call.entity = instance.entity;
    call.number = instance.number;
    try {
        m_rules.m_machine.call(m_rules.m_game, call);
    } catch (const LuaError& error) {
        // Without its actions, `start` may stumble over what they would have spawned.
        if (call.skipsActions && !error.isOverBudget)
            return;
        m_rules.report(error, {});
        progressOf(instance).stopped = true;
        if (call.function == instance.script->start)
            progressOf(instance).script = 0; // It starts afresh once it has been mended.
        if (error.isOverBudget)
            stopped.insert(instance.script->name);
    }
}

void ScriptRunner::start(const Instance& instance) {
    const LoadedScript& script = *instance.script;
    ScriptProgress& progress = progressOf(instance);
    const bool hasStarted = progress.script == script.nameHash;
    if (progress.stopped || (hasStarted && progress.start == script.startHash))
        return;
    if (!hasStarted)
        progress = {script.nameHash};
    progress.start = script.startHash;
    if (script.start)
        invoke(instance, {.function = *script.start, .skipsActions = hasStarted});
}

void ScriptRunner::tick() {
    const SimState& state = m_rules.m_state;
    for (const Instance& instance : m_instances)
        if (!state.entities[instance.entity].removed)
            start(instance);
    for (const Instance& instance : m_instances) {
        while (!state.entities[instance.entity].removed) {
            std::vector<ScriptTimer>& timers = progressOf(instance).timers;
            if (timers.empty() || timers.front().dueAt > state.levelState.clock)
                break;
            const std::string function = std::move(timers.front().function);
            timers.erase(timers.begin());
            invoke(instance, {.name = function});
        }
        if (instance.script->tick && !state.entities[instance.entity].removed)
            invoke(instance, {.function = *instance.script->tick, .parameters = "dt"});
    }
}

void ScriptRunner::callHandlers() {
    while (!m_queue.empty()) {
        for (const Queued& queued : std::exchange(m_queue, {})) {
            m_hasActed = true;
            start(queued.instance);
            for (const auto& [trigger, function] : queued.instance.script->handlers)
                if (trigger == queued.trigger)
                    invoke(queued.instance, {.function = function,
                                             .parameters = entryOf(trigger).handler,
                                             .name = queued.name,
                                             .other = queued.other});
        }
    }
}

} // namespace dabble
