#include "app/commands/commands.h"
#include "app/commands/game_options.h"
#include "app/commands/opened_project.h"
#include "core/model/schema/schema.h"
#include "editor/document/text.h"
#include "editor/formats/export/export.h"
#include "editor/formats/sounds/zzfx_export.h"

#include <QFileInfo>
#include <ostream>

namespace dabble {

namespace {

template <class Choice>
Choice choiceOption(const Arguments& arguments, const QString& option, Choice fallback) {
    const auto names = choicesOf(fallback);
    const QStringList listed(names.begin(), names.end());
    const qsizetype found =
        listed.indexOf(arguments.text(option, listed[static_cast<qsizetype>(fallback)]));
    if (found < 0)
        throw UsageError(translate("commands", "--%1 takes: %2.")
                             .arg(option.toStdString())
                             .arg(listed.join(", ").toStdString()));
    return static_cast<Choice>(found);
}

/// The options win over what a saved preset says.
ExportPreset withOptions(ExportPreset preset, const Arguments& arguments) {
    const auto given = [&](const QString& option, const char* key) {
        if (arguments.has(option) && !uses(preset.format, key) && !arguments.has("all"))
            throw UsageError(
                translate("commands", "This format takes no --%1.").arg(option.toStdString()));
        return arguments.has(option);
    };
    const auto number = [&](const QString& option, const char* key, int& value) {
        const Hints& hints = typeOf<ExportPreset>().property(key)->hints;
        if (given(option, key))
            value = arguments.number(option, option == "budget" ? 1 : static_cast<int>(hints.min),
                                     static_cast<int>(hints.max));
    };
    preset.dropUnused = given("drop-unused", "drop_unused") || preset.dropUnused;
    preset.indexed = given("indexed", "indexed") || preset.indexed;
    preset.trim = !given("no-trim", "trim") && preset.trim;
    preset.mergeDuplicates =
        !given("keep-duplicates", "merge_duplicates") && preset.mergeDuplicates;
    number("padding", "padding", preset.padding);
    number("extrude", "extrude", preset.extrude);
    number("page-size", "page_size", preset.pageSize);
    number("budget", "budget", preset.budget);
    if (given("encoding", "encoding"))
        preset.encoding = choiceOption(arguments, "encoding", preset.encoding);
    if (arguments.has("level") && !uses(preset.format, "level"))
        throw UsageError(translate("commands", "This format takes no --%1.").arg("level"));
    preset.path = arguments.text("o", qt(preset.path)).toStdString();
    if (preset.path.empty())
        throw UsageError(translate("commands", "-o needs a path."));
    return preset;
}

std::vector<ExportPreset> savedPresets(const Arguments& arguments, const Project& project,
                                       const QString& folder) {
    const std::string name = arguments.text("preset", "").toStdString();
    std::vector<ExportPreset> chosen;
    std::string names;
    for (ExportPreset preset : project.settings.exports) {
        names += (names.empty() ? "" : ", ") + preset.name;
        preset.path = exportPathOf(project, preset, folder).toStdString();
        if (arguments.has("all") || preset.name == name)
            chosen.push_back(withOptions(preset, arguments));
    }
    if (chosen.empty())
        throw Error(
            folder.toStdString(), "exports",
            names.empty()
                ? translate("commands", "there are no presets; the export dialog saves them")
                : translate("commands", "there is no \"%1\" among [%2]").arg(name).arg(names));
    return chosen;
}

void exportZzfx(const Arguments& arguments, std::ostream& notes) {
    const bool isSong = arguments.text("format") == "zzfxm";
    const QString output = arguments.text("o");
    const std::string name =
        arguments.text(isSong && !arguments.has("sound") ? "song" : "sound").toStdString();
    const OpenedProject opened(arguments, OpenedProject::Kind::FolderOrBundle);
    SongExport made;
    if (isSong) {
        made = writeZzfxm(requireAsset(opened.project.songs, name, opened.path(), "songs"));
    } else {
        const Sound& sound = requireAsset(opened.project.sounds, name, opened.path(), "sounds");
        if (sound.recording)
            throw Error(
                opened.path().toStdString(), name,
                translate("commands", "it is a recording; dabble render writes it as a WAV"));
        made.text = writeZzfx(sound, name) + "\n";
    }
    opened.reportSources(notes);
    writeExport(Output::oneFile(output, std::move(made.text)), opened.exportGuard());
    for (const std::string& note : made.notes)
        notes << output.toStdString() << ": " << note << '\n';
}

void exportPreset(const OpenedProject& opened, const ExportPreset& preset,
                  const Arguments& arguments, std::ostream& notes) {
    const std::string level = arguments.text("level", "").toStdString();
    Output output;
    try {
        output = arguments.has("o")
                     ? makeExport(opened.project, preset, {}, level)
                     : makePresetExport(opened.project, preset, opened.trust(), {}, level);
    } catch (const Error& error) {
        // A player's folder, or the one to export to, is no file of the project's.
        if (const std::string& file = error.problem().file;
            QFileInfo(qt(file)).isAbsolute() || (arguments.has("o") && file == preset.path))
            throw;
        throw error.within(opened.path().toStdString());
    }
    writeExport(output, opened.exportGuard());
    if (arguments.has("o"))
        opened.trust().noteChoice(qt(preset.path), Access::Write);
    for (const std::string& note : output.notes)
        notes << note << '\n';
}

} // namespace

ExitCode exportCommand(const Arguments& arguments, const Console& console) {
    const std::array ways = {arguments.has("format"), arguments.has("preset"),
                             arguments.has("all")};
    if (std::count(ways.begin(), ways.end(), true) != 1)
        throw UsageError(translate("commands", "Give one of --format, --preset and --all."));
    if (arguments.has("all") && arguments.has("o"))
        throw UsageError(translate("commands", "With --all, each preset has its own path."));
    if (QStringList{"zzfx", "zzfxm"}.contains(arguments.text("format", ""))) {
        exportZzfx(arguments, console.err);
        return Success;
    }
    if (arguments.has("sound") || arguments.has("song"))
        throw UsageError(translate("commands", "--sound and --song need --format zzfx or zzfxm."));
    if (arguments.text("format", "") == "bake")
        throw UsageError(translate(
            "commands", "dabble bake makes a bake, and with --preset keeps it as a preset."));
    std::vector<ExportPreset> presets;
    if (arguments.has("format"))
        presets = {withOptions({.format = choiceOption(arguments, "format", ExportFormat::Bundle),
                                .path = arguments.text("o").toStdString()},
                               arguments)};
    const OpenedProject opened(arguments);
    if (presets.empty())
        presets = savedPresets(arguments, opened.project, opened.path());
    if (arguments.has("level"))
        requireAsset(opened.project.levels, arguments.text("level").toStdString(), opened.path(),
                     "levels");
    opened.reportSources(console.err);
    for (const ExportPreset& preset : presets) {
        const auto skipped = arguments.has("all")
                                 ? whyPresetIsSkipped(opened.project, preset, opened.trust())
                                 : std::nullopt;
        if (skipped)
            opened.report(*skipped, console.err);
        else
            exportPreset(opened, preset, arguments, console.err);
    }
    return Success;
}

} // namespace dabble
