#pragma once

#include <string>

namespace dabble {

/// Has `translate` speak a language, such as "de". One that Dabble lacks gives English.
void usePlayerLanguage(const std::string& language);

/// The user's first language, or nothing.
std::string systemLanguage();

} // namespace dabble
