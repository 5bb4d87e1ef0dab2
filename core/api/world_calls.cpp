// The C interface's calls on a world as a whole.

#include "core/api/world.h"
#include "core/api/world_json.h"
#include "core/model/io/json_reader.h"
#include "core/model/io/json_writer.h"
#include "core/model/io/variables_json.h"
#include "core/sim/screens/player_data.h"

#include <limits>

namespace dabble {
namespace {

/// `choose` fills in the overlay and the replay.
dabble_result createWorld(const char* function, dabble_bundle bundle, dabble_world* world,
                          const std::function<void(HostOverlay& overlay, Replay& replay)>& choose) {
    return guarded(function, [&] {
        const std::shared_ptr<LoadedBundle> loaded = loadedBundles().at(bundle);
        required(world, "world");
        HostOverlay overlay;
        Replay replay;
        choose(overlay, replay);
        const std::string& level = overlay.emptyLike ? *overlay.emptyLike : replay.level;
        if (const std::lock_guard lock(loaded->mutex);
            !level.empty() && !loaded->project.levels.contains(level))
            refuseName("level", level);
        *world = worlds().add(std::make_shared<World>(loaded, std::move(overlay), replay));
    });
}

Action actionArgument(World& world, const char* name) {
    const auto action =
        actionNamed(required(name, "action"), world.cast().project().settings.actions);
    if (!action)
        refuseName("action", name);
    return *action;
}

std::string variableArgument(World& world, const char* name) {
    if (!world.game().state().session.variables.contains(required(name, "name")))
        refuseName("variable", name);
    return name;
}

} // namespace
} // namespace dabble

using namespace dabble;

dabble_result dabble_world_create_game(dabble_bundle bundle, const char* level,
                                       dabble_world* world) {
    return createWorld(__func__, bundle, world, [&](HostOverlay& /*overlay*/, Replay& replay) {
        replay.level = level ? level : "";
    });
}

dabble_result dabble_world_create_empty(dabble_bundle bundle, const char* level,
                                        dabble_world* world) {
    return createWorld(__func__, bundle, world, [&](HostOverlay& overlay, Replay& replay) {
        overlay.emptyLike = level ? level : "";
        replay.level = HostOverlay::emptyLevel;
    });
}

dabble_result dabble_world_create_replay(dabble_bundle bundle, const char* json,
                                         dabble_world* world) {
    return createWorld(__func__, bundle, world, [&](HostOverlay& /*overlay*/, Replay& replay) {
        replay = readReplay(required(json, "json"));
    });
}

dabble_result dabble_world_destroy(dabble_world world) {
    return guarded(__func__, [&] { worlds().remove(world); });
}

dabble_result dabble_world_update(dabble_world world, double seconds) {
    return onWorld(__func__, world,
                   [&](World& own) { own.update(inRange(seconds, 0.0, 1e9, "seconds")); });
}

dabble_result dabble_world_step(dabble_world world, int32_t silent) {
    return onWorld(__func__, world, [&](World& own) { own.step(1, secondsPerTick, silent != 0); });
}

dabble_result dabble_world_set_threads(dabble_world world, int32_t count) {
#ifdef __EMSCRIPTEN__
    constexpr int mostThreads = 1;
#else
    constexpr int mostThreads = 64;
#endif
    return onWorld(__func__, world, [&](World& own) {
        own.game().setThreadCount(std::min(inRange(count, 1, 64, "count"), mostThreads));
    });
}

dabble_result dabble_world_info(dabble_world world, dabble_info* info) {
    return onWorld(__func__, world, [&](World& own) {
        const Game& game = own.game();
        const Settings& settings = game.cast().project().settings;
        const Vec2 camera = cameraCentre(game.cast(), game.state());
        *required(info, "info") = {static_cast<double>(game.tick()),
                                   camera.x,
                                   camera.y,
                                   settings.pixelsPerUnit,
                                   static_cast<int32_t>(settings.canvas.x),
                                   static_cast<int32_t>(settings.canvas.y),
                                   own.controlsVersion(),
                                   static_cast<int32_t>(game.effects().particleCount())};
    });
}

dabble_result dabble_world_describe(dabble_world world, const char** json) {
    return onWorld(__func__, world, [&](World& own) {
        *required(json, "json") = own.handOver(stateJson(own.game()));
    });
}

dabble_result dabble_world_hold(dabble_world world, const char* action, int32_t held) {
    return onWorld(__func__, world,
                   [&](World& own) { own.hold(actionArgument(own, action), held != 0); });
}

dabble_result dabble_world_press(dabble_world world, const char* action, double at) {
    return onWorld(__func__, world, [&](World& own) {
        own.press({actionArgument(own, action), inRange(at, -3600.0, 1.0, "at")});
    });
}

dabble_result dabble_world_click(dabble_world world, double x, double y) {
    return onWorld(__func__, world, [&](World& own) { own.game().click(placeArgument(x, y)); });
}

dabble_result dabble_world_point(dabble_world world, dabble_view view, double x, double y,
                                 int32_t button) {
    return onWorld(__func__, world, [&](World& own) {
        own.point(view, {placeArgument(x, y),
                         static_cast<PointerButton>(
                             inRange(button, DABBLE_POINTER_UP, DABBLE_POINTER_AWAY, "button"))});
    });
}

dabble_result dabble_world_controls(dabble_world world, const char** json) {
    return onWorld(__func__, world, [&](World& own) {
        const Game& game = own.game();
        *required(json, "json") = own.handOver(controlsJson(game.cast(), game.state()));
    });
}

dabble_result dabble_world_label_key(dabble_world world, const char* key, const char* label) {
    return onWorld(__func__, world, [&](World& own) {
        own.labelKey(required(key, "key"), required(label, "label"));
    });
}

dabble_result dabble_world_press_key(dabble_world world, const char* key) {
    return onWorld(__func__, world, [&](World& own) { own.pressKey(required(key, "key")); });
}

dabble_result dabble_world_use_device(dabble_world world, int32_t device) {
    return onWorld(__func__, world, [&](World& own) {
        own.useDevice(static_cast<InputDevice>(
            inRange(device, DABBLE_DEVICE_KEYBOARD, DABBLE_DEVICE_TOUCH, "device")));
    });
}

dabble_result dabble_world_get_variable(dabble_world world, const char* name, double* value) {
    return onWorld(__func__, world, [&](World& own) {
        *required(value, "value") =
            own.game().state().session.variables.at(variableArgument(own, name));
    });
}

dabble_result dabble_world_set_variable(dabble_world world, const char* name, double value) {
    return onWorld(__func__, world, [&](World& own) {
        own.command([variable = variableArgument(own, name),
                     number = inRange(value, -1e15, 1e15, "value")](HostCommands& host) {
            host.setVariable(variable, number);
        });
    });
}

dabble_result dabble_world_get_value(dabble_world world, const char* name, const char** json) {
    return onWorld(__func__, world, [&](World& own) {
        *required(json, "json") = own.handOver(
            jsonValue(own.game().state().session.variables.at(variableArgument(own, name))));
    });
}

dabble_result dabble_world_set_value(dabble_world world, const char* name, const char* json) {
    return onWorld(__func__, world, [&](World& own) {
        Variable variable{.name = variableArgument(own, name)};
        assignJson(Slot::of(variable), "start", required(json, "json"));
        own.command([=](HostCommands& host) { host.setVariable(variable.name, variable.start); });
    });
}

dabble_result dabble_world_trigger(dabble_world world, const char* name) {
    return onWorld(__func__, world, [&](World& own) {
        own.command([trigger = std::string(required(name, "name"))](HostCommands& host) {
            host.trigger(trigger);
        });
    });
}

dabble_result dabble_world_get_progress(dabble_world world, const char** json) {
    return onWorld(__func__, world, [&](World& own) {
        *required(json, "json") = own.handOver(variablesJson(own.game().progress()));
    });
}

dabble_result dabble_world_set_progress(dabble_world world, const char* json) {
    return onWorld(__func__, world, [&](World& own) {
        const Variables saved = own.game().progress();
        for (const auto& variable : readVariables(required(json, "json")))
            if (saved.contains(variable.first) || isPlayerData(variable.first))
                own.command([=](HostCommands& host) {
                    host.takeProgress(variable.first, variable.second);
                });
    });
}

dabble_result dabble_world_poll(dabble_world world, dabble_event* event) {
    return onWorld(__func__, world, [&](World& own) {
        required(event, "event");
        *event = own.events.take();
    });
}

dabble_result dabble_state_save(dabble_world world, dabble_state* state) {
    return onWorld(__func__, world, [&](World& own) {
        required(state, "state");
        *state = own.save();
    });
}

dabble_result dabble_state_restore(dabble_world world, dabble_state state) {
    return onWorld(__func__, world, [&](World& own) { own.restore(state); });
}

dabble_result dabble_state_destroy(dabble_world world, dabble_state state) {
    return onWorld(__func__, world, [&](World& own) { own.destroyState(state); });
}

dabble_result dabble_sound_mix(dabble_world world, float* stereo, int32_t frames,
                               int32_t frames_per_second) {
    return onWorld(__func__, world, [&](World& own) {
        const auto count = static_cast<std::size_t>(inRange(frames, 0, 1 << 24, "frames"));
        own.mixer().mix({count == 0 ? stereo : required(stereo, "stereo"), 2 * count},
                        inRange(frames_per_second, 3000, 768'000, "frames_per_second"));
    });
}

dabble_result dabble_sound_drop(dabble_world world) {
    return onWorld(__func__, world, [](World& own) { own.mixer().stop(); });
}

dabble_result dabble_sound_lead(dabble_world world, double* seconds) {
    return onWorld(__func__, world, [&](World& own) {
        *required(seconds, "seconds") =
            own.mixer().lead().value_or(std::numeric_limits<double>::quiet_NaN());
    });
}

dabble_result dabble_sound_set_slack(dabble_world world, double slack) {
    return onWorld(__func__, world,
                   [&](World& own) { own.mixer().setSlack(inRange(slack, 0.01, 60.0, "slack")); });
}
