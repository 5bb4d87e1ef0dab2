#pragma once

#include "core/model/schema/value.h"

#include <map>
#include <set>
#include <vector>

namespace dabble {

/// What a game's own engine has asked of one entity.
struct HostControl {
    Color tint = white;
    bool driven = false;  ///< The host sets its pose, which `HostState::driven` has.
    bool stopped = false; ///< Its emitters give off nothing.

    bool operator==(const HostControl&) const = default;
};

/// How a driven body moves in a liquid. Its host applies the velocity.
struct Swimmer {
    bool swimming = false;
    Vec2 velocity;
    Vec2 drift; ///< The part of `velocity` that drag acts on.
    double rotation = 0;
    bool mirrored = false;
    double owedTicks = 0; ///< The time that the host has asked for, less the ticks worked out.

    bool operator==(const Swimmer&) const = default;
};

/// The pose of an entity that the host moves.
struct DrivenPose {
    Vec2 goal;       ///< Where the host has put it.
    Vec2 reached;    ///< Where the last step left it.
    Vec2 shown;      ///< `goal` between steps, and on the way there during one.
    Vec2 velocity{}; ///< By the host's clock.
    double turn = 0; ///< On top of the entity's own rotation.
    Swimmer swimmer{};

    bool operator==(const DrivenPose&) const = default;
};

/// Particles that the host or a rule has asked one of an entity's emitters for.
struct Burst {
    std::string entity;
    std::size_t emitter = 0;
    std::size_t count = 0;

    bool operator==(const Burst&) const = default;
};

/// What the host has asked of a level. It is empty in a game that Dabble runs alone.
struct HostState {
    std::map<std::string, DrivenPose> driven; ///< By id.
    int ticksToGoals = 0;                     ///< Steps in which to reach the driven poses' goals.
    std::vector<Burst> bursts;                ///< For the next step.
    std::set<std::string> changedVariables;   ///< Their rules fire in the next step.

    bool operator==(const HostState&) const = default;
};

/// The name that a host's solids are spawned under. No prefab can have it.
inline constexpr std::string_view hostSolid = "/solid";

} // namespace dabble
