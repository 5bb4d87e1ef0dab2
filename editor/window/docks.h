#pragma once

#include "editor/document/draft.h"
#include "editor/window/menus.h"

namespace dabble {

/// Makes every panel and joins it to the rest. `entityActions` are for the outliner's context menu,
/// and `toolActions` have their keys count in the tile sheet.
void addDocks(const Workbench& bench, const QList<QAction*>& entityActions,
              const QList<QAction*>& toolActions);

/// Puts an asset of the project or of the library into the level.
void placeAsset(const Workbench& bench, const AssetId& asset, Vec2 world);

} // namespace dabble
