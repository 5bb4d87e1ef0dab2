#pragma once

// Updates references after a rename: every use of the old name gets the new one, and the game plays
// as before. Prefabs and sprites serve every level, so their uses of a level's own names are
// updated only if no other level has something of that name.

#include "editor/document/draft.h"

namespace dabble {

/// Updates the references to a renamed asset, variable or input action.
void renameReferences(Project& project, const AssetId& named, const std::string& name);

/// Call while the entity in `level` still has the id `old`. `keepsPartName` is whether the entity
/// keeps `old` as its part name within its hierarchy.
void renameEntityUses(Project& project, const std::string& level, const std::string& old,
                      const std::string& name, bool keepsPartName);

/// Call after a tag has changed in `level`, or in a prefab if `level` is empty. Rules and hazards
/// are updated only if nothing has the old tag any more.
void renameTagUses(Project& project, const std::string& level, const std::string& old,
                   const std::string& name);

/// Call after an entity's variable or custom property has been renamed. If other entities still
/// have the old name, only what the renamed entity says of `self` is updated.
void renameEntityVariableUses(Project& project, const std::string& old, const std::string& name);

/// Call the layer, timeline and trigger functions after the thing itself has been renamed.
void renameLayerUses(Project& project, const std::string& level, const std::string& old,
                     const std::string& name);
void renameTimelineUses(Project& project, const std::string& level, const std::string& old,
                        const std::string& name);
/// For a trigger event of `level`, or of a sprite if `level` is empty. Rules are updated only if no
/// event has the old name any more.
void renameTriggerUses(Project& project, const std::string& level, const std::string& old,
                       const std::string& name);

/// `old` and `name` are motions: a sequence's name without its direction. With no `name`, entities
/// go back to the sprite's first sequence, and other uses stay for the check to report.
void renameSequenceUses(Project& project, const std::string& sprite, const std::string& old,
                        const std::string& name);

/// For a box or a point of the sprite's frames.
void renameBoxUses(Project& project, const std::string& sprite, const std::string& old,
                   const std::string& name);

} // namespace dabble
