#pragma once

// The part of the simulation's state that rules read and write.

#include "core/model/queries/links.h"
#include "core/sim/hosting/host_state.h"
#include "core/sim/rhythm/beat_state.h"
#include "core/sim/spawns.h"
#include "core/sim/tile_changes.h"

#include <set>
#include <tuple>

namespace dabble {

/// The changes that rules and the host have made to a level. A cast is the authored level with
/// these applied.
struct RuntimeOverrides {
    Spawns spawns;
    std::set<std::string> removed;
    std::map<std::pair<std::string, std::string>, Key> assigned; ///< By id and path.
    /// The host's values as JSON, by id and path. `assigned` goes over them.
    std::map<std::pair<std::string, std::string>, std::string> patched;
    std::set<std::string> steered; ///< The ids of the scenery that has been moved or turned.
    TileChanges tiles;

    bool operator==(const RuntimeOverrides&) const = default;
    bool isEmpty() const {
        return spawns.entries.empty() && removed.empty() && assigned.empty() && patched.empty() &&
               steered.empty() && tiles.isEmpty();
    }
};

// Numbers that stand for other parts of an entity, where that of a rule is needed.
inline constexpr std::size_t doorRule = 0xfffffff;
inline constexpr std::size_t gaugeRule = doorRule - 1;
inline constexpr std::size_t firstWeaponRule = gaugeRule - maxWeapons;
inline constexpr std::size_t firstMenuRule = firstWeaponRule - maxMenuItems;
inline constexpr std::size_t reactionRule = firstMenuRule - 1;
inline constexpr std::size_t firstScriptRule = doorRule + 1;
inline constexpr std::size_t rulesPerScript = 64; ///< Each trigger has one.

struct RuleId {
    std::string entity;
    std::size_t number = 0;

    bool operator==(const RuleId&) const = default;
    bool operator<(const RuleId& other) const {
        return entity == other.entity ? number < other.number : entity < other.entity;
    }
};

/// The place and the direction from which an entity spawns things.
struct Muzzle {
    Vec2 position;
    double rotation = 0; ///< Turns a spawn's offset.
    double aim = 0;      ///< Turns a spawn's velocity.
    bool mirrored = false;

    bool operator==(const Muzzle&) const = default;
};

/// The inner actions of an action such as If or Repeat, under way.
struct RunningBlock {
    bool isOtherwise = false;
    // The range of the actions that are done, and the next of them
    std::size_t first = 0;
    std::size_t end = 0;
    std::size_t next = 0;
    std::size_t laps = 0; ///< Those that are still to begin.
    /// For each of those laps, from the last to the next: the id of the other. Empty if it stays.
    std::vector<std::string> others{};
    std::string otherOutside{};

    bool operator==(const RunningBlock&) const = default;
};

/// A rule that has fired and has actions left. It keeps running if its entity is removed.
struct RunningRule {
    RuleId rule;
    std::string prefab; ///< Set if the rule's entity was spawned.
    std::string other;  ///< The id of the entity that triggered the rule.
    /// A copy of the rule's, made when it outlasts the step in which it fired.
    std::optional<Shared<std::vector<RuleAction>>> actions{};
    std::size_t slot = 0; ///< Where to look for the rule's entity first.
    Muzzle muzzle{};      ///< Where the rule's entity was at its last action, or at its removal.
    std::size_t next = 0;
    std::int64_t resumesAt = 0; ///< By the level's clock.
    bool speaking = false;
    std::vector<RunningBlock> blocks{}; ///< From the outermost inwards.
    std::string spawned{};              ///< The id of the entity that it spawned last.
    Variables variables{};              ///< Those of the rule's entity, once that is removed.

    bool operator==(const RunningRule&) const = default;
};

struct DialogueChoice {
    std::string text;
    std::size_t number = 0; ///< Among the actions inside the Ask action.

    bool operator==(const DialogueChoice&) const = default;
};

struct Dialogue {
    std::string speaker;
    std::string text;
    std::string portrait{};
    std::vector<DialogueChoice> choices{};
    std::size_t focus = 0; ///< Among `choices`.
    double letters = 0;    ///< How many bytes of the text are showing.

    bool operator==(const Dialogue&) const = default;

    bool isShownWhole() const { return letters >= static_cast<double>(text.size()); }
};

/// Shown over something that a player is at, and could interact with.
struct Prompt {
    std::string entity;
    std::string text;
    bool isLocked = false; ///< No key is shown.

    bool operator==(const Prompt&) const = default;
};

/// A menu's entity, and the number of one of its items.
using MenuItemId = RuleId;

struct MenuState {
    /// The ids of the menus that have been opened, each with the item that opened it. Only the last
    /// shows.
    std::vector<std::pair<std::string, MenuItemId>> opened;
    MenuItemId focus;
    MenuItemId warned;           ///< It shows its warning, for as long as it keeps the focus.
    std::set<MenuItemId> barred; ///< Their conditions do not hold.
    int keyTicks = 0;            ///< Ticks left in which the focused item waits for a key to bind.
    int heldTicks = 0;           ///< For how long the same direction has been held.
    std::optional<Vec2> pixel;   ///< Where in the picture the pointer was last seen.
    bool slides = false;         ///< The pointer holds the focused slider.
    /// A menu or a dialogue has had the pointer's press, which rules and weapons then do not get.
    bool hasPointer = false;

    bool operator==(const MenuState&) const = default;
};

/// What a weapon has fired.
struct Shot {
    std::string id;      ///< Of its root.
    std::string owner;   ///< The id of the weapon's carrier.
    std::string tag;     ///< Of its targets.
    double turnRate = 0; ///< 0 unless it homes.
    double range = 0;
    bool turned = false;

    bool operator==(const Shot&) const = default;
};

/// The timing of a transition between two values, in ticks of the level's clock.
struct Tween {
    std::int64_t start = 0;
    std::int64_t ticks = 0;

    bool operator==(const Tween&) const = default;
    double shareAt(std::int64_t clock) const {
        return clock >= start + ticks
                   ? 1
                   : static_cast<double>(clock - start) / static_cast<double>(ticks);
    }
};

struct PropertyTween {
    std::vector<double> from;
    Key to; ///< With the easing.
    Tween timing;

    bool operator==(const PropertyTween&) const = default;
};

/// Why a rule whose trigger came did not fire.
enum class Refusal : std::uint8_t { Condition, Off, Busy, Once, Chance, Stopped, Failure };

/// What has become of a rule lately, for the editor to show. Times are by the level's clock.
struct RuleLog {
    std::optional<std::int64_t> firedAt;
    std::optional<std::int64_t> refusedAt;
    Refusal refusal = Refusal::Condition;
    std::size_t condition = 0; ///< The first that did not hold.

    bool operator==(const RuleLog&) const = default;
    /// Whether the last news is that it did not fire, or that one of its actions failed.
    bool isRefused() const {
        return refusedAt > firedAt ||
               (refusedAt && refusedAt == firedAt && refusal == Refusal::Failure);
    }
};

/// Where Lua has failed: at a line of a script, or else in an expression of a rule.
struct LuaPlace {
    std::string script;
    int line = 0;
    RuleOrigin rule{};

    bool operator==(const LuaPlace&) const = default;
    bool operator<(const LuaPlace& other) const {
        return std::tie(script, line, rule) < std::tie(other.script, other.line, other.rule);
    }
};

struct CameraState {
    Vec2 centre;        ///< The centre of the view, including shake.
    Vec2 anchor;        ///< The middle of the dead zone.
    std::string camera; ///< The id of the active camera entity.
    /// The id of an entity that a rule has set to be followed instead of the player.
    std::string focus;
    Vec2 left; ///< The view's offset from its goal when the tween began.
    Tween glide;
    std::optional<double>
        jumping;      ///< Set when the target teleports: seconds for the view to catch up.
    double shake = 0; ///< In pixels.
    Tween shaking;
    double zoom = 1;
    double zoomFrom = 1;
    double zoomTo = 1;
    Tween zooming;

    bool operator==(const CameraState&) const = default;
};

enum class Outcome : std::uint8_t { Playing, Won, Lost };

/// The state that lasts from level to level.
struct SessionState {
    Variables variables;
    std::string mission;
    Outcome outcome = Outcome::Playing;
    std::set<RuleOrigin> stopped; ///< The loop guard has disabled these for the rest of the run.
    std::set<RuleOrigin> overflowing; ///< These have spawned past `maxSpawned`.
    int instantExits = 0;             ///< Levels in a row that were left as soon as they began.
    PlayingSong song{};               ///< The playing song, for the next level to continue.
    std::map<LuaPlace, std::string> failures{}; ///< With the first message from each place.
    std::set<std::string> stoppedScripts{};     ///< They failed to load, or used up a budget.
    Variables playerData{}; ///< Volumes, keys and the saved game: see `player_data.h`.
    std::map<std::string, Variables> levelMemories{}; ///< By level: see `saved_games.h`.

    bool operator==(const SessionState&) const = default;
};

/// The state of one visit to a level.
struct LevelState {
    std::string level;
    std::int64_t clock = 0; ///< Ticks since the level began, not counting pauses.
    SessionState onArrival;
    std::string arrivedAt;
    RuntimeOverrides overrides;
    std::vector<RunningRule> runningRules;
    std::multiset<RuleId> busy; ///< The running rules that have begun an action.
    std::set<RuleId> fired;     ///< The fire-once rules that have fired.
    /// Each rule, with the id of an entity that is inside or touching the rule's owner.
    std::set<std::pair<RuleId, std::string>> overlaps;
    std::vector<std::string> triggers; ///< The triggers that timelines passed in the last step.
    std::map<std::string, std::string> endedSequences; ///< In the last step, by entity id.
    std::map<std::pair<std::string, std::string>, PropertyTween> tweens; ///< By id and path.
    std::string dragged;           ///< The id of the entity that the pointer holds.
    std::map<RuleId, RuleLog> log; ///< Each rule's entity is named as `Cast::ruleOwnerOf` has it.
    std::vector<std::string> printed;    ///< The latest lines of scripts, for the editor to show.
    std::map<std::uint64_t, Shot> shots; ///< By the number of the spawn.
    /// In the last step: each entity's id, and the number of its joint.
    std::vector<std::pair<std::string, std::size_t>> brokenJoints;
    std::optional<Dialogue> dialogue;
    std::vector<Prompt> prompts;
    MenuState menus;
    bool atCheckpoint = false; ///< A player touched one in the last step.
    Color fadeFrom;
    Color fadeTo;
    Tween fading;
    bool over = false; ///< Won or lost, with no level to go to.
    CameraState camera;
    BeatState beat;
    HostState host;

    bool operator==(const LevelState&) const = default;
    Color fade() const { return mixed(fadeFrom, fadeTo, fading.shareAt(clock)); }
};

inline std::int64_t ticksIn(double seconds) {
    return std::llround(seconds * ticksPerSecond);
}

} // namespace dabble
