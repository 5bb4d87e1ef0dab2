#pragma once

#include "core/model/assets/level.h"
#include "editor/document/draft.h"

#include <QIcon>

namespace dabble {

QIcon iconOf(Refers kind);
QIcon iconOf(LayerKind kind);

/// The icon of the entity's most distinctive component.
QIcon iconOf(const Entity& entity);

/// A thumbnail of the asset's art, `side` points square. An asset with no art gets its icon.
QIcon pictureOf(const Project& project, const AssetId& asset, int side);

} // namespace dabble
