#include "core/model/queries/hierarchy.h"

#include "core/model/schema/schema.h"

#include <numeric>
#include <unordered_map>

namespace dabble {
namespace {

std::vector<const Entity*> pointersTo(const std::vector<Shared<Entity>>& entities) {
    std::vector<const Entity*> pointers;
    pointers.reserve(entities.size());
    for (const Shared<Entity>& entity : entities)
        pointers.push_back(entity.get());
    return pointers;
}

Vec2 inRange(Vec2 point) {
    return std::get<Vec2>(limited(point, Hints()));
}

/// Rounds to a millionth, so that rounding errors do not reach files and count as overrides.
Vec2 tidied(Vec2 point) {
    return inRange(Vec2(std::round(point.x * 1e6), std::round(point.y * 1e6)) / 1e6 + Vec2());
}

} // namespace

Hierarchy::Hierarchy(const std::vector<Shared<Entity>>& entities)
    : Hierarchy(pointersTo(entities)) {}

Hierarchy::Hierarchy(const std::vector<const Entity*>& entities) {
    if (std::all_of(entities.begin(), entities.end(), [](auto e) { return e->parent.empty(); }))
        return;
    std::unordered_map<std::string_view, std::size_t> byId;
    for (std::size_t i = 0; i < entities.size(); ++i)
        byId[entities[i]->id] = i;
    m_parents.resize(entities.size());
    m_childrenOf.resize(entities.size());
    std::iota(m_parents.begin(), m_parents.end(), std::size_t{0});

    std::vector<std::size_t> groups = m_parents; // Union-find, to detect cycles.
    const auto groupOf = [&groups](std::size_t i) {
        while (groups[i] != i)
            i = groups[i] = groups[groups[i]];
        return i;
    };
    for (std::size_t i = 0; i < entities.size(); ++i) {
        const auto parent = byId.find(entities[i]->parent);
        if (parent == byId.end() || groupOf(parent->second) == groupOf(i))
            continue;
        groups[groupOf(i)] = groupOf(parent->second);
        m_parents[i] = parent->second;
        m_childrenOf[parent->second].push_back(i);
    }
    for (std::size_t i = 0; i < entities.size(); ++i)
        if (m_parents[i] == i)
            for (const std::size_t child : descendantsOf(i))
                m_children.push_back(child);
}

std::optional<std::size_t> Hierarchy::parentOf(std::size_t index) const {
    if (m_parents.empty() || m_parents[index] == index)
        return std::nullopt;
    return m_parents[index];
}

std::size_t Hierarchy::rootOf(std::size_t index) const {
    while (const auto parent = parentOf(index))
        index = *parent;
    return index;
}

std::vector<std::size_t> Hierarchy::descendantsOf(std::size_t index) const {
    if (m_childrenOf.empty())
        return {};
    std::vector<std::size_t> found = m_childrenOf[index];
    for (std::size_t i = 0; i < found.size(); ++i)
        found.insert(found.end(), m_childrenOf[found[i]].begin(), m_childrenOf[found[i]].end());
    return found;
}

void moveBy(Entity& entity, Vec2 offset) {
    entity.transform.position = inRange(entity.transform.position + offset);
    if (entity.path && offset != Vec2())
        for (Vec2& point : entity.path->points)
            point = tidied(point + offset);
}

void carry(Entity& entity, const Transform& from, const Transform& to) {
    if (from.position == to.position && from.rotation == to.rotation)
        return;
    const double turn = to.rotation - from.rotation;
    const auto move = [&](Vec2& point) {
        point = tidied(to.position + rotated(point - from.position, turn));
    };
    move(entity.transform.position);
    if (entity.path)
        std::for_each(entity.path->points.begin(), entity.path->points.end(), move);
    if (turn != 0)
        entity.transform.rotation = wrapAngle(entity.transform.rotation + turn);
}

} // namespace dabble
