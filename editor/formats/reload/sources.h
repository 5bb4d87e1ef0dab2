#pragma once

// Reloading every kind of source. The editor's watcher, `dabble reload`, `check` and the exports
// all go through here, so they agree on what has changed.

#include "core/model/assets/project.h"
#include "core/model/schema/problem.h"
#include "editor/document/storage/trust.h"
#include "editor/jobs/job_progress.h"

namespace dabble {

/// A file that is reloaded as a whole, and the asset that it goes into. A map stands for all of its
/// levels and tilesets, and `asset` is the first of those levels.
struct Source {
    Refers kind = Refers::Nothing;
    std::string asset;
    std::string file;

    auto operator<=>(const Source&) const = default;
    /// Such as `levels/forest.json`.
    std::string assetPath() const;
};

/// The sources that have reloading turned on, in the order in which to reload them.
std::vector<Source> sourcesToReload(const Project& project);

struct Reload {
    enum class Outcome : std::uint8_t { Unchanged, Changed, Missing, Untrusted, Failed };

    Outcome outcome = Outcome::Unchanged;
    QStringList files{};     ///< Every file and folder whose change may change the outcome.
    QStringList untrusted{}; ///< The places outside the project that need the user's consent.
    std::string failure{};
    std::vector<std::string> notes{};
    std::vector<std::string> clashes{};
};

/// Merges the source's changes into the project, which is untouched unless the outcome is
/// `Changed`. The project's source paths must be absolute. Throws only `Cancelled`.
Reload reloadSource(Project& project, const Source& source, const Trust& trust,
                    const JobProgress& progress = {});

/// What to tell the user of a source that is not trusted or could not be read.
Problem whyNotReloaded(const Source& source, const Reload& reload);

/// A warning for each source that is newer than its asset, cannot be read, or is not trusted. A
/// missing source gets no warning, since a project works without its sources.
std::vector<Problem> checkSources(const Project& project, const Trust& trust,
                                  const JobProgress& progress = {});

} // namespace dabble
