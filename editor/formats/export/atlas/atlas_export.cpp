#include "editor/formats/export/atlas/atlas_export.h"

#include "core/audio/song_player.h"
#include "core/model/io/file_names.h"
#include "core/model/schema/problem.h"
#include "editor/formats/export/atlas/atlas_pages.h"
#include "editor/formats/export/atlas/godot_resources.h"
#include "editor/formats/export/atlas/parameters_json.h"
#include "editor/formats/image/png.h"
#include "editor/formats/sounds/wav_export.h"

#include <QResource>

namespace dabble {

namespace {

/// A row for each palette, so that a shader finds index i of row r at (i, r).
QImage lookupStrip(const Assets<Palette>& palettes) {
    QImage strip(static_cast<int>(maxPaletteColors), static_cast<int>(palettes.size()),
                 QImage::Format_ARGB32);
    strip.fill(0);
    int row = 0;
    for (const auto& entry : palettes) {
        int column = 0;
        for (const Color color : entry.second->colors)
            strip.setPixel(column++, row, color.argb());
        ++row;
    }
    return strip;
}

/// Each engine's shader for indexed pages, and a Godot material for each row of `palettesFile`.
void addPaletteShaders(const std::vector<std::string>& rows, const std::string& palettesFile,
                       Files& files) {
    for (const char* ending : {"gdshader", "js", "lua"})
        files[std::string("shaders/palette.") + ending] =
            QResource(QString(":/shaders/palette.") + ending).uncompressedData().toStdString();
    for (std::size_t row = 0; row < rows.size(); ++row)
        files["godot/materials/" + fileNameFor(rows[row]) + ".tres"] =
            writePaletteMaterial("../../shaders/palette.gdshader", "../../" + palettesFile, row);
}

/// The page's item in `parameters.json`. `rows` are the names of all palettes.
std::string pageEntryOf(const AtlasPage& page, const std::string& name,
                        const std::vector<std::string>& rows) {
    std::string entry =
        "{\"image\": " + jsonString(name + ".png") + ", \"data\": " + jsonString(name + ".json");
    if (!page.palette.empty())
        entry += ", \"palette\": " + jsonString(page.palette) + ", \"palette_row\": " +
                 std::to_string(std::find(rows.begin(), rows.end(), page.palette) - rows.begin());
    std::string sprites;
    for (const SheetSprite& sprite : page.sprites)
        sprites += (sprites.empty() ? "" : ", ") + jsonString(sprite.name);
    return entry + ", \"sprites\": [" + sprites + "]}";
}

template <class T, class Render>
void addWavs(const Assets<T>& assets, const std::string& folder, Render render, Files& files,
             const JobProgress& progress) {
    double done = 0;
    for (const auto& [name, asset] : assets) {
        progress.report(done++, static_cast<double>(assets.size()));
        try {
            const Audio audio = render(*asset);
            files[folder + "/" + name + ".wav"] = writeWav(audio.samples, audio.channels);
        } catch (const Error& error) {
            throw error.within(folder + "/" + name + ".json");
        }
    }
}

} // namespace

Files atlasFiles(const Project& project, const ExportPreset& preset, const std::string& stem,
                 const JobProgress& progress) {
    Files files;
    std::vector<std::string> rows = project.names(Refers::Palette);
    std::vector<std::string> pages;
    bool hasIndexedPage = false;
    for (const AtlasPage& page : packAtlas(project, preset, progress)) {
        const std::string name =
            pages.empty() ? stem : stem + "-" + std::to_string(pages.size() + 1);
        files[name + ".png"] = encodePng(page.image);
        files[name + ".json"] =
            writeSheetJson(page.sprites, name + ".png", page.image.size(), !page.palette.empty());
        for (const SheetSprite& sprite : page.sprites)
            files["godot/" + fileNameFor(sprite.name) + ".tres"] =
                writeSpriteFrames(sprite, "../" + name + ".png");
        pages.push_back(pageEntryOf(page, name, rows));
        hasIndexedPage = hasIndexedPage || !page.palette.empty();
    }
    // If the pages' name clashes with these files, the pages keep it and the files get a prefix.
    const std::string prefix = stem == "palettes" || stem == "parameters" ? stem + "-" : "";
    if (hasIndexedPage)
        addPaletteShaders(rows, prefix + "palettes.png", files);
    for (std::string& row : rows)
        row = jsonString(row);
    if (!rows.empty())
        files[prefix + "palettes.png"] = encodePng(lookupStrip(project.palettes));
    addWavs(
        project.sounds, "sounds", [](const Sound& sound) { return renderSound(sound); }, files,
        progress);
    addWavs(
        project.songs, "songs", [](const Song& song) { return renderSong(song); }, files, progress);
    files[prefix + "parameters.json"] = writeParameters(
        project, {{"pages", jsonLines(pages, 1)}, {"palette_rows", jsonLines(rows, 1)}});
    return files;
}

} // namespace dabble
