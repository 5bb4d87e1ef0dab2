#pragma once

#include "core/sim/animation/timelines.h"
#include "editor/document/draft.h"

namespace dabble {

/// A name like `wanted` that is safe as a file name, and that no asset of the kind has in any
/// letter case or Unicode form.
std::string freeAssetName(const Project& project, Refers kind, std::string_view wanted);
/// The asset that would share a file with one called `name` on some system. Empty if there is none.
std::string assetNamedLike(const Project& project, Refers kind, const std::string& name);

/// Adds an asset with default contents, such as an empty level, and selects it.
void addAsset(Draft& draft, Refers kind, std::string_view name);
void duplicateAsset(Draft& draft, const AssetId& asset);
/// The last level is never removed. Instances of a removed prefab are unlinked. Other references to
/// the asset are left dangling, and `checkProject` reports them.
void removeAsset(Draft& draft, const AssetId& asset);
/// Renames the asset and updates every reference to it.
void renameAsset(Draft& draft, const AssetId& asset, std::string_view wanted);

/// Renames the sequence and updates the entities, rules and triggers that name it. An empty `name`
/// removes the sequence.
void renameSequence(Draft& draft, const SequenceId& id, const std::string& name);

/// Also updates the rules and texts that use the variable. A name that is taken gets a number.
void renameVariable(Project& project, std::size_t index, const std::string& wanted);

} // namespace dabble
