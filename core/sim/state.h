#pragma once

#include "core/model/animation_rules.h"
#include "core/model/project.h"
#include "core/model/replay.h"
#include "core/sim/component_states.h"
#include "core/sim/creature_state.h"
#include "core/sim/events.h"
#include "core/sim/story.h"

namespace dabble {

inline constexpr int noIndex = -1;

/// In place of a rule's number: its sequence is being rehearsed.
inline constexpr int forcedRule = -2;
/// The clock of a timeline that has not started.
inline constexpr double stoppedClock = -1;

const char* stanceName(Stance stance);

enum class Demise : std::uint8_t { None, Hazard, Crushed, Rule };

struct PlayerState {
    Stance stance = Stance::Airborne;
    bool leaping = false;  ///< Jumping out of a liquid, and so left to gravity until it falls.
    bool steering = false; ///< Walking or swimming, not just being carried.
    int idleTicks = 0;
    Vec2 drift{};
    Vec2 groundNormal{0, 1};
    Vec2 groundVelocity{};
    double momentum = 0;    ///< Sideways, from the platform that it last stood on.
    double stroke = 0;      ///< A fish's own speed.
    bool jumping = false;   ///< Under its jump's own gravity.
    bool jumped = false;    ///< In this step.
    bool cuttable = false;  ///< Letting go of jump would shorten it.
    bool onLedge = false;   ///< What it stands on is one-way.
    bool passing = false;   ///< One-way platforms let it through.
    bool ladderShy = false; ///< It has let go, and Up or Down must be pressed anew.
    bool interacts = false; ///< In this step.
    bool tapping = false;   ///< Up went down in a liquid.
    int coyoteTicks = 0;    ///< These two are how long a jump is still allowed, and still wanted.
    int bufferTicks = 0;
    int dropTicks = 0;
    int bobTicks = 0;
    int upTicks = 0;
    int deadTicks = 0;
    Demise demise = Demise::None;    ///< Of its last death.
    std::optional<Vec2> returnsTo{}; ///< Its checkpoint.

    bool operator==(const PlayerState&) const = default;
};

struct EntityState {
    Vec2 position;
    Vec2 velocity;
    double rotation = 0;
    double spin = 0;
    bool mirrored = false;
    bool awake = true;
    bool weightless = false; ///< Gravity skips it in the coming step.
    bool pinned = false;     ///< Held where it is by an editor's pointer.
    bool moved = false;      ///< Its pose changed in the last step.

    int liquid = noIndex; ///< The entity that governs it.
    double surface = 0;   ///< The height of the liquid above it.
    Vec2 propulsion;      ///< The part of `velocity` that drag does not act on.

    double pathDistance = 0;
    double wiggleDistance = 0;
    int sequence = noIndex;
    double sequenceTicks = 0; ///< Its sequence's clock.
    double sequenceSpeed = 1;
    std::int64_t sequenceAge = 0; ///< Ticks since that began, whatever its speed.
    int rule = noIndex;           ///< The one that chose it.
    double heading = 0;           ///< Where it last went, for sprites with directions.

    std::int64_t age = 0; ///< Steps that its rules have seen.
    double damage = 0;
    int safeTicks = 0; ///< Of invulnerability.
    int stunTicks = 0;
    bool reached = false; ///< It is the checkpoint in use.
    bool turned = false;  ///< A patroller is on its way back.
    PlayerState player;

    bool operator==(const EntityState&) const = default;
    bool isDead() const { return player.stance == Stance::Dead; }
};

/// Whether physics may move it, if it has mass.
inline bool isLoose(const EntityState& state) {
    return !state.pinned && !state.isDead();
}

/// Stands for the tiles where a contact names its entities.
inline constexpr std::uint32_t terrainEntity = 0xffffffff;

/// What Box2D needs to carry a contact point's forces into a rebuilt world.
struct ContactImpulse {
    std::uint32_t entityA = 0;
    std::uint32_t entityB = 0;
    std::uint32_t pointId = 0;
    float normal = 0;
    float tangent = 0;
    std::uint64_t edge = 0; ///< Which `TerrainEdge`, and which pieces of polygons.

    bool operator==(const ContactImpulse&) const = default;
};

struct PausedGame;

/// All that changes as a level plays. Entities are in the order of their `Cast`.
struct SimState {
    std::int64_t tick = 0;
    Input input;    ///< Held during the last step.
    Input pressed;  ///< Held in the last step and not in the one before.
    Input controls; ///< What of `input` reached the players: nothing during dialogue.
    Taps taps;      ///< Those of the last step.
    std::vector<EntityState> entities;
    std::vector<std::size_t> submerged;   ///< In order.
    std::vector<double> timelines;        ///< The clocks of the level's.
    std::vector<ContactImpulse> contacts; ///< As at the last rebuild.
    ComponentStates components;
    Story story;
    SceneState scene;
    /// The game, while the pause level is showing. It is a list of at most one.
    std::vector<PausedGame> paused;

    bool operator==(const SimState& other) const;
    std::uint64_t hash() const;
    std::size_t byteSize() const;
};

struct PausedGame {
    Project project;
    SimState state;

    bool operator==(const PausedGame&) const = default;
};

} // namespace dabble
