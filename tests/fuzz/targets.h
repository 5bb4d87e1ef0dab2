#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace dabble::test {

/// A parser under test. Its input is a few files in one string: see `packFiles`.
struct FuzzTarget {
    const char* name;
    /// Returns whether the parser accepted the input. Throwing `Error` is a valid refusal; any
    /// other exception is a defect.
    bool (*run)(std::string_view input);
    std::vector<std::string> (*seeds)();
};

std::span<const FuzzTarget> fuzzTargets();

} // namespace dabble::test
