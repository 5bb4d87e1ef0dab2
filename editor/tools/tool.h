#pragma once

#include "core/sim/physics/solids.h"

#include <QtGlobal>
#include <qnamespace.h>

namespace dabble {

struct Pointer {
    Vec2 world;
    Qt::KeyboardModifiers modifiers{};
};

/// What a tool needs from the viewport: the running game, the view and snapping.
class ToolHost {
public:
    ToolHost() = default;
    virtual ~ToolHost() = default;
    Q_DISABLE_COPY_MOVE(ToolHost)

    virtual const Cast& cast() const = 0;
    virtual const SimState& state() const = 0;
    virtual const Solids& solids() const = 0;
    /// Holds the entities `ids` still, and releases all others.
    virtual void pin(const std::vector<std::string>& ids) = 0;
    /// The part of the level that is showing.
    virtual Box sight() const = 0;
    /// World units per point (one device-independent pixel).
    virtual double unitsPerPoint() const = 0;
    /// The snap step in world units: a game pixel or a grid cell. Ctrl swaps the two.
    virtual double snapStep(Qt::KeyboardModifiers modifiers) const = 0;
};

} // namespace dabble
