#pragma once

#include "core/model/assets/project.h"
#include "editor/jobs/job_progress.h"

namespace dabble {

/// The limit of the js13k contest.
inline constexpr int usualJsBudget = 13'312;

/// What one asset adds to the zip. Neighbours compress together, so this is an estimate.
struct JsShare {
    Refers kind = Refers::Nothing; ///< `Nothing` stands for the decoder and the archive's headers.
    std::string name{};
    std::size_t bytes = 0;
};

struct JsExport {
    std::string text;                         ///< ASCII, except in the latin-1 encoding.
    JsEncoding encoding = JsEncoding::Base64; ///< Never `Smallest`.
    std::size_t zippedSize = 0;
    std::vector<JsShare> shares{}; ///< The largest first. They add up to `zippedSize`.
    std::vector<std::string> notes{};
};

/// The script that `docs/javascript.md` describes, for a project with no errors. The same project
/// always gives the same text. Throws `Error` for a map that is too large, and `Cancelled`.
JsExport exportJs(const Project& project, JsEncoding encoding, const JobProgress& progress = {});

} // namespace dabble
