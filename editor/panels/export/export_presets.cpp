#include "editor/panels/export/export_presets.h"

#include "editor/document/names.h"

#include <QCoreApplication>

namespace dabble {

namespace {

struct ExportTexts {
    Q_DECLARE_TR_FUNCTIONS(dabble::ExportTexts)
};

bool holdsPreset(const std::vector<ExportPreset>& presets, const std::string& name) {
    return std::any_of(presets.begin(), presets.end(),
                       [&](const ExportPreset& preset) { return preset.name == name; });
}

} // namespace

std::vector<ExportPreset> offeredPresets(const Project& project) {
    std::vector<ExportPreset> presets = project.settings.exports;
    const auto names = choicesOf(ExportFormat());
    for (std::size_t i = 0; i < names.size(); ++i) {
        const auto format = static_cast<ExportFormat>(i);
        if (std::none_of(presets.begin(), presets.end(),
                         [=](const ExportPreset& preset) { return preset.format == format; }))
            presets.push_back(
                {.name = uniqueName(
                     names[i], [&](const std::string& name) { return holdsPreset(presets, name); }),
                 .format = format});
    }
    std::stable_sort(
        presets.begin(), presets.end(),
        [](const ExportPreset& a, const ExportPreset& b) { return a.format < b.format; });
    return presets;
}

ExportPreset& editPreset(Project& project, const std::string& name) {
    const auto isIt = [&](const ExportPreset& preset) { return preset.name == name; };
    std::vector<ExportPreset>& saved = project.settings.exports;
    if (const auto found = std::find_if(saved.begin(), saved.end(), isIt); found != saved.end())
        return *found;
    const std::vector<ExportPreset> offered = offeredPresets(project);
    const auto found = std::find_if(offered.begin(), offered.end(), isIt);
    return saved.emplace_back(found == offered.end() ? ExportPreset{.name = name} : *found);
}

std::string freePresetName(const Project& project, const std::string& wanted) {
    const std::vector<ExportPreset> presets = offeredPresets(project);
    return uniqueName(wanted, [&](const std::string& name) { return holdsPreset(presets, name); });
}

QString titleOf(ExportFormat format) {
    return std::array{ExportTexts::tr("Bundle"), ExportTexts::tr("Web page"),
                      ExportTexts::tr("Atlas"), ExportTexts::tr("JavaScript"),
                      ExportTexts::tr("Tiled maps")}[static_cast<std::size_t>(format)];
}

QString descriptionOf(ExportFormat format) {
    return std::array{
        ExportTexts::tr(
            "The whole game in one file. dabble-player plays it, and so can your own C++ program."),
        ExportTexts::tr("The whole game as a zip with index.html, ready to upload to itch.io."),
        ExportTexts::tr(
            "A folder for another engine: PNG pages with Aseprite's JSON, a strip of palettes, "
            "sounds as WAV, and every tuned number as JSON."),
        ExportTexts::tr(
            "Sprites, palettes, tile maps and sounds in one tiny script, for games with a size "
            "limit. The Budget panel shows what each asset costs."),
        ExportTexts::tr(
            "A folder with every level as a Tiled map, in TMX and in JSON, and their images.")}
        [static_cast<std::size_t>(format)];
}

} // namespace dabble
