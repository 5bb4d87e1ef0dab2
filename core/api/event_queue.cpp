#include "core/api/event_queue.h"

namespace dabble {

void EventQueue::add(Event event) {
    constexpr std::size_t mostEvents = 4096;
    if (m_events.size() == mostEvents)
        m_events.pop_front();
    m_events.push_back(std::move(event));
}

void EventQueue::addStep(const Game& game, const SessionState& before,
                         const EntityHandles& handles) {
    const Cast& cast = game.cast();
    const SimState& state = game.state();
    const Events& events = game.events();
    const auto addFor = [&](const std::string& id, Event event) {
        const auto index = cast.indexOf(id);
        event.place = index ? state.entities[*index].position : Vec2();
        if (index && event.kind == DABBLE_EVENT_SPLASH)
            event.place.y = state.entities[*index].surface;
        event.id = id;
        event.entity = handles.find(id);
        add(std::move(event));
    };
    for (const auto& [id, damage] : events.hurts)
        addFor(id, {DABBLE_EVENT_HURT, {}, damage});
    for (const Marker& mark : events.marks)
        addFor(mark.name,
               {mark.kind == MarkerKind::Death ? DABBLE_EVENT_DIED : DABBLE_EVENT_TOUCHED});
    for (const auto& [name, value] : state.session.variables)
        if (const auto old = before.variables.find(name);
            value != (old == before.variables.end() ? VariableValue() : old->second))
            add({DABBLE_EVENT_VARIABLE, name, value});
    for (const auto& [cue, entity] : events.cues)
        if (cue->kind == CueKind::Trigger)
            addFor(entity ? cast.idOf(*entity) : "", {DABBLE_EVENT_TRIGGER, cue->name});
    for (const Splash& splash : events.splashes)
        addFor(cast.idOf(splash.entity),
               {DABBLE_EVENT_SPLASH, cast.idOf(splash.liquid), splash.speed});
    for (const RuleSound& sound : events.sounds)
        add({DABBLE_EVENT_SOUND, sound.name, sound.volume, sound.position});
    if (state.session.outcome != before.outcome && state.session.outcome != Outcome::Playing)
        add({state.session.outcome == Outcome::Won ? DABBLE_EVENT_WON : DABBLE_EVENT_LOST});
    if (events.arrived)
        add({DABBLE_EVENT_LEVEL, cast.levelName()});
}

void EventQueue::addRemoval(dabble_entity entity, const std::string& id) {
    add({.kind = DABBLE_EVENT_REMOVED, .id = id, .entity = entity});
}

dabble_event EventQueue::take() {
    m_taken = {};
    if (!m_events.empty()) {
        m_taken = std::move(m_events.front());
        m_events.pop_front();
    }
    return {m_taken.place.x, m_taken.place.y,    m_taken.value,       m_taken.kind,
            m_taken.entity,  m_taken.id.c_str(), m_taken.name.c_str()};
}

} // namespace dabble
