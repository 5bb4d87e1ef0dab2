#include "editor/panels/export/export_presets.h"

#include "editor/document/names.h"

namespace dabble {

namespace {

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
        if (format != ExportFormat::Bake &&
            std::none_of(presets.begin(), presets.end(),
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

} // namespace dabble
