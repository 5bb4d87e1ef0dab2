#pragma once

// What follows a rename: every use of the old name gets the new one, and the game plays as before.
// Prefabs and sprites serve every level, so their uses of a level's own names follow only if no
// other level has something of that name.

#include "editor/document/draft.h"

namespace dabble {

/// For an asset, a variable or an input action.
void renameReferences(Project& project, const AssetId& named, const std::string& name);

/// Call it while the entity in `level` still has the id `old`. `keepsPartName` is whether its
/// family goes on knowing it as `old`.
void renameEntityUses(Project& project, const std::string& level, const std::string& old,
                      const std::string& name, bool keepsPartName);

/// Call it once a tag has changed in `level`, or with none named in a prefab. Rules and hazards
/// follow only if nothing has the old tag any more.
void renameTagUses(Project& project, const std::string& level, const std::string& old,
                   const std::string& name);

/// Call these three once the thing itself has its new name.
void renameLayerUses(Project& project, const std::string& level, const std::string& old,
                     const std::string& name);
void renameTimelineUses(Project& project, const std::string& level, const std::string& old,
                        const std::string& name);
/// For a trigger event of `level`, or with none named of a sprite. Rules follow only if no event
/// has the old name any more.
void renameTriggerUses(Project& project, const std::string& level, const std::string& old,
                       const std::string& name);

/// `old` and `name` are motions: a sequence's name without its direction. With no `name`, entities
/// go back to the sprite's first sequence, and other uses stay for the check to report.
void renameSequenceUses(Project& project, const std::string& sprite, const std::string& old,
                        const std::string& name);

} // namespace dabble
