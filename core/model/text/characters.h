#pragma once

// Text is UTF-8 throughout a project.

#include <string>
#include <string_view>

namespace dabble {

/// Steps `at` past one character.
char32_t takeCharacter(std::string_view text, std::size_t& at);

std::u32string decodedUtf8(std::string_view text);
std::string utf8Of(std::u32string_view characters);

/// `text` with its Latin-1, Greek and Cyrillic letters as capitals, whatever the locale.
std::string inCapitals(std::string_view text);

} // namespace dabble
