#pragma once

#include "app/commands/opened_project.h"
#include "core/game/game.h"
#include "core/model/schema/problem.h"

namespace dabble {

inline constexpr int maxTicks = 2'000'000'000;

/// `word` is a file, or else the name of one of the project's replays.
Replay replayFor(const Project& project, const QString& word);

/// The game that `--level`, `--replay` and `--set` describe, at tick 0. It plays in spite of the
/// project's errors, which are written to `errors`.
std::unique_ptr<Game> gameFor(const Arguments& arguments, const OpenedProject& opened,
                              std::ostream& errors);

/// Returns the named asset, or throws an `Error` that lists the available names.
template <class T>
const T& requireAsset(const Assets<T>& assets, const std::string& name, const QString& project,
                      const char* folder) {
    if (const T* asset = findAsset(assets, name))
        return *asset;
    std::string names;
    for (const auto& entry : assets)
        names += (names.empty() ? "" : ", ") + entry.first;
    throw Error(project.toStdString(), folder,
                translate("commands", "there is no \"%1\" among [%2]").arg(name).arg(names));
}

} // namespace dabble
