#pragma once

#include "core/model/assets/project.h"

namespace dabble {

/// A game's icon, for its window, its program and its page.
class GameIcon {
public:
    /// Takes the project's `icon`, or else the sprite of the start level's player, or else the
    /// middle of that level's first picture.
    explicit GameIcon(const Project& project);

    /// A square in full colour. Art is enlarged by a whole number, so that its pixels stay even.
    Image at(int side) const;

private:
    Image m_art;
};

} // namespace dabble
