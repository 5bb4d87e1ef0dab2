#pragma once

namespace dabble {

/// Call this last in a `try` that would else end with a call through a pointer. WebKit 2.50's
/// interpreter of WebAssembly lets an exception from such a call pass the `catch`.
void endTry();

} // namespace dabble
