#pragma once

#include "core/effects/water/ripple_field.h"
#include "core/effects/water/surface_marks.h"
#include "core/sim/cast.h"

#include <span>

namespace dabble {

/// A particle has fallen into water.
struct WaterDrop {
    Vec2 place;
    double strength = 1;   ///< 1 is a raindrop's.
    bool inLiquid = false; ///< It has crossed a liquid's surface, and not only landed in a pond.
};

/// Every ripple in a level: on water seen from above, and on the surfaces of liquids.
class Waters {
public:
    struct Water {
        std::size_t entity = 0; ///< Index in the cast.
        RippleField field;
        SurfaceMarks marks{};   ///< In place of the field, for a liquid that is no plain box.
        double recentDrops = 0; ///< How many particles have lately rung a pond.
    };
    using ById = std::map<std::string, Water, std::less<>>;

    /// Keeps the ripples of the waters that still have the same cells.
    void edit(const Cast& cast);
    /// Calls `edit` if the changes that rules made could affect any water.
    void apply(const Cast& cast, const CastChanges& changes);
    void step(const Cast& cast, const SimState& state, const Events& events,
              std::span<const Vec2> clicks, std::span<const WaterDrop> drops);
    /// A copy without the waters at rest. After an `edit`, the copy behaves like the original.
    Waters checkpoint() const;
    std::size_t byteSize() const;

    /// `ponds` has the entities with `ripples`, and `surfaces` has the entities with `liquid`.
    const ById& ponds() const { return m_ponds; }
    const ById& surfaces() const { return m_surfaces; }

    /// How far a liquid's surface is drawn above a place on it, in world units.
    static double waveAt(const Cast& cast, const SimState& state, const Water& surface, Vec2 place);
    /// How far ripples lift an entity's picture.
    double liftOf(const Cast& cast, const SimState& state, std::size_t entity) const;

private:
    void markLandings(const Cast& cast, const SimState& state, const Events& events);

    ById m_ponds;
    ById m_surfaces;
    std::vector<Water*> m_surfacesByEntity; ///< Only valid during a step.
};

} // namespace dabble
