// Reading a dialogue, and picking one of its choices.

#include "core/sim/rules/rule_runner.h"
#include "core/sim/screens/dialogue_layout.h"
#include "core/sim/screens/placing.h"

namespace dabble {

bool RuleRunner::pickChoice() {
    Dialogue& dialogue = *m_levelState.dialogue;
    const std::size_t count = dialogue.choices.size();
    if (const double way = m_state.pressed.direction().y; way != 0)
        dialogue.focus = (dialogue.focus + (way > 0 ? count - 1 : 1)) % count;
    if (followPointer(m_cast, m_state) || isClicked(m_state)) {
        const Vec2 pixel = pointerPixelOf(m_cast, m_state, true);
        const std::vector<Bounds> rows = dialogueLayoutOf(m_cast, m_state, dialogue.text).choices;
        for (std::size_t i = 0; i < count; ++i) {
            if (!rows[i].meets({pixel, pixel}))
                continue;
            dialogue.focus = i;
            if (isClicked(m_state))
                return true;
        }
    }
    return m_state.pressed.holds(Action::Jump);
}

void RuleRunner::advanceDialogue() {
    if (!m_levelState.dialogue)
        return;
    Dialogue& dialogue = *m_levelState.dialogue;
    const bool goesOn = m_state.pressed.holds(Action::Jump) || isClicked(m_state);
    if (!dialogue.isShownWhole()) {
        const auto all = static_cast<double>(dialogue.text.size());
        dialogue.letters =
            goesOn ? all
                   : std::min(all, dialogue.letters +
                                       m_cast.project().settings.dialogueSpeed * secondsPerTick);
        return;
    }
    if (dialogue.choices.empty() ? !goesOn : !pickChoice())
        return;
    for (RunningRule& running : m_levelState.runningRules) {
        if (!std::exchange(running.speaking, false) || dialogue.choices.empty() ||
            running.blocks.empty())
            continue;
        RunningBlock& block = running.blocks.back();
        block.first = dialogue.choices[dialogue.focus].number;
        block.next = block.end = block.first + 1;
    }
    m_levelState.dialogue.reset();
}

} // namespace dabble
