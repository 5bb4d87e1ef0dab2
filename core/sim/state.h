#pragma once

#include "core/model/assets/project.h"
#include "core/model/assets/replay.h"
#include "core/model/queries/animation_rules.h"
#include "core/sim/component_states.h"
#include "core/sim/creatures/creature_state.h"
#include "core/sim/entity_memory.h"
#include "core/sim/events.h"
#include "core/sim/liquids/flow/flow_state.h"
#include "core/sim/session_state.h"

namespace dabble {

/// A value of `EntityState::rule`: a rehearsal or a dance move has forced the sequence.
inline constexpr int forcedRule = -2;
/// The same for a Play sequence action: until the sequence's end, and for good.
inline constexpr int playedRule = -3;
inline constexpr int keptRule = -4;
/// The clock of a timeline that has not started.
inline constexpr double stoppedClock = -1;

const char* stanceName(Stance stance);

enum class DeathCause : std::uint8_t { None, Hazard, Crushed, Rule, Fell, Drowned };

struct PlayerState {
    Stance stance = Stance::Airborne;
    bool leaping = false;  ///< Jumping out of a liquid, and so left to gravity until it falls.
    bool steering = false; ///< Walking or swimming, not just being carried.
    int idleTicks = 0;
    Vec2 drift{};
    Vec2 groundNormal{0, 1};
    Vec2 groundVelocity{};
    std::optional<Vec2> lastStood{};
    double momentum = 0;  ///< Sideways speed kept from the last platform stood on.
    double stroke = 0;    ///< The current swimming speed, in the fish swim style.
    bool jumping = false; ///< The jump's own gravity applies, not the level's.
    // These two keep the arc of the jump in progress, even if the player's agility changes.
    double jumpGravity = 0;
    double jumpFootSpeed = 0;
    bool jumped = false;   ///< A jump began in this step.
    bool cuttable = false; ///< Releasing Jump would shorten the jump.
    bool onLedge = false;  ///< Standing on a one-way platform.
    bool onFloat = false;  ///< Standing on a body that floats, such as a raft.
    bool passing = false;  ///< One-way platforms let the player through.
    bool releasedLadder =
        false;              ///< Has let go of a ladder, and must press Up or Down again to grab it.
    bool interacts = false; ///< Uses a door or the like in this step.
    bool tapping = false;   ///< Up was pressed in a liquid, and is still held.
    int coyoteTicks = 0;    ///< Ticks left in which a jump is allowed after leaving the ground.
    /// Ticks left in which an early press of Jump still counts.
    int bufferTicks = 0;
    int dropTicks = 0;
    int bobTicks = 0;
    int upTicks = 0;
    int deadTicks = 0;
    DeathCause deathCause = DeathCause::None; ///< The cause of the last death.
    std::optional<Vec2> respawnPosition{};    ///< The respawn position, once one is set.
    Vec2 shove{};       ///< The fading velocity that rules have added to the player's own.
    bool aimed = false; ///< A rule turns the player, so walking does not mirror it.
    std::optional<double> crouch{}; ///< Set while it crouches: how much shorter it is.

    bool operator==(const PlayerState&) const = default;
};

struct PatrolState {
    bool turned = false; ///< It is on its way back.
    bool grounded = false;
    double carried = 0; ///< How far moving ground has taken it, and its range with it.

    bool operator==(const PatrolState&) const = default;
};

/// The move that a player or a chaser is making.
struct Activity {
    Move move = Move::None;
    bool began = false; ///< In the last step.

    bool operator==(const Activity&) const = default;

    /// Call once in each step. `again` is set if the same move starts anew.
    void become(Move next, bool again = false) { *this = {next, again || next != move}; }
};

/// The clocks of the bob, spin, fade, flash and distortion components.
struct MotionClocks {
    double bob = 0;  ///< In swings.
    double spin = 0; ///< The angle.
    // The ticks that these have played. A rule's start counts as the first.
    int fade = 0;
    int flash = 0;
    int distortion = 0;

    bool operator==(const MotionClocks&) const = default;
};

struct EntityState {
    Vec2 position{};
    Vec2 velocity{};
    double rotation = 0;
    double spin = 0;
    bool removed = false; ///< A rule has removed the entity, or the slot is vacant.
    bool mirrored = false;
    bool awake = true;
    bool weightless = false; ///< Gravity is skipped in the coming step.
    bool pinned = false;     ///< Held still by the editor, as during a drag.
    bool moved = false;      ///< The pose changed in the last step.
    bool watched = false;    ///< `LevelState::overlaps` may have entries for the entity's rules.
    /// Where the last step's motion began. A teleport takes this along, and so is no motion.
    Vec2 previous{};

    int liquid = noIndex; ///< The index of the liquid entity that this entity is in.
    double surface = 0;   ///< The y of that liquid's surface at this entity.
    Vec2 propulsion{};    ///< The part of `velocity` that drag does not act on.

    double pathDistance = 0;
    double wiggleDistance = 0;
    int sequence = noIndex;
    double sequenceTicks = 0; ///< The playing sequence's clock.
    double sequenceSpeed = 1;
    std::int64_t sequenceAge = 0; ///< Ticks since the sequence began, whatever its speed.
    int rule = noIndex;           ///< The animation rule that chose the sequence.
    double heading = 0;           ///< The angle last moved in, for sprites with directions.

    std::int64_t age = 0; ///< Steps for which the entity's rules have run.
    double damage = 0;
    int safeTicks = 0; ///< Ticks of invulnerability left.
    int stunTicks = 0;
    bool reached = false; ///< This entity is the active respawn point.
    Activity activity{};
    MotionClocks motions{};
    HostControl host{};
    PatrolState patrol{};
    PlayerState player{};

    bool operator==(const EntityState&) const = default;
    Vec2 travel() const { return position - previous; }
    void teleportTo(Vec2 place) { position = previous = place; }
    void pin() {
        pinned = true;
        velocity = propulsion = {};
        spin = 0;
    }
    /// Drag never quite stops a body, and a body that has not stopped cannot sleep.
    void stopIfCreeping() {
        if (std::abs(velocity.x) + std::abs(velocity.y) + std::abs(spin) < 1e-7) {
            velocity = {};
            spin = 0;
        }
    }
    /// Whether the editor or the host decides where the entity is.
    bool isHeld() const { return pinned || host.driven; }
    bool isDead() const { return player.stance == Stance::Dead; }
};

/// Whether physics may move the entity, if it has mass.
inline bool isLoose(const EntityState& state) {
    return !state.isHeld() && !state.isDead();
}

/// The entity index that stands for the tiles in a contact.
inline constexpr std::uint32_t terrainEntity = 0xffffffff;

/// What Box2D needs to carry a contact point's forces into a rebuilt world.
struct ContactImpulse {
    std::uint32_t first = 0; ///< The lower of the two entities' indices.
    std::uint32_t second = 0;
    std::uint64_t pieces = 0; ///< Identifies the `TerrainEdge` or the polygon pieces in contact.
    Vec2 point;
    double normal = 0;
    double tangent = 0;

    bool operator==(const ContactImpulse&) const = default;
};

/// Something pressed on an entity's collider during the last step, however briefly.
struct Impact {
    std::uint32_t entity = 0;
    std::uint32_t other = 0;
    Vec2 normal; ///< Points at `entity`.

    bool operator==(const Impact&) const = default;
};

struct PointerState {
    PointerInput now;
    // In the last step
    Vec2 motion;
    bool pressed = false;
    bool released = false;
    /// It is down, or came up in this step after moving. What it holds goes that last way too.
    bool drags = false;
    bool drops = false; ///< It has let go, and has no way left to drag.

    bool operator==(const PointerState&) const = default;

    bool isDown() const { return now.button == PointerButton::Down; }
    bool isPresent() const { return now.button != PointerButton::Away; }
    /// Takes the input of a step.
    void follow(const Taps& taps);
};

struct PausedGame;

/// All that changes as a level plays. Entities have the indices of their `Cast`.
struct SimState {
    std::int64_t tick = 0;
    Input input;    ///< Held during the last step.
    Input pressed;  ///< Held in the last step and not in the one before.
    Input released; ///< The other way round.
    Input controls; ///< The part of `input` that reached the players: none in dialogue.
    Taps taps;      ///< Clicks and timed presses of the last step.
    PointerState pointer;
    std::vector<EntityState> entities;
    EntityMemories memories;
    std::vector<std::size_t> submerged;   ///< In order.
    std::vector<double> timelines;        ///< The clocks of the level's.
    std::vector<ContactImpulse> contacts; ///< As at the last rebuild, in order.
    std::vector<Impact> impacts; ///< In order of entity, for those that `Cast::feelsImpacts`.
    ComponentStates components;
    FlowState flow;
    SessionState session;
    LevelState levelState;
    /// The suspended game while the pause level is showing. Holds at most one item.
    std::vector<PausedGame> paused;

    bool operator==(const SimState& other) const;
    std::uint64_t hash() const;
    /// The hash as 16 hexadecimal digits.
    std::string hashText() const;
    std::size_t byteSize() const;
};

struct PausedGame {
    Project project;
    SimState state;

    bool operator==(const PausedGame&) const = default;
};

} // namespace dabble
