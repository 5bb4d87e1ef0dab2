// Finding what the players could interact with.

#include "core/sim/animation/frame_boxes.h"
#include "core/sim/rules/rule_runner.h"

namespace dabble {

std::optional<std::string> RuleRunner::promptOfRules(std::size_t owner, std::size_t player) {
    const std::vector<Rule>& rules = m_cast.componentsOf(owner).rules;
    for (std::size_t i = 0; i < rules.size(); ++i)
        if (entryOf(rules[i].when).showsPrompt && isEnabled(owner, i) &&
            !m_levelState.fired.contains({m_cast.idOf(owner), i}) &&
            testConditions(owner, i, rules[i].conditions, std::string(m_cast.idOf(player))) ==
                rules[i].conditions.size())
            return rules[i].prompt;
    return std::nullopt;
}

std::optional<Prompt> RuleRunner::promptFor(std::size_t player) {
    const Bounds body = bodyOf(m_cast, m_state, player).bounds();
    const auto isAt = [&](std::size_t owner) {
        return !m_state.entities[owner].removed &&
               bodyOf(m_cast, m_state, owner).bounds().overlapArea(body) > 0;
    };
    // One prompt is enough for each player, and one with a key is the most use.
    std::optional<Prompt> found;
    const auto offer = [&](std::size_t owner, const std::string& text, bool isLocked) {
        if (!found || (found->isLocked && !isLocked))
            found = {m_cast.idOf(owner), m_game.filledIn(text, {.self = owner}), isLocked};
    };
    for (const std::size_t owner : m_cast.doors) {
        if (!isAt(owner))
            continue;
        const Door& door = *m_cast.componentsOf(owner).door;
        const bool isLocked =
            testConditions(owner, doorRule, door.conditions, std::string(m_cast.idOf(player))) !=
            door.conditions.size();
        if (!isLocked || !door.lockedPrompt.empty())
            offer(owner, isLocked ? door.lockedPrompt : door.prompt, isLocked);
    }
    for (const std::size_t owner : m_cast.prompting)
        if (const auto text = isAt(owner) ? promptOfRules(owner, player) : std::nullopt)
            offer(owner, *text, false);
    for (const std::size_t owner : m_scripts.prompting())
        if (isAt(owner))
            offer(owner, {}, false);
    return found;
}

void RuleRunner::promptPlayers() {
    std::vector<Prompt> prompts;
    for (const std::size_t player : m_cast.players) {
        if (isGone(player) || m_state.entities[player].host.driven || m_levelState.dialogue)
            continue;
        if (const std::optional<Prompt> found = promptFor(player))
            prompts.push_back(*found);
    }
    m_levelState.prompts = std::move(prompts);
}

} // namespace dabble
