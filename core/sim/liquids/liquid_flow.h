#pragma once

#include "core/sim/liquids/flow/flow_field.h"
#include "core/sim/physics/physics.h"

namespace dabble {

/// Runs the liquids that flow, with their inflows, drains, pumps and reactions. All that lasts is
/// in `SimState::flow`.
class LiquidFlow {
public:
    /// Fills the liquids that are new or have another shape, and removes those that are gone. With
    /// `refills`, all start afresh. Returns whether any liquid flows, or did.
    bool follow(const Cast& cast, Physics& physics, SimState& state, bool refills);
    /// Call after the physics step.
    void step(const Cast& cast, Physics& physics, SimState& state, Events& events);

private:
    FlowRegion m_region;
};

/// The flowing liquid of a state, once it has followed the walls.
FlowField fieldOf(Physics& physics, SimState& state);

/// The entity whose liquid an inflow pours. None unless that liquid is flowing.
std::optional<std::size_t> pouredBy(const Cast& cast, const SimState& state, std::size_t inflow);

} // namespace dabble
