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

/// Calls `visit` for the places in the world that belong to the entity, besides its position.
template <class Visit> void forEachOwnPlace(Entity& entity, const Visit& visit) {
    if (entity.path)
        std::for_each(entity.path->points.begin(), entity.path->points.end(), visit);
    for (Joint& joint : entity.joints)
        if (joint.target.empty())
            visit(joint.targetAnchor);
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

    std::vector<std::size_t> groups(entities.size()); // Union-find, to detect cycles.
    std::iota(groups.begin(), groups.end(), std::size_t{0});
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
        attach(i, parent->second);
    }
}

void Hierarchy::attach(std::size_t child, std::size_t parent) {
    while (m_parents.size() <= std::max(child, parent))
        m_parents.push_back(m_parents.size());
    m_childrenOf.resize(m_parents.size());
    m_parents[child] = parent;
    m_childrenOf[parent].push_back(child);
}

void Hierarchy::detach(std::size_t index) {
    if (index >= m_parents.size())
        return;
    std::erase(m_childrenOf[std::exchange(m_parents[index], index)], index);
    for (const std::size_t child : std::exchange(m_childrenOf[index], {}))
        m_parents[child] = child;
}

std::vector<std::size_t> Hierarchy::children() const {
    std::vector<std::size_t> found;
    for (std::size_t i = 0; i < m_parents.size(); ++i)
        if (m_parents[i] == i)
            for (const std::size_t child : descendantsOf(i))
                found.push_back(child);
    return found;
}

std::optional<std::size_t> Hierarchy::parentOf(std::size_t index) const {
    if (index >= m_parents.size() || m_parents[index] == index)
        return std::nullopt;
    return m_parents[index];
}

std::size_t Hierarchy::rootOf(std::size_t index) const {
    while (const auto parent = parentOf(index))
        index = *parent;
    return index;
}

std::vector<std::size_t> Hierarchy::descendantsOf(std::size_t index) const {
    if (index >= m_childrenOf.size())
        return {};
    std::vector<std::size_t> found = m_childrenOf[index];
    for (std::size_t i = 0; i < found.size(); ++i) {
        const std::vector<std::size_t>& children = m_childrenOf[found[i]];
        std::copy(children.begin(), children.end(), std::back_inserter(found));
    }
    return found;
}

Vec2 tidied(Vec2 point) {
    return inRange(Vec2(std::round(point.x * 1e6), std::round(point.y * 1e6)) / 1e6 + Vec2());
}

void moveBy(Entity& entity, Vec2 offset) {
    entity.transform.position = inRange(entity.transform.position + offset);
    if (offset != Vec2())
        forEachOwnPlace(entity, [&](Vec2& point) { point = tidied(point + offset); });
}

Vec2 carriedPoint(Vec2 point, const Transform& from, const Transform& to) {
    return tidied(to.position + rotated(point - from.position, to.rotation - from.rotation));
}

void carry(Entity& entity, const Transform& from, const Transform& to) {
    if (from.position == to.position && from.rotation == to.rotation)
        return;
    const double turn = to.rotation - from.rotation;
    const auto move = [&](Vec2& point) { point = carriedPoint(point, from, to); };
    move(entity.transform.position);
    forEachOwnPlace(entity, move);
    if (turn != 0)
        entity.transform.rotation = wrapAngle(entity.transform.rotation + turn);
}

} // namespace dabble
