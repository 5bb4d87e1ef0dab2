#pragma once

#include "core/sim/sim.h"

namespace dabble {

/// What a game's own engine does to a sim between steps. Entities are named by index, and must
/// exist. One object carries out one command, whose changes are then in the sim's events.
class HostCommands {
public:
    /// JSON by path.
    using Patches = std::map<std::string, std::string>;

    /// Where the host has put an entity. What is not given stays.
    struct Move {
        std::size_t entity = 0;
        std::optional<Vec2> position{};
        std::optional<double> turn{};
    };

    /// What a host's character controller knows and wants in one of its frames.
    struct Stroke {
        Vec2 velocity;  ///< After the host's own collisions and jumps.
        Vec2 direction; ///< Zero to float.
        bool boosts = false;
        double seconds = 0;
    };

    explicit HostCommands(Sim& sim);

    /// Spawns a prefab of the sim's project, for which there must be room. Its root is the first of
    /// the entities that are added.
    void start(const std::string& prefab, const std::string& layer, Vec2 position, double lifetime);
    void remove(std::size_t entity);
    /// Sets properties, whose values must be valid, and whose paths must not end inside a value.
    void patch(std::size_t entity, const Patches& patches);

    /// Takes over the entities' poses. No parent may place any of them.
    void drive(std::span<const Move> moves);
    /// Has the next `ticks` steps cover the driven entities' moves of the last `seconds`.
    void pace(int ticks, double seconds);
    /// Puts the entity somewhere with no motion. One that is not driven starts afresh there.
    void place(std::size_t entity, Vec2 position);
    /// Leaves the entity to the sim again.
    void release(std::size_t entity, Vec2 velocity);
    void flip(std::size_t entity, bool mirrored);
    /// Works out the `Swimmer` of an entity with mass, and takes over its pose.
    void swim(std::size_t entity, const Stroke& stroke);

    // These three act on the entity's parts too.
    void tint(std::size_t entity, Color tint);
    void setStopped(std::size_t entity, bool stopped);
    /// With no `count`, each emitter gives its own burst. Those that deaths set off are left out.
    void burst(std::size_t entity, std::optional<std::size_t> count);

    /// The rules that wait for a change of the variable fire in the next step.
    void setVariable(const std::string& name, const VariableValue& value);
    /// Takes over a saved variable or a part of the player's data. No rule fires.
    void takeProgress(const std::string& name, const VariableValue& value);
    /// Fires the rules that wait for a timeline's trigger of this name, in the next step.
    void trigger(const std::string& name);

private:
    DrivenPose& takeOver(std::size_t entity);
    Cast::Indices withParts(std::size_t entity) const;
    /// Makes a new cast from the overrides.
    void recast();

    Sim& m_sim;
    const Cast& m_cast;
    SimState& m_state;
    HostState& m_host;
    RuleRunner m_rules;
};

} // namespace dabble
