#pragma once

#include "editor/document/draft.h"
#include "editor/window/menus/menus.h"

namespace dabble {

/// Creates every panel and connects its signals. `entityActions` fill the outliner's context menu.
/// The shortcuts of `toolActions` also work in the tile sheet.
void addDocks(const EditorContext& context, const QList<QAction*>& entityActions,
              const QList<QAction*>& toolActions);

/// Puts an asset of the project or of the library into the level.
void placeAsset(const EditorContext& context, const AssetId& asset, Vec2 world);

} // namespace dabble
