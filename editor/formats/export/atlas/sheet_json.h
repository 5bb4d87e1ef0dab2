#pragma once

#include "core/model/assets/sprite.h"

#include <QRect>

namespace dabble {

/// A trimmed frame: its `area` on the page, and its `inset` within the untrimmed frame.
struct SheetCell {
    QRect area;
    QPoint inset{};
};

struct SheetSprite {
    std::string name;
    const Sprite* sprite;
    std::vector<SheetCell> cells; ///< One for each frame.
    double tempo = 120;           ///< In beats a minute, for sequences that go by beats.
};

/// JSON as Aseprite writes it for `image`. Frames are named by number, as Phaser wants them. A
/// sprite's tag is its name, and a sequence's is `SPRITE/SEQUENCE`, which also lists its events.
std::string writeSheetJson(const std::vector<SheetSprite>& sprites, const std::string& image,
                           QSize size, bool isIndexed);

} // namespace dabble
