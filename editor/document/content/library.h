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

/// Copies the item and its dependencies into the project, unless the project already has an asset
/// of that kind and name. A dependency is renamed if a different asset has its name.
void takeFromLibrary(Project& project, const LibraryItem& item);

} // namespace dabble
