#pragma once

#include "core/model/io/project_files.h"

#include <QString>

namespace dabble {

/// Where the web player lies beside this program, in a checkout's `build` and once installed.
QString webPlayerFolder();
bool hasWebPlayer();

/// A page that plays `bundle`, the project's, from a web host or straight from the disk.
/// Throws `Error` if there is no web player.
Files webFiles(const Project& project, const std::string& bundle,
               const QString& player = webPlayerFolder());

} // namespace dabble
