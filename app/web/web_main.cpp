// The functions that the web player's page calls. `page/engine.js` is the other side.

#include "app/web/controls.h"
#include "core/bundle/bundle_files.h"
#include "core/game/game.h"
#include "core/model/io/json_writer.h"
#include "core/model/io/project_files.h"

#include <limits>

using namespace dabble;

namespace {

struct WebHost {
    Files files;
    Checksums checksums;
    Variables progress;
    std::unique_ptr<Game> game;

    Input input;
    std::vector<Press> presses;

    // Buffers returned to the page. Each is valid until the next call that fills it.
    std::string text;
    std::vector<std::uint32_t> pixels;
    std::vector<float> samples;
} host;

const char* handOver(std::string text) {
    host.text = std::move(text);
    return host.text.c_str();
}

/// Writes [name, value] pairs and not an object, since a variable may have any name.
std::string variablesJson(const Variables& variables) {
    std::vector<std::string> pairs;
    for (const auto& [name, value] : variables)
        pairs.push_back("[" + jsonString(name) + "," + numberText(value) + "]");
    return jsonLines(pairs, 0);
}

const Settings& gameSettings() {
    return host.game->cast().project().settings;
}

} // namespace

// Emscripten exports what is marked as used.
extern "C" {

/// Allocates a buffer for one of the bundle's files, which the page fills.
[[gnu::used]] char* addFile(const char* name, std::size_t size, std::uint32_t checksum) {
    host.checksums[name] = checksum;
    return (host.files[name] = std::string(size, '\0')).data();
}

/// Sets a saved variable, before the game starts or when another tab has saved it.
[[gnu::used]] void restoreVariable(const char* name, double value) {
    if (host.game)
        host.game->takeProgress({{name, value}});
    else
        host.progress[name] = value;
}

/// Starts the game from the added files. Returns an error message, or an empty string on success.
[[gnu::used]] const char* startGame() {
    try {
        const Project project = readBundleFiles(std::exchange(host.files, {}), host.checksums);
        host.game = std::make_unique<Game>(project, project.settings.titleLevel, host.progress);
    } catch (const Error& error) {
        return handOver(error.what());
    }
    host.game->setThreadCount(1);
    host.game->history().setBudget(0); // No one rewinds here.
    host.game->mixer().setSlack(2);
    return "";
}

[[gnu::used]] void holdAction(int action) {
    host.input.hold(static_cast<Action>(action));
}

[[gnu::used]] void pressAction(int action, double at) {
    host.presses.push_back({static_cast<Action>(action), at});
}

/// Clicks at a pixel of the picture.
[[gnu::used]] void clickAt(double x, double y) {
    const Vec2 size = gameSettings().canvas;
    const Projection view(cameraCentre(host.game->cast(), host.game->state()),
                          gameSettings().pixelsPerUnit, static_cast<int>(size.x),
                          static_cast<int>(size.y));
    host.game->click(view.toWorld({x, y}));
}

/// Steps the game with the input since the last step. True if the touch controls may have changed.
[[gnu::used]] bool stepGame() {
    Game& game = *host.game;
    const auto awaitsJump = [&] {
        return game.state().levelState.dialogue || game.state().levelState.over;
    };
    const bool awaited = awaitsJump();
    game.setInput(std::exchange(host.input, {}), host.presses);
    host.presses.clear();
    game.step();
    return game.events().arrived || !game.events().changes.isEmpty() || awaited != awaitsJump();
}

[[gnu::used]] int pictureWidth() {
    return static_cast<int>(gameSettings().canvas.x);
}

[[gnu::used]] int pictureHeight() {
    return static_cast<int>(gameSettings().canvas.y);
}

/// The picture over black, as the bytes of an `ImageData`.
[[gnu::used]] const std::uint32_t* drawGame() {
    const Canvas& canvas = host.game->draw();
    host.pixels.resize(static_cast<std::size_t>(canvas.width()) *
                       static_cast<std::size_t>(canvas.height()));
    std::uint32_t* to = host.pixels.data();
    for (int y = 0; y < canvas.height(); ++y)
        to = std::transform(canvas.row(y), canvas.row(y) + canvas.width(), to, [](auto argb) {
            return 0xff000000 | (argb & 0xff) << 16 | (argb & 0xff00) | (argb >> 16 & 0xff);
        });
    return host.pixels.data();
}

[[gnu::used]] const float* mixSound(std::size_t frames, int framesPerSecond) {
    host.samples.resize(2 * frames);
    host.game->mixer().mix(host.samples, framesPerSecond);
    return host.samples.data();
}

/// Discards sounds that could not be played, so that they do not play late.
[[gnu::used]] void dropSound() {
    host.game->mixer().stop();
}

[[gnu::used]] double musicLead() {
    return host.game->mixer().lead().value_or(std::numeric_limits<double>::quiet_NaN());
}

[[gnu::used]] const char* describeControls() {
    return handOver(controlsJson(host.game->cast(), host.game->state()));
}

[[gnu::used]] const char* describeProgress() {
    return handOver(variablesJson(host.game->progress()));
}

[[gnu::used]] const char* describeState() {
    const Game& game = *host.game;
    std::vector<std::string> places;
    for (const std::size_t index : controlledEntitiesOf(game.cast())) {
        const Vec2 place = game.state().entities[index].position;
        places.push_back("[" + numberText(place.x) + "," + numberText(place.y) + "]");
    }
    return handOver("{\"tick\":" + std::to_string(game.tick()) +
                    ",\"level\":" + jsonString(game.cast().levelName()) +
                    ",\"variables\":" + variablesJson(game.state().session.variables) +
                    ",\"players\":" + jsonLines(places, 0) + "}");
}

/// Plays a replay's file for `ticks` in a run of its own. Returns the hash that `dabble simulate`
/// prints, or an error message.
[[gnu::used]] const char* hashOfReplay(const char* json, int ticks) {
    try {
        Run run(host.game->cast().snapshot(), readReplay(json));
        while (run.tick() < ticks)
            run.stepSim();
        return handOver(run.sim().state().hashText());
    } catch (const Error& error) {
        return handOver(error.what());
    }
}

} // extern "C"
