#pragma once

#include "core/sim/liquids/flow/flow_field.h"
#include "core/sim/liquids/liquid_body.h"
#include "core/sim/physics/solids.h"

namespace dabble {

/// What comes of flowing liquid that meets other liquid in one step. It may react and harden, and
/// it joins a liquid that has a fixed shape.
class LiquidMeetings {
public:
    /// `entities` has the entity of each flowing liquid.
    LiquidMeetings(const Cast& cast, const Solids& solids, SimState& state, Events& events,
                   FlowField& field, const Cast::Indices& entities);

    std::span<const FlowReaction> reactions() const { return m_reactions; }
    /// Call after the step, with what it made of `reactions`.
    void finish(std::span<const Reacted> reacted);

private:
    /// The number of the first of a flowing liquid's reactions that takes the entity's liquid.
    std::optional<std::size_t> reactionWith(std::uint32_t liquid, std::size_t other) const;
    /// `place` is in the world.
    void react(std::uint32_t liquid, std::size_t number, Vec2 place, Volume volume);
    /// The cell around a place that a reaction's tile or prefab would fill.
    std::optional<Bounds> crustAround(const Reaction& reaction, Vec2 place) const;
    void join(const LiquidBody& fixed);
    void joinAt(const LiquidBody& fixed, std::uint32_t liquid, Vec2 place, double speed,
                Volume volume);

    const Cast& m_cast;
    const Solids& m_solids;
    SimState& m_state;
    Events& m_events;
    FlowField& m_field;
    const Cast::Indices& m_entities;
    std::vector<FlowReaction> m_reactions;
    std::vector<std::size_t> m_numbers; ///< For each of `m_reactions`, among its liquid's.
};

} // namespace dabble
