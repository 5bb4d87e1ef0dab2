// What rules and variables hear of the beat and of the rhythm's judgements.

#include "core/sim/beat.h"
#include "core/sim/director.h"
#include "core/sim/judging.h"

namespace dabble {
namespace {

bool answersJudgement(const Rule& rule, const Judgement& judgement) {
    const bool isHit = judgement.verdict == Verdict::Perfect || judgement.verdict == Verdict::Good;
    return rule.when == Trigger::Judgement && (rule.lane == 0 || rule.lane == judgement.lane + 1) &&
           (rule.verdict == Verdict::Hit ? isHit : rule.verdict == judgement.verdict);
}

} // namespace

void Director::heedBeat() {
    const std::vector<Judgement> judgements = lastJudgements(m_scene);
    if (const auto judge = judgeOf(m_cast))
        heedRhythm(*m_cast[*judge].rhythm, judgements);
    for (const std::size_t owner : m_cast.ruled) {
        const std::vector<Rule>& rules = m_cast[owner].rules;
        for (std::size_t number = 0; number < rules.size() && !m_removed.contains(owner);
             ++number) {
            const Rule& rule = rules[number];
            if ((rule.when == Trigger::Beat && passedBeat(m_scene.beat, rule.beats)) ||
                (rule.when == Trigger::SongEnd && m_scene.beat.songEnded))
                fire(owner, number);
            for (const Judgement& judgement : judgements)
                if (answersJudgement(rule, judgement))
                    fire(owner, number);
        }
    }
}

void Director::heedRhythm(const Rhythm& rhythm, const std::vector<Judgement>& judgements) {
    const RhythmState& state = m_scene.beat.rhythm;
    for (const Judgement& judgement : judgements) {
        setVariable(rhythm.scoreVariable,
                    valueOf(m_story.variables, rhythm.scoreVariable) + judgement.points);
        setVariable(rhythm.comboVariable, state.combo);
    }
    if (const auto measured = measuredLatency(state); measured && rhythm.calibrates)
        setVariable(rhythm.latencyVariable, std::round(*measured * 1000));
}

} // namespace dabble
