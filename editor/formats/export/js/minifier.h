#pragma once

#include <map>
#include <string>

namespace dabble {

/// JavaScript for each upper-case constant of a decoder's source, by name.
using JsConstants = std::map<std::string, std::string>;

struct MinifiedJs {
    std::string setup;    ///< The statements before the export.
    std::string function; ///< The value that is exported.
};

/// Minifies the file `name` of `resources/decoder`. Handles only the syntax that those files use.
///
/// A constant with an upper-case name is replaced by its value in `constants` wherever it is read.
/// Of `if (CONSTANT) {...} else {...}` only one branch is kept. The exported function loses the
/// parameters that it then does not read. Names become single letters, but never c, u or k.
MinifiedJs minifiedDecoder(const std::string& name, const JsConstants& constants);

/// A flag's value among `JsConstants`.
inline std::string jsFlag(bool value) {
    return value ? "true" : "false";
}

} // namespace dabble
