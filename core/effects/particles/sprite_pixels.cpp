#include "core/effects/particles/sprite_pixels.h"

#include "core/model/queries/picture_pose.h"
#include "core/sim/animation/animation.h"

namespace dabble {

void SpritePixels::update(const Cast& cast, std::size_t entity, const EntityState& pose) {
    const Entity& components = cast.componentsOf(entity);
    const Project& project = cast.project();
    const double pixelsPerUnit = project.settings.pixelsPerUnit;
    const Sprite* sprite = cast.sprite(entity);
    Art art;
    m_box = {pose.position, components.transform.size, pose.rotation};
    m_mirrored = false;
    if (sprite) {
        const Appearance& look = *components.sprite;
        art = {.image = sprite->image,
               .recolor = look.recolor,
               .frame = sprite->frames[shownFrame(*sprite, pose)]};
        for (const std::string* name : {&sprite->palette, &look.colorMap})
            if (const auto found = project.palettes.find(*name); found != project.palettes.end())
                art.palette = found->second;
        const PicturePose picture(look, *sprite, art.frame, m_box, pose.mirrored, pixelsPerUnit);
        m_box = picture.box;
        m_mirrored = picture.mirrored;
    }
    const auto pixelsIn = [=](double units) {
        return static_cast<int>(std::clamp(std::round(units * pixelsPerUnit), 1.0, 1e6));
    };
    const bool repeats = !sprite || components.sprite->fit == Fit::Tile;
    art.columns = repeats ? pixelsIn(m_box.size.x) : art.frame.width;
    art.rows = repeats ? pixelsIn(m_box.size.y) : art.frame.height;
    // The picture is drawn on whole pixels, and its particles start on those same ones.
    const auto snapped = [=](double centre, double size) {
        return (std::floor(centre * pixelsPerUnit + 0.75 + 1e-6) - pixelsIn(size) % 2 / 2.0) /
               pixelsPerUnit;
    };
    m_box.centre = {snapped(m_box.centre.x, m_box.size.x), -snapped(-m_box.centre.y, m_box.size.y)};
    if (art != m_art) {
        m_art = std::move(art);
        m_texels.reset();
    }
}

Color SpritePixels::Art::colorAt(int column, int row) const {
    if (!image)
        return white;
    const Image& pixels = **image;
    const std::size_t at =
        pixels.offset(frame.x + column % frame.width, frame.y + row % frame.height);
    if (pixels.isFullColor())
        return Color::fromArgb(pixels.colors()[at]);
    const std::size_t index = pixels.indices()[at];
    Color color =
        palette && index < (*palette)->colors.size() ? (*palette)->colors[index] : Color();
    for (const IndexColor& other : recolor)
        color = std::cmp_equal(other.index, index) ? other.color : color;
    return color;
}

int SpritePixels::stride() const {
    constexpr double mostAcross = 256;
    return static_cast<int>(std::ceil(std::sqrt(1.0 * m_art.columns * m_art.rows) / mostAcross));
}

const std::vector<SpritePixels::Texel>& SpritePixels::texels() const {
    if (!m_texels) {
        std::vector<Texel> found;
        const int step = stride();
        for (int row = 0; row < m_art.rows; row += step)
            for (int column = 0; column < m_art.columns; column += step)
                if (const Color color = m_art.colorAt(column, row); color.a > 0)
                    found.push_back({column, row, color.argb()});
        m_texels = std::make_shared<const std::vector<Texel>>(std::move(found));
    }
    return *m_texels;
}

Vec2 SpritePixels::placeOf(std::size_t pixel) const {
    const Texel& texel = texels()[pixel];
    const double middle = stride() / 2.0;
    return m_box.toWorld(
        mirroredIf(m_mirrored, {((texel.column + middle) / m_art.columns - 0.5) * m_box.size.x,
                                (0.5 - (texel.row + middle) / m_art.rows) * m_box.size.y}));
}

} // namespace dabble
