#pragma once

#include "core/game/game.h"

#include <QString>
#include <functional>

namespace dabble::test {

/// A project whose one level, `main`, is read from this JSON.
Project projectOf(const std::string& levelJson);

/// Like `projectOf`, given only the items of the level's `entities`.
Project projectWith(const std::string& entitiesJson);

/// A copy of `project` with one property of a start-level entity changed, as `--set` does.
Project withValue(Project project, const std::string& id, const std::string& path,
                  const std::string& json);

/// Two colours a frame: frame n is filled with index n + 1, but for its clear top left pixel.
void addTestSprite(Project& project, const std::string& name, int width, int height, int frames);

const EntityState& stateOf(const Game& game, const std::string& id);
void run(Game& game, int ticks, std::initializer_list<Action> held = {});

/// The message of the `Error` that `work` throws, or "no error".
std::string errorOf(const std::function<void()>& work);

/// Every file under a folder, by its path from there.
std::map<std::string, std::string> filesIn(const QString& folder);

} // namespace dabble::test
