#pragma once

// Ready-made prefabs and tilesets: those of every sample.

#include "editor/document/draft.h"

#include <QString>

namespace dabble {

struct LibraryItem {
    std::string sample;
    AssetId asset;
};

/// Each name once.
const std::vector<LibraryItem>& libraryItems();
const Project& libraryProject(const std::string& sample);

/// What a sample or an item of the library is called in the user's language.
QString libraryTitle(const std::string& name);

/// Copies the item and all that it refers to into the project, unless that has an asset of its kind
/// and name already. What it refers to is renamed where the project has something else by its name.
void takeFromLibrary(Project& project, const LibraryItem& item);

} // namespace dabble
