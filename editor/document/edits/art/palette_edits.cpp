#include "editor/document/edits/art/palette_edits.h"

#include "editor/document/edits/asset_edits.h"
#include "editor/document/edits/entity_edits.h"
#include "editor/document/edits/renames.h"
#include "editor/document/palette_family.h"

#include <QColor>
#include <numeric>

namespace dabble {
namespace {

Color colorAt(const Palette& palette, int index) {
    return palette.colors[static_cast<std::size_t>(index)];
}

ColorIndices allBut(const Palette& palette, const ColorIndices& left) {
    ColorIndices rest(palette.colors.size());
    std::iota(rest.begin(), rest.end(), 0);
    std::erase_if(rest,
                  [&](int index) { return std::binary_search(left.begin(), left.end(), index); });
    return rest;
}

/// `order` has the old index of each colour that stays. Indices past the palette's end stay as far
/// past its new end.
Renumbering renumberingFor(const Palette& palette, const std::vector<int>& order) {
    Renumbering result;
    const std::size_t count = palette.colors.size();
    for (std::size_t i = 0; i < maxPaletteColors; ++i) {
        result.dropped[i] = i < count;
        result.to[i] = i < count ? 0 : static_cast<int>(i - count + order.size());
    }
    for (std::size_t place = 0; place < order.size(); ++place) {
        result.to[static_cast<std::size_t>(order[place])] = static_cast<int>(place);
        result.dropped[static_cast<std::size_t>(order[place])] = false;
    }
    return result;
}

void reorder(Project& project, const std::string& palette, const std::vector<int>& order) {
    renumber(project, familyOf(project, palette),
             renumberingFor(*project.palettes.at(palette), order));
}

/// Compares the colours as they look on black and on white, so all transparent colours are equal.
int colorDistance(Color a, Color b) {
    int sum = 0;
    for (const auto channel : {&Color::r, &Color::g, &Color::b}) {
        const int onBlack = (a.*channel * a.a - b.*channel * b.a) / 255;
        const int onWhite = onBlack - a.a + b.a;
        sum += onBlack * onBlack + onWhite * onWhite;
    }
    return sum;
}

/// `replacementOf` names the colour that takes a removed one's pixels.
Renumbering removeFor(Project& project, const std::string& name, const ColorIndices& removed,
                      const std::function<int(int)>& replacementOf) {
    const Palette& palette = *project.palettes.at(name);
    Renumbering by = renumberingFor(palette, allBut(palette, removed));
    for (const int index : removed)
        by.to[static_cast<std::size_t>(index)] =
            by.to[static_cast<std::size_t>(replacementOf(index))];
    renumber(project, familyOf(project, name), by);
    return by;
}

/// Lists the indices of animations that cover the whole palette, so that they skip added colours.
void spellOutAnimations(Palette& palette) {
    for (ColorAnimation& animation : palette.animations)
        if (animation.coversAll())
            animation.indices = allBut(palette, {});
}

/// The palette's colours, plus the transparent entries past its end that its `PaletteFamily` uses.
std::vector<Color> colorsInUse(const Project& project, const std::string& name,
                               const PaletteFamily& family) {
    std::size_t count = 0;
    for (const std::string& member : family)
        count = std::max(count, project.palettes.at(member)->colors.size());
    for (const Shared<Image>& image : imagesOf(project, family))
        count = std::max(count, static_cast<std::size_t>(image->highestIndex()) + 1);
    std::vector<Color> colors = project.palettes.at(name)->colors;
    colors.resize(count);
    return colors;
}

} // namespace

void appendColors(Project& project, const std::string& palette, const std::vector<Color>& colors) {
    const std::size_t count = project.palettes.at(palette)->colors.size();
    for (const std::string& name : familyOf(project, palette)) {
        if (project.palettes.at(name)->colors.size() != count)
            continue;
        std::vector<Color>& list = project.palettes.at(name).edit().colors;
        list.insert(list.end(), colors.begin(), colors.end());
        list.resize(std::min(list.size(), maxPaletteColors));
    }
}

int moveColors(Project& project, const std::string& palette, const ColorIndices& moved,
               int before) {
    std::vector<int> order = allBut(*project.palettes.at(palette), moved);
    const auto place = std::lower_bound(order.begin(), order.end(), before) - order.begin();
    order.insert(order.begin() + place, moved.begin(), moved.end());
    reorder(project, palette, order);
    return static_cast<int>(place);
}

void sortColors(Project& project, const std::string& palette, const ColorIndices& sorted,
                ColorOrder order) {
    const Palette& own = *project.palettes.at(palette);
    const PixelCounts counts = countPixels(imagesOf(project, familyOf(project, palette)));
    const auto rank = [&](int index) {
        const Color color = colorAt(own, index);
        std::int64_t group = 0;
        if (order == ColorOrder::Usage)
            group = -static_cast<std::int64_t>(counts[static_cast<std::size_t>(index)]);
        // Greys, then twelve hues, each of which makes a ramp.
        if (const QColor hsv(color.argb()); order == ColorOrder::Hue && hsv.hsvSaturation() > 24)
            group = 1 + (hsv.hsvHue() + 15) / 30 % 12;
        return std::tuple(color.a != 0, group, 299 * color.r + 587 * color.g + 114 * color.b);
    };
    std::vector<int> ranked = sorted;
    std::stable_sort(ranked.begin(), ranked.end(), [&](int a, int b) { return rank(a) < rank(b); });
    std::vector<int> all = allBut(own, {});
    for (std::size_t i = 0; i < sorted.size(); ++i)
        all[static_cast<std::size_t>(sorted[i])] = ranked[i];
    reorder(project, palette, all);
}

void removeColors(Project& project, const std::string& palette, const ColorIndices& removed) {
    const Palette own = *project.palettes.at(palette);
    const ColorIndices left = allBut(own, removed);
    if (left.empty())
        return;
    removeFor(project, palette, removed, [&](int index) {
        return *std::min_element(left.begin(), left.end(), [&](int a, int b) {
            return colorDistance(colorAt(own, a), colorAt(own, index)) <
                   colorDistance(colorAt(own, b), colorAt(own, index));
        });
    });
}

int mergeColors(Project& project, const std::string& palette, const ColorIndices& merged,
                int into) {
    ColorIndices removed = merged;
    std::erase(removed, into);
    return removeFor(project, palette, removed, [into](int) { return into; })
        .to[static_cast<std::size_t>(into)];
}

ColorIndices unusedColors(const Project& project, const std::string& palette) {
    const PaletteFamily family = familyOf(project, palette);
    PixelCounts counts = countPixels(imagesOf(project, family));
    for (const std::string& name : family)
        for (const ColorAnimation& animation : project.palettes.at(name)->animations)
            for (const int index : animation.indices)
                ++counts[static_cast<std::size_t>(index)];
    ColorIndices unused = allBut(*project.palettes.at(palette), {});
    std::erase_if(unused, [&](int index) { return counts[static_cast<std::size_t>(index)] > 0; });
    return unused;
}

void blendColors(Palette& palette, const ColorIndices& blended) {
    for (std::size_t i = 1; i + 1 < blended.size(); ++i)
        palette.colors[static_cast<std::size_t>(blended[i])] =
            mixed(colorAt(palette, blended.front()), colorAt(palette, blended.back()),
                  static_cast<double>(i) / static_cast<double>(blended.size() - 1));
}

std::vector<Color> rampAround(Color color) {
    Color shadow = mixed(mixed(color, Color(), 0.6), Color(0x140c3cff), 0.35);
    Color light = mixed(color, Color(0xfff8d0ff), 0.7);
    shadow.a = light.a = color.a;
    return {shadow, mixed(shadow, color, 0.5), color, mixed(color, light, 0.5), light};
}

bool mergePalettes(Draft& draft, const std::string& from, const std::string& into) {
    Project& project = draft.project;
    const PaletteFamily family = familyOf(project, from);
    const std::vector<Color> incoming = colorsInUse(project, from, family);
    std::vector<Color> colors = colorsInUse(project, into, familyOf(project, into));
    const std::set<std::size_t> changing = changingIndices(project, from);
    // No two colours share an index, since a colour map or an override may tell them apart.
    std::set<std::size_t> taken = changingIndices(project, into);
    Renumbering by;
    for (std::size_t i = 0; i < incoming.size(); ++i) {
        std::size_t place = changing.contains(i) ? colors.size() : 0;
        while (place < colors.size() && (colors[place] != incoming[i] || taken.contains(place)))
            ++place;
        if (place == colors.size())
            colors.push_back(incoming[i]);
        taken.insert(place);
        by.to[i] = static_cast<int>(place);
    }
    if (colors.size() > maxPaletteColors)
        return false;
    std::fill(by.dropped.begin() + std::ssize(incoming), by.dropped.end(), true);

    spellOutAnimations(project.palettes.at(from).edit());
    renumber(project, family, by);
    for (const std::string& name : family) {
        // The palette's colour maps show the rest of the merged palette unchanged.
        std::vector<Color>& own = project.palettes.at(name).edit().colors;
        own.resize(colors.size());
        std::vector<Color> whole = colors;
        for (const int place : std::span(by.to).first(incoming.size()))
            whole[static_cast<std::size_t>(place)] = own[static_cast<std::size_t>(place)];
        own = std::move(whole);
    }
    Palette merged = *project.palettes.extract(into).mapped();
    spellOutAnimations(merged);
    merged.colors = std::move(colors);
    const Palette& old = *project.palettes.at(from);
    merged.animations.insert(merged.animations.end(), old.animations.begin(), old.animations.end());
    renameAsset(draft, {Refers::Palette, from}, into);
    project.palettes.at(draft.selection.asset->name) = std::move(merged);
    return true;
}

void addVariant(Draft& draft, const std::string& palette) {
    Project& project = draft.project;
    const PaletteFamily family = familyOf(project, palette);
    const std::string name = freeAssetName(project, Refers::Palette, palette);
    Palette variant = *project.palettes.at(palette);
    variant.variantOf = palette;
    variant.source.reset();
    project.palettes[name] = std::move(variant);
    bool worn = false;
    editSelected(draft, [&](Entity& entity) {
        const Sprite* sprite =
            entity.sprite ? findAsset(project.sprites, entity.sprite->name) : nullptr;
        if (sprite && family.contains(sprite->palette)) {
            entity.sprite->colorMap = name;
            worn = true;
        }
    });
    if (!worn)
        draft.select(AssetId{Refers::Palette, name});
}

ColorAnimation starterAnimation(const Palette& palette, ColorEffect kind,
                                const ColorIndices& indices) {
    ColorAnimation animation{.kind = kind, .indices = indices};
    if (kind == ColorEffect::PingPong) {
        const std::vector<Color> ramp = rampAround(colorAt(palette, indices.front()));
        animation.colors = {ramp[3], ramp[4]};
    } else if (kind != ColorEffect::Rotate) {
        animation.interval = 1;
        animation.clock = kind == ColorEffect::Flash ? ColorClock::Beats : ColorClock::Seconds;
        animation.colors = {kind == ColorEffect::Flash ? white : Color(0x000000ff)};
        animation.strength = 0.6;
        if (indices.size() == palette.colors.size())
            animation.indices.clear();
    }
    return animation;
}

} // namespace dabble
