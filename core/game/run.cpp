#include "core/game/run.h"

#include "core/model/queries/tunable_parameter.h"
#include "core/sim/creatures/creatures.h"
#include "core/sim/hosting/host_commands.h"

namespace dabble {
namespace {

Cast levelOrFirst(const Project& project, const std::string& level) {
    return {project, level.empty() ? project.startLevel() : level};
}

void startAt(Sim& sim, Vec2 place) {
    SimState state = sim.state();
    for (const std::size_t index : controlledEntitiesOf(sim.cast())) {
        state.entities[index].teleportTo(place);
        state.entities[index].player = {.respawnPosition = place};
        state.components.forget(sim.cast()[index].id);
    }
    const Project project = sim.cast().snapshot();
    settleCreatures(sim.cast(), state, controlledEntitiesOf(sim.cast()));
    sim.restore(project, std::move(state));
    sim.edit(project, {}); // Moves the camera and the parts along, and updates liquid contact.
}

void applyEdit(Sim& sim, const History::Edit& edit) {
    if (edit.command) {
        HostCommands commands(sim);
        edit.command(commands);
    } else {
        sim.edit(edit.project, edit.pinned);
    }
}

std::vector<Marker> marksOf(const Sim& sim) {
    constexpr double gentlestSplash = 2;
    const Cast& cast = sim.cast();
    const Events& events = sim.events();
    std::vector<Marker> marks = events.marks;
    if (events.arrived)
        marks.push_back({MarkerKind::Arrival, cast.levelName()});
    for (const std::size_t index : cast.players)
        if (const EntityState& body = sim.state().entities[index];
            body.player.jumped && isLoose(body) && !events.arrived)
            marks.push_back({MarkerKind::Jump, cast[index].id});
    for (const Splash& splash : events.splashes)
        if (splash.speed >= gentlestSplash)
            marks.push_back({MarkerKind::Splash, cast.idOf(splash.entity)});
    for (const PassedCue& passed : events.cues)
        if (passed.cue->kind == CueKind::Trigger && !passed.entity)
            marks.push_back({MarkerKind::Trigger, passed.cue->name});
    // Merge adjacent marks of one kind, so that many splashes in a tick give one mark.
    marks.erase(std::unique(marks.begin(), marks.end(),
                            [](const Marker& a, const Marker& b) { return a.kind == b.kind; }),
                marks.end());
    return marks;
}

} // namespace

Cast::Indices controlledEntitiesOf(const Cast& cast) {
    Cast::Indices played = cast.players;
    for (const std::size_t index : cast.followers)
        if (cast[index].follower->clicks && !cast[index].player)
            played.push_back(index);
    return played;
}

bool placesBody(const Project& before, const Project& after, const std::string& level) {
    const Level* old = findAsset(before.levels, level);
    const Level* now = findAsset(after.levels, level);
    if (!old || !now || old == now)
        return false;
    std::map<std::string_view, const Entity*> changed;
    for (std::size_t i = 0; i < now->entities.size(); ++i)
        if (const Entity* entity = now->entities[i].get();
            movesItself(*entity) && (i >= old->entities.size() || old->entities[i].get() != entity))
            changed[entity->id] = entity;
    for (const Shared<Entity>& entity : old->entities)
        if (const auto found = changed.find(entity->id);
            found != changed.end() && movesItself(*entity) &&
            entity->transform.position == found->second->transform.position &&
            entity->transform.rotation == found->second->transform.rotation)
            changed.erase(found);
    return !changed.empty();
}

Run::Run(const Project& project, const std::string& level, const Variables& progress,
         std::optional<Vec2> start)
    : m_sim(levelOrFirst(project, level), progress), m_effects(m_sim.cast()) {
    if (start)
        startAt(m_sim, *start);
    m_history.allowFor(m_sim.cast());
    addCheckpoint();
}

Run::Run(const Project& project, const Replay& replay)
    : Run(project, replay.level, {}, replay.start) {
    m_history.setInputs(0, replay, project.settings.actions);
}

Run::Run(History history, std::int64_t tick)
    : m_sim(Cast({}, {})), m_effects(m_sim.cast()), m_history(std::move(history)) {
    resume(m_history.checkpointToShow(tick));
}

Run::Run(const Run& from, const SequenceId& sequence)
    : m_sim(from.m_sim, sequence), m_effects(from.m_effects) {
    m_history.allowFor(from.m_history);
    m_history.add(History::Checkpoint{
        m_sim.cast().snapshot(), m_sim.state(), {}, std::make_shared<Effects>(m_effects)});
    m_history.setInput(tick(), {Input::staying});
}

void Run::edit(const Project& project, const std::vector<std::string>& pinned) {
    const bool places = placesBody(m_sim.cast().snapshot(), project, m_sim.cast().levelName());
    History::Edit edit{tick(), project, pinned,
                       places ? History::EditKind::Placing : History::EditKind::Live};
    apply(edit);
    m_history.forgetAfter(tick());
    m_history.add(std::move(edit));
}

void Run::command(HostCommand command) {
    History::Edit edit{tick(), {}, {}, History::EditKind::Live, std::move(command)};
    apply(edit);
    m_history.forgetAfter(tick());
    m_history.add(std::move(edit));
}

void Run::restore(const Saved& saved) {
    m_history = saved.history;
    rerun(m_sim, m_history, m_history.knownTick(), m_history.knownTick(), [] { return true; });
    m_effects = saved.effects;
}

void Run::apply(const History::Edit& edit) {
    applyEdit(m_sim, edit);
    const Events& events = m_sim.events();
    if (!edit.command || events.recast)
        m_effects.edit(m_sim.cast());
    else if (!events.changes.isEmpty())
        m_effects.apply(m_sim.cast(), events.changes);
    else
        return;
    m_history.allowFor(m_sim.cast());
}

void Run::applyRecordedEdits() {
    for (const History::Edit* edit : m_history.editsAt(tick()))
        apply(*edit);
}

void Run::stepSim() {
    m_sim.step(m_history.inputAt(tick()), m_history.tapsAt(tick()));
}

void Run::stepEffects() {
    const Cast& cast = m_sim.cast();
    const Events& events = m_sim.events();
    if (events.arrived)
        m_effects.arrive(cast, m_sim.state(), events.resumed);
    else if (!events.changes.isEmpty())
        m_effects.apply(cast, events.changes);
    if (!events.resumed) // Nothing has moved since the pause.
        m_effects.step(cast, m_sim.state(), m_sim.solids(), events, m_history.clicksAt(tick() - 1));
    if (events.arrived || !events.changes.isEmpty() || !cast.animatedValues().entities.empty())
        m_history.allowFor(cast);
}

void Run::finishStep() {
    if (tick() > m_history.knownTick()) {
        m_history.reach(tick(), marksOf(m_sim));
        if (tick() % checkpointTicks == 0)
            addCheckpoint();
    } else if (m_history.particlesRipple() && tick() < m_wholeFrom + checkpointTicks) {
        // The particles that a seek has left out would have made ripples.
        if (const History::Checkpoint& known = m_history.checkpointFor(tick());
            known.state.tick == tick())
            m_effects.adopt(m_sim.cast(),
                            known.particles ? known.particles->waters() : known.effects.waters);
    }
    applyRecordedEdits();
}

void Run::step() {
    stepSim();
    stepEffects();
    finishStep();
}

void Run::addCheckpoint() {
    // Storing particles saves a seek from replaying their lifetime, and is worth up to this size.
    constexpr std::size_t mostParticleBytes = std::size_t{160} << 10;
    History::Checkpoint made{m_sim.cast().snapshot(), m_sim.state(), {}};
    if (tick() >= m_wholeFrom && m_effects.particleBytes() <= mostParticleBytes)
        made.particles = std::make_shared<Effects>(m_effects);
    else
        made.effects = m_effects.checkpoint();
    m_history.add(std::move(made));
}

void Run::resume(const History::Checkpoint& from) {
    m_sim.restore(from.project, from.state);
    m_effects = from.particles ? *from.particles : Effects(m_sim.cast(), from.effects);
    m_wholeFrom = from.particles ? 0 : tick() + m_history.longestLife();
    applyRecordedEdits();
}

void Run::seek(std::int64_t tick, const CancelToken& cancelToken) {
    const History::Checkpoint& start = m_history.checkpointToShow(tick);
    if (this->tick() > tick || this->tick() < start.state.tick)
        resume(start);
    while (this->tick() < tick && (!cancelToken || !cancelToken()))
        step();
}

void rerun(Sim& sim, const History& history, std::int64_t first, std::int64_t last,
           const std::function<bool()>& visit) {
    const History::Checkpoint& start = history.checkpointFor(first);
    sim.restore(start.project, start.state);
    for (std::int64_t tick = start.state.tick;; ++tick) {
        for (const History::Edit* edit : history.editsAt(tick))
            applyEdit(sim, *edit);
        if ((tick >= first && !visit()) || tick >= last)
            return;
        sim.step(history.inputAt(tick), history.tapsAt(tick));
    }
}

} // namespace dabble
