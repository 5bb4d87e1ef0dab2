#pragma once

// Changes to the open level's entities, for `Document::edit` and gestures.

#include "core/model/queries/hierarchy.h"
#include "editor/document/draft.h"

namespace dabble {

/// Adds the entities in front, each under a free id, and keeps their references to each other.
/// Selects the added entities whose parent was not added with them. With no active layer, they join
/// the player's, unless they are copies.
void addEntities(Draft& draft, std::vector<Entity> entities, bool isCopy = false);

/// The selected entities, from back to front.
std::vector<Entity> selectedEntities(const Level& level, const Selection& selection);

/// The selected entities and their descendants, from back to front.
std::vector<Entity> selectedWithDescendants(const Level& level, const Selection& selection);

/// Applies `change` to each selected entity. Descendants move and turn with their ancestor.
void editSelected(Draft& draft, const std::function<void(Entity&)>& change);
/// Duplicating and removing include the selected entities' descendants.
void duplicateSelected(Draft& draft, Vec2 offset);
void removeSelected(Draft& draft);

/// Dots become underscores, and an id that is taken gets a number. Every use of the id is updated.
void renameEntity(Draft& draft, const std::string& id, const std::string& wanted);

/// An empty `parent` detaches the entities. Ancestors of `parent` are skipped, to avoid a cycle.
void setParent(Draft& draft, const std::vector<std::string>& ids, const std::string& parent);

inline constexpr Color healthColor{0xf2546bff};

/// Adds the component, or for a list one more item, with starting values that have a visible
/// effect.
void addComponent(Entity& entity, std::string_view key);

/// An entity that shows the sprite's first frame at 1:1, with its edges on whole pixels.
Entity spriteEntity(const Project& project, const std::string& sprite, Vec2 near);

/// `value` rounded to the nearest multiple of `step`.
Vec2 snappedTo(Vec2 value, double step);

} // namespace dabble
