#pragma once

#include "core/model/schema/problem.h"

#include <cstdint>

namespace dabble {

/// Why a source file is not being reloaded.
struct SourceProblem {
    enum class Kind : std::uint8_t { Missing, Untrusted, Unreadable };

    Kind kind = Kind::Missing;
    std::string file;
    Problem problem; ///< As `dabble check` words it. A missing file is no problem to `check`.

    bool operator==(const SourceProblem& other) const {
        return kind == other.kind && file == other.file && problem.text() == other.problem.text();
    }
};

} // namespace dabble
