#pragma once

#include <string_view>

namespace dabble::test {

/// Reads `input` as a sequence of calls of the C interface, on worlds of `bundle`. Returns whether
/// it was long enough to do much. Aborts if the library reports a fault of its own, or if a
/// restored state differs from the one that was saved.
bool runCallSequence(std::string_view bundle, std::string_view input);

} // namespace dabble::test
