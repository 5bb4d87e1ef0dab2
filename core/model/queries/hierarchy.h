#pragma once

// Parents and children. Every transform is in world space; a parent carries its children along.

#include "core/model/assets/level.h"

namespace dabble {

/// The parent and child relations in a list of entities, by index in the list. A parent that is
/// missing, or that would form a cycle, counts as none.
class Hierarchy {
public:
    explicit Hierarchy(const std::vector<const Entity*>& entities);
    explicit Hierarchy(const std::vector<Shared<Entity>>& entities);

    std::optional<std::size_t> parentOf(std::size_t index) const;
    std::size_t rootOf(std::size_t index) const;
    /// Every entity that has a parent, with parents listed before their children.
    const std::vector<std::size_t>& children() const { return m_children; }
    /// The entity's descendants, with parents listed before their children.
    std::vector<std::size_t> descendantsOf(std::size_t index) const;

private:
    /// Each entity's parent, or its own index for a root. Empty if all are roots.
    std::vector<std::size_t> m_parents;
    std::vector<std::size_t> m_children;
    std::vector<std::vector<std::size_t>> m_childrenOf;
};

/// Moves the entity's start position and its path by `offset`.
void moveBy(Entity& entity, Vec2 offset);

/// Moves and turns the entity's start and path to follow a parent that moves from `from` to `to`.
void carry(Entity& entity, const Transform& from, const Transform& to);

} // namespace dabble
