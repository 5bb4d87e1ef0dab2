#pragma once

#include "core/sim/timelines.h"
#include "editor/document/draft.h"

namespace dabble {

/// A name like `wanted` that is safe as a file's, and that no asset of the kind has in any letter
/// case or Unicode form.
std::string freeAssetName(const Project& project, Refers kind, std::string_view wanted);
/// The asset that would share a file with one called `name` on some system. Empty if there is none.
std::string assetNamedLike(const Project& project, Refers kind, const std::string& name);

/// An empty level or a default sound, selected.
void addAsset(Draft& draft, Refers kind, std::string_view name);
void duplicateAsset(Draft& draft, const AssetId& asset);
/// The last level stays. Instances of a prefab are unlinked. Anything else that referred to the
/// asset still does, and `checkProject` says so.
void removeAsset(Draft& draft, const AssetId& asset);
/// Updates everything that refers to it.
void renameAsset(Draft& draft, const AssetId& asset, std::string_view wanted);

/// Updates the entities, rules and triggers that name it. An empty `name` removes the sequence.
void renameSequence(Draft& draft, const SequenceId& id, const std::string& name);

/// Rules and texts follow. A name that is taken gets a number.
void renameVariable(Project& project, std::size_t index, const std::string& wanted);

} // namespace dabble
