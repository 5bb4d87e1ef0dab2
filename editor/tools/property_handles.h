#pragma once

#include "core/model/schema/schema.h"
#include "editor/document/edits/entity_edits.h"
#include "editor/document/text.h"
#include "editor/tools/handles.h"

namespace dabble {

inline double wholeDegrees(double angle) {
    return std::round(angle * 180 / pi) * pi / 180;
}

/// Adds handles that each change one property of an entity, and have its label as their caption.
class PropertyHandles {
public:
    PropertyHandles(std::vector<Handle>& handles, const Entity& entity, const Box& box,
                    bool mirrored)
        : m_handles(handles), m_entity(entity), m_box(box), m_mirror(mirrored ? -1 : 1) {}

protected:
    Vec2 turned(Vec2 local) const { return rotated({local.x * m_mirror, local.y}, m_box.rotation); }

    /// `valueAt` gives the property's value for a place of the pointer and a step to snap to.
    void add(const std::string& path, Vec2 from, Vec2 to,
             const std::function<Value(Vec2, double)>& valueAt) {
        m_handles.push_back({Handle::Kind::Point,
                             to,
                             [=](Entity& edited, const Pointer& pointer, double snap) {
                                 Slot::of(edited).find(path).set(valueAt(pointer.world, snap));
                             },
                             {from, to},
                             schemaText(View::of(m_entity).find(path).property->label)});
    }

    /// Adds a handle that lies `scale` times the property's value along `direction`.
    void addLength(const std::string& path, Vec2 from, Vec2 direction, double scale = 1,
                   double step = 0) {
        const auto value = std::get<double>(View::of(m_entity).find(path).value());
        add(path, from, from + direction * (value * scale), [=](Vec2 at, double snap) {
            return snappedTo({dot(at - from, direction) / scale, 0}, step > 0 ? step : snap).x;
        });
    }

    /// Adds a handle for a place that turns and mirrors with the entity.
    void addOffset(const std::string& path) {
        add(path, m_box.centre,
            m_box.centre + turned(std::get<Vec2>(View::of(m_entity).find(path).value())),
            [box = m_box, mirror = m_mirror](Vec2 at, double snap) {
                const Vec2 local = box.toLocal(at);
                return snappedTo({local.x * mirror, local.y}, snap);
            });
    }

    std::vector<Handle>& m_handles;
    const Entity& m_entity;
    Box m_box;
    double m_mirror;
};

} // namespace dabble
