#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace dabble {

/// A string literal in ASCII that is safe inside a page's script element. `text` is UTF-8.
std::string jsString(std::string_view text);

/// A string literal with a byte for each character. It is safe in a page that is read as latin-1.
std::string jsByteString(std::string_view bytes);

/// `name:value`, with the name written so that any text becomes an own property of the object.
std::string jsProperty(std::string_view name, std::string_view value);

std::string jsNumber(double number);

/// Join the items with commas, in square brackets for a list or in braces for an object.
std::string jsList(const std::vector<std::string>& items);
std::string jsObject(const std::vector<std::string>& properties);
std::string jsNumbers(const std::vector<double>& numbers);

} // namespace dabble
