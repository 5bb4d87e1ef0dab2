#include "tests/fuzz/targets.h"

#include "core/audio/song_player.h"
#include "core/audio/synth.h"
#include "core/bundle/bundle.h"
#include "core/bundle/bundle_files.h"
#include "core/bundle/live_update.h"
#include "core/game/game.h"
#include "core/model/assets/bundle_manifest.h"
#include "core/model/checks/check.h"
#include "core/model/io/file_names.h"
#include "core/model/io/json_reader.h"
#include "core/sim/scripts/lua_checks.h"
#include "editor/document/edits/renames.h"
#include "editor/document/text.h"
#include "editor/formats/export/games/bundle_export.h"
#include "editor/formats/image/readers/aseprite_file.h"
#include "editor/formats/image/readers/aseprite_import.h"
#include "editor/formats/image/sprite_import.h"
#include "editor/formats/maps/map_import.h"
#include "editor/formats/palettes/palette_import.h"
#include "editor/formats/sounds/sound_import.h"
#include "tests/fuzz/call_sequences.h"
#include "tests/fuzz/packed_files.h"
#include "tests/fuzz/seeds.h"
#include "tests/support/scenarios.h"
#include "tests/support/test_host.h"

#include <QFile>
#include <QTemporaryDir>
#include <nlohmann/json.hpp>

namespace dabble::test {

namespace {

template <class Work> bool isAccepted(Work work) {
    try {
        work();
        return true;
    } catch (const Error&) {
        return false;
    }
}

void requireSavable(const Project& project) {
    const Files saved = writeProject(project).written;
    try {
        if (writeProject(readProject(saved)).written != saved)
            throw std::logic_error("it changes when it is saved and opened");
    } catch (const Error& error) {
        throw std::logic_error(std::string("it does not open once it is saved: ") + error.what());
    }
}

void playBriefly(const Project& project) {
    constexpr int ticks = 6;
    Game game(project);
    game.setThreadCount(1);
    Input input;
    input.hold(Action::Right);
    input.hold(Action::Jump);
    game.setInput(input);
    game.click({});
    for (int tick = 0; tick < ticks; ++tick)
        game.step();
    Canvas canvas(64, 40);
    game.draw(canvas, {});
    std::array<float, 256> stereo{};
    game.mixer().mix(stereo, sampleRate);
}

/// Whatever could be read must be safe to check, save, play and hear.
void exercise(const Project& project) {
    checkProject(project);
    requireSavable(project);
    if (!project.levels.empty())
        playBriefly(project);
    for (const auto& [name, sound] : project.sounds)
        if (!sound->recording)
            Synth(*sound).read(0, 256);
    std::array<float, 256> stereo{};
    for (const auto& [name, song] : project.songs)
        SongPlayer({song}, {}).render(stereo);
}

/// Writes the input's files to a temporary folder, which lasts as long as this object.
class LaidOutFiles {
public:
    explicit LaidOutFiles(std::string_view input) {
        for (const auto& [name, bytes] : unpackFiles(input)) {
            QFile file(folder().filePath(qt(safeAssetName(qt(name).toStdString()))));
            if (file.fileName() == folder().filePath(fuzzSheet) || !file.open(QIODevice::WriteOnly))
                continue;
            file.write(bytes.data(), std::ssize(bytes));
            m_paths += file.fileName();
        }
    }
    ~LaidOutFiles() {
        for (const QString& path : m_paths)
            QFile::remove(path);
    }
    Q_DISABLE_COPY_MOVE(LaidOutFiles)

    QString first() const { return m_paths.value(0); }

private:
    static const QTemporaryDir& folder() {
        static const QTemporaryDir own;
        [[maybe_unused]] static const bool hasSheet = [] {
            QImage sheet(32, 32, QImage::Format_ARGB32);
            sheet.fill(Qt::darkCyan);
            return sheet.save(own.filePath(fuzzSheet));
        }();
        return own;
    }

    QStringList m_paths;
};

/// `read` fills a project, or throws `Error`.
template <class Read> bool readAndExercise(Read read) {
    Project project;
    if (!isAccepted([&] { read(project); }))
        return false;
    exercise(project);
    return true;
}

bool fuzzProject(std::string_view input) {
    const NamedFiles named = unpackFiles(input);
    Files files(named.begin(), named.end());
    files.emplace(settingsFile, "{}");
    return readAndExercise([&](Project& project) { project = readProject(files); });
}

/// Makes the manifest agree with the files, since no fuzzer guesses a checksum.
Checksums vouchFor(Files& files) {
    Checksums checksums;
    for (const auto& [name, bytes] : files)
        checksums[name] = 0;
    if (!files.contains(manifestFile))
        return checksums;
    nlohmann::json manifest;
    if (!isAccepted([&] { manifest = parseJson(files[manifestFile]); }) ||
        !manifest.contains("files"))
        return checksums;
    for (nlohmann::json& entry : manifest["files"])
        if (entry.contains("file") && entry["file"].is_string() && files.contains(entry["file"]))
            entry.update({{"size", files[entry["file"]].size()}, {"crc32", checksumText(0)}});
    files[manifestFile] = manifest.dump();
    return checksums;
}

bool fuzzBundle(std::string_view input) {
    const NamedFiles named = unpackFiles(input);
    if (named.front().first.ends_with(".zip"))
        return readAndExercise([&](Project& read) { read = readBundle(named.front().second); });
    Files files(named.begin(), named.end());
    const Checksums checksums = vouchFor(files);
    return readAndExercise([&](Project& read) { read = readBundleFiles(files, checksums); });
}

bool fuzzAseprite(std::string_view input) {
    const std::string bytes = unpackFiles(input).front().second;
    return readAndExercise([&](Project& project) {
        // A large canvas is allowed, and would only take the time of a thousand other inputs.
        const aseprite::File file = aseprite::parse(bytes);
        if (1.0 * file.size.width() * file.size.height() * double(file.frames.size()) > 1 << 16)
            throw Error("", "", "slow");
        addSprite(project, "art",
                  convertArtwork(readAseprite(bytes), {.colors = {.mode = ColorMode::Lossless}}));
    });
}

/// Images, GIFs and sheets.
bool fuzzArt(std::string_view input) {
    const LaidOutFiles files(input);
    return readAndExercise([&](Project& project) {
        const Artwork artwork = readArtwork(files.first());
        if (artwork.sheet.sizeInBytes() > 1 << 18)
            throw Error("", "", "slow");
        addSprite(project, "art",
                  convertArtwork(artwork, {.colors = {.mode = ColorMode::Lossless}}));
    });
}

bool fuzzPalette(std::string_view input) {
    const LaidOutFiles files(input);
    return readAndExercise([&](Project& project) {
        addPalette(project, {"own"}, files.first(), readPalette(files.first()).colors);
    });
}

bool fuzzMap(std::string_view input) {
    const LaidOutFiles files(input);
    return readAndExercise([&](Project& project) {
        ImportNames names(NameClash::Replace);
        importMap(project, files.first(), names);
        importMap(project, files.first(), names);
    });
}

bool fuzzZzfx(std::string_view input) {
    const LaidOutFiles files(input);
    return readAndExercise([&](Project& project) {
        ImportNames names(NameClash::Replace);
        addSounds(project, readSoundFile(files.first()), names);
    });
}

/// The input is a script. It is refused if it does not compile.
bool fuzzLua(std::string_view input) {
    Project project;
    if (!isAccepted([&] {
            project = Scenario()
                          .file("prefabs/shot.json", "{'parts': [{'id': 'root'}]}")
                          .floor()
                          .player({})
                          .scripted(std::string(input))
                          .project();
        }))
        return false;
    exercise(project);
    renameReferences(project, {Refers::Prefab, "shot"}, "a \"b\"");
    return checkLua(project).empty();
}

bool fuzzCalls(std::string_view input) {
    static const std::string bundle = writeBundle(hostedProject());
    return runCallSequence(bundle, input);
}

bool fuzzLink(std::string_view input) {
    static const Project before = hostedProject();
    return readAndExercise([&](Project& project) {
        project = before;
        LiveUpdateReader().receive(input, project);
    });
}

} // namespace

std::span<const FuzzTarget> fuzzTargets() {
    static constexpr std::array all = {FuzzTarget{"project", fuzzProject, projectSeeds},
                                       FuzzTarget{"bundle", fuzzBundle, bundleSeeds},
                                       FuzzTarget{"aseprite", fuzzAseprite, asepriteSeeds},
                                       FuzzTarget{"art", fuzzArt, artSeeds},
                                       FuzzTarget{"palette", fuzzPalette, paletteSeeds},
                                       FuzzTarget{"tiled", fuzzMap, tiledSeeds},
                                       FuzzTarget{"ldtk", fuzzMap, ldtkSeeds},
                                       FuzzTarget{"zzfx", fuzzZzfx, zzfxSeeds},
                                       FuzzTarget{"lua", fuzzLua, luaSeeds},
                                       FuzzTarget{"calls", fuzzCalls, callSeeds},
                                       FuzzTarget{"link", fuzzLink, linkSeeds}};
    return all;
}

} // namespace dabble::test
