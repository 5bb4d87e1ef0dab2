#include "editor/tools/select_tool.h"

#include "core/model/queries/entity_traits.h"
#include "core/sim/liquids/liquid_body.h"
#include "editor/document/edits/arrange.h"
#include "editor/document/edits/entity_edits.h"
#include "editor/document/edits/layer_edits.h"
#include "editor/tools/joint_handles.h"
#include "editor/tools/screen_parts.h"

#include <set>

namespace dabble {
namespace {

// In points.
constexpr double handleRadius = 6;
constexpr double dragThreshold = 3;
constexpr double smallestTarget = 10;

/// A press goes to the selected entity unless another one there is this many times smaller.
constexpr double selectedAdvantage = 6;

double areaOf(const Entity& entity) {
    return entity.transform.size.x * entity.transform.size.y;
}

/// Whether it is a picture that mostly shows what is behind it, such as a ray of light.
bool isFaint(const Entity& entity) {
    return entity.sprite && entity.sprite->opacity < 0.5;
}

} // namespace

std::vector<Handle> SelectTool::handles() const {
    const std::vector<std::string>& ids = m_document.selection().entities;
    const Cast& cast = m_host.cast();
    const auto index = ids.size() == 1 ? cast.indexOf(ids.front()) : std::nullopt;
    if (!index || !hasOwnBox(cast[*index]))
        return {};
    std::vector<Handle> all = handlesOf(
        cast[*index], cast.box(*index, m_host.state()), m_host.state().entities[*index].mirrored,
        m_host.unitsPerPoint(), cast.level().topDown, m_document.selection().items);
    addJointHandles(all, cast, m_host.state(), *index, m_host.unitsPerPoint(),
                    m_document.selection().items);
    return all;
}

std::optional<Handle> SelectTool::handleAt(Vec2 world) const {
    std::optional<Handle> nearest;
    double reach = handleRadius * m_host.unitsPerPoint();
    for (const Handle& handle : handles())
        if (const double distance = length(handle.position - world); distance <= reach) {
            reach = distance;
            nearest = handle;
        }
    return nearest;
}

std::vector<std::size_t> SelectTool::entitiesAt(Vec2 world) const {
    const Cast& cast = m_host.cast();
    const double least = smallestTarget * m_host.unitsPerPoint();
    std::vector<std::size_t> found;
    for (const std::size_t index : cast.backToFront) {
        if (cast.isSpawned(index) || !hasOwnBox(cast[index]))
            continue;
        Box box = cast.box(index, m_host.state());
        box.size = {std::max(box.size.x, least), std::max(box.size.y, least)};
        const auto isOnFish = [&](const Fish& fish) {
            return Box{fish.position, box.size, angleOf(fish.direction)}.contains(world);
        };
        bool hit = box.contains(world);
        // Liquid is picked where it is, and an empty one by its marker.
        if (isShapedLiquid(cast[index]) && !cast[index].inflow)
            hit = LiquidBody(cast, m_host.state(), index).stretchAt(world) ||
                  length(world - box.centre) < least ||
                  (hit && m_document.selection().contains(cast[index].id));
        if (!hasTrait(cast[index], Trait::DrawnPlain) && !hasTrait(cast[index], Trait::Outlined))
            hit = hit || length(world - box.centre) < least; // On its marker.
        if (cast[index].isSchool()) {
            const std::vector<Fish>& fish =
                m_host.state().components.of<SchoolState>().at(cast[index].id).fish;
            hit = hit || std::any_of(fish.begin(), fish.end(), isOnFish);
        }
        if (hit && isPickable(cast.level(), cast[index]))
            found.insert(found.begin(), index);
    }
    std::stable_sort(found.begin(), found.end(), [&](std::size_t a, std::size_t b) {
        return std::pair(isFaint(cast[a]), areaOf(cast[a])) <
               std::pair(isFaint(cast[b]), areaOf(cast[b]));
    });
    if (const auto front = screenPartAt(world)) {
        std::erase(found, *front);
        found.insert(found.begin(), *front);
    }
    return found;
}

std::optional<std::size_t> SelectTool::screenPartAt(Vec2 world) const {
    const Cast& cast = m_host.cast();
    const std::vector<std::string>& ids = m_document.selection().entities;
    std::optional<std::size_t> front;
    for (const auto& [index, box] :
         screenPartsOf(cast, m_host.state(), ids.empty() ? "" : ids.front()))
        if (box.contains(world) && !cast.isSpawned(index) && isPickable(cast.level(), cast[index]))
            front = index;
    return front;
}

std::optional<std::size_t> SelectTool::spawnedAt(Vec2 world) const {
    const Cast& cast = m_host.cast();
    std::optional<std::size_t> front;
    for (const std::size_t index : cast.backToFront)
        if (cast.isSpawned(index) && !cast.hierarchy().parentOf(index) &&
            cast.box(index, m_host.state()).contains(world) &&
            m_document.project().prefabs.contains(cast.prefabOf(index)))
            front = index;
    return front;
}

void SelectTool::press(const Pointer& pointer) {
    cancel();
    m_pressedAt = pointer.world;
    m_handle = handleAt(pointer.world);
    const Cast& cast = m_host.cast();
    const std::vector<std::size_t> under = entitiesAt(pointer.world);
    m_isOnScreen = screenPartAt(pointer.world).has_value();
    const auto holdsPointer = [&](std::size_t index) {
        return m_document.selection().contains(cast[index].id) &&
               (!m_isOnScreen || index == under.front()) &&
               areaOf(cast[index]) <= selectedAdvantage * areaOf(cast[under.front()]);
    };
    if (m_handle) {
        m_press = Press::OnNew;
    } else if (pointer.modifiers & (Qt::ShiftModifier | Qt::ControlModifier)) {
        m_press = Press::Adding;
    } else if (const auto spawned = spawnedAt(pointer.world);
               spawned && !m_isOnScreen &&
               (under.empty() || areaOf(cast[*spawned]) < areaOf(cast[under.front()]))) {
        // It is not part of the level, so its prefab is what can be edited.
        m_pressedAt.reset();
        Selection next =
            m_document.selection().withAsset({Refers::Prefab, cast.prefabOf(*spawned)});
        next.spawned = cast.idOf(*spawned);
        m_document.select(next);
    } else if (std::any_of(under.begin(), under.end(), holdsPointer)) {
        m_press = Press::OnSelected;
    } else {
        m_press = under.empty() ? Press::Adding : Press::OnNew;
        m_document.selectEntities(under.empty() ? std::vector<std::string>()
                                                : std::vector{cast[under.front()].id});
    }
}

void SelectTool::beginDrag() {
    const Cast& cast = m_host.cast();
    const std::vector<std::string>& ids = m_document.selection().entities;
    for (const std::string& id : ids)
        if (const auto index = cast.indexOf(id))
            m_grabbed[id] = cast.box(*index, m_host.state());

    QString text = m_handle ? tr("Drag Handle") : tr("Move");
    if (m_handle && m_handle->kind == Handle::Kind::Resize)
        text = tr("Resize");
    if (m_handle && m_handle->kind == Handle::Kind::Rotate)
        text = tr("Rotate");
    m_gesture.emplace(m_document, text);
    m_host.pin(ids);
}

void SelectTool::move(const Pointer& pointer) {
    if (!m_pressedAt)
        return;
    const Vec2 travel = pointer.world - *m_pressedAt;
    if (!m_gesture && !m_band && length(travel) < dragThreshold * m_host.unitsPerPoint())
        return;
    if (m_press == Press::Adding) {
        m_band = Box{*m_pressedAt + travel / 2, {std::abs(travel.x), std::abs(travel.y)}};
        return;
    }
    if (!m_gesture)
        beginDrag();
    m_gesture->update([&](Draft& draft) { drag(draft, pointer); });
}

void SelectTool::drag(Draft& draft, const Pointer& pointer) const {
    const double pixel = 1 / draft.project.settings.pixelsPerUnit;
    const double snap = m_host.snapStep(pointer.modifiers);
    if (m_isOnScreen && !m_handle)
        return editSelected(draft, [&](Entity& entity) {
            moveOnScreen(entity, (pointer.world - *m_pressedAt) / pixel);
        });

    const bool reshapes = m_handle && (m_handle->kind == Handle::Kind::Resize ||
                                       m_handle->kind == Handle::Kind::Rotate);
    editSelected(draft, [&](Entity& entity) {
        // A body that has fallen or drifted starts anew from where it was grabbed, unless joints
        // have their measures from its start.
        const auto live = m_grabbed.find(entity.id);
        if (live != m_grabbed.end() && (entity.isDynamic() || entity.roams()) &&
            entity.joints.empty() && (reshapes || !m_handle)) {
            Transform& start = entity.transform;
            start.position += snappedTo(live->second.centre - start.position, pixel);
            if (reshapes)
                start.rotation = wrapAngle(live->second.rotation);
        }
        if (m_handle)
            m_handle->drag(entity, pointer, snap);
    });
    if (m_handle || draft.selection.entities.empty())
        return;

    // With the grid, the selection's corner snaps. With pixels, only the distance moved snaps.
    const Vec2 corner =
        snap > pixel ? boundsOf(selectedEntities(draft.level(), draft.selection)).min : Vec2();
    Vec2 travel = snappedTo(corner + pointer.world - *m_pressedAt, snap) - corner;
    if (pointer.modifiers & Qt::ShiftModifier)
        (std::abs(travel.x) < std::abs(travel.y) ? travel.x : travel.y) = 0;
    editSelected(draft, [travel](Entity& entity) { moveBy(entity, travel); });
}

void SelectTool::release(const Pointer& pointer) {
    if (m_gesture)
        m_gesture->commit();
    else if (m_band)
        selectWithin(m_band->bounds());
    else if (m_pressedAt && m_press != Press::OnNew)
        selectByClick(entitiesAt(pointer.world));
    m_clickedAt = m_gesture || m_band ? std::nullopt : m_pressedAt;
    m_clicked = m_document.selection().entities;
    finish();
}

void SelectTool::selectWithin(const Bounds& band) {
    const Cast& cast = m_host.cast();
    const std::vector<std::string>& before = m_document.selection().entities;
    std::set<std::string> ids(before.begin(), before.end());
    for (std::size_t i = 0; i < cast.firstSpawned(); ++i) {
        const Bounds bounds = cast.box(i, m_host.state()).bounds();
        if (bounds.min.x >= band.min.x && bounds.max.x <= band.max.x &&
            bounds.min.y >= band.min.y && bounds.max.y <= band.max.y && !cast.isVacant(i) &&
            hasOwnBox(cast[i]) && isPickable(cast.level(), cast[i]))
            ids.insert(cast[i].id);
    }
    m_document.selectEntities({ids.begin(), ids.end()});
}

void SelectTool::selectByClick(const std::vector<std::size_t>& under) {
    if (under.empty())
        return;
    const Cast& cast = m_host.cast();
    const Selection& selection = m_document.selection();
    std::vector<std::string> ids = selection.entities;
    if (m_press == Press::Adding) {
        if (std::erase(ids, cast[under.front()].id) == 0)
            ids.push_back(cast[under.front()].id);
    } else {
        // A second click in one place goes on to whatever lies under the selection.
        const bool isSecond =
            m_clickedAt && m_clicked == ids &&
            length(*m_clickedAt - *m_pressedAt) < smallestTarget * m_host.unitsPerPoint();
        auto next = std::find_if(under.begin(), under.end(), [&](std::size_t index) {
            return selection.contains(cast[index].id);
        });
        if (next != under.end() && ids.size() == 1 && isSecond)
            ++next;
        ids = {cast[next == under.end() ? under.front() : *next].id};
    }
    m_document.selectEntities(std::move(ids));
}

void SelectTool::nudge(Vec2 direction, Qt::KeyboardModifiers modifiers) {
    const double step = modifiers & Qt::ShiftModifier ? 1 : m_host.snapStep({});
    m_document.edit(tr("Nudge"), [&](Draft& draft) {
        editSelected(draft, [&](Entity& entity) {
            if (isOnlyOnScreen(entity))
                moveOnScreen(entity, direction * (step * draft.project.settings.pixelsPerUnit));
            else
                moveBy(entity, direction * step);
        });
    });
}

bool SelectTool::cancel() {
    const bool dragging = m_gesture || m_band;
    finish();
    return dragging;
}

void SelectTool::finish() {
    if (m_gesture) {
        m_gesture.reset();
        m_host.pin({});
    }
    m_pressedAt.reset();
    m_handle.reset();
    m_band.reset();
    m_grabbed.clear();
}

} // namespace dabble
