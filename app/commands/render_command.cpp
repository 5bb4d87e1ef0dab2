#include "app/commands/commands.h"
#include "app/commands/game_options.h"
#include "app/commands/opened_project.h"
#include "core/audio/song_player.h"
#include "core/render/raster/colors.h"
#include "core/render/scene/tiles/map_picture.h"
#include "editor/document/text.h"
#include "editor/formats/export/output.h"
#include "editor/formats/image/png.h"
#include "editor/formats/sounds/wav_export.h"
#include "editor/preview/canvas_image.h"

namespace dabble {
namespace {

std::string renderSprite(const Arguments& arguments, const Project& project) {
    const auto number = static_cast<std::size_t>(arguments.number("frame", 0, maxTicks, 0));
    const QString& path = arguments.positional().front();
    const std::string name = arguments.text("sprite").toStdString();
    const Sprite& sprite = requireAsset(project.sprites, name, path, "sprites");
    if (number >= sprite.frames.size())
        throw Error(path.toStdString(), name,
                    translate("commands", "there is no frame %1; the last is %2")
                        .count(number)
                        .count(sprite.frames.size() - 1));
    const Palette* palette =
        sprite.image->isFullColor()
            ? nullptr
            : &requireAsset(project.palettes, sprite.palette, path, "palettes");
    return encodePng(toQImage(colorsOf(*sprite.image, sprite.frames[number], palette)));
}

std::string renderAudio(const Arguments& arguments, const Project& project) {
    const QString& path = arguments.positional().front();
    const std::string name = arguments.text(arguments.has("song") ? "song" : "sound").toStdString();
    const bool isSong =
        arguments.has("song") || (project.songs.contains(name) && !project.sounds.contains(name));
    const Audio audio = isSong ? renderSong(requireAsset(project.songs, name, path, "songs"))
                               : renderSound(requireAsset(project.sounds, name, path, "sounds"));
    return writeWav(audio.samples, audio.channels);
}

std::string renderLevel(const Arguments& arguments, const OpenedProject& opened,
                        std::ostream& errors) {
    const int tick = arguments.number("tick", 0, maxTicks, 0);
    const auto game = gameFor(arguments, opened, errors);
    if (arguments.has("map")) {
        Canvas map;
        try {
            map = drawMap(game->cast(), tick);
        } catch (const Error& error) {
            throw error.within(arguments.positional().front().toStdString());
        }
        return encodePng(imageOver(map));
    }
    game->seek(tick);
    return encodePng(imageOver(game->draw()));
}

} // namespace

ExitCode renderCommand(const Arguments& arguments, const Console& console) {
    const QString output = arguments.text("o");
    const std::array subjects = {arguments.has("level") || arguments.has("map"),
                                 arguments.has("sprite"), arguments.has("sound"),
                                 arguments.has("song")};
    if (std::count(subjects.begin(), subjects.end(), true) > 1)
        throw UsageError(
            translate("commands", "Give one of --level, --sprite, --sound and --song."));
    const OpenedProject opened(arguments, OpenedProject::Kind::FolderOrBundle);
    const std::string bytes = arguments.has("sprite") ? renderSprite(arguments, opened.project)
                              : arguments.has("sound") || arguments.has("song")
                                  ? renderAudio(arguments, opened.project)
                                  : renderLevel(arguments, opened, console.err);
    writeExport(Output::oneFile(output, bytes), opened.exportGuard());
    return Success;
}

} // namespace dabble
