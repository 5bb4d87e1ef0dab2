#include "core/render/scene/leg_drawing.h"

#include "core/effects/limbs.h"
#include "core/render/raster/colors.h"
#include "core/render/scene/brush_sheet.h"

namespace dabble {
namespace {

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
        Bounds area = emptyBounds;
        for (std::size_t i = first; i < m_own.feet.size(); i += 2)
            for (const Vec2 point : lines.emplace_back(lineOf(i)))
                area = area.joined(boundsAround(point, point, margin));
        std::optional<BrushSheet> sheet = BrushSheet::inSight(m_list, area);
        if (!sheet)
            return;
        const Color fill = first == 0 || m_layout.topDown() ? m_limbs.color : m_limbs.farColor;
        const Vec2 widths = Vec2(m_limbs.thickness, m_limbs.tip) / m_list.reduction();

        for (const std::vector<Vec2>& line : lines)
            sheet->stroke(line, {std::max(widths.x, 1.0), std::max(widths.y, 1.0)},
                          premultiplied(fill),
                          m_list.reduction() == 1 ? premultiplied(m_limbs.outline) : 0);
        sheet->addTo(m_list, m_tint, m_entity.transform.z);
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
