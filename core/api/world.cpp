#include "core/api/world.h"

#include "core/sim/screens/menus.h"
#include "core/sim/screens/player_data.h"

namespace dabble {

HandleTable<World>& worlds() {
    // Never destroyed: joining a world's threads as a library unloads would hang Windows.
    static auto* const table = new HandleTable<World>("world");
    return *table;
}

World::World(std::shared_ptr<LoadedBundle> bundle, HostOverlay overlay, const Replay& replay)
    : m_bundle(std::move(bundle)), m_kept{std::move(overlay)},
      m_game(std::make_unique<Game>(std::make_unique<Run>(takeProject(), replay))) {
    m_kept.playsReplay = !replay.inputs.empty();
    m_game->history().setBudget(0); // States keep what they need of the past.
#ifdef __EMSCRIPTEN__
    m_game->setThreadCount(1);
#endif
}

Project World::takeProject() {
    {
        const std::lock_guard lock(m_bundle->mutex);
        m_base = m_bundle->project;
        m_kept.bundleVersion = m_bundle->version;
    }
    m_sources.clear();
    m_readsPointer.reset();
    return m_kept.overlay.over(m_base);
}

void World::followBundle() {
    if (m_kept.bundleVersion == m_bundle->version)
        return;
    applyMoves();
    m_game->edit(takeProject());
    ++m_revision;
    ++m_controlsVersion;
    restartOutdated();
}

void World::applyMoves() {
    if (m_moves.empty())
        return;
    m_game->command(
        [moves = std::exchange(m_moves, {})](HostCommands& host) { host.drive(moves); });
    ++m_revision;
}

const Cast& World::cast() {
    followBundle();
    return m_game->cast();
}

const Project& World::base() {
    followBundle();
    return m_base;
}

Game& World::game() {
    followBundle();
    applyMoves();
    return *m_game;
}

HostOverlay& World::editOverlay() {
    m_kept.bundleVersion = 0;
    return m_kept.overlay;
}

void World::command(HostCommand command) {
    game().command(std::move(command));
    ++m_revision;
}

std::size_t World::indexOf(dabble_entity entity) {
    const auto index = m_kept.handles.indexOf(entity, cast());
    if (!index)
        refuseHandle("entity", entity);
    return *index;
}

void World::update(double seconds) {
    constexpr double longestFrame = 0.25;
    seconds = std::min(seconds, longestFrame);
    m_kept.secondsSinceTick += seconds;
    m_kept.owedTicks += seconds * ticksPerSecond;
    // Frames of about a tick take one each, though they come a little early or late.
    constexpr double leeway = 0.75;
    const double usual = std::round(seconds * ticksPerSecond);
    const double ticks = std::abs(m_kept.owedTicks - usual) < leeway
                             ? usual
                             : std::max(0.0, std::round(m_kept.owedTicks));
    m_kept.owedTicks -= ticks;
    if (ticks > 0)
        step(static_cast<int>(ticks), m_kept.secondsSinceTick, false);
}

void World::step(int ticks, double seconds, bool silent) {
    m_kept.secondsSinceTick = 0;
    if (!game().state().levelState.host.driven.empty())
        command([=](HostCommands& host) { host.pace(ticks, seconds); });
    for (int i = 0; i < ticks; ++i)
        tick(silent);
    ++m_revision;
}

void World::hold(Action action, bool held) {
    const std::uint64_t bit = Input().hold(action).bits;
    m_kept.tapped.bits |= held ? bit & ~m_kept.held.bits : 0;
    m_kept.held.bits = held ? m_kept.held.bits | bit : m_kept.held.bits & ~bit;
    m_kept.playsReplay = m_kept.playsReplay && !held;
}

void World::press(Press press) {
    m_kept.presses.push_back(press);
    m_kept.playsReplay = false;
}

void World::point(dabble_view view, PointerInput pointer) {
    if (view != 0)
        views.settingsOf(view);
    const bool wasDown = m_kept.pointer && m_kept.pointer->button == PointerButton::Down;
    m_kept.pointerView = view;
    m_kept.pointer = pointer;
    if (!wasDown && pointer.button == PointerButton::Down) {
        m_kept.playsReplay = false;
        game().click(view == 0 ? pointer.position
                               : *views.worldAt(view, subject(), pointer.position));
    }
}

void World::passOnPointer() {
    if (!m_readsPointer)
        m_readsPointer = readsPointer(m_base);
    // The world moves under a pointer that stays still.
    const auto place = m_kept.pointerView == 0
                           ? m_kept.pointer->position
                           : views.worldAt(m_kept.pointerView, subject(), m_kept.pointer->position);
    if (place && (*m_readsPointer || showsChoices(m_game->cast(), m_game->state())))
        m_game->point({*place, m_kept.pointer->button});
    if (!place || m_kept.pointer->button == PointerButton::Away)
        m_kept.pointer.reset();
}

void World::labelKey(std::string_view key, std::string_view label) {
    m_keyLabels.set(key, label);
    ++m_revision;
}

void World::pressKey(std::string_view key) {
    if (awaitsKey(game().state()) && m_kept.key.empty())
        m_kept.key = key;
}

void World::useDevice(InputDevice device) {
    if (std::exchange(m_keyLabels.device, device) != device)
        ++m_revision;
}

void World::tick(bool silent) {
    Game& playing = *m_game;
    const bool wasPaused = !playing.state().paused.empty();
    const SessionState before = playing.state().session;
    if (!m_kept.playsReplay)
        playing.setInput({m_kept.held.bits | std::exchange(m_kept.tapped, {}).bits},
                         std::exchange(m_kept.presses, {}));
    playing.pressKey(std::exchange(m_kept.key, {}));
    if (!m_kept.playsReplay && m_kept.pointer)
        passOnPointer();
    if (silent)
        playing.stepSilently();
    else
        playing.step();
    if (!silent)
        m_reporter.note(playing.state(), playing.events());

    const Events& happened = playing.events();
    if (happened.arrived)
        followLevelChange(wasPaused);
    events.addStep(playing, before, m_kept.handles);
    for (const CastChanges::Removal& removal : happened.changes.removed) {
        if (const dabble_entity handle = m_kept.handles.find(removal.id)) {
            events.addRemoval(handle, removal.id);
            m_kept.handles.forget(removal.id);
        }
    }
    if (happened.changeControls())
        m_controlsVersion = (m_controlsVersion + 1) % (1 << 30);
}

void World::followLevelChange(bool wasPaused) {
    const SimState& state = m_game->state();
    EntityHandles left = std::exchange(m_kept.handles, {});
    if (!state.paused.empty()) {
        m_kept.pausedHandles = std::move(left);
        return;
    }
    reportRemoved(left);
    EntityHandles paused = std::exchange(m_kept.pausedHandles, {});
    // A level that begins has its clock at 0.
    if (wasPaused && state.levelState.clock > 0)
        m_kept.handles = std::move(paused);
    else
        reportRemoved(paused);
}

void World::reportRemoved(const EntityHandles& gone) {
    for (const auto& [handle, id] : gone.ids())
        events.addRemoval(handle, id);
}

dabble_state World::save() {
    return m_states.emplace(newHandle(), State{game().save(), m_kept}).first->first;
}

void World::restore(dabble_state state) {
    const State& saved = itemOf(m_states, state, "state");
    m_moves.clear();
    m_game->restore(saved.run);
    m_kept = saved.kept;
    events.clear();
    ++m_revision;
    ++m_controlsVersion;
}

void World::destroyState(dabble_state state) {
    if (m_states.erase(state) == 0)
        refuseHandle("state", state);
}

} // namespace dabble
