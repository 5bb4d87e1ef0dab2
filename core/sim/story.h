#pragma once

// The part of a sim's state that rules make and read.

#include "core/model/links.h"
#include "core/sim/beat_state.h"

#include <set>

namespace dabble {

/// How play has changed a level. A cast is the authored level with these laid over it.
struct Alterations {
    std::vector<Shared<Entity>> spawned;
    std::set<std::string> removed;
    std::map<std::pair<std::string, std::string>, Key> assigned; ///< By id and path.

    bool operator==(const Alterations&) const = default;
    bool isEmpty() const { return spawned.empty() && removed.empty() && assigned.empty(); }
};

struct RuleId {
    std::string entity;
    std::size_t number = 0;

    bool operator==(const RuleId&) const = default;
    bool operator<(const RuleId& other) const {
        return entity == other.entity ? number < other.number : entity < other.entity;
    }
};

/// A rule that has fired and has actions left. It outlasts its entity.
struct Script {
    RuleId rule;
    std::string other; ///< What set it off.
    Shared<std::vector<Deed>> deeds;
    Box place; ///< Where its entity last was.
    bool mirrored = false;
    std::size_t next = 0;
    std::int64_t resumesAt = 0; ///< By the level's clock.
    bool speaking = false;

    bool operator==(const Script&) const = default;
};

/// A rule that looped, and fires no more in this run.
struct StoppedRule {
    std::string level;
    RuleId rule;
    std::string prefab; ///< If its entity was spawned, which stops the rule in all of that kind.

    bool operator==(const StoppedRule&) const = default;
};

struct Dialogue {
    std::string speaker;
    std::string text;
    double letters = 0; ///< How many bytes of the text are showing.

    bool operator==(const Dialogue&) const = default;
};

/// A value on its way to another, by the level's clock.
struct Glide {
    std::int64_t start = 0;
    std::int64_t ticks = 0;

    bool operator==(const Glide&) const = default;
    double shareAt(std::int64_t clock) const {
        return clock >= start + ticks
                   ? 1
                   : static_cast<double>(clock - start) / static_cast<double>(ticks);
    }
};

struct CameraState {
    Vec2 centre;        ///< What the game shows, shake and all.
    Vec2 anchor;        ///< The middle of the dead zone.
    std::string camera; ///< The entity that has the view.
    std::string focus;  ///< What a rule has it look at, in place of the player.
    Vec2 left;          ///< From where it should be to where a glide began.
    Glide glide;
    std::optional<double>
        jumping;      ///< Its target has just leapt; it is to follow in so many seconds.
    double shake = 0; ///< In pixels.
    Glide shaking;

    bool operator==(const CameraState&) const = default;
};

enum class Outcome : std::uint8_t { Playing, Won, Lost };

/// What lasts from level to level.
struct Story {
    Variables variables;
    std::string mission;
    Outcome outcome = Outcome::Playing;
    std::vector<StoppedRule> stopped;
    int hastyExits = 0;  ///< Levels in a row that were left as soon as they began.
    SongProgress song{}; ///< For the next level to carry on with.

    bool operator==(const Story&) const = default;
};

/// What belongs to one visit to a level.
struct SceneState {
    std::string level;
    std::int64_t clock = 0; ///< Ticks since it began, not counting a pause.
    Story onArrival;
    std::string arrivedAt;
    Alterations alterations;
    std::uint64_t spawnCount = 0;
    std::map<std::string, std::int64_t> expiries; ///< By id.
    std::vector<Script> scripts;
    std::set<RuleId> fired;                            ///< Of those that fire once.
    std::set<std::pair<RuleId, std::string>> meetings; ///< Who is inside or touching what.
    std::vector<std::string> triggers; ///< The triggers that timelines passed in the last step.
    std::optional<Dialogue> dialogue;
    Color fadeFrom;
    Color fadeTo;
    Glide fading;
    bool over = false; ///< Won or lost, with no level to go to.
    CameraState camera;
    BeatState beat;

    bool operator==(const SceneState&) const = default;
    Color fade() const { return mixed(fadeFrom, fadeTo, fading.shareAt(clock)); }
};

inline std::int64_t ticksIn(double seconds) {
    return std::llround(seconds * ticksPerSecond);
}

} // namespace dabble
