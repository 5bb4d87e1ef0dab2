#pragma once

// Parents and children. Every transform is in world space; a parent carries its children along.

#include "core/model/assets/level.h"

namespace dabble {

/// The parent and child relations in a list of entities, by index in the list. A parent that is
/// missing, or that would form a cycle, counts as none.
class Hierarchy {
public:
    Hierarchy() = default;
    explicit Hierarchy(const std::vector<const Entity*>& entities);
    explicit Hierarchy(const std::vector<Shared<Entity>>& entities);

    std::optional<std::size_t> parentOf(std::size_t index) const;
    std::size_t rootOf(std::size_t index) const;
    /// Every entity that has a parent, with parents listed before their children.
    std::vector<std::size_t> children() const;
    /// The entity's descendants, with parents listed before their children.
    std::vector<std::size_t> descendantsOf(std::size_t index) const;

    /// `child` must be a root, and no ancestor of `parent`. Either may be past the end of the list.
    void attach(std::size_t child, std::size_t parent);
    /// Cuts the entity off from its parent and from its children.
    void detach(std::size_t index);

private:
    /// Each entity's parent, or its own index for a root. Entities past the end are roots.
    std::vector<std::size_t> m_parents;
    std::vector<std::vector<std::size_t>> m_childrenOf;
};

/// Moves the entity's start position, its path and its anchors in the world by `offset`.
void moveBy(Entity& entity, Vec2 offset);

/// Where a point goes when it follows a parent that moves from `from` to `to`.
Vec2 carriedPoint(Vec2 point, const Transform& from, const Transform& to);

/// Moves and turns the same, to follow a parent that moves from `from` to `to`.
void carry(Entity& entity, const Transform& from, const Transform& to);

/// Rounds to a millionth, so that rounding errors do not reach files and count as overrides.
Vec2 tidied(Vec2 point);

} // namespace dabble
