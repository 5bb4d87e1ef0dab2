#pragma once

#include "core/model/assets/project.h"
#include "editor/jobs/job_progress.h"

namespace dabble {

/// What to bake: a range of a replay, or else a sprite with its palette's animations, or else an
/// entity with its parts.
struct BakeRequest {
    std::string level{};
    std::string entity{};
    /// Bakes only this emitter of the entity, and the emitters that its particles trigger.
    std::optional<std::size_t> emitter{};
    BakedPart part = BakedPart::Whole;
    std::string sprite{};
    std::string sequence{};
    std::optional<Replay> replay{};
    std::int64_t firstTick = 0;
    std::int64_t endTick = 0;

    /// A frame lasts a whole number of ticks, so this is rounded to 60 divided by a whole number.
    int framesPerSecond = 30;
    /// The loop's length. 0 means the time that its motions take to repeat.
    double seconds = 0;
    int directions = 1;            ///< 1, 4 or 8.
    std::optional<double> speed{}; ///< Overrides the entity's own speed of travel.
    bool transparent = true;
};

struct Baked {
    /// In full colour. Its frames are of one size, in a grid, with a sequence for each direction.
    Sprite sprite;
    std::vector<std::string> notes;
};

/// Throws `Error`, naming files from the project's folder, and `Cancelled`.
Baked bake(const Project& project, const BakeRequest& request, const JobProgress& progress = {});

/// Whether the entity swims or walks, so that directions and speed apply.
bool isCreature(const Entity& entity);

/// The speed at which the entity moves by itself. 0 if it stays put.
double usualSpeedOf(const Entity& entity);

} // namespace dabble
