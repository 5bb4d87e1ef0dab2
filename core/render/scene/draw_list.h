#pragma once

#include "core/model/assets/sprite.h"
#include "core/render/raster/bitmap.h"
#include "core/render/raster/color_tables.h"
#include "core/render/raster/indexed_picture.h"
#include "core/render/raster/reflection.h"
#include "core/render/scene/projection.h"

namespace dabble {

/// What a layer does to everything that is drawn in it.
struct LayerLook {
    Vec2 shift;                      ///< In whole pixels of the canvas.
    std::uint32_t tint = 0xffffffff; ///< Premultiplied. 0 hides the layer.
    LayerBlend blend = LayerBlend::Normal;
    double scale = 1; ///< Of its tiles.
};

/// One frame's quads. It points into the project, and keeps its memory from frame to frame.
class DrawList {
public:
    /// White textures that are always there: one texel, and a disc.
    static constexpr std::uint32_t plainTexture = 0;
    static constexpr std::uint32_t dotTexture = 1;
    static constexpr int dotSide = 32;

    /// One canvas pixel covers `reduction` game pixels in each direction.
    void clear(const Projection& projection, int width, int height, int reduction = 1);
    /// Call `start` on the tables after each `clear`.
    ColorTables& colors() { return m_colors; }

    double pixelsPerUnit() const { return m_projection.pixelsPerUnit(); }
    int reduction() const { return m_reduction; }
    Vec2 size() const { return m_size; }

    /// Sets the layers, from back to front. A neutral layer is always added in front of them.
    void setLayers(std::span<const LayerLook> layers);
    /// For the quads that follow. `tint` goes on top of the layer's.
    void useLayer(std::size_t number, Color tint = white);
    /// Uses the entity's layer and tint.
    void useEntity(const Cast& cast, const SimState& state, std::size_t index) {
        useLayer(cast.layerOf(index), state.entities[index].host.tint);
        if (!cast.fading.empty())
            useFades(cast, state, index);
    }
    /// Covers the colours of the quads that follow, until the next layer or entity is used.
    void useFill(Color fill);
    /// Sets how much the light map colours the quads that follow, from 0 to 1.
    void useLight(double share) { m_lit = static_cast<std::uint8_t>(std::lround(share * 255)); }
    /// The ambient colour to multiply into lit tints. White while a light map is in use.
    Color ambient() const { return m_ambient; }
    void setAmbient(Color ambient) { m_ambient = ambient; }
    /// The quads that follow go in front of particles that have the same z.
    void coverParticles() { m_firstCover = m_quads.size(); }
    std::uint32_t layerTint() const { return m_tint; }
    double layerScale() const { return m_layers[m_layer].scale; }
    /// Converts a world position to whole canvas pixels, for the current layer.
    Vec2 toCanvas(Vec2 world) const {
        return m_projection.snappedToCanvas(world) + m_layers[m_layer].shift;
    }
    /// Like `toCanvas`, for a position in map pixels.
    Vec2 fromMap(Vec2 pixel) const {
        return toCanvas({}) +
               Vec2(std::floor(pixel.x / m_reduction), std::floor(pixel.y / m_reduction));
    }

    /// A quad over `box`, snapped to pixels and at least one in size. None if it is out of sight
    /// even when `reach` world units larger all round.
    std::optional<DrawQuad> quadFor(const Box& box, double reach = 0) const;

    std::uint32_t addTexture(const Sprite& sprite, std::size_t frame, const Palette* palette,
                             std::span<const IndexColor> recolor = {});
    std::uint32_t addTexture(const Texture& texture);
    /// Keeps the bitmap alive until the next `clear`.
    const Bitmap& keep(Bitmap bitmap) { return m_bitmaps.emplace_back(std::move(bitmap)); }
    const Image& keep(Image image) { return m_images.emplace_back(std::move(image)); }
    /// The picture lasts until the next `clear`, and holds whatever was last painted on it.
    IndexedPicture& sparePicture(int width, int height);
    /// Returns the new bend's index, and storage for its shifts that is valid until the next call.
    std::pair<std::int32_t, std::span<std::int32_t>> addBend(std::size_t columns);
    void add(const DrawQuad& quad, double z);
    /// For a texture that has the layer's tint in it already.
    void addTinted(const DrawQuad& quad, double z);
    /// Adds a line of one pixel round what is at least half opaque in the quad's texture.
    void addOutline(DrawQuad quad, std::uint32_t tint, double z);
    /// Returns a reflection with no columns, to be filled in and passed to `add`.
    Reflection& spareReflection();
    void add(const Reflection& reflection, double z);

    /// Orders the quads by layer, then by z. Equals stay in the order in which they were added.
    void finish();
    /// May run on several threads at once, for different rows.
    void draw(Canvas& canvas, int firstRow, int endRow) const;

    /// One quad's entry in the sorted drawing order.
    struct Step {
        std::uint64_t depth;
        std::int32_t firstRow; ///< The quad covers no rows outside [firstRow, endRow).
        std::int32_t endRow;
        std::uint32_t quad;
        bool refracts;
        bool reflects;

        /// Whether it needs `Backdrop::below`.
        bool readsBelow() const { return refracts || reflects; }
    };
    std::span<const Step> steps() const { return m_steps; }
    void draw(const Step& step, Canvas& canvas, int firstRow, int endRow,
              const Backdrop& backdrop) const;

private:
    void useFades(const Cast& cast, const SimState& state, std::size_t index);
    Step stepOf(std::uint32_t number, std::uint32_t z) const;

    Projection m_projection{{}, 1, 0, 0};
    Vec2 m_size;
    int m_reduction = 1;
    std::vector<DrawQuad> m_quads;
    std::vector<LayerLook> m_layers{1};
    std::size_t m_layer = 0;
    std::uint32_t m_tint = 0xffffffff;
    std::uint32_t m_fill = 0;
    std::vector<std::uint16_t> m_quadLayers; ///< For `m_quads`.
    std::vector<std::uint64_t> m_order;      ///< z in the high half, the quad's number in the low.
    std::vector<std::uint64_t> m_sortBuffer;
    std::vector<Step> m_steps;
    std::size_t m_firstCover = SIZE_MAX;
    Color m_ambient = white;
    std::uint8_t m_lit = 0;
    std::vector<Texture> m_textures;
    ColorTables m_colors;
    std::deque<Bitmap> m_bitmaps;
    std::deque<Image> m_images;
    std::deque<IndexedPicture> m_pictures;
    std::size_t m_usedPictures = 0;
    std::vector<std::int32_t> m_shifts;
    std::vector<std::size_t> m_bendEnds;
    std::vector<Bend> m_bends;
    std::vector<Reflection> m_reflections;
    std::size_t m_usedReflections = 0;
};

} // namespace dabble
