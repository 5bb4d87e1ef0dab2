#pragma once

#include "core/model/math/broad_phase.h"
#include "core/sim/cast.h"

namespace dabble {

/// Finds which of some entities are near a place, as they stand at one moment. An entity counts
/// wherever its box or hurt box has been during the last step, and a liquid wherever it may be.
class NearbyQuery {
public:
    NearbyQuery(const Cast& cast, const SimState& state, Cast::Indices entities);

    /// Replaces `found` with the entities whose bounds meet `area`, in the order that they were
    /// given in.
    void find(const Bounds& area, Cast::Indices& found) const;
    Cast::Indices in(const Bounds& area) const;

private:
    Cast::Indices m_entities;
    BroadPhase m_places; ///< By position in `m_entities`.
};

} // namespace dabble
