#pragma once

#include "core/api/entity_handles.h"
#include "core/game/game.h"

#include <deque>

namespace dabble {

/// The events of a world that its host has yet to take.
class EventQueue {
public:
    /// Adds what the last step did, given the session before it.
    void addStep(const Game& game, const SessionState& before, const EntityHandles& handles);
    void addRemoval(dabble_entity entity, const std::string& id);
    /// The event's text lasts until the next call.
    dabble_event take();
    void clear() { m_events.clear(); }

private:
    struct Event {
        int kind = DABBLE_EVENT_NONE;
        std::string name{};
        double value = 0;
        Vec2 place{};
        std::string id{};
        dabble_entity entity = 0;
    };

    void add(Event event);

    std::deque<Event> m_events;
    Event m_taken;
};

} // namespace dabble
