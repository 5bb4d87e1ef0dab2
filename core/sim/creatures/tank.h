#pragma once

#include "core/sim/liquids/liquid_body.h"
#include "core/sim/nearby_query.h"

namespace dabble {

/// The liquid that holds a school.
class Tank {
public:
    /// None if the school starts outside all liquids.
    static std::optional<Tank> of(const Cast& cast, const SimState& state, std::size_t school,
                                  const NearbyQuery& liquids);

    /// What holds the centres of the fish, if the liquid is a plain box.
    std::optional<Box> box() const { return m_shaped ? std::nullopt : std::optional(m_box); }
    /// The place nearest to `wanted` that has room for a fish which is at `from`.
    Vec2 held(Vec2 from, Vec2 wanted) const;
    bool isDryAt(Vec2 place) const { return m_shaped && !m_shaped->stretchAt(place); }
    Vec2 currentAt(Vec2 place) const;

private:
    Box m_box; ///< Of a plain liquid, shrunk by a fish's size.
    std::optional<LiquidBody> m_shaped;
    double m_margin = 0;
};

} // namespace dabble
