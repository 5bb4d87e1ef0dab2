#include "editor/tools/rope_tool.h"

#include "core/model/math/intersection.h"
#include "editor/document/edits/entity_edits.h"

namespace dabble {

QString RopeTool::hint() const {
    return m_kind == RopeKind::Bridge ? tr("Drag from one bank to the other. Esc cancels.")
                                      : tr("Drag from where it hangs to its end. Esc cancels.");
}

/// A rope is tied to a body that it ends on, and to anything that moves if it starts on that.
RopeEnd RopeTool::endAt(const Pointer& pointer, bool isStart) const {
    const Cast& cast = m_host.cast();
    const Vec2 place = snappedTo(pointer.world, m_host.snapStep(pointer.modifiers));
    RopeEnd end{place};
    for (const std::size_t index : cast.backToFront) {
        const Entity& entity = cast[index];
        const Box box = cast.box(index, m_host.state());
        if (cast.isSpawned(index) || entity.player || !entity.collider || !box.contains(place) ||
            !(entity.mass || (isStart && cast.isKinematic(index))))
            continue;
        // The rope is made where the entity starts, wherever that is now.
        end = {entity.transform.box().toWorld(box.toLocal(place)), entity.id};
    }
    return end;
}

RopeEnd RopeTool::fitted(RopeEnd end, Vec2 other) const {
    constexpr double reach = 0.6;
    if (const Entity* body = m_document.level().find(end.entity)) {
        if (const auto hit = enterConvex(body->transform.box().corners(), other, end.place))
            end.place = other + (end.place - other) * hit->share;
        return end;
    }
    const auto wall = [this](Vec2 from, Vec2 way) {
        const auto hit =
            m_host.solids().firstHit(terrainEntity, from, from + way, Solids::Kinds::Scenery);
        return hit ? std::optional(from + normalized(way) * hit->gap) : std::nullopt;
    };
    const Vec2 inland(std::copysign(reach, end.place.x - other.x), 0);
    const auto top = wall(end.place + inland + Vec2(0, reach), {0, -2 * reach});
    const auto face = top ? wall(*top - inland * 3 - Vec2(0, 0.1), inland * 3) : std::nullopt;
    if (m_kind == RopeKind::Bridge && face)
        end.place = snappedTo({face->x, top->y}, 1e-6);
    return end;
}

void RopeTool::press(const Pointer& pointer) {
    m_from = m_to = endAt(pointer, true);
}

void RopeTool::move(const Pointer& pointer) {
    if (m_from)
        m_to = endAt(pointer, false);
}

void RopeTool::release() {
    constexpr double shortest = 0.25;
    if (!m_from)
        return;
    // A click makes one of a useful size.
    if (length(m_to.place - m_from->place) < shortest)
        m_to = {m_from->place + (m_kind == RopeKind::Bridge ? Vec2(6, 0) : Vec2(0, -4))};
    const RopeEnd from = fitted(*m_from, m_to.place);
    const RopeEnd to = fitted(m_to, m_from->place);
    const std::array texts = {tr("Add Rope"), tr("Add Chain"), tr("Add Bridge")};
    m_document.edit(texts[static_cast<std::size_t>(*m_kind)],
                    [&](Draft& draft) { addRope(draft, *m_kind, from, to); });
    cancel();
}

bool RopeTool::cancel() {
    m_from.reset();
    return std::exchange(m_kind, std::nullopt).has_value();
}

} // namespace dabble
