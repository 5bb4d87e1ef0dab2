#pragma once

#include "core/model/assets/project.h"

#include <QString>

namespace dabble {

/// The text of `dabble.d.lua`: our names for Lua, annotated for the Lua language server.
const QString& luaDefinitions();

/// Puts that file in the folder of a project that has scripts. Another's file of that name stays.
/// Throws `Error`.
void writeLuaDefinitions(const QString& folder, const Project& project);

} // namespace dabble
