#pragma once

// The library: ready-made prefabs and tilesets, collected from all the samples.

#include "editor/document/draft.h"

#include <QString>

namespace dabble {

struct LibraryItem {
    std::string sample;
    AssetId asset;
};

/// Every item of the library. No name is listed twice.
const std::vector<LibraryItem>& libraryItems();
const Project& libraryProject(std::string_view sample);

/// What a sample or an item of the library is called in the user's language.
QString libraryTitle(const std::string& name);

/// Copies an asset and its dependencies into the project, unless the project already has an asset
/// of that kind and name. A dependency is renamed if a different asset has its name.
void takeAsset(Project& project, const Project& from, const AssetId& asset);

inline void takeFromLibrary(Project& project, const LibraryItem& item) {
    takeAsset(project, libraryProject(item.sample), item.asset);
}

} // namespace dabble
