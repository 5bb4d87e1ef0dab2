#include "editor/formats/export/atlas_export.h"

#include "core/audio/song_player.h"
#include "core/model/schema/problem.h"
#include "editor/formats/export/atlas_pages.h"
#include "editor/formats/export/parameters_json.h"
#include "editor/formats/image/png.h"
#include "editor/formats/sounds/wav_export.h"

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
    std::vector<std::string> pages;
    for (const AtlasPage& page : packAtlas(project, preset, progress)) {
        const std::string name =
            pages.empty() ? stem : stem + "-" + std::to_string(pages.size() + 1);
        files[name + ".png"] = encodePng(page.image);
        files[name + ".json"] =
            writeSheetJson(page.sprites, name + ".png", page.image.size(), !page.palette.empty());
        std::string sprites;
        for (const SheetSprite& sprite : page.sprites)
            sprites += (sprites.empty() ? "" : ", ") + jsonString(sprite.name);
        pages.push_back("{\"image\": " + jsonString(name + ".png") +
                        ", \"data\": " + jsonString(name + ".json") +
                        (page.palette.empty() ? "" : ", \"palette\": " + jsonString(page.palette)) +
                        ", \"sprites\": [" + sprites + "]}");
    }
    // If the pages' name clashes with these files, the pages keep it and the files get a prefix.
    const std::string prefix = stem == "palettes" || stem == "parameters" ? stem + "-" : "";
    std::vector<std::string> rows = project.names(Refers::Palette);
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
