#pragma once

#include "editor/document/draft.h"

namespace dabble {

/// The id of the entity that carries a stage's subject.
inline constexpr const char* stageCarrier = "/carrier";

/// A project of one level that shows some parts alone, with nothing to wait for: conditions hold
/// and bursts repeat. It adds what they need to show: a floor, a wall behind, darkness, a picture
/// or motion. The first part is the root, and stands at the origin.
Project stageOf(const Project& project, const std::vector<Shared<Entity>>& parts);

/// The stage of a preset, fitted to a small canvas.
Project previewOf(const Project& project, const std::string& prefab, Vec2 canvas);

/// The selected prefab's parts, or the first selected entity and its descendants.
std::vector<Shared<Entity>> selectedParts(const Project& project, const Selection& selection);

} // namespace dabble
