#pragma once

#include "core/model/assets/timeline.h"
#include "core/sim/hosting/host_state.h"

namespace dabble {

struct Splash {
    std::size_t entity = 0;
    std::size_t liquid = 0;
    double speed = 0;
};

/// Flowing liquid has come down, or has been used up by a reaction.
struct Landing {
    std::size_t liquid = 0;
    Vec2 place;
    double speed = 0;
    double area = 0;
    Color steam{}; ///< Of a reaction.
};

struct PassedCue {
    const Cue* cue = nullptr; ///< Part of the snapshot that is playing.
    std::optional<std::size_t> entity;
};

struct Hurt {
    std::string entity;
    double damage = 0;
};

struct RuleSound {
    std::string name;
    double volume = 1;
    Vec2 position;
};

enum class MarkerKind : std::uint8_t { Jump, Splash, Trigger, Arrival, Death, Edit };

/// A moment of a run that is worth finding again.
struct Marker {
    MarkerKind kind = MarkerKind::Jump;
    std::string name; ///< An entity's id, a level's name, or a timeline's trigger.
    std::int64_t tick = 0;

    bool operator==(const Marker&) const = default;
};

/// The entities that rules added, changed and removed in one step. The others keep their indices.
struct CastChanges {
    struct Removal {
        std::size_t index = 0;
        std::string id;
    };

    std::vector<std::size_t> added;
    std::vector<std::size_t> changed;
    std::vector<Removal> removed;
    bool tiles = false; ///< Some have been set.

    bool isEmpty() const { return added.empty() && changed.empty() && removed.empty() && !tiles; }
};

/// What happened in one step, for sound and effects.
struct Events {
    std::vector<Splash> splashes;
    std::vector<Landing> landings;
    std::vector<Marker> marks; ///< Players' deaths, and rules that something set off.
    std::vector<PassedCue> cues;
    std::vector<RuleSound> sounds;
    std::vector<std::string> laneSounds; ///< The sounds of the rhythm notes that were played.
    std::vector<Hurt> hurts;
    std::vector<Burst> bursts;
    std::vector<std::string> printed; ///< By scripts, each after its file and line.
    CastChanges changes;
    bool recast = false;  ///< The host has changed more than `changes` can say.
    bool arrived = false; ///< A level began or was resumed.
    bool resumed = false;
    bool rebound = false; ///< A menu or a dialogue has changed what the keys do.

    /// Whether the actions that are of use, or their keys, may have changed.
    bool changeControls() const { return arrived || rebound || !changes.isEmpty(); }
};

} // namespace dabble
