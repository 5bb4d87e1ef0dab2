#include "editor/formats/image/colors/palette_merge.h"

#include "editor/document/edits/art/pixel_edits.h"
#include "editor/formats/image/colors/palette_mapping.h"

namespace dabble {
namespace {

using Entry = std::optional<std::size_t>;

bool looksAlike(Color a, Color b) {
    return a == b || (a.a == 0 && b.a == 0);
}

Entry indexUnder(const Image& image, const SourceColor& color) {
    const auto at = static_cast<std::size_t>(color.pixel);
    return color.pixel >= 0 && at < image.indices().size() ? Entry(image.indices()[at])
                                                           : std::nullopt;
}

Entry entryOf(const std::vector<Color>& colors, Color color) {
    for (std::size_t i = 0; i < colors.size(); ++i)
        if (looksAlike(colors[i], color))
            return i;
    return std::nullopt;
}

/// Assigns a palette entry to each of the file's colours.
class PaletteMerger {
public:
    PaletteMerger(const Sprite& old, const Sprite& fresh, std::vector<Color>& palette,
                  bool isShared)
        : m_last(old.source->last.colors), m_fresh(fresh.source->last.colors),
          m_freshImage(*fresh.image), m_palette(palette), m_isShared(isShared),
          m_lastEntries(entriesNow(old, palette)), m_entries(m_fresh.size()) {
        const Image& untouched = *untouchedImageOf(old);
        for (int y = 0; &untouched != old.image.get() && y < old.image->height(); ++y)
            for (int x = 0; x < old.image->width(); ++x)
                if (const Pixel index = pixelAt(*old.image, {x, y});
                    x >= untouched.width() || y >= untouched.height() ||
                    index != pixelAt(untouched, {x, y}))
                    m_isDrawnWith[index] = m_isShown[index] = true;
    }

    std::array<std::uint8_t, maxPaletteColors> merge() {
        std::vector<std::size_t> added;
        for (std::size_t i = 0; i < m_fresh.size(); ++i) {
            const Entry known = asLastGiven(i);
            if (known && m_lastEntries[*known])
                take(i, *m_lastEntries[*known]);
            else if (!known || isUsed(i)) // An unused colour that was deleted stays deleted.
                added.push_back(i);
        }
        std::erase_if(added, [this](std::size_t i) { return replacePredecessor(i); });
        std::stable_partition(added.begin(), added.end(),
                              [this](std::size_t i) { return isUsed(i); });
        for (const std::size_t i : added)
            place(i);

        std::array<std::uint8_t, maxPaletteColors> indices{};
        indices.fill(maxPaletteColors - 1); // An index past the palette stays past it.
        for (std::size_t i = 0; i < m_entries.size(); ++i)
            indices[i] = static_cast<std::uint8_t>(m_entries[i].value_or(0));
        return indices;
    }

private:
    bool isUsed(std::size_t i) const { return m_fresh[i].pixel >= 0; }

    /// The index of the fresh colour `i` among the colours of the last import.
    Entry asLastGiven(std::size_t i) const {
        if (i < m_last.size() && looksAlike(m_last[i].color, m_fresh[i].color))
            return i;
        for (std::size_t last = 0; last < m_last.size(); ++last)
            if (looksAlike(m_last[last].color, m_fresh[i].color))
                return last;
        return std::nullopt;
    }

    void take(std::size_t i, std::size_t entry) {
        m_entries[i] = entry;
        m_isTaken[entry] = true;
        m_isShown[entry] = m_isShown[entry] || isUsed(i);
    }

    bool overwrite(std::size_t i, Entry entry) {
        if (m_isShared || !entry || m_isTaken[*entry])
            return false;
        m_palette[*entry] = m_fresh[i].color;
        take(i, *entry);
        return true;
    }

    /// A colour that the artist changed keeps its index, on which variants and animations rely.
    bool replacePredecessor(std::size_t i) {
        for (std::size_t last = 0; last < m_last.size(); ++last)
            if (m_last[last].color.a != 0 && indexUnder(m_freshImage, m_last[last]) == i &&
                overwrite(i, m_lastEntries[last]))
                return true;
        return false;
    }

    void place(std::size_t i) {
        const Color color = m_fresh[i].color;
        if (const Entry same = entryOf(m_palette, color))
            return take(i, *same);
        const auto isSpare = [this](Entry entry) { return entry && !m_isDrawnWith[*entry]; };
        if (i < m_last.size() && isSpare(m_lastEntries[i]) && overwrite(i, m_lastEntries[i]))
            return;
        // Reuse a removed colour's entry, unless it was edited in Dabble and may be wanted.
        for (std::size_t last = 0; last < m_last.size(); ++last)
            if (const Entry entry = m_lastEntries[last];
                isSpare(entry) && m_palette[*entry] == m_last[last].color && overwrite(i, entry))
                return;
        if (m_palette.size() < maxPaletteColors) {
            m_palette.push_back(color);
            return take(i, m_palette.size() - 1);
        }
        if (!isUsed(i))
            return;
        for (std::size_t entry = 0; entry < maxPaletteColors && !m_isShared; ++entry)
            if (!m_isShown[entry]) {
                m_palette[entry] = color;
                return take(i, entry);
            }
        take(i, nearestColor(m_palette, color));
    }

    const std::vector<SourceColor>& m_last;
    const std::vector<SourceColor>& m_fresh;
    const Image& m_freshImage;
    std::vector<Color>& m_palette;
    bool m_isShared;
    std::vector<Entry> m_lastEntries;
    std::vector<Entry> m_entries;
    std::array<bool, maxPaletteColors> m_isTaken{};
    std::array<bool, maxPaletteColors> m_isDrawnWith{}; ///< Used by pixels that were drawn here.
    std::array<bool, maxPaletteColors> m_isShown{};     ///< Taken by a colour that some pixel has.
};

} // namespace

std::vector<Entry> entriesNow(const Sprite& sprite, const std::vector<Color>& palette) {
    const std::vector<SourceColor>& last = sprite.source->last.colors;
    std::vector<Entry> entries;
    bool isInOrder = palette.size() >= last.size();
    for (const SourceColor& color : last) {
        const Entry entry = indexUnder(*untouchedImageOf(sprite), color);
        isInOrder = isInOrder && entry.value_or(entries.size()) == entries.size();
        entries.push_back(entry);
    }
    for (std::size_t i = 0; i < last.size(); ++i) {
        if (!entries[i] && !(isInOrder && palette[i] == last[i].color))
            entries[i] = entryOf(palette, last[i].color);
        if (!entries[i] && isInOrder)
            entries[i] = i;
        if (entries[i] >= palette.size())
            entries[i].reset();
    }
    return entries;
}

std::vector<Color> colorsToKeep(const Sprite& sprite, const Palette& palette) {
    const bool isMapped = sprite.source->colors.mode == ColorMode::OntoPalette;
    std::vector<Color> colors = isMapped ? palette.colors : std::vector<Color>();
    for (const SourceColor& last : sprite.source->last.colors) {
        const Entry entry = indexUnder(*untouchedImageOf(sprite), last);
        if (!entry || *entry >= palette.colors.size() || palette.colors[*entry] == last.color)
            continue;
        if (isMapped)
            colors[*entry] = last.color;
        else
            colors.push_back(last.color);
    }
    return colors;
}

Image mergePalette(const Sprite& old, const ImportedSprite& fresh, Palette& palette,
                   bool isShared) {
    Image image = *fresh.sprite.image;
    if (fresh.sprite.source->colors.mode == ColorMode::OntoPalette) {
        for (std::size_t i = palette.colors.size(); i < fresh.palette.colors.size(); ++i)
            palette.colors.push_back(fresh.palette.colors[i]);
        return image;
    }
    const auto indices = PaletteMerger(old, fresh.sprite, palette.colors, isShared).merge();
    for (std::uint8_t& index : image.indices())
        index = indices[index];
    return image;
}

} // namespace dabble
