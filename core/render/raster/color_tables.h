#pragma once

#include "core/model/assets/palette.h"

#include <deque>
#include <span>

namespace dabble {

/// Picks out the pixels of one index, and dims every other indexed colour.
struct ColorHighlight {
    const Palette* palette = nullptr; ///< Null turns highlighting off.
    int index = 0;

    bool operator==(const ColorHighlight&) const = default;
};

/// Decides the colour of every index that is drawn in a frame.
class ColorTables {
public:
    /// Forgets the last frame's tables. With no `time`, palettes stand still.
    void start(std::optional<PaletteTime> time, ColorHighlight highlight);
    const ColorHighlight& highlight() const { return m_highlight; }

    /// 256 premultiplied colours, which last until the next `start`.
    const std::uint32_t* tableFor(const Palette* palette, std::span<const IndexColor> recolor = {});

private:
    using Table = std::array<std::uint32_t, maxPaletteColors>;
    Table& spareTable();
    const Table& sharedTable(const Palette* palette);
    std::uint32_t shown(const Palette* palette, std::size_t index, Color color) const;

    std::optional<PaletteTime> m_time;
    ColorHighlight m_highlight;
    std::vector<std::pair<const Palette*, const Table*>> m_shared;
    std::deque<Table> m_tables;
    std::size_t m_used = 0;
};

} // namespace dabble
