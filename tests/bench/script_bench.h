#pragma once

namespace dabble {

/// Scripted entities beside the same logic in plain Lua, and a trail among them.
void benchScripts();

} // namespace dabble
