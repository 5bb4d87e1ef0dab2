#include "core/render/raster/color_tables.h"

#include "core/render/raster/colors.h"

namespace dabble {

void ColorTables::start(std::optional<PaletteTime> time, ColorHighlight highlight) {
    m_time = time;
    m_highlight = highlight;
    m_shared.clear();
    m_used = 0;
}

ColorTables::Table& ColorTables::spareTable() {
    if (m_used == m_tables.size())
        m_tables.emplace_back();
    return m_tables[m_used++];
}

std::uint32_t ColorTables::shown(const Palette* palette, std::size_t index, Color color) const {
    if (!m_highlight.palette)
        return premultiplied(color);
    if (palette == m_highlight.palette && std::cmp_equal(index, m_highlight.index))
        return 0xffff40e0;
    color.r = color.g = color.b = static_cast<std::uint8_t>((color.r + 2 * color.g + color.b) / 6);
    return premultiplied(color);
}

const ColorTables::Table& ColorTables::sharedTable(const Palette* palette) {
    for (const auto& [owner, table] : m_shared)
        if (owner == palette)
            return *table;
    Table& table = spareTable();
    table.fill(0);
    m_shared.emplace_back(palette, &table);
    if (!palette)
        return table;
    const bool moves = m_time && !palette->animations.empty();
    const std::vector<Color> animated = moves ? palette->colorsAt(*m_time) : std::vector<Color>();
    const std::vector<Color>& colors = moves ? animated : palette->colors;
    for (std::size_t i = 0; i < std::min(colors.size(), table.size()); ++i)
        table[i] = shown(palette, i, colors[i]);
    return table;
}

const std::uint32_t* ColorTables::tableFor(const Palette* palette,
                                           std::span<const IndexColor> recolor) {
    const Table& shared = sharedTable(palette);
    if (recolor.empty())
        return shared.data();
    Table& own = spareTable() = shared;
    for (const IndexColor& one : recolor)
        if (const auto index = static_cast<std::size_t>(one.index); index < own.size())
            own[index] = shown(palette, index, one.color);
    return own.data();
}

} // namespace dabble
