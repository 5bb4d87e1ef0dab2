#pragma once

#include "core/model/components/move.h"
#include "core/model/schema/record.h"

namespace dabble {

/// What a particle takes from its entity at birth.
struct Relative {
    DABBLE_RECORD(Relative);
    DABBLE_PROPERTY(bool, position, true,
                    "Position is measured from the entity, not from the origin.");
    DABBLE_PROPERTY(bool, positionRotation, true, "Position turns and mirrors with the entity.");
    DABBLE_PROPERTY(bool, rotation, true, "The entity's rotation is added to the particle's.");
    DABBLE_PROPERTY(bool, scale, false,
                    "The entity's size multiplies position, velocity and the particle's size.");
    DABBLE_PROPERTY(bool, velocity, false, "The entity's velocity is added to the particle's.");
    DABBLE_PROPERTY(bool, velocityRotation, true,
                    "Velocity turns and mirrors with the entity. Switch it off for bubbles.");
};

enum class EmitWhen : std::uint8_t {
    Always,
    Submerged,
    Swimming,
    Boosting,
    Grounded,
    Walking,
    Airborne,
    Moving,
    Splash,
    OnDeath,
    InMove,
    OnCollision,
    Destroyed,
};

constexpr auto choicesOf(EmitWhen /*tag*/) {
    return std::array{"always",  "submerged",    "swimming", "boosting", "grounded",
                      "walking", "airborne",     "moving",   "splash",   "on_death",
                      "in_move", "on_collision", "destroyed"};
}

/// Swings the direction in which particles leave.
struct Oscillation {
    DABBLE_RECORD(Oscillation);
    DABBLE_PROPERTY(double, angle, 0, "How far the direction swings each way. 0 holds it still.",
                    .unit = Unit::Angle, .min = 0, .max = tau);
    DABBLE_PROPERTY(double, frequency, 2, "Swings there and back in a second.", .unit = Unit::Hertz,
                    .min = 0, .max = 30, .step = 0.02);
    DABBLE_PROPERTY(double, boostAngle, 1.5, "Scales the angle while the swimmer boosts.",
                    .unit = Unit::Factor, .min = 0, .max = 10);
    DABBLE_PROPERTY(double, boostFrequency, 2, "Scales the frequency while the swimmer boosts.",
                    .unit = Unit::Factor, .min = 0, .max = 10);
};

enum class EmitShape : std::uint8_t { Point, Line, Box, Circle, Ring, Path, Sprite, Pixels };

constexpr auto choicesOf(EmitShape /*tag*/) {
    return std::array{"point", "line", "box", "circle", "ring", "path", "sprite", "pixels"};
}

enum class DotStyle : std::uint8_t { Round, Soft, Square, Bubble };

constexpr auto choicesOf(DotStyle /*tag*/) {
    return std::array{"round", "soft", "square", "bubble"};
}

enum class TextureAnimation : std::uint8_t { Still, Play, OverLife, Random };

constexpr auto choicesOf(TextureAnimation /*tag*/) {
    return std::array{"still", "play", "over_life", "random"};
}

enum class Blend : std::uint8_t { Normal, Add };

constexpr auto choicesOf(Blend /*tag*/) {
    return std::array{"normal", "add"};
}

enum class Pops : std::uint8_t { Never, OutOfLiquid, InLiquid };

constexpr auto choicesOf(Pops /*tag*/) {
    return std::array{"never", "out_of_liquid", "in_liquid"};
}

enum class ParticleCollision : std::uint8_t { None, Bounce, Stick, Die };

constexpr auto choicesOf(ParticleCollision /*tag*/) {
    return std::array{"none", "bounce", "stick", "die"};
}

enum class RampOrder : std::uint8_t { OverLife, Random };

constexpr auto choicesOf(RampOrder /*tag*/) {
    return std::array{"over_life", "random"};
}

inline constexpr double largestCurveValue = 16;

struct CurvePoint {
    DABBLE_RECORD(CurvePoint);
    DABBLE_PROPERTY(double, time, 0, "0 is birth and 1 is death.", .min = 0, .max = 1,
                    .required = true);
    DABBLE_PROPERTY(double, value, 1, "The factor then.", .min = 0, .max = largestCurveValue,
                    .required = true);
};

struct ColorStop {
    DABBLE_RECORD(ColorStop);
    DABBLE_PROPERTY(double, time, 0, "0 is birth and 1 is death.", .min = 0, .max = 1,
                    .required = true);
    DABBLE_PROPERTY(Color, color, white, "The colour then.", .required = true);
};

/// The most particles that one emitter can have alive at once.
inline constexpr int maxParticles = 2'000'000;

struct Emitter {
    DABBLE_RECORD(Emitter);
    DABBLE_PROPERTY(bool, enabled, true, "When off, none are born and the living play out.");
    DABBLE_PROPERTY(
        EmitWhen, when, EmitWhen::Always,
        "What the entity must be doing. Swimming is steering under water. A splash is it, or "
        "anything, falling into liquid. On death and on collision follow another emitter's "
        "particles. Destroyed is as the entity is removed, or dies as a player.");
    DABBLE_PROPERTY(Move, move, Move::Dash, "The move that a player or a chaser is making.");
    DABBLE_PROPERTY(double, minDepth, 0.25,
                    "To count as under water, the entity's top must be this far below the surface.",
                    .unit = Unit::Length, .min = -100, .max = 100, .step = 0.02);
    DABBLE_PROPERTY(int, source, 0,
                    "The emitter, counted from 0, whose particles leave these as they die or hit.",
                    .min = 0, .max = 999, .step = 0.05);
    DABBLE_PROPERTY(double, spawnRate, 10, "Births on average. They come at random moments.",
                    .unit = Unit::PerSecond, .min = 0, .max = 1e7, .step = 0.2);
    DABBLE_PROPERTY(int, burst, 0,
                    "Born all at once when it starts, or at each splash, death or hit.", .min = 0,
                    .max = 1e6, .step = 0.2);
    DABBLE_PROPERTY(double, burstInterval, 0, "The burst comes again after this long. 0 is never.",
                    .unit = Unit::Seconds, .min = 0, .max = 3600, .group = "Births");
    DABBLE_PROPERTY(double, burstBeats, 0,
                    "The burst comes on the level's beat, every this many beats. With 0 it goes by "
                    "the clock.",
                    .min = 0, .max = 1000, .step = 0.05);
    DABBLE_PROPERTY(double, prewarm, 0, "It starts as if it had been running this long.",
                    .unit = Unit::Seconds, .min = 0, .max = 60, .step = 0.05);
    DABBLE_PROPERTY(int, cap, maxParticles,
                    "The most that live at once. Past it, the oldest die early.", .min = 1,
                    .max = maxParticles, .step = 10);
    DABBLE_PROPERTY(std::vector<std::string>, texture, {},
                    "Sprites to choose from. Without any, a particle is a dot.",
                    .refers = Refers::Sprite, .group = "Look");
    DABBLE_PROPERTY(TextureAnimation, animation, TextureAnimation::Play,
                    "Show a texture's first frame, play its first sequence from birth, stretch "
                    "that over the particle's life, or show one of its frames at random.");
    DABBLE_PROPERTY(std::vector<std::string>, colorMap, {},
                    "Palettes to choose from, in place of each texture's own.",
                    .refers = Refers::Palette);
    DABBLE_PROPERTY(DotStyle, dot, DotStyle::Round, "How a particle without a texture looks.");
    DABBLE_PROPERTY(Color, color, white, "A dot's colour. It also tints a texture.",
                    .group = firstRows);
    DABBLE_PROPERTY(Blend, blend, Blend::Normal, "Cover what is behind, or add light to it.",
                    .group = "Look");
    DABBLE_PROPERTY(Range, opacity, Range(1), "0 is invisible and 1 is solid.", .min = 0, .max = 1);
    DABBLE_PROPERTY(Range, duration, Range(1), "A particle's lifetime.", .unit = Unit::Seconds,
                    .min = 0, .max = 3600, .group = firstRows);
    DABBLE_PROPERTY(RandomSize, scale, RandomSize(Range(0.125)),
                    "A particle's size. It is drawn at least one pixel wide.", .unit = Unit::Length,
                    .min = 0, .max = 1000, .step = 0.005);
    DABBLE_PROPERTY(Range, rotation, {}, "Counter-clockwise.", .unit = Unit::Angle, .min = -1000,
                    .max = 1000, .group = "Look");
    DABBLE_PROPERTY(Range, spin, {}, "Counter-clockwise.", .unit = Unit::AngularSpeed, .min = -1000,
                    .max = 1000, .step = 0.05);
    DABBLE_PROPERTY(bool, faceVelocity, false,
                    "Points a particle's right side the way that it moves.");
    DABBLE_PROPERTY(Range2, position, {}, "Where a particle is born.", .unit = Unit::Length,
                    .step = 0.02, .group = "Place");
    DABBLE_PROPERTY(std::string, point, {},
                    "A point of its sprite's frames, which stands in for the entity's centre.",
                    .refers = Refers::Point);
    DABBLE_PROPERTY(EmitShape, shape, EmitShape::Point,
                    "Spreads births evenly around the position. Sprite is the opaque pixels of the "
                    "entity's sprite. With Pixels, each burst breaks that into its own pixels.");
    DABBLE_PROPERTY(Vec2, shapeSize, Vec2(1, 1),
                    "The shape's width and height. A line has only width.", .unit = Unit::Length,
                    .min = 0, .max = 1e5, .step = 0.02);
    DABBLE_PROPERTY(Range2, velocity, {}, "How a particle moves.", .unit = Unit::Speed, .min = -1e4,
                    .max = 1e4, .step = 0.02, .group = firstRows);
    DABBLE_PROPERTY(Range, speed, {}, "Added to velocity, along the direction.",
                    .unit = Unit::Speed, .min = -1e4, .max = 1e4, .step = 0.02);
    DABBLE_PROPERTY(Range, direction, Range(0, tau),
                    "Where speed points. In a circle or a ring it is also where a particle is "
                    "born, so it moves outward.",
                    .unit = Unit::Angle, .min = -1000, .max = 1000);
    DABBLE_PROPERTY(Vec2, acceleration, {}, "Gravity or wind, in world directions.",
                    .unit = Unit::Acceleration, .min = -1e4, .max = 1e4, .step = 0.05);
    DABBLE_PROPERTY(double, drag, 0, "How quickly it slows. It coasts speed / drag.",
                    .unit = Unit::PerSecond, .min = 0, .max = 1000, .step = 0.02,
                    .group = "Motion");
    DABBLE_PROPERTY(double, drift, 0, "The share of a liquid's flow that carries it along.",
                    .min = 0, .max = 1, .group = "Solids and liquids");
    DABBLE_PROPERTY(Pops, pops, Pops::Never,
                    "Ends it at the surface: out of liquid for bubbles, in liquid for rain.");
    DABBLE_PROPERTY(Range, fadeTime, {}, "It fades out over this last part of its life. 0 pops.",
                    .unit = Unit::Seconds, .min = 0, .max = 3600, .group = "Look");
    DABBLE_PROPERTY(Range, zIndex, {}, "Added to the entity's z. Below 0 is behind the entity.",
                    .step = 0.1);
    DABBLE_PROPERTY(Range, lit, Range(1), "How much ambient and point lights colour it.", .min = 0,
                    .max = 1);
    DABBLE_PROPERTY(bool, flowStreaks, false,
                    "Fills the entity and shows its liquid's flow. The spawn rate is then for each "
                    "square unit.",
                    .group = "Solids and liquids");
    DABBLE_PROPERTY(std::vector<CurvePoint>, sizeOverLife, {},
                    "Multiplies its size, by points in order of time.", .hidden = true,
                    .group = "Over its life");
    DABBLE_PROPERTY(std::vector<CurvePoint>, opacityOverLife, {},
                    "Multiplies its opacity, by points in order of time.", .hidden = true);
    DABBLE_PROPERTY(std::vector<ColorStop>, colorOverLife, {},
                    "Multiplies its colour, by stops in order of time.", .hidden = true);
    DABBLE_PROPERTY(Oscillation, oscillation, {}, "Swings the particles' velocity to and fro.",
                    .group = firstRows);
    DABBLE_PROPERTY(Relative, relative, {}, "What a particle takes from the entity at birth.");
    DABBLE_PROPERTY(std::string, name, {}, "What the editor calls it.", .group = firstRows);
    DABBLE_PROPERTY(double, spacing, 0,
                    "One more is born each time that it has travelled this far. 0 is never.",
                    .unit = Unit::Length, .min = 0, .max = 1000, .step = 0.005, .group = "Births");
    DABBLE_PROPERTY(std::vector<Vec2>, points, std::vector({Vec2(-1, 0), Vec2(0, 1), Vec2(1, 0)}),
                    "The path along which particles are born, from the position.",
                    .unit = Unit::Length, .step = 0.0625, .group = "Place");
    DABBLE_PROPERTY(bool, outward, false,
                    "Speed points away from the shape's centre, and not along the direction.");
    DABBLE_PROPERTY(bool, spriteColors, false, "A particle takes the colour of its pixel.");
    DABBLE_PROPERTY(double, forces, 1, "Scales how entities with a Force move it.",
                    .unit = Unit::Factor, .min = 0, .max = 100, .group = "Motion");
    DABBLE_PROPERTY(Range, orbit, {},
                    "It circles the emitter counter-clockwise, and moves along with it.",
                    .unit = Unit::AngularSpeed, .min = -100, .max = 100, .step = 0.05);
    DABBLE_PROPERTY(bool, follows, false, "It moves along with the entity.");
    DABBLE_PROPERTY(ParticleCollision, collision, ParticleCollision::None,
                    "What it does at tiles and at colliders without mass.", .group = firstRows);
    DABBLE_PROPERTY(double, bounce, 0.5, "The share of its speed into a solid that it keeps.",
                    .min = 0, .max = 1);
    DABBLE_PROPERTY(double, friction, 0.3, "0 slides on and on, and 1 soon stops.", .min = 0,
                    .max = 10);
    DABBLE_PROPERTY(double, ripple, 0,
                    "Scales the wave that it makes in a liquid or in ripples. 1 is a raindrop's.",
                    .unit = Unit::Factor, .min = 0, .max = 10, .group = "Solids and liquids");
    DABBLE_PROPERTY(double, stretch, 0,
                    "It points the way that it moves, and is longer by its travel in this time.",
                    .unit = Unit::Seconds, .min = 0, .max = 10, .step = 0.001, .group = "Look");
    DABBLE_PROPERTY(double, ribbon, 0, "A ribbon behind it shows its way over this long.",
                    .unit = Unit::Seconds, .min = 0, .max = 4, .step = 0.005);
    DABBLE_PROPERTY(std::string, ramp, {}, "A palette whose colours multiply its own, in steps.",
                    .refers = Refers::Palette, .group = firstRows);
    DABBLE_PROPERTY(Range, rampIndices, Range(0, 255),
                    "The ramp's first and last index. Clear colours are skipped.", .min = 0,
                    .max = 255, .step = 0.1, .whole = true);
    DABBLE_PROPERTY(RampOrder, rampOrder, RampOrder::OverLife,
                    "It goes through the ramp over its life, or keeps one colour at random.");
    DABBLE_PROPERTY(std::vector<CurvePoint>, speedOverLife, {},
                    "Multiplies how far it moves, by points in order of time.", .hidden = true,
                    .group = "Over its life");
    DABBLE_PROPERTY(std::vector<CurvePoint>, spinOverLife, {},
                    "Multiplies its spin, by points in order of time.", .hidden = true);
    DABBLE_PROPERTY(std::vector<CurvePoint>, dragOverLife, {},
                    "Multiplies its drag, by points in order of time.", .hidden = true);

    bool uses(std::string_view key) const;
    /// True if particles are born where those of the emitter `source` die or hit.
    bool hasSource() const { return when == EmitWhen::OnDeath || when == EmitWhen::OnCollision; }
    /// True if particles are spawned by events, and not at `spawnRate`.
    bool answersEvents() const {
        return hasSource() || when == EmitWhen::Splash || when == EmitWhen::Destroyed;
    }
    bool readsSprite() const { return shape >= EmitShape::Sprite && !flowStreaks; }
    bool breaksSprite() const { return shape == EmitShape::Pixels && !flowStreaks; }
};

/// The emitter whose particles set off emitter `index`. None if it has no source, if that is
/// missing, or if the sources run in a circle.
inline std::optional<std::size_t> sourceEmitterOf(const std::vector<Emitter>& emitters,
                                                  std::size_t index) {
    std::size_t at = index;
    for (std::size_t steps = 0; at < emitters.size() && steps < emitters.size(); ++steps) {
        if (!emitters[at].hasSource())
            return at == index ? std::nullopt
                               : std::optional(static_cast<std::size_t>(emitters[index].source));
        at = static_cast<std::size_t>(emitters[at].source);
    }
    return std::nullopt;
}

} // namespace dabble
