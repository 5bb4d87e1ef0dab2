#include "editor/tools/box_tool.h"

#include "editor/document/edits/entity_edits.h"

namespace dabble {
namespace {

Vec2 withinLimits(Vec2 place) {
    constexpr double most = maxImageSide / 2.0;
    return {std::clamp(place.x, -most, most) + 0.0, std::clamp(place.y, -most, most) + 0.0};
}

/// -1 near the low end, 1 near the high end, and otherwise 0.
double edgeNear(double at, double low, double size, double reach) {
    reach = std::min(reach, size / 3);
    return at < low + reach ? -1 : (at > low + size - reach ? 1 : 0);
}

} // namespace

const FrameBox* BoxTool::boxAt(Vec2 place, double reach, bool isPoint) const {
    const FrameBox* found = nullptr;
    for (const FrameBox& box : m_session.frame().boxes)
        if (box.isPoint() == isPoint &&
            Bounds{box.position, box.position + box.size}.grownBy(reach).meets({place, place}) &&
            (!found || box.name == m_session.box()))
            found = &box;
    return found;
}

void BoxTool::press(Vec2 place, double reach) {
    m_mode = m_session.mode();
    m_start = place;
    m_clicked.clear();
    if (m_mode == SpriteMode::Pivot) {
        m_gesture.emplace(m_session.document(), tr("Move Pivot"));
        return move(place);
    }
    const bool isPoint = m_mode == SpriteMode::Point;
    const FrameBox* under = boxAt(place, reach, isPoint);
    const FrameBox* chosen = m_session.firstBox();
    m_isDrawing = !under || (!isPoint && under->name != m_session.box());
    if (!m_isDrawing) {
        m_box = *under;
        m_edges = {edgeNear(place.x, m_box.position.x, m_box.size.x, reach),
                   edgeNear(place.y, m_box.position.y, m_box.size.y, reach)};
    } else {
        m_box = {.name = chosen && chosen->isPoint() == isPoint
                             ? chosen->name
                             : m_session.freeBoxName(isPoint ? "point" : "box")};
        m_clicked = under ? under->name : std::string();
    }
    m_gesture.emplace(m_session.document(), isPoint ? tr("Place Point") : tr("Place Box"));
    if (isPoint)
        move(place);
}

FrameBox BoxTool::draggedTo(Vec2 place) const {
    FrameBox box = m_box;
    const auto pixelOf = [](Vec2 at) { return Vec2(std::floor(at.x), std::floor(at.y)); };
    if (m_mode == SpriteMode::Point) {
        box.position = withinLimits(pixelOf(place) + Vec2(0.5, 0.5));
        return box;
    }
    const Vec2 way = snappedTo(place - m_start, 1);
    Bounds edges{box.position, box.position + box.size};
    if (m_isDrawing) {
        edges = Bounds{pixelOf(m_start), pixelOf(m_start)}.joined({pixelOf(place), pixelOf(place)});
        edges.max += Vec2(1, 1);
    } else if (m_edges == Vec2()) {
        edges = {edges.min + way, edges.max + way};
    } else {
        for (const auto axis : {&Vec2::x, &Vec2::y}) {
            if (m_edges.*axis < 0)
                edges.min.*axis = std::min(edges.min.*axis + way.*axis, edges.max.*axis - 1);
            if (m_edges.*axis > 0)
                edges.max.*axis = std::max(edges.max.*axis + way.*axis, edges.min.*axis + 1);
        }
    }
    box.position = withinLimits(edges.min);
    box.size = withinLimits(edges.max) - box.position;
    return box;
}

void BoxTool::move(Vec2 place) {
    if (!m_gesture || !m_gesture->isActive() ||
        (m_mode == SpriteMode::Box && m_isDrawing && length(place - m_start) < 0.5))
        return;
    m_clicked.clear();
    m_gesture->update([&](Draft& draft) {
        m_session.editTargets(draft, [&](Frame& frame) {
            if (m_mode == SpriteMode::Pivot)
                frame.pivot = withinLimits(snappedTo(place, 0.5));
            else
                putBox(frame, draggedTo(place));
        });
    });
    if (m_mode != SpriteMode::Pivot && m_session.box() != m_box.name)
        m_session.setBox(m_box.name);
}

void BoxTool::release() {
    if (m_gesture)
        m_gesture->commit();
    m_gesture.reset();
    if (!m_clicked.empty())
        m_session.setBox(std::exchange(m_clicked, {}));
}

bool BoxTool::cancel() {
    const bool wasDragging = m_gesture.has_value();
    m_gesture.reset();
    m_clicked.clear();
    return wasDragging;
}

void BoxTool::add(bool isPoint) {
    const std::string name = m_session.freeBoxName(isPoint ? "point" : "box");
    m_session.document().edit(isPoint ? tr("Place Point") : tr("Place Box"), [&](Draft& draft) {
        m_session.editTargets(draft, [&](Frame& frame) {
            const Vec2 size(frame.width, frame.height);
            const Vec2 margin(std::floor(size.x / 4), std::floor(size.y / 4));
            putBox(frame,
                   isPoint
                       ? FrameBox{.name = name, .position = snappedTo(size / 2, 1) - Vec2(0.5, 0.5)}
                       : FrameBox{.name = name, .position = margin, .size = size - margin * 2});
        });
    });
    m_session.setBox(name);
    m_session.setMode(isPoint ? SpriteMode::Point : SpriteMode::Box);
}

void BoxTool::remove() {
    const bool isPivot = m_session.mode() == SpriteMode::Pivot;
    m_session.document().edit(isPivot ? tr("Remove Pivot") : tr("Remove Box"), [&](Draft& draft) {
        m_session.editTargets(draft, [&](Frame& frame) {
            if (isPivot)
                frame.pivot.reset();
            else
                std::erase_if(frame.boxes,
                              [&](const FrameBox& box) { return box.name == m_session.box(); });
        });
    });
}

void BoxTool::nudge(Vec2 by) {
    const bool isPivot = m_session.mode() == SpriteMode::Pivot;
    m_session.document().edit(isPivot ? tr("Move Pivot") : tr("Place Box"), [&](Draft& draft) {
        m_session.editTargets(draft, [&](Frame& frame) {
            if (isPivot)
                frame.pivot =
                    withinLimits(frame.pivot.value_or(Vec2(frame.width, frame.height) / 2) + by);
            for (FrameBox& box : frame.boxes)
                if (!isPivot && box.name == m_session.box())
                    box.position = withinLimits(box.position + by);
        });
    });
}

} // namespace dabble
