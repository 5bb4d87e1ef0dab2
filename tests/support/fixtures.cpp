#include "tests/support/fixtures.h"

#include "core/model/io/json_reader.h"
#include "core/model/io/project_files.h"
#include "core/model/schema/problem.h"
#include "editor/document/storage/file_io.h"

#include <QDirIterator>

namespace dabble::test {

Project projectOf(const std::string& levelJson) {
    return readProject({{settingsFile, "{}"}, {"levels/main.json", levelJson}});
}

Project projectWith(const std::string& entitiesJson) {
    return projectOf("{\"entities\": [" + entitiesJson + "]}");
}

Project withValue(Project project, const std::string& id, const std::string& path,
                  const std::string& json) {
    assignJson(Slot::of(*project.levels.at(project.startLevel()).edit().edit(id)), path, json);
    return project;
}

void addTestSprite(Project& project, const std::string& name, int width, int height, int frames) {
    Sprite sprite{.palette = name, .sequences = {{.name = "all"}}};
    Palette palette{.colors = {Color()}};
    Image image = Image::indexed(width, height * frames);
    for (int n = 0; n < frames; ++n) {
        for (auto at = image.offset(1, n * height); at < image.offset(0, (n + 1) * height); ++at)
            image.indices()[at] = std::uint8_t(n + 1);
        sprite.frames.push_back({.y = n * height, .width = width, .height = height});
        sprite.sequences[0].steps.push_back({.frame = n});
        palette.colors.emplace_back(0x204060ff + 0x10100000U * unsigned(n));
    }
    sprite.image = std::move(image);
    project.sprites[name] = sprite;
    project.palettes[name] = palette;
}

const EntityState& stateOf(const Game& game, const std::string& id) {
    return game.state().entities[game.cast().indexOf(id).value()];
}

void run(Game& game, int ticks, std::initializer_list<Action> held) {
    Input input;
    for (const Action action : held)
        input.hold(action);
    game.setInput(input);
    for (int i = 0; i < ticks; ++i)
        game.step();
}

std::string errorOf(const std::function<void()>& work) {
    try {
        work();
    } catch (const Error& error) {
        return error.what();
    }
    return "no error";
}

std::map<std::string, std::string> filesIn(const QString& folder) {
    std::map<std::string, std::string> files;
    QDirIterator walk(folder, QDir::Files | QDir::Hidden, QDirIterator::Subdirectories);
    while (walk.hasNext()) {
        const QString path = walk.next();
        files[QDir(folder).relativeFilePath(path).toStdString()] = readWholeFile(path);
    }
    return files;
}

} // namespace dabble::test
