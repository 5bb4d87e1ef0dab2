#include "core/game/analysis/playtest/lock_watch.h"

#include "core/sim/animation/frame_boxes.h"
#include "core/sim/rules/evaluator.h"

namespace dabble::playtest {
namespace {

/// 0 or 1 for a body that is close to one of the gate's two long sides.
std::optional<std::size_t> sideOfGate(const Bounds& gate, const Bounds& body) {
    const bool isUpright = gate.size().y >= gate.size().x;
    const auto turned = [&](Vec2 vector) { return isUpright ? vector : Vec2(vector.y, vector.x); };
    const Vec2 offset = turned(body.centre() - gate.centre());
    const Vec2 half = turned(gate.size()) / 2;
    if (std::abs(offset.y) > half.y || std::abs(offset.x) > half.x + 2 * turned(body.size()).x)
        return std::nullopt;
    return offset.x < 0 ? 0 : 1;
}

} // namespace

bool conditionsHold(const Sim& sim, ScriptMachine& machine, std::size_t owner,
                    const std::vector<Comparison>& conditions) {
    const Cast& cast = sim.cast();
    const GameView game{cast, sim.state(), sim.solids()};
    const std::string_view other =
        cast.players.empty() ? std::string_view() : cast.idOf(cast.players.front());
    machine.startStep();
    try {
        return Evaluator(machine, game, {owner, other}).countHolding(conditions) ==
               conditions.size();
    } catch (const LuaError&) {
        return false;
    }
}

std::optional<std::string> LockWatch::look(const Sim& sim, const LevelGuide& guide,
                                           std::size_t player, RouteMemory& memory) {
    const Cast& cast = sim.cast();
    const Bounds body = bodyOf(cast, sim.state(), player).bounds();
    std::optional<std::string> passed = lookAtDoors(sim, guide, body, memory);
    for (std::size_t i = 0; i < guide.gates.size(); ++i) {
        const Gate& gate = guide.gates[i];
        const std::uint32_t bit = 1U << i;
        const auto index = cast.indexOf(gate.id);
        if (!index || length(sim.state().entities[*index].position - gate.bounds.centre()) > 1e-3) {
            memory.gateSides = {memory.gateSides[0] & ~bit, memory.gateSides[1] & ~bit};
        } else if (const auto side = sideOfGate(gate.bounds, body)) {
            if ((~memory.gateSides[*side] & memory.gateSides[1 - *side] & bit) != 0)
                passed = gate.id;
            memory.gateSides[*side] |= bit;
        }
    }
    return passed;
}

std::optional<std::string> LockWatch::lookAtDoors(const Sim& sim, const LevelGuide& guide,
                                                  const Bounds& body, RouteMemory& memory) {
    const Cast& cast = sim.cast();
    std::optional<std::string> passed;
    m_lockedExits.clear();
    for (std::size_t i = 0; i < guide.lockedDoors.size(); ++i) {
        const auto index = cast.indexOf(guide.lockedDoors[i]);
        if (!index || (memory.unlockedDoors >> i & 1) != 0)
            continue;
        const Door& door = *cast[*index].door;
        if (conditionsHold(sim, m_machine, *index, door.conditions))
            memory.unlockedDoors |= 1U << i;
        else if (!door.level.empty() && door.level != guide.name)
            m_lockedExits[door.level] = guide.lockedDoors[i];
        else if (const auto end = cast.indexOf(door.target);
                 end && bodyOf(cast, sim.state(), *end).bounds().meets(body))
            passed = guide.lockedDoors[i];
    }
    return passed;
}

std::optional<std::string> LockWatch::leaveFor(const std::string& level, RouteMemory& memory) {
    const std::map<std::string, std::string> exits = std::exchange(m_lockedExits, {});
    memory.unlockedDoors = 0;
    memory.gateSides = {};
    const auto found = exits.find(level);
    return found == exits.end() ? std::nullopt : std::optional(found->second);
}

} // namespace dabble::playtest
