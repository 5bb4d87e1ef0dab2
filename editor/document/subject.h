#pragma once

// Subjects are the records whose properties are shown and edited: the selected entities, or else
// the selected asset, or else the active layer, or else the open level.

#include "core/model/schema/schema.h"
#include "editor/document/draft.h"

namespace dabble {

/// Never empty.
std::vector<View> subjectsOf(const Project& project, const Selection& selection);

/// The first selected entity, or the root of the selected prefab. Null if there is neither.
const Entity* subjectEntity(const Project& project, const Selection& selection);

/// The id of the one selected entity, or of the level's first instance of the selected prefab.
/// Empty if there is neither.
std::string representativeOf(const Level& level, const Selection& selection);

/// The active layer if it is the subject, or else null.
const Layer* subjectLayer(const Project& project, const Selection& selection);

/// Whether a property of `record` means anything as that record is now.
bool isRelevant(const View& record, const Property& property);

void editSubjects(Draft& draft, const std::function<void(const Slot&)>& change);
/// Like `editSubjects`, but only for the subjects that are entities.
void editSubjectEntities(Draft& draft, const std::function<void(Entity&)>& change);

/// Puts a property back to what its prefab has, or else to its default.
void revertSubjects(Draft& draft, const std::string& path);

/// The sprite that is selected, or that the first selected entity shows. Empty if there is none.
std::string selectedSprite(const Project& project, const Selection& selection);

/// The palette that is selected, or that colours the selected sprite. Empty if there is none.
std::string selectedPalette(const Project& project, const Selection& selection);

} // namespace dabble
