#include "core/sim/screens/saved_games.h"

#include "core/model/io/json_reader.h"
#include "core/model/io/variables_json.h"
#include "core/model/queries/keying.h"
#include "core/model/schema/problem.h"
#include "core/sim/liquids/flow/stored_columns.h"
#include "core/sim/screens/player_data.h"

namespace dabble {
namespace {

constexpr const char* savedGameName = "dabble/saved_game";
constexpr const char* savedLevelName = "dabble/saved_level";

/// A name in a memory has three parts. Only the last may hold a line break.
struct MemoryName {
    std::string kind;
    std::string owner;
    std::string rest;

    static MemoryName of(const std::string& name) {
        const std::size_t first = std::min(name.find('\n'), name.size());
        const std::size_t second = std::min(name.find('\n', first + 1), name.size());
        const auto part = [&](std::size_t after, std::size_t end) {
            return after < end ? name.substr(after + 1, end - after - 1) : "";
        };
        return {name.substr(0, first), part(first, second), part(second, name.size())};
    }
};

void note(Variables& memory, const char* kind, std::string_view owner, std::string_view rest,
          VariableValue value = 1) {
    memory[std::string(kind).append("\n").append(owner).append("\n").append(rest)] =
        std::move(value);
}

/// Numbers and then text, as one text.
VariableValue packed(const std::vector<double>& numbers, const std::string& text = {}) {
    std::string all;
    for (const double number : numbers)
        all += numberText(number) + " ";
    return VariableValue::ofText(all + "\n" + text);
}

/// It has at least `count` numbers.
Key unpacked(const VariableValue& value, std::size_t count = 0) {
    const std::size_t end = std::min(value.text.find('\n'), value.text.size());
    Key key{.text = value.text.substr(std::min(end + 1, value.text.size()))};
    for (std::size_t at = 0, gap = 0; (gap = value.text.find(' ', at)) < end; at = gap + 1)
        key.value.push_back(
            std::clamp(numberInJson(value.text.substr(at, gap - at)).value_or(0), -1e9, 1e9));
    key.value.resize(std::max(key.value.size(), count));
    return key;
}

double withinLevel(double number) {
    return std::clamp(number, Hints().min, Hints().max);
}

/// What the level's start spawns would come twice, and what flies or expires is not worth keeping.
void noteSpawns(const Cast& cast, const SimState& state, Variables& memory) {
    const Spawns& spawns = state.levelState.overrides.spawns;
    const auto recalled = spawns.sourcesByRule.find({});
    for (std::size_t slot = 0;
         slot < spawns.entries.size() && cast.firstSpawned() + slot < cast.size(); ++slot) {
        const SpawnSlot& spawn = spawns.entries[slot];
        const std::size_t index = cast.firstSpawned() + slot;
        if (spawn.number == 0 || spawn.part != 0 || spawn.expiresAt != 0 || cast.isVacant(index) ||
            (cast.isLaunched(index) && state.entities[index].velocity != Vec2()))
            continue;
        const SpawnSource& source = spawns.sources[spawn.source];
        const bool wasRecalled =
            recalled != spawns.sourcesByRule.end() &&
            std::count(recalled->second.begin(), recalled->second.end(), spawn.source) > 0;
        const Vec2 place = state.entities[index].position;
        if ((spawn.bornAt > 0 || wasRecalled) && cast.project().prefabs.contains(source.name))
            note(memory, "spawn", std::to_string(slot), source.name,
                 packed({place.x, place.y, spawn.mirrored ? 1.0 : 0}, source.layer));
    }
}

void noteFired(const Cast& cast, const LevelState& level, Variables& memory) {
    for (const RuleId& rule : level.fired) {
        const auto owner = cast.indexOf(rule.entity);
        if (!owner || cast.isSpawned(*owner) ||
            rule.number >= cast.componentsOf(*owner).rules.size())
            continue;
        // A rule that is still under way must be able to fire again, or its end would never come.
        if (cast.componentsOf(*owner).rules[rule.number].when != triggerNamed("start") &&
            std::none_of(level.runningRules.begin(), level.runningRules.end(),
                         [&](const RunningRule& running) { return running.rule == rule; }))
            note(memory, "fired", rule.entity, std::to_string(rule.number),
                 static_cast<double>(rule.number));
    }
}

void recallSpawn(const Project& project, const std::string& name, const Key& saved,
                 Spawns& spawns) {
    const auto prefab = project.prefabs.find(name);
    if (prefab == project.prefabs.end() ||
        spawns.count + prefab->second->parts.size() > maxSpawned / 2)
        return;
    for (SpawnSlot slot{.number = ++spawns.lastNumber,
                        .origin = {withinLevel(saved.value[0]), withinLevel(saved.value[1])},
                        .source = spawns.sourceFor({}, name, prefab->second, saved.text),
                        .mirrored = saved.value[2] != 0};
         slot.part < prefab->second->parts.size(); ++slot.part)
        spawns.add(slot);
}

void recallTile(const std::string& layer, const std::vector<double>& saved, TileChanges& tiles) {
    const auto whole = [&](std::size_t i, double least, double most) {
        return static_cast<int>(std::clamp(saved[i], least, most));
    };
    tiles.set(layer, whole(0, -maxCellIndex, maxCellIndex), whole(1, -maxCellIndex, maxCellIndex),
              saved[2] < 0 ? Cell()
                           : Cell(whole(2, 0, maxTileId), whole(3, 0, maxTilesetsPerLayer - 1)));
}

} // namespace

Variables memoryOf(const Cast& cast, const SimState& state) {
    const LevelState& level = state.levelState;
    Variables memory;
    const auto isAuthored = [](const std::string& id) { return !id.starts_with('.'); };
    for (const std::string& id : level.overrides.removed)
        note(memory, "removed", id, {});
    for (const auto& [name, key] : level.overrides.assigned)
        if (isAuthored(name.first))
            note(memory, "set", name.first, name.second, packed(key.value, key.text));
    for (const std::string& id : level.overrides.steered)
        if (const auto index = cast.indexOf(id)) {
            const EntityState& body = state.entities[*index];
            note(memory, "pose", id, {},
                 packed({body.position.x, body.position.y, body.rotation, body.velocity.x,
                         body.velocity.y}));
        }
    for (const auto& [name, tween] : level.tweens)
        if (isAuthored(name.first))
            note(memory, name.second == positionPath ? "tweened" : "set", name.first, name.second,
                 packed(tween.to.value, tween.to.text));
    level.overrides.tiles.forEach([&](const std::string& layer, int x, int y, Cell cell) {
        note(memory, "tile", std::to_string(x) + " " + std::to_string(y), layer,
             packed({static_cast<double>(x), static_cast<double>(y),
                     static_cast<double>(cell.tile()), static_cast<double>(cell.tileset())}));
    });
    for (std::size_t index = 0;
         index < std::min(state.memories.byEntity.size(), cast.firstSpawned()); ++index)
        for (const auto& [name, value] : state.memories.byEntity[index].variables)
            note(memory, "variable", cast.idOf(index), name, value);
    for (std::size_t i = 0; i < state.timelines.size(); ++i)
        if (const Sequence& timeline = cast.authoredLevel().timelines[i];
            !timeline.autoplay && state.timelines[i] != stoppedClock)
            note(memory, "timeline", {}, timeline.name, state.timelines[i]);
    for (std::uint32_t number = 0; number < state.flow.liquids.size(); ++number)
        if (const FlowingLiquid& liquid = state.flow.liquids[number];
            !liquid.id.empty() && isAuthored(liquid.id))
            note(memory, "liquid", liquid.id, std::to_string(liquid.shapeKey),
                 packed(columnsOf(state.flow, number)));
    noteFired(cast, level, memory);
    noteSpawns(cast, state, memory);
    return memory;
}

void recallOverrides(const Project& project, const Variables& memory, RuntimeOverrides& overrides) {
    for (const auto& [name, value] : memory) {
        const auto [kind, owner, rest] = MemoryName::of(name);
        if (owner.starts_with('.'))
            continue;
        if (kind == "removed")
            overrides.removed.insert(owner);
        else if (kind == "set")
            overrides.assigned[{owner, rest}] = unpacked(value);
        else if (kind == "pose")
            overrides.steered.insert(owner);
        else if (kind == "tile")
            recallTile(rest, unpacked(value, 4).value, overrides.tiles);
        else if (kind == "spawn")
            recallSpawn(project, rest, unpacked(value, 3), overrides.spawns);
    }
}

void recallState(const Cast& cast, const Variables& memory, SimState& state) {
    for (const auto& [name, value] : memory) {
        const auto [kind, owner, rest] = MemoryName::of(name);
        for (const std::size_t number : cast.timelinesNamed(rest))
            if (kind == "timeline")
                state.timelines[number] = std::clamp(value.number, 0.0, 1e9);
        const auto index = cast.indexOf(owner);
        if (!index)
            continue;
        EntityState& body = state.entities[*index];
        if (kind == "variable") {
            state.memories.set(*index, rest, value);
        } else if (kind == "fired") {
            state.levelState.fired.insert(
                {owner, static_cast<std::size_t>(std::clamp(value.number, 0.0, 1e6))});
        } else if ((kind == "pose" || kind == "tweened") && cast.isLaunched(*index)) {
            const std::vector<double> pose = unpacked(value, 5).value;
            body.teleportTo({withinLevel(pose[0]), withinLevel(pose[1])});
            body.rotation = kind == "pose" ? wrapAngle(pose[2]) : body.rotation;
            body.velocity = shortenedTo({pose[3], pose[4]}, 120);
        }
    }
}

void recallLiquids(const Variables& memory, const FlowState& flow, FlowField field) {
    std::vector<std::pair<std::uint32_t, const VariableValue*>> recalled;
    for (const auto& [name, value] : memory) {
        const auto [kind, owner, rest] = MemoryName::of(name);
        if (const auto number = flow.numberOf(owner);
            kind == "liquid" && number && rest == std::to_string(flow.liquids[*number].shapeKey)) {
            field.remove(*number);
            recalled.emplace_back(*number, &value);
        }
    }
    std::sort(recalled.begin(), recalled.end(),
              [&](const auto& a, const auto& b) { return flow.isUnder(a.first, b.first); });
    for (const auto& [number, value] : recalled)
        fillColumns(field, number, unpacked(*value).value);
}

void saveGame(const Cast& cast, SimState& state) {
    const SimState& game = state.paused.empty() ? state : state.paused.front().state;
    const LevelState& level = game.levelState;
    SessionState& session = state.session;
    if (cast.project().isScreen(level.level) || session.outcome != Outcome::Playing)
        return;
    std::optional<Cast> frozen;
    const Cast& played = state.paused.empty() ? cast
                                              : frozen.emplace(state.paused.front().project,
                                                               level.level, level.overrides);
    std::string arrival = level.arrivedAt;
    for (const std::size_t index : played.respawnPoints)
        if (game.entities[index].reached && !game.entities[index].removed &&
            !played.isSpawned(index))
            arrival = played.idOf(index);

    Variables saved;
    note(saved, "arrival", {}, {}, VariableValue::ofText(arrival));
    note(saved, "mission", {}, {}, VariableValue::ofText(session.mission));
    for (const auto& [name, value] : session.variables)
        note(saved, "variable", {}, name, value);
    note(saved, "entry", "arrival", {}, VariableValue::ofText(level.arrivedAt));
    note(saved, "entry", "mission", {}, VariableValue::ofText(level.onArrival.mission));
    for (const auto& [name, value] : level.onArrival.variables)
        note(saved, "entry", "variable", name, value);
    if (const auto before = level.onArrival.levelMemories.find(level.level);
        before != level.onArrival.levelMemories.end())
        for (const auto& [name, value] : before->second)
            note(saved, "entry", "memory", name, value);
    std::map<std::string, Variables> memories = session.levelMemories;
    memories[level.level] = memoryOf(played, game);
    for (const auto& [owner, memory] : memories)
        for (const auto& [name, value] : memory)
            note(saved, "memory", owner, name, value);
    session.playerData[savedGameName] = VariableValue::ofText(variablesJson(saved));
    session.playerData[savedLevelName] = VariableValue::ofText(level.level);
}

std::string savedLevelOf(const SessionState& session) {
    return playerTextOf(session, savedLevelName);
}

std::string loadGame(const Settings& settings, SessionState& session) {
    std::string arrival;
    for (const auto& [name, value] : storedVariables(playerTextOf(session, savedGameName))) {
        const MemoryName split = MemoryName::of(name);
        // A variable that is itself saved, such as a high score, is newer than the saved game.
        const auto isNewer = [&](const Variable& variable) {
            return variable.saved && variable.name == split.rest;
        };
        if (split.kind == "arrival")
            arrival = value.text;
        else if (split.kind == "mission")
            session.mission = value.text;
        else if (split.kind == "memory")
            session.levelMemories[split.owner][split.rest] = value;
        else if (split.kind == "variable" &&
                 std::none_of(settings.variables.begin(), settings.variables.end(), isNewer))
            session.variables[split.rest] = value;
    }
    return arrival;
}

void recallArrival(SimState& state) {
    LevelState& level = state.levelState;
    level.onArrival.levelMemories.erase(level.level);
    for (const auto& [name, value] : storedVariables(playerTextOf(state.session, savedGameName))) {
        const auto [kind, part, rest] = MemoryName::of(name);
        if (kind != "entry")
            continue;
        if (part == "arrival")
            level.arrivedAt = value.text;
        else if (part == "mission")
            level.onArrival.mission = value.text;
        else
            (part == "memory" ? level.onArrival.levelMemories[level.level]
                              : level.onArrival.variables)[rest] = value;
    }
}

} // namespace dabble
