#pragma once

#include <cstdint>
#include <initializer_list>

namespace dabble {

/// What having a component means to the rest of Dabble. A component's line in `Entity` lists its
/// traits, and code asks `hasTrait` in place of naming components.
enum class Trait : std::uint8_t {
    // The sim
    Upright,      ///< Collisions do not turn the body, and it has no friction.
    Walker,       ///< In a side view, the body does not catch on the seams between solids.
    Character,    ///< It overrides a patrol, and is no obstacle to followers, schools and legs.
    MovesItself,  ///< In a top-down level, neither the floor's drag nor the keys set its velocity.
    FacesItself,  ///< It sets the entity's mirroring, so an edit leaves that alone.
    RebuildsBody, ///< Adding or removing it rebuilds the physics world.
    Cosmetic,     ///< Its numbers move no body, so sweeps and the solver do not offer them.

    // Drawing
    DrawnPlain, ///< Without a sprite, the entity is drawn as a plain shape.
    Outlined,   ///< The viewport shows its extent, so the entity needs no marker.

    // Presets and baking
    Effect,      ///< Effect presets hold it.
    Baked,       ///< A bake copies it onto its stage.
    BakedBody,   ///< In a bake, the entity's own box is part of the picture.
    BakeOffered, ///< The bake dialog offers the entity even if it is not selected.
    Creature,    ///< A bake has the entity travel.
};

/// A set of traits.
class Traits {
public:
    constexpr Traits() = default;
    constexpr Traits(std::initializer_list<Trait> traits) {
        for (const Trait trait : traits)
            m_bits |= bitOf(trait);
    }

    constexpr bool contains(Trait trait) const { return (m_bits & bitOf(trait)) != 0; }

    static constexpr std::size_t capacity = 32;

private:
    static constexpr std::uint32_t bitOf(Trait trait) { return 1U << static_cast<int>(trait); }

    std::uint32_t m_bits = 0;
};

} // namespace dabble
