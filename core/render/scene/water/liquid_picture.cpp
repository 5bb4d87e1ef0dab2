#include "core/render/scene/water/liquid_picture.h"

#include "core/effects/water/caustic_loop.h"
#include "core/render/raster/colors.h"
#include "core/sim/liquids/liquid_body.h"
#include "core/sim/physics/terrain.h"

namespace dabble {
namespace {

/// The picture's indices. From `Body` on, they are the liquid under more and more caustic light.
enum Ink : std::uint8_t { Clear, SurfaceLine, Streak, Stream, StreamLight, StreamRim, Body = 16 };
constexpr int causticLevels = 240;

/// A stretch of liquid in one column of the canvas.
struct Run {
    int x = 0;
    int top = 0;
    int end = 0;
    int surface = 0; ///< The row from which caustics fade.
    bool hasLine = false;
};

/// A falling parcel on the canvas: a line with round ends, or a column with none.
struct Stroke {
    Vec2 head;
    Vec2 tail;
    double radius = 0;
    Parcel parcel;
};

int rounded(double pixels) {
    return static_cast<int>(std::floor(std::clamp(pixels, -1e6, 1e6) + 0.5));
}

class LiquidPainter {
public:
    LiquidPainter(DrawList& list, const Scene& scene, const Waters::Water& surface)
        : m_list(list), m_scene(scene), m_surface(surface), m_picture(list.sparePicture(0, 0)),
          m_entity(scene.cast[surface.entity]), m_liquid(*m_entity.liquid),
          m_body(scene.cast, scene.state, surface.entity), m_scale(list.pixelsPerUnit()),
          m_origin(list.toCanvas({})), m_tick(scene.state.tick),
          m_gravity(std::max(1e-5, fallingPullOf(scene.cast.level()))) {}

    void add() {
        findRuns();
        findStrokes();
        m_left = std::max(0, rounded(m_bounds.min.x) - 1);
        m_top = std::max(0, rounded(m_bounds.min.y) - 1);
        m_right = std::min(rounded(m_list.size().x), rounded(m_bounds.max.x) + 1);
        m_bottom = std::min(rounded(m_list.size().y), rounded(m_bounds.max.y) + 1);
        if (m_right <= m_left || m_bottom <= m_top)
            return;
        m_picture.resize(m_right - m_left, m_bottom - m_top);
        std::fill(m_picture.indices.begin(), m_picture.indices.end(), Clear);
        paintRuns();
        if (m_liquid.streaks > 0 && m_scale >= 4)
            paintStreaks();
        for (const Stroke& stroke : m_strokes)
            paint(stroke);
        rimStreams();
        mixColors();
        m_list.add({.left = m_left,
                    .top = m_top,
                    .width = m_right - m_left,
                    .height = m_bottom - m_top,
                    .tint = tintOf(white, 1, m_list.ambient(), 1),
                    .texture = m_list.addTexture(m_picture.texture)},
                   m_entity.transform.z);
    }

private:
    Vec2 toCanvas(Vec2 world) const { return m_origin + Vec2(world.x, -world.y) * m_scale; }
    Vec2 toWorld(Vec2 pixel) const {
        return Vec2(pixel.x - m_origin.x, m_origin.y - pixel.y) / m_scale;
    }
    int rowAt(double y) const { return rounded(m_origin.y - y * m_scale); }
    bool isInPicture(int x, int y) const {
        return x >= m_left && x < m_right && y >= m_top && y < m_bottom;
    }
    std::uint8_t& at(int x, int y) {
        return m_picture
            .indices[static_cast<std::size_t>((y - m_top) * m_picture.texture.stride + x - m_left)];
    }

    void findRuns() {
        const Bounds reach = m_body.reach();
        const int end = std::min(rounded(m_list.size().x), rounded(toCanvas(reach.max).x) + 1);
        const int first = std::max(0, rounded(toCanvas(reach.min).x) - 1);
        // A liquid that does not flow knows nothing of the tiles that lie on it.
        const Terrain tiles = m_body.number() || first >= end ? Terrain() : Terrain(m_scene.cast);
        for (int column = first; column < end; ++column) {
            const double x = toWorld({column + 0.5, 0}).x;
            for (const LiquidStretch& stretch : m_body.stretchesAt(x)) {
                const bool isOpen = stretch.isTopmost && !tiles.floorAt({x, stretch.top + 0.05});
                const double depth = stretch.top - stretch.bottom;
                const double wave = isOpen ? Waters::waveAt(m_scene.cast, m_scene.state, m_surface,
                                                            {x, stretch.top})
                                           : 0;
                const Run run{column, rowAt(stretch.top + wave * std::min(1.0, depth)),
                              rowAt(stretch.bottom), rowAt(stretch.surface), isOpen};
                if (run.top >= run.end || run.end <= 0 || run.top >= m_list.size().y)
                    continue;
                m_runs.push_back(run);
                m_bounds = m_bounds.joined({Vec2(column, run.top), Vec2(column + 1, run.end)});
            }
        }
    }

    /// Null if the column is solid at that height, or far from any liquid.
    const FlowSpan* openSpanAt(int column, double y) const {
        const FlowStrip* strip = m_scene.state.flow.stripAt(column);
        const FlowSpan* span = strip ? &strip->shape->spans[strip->spanUpFrom(column, y)] : nullptr;
        return span && span->floor <= y ? span : nullptr;
    }

    void findStrokes() {
        const double cell = m_scale / cellsPerUnit;
        for (const Parcel& parcel : m_scene.state.flow.parcels) {
            if (parcel.liquid != m_body.number())
                continue;
            const double speed = std::max(length(parcel.velocity), 0.05);
            // A parcel that has all but stopped is a drop, and no slice of a stream.
            const double area = heightOf(parcel.volume);
            const double radius = std::min({area / speed / 2, 1.5 * std::sqrt(area), 12.0});
            // A stream that runs down a wall lies beside it, and not half in it.
            Vec2 head = parcel.position;
            const int column = static_cast<int>(std::floor(head.x));
            for (int i = 1; i < radius + 0.5 && !parcel.isBlock && head == parcel.position; ++i)
                for (const int side : {-1, 1})
                    if (!openSpanAt(column + side * i, head.y))
                        head.x -= side * (radius + 0.5 - i);
            // What falls straight down comes in bursts, which a longer stroke joins up.
            const double ticks = parcel.velocity.x == 0 && speed > 0.8 ? 2 : 1;
            const Vec2 tail =
                parcel.isBlock ? Vec2(0, heightOf(parcel.volume)) : -parcel.velocity * ticks;
            const Stroke stroke{toCanvas(head / cellsPerUnit),
                                toCanvas((head + tail) / cellsPerUnit),
                                std::max(0.51, (parcel.isBlock ? 0.5 : radius) * cell), parcel};
            const Bounds bounds = boundsAround(stroke.head, stroke.tail, stroke.radius);
            // The last drips of a film are too little to see.
            if (parcel.volume < cellVolume / 40 || !bounds.meets({{}, m_list.size()}))
                continue;
            m_strokes.push_back(stroke);
            m_bounds = m_bounds.joined(bounds);
        }
    }

    void paintRuns() {
        const Run* last = nullptr;
        for (const Run& run : m_runs) {
            for (int y = std::max(run.top, m_top); y < std::min(run.end, m_bottom); ++y)
                at(run.x, y) = Body;
            if (run.hasLine && isInPicture(run.x, run.top))
                at(run.x, run.top) = SurfaceLine;
            // On a steep surface, the line goes down the side of the higher column.
            if (last && last->x + 1 == run.x && run.hasLine && last->hasLine &&
                std::max(run.top, last->top) < std::min(run.end, last->end))
                for (int y = std::min(run.top, last->top); y < std::max(run.top, last->top); ++y)
                    if (const int x = run.top < last->top ? run.x : last->x; isInPicture(x, y))
                        at(x, y) = SurfaceLine;
            last = run.hasLine ? &run : last;
        }
        if (m_entity.caustics)
            paintCaustics(*m_entity.caustics);
    }

    void paintCaustics(const Caustics& caustics) {
        const double pixelsPerUnit = m_scene.cast.project().settings.pixelsPerUnit;
        const auto loop = CausticLoop::shared(CausticLoop::recipeOf(caustics, pixelsPerUnit));
        const auto light = loop->frame(static_cast<std::int64_t>(
            static_cast<double>(m_tick) * caustics.frameRate / ticksPerSecond));
        const int side = loop->side();
        const auto texelAt = [&](int pixel, double origin) {
            return static_cast<std::size_t>(
                ((pixel - rounded(origin)) * m_list.reduction() % side + side) % side);
        };
        const double fadeRows = caustics.fadeDepth * m_scale;
        for (const Run& run : m_runs) {
            const std::size_t column = texelAt(run.x, m_origin.x);
            for (int y = std::max(run.top, m_top); y < std::min(run.end, m_bottom); ++y) {
                const double share =
                    fadeRows > 0 ? std::min(1.0, 1 - (y - run.surface) / fadeRows) : 1;
                if (share <= 0)
                    break;
                if (const int level =
                        light[texelAt(y, m_origin.y) * static_cast<std::size_t>(side) + column];
                    at(run.x, y) == Body)
                    at(run.x, y) = static_cast<std::uint8_t>(
                        Body + static_cast<int>(level * share * causticLevels / 256));
            }
        }
    }

    /// Each patch of the level has one streak at a time, which starts anew after a short way.
    void paintStreaks() {
        constexpr int lifeTicks = 36;
        constexpr double slowest = 0.4;
        constexpr Vec2 patch(1.25, 0.4);
        const Vec2 low = toWorld(Vec2(m_left, m_bottom));
        const Vec2 high = toWorld(Vec2(m_right, m_top));
        for (int column = rounded(low.x / patch.x) - 1; column <= rounded(high.x / patch.x);
             ++column) {
            for (int row = rounded(low.y / patch.y) - 1; row <= rounded(high.y / patch.y); ++row) {
                RandomKey key = RandomKey()
                                    .with(static_cast<std::uint64_t>(column))
                                    .with(static_cast<std::uint64_t>(row));
                const std::uint64_t clock =
                    static_cast<std::uint64_t>(m_tick) + key.bits() % lifeTicks;
                key = key.with(clock / lifeTicks);
                const Vec2 home((column + key.fraction()) * patch.x,
                                (row + key.with(1).fraction()) * patch.y);
                const Vec2 pixel = toCanvas(home);
                if (!isInPicture(rounded(pixel.x), rounded(pixel.y)) ||
                    at(rounded(pixel.x), rounded(pixel.y)) == Clear)
                    continue;
                const LiquidStretch* stretch = m_body.stretchAt(home);
                const Vec2 current =
                    stretch ? shortenedTo(m_body.currentAt(home, *stretch), 8) : Vec2();
                if (length(current) <= slowest)
                    continue;
                const double share = static_cast<double>(clock % lifeTicks) / lifeTicks;
                const Vec2 way = normalized({current.x, -current.y});
                const Vec2 middle =
                    toCanvas(home + current * ((share - 0.5) * lifeTicks * secondsPerTick));
                const int half = rounded(std::min(0.45, (length(current) - slowest) * 0.2) *
                                         m_scale * 4 * share * (1 - share));
                for (int i = -half; i < half; ++i)
                    if (const int x = rounded(middle.x + way.x * i),
                        y = rounded(middle.y + way.y * i);
                        isInPicture(x, y) && at(x, y) >= Body)
                        at(x, y) = Streak;
            }
        }
    }

    /// Lights ride along in a stream. How fast a parcel falls tells when it set off, and so which
    /// one it is.
    Ink inkOf(const Stroke& stroke, Vec2 pixel) const {
        const Vec2 way = stroke.head - stroke.tail;
        const Vec2 off = pixel - stroke.tail;
        const double span = std::max(length(way), 1e-3);
        const double setOff = static_cast<double>(m_tick) + stroke.parcel.velocity.y / m_gravity -
                              std::clamp(dot(off, way) / (span * span), 0.0, 1.0);
        const std::uint64_t lane =
            scramble(static_cast<std::uint64_t>(rounded(cross(way, off) / span * 16 / m_scale)));
        const int piece = rounded(std::fmod(setOff + static_cast<double>(lane % 8) * 0.4, 3e5) / 3);
        return scramble(lane + static_cast<std::uint64_t>(piece)) % 4 == 0 ? StreamLight : Stream;
    }

    void paint(const Stroke& stroke) {
        const Bounds bounds = boundsAround(stroke.head, stroke.tail, stroke.radius);
        const bool isBlock = stroke.parcel.isBlock;
        const int end = std::min(m_right, rounded(bounds.max.x));
        for (int x = std::max(m_left, rounded(bounds.min.x)); x < end; ++x) {
            const int column = columnAt(toWorld({x + 0.5, 0}).x);
            const int last = std::min(m_bottom, rounded(isBlock ? stroke.head.y : bounds.max.y));
            for (int y = std::max(m_top, rounded(isBlock ? stroke.tail.y : bounds.min.y)); y < last;
                 ++y) {
                const Vec2 pixel(x + 0.5, y + 0.5);
                const Vec2 off = pixel - nearestOnSegment(stroke.head, stroke.tail, pixel);
                if (at(x, y) <= SurfaceLine && dot(off, off) <= stroke.radius * stroke.radius &&
                    openSpanAt(column, toWorld(pixel).y * cellsPerUnit))
                    at(x, y) = isBlock ? Body : inkOf(stroke, pixel);
            }
        }
    }

    void rimStreams() {
        const auto isClear = [this](int x, int y) {
            return isInPicture(x, y) && at(x, y) == Clear;
        };
        for (const Stroke& stroke : m_strokes) {
            const Bounds bounds = boundsAround(stroke.head, stroke.tail, stroke.radius);
            const int end = std::min(m_right, rounded(bounds.max.x));
            const int last = std::min(m_bottom, rounded(bounds.max.y));
            for (int y = std::max(m_top, rounded(bounds.min.y)); y < last; ++y)
                for (int x = std::max(m_left, rounded(bounds.min.x)); x < end; ++x)
                    if (at(x, y) == Stream &&
                        (isClear(x - 1, y) || isClear(x + 1, y) || isClear(x, y - 1)))
                        at(x, y) = StreamRim;
        }
    }

    void mixColors() {
        auto& colors = m_picture.colors;
        const std::uint32_t body = premultiplied(m_liquid.color);
        const auto lightened = [&](std::uint32_t under, double share) {
            return laidOver(tintOf(m_liquid.surfaceColor, share, white, 0), under);
        };
        colors[Clear] = 0;
        colors[SurfaceLine] = lightened(body, 1);
        colors[Streak] = lightened(body, 0.4 * m_liquid.streaks);
        colors[Stream] = lightened(laidOver(body, body), 0.1);
        colors[StreamRim] = lightened(colors[Stream], 0.45);
        colors[StreamLight] = lightened(colors[Stream], 0.7);
        colors[Body] = body;
        // A clear liquid tints the light that is behind it, and an opaque one glows with some of
        // it.
        const double share = std::max(0.5, 1 - m_liquid.color.a / 255.0) / causticLevels;
        for (std::size_t level = 1; m_entity.caustics && level < causticLevels; ++level) {
            const std::uint32_t light =
                tintOf(m_entity.caustics->color, share * static_cast<double>(level), white, 0);
            std::uint32_t& color = colors[Body + level] = body & 0xff000000;
            for (const int shift : {0, 8, 16})
                color |= std::min(255U, (body >> shift & 0xff) + (light >> shift & 0xff)) << shift;
        }
    }

    DrawList& m_list;
    const Scene& m_scene;
    const Waters::Water& m_surface;
    IndexedPicture& m_picture;
    const Entity& m_entity;
    const Liquid& m_liquid;
    LiquidBody m_body;
    double m_scale;
    Vec2 m_origin;
    std::int64_t m_tick;
    double m_gravity;
    std::vector<Run> m_runs;
    std::vector<Stroke> m_strokes;
    Bounds m_bounds = emptyBounds; ///< Of the runs and the strokes, on the canvas.
    // The picture's place on the canvas
    int m_left = 0;
    int m_top = 0;
    int m_right = 0;
    int m_bottom = 0;
};

} // namespace

void addShapedLiquid(DrawList& list, const Scene& scene, const Waters::Water& surface) {
    if (list.layerTint() != 0)
        LiquidPainter(list, scene, surface).add();
}

} // namespace dabble
