#include "core/sim/rhythm/dancers.h"

#include "core/sim/animation/animation.h"
#include "core/sim/judging.h"

namespace dabble {
namespace {

void endMoves(const Cast& cast, SimState& state) {
    std::erase_if(state.levelState.beat.rhythm.moving, [&](const std::string& id) {
        const auto index = cast.indexOf(id);
        if (!index)
            return true;
        EntityState& entity = state.entities[*index];
        const Sprite* sprite = cast.authoredSprite(*index);
        const Sequence* move = sprite ? playingSequence(*sprite, entity) : nullptr;
        if (move && entity.sequenceTicks < move->duration() * ticksPerSecond - 1)
            return false;
        entity.rule = noIndex;
        return true;
    });
}

void startMove(const Cast& cast, SimState& state, const std::string& who, const std::string& name,
               double pace) {
    if (who.empty() || name.empty())
        return;
    std::set<std::string>& moving = state.levelState.beat.rhythm.moving;
    for (const std::size_t index : cast.among(cast.animated, cast.withTag(who))) {
        EntityState& entity = state.entities[index];
        const Sprite& sprite = *cast.authoredSprite(index);
        const bool isRehearsed = entity.rule == forcedRule && !moving.contains(cast[index].id);
        const Sequence* move = !isRehearsed ? sequenceFor(sprite, name, entity.heading) : nullptr;
        if (!move)
            continue;
        entity.sequence = static_cast<int>(move - sprite.sequences.data());
        entity.sequenceTicks = 0;
        entity.sequenceAge = 0;
        entity.sequenceSpeed =
            move->beats == 0 ? 1 : move->duration() * pace / (move->beats * rowsPerBeat);
        entity.rule = forcedRule;
        moving.insert(cast[index].id);
    }
}

} // namespace

void moveDancers(const Cast& cast, SimState& state, double pace) {
    endMoves(cast, state);
    const auto judge = rhythmEntityOf(cast);
    if (!judge)
        return;
    const Rhythm& rhythm = *cast[*judge].rhythm;
    for (const Judgement& judgement : state.levelState.beat.rhythm.recent) {
        if (judgement.clock != state.levelState.clock || judgement.verdict == Verdict::Bonus)
            continue;
        startMove(cast, state,
                  judgement.verdict == Verdict::Demonstrated ? rhythm.opponent : rhythm.dancer,
                  judgement.verdict == Verdict::Miss
                      ? rhythm.stumble
                      : rhythm.lanes[static_cast<std::size_t>(judgement.lane)].move,
                  pace);
    }
}

} // namespace dabble
