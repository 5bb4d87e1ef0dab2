#pragma once

#include "core/sim/cast.h"

namespace dabble {

/// The opaque pixels of an entity's picture, where it was last seen. An entity with no sprite is a
/// white box. Of a large picture, only about 256 × 256 pixels are taken, each standing for several.
class SpritePixels {
public:
    void update(const Cast& cast, std::size_t entity, const EntityState& pose);

    std::size_t size() const { return texels().size(); }
    Vec2 placeOf(std::size_t pixel) const;
    /// As `Color::argb`.
    std::uint32_t colorOf(std::size_t pixel) const { return texels()[pixel].color; }
    /// The side of one, in world units.
    double pixelSize() const {
        return std::max(m_box.size.x / m_art.columns, m_box.size.y / m_art.rows) * stride();
    }

private:
    /// All that the list of texels depends on.
    struct Art {
        std::optional<Shared<Image>> image{};
        std::optional<Shared<Palette>> palette{};
        std::vector<IndexColor> recolor{};
        Frame frame{};
        int columns = 1;
        int rows = 1;

        bool operator==(const Art&) const = default;
        Color colorAt(int column, int row) const;
    };
    struct Texel {
        int column;
        int row;
        std::uint32_t color;
    };

    int stride() const;
    const std::vector<Texel>& texels() const;

    Art m_art;
    Box m_box;
    bool m_mirrored = false;
    mutable std::shared_ptr<const std::vector<Texel>> m_texels; ///< Made when first needed.
};

} // namespace dabble
