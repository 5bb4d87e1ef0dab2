// Taking the rules that have fired through their actions.

#include "core/sim/rules/action_runner.h"
#include "core/sim/rules/muzzle.h"

namespace dabble {

const std::vector<RuleAction>& RuleRunner::actionsOf(const RunningRule& running) const {
    return running.actions ? **running.actions
                           : m_cast.componentsOf(running.slot).rules[running.rule.number].actions;
}

void RuleRunner::locate(RunningRule& running) const {
    if (const auto owner = m_cast.indexOf(running.rule.entity, running.slot))
        running.muzzle = ownMuzzleOf(m_cast, m_state, *owner);
}

void RuleRunner::keepRunningRules() {
    std::set<std::string_view> gone;
    for (const std::size_t index : changes.removed)
        if (!m_levelState.runningRules.empty() && !m_cast.componentsOf(index).rules.empty())
            gone.insert(m_cast.idOf(index));
    for (RunningRule& running : m_levelState.runningRules) {
        if (!running.actions)
            running.actions = Shared(actionsOf(running));
        if (!gone.contains(running.rule.entity))
            continue;
        locate(running);
        running.variables =
            variablesOf(m_cast, m_state, *m_cast.indexOf(running.rule.entity, running.slot));
    }
}

void RuleRunner::abandon(RunningRule& running) const {
    running.blocks.clear();
    running.next = actionsOf(running).size();
}

void RuleRunner::endLap(RunningRule& running) {
    RunningBlock& block = running.blocks.back();
    const auto isPresent = [this](const std::string& id) {
        const auto index = m_game.indexOf(id);
        return index && !m_state.entities[*index].removed;
    };
    for (; !block.others.empty() && !isPresent(block.others.back()); --block.laps)
        block.others.pop_back();
    if (block.laps == 0) {
        running.other = std::move(block.otherOutside);
        running.blocks.pop_back();
        return;
    }
    if (!spend(1)) {
        m_session.stopped.insert(originOf(running.rule, running.prefab));
        abandon(running);
        return;
    }
    --block.laps;
    block.next = block.first;
    if (!block.others.empty()) {
        running.other = std::move(block.others.back());
        block.others.pop_back();
    }
}

void RuleRunner::advance(RunningRule& running) {
    while (!running.speaking && running.resumesAt <= m_levelState.clock && !transition) {
        const std::vector<RuleAction>* actions = &actionsOf(running);
        std::size_t* next = &running.next;
        for (RunningBlock& block : running.blocks) {
            const RuleAction& outer = (*actions)[*next - 1];
            actions = block.isOtherwise ? &outer.otherwise : &outer.actions;
            next = &block.next;
        }
        if (!running.blocks.empty() && *next == running.blocks.back().end) {
            endLap(running);
            continue;
        }
        if (*next == actions->size())
            return;
        const RuleAction& action = (*actions)[*next];
        if (entryOf(action.kind).waitsForDialogue && m_levelState.dialogue)
            break;
        ++*next;
        try {
            ActionRunner(*this, running, {}).perform(action);
        } catch (const LuaError& error) {
            report(error, originOf(running.rule, running.prefab));
            if (const auto owner = m_cast.indexOf(running.rule.entity, running.slot))
                refuse(*owner, running.rule.number, Refusal::Failure);
            abandon(running);
        }
    }
    locate(running);
}

void RuleRunner::advanceRunningRules() {
    std::vector<RunningRule>& all = m_levelState.runningRules;
    const auto waits = [this](const RunningRule& running) {
        return running.speaking || running.resumesAt > m_levelState.clock;
    };
    const auto isOver = [&](const RunningRule& running) {
        return !waits(running) && running.blocks.empty() &&
               running.next == actionsOf(running).size();
    };
    // An action may fire more rules, which join the end of the list.
    for (std::size_t i = 0; i < all.size() && !transition; ++i) {
        if (waits(all[i]))
            continue;
        RunningRule running = std::move(all[i]);
        const bool wasBusy = running.next > 0;
        if (!m_session.stopped.empty() &&
            m_session.stopped.contains(originOf(running.rule, running.prefab)))
            abandon(running);
        advance(running);
        if (!wasBusy && running.next > 0)
            m_levelState.busy.insert(running.rule);
        all[i] = std::move(running);
    }
    std::erase_if(all, [&](const RunningRule& running) {
        if (isOver(running) && running.next > 0)
            m_levelState.busy.erase(m_levelState.busy.find(running.rule));
        return isOver(running);
    });
}

} // namespace dabble
