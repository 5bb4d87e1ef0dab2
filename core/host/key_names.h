#pragma once

// How a toolkit's keys become the names that projects use. The 47 keys that type a character go by
// place, and are named by what a US keyboard has there. All others go by their label.

#include <string>
#include <string_view>

namespace dabble {

// Each of these gives the name of a place, or nothing for a key that goes by its label.

/// From a PC's scan code of set 1. For these keys that is Windows' code, and Linux's event code.
std::string placeOfScanCode(int code);
/// From a USB keyboard's usage, which is also SDL's scancode.
std::string placeOfUsage(int usage);
/// From a virtual key code of macOS.
std::string placeOfMacKey(int code);
/// From a browser's `KeyboardEvent.code`.
std::string placeOfBrowserCode(std::string_view code);

/// Whether a project's key of that name goes by place.
bool isPlace(std::string_view name);

} // namespace dabble
