#include "app/player/desktop_player.h"
#include "app/player/files.h"
#include "app/player/language.h"
#include "core/bundle/bundle.h"
#include "core/devices/standard_streams.h"
#include "core/host/game_stamp.h"
#include "core/model/io/project_files.h"

#include <cstdio>

using namespace dabble;

namespace {

// An export changes this in the program's file, so the compiler must not take it for blank.
volatile constinit GameStamp stamp;

/// Runs `read`, and names the file in any error of its.
template <class Read> auto readFrom(const std::string& file, Read read) {
    try {
        return read();
    } catch (const Error& error) {
        throw error.within(file);
    }
}

Project loadGame(const PlayerOptions& options) {
    const bool isOwn = options.bundle.empty();
    const std::string file = isOwn ? ownProgram() : options.bundle;
    const std::string bytes = isOwn ? readBytes(file, stamp.offset, stamp.size) : readBytes(file);
    if (!isOwn)
        return readFrom(file, [&] { return readBundle(bytes); });
    // The game's own player can do nothing about a file inside it, so the advice comes first.
    try {
        if (bytes.size() != stamp.size)
            throw Error("", "", translate("player", "its end is missing"));
        return readBundle(bytes);
    } catch (const Error& error) {
        throw Error("", "",
                    translate("player", "%1 is damaged. Download or unpack it again.\n(%2)")
                        .arg(file)
                        .arg(error.what()));
    }
}

/// `checkReplay` would bring all of the project's checks into the program, which is to stay small.
void requireActions(const Project& project, const Replay& replay, const std::string& file) {
    for (std::size_t i = 0; i < replay.inputs.size(); ++i)
        for (const std::string& name : replay.inputs[i].hold.value_or(std::vector<std::string>()))
            if (!actionNamed(name, project.settings.actions))
                throw Error(file, "inputs." + std::to_string(i) + ".hold",
                            translate("core", "there is no action \"%1\"").arg(name));
}

/// Plays with no window, and prints the tick and the hash as `dabble simulate` does.
void simulate(const Project& project, const PlayerOptions& options) {
    Replay replay;
    if (!options.replay.empty()) {
        const std::string text = readBytes(options.replay);
        replay = readFrom(options.replay, [&] { return readReplay(text); });
        requireActions(project, replay, options.replay);
    }
    if (!options.level.empty())
        replay.level = options.level;
    if (!replay.level.empty() && !project.levels.contains(replay.level))
        throw Error(options.level.empty() ? options.replay : "--level", "",
                    translate("player", "there is no level \"%1\"").arg(replay.level));
    Run run(project, replay);
    run.history().setBudget(0);
    for (PlayReporter reporter; run.tick() < *options.ticks;) {
        run.step();
        reporter.note(run.sim().state(), run.sim().events());
    }
    std::printf("{\"tick\":%d,\"hash\":\"%s\"}\n", *options.ticks,
                run.sim().state().hashText().c_str());
}

} // namespace

int main(int argc, char** argv) {
    const StandardStreams streams;
    const bool holdsGame = stamp.size != 0;
    const std::span words(argv, static_cast<std::size_t>(argc));
    const std::optional<PlayerOptions> options = parsePlayerOptions(words.subspan(1), holdsGame);
    const std::string program = words[0];
    const std::string name = program.substr(program.find_last_of("/\\") + 1);
    if (!options || options->help) {
        std::fputs(playerUsage(name, holdsGame).c_str(), options ? stdout : stderr);
        return options ? 0 : 2;
    }
    usePlayerLanguage(systemLanguage());
    try {
        const Project project = loadGame(*options);
        if (options->ticks)
            simulate(project, *options);
        else
            DesktopPlayer(project, *options).run();
    } catch (const std::exception& error) {
        std::fprintf(stderr, "%s\n", error.what());
        const std::string message =
            std::string(translate("player", "This game cannot be played.")) + "\n\n" + error.what();
        if (!options->ticks)
            SDL_ShowSimpleMessageBox(SDL_MESSAGEBOX_ERROR, name.c_str(), message.c_str(), nullptr);
        return 1;
    }
    SDL_Quit();
    return 0;
}
