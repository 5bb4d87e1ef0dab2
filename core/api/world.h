#pragma once

#include "core/api/event_queue.h"
#include "core/api/host_overlay.h"
#include "core/api/loaded_bundle.h"
#include "core/api/world_views.h"
#include "core/host/play_reporter.h"
#include "core/sim/hosting/host_commands.h"

namespace dabble {

/// A game as a host of the C interface holds it. It follows its bundle, keeps the host's time, and
/// gives out handles.
class World {
public:
    /// Plays `replay`, which names the level, in the bundle's project with `overlay` laid over it.
    World(std::shared_ptr<LoadedBundle> bundle, HostOverlay overlay, const Replay& replay);

    /// The game, with all that the bundle and the host have changed.
    Game& game();
    /// The game's entities and settings, which is all that is sure to be up to date.
    const Cast& cast();
    /// The bundle's own project.
    const Project& base();
    const HostOverlay& overlay() const { return m_kept.overlay; }
    /// The change reaches the game when that is next needed.
    HostOverlay& editOverlay();
    Mixer& mixer() { return m_game->mixer(); }

    void update(double seconds);
    /// Takes `ticks`, over which the host's last `seconds` of moves are spread.
    void step(int ticks, double seconds, bool silent);
    void hold(Action action, bool held);
    void press(Press press);
    /// With a `view`, the position is one of its pixels.
    void point(dabble_view view, PointerInput pointer);
    void labelKey(std::string_view key, std::string_view label);
    void pressKey(std::string_view key);
    void useDevice(InputDevice device);
    int controlsVersion() const { return m_controlsVersion; }

    void command(HostCommand command);
    /// Returns the index of the instance's root.
    std::size_t start(InstanceTemplate recipe, const std::string& layer, Vec2 position,
                      double lifetime);
    void remove(std::size_t entity);
    /// Moves are gathered, so that a frame's make one command.
    void move(const HostCommands::Move& move) { m_moves.push_back(move); }
    /// Throws if the handle is stale.
    std::size_t indexOf(dabble_entity entity);
    dabble_entity handleOf(std::size_t entity) { return m_kept.handles.give(cast().idOf(entity)); }

    dabble_state save();
    void restore(dabble_state state);
    void destroyState(dabble_state state);

    WorldViews::Subject subject() { return {game(), m_kept.handles, m_revision, m_keyLabels}; }
    /// Keeps text until the next call, for the host to read.
    const char* handOver(std::string text) { return (m_text = std::move(text)).c_str(); }

    std::mutex mutex; ///< Held through each call of the interface.
    EventQueue events;
    WorldViews views;

private:
    /// What a state has besides the run.
    struct Kept {
        HostOverlay overlay;
        std::uint64_t bundleVersion = 0; ///< 0 while the game lacks a change of the overlay.
        EntityHandles handles{};
        EntityHandles pausedHandles{}; ///< Those of the level that the pause level stands in for.
        Input held{};
        Input tapped{}; ///< Held at some time since the last tick.
        std::vector<Press> presses{};
        std::string key{}; ///< For a menu that waits for one.
        std::optional<PointerInput> pointer{};
        dabble_view pointerView = 0;
        bool playsReplay = false;
        double owedTicks = 0;
        double secondsSinceTick = 0;
    };

    struct State {
        Run::Saved run;
        Kept kept;
    };

    /// Takes the bundle's project, and returns it with the overlay.
    Project takeProject();
    void followBundle();
    void applyMoves();
    /// Starts again the instances whose prefabs have gained, lost or rearranged parts.
    void restartOutdated();
    void restart(std::size_t root);
    void passOnPointer();
    void tick(bool silent);
    void followLevelChange(bool wasPaused);
    void reportRemoved(const EntityHandles& gone);

    std::shared_ptr<LoadedBundle> m_bundle;
    Project m_base;
    std::map<std::string, std::string> m_sources; ///< What `sourceNamed` gave for `m_base`.
    std::optional<bool> m_readsPointer;           ///< The same for `readsPointer`.
    Kept m_kept;
    std::unique_ptr<Game> m_game;
    std::vector<HostCommands::Move> m_moves;
    std::map<dabble_state, State> m_states;
    std::uint64_t m_revision = 0;
    int m_controlsVersion = 0;
    KeyLabels m_keyLabels;
    PlayReporter m_reporter;
    std::string m_text;
};

HandleTable<World>& worlds();

/// A call of the interface on one world.
template <class Call> dabble_result onWorld(const char* function, dabble_world handle, Call call) {
    const auto locked = [&] {
        const std::shared_ptr<World> world = worlds().at(handle);
        const std::lock_guard lock(world->mutex);
        call(*world);
    };
    return guarded(function, std::cref(locked));
}

} // namespace dabble
