#include "core/render/scene/leg_drawing.h"

#include "core/effects/limbs.h"
#include "core/render/raster/colors.h"

namespace dabble {
namespace {

/// Where a round brush is put down.
struct Dab {
    int x = 0;
    int y = 0;
    int width = 1;

    bool operator==(const Dab&) const = default;
};

/// Paints strokes with a pixel artist's round brush, on a sheet that covers part of the canvas.
class LimbSheet {
public:
    explicit LimbSheet(const Bounds& area)
        : m_left(static_cast<int>(area.min.x)), m_top(static_cast<int>(area.min.y)),
          m_sheet(static_cast<int>(area.size().x) + 1, static_cast<int>(area.size().y) + 1) {}

    /// `line` is on the canvas. The stroke tapers along it.
    void stroke(const std::vector<Vec2>& line, Vec2 widths, std::uint32_t fill, std::uint32_t rim) {
        constexpr double mostDabs = 4096;
        m_dabs.clear();
        const auto segments = static_cast<double>(line.size() - 1);
        for (std::size_t i = 0; i + 1 < line.size(); ++i) {
            const Vec2 way = line[i + 1] - line[i];
            const auto count = static_cast<int>(
                std::clamp(std::ceil(std::max(std::abs(way.x), std::abs(way.y))), 1.0, mostDabs));
            for (int n = i == 0 ? 0 : 1; n <= count; ++n) {
                const double share = static_cast<double>(n) / count;
                const double along = (static_cast<double>(i) + share) / segments;
                const auto width =
                    static_cast<int>(std::lrint(widths.x + (widths.y - widths.x) * along));
                const Vec2 corner = line[i] + way * share - Vec2(width, width) / 2;
                const Dab dab{static_cast<int>(std::lrint(corner.x)) - m_left,
                              static_cast<int>(std::lrint(corner.y)) - m_top, width};
                if (m_dabs.empty() || dab != m_dabs.back())
                    m_dabs.push_back(dab);
            }
        }
        if (rim != 0)
            for (const Dab& dab : m_dabs)
                paint({dab.x - 1, dab.y - 1, dab.width + 2}, rim);
        for (const Dab& dab : m_dabs)
            paint(dab, fill);
    }

    void addTo(DrawList& list, std::uint32_t tint, double z) {
        const Bitmap& bitmap = list.keep(Bitmap(std::move(m_sheet), 1));
        DrawQuad quad = bitmap.quadAt(m_left, m_top);
        quad.texture = list.addTexture(bitmap.texture());
        quad.tint = tint;
        list.add(quad, z);
    }

private:
    /// For each row of a brush, how many pixels it leaves out at each end.
    const std::vector<int>& insetsOf(int width) {
        const auto size = static_cast<std::size_t>(width);
        m_brushes.resize(std::max(m_brushes.size(), size + 1));
        std::vector<int>& insets = m_brushes[size];
        const double radius = width / 2.0 - 0.1;
        for (auto row = static_cast<int>(insets.size()); row < width; ++row) {
            const double y = row + 0.5 - width / 2.0;
            insets.push_back(static_cast<int>(
                std::ceil(width / 2.0 - 0.5 - std::sqrt(radius * radius - y * y))));
        }
        return insets;
    }

    void paint(const Dab& dab, std::uint32_t color) {
        const std::vector<int>& insets = insetsOf(dab.width);
        const int end = std::min(dab.y + dab.width, m_sheet.height());
        for (int y = std::max(dab.y, 0); y < end; ++y) {
            const int inset = insets[static_cast<std::size_t>(y - dab.y)];
            const int last = std::min(dab.x + dab.width - inset, m_sheet.width());
            std::uint32_t* row = m_sheet.row(y);
            for (int x = std::max(dab.x + inset, 0); x < last; ++x)
                row[x] = color;
        }
    }

    int m_left;
    int m_top;
    Canvas m_sheet;
    std::vector<Dab> m_dabs;
    std::vector<std::vector<int>> m_brushes; ///< By width.
};

class LegDrawing {
public:
    LegDrawing(DrawList& list, const Cast& cast, const SimState& state, std::size_t index,
               const TrailGhost* trailGhost = nullptr)
        : m_list(list), m_cast(cast), m_entity(cast[index]), m_legs(*m_entity.legs),
          m_limbs(m_legs.limbs), m_body(trailGhost ? *trailGhost->pose : state.entities[index]),
          m_own(trailGhost ? *trailGhost->pose->legs
                           : state.components.of<LegsState>().at(m_entity.id)),
          m_layout(m_legs, m_body, m_own.heading, cast.level().topDown),
          m_foot(findAsset(cast.project().sprites, m_limbs.foot)),
          m_seconds(static_cast<double>(state.levelState.clock) * secondsPerTick),
          m_tint(tintOf(trailGhost ? trailGhost->tint : white,
                        m_entity.sprite ? m_entity.sprite->opacity : 1, list.ambient(),
                        m_entity.sprite ? m_entity.sprite->lit : 1)) {}

    /// Every second leg, from the `first`.
    void add(std::size_t first) {
        const double margin = std::max(m_limbs.thickness, m_limbs.tip) / 2.0 + 3;
        std::vector<std::vector<Vec2>> lines;
        Bounds area{m_list.size(), {}};
        for (std::size_t i = first; i < m_own.feet.size(); i += 2)
            for (const Vec2 point : lines.emplace_back(lineOf(i)))
                area = {{std::min(area.min.x, point.x - margin),
                         std::min(area.min.y, point.y - margin)},
                        {std::max(area.max.x, point.x + margin),
                         std::max(area.max.y, point.y + margin)}};
        area = {{std::max(area.min.x, 0.0), std::max(area.min.y, 0.0)},
                {std::min(area.max.x, m_list.size().x), std::min(area.max.y, m_list.size().y)}};
        if (area.size().x <= 0 || area.size().y <= 0)
            return;
        const Color fill = first == 0 || m_layout.topDown() ? m_limbs.color : m_limbs.farColor;
        const Vec2 widths = Vec2(m_limbs.thickness, m_limbs.tip) / m_list.reduction();
        LimbSheet sheet(area);
        for (const std::vector<Vec2>& line : lines)
            sheet.stroke(line, {std::max(widths.x, 1.0), std::max(widths.y, 1.0)},
                         premultiplied(fill),
                         m_list.reduction() == 1 ? premultiplied(m_limbs.outline) : 0);
        sheet.addTo(m_list, m_tint, m_entity.transform.z);
        for (std::size_t i = first; m_foot && i < m_own.feet.size(); i += 2)
            addFoot(i);
    }

    bool isInSight() const {
        return m_list
            .quadFor({m_body.position, {}},
                     2 * m_legs.reach + m_legs.hipSpread + length(m_legs.hips))
            .has_value();
    }

private:
    /// Side-on, from a sole up to its ankle.
    double heel() const {
        double pixels = m_limbs.tip / 2.0;
        if (m_foot) {
            const Frame& frame = m_foot->frames.front();
            pixels = frame.height - (frame.pivot ? frame.pivot->y : frame.height / 2.0);
        }
        return m_layout.topDown() ? 0 : pixels / m_cast.project().settings.pixelsPerUnit;
    }

    Vec2 soleOf(std::size_t i) const {
        return m_own.feet[i].position + Vec2(0, m_own.feet[i].raised);
    }
    Vec2 ankleOf(std::size_t i) const { return soleOf(i) + Vec2(0, heel()); }

    /// The hip snaps to pixels with the body, and the foot with the ground, so that neither end
    /// jitters against what it is fixed to.
    std::vector<Vec2> lineOf(std::size_t i) const {
        const Vec2 ankle = ankleOf(i);
        std::vector<Vec2> line =
            limbLine(m_legs, m_layout, m_body, i, soleOf(i), heel(), m_seconds);
        const auto seen = [this](Vec2 world) {
            return Vec2(world.x, -world.y) * m_list.pixelsPerUnit();
        };
        const Vec2 atHip = m_list.toCanvas(m_body.position) - seen(m_body.position);
        const Vec2 atFoot = m_list.toCanvas(ankle) - seen(ankle);
        for (std::size_t n = 0; n < line.size(); ++n) {
            const double share = static_cast<double>(n) / static_cast<double>(line.size() - 1);
            // Off the half pixel, where rounding could go either way.
            line[n] = seen(line[n]) + atHip + (atFoot - atHip) * share + Vec2(0.01, -0.01);
        }
        return line;
    }

    void addFoot(std::size_t i) {
        const Foot& foot = m_own.feet[i];
        const Frame& frame = m_foot->frames.front();
        const double perUnit = m_cast.project().settings.pixelsPerUnit;
        const bool mirrored = m_body.mirrored && !m_layout.topDown();
        const Vec2 size(frame.width, frame.height);
        const Vec2 offset = (size / 2 - frame.pivot.value_or(size / 2)) / perUnit;
        Box box{ankleOf(i), size / perUnit, m_own.heading};
        if (!m_layout.topDown())
            box.rotation = foot.phase == FootPhase::Loose ? m_body.rotation : 0;
        box.centre = box.toWorld({mirrored ? -offset.x : offset.x, -offset.y});
        auto quad = m_list.quadFor(box);
        if (!quad)
            return;
        quad->texture = m_list.addTexture(*m_foot, 0, paletteFor(m_cast.project(), *m_foot, {}));
        quad->tint = m_tint;
        quad->mirrored = mirrored;
        m_list.add(*quad, m_entity.transform.z);
    }

    DrawList& m_list;
    const Cast& m_cast;
    const Entity& m_entity;
    const Legs& m_legs;
    const Limbs& m_limbs;
    const EntityState& m_body;
    const LegsState& m_own;
    LegLayout m_layout;
    const Sprite* m_foot;
    double m_seconds;
    std::uint32_t m_tint;
};

} // namespace

void addLegs(DrawList& list, const Cast& cast, const SimState& state,
             const TrailGhost& trailGhost) {
    const Boxed<Legs>& legs = cast[trailGhost.entity].legs;
    // The pose may be from a run in which the entity had another number of feet.
    if (!legs || !trailGhost.pose->legs ||
        std::cmp_not_equal(trailGhost.pose->legs->feet.size(), legs->feet))
        return;
    LegDrawing drawing(list, cast, state, trailGhost.entity, &trailGhost);
    for (const std::size_t first : {1U, 0U})
        if (drawing.isInSight())
            drawing.add(first);
}

void addLegs(DrawList& list, const Cast& cast, const SimState& state, std::size_t index,
             LegSide side) {
    LegDrawing drawing(list, cast, state, index);
    if (!drawing.isInSight())
        return;
    list.useLight(cast[index].sprite ? cast[index].sprite->lit : 1);
    if (side == LegSide::Behind)
        drawing.add(1);
    if ((side == LegSide::InFront) == (cast[index].legs->limbs.inFront && !cast.level().topDown))
        drawing.add(0);
}

} // namespace dabble
