#pragma once

#include "editor/document/draft.h"

namespace dabble {

enum class RopeKind : std::uint8_t { Rope, Chain, Bridge };

/// One end of a new rope: a place, and the id of the entity that it is tied to there, if any.
struct RopeEnd {
    Vec2 place;
    std::string entity{};
};

/// Adds hinged links from one place to another, as the children of a new entity, which it selects.
/// A rope or a chain hangs from its start, and a bridge is held at both ends.
void addRope(Draft& draft, RopeKind kind, const RopeEnd& from, const RopeEnd& to);

/// Moves the anchors of the joints whose target or kind differs from that in `before`, so that the
/// entity starts at rest where it is. Anchors in the world follow its position. `others` are the
/// entities that it may be joined to.
void fitJoints(Entity& entity, const std::vector<Joint>& before, Vec2 oldPosition,
               const std::vector<Shared<Entity>>& others);

} // namespace dabble
