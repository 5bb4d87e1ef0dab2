#pragma once

// Changes to the open level's entities, for `Document::edit` and gestures.

#include "core/model/family.h"
#include "editor/document/draft.h"

namespace dabble {

/// Adds them in front, each under an id that is free, with what refers to each other still doing
/// so. It selects those that have no parent among them.
void addEntities(Draft& draft, std::vector<Entity> entities);

/// The selected ones, from back to front.
std::vector<Entity> selectedEntities(const Level& level, const Selection& selection);

/// The same, with their descendants.
std::vector<Entity> selectedFamilies(const Level& level, const Selection& selection);

/// Descendants are carried along with whatever moves or turns.
void editSelected(Draft& draft, const std::function<void(Entity&)>& change);
/// These two take descendants too.
void duplicateSelected(Draft& draft, Vec2 offset);
void removeSelected(Draft& draft);

/// Dots become underscores, and an id that is taken gets a number. Every use of the id follows.
void renameEntity(Draft& draft, const std::string& id, const std::string& wanted);

/// With no `parent`, frees them. It leaves out those that `parent` descends from.
void setParent(Draft& draft, const std::vector<std::string>& ids, const std::string& parent);

/// Adds the component, or for a list one more item, with what it needs to show some effect.
void addComponent(Entity& entity, std::string_view key);

/// Shows the sprite's first frame at 1:1, with its edges on whole pixels.
Entity spriteEntity(const Project& project, const std::string& sprite, Vec2 near);

/// `value` on the nearest multiple of `step`.
Vec2 snappedTo(Vec2 value, double step);

} // namespace dabble
