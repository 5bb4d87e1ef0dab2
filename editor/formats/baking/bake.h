#pragma once

#include "core/model/project.h"
#include "editor/jobs/job_progress.h"

namespace dabble {

/// For an entity that has more than the one effect.
enum class BakedPart : std::uint8_t { Whole, Ripples, Caustics };

/// What to bake: a range of a replay, or else a sprite with its palette's animations, or else an
/// entity with its parts.
struct BakeRequest {
    std::string level{};
    std::string entity{};
    std::optional<std::size_t> emitter{}; ///< Only that one of the entity's, and what it leaves.
    BakedPart part = BakedPart::Whole;
    std::string sprite{};
    std::string sequence{};
    std::optional<Replay> replay{};
    std::int64_t firstTick = 0;
    std::int64_t endTick = 0;

    /// A frame lasts a whole number of ticks, so this is rounded to 60 over one.
    int framesPerSecond = 30;
    double seconds = 0;            ///< Of the loop. With 0, as long as its motions take to repeat.
    int directions = 1;            ///< 1, 4 or 8.
    std::optional<double> speed{}; ///< At which it travels, in place of its own.
    bool transparent = true;
};

struct Baked {
    /// In full colour. Its frames are of one size, in a grid, with a sequence for each direction.
    Sprite sprite;
    std::vector<std::string> notes;
};

/// Throws `Error`, naming files from the project's folder, and `Cancelled`.
Baked bake(const Project& project, const BakeRequest& request, const JobProgress& progress = {});

/// Whether it swims or walks, so that directions and speed mean something.
bool isCreature(const Entity& entity);

/// How fast it goes by itself. 0 for what stays put.
double usualSpeedOf(const Entity& entity);

} // namespace dabble
