#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace dabble::test {

/// A parser under test. Its input is a few files in one string: see `packFiles`.
struct FuzzTarget {
    const char* name;
    /// Returns whether the parser took the input. Refusing with `Error` is as good; anything else
    /// that is thrown is a defect.
    bool (*run)(std::string_view input);
    std::vector<std::string> (*seeds)();
};

std::span<const FuzzTarget> fuzzTargets();

} // namespace dabble::test
