#pragma once

// The part of the simulation's state that rules read and write.

#include "core/model/queries/links.h"
#include "core/sim/hosting/host_state.h"
#include "core/sim/rhythm/beat_state.h"
#include "core/sim/spawns.h"

#include <set>

namespace dabble {

/// The changes that rules and the host have made to a level. A cast is the authored level with
/// these applied.
struct RuntimeOverrides {
    Spawns spawns;
    std::set<std::string> removed;
    std::map<std::pair<std::string, std::string>, Key> assigned; ///< By id and path.
    /// The host's values as JSON, by id and path. `assigned` goes over them.
    std::map<std::pair<std::string, std::string>, std::string> patched;

    bool operator==(const RuntimeOverrides&) const = default;
    bool isEmpty() const {
        return spawns.entries.empty() && removed.empty() && assigned.empty() && patched.empty();
    }
};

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

/// A rule that has fired and has actions left. It keeps running if its entity is removed.
struct RunningRule {
    RuleId rule;
    std::string prefab; ///< Set if the rule's entity was spawned.
    std::string other;  ///< The id of the entity that triggered the rule.
    Shared<std::vector<RuleAction>> actions;
    std::size_t slot = 0; ///< Where to look for the rule's entity first.
    Muzzle muzzle{};      ///< Where the rule's entity was at its last action, or at its removal.
    std::size_t next = 0;
    std::int64_t resumesAt = 0; ///< By the level's clock.
    bool speaking = false;

    bool operator==(const RunningRule&) const = default;
};

struct Dialogue {
    std::string speaker;
    std::string text;
    double letters = 0; ///< How many bytes of the text are showing.

    bool operator==(const Dialogue&) const = default;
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
    std::optional<Dialogue> dialogue;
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
