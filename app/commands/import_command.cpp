#include "app/commands/commands.h"
#include "app/commands/opened_project.h"
#include "core/model/schema/schema.h"
#include "editor/document/storage/file_io.h"
#include "editor/document/text.h"
#include "editor/formats/fonts/font_import.h"
#include "editor/formats/image/colors/strays.h"
#include "editor/formats/image/merging/sprite_merge.h"
#include "editor/formats/image/slicing/grid_guess.h"
#include "editor/formats/image/slicing/slicing.h"
#include "editor/formats/image/sprite_import.h"
#include "editor/formats/import_formats.h"
#include "editor/formats/maps/map_import.h"
#include "editor/formats/palettes/palette_import.h"
#include "editor/formats/sounds/sound_import.h"

#include <QFileInfo>
#include <QRegularExpression>
#include <nlohmann/json.hpp>
#include <ostream>

namespace dabble {
namespace {

void requireAtMostOne(const Arguments& arguments, const QStringList& options) {
    if (std::count_if(options.begin(), options.end(),
                      [&](const QString& option) { return arguments.has(option); }) > 1)
        throw UsageError(translate("commands", "Give only one of --%1.")
                             .arg(options.join(", --").toStdString()));
}

ColorOptions colorOptions(const Arguments& arguments) {
    requireAtMostOne(arguments, {"colors", "full-color", "palette"});
    constexpr int mostColors = maxPaletteColors;
    ColorOptions options{.limit = arguments.number("colors", 2, mostColors, mostColors)};
    if (arguments.has("full-color"))
        options.mode = ColorMode::Full;
    if (arguments.has("palette"))
        options.mode = ColorMode::OntoPalette;
    const qsizetype dither =
        QStringList{"none", "ordered", "diffusion"}.indexOf(arguments.text("dither", "none"));
    if (dither < 0)
        throw UsageError(translate("commands", "--dither takes: ordered, diffusion."));
    options.dither = static_cast<Dither>(dither);
    return options;
}

/// `--grid auto` is left for each image to decide.
SliceOptions sliceOptions(const Arguments& arguments) {
    requireAtMostOne(arguments, {"grid", "islands"});
    const QString grid = arguments.text("grid", "auto");
    if (grid == "auto") {
        if (arguments.has("margin") || arguments.has("spacing"))
            throw UsageError(translate("commands", "--margin and --spacing need --grid WxH."));
        return {.mode = arguments.has("islands") ? SliceMode::Islands : SliceMode::Whole};
    }
    static const QRegularExpression pattern("^([1-9][0-9]{0,5})[xX]([1-9][0-9]{0,5})$");
    const QRegularExpressionMatch match = pattern.match(grid);
    if (!match.hasMatch())
        throw UsageError(translate("commands", "--grid takes a size like 16x24, or auto."));
    return {.mode = SliceMode::Grid,
            .width = match.captured(1).toInt(),
            .height = match.captured(2).toInt(),
            .margin = arguments.number("margin", 0, maxImageSide, 0),
            .spacing = arguments.number("spacing", 0, maxImageSide, 0)};
}

Dialect dialectOption(const Arguments& arguments) {
    const qsizetype dialect =
        QStringList{"zzfx", "zzfxm"}.indexOf(arguments.text("dialect", "zzfx"));
    if (dialect < 0)
        throw UsageError(translate("commands", "--dialect takes: zzfx, zzfxm."));
    return static_cast<Dialect>(dialect);
}

NameClash clashOption(const Arguments& arguments) {
    requireAtMostOne(arguments, {"replace", "keep-both", "merge"});
    return arguments.has("replace")     ? NameClash::Replace
           : arguments.has("keep-both") ? NameClash::KeepBoth
           : arguments.has("merge")     ? NameClash::Merge
                                        : NameClash::Refuse;
}

class Importer {
public:
    Importer(const Arguments& arguments, std::ostream& notes)
        : m_arguments(arguments), m_colors(colorOptions(arguments)),
          m_slices(sliceOptions(arguments)), m_dialect(dialectOption(arguments)),
          m_names(clashOption(arguments)), m_notes(notes) {}

    const std::vector<nlohmann::ordered_json>& report() const { return m_report; }

    void import(Project& project, const QString& path) {
        m_path = path;
        const ImportFormat& format = importFormatOf(path);
        if (format.kind() == ImportKind::Map)
            importLevels(project);
        else if (format.readSounds)
            importSounds(project);
        else if (format.isFont)
            importFont(project);
        else if (format.readPalette || m_arguments.has("as-palette"))
            importPalette(project);
        else if (!m_inSeries.contains(qt(sourceAt(path).file)))
            importSprite(project, format.joinsNumberedFiles && m_arguments.has("numbered"));
    }

private:
    void note(const std::string& text) { m_notes << m_path.toStdString() << ": " << text << '\n'; }

    void noteClashes(const std::vector<std::string>& clashes) {
        for (const std::string& clash : clashes)
            note(translate("commands", "clash: %1").arg(clash));
    }

    bool hasAny(const QStringList& options) const {
        return std::any_of(options.begin(), options.end(),
                           [this](const QString& option) { return m_arguments.has(option); });
    }

    ImportTarget claim(const Project& project, Refers kind, const std::string& wanted,
                       const std::string& own) {
        ImportTarget target = m_names.claim(project, kind, wanted, own);
        if (own.empty() && target.name != wanted)
            note(translate("commands", "it is called \"%1\" in the project").arg(target.name));
        return target;
    }

    void importLevels(Project& project) {
        const MapImport imported = importMap(project, m_path, m_names);
        for (const std::string& text : imported.notes)
            note(text);
        noteClashes(imported.clashes);
        for (const ImportedLevel& level : imported.levels)
            m_report.push_back({{"kind", "level"},
                                {"name", level.name},
                                {"tiles", level.tiles},
                                {"entities", project.levels.at(level.name)->entities.size()}});
    }

    void importSounds(Project& project) {
        const ZzfxContent content =
            readSoundFile(m_path, m_arguments.has("dialect")
                                      ? m_dialect
                                      : dialectOfSource(project, m_path).value_or(m_dialect));
        for (const std::string& text : content.notes)
            note(text);
        const SoundImport imported = addSounds(project, content, m_names);
        noteClashes(imported.clashes);
        for (const AssetId& asset : imported.assets)
            m_report.push_back(
                {{"kind", asset.kind == Refers::Song ? "song" : "sound"}, {"name", asset.name}});
    }

    /// The first font of a project becomes its usual one.
    void importFont(Project& project) {
        SpriteSource source = sourceAt(m_path);
        const ImportTarget target =
            claim(project, Refers::Sprite, assetNameFor(m_path), spriteFromSource(project, source));
        const Sprite* old = findAsset(project.sprites, target.name);
        const SpriteSource before = target.merges ? old->source.value_or(source) : source;
        FontOptions& options = source.font.emplace(before.font.value_or(FontOptions()));
        const Hints& hints = typeOf<FontOptions>().property("size")->hints;
        options.size = m_arguments.number("size", static_cast<int>(hints.min),
                                          static_cast<int>(hints.max), options.size);
        options.extra = m_arguments.text("characters", qt(options.extra)).toStdString();
        source.reload = before.reload;
        if (!old && project.settings.font.empty()) {
            project.settings.font = target.name;
            note(translate("commands", "it is now the project's font"));
        }
        addFont(project, target.name, rasterizeFont(project, source));

        const Sprite& font = *project.sprites.at(target.name);
        if (const std::string lack = lackOf(font); !lack.empty())
            note(lack);
        m_report.push_back(
            {{"kind", "sprite"}, {"name", target.name}, {"frames", font.frames.size()}});
    }

    void importPalette(Project& project) {
        ImportedPalette imported = readPalette(m_path);
        for (const std::string& text : imported.notes)
            note(text);
        const std::string wanted = assetNameFor(m_path);
        const ImportTarget target =
            claim(project, Refers::Palette, wanted, paletteFromSource(project, m_path, wanted));
        noteClashes(addPalette(project, target, m_path, imported.colors));
        reportPalette(project, target.name);
    }

    void reportPalette(const Project& project, const std::string& name) {
        m_report.push_back({{"kind", "palette"}, {"name", name}});
        for (const Color color : project.palettes.at(name)->colors)
            m_report.back()["colors"].push_back(color.hex());
    }

    void importSprite(Project& project, bool numbered) {
        const Artwork artwork = readArtwork(m_path, numbered);
        for (const std::string& text : artwork.notes)
            note(text);
        SpriteSource source = sourceAt(m_path);
        source.numbered = numbered;
        if (numbered)
            m_inSeries += artworkFiles(qt(source.file), true);
        const ImportTarget target = claim(project, Refers::Sprite, assetNameFor(m_path, numbered),
                                          spriteFromSource(project, source));
        const std::string& name = target.name;
        const Sprite* old = findAsset(project.sprites, name);
        const bool merges = target.merges && old->source;
        std::string onto = m_arguments.text("palette", "").toStdString();
        if (m_arguments.has("palette") && !project.palettes.contains(onto))
            throw Error(m_path.toStdString(), "",
                        translate("commands", "the project has no palette \"%1\"").arg(onto));
        // Options that the command omits keep their values from the last import.
        source.colors = m_colors;
        if (merges) {
            source.reload = old->source->reload;
            source.colors.swaps = old->source->colors.swaps;
            if (!hasAny({"colors", "full-color", "palette"})) {
                source.colors = old->source->colors;
                source.colors.dither = hasAny({"dither"}) ? m_colors.dither : source.colors.dither;
                onto = source.colors.mode == ColorMode::OntoPalette ? old->palette : "";
            }
        }
        for (ColorSwap& swap : straysToMerge(withSwaps(artwork.sheet, source.colors.swaps)))
            source.colors.swaps.push_back(std::move(swap));
        source.slices =
            merges && !hasAny({"grid", "islands"}) ? old->source->slices : slicesFor(artwork);

        try {
            const Palette* palette = findAsset(project.palettes, onto);
            ImportedSprite imported =
                convertArtwork(artwork, source,
                               merges    ? colorsForMerging(project, name, source.colors, onto)
                               : palette ? palette->colors
                                         : std::vector<Color>());
            imported.sprite.palette = onto;
            if (!imported.isExact && !palette)
                note(
                    translate("commands", "reduced to %1 colours; --full-color would keep them all")
                        .count(imported.palette.colors.size()));
            SpriteMerge merge;
            if (merges)
                merge = mergeSprite(project, name, std::move(imported));
            else
                addSprite(project, name, std::move(imported));
            for (const std::string& text : merge.notes)
                note(text);
            noteClashes(merge.clashes);
        } catch (const Error& error) {
            throw error.within(m_path.toStdString());
        }
        const Sprite& sprite = *project.sprites.at(name);
        m_report.push_back({{"kind", "sprite"}, {"name", name}, {"frames", sprite.frames.size()}});
        if (!sprite.palette.empty())
            reportPalette(project, sprite.palette);
    }

    std::vector<ColorSwap> straysToMerge(const QImage& sheet) {
        constexpr std::size_t mostListed = 8;
        const bool merges = m_arguments.has("merge-strays");
        std::vector<ColorSwap> swaps;
        for (const Stray& stray : findStrays(sheet)) {
            swaps.push_back(stray.swap);
            if (swaps.size() <= mostListed)
                note((merges
                          ? translate("commands", "merged the stray colour %1")
                          : translate("commands", "stray colour %1; --merge-strays would merge it"))
                         .arg(describeStray(stray)));
        }
        if (swaps.size() > mostListed)
            note(translate("commands", "more stray colours: %1").count(swaps.size() - mostListed));
        return merges ? swaps : std::vector<ColorSwap>();
    }

    SliceOptions slicesFor(const Artwork& artwork) {
        if (artwork.frames.size() > 1) {
            if (m_arguments.has("grid") || m_arguments.has("islands"))
                note(translate("commands", "it has frames of its own, so it was not sliced"));
            return {};
        }
        if (m_arguments.text("grid", "") == "auto") {
            const auto grid = guessGrid(artwork.sheet, QFileInfo(m_path).fileName());
            note(grid ? translate("commands", "sliced as by --grid %1x%2 --margin %3 --spacing %4")
                            .arg(grid->width)
                            .arg(grid->height)
                            .arg(grid->margin)
                            .arg(grid->spacing)
                      : translate("commands", "no grid was found, so it is one frame"));
            return grid.value_or(SliceOptions());
        }
        if (const QSize spare = spareOfGrid(artwork.sheet.size(), m_slices);
            m_slices.mode == SliceMode::Grid && !spare.isNull())
            note(translate("commands", "the grid leaves out %1 columns and %2 rows of pixels")
                     .arg(spare.width())
                     .arg(spare.height()));
        return m_slices;
    }

    const Arguments& m_arguments;
    ColorOptions m_colors;
    SliceOptions m_slices;
    Dialect m_dialect;
    ImportNames m_names;
    std::ostream& m_notes;
    QString m_path;
    QStringList m_inSeries; ///< Files already imported as frames of a numbered series.
    std::vector<nlohmann::ordered_json> m_report;
};

} // namespace

ExitCode importCommand(const Arguments& arguments, const Console& console) {
    Importer importer(arguments, console.err);
    OpenedProject opened(arguments);
    const ReadLog reads;
    for (const QString& path : arguments.positional().mid(1)) {
        try {
            importer.import(opened.project, path);
        } catch (const NameTaken& error) {
            throw Error(
                path.toStdString(), "",
                translate("commands",
                          "%1; give --replace to replace it, --keep-both to import this under "
                          "another name, or --merge if its source has moved here")
                    .arg(error.problem().cause));
        }
    }
    opened.trust().noteChosenSources(reads.files());
    opened.save();

    for (const auto& asset : importer.report()) {
        if (arguments.has("json"))
            console.out << asset.dump() << '\n';
        else
            console.out << asset["kind"].get<std::string>() << ' '
                        << asset["name"].get<std::string>() << '\n';
    }
    return Success;
}

} // namespace dabble
