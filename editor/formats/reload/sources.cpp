#include "editor/formats/reload/sources.h"

#include "core/model/io/project_files.h"
#include "core/model/text/shown_texts.h"
#include "editor/document/storage/file_io.h"
#include "editor/document/text.h"
#include "editor/formats/fonts/font_import.h"
#include "editor/formats/image/merging/sprite_merge.h"
#include "editor/formats/maps/map_import.h"
#include "editor/formats/palettes/palette_import.h"
#include "editor/formats/sounds/sound_import.h"

#include <QFileInfo>

namespace dabble {

namespace {

void mergeSource(Project& project, const Source& source, const JobProgress& progress,
                 Reload& reload) {
    const QString path = qt(source.file);
    if (source.kind == Refers::Level) {
        MapImport imported = reloadMap(project, source.file);
        reload.notes = std::move(imported.notes);
        reload.clashes = std::move(imported.clashes);
    } else if (source.kind == Refers::Sprite) {
        const Sprite& sprite = *project.sprites.at(source.asset);
        const SpriteSource& own = *sprite.source;
        if (own.font && (digestOf({path}) != own.last.digest ||
                         !charactersToTake(sprite, charactersShownIn(project)).empty()))
            addFont(project, source.asset, rasterizeFont(project, own));
        else if (!own.font && digestOf(artworkFiles(path, own.numbered)) != own.last.digest) {
            SpriteMerge merge = reloadSprite(project, source.asset, progress);
            reload.notes = std::move(merge.notes);
            reload.clashes = std::move(merge.clashes);
        }
    } else if (source.kind == Refers::Palette) {
        const std::vector<Color> colors = readPalette(path).colors;
        if (colors != project.palettes.at(source.asset)->source->colors)
            reload.clashes = addPalette(project, {source.asset, true}, path, colors);
    } else if (source.kind == Refers::Sound) {
        reload.clashes = reloadSound(project, source.asset, progress);
    } else {
        reloadSong(project, source.asset);
    }
}

/// A file can change and give the same assets, as when a hidden layer is drawn on.
bool differsInDigestsAlone(Project a, Project b) {
    if (a == b)
        return true;
    for (Project* project : {&a, &b}) {
        for (auto& [name, sprite] : project->sprites)
            if (sprite->source)
                sprite.edit().source->last.digest.clear();
        for (auto& [name, sound] : project->sounds)
            if (sound->source)
                sound.edit().source->digest.clear();
        for (auto& [name, level] : project->levels)
            if (level->source)
                level.edit().source->digest.clear();
    }
    return a == b;
}

} // namespace

std::string Source::assetPath() const {
    std::string path;
    forEachAssetKind([&](const AssetKind& candidate, auto) {
        if (candidate.refers == kind)
            path = assetFile(candidate, asset);
    });
    return path;
}

std::vector<Source> sourcesToReload(const Project& project) {
    std::vector<Source> sources;
    std::set<std::string> maps;
    const auto add = [&](Refers kind, const auto& assets) {
        for (const auto& [name, asset] : assets)
            if (asset->source && asset->source->reload &&
                (kind != Refers::Level || maps.insert(asset->source->file).second))
                sources.push_back({kind, name, asset->source->file});
    };
    // Sprites may be mapped onto palettes, and maps are cut from sprites.
    add(Refers::Palette, project.palettes);
    add(Refers::Sprite, project.sprites);
    add(Refers::Level, project.levels);
    for (const auto& [name, level] : project.levels)
        if (const std::optional<MapSource>& map = level->source;
            map && map->reload && map->world && maps.insert(map->world->file).second)
            sources.push_back({Refers::Level, name, map->world->file});
    add(Refers::Sound, project.sounds);
    add(Refers::Song, project.songs);
    return sources;
}

Reload reloadSource(Project& project, const Source& source, const Trust& trust,
                    const JobProgress& progress) {
    using enum Reload::Outcome;
    const QString path = qt(source.file);
    if (!trust.allows(path, Access::Read))
        return {.outcome = Untrusted, .untrusted = {path}};
    const bool isSeries =
        source.kind == Refers::Sprite && project.sprites.at(source.asset)->source->numbered;
    // The folder of a numbered series changes when a frame is added to it.
    Reload reload{.files = {path}};
    if (isSeries)
        reload.files += QFileInfo(path).path();
    // Files that a trusted outside file names are trusted too: the project did not choose them.
    const bool vouches = trust.isOutside(path);
    const ReadLog reads(
        [&](const QString& file) { return vouches || trust.allows(file, Access::Read); });
    Project changed = project;
    try {
        // Reading a pipe or a device might never end.
        if (QFileInfo(path).isFile() || (isSeries && !QFileInfo::exists(path)))
            mergeSource(changed, source, progress, reload);
        else
            reload.outcome = Missing;
    } catch (const Error& error) {
        reload.outcome = QFileInfo::exists(path) ? Failed : Missing;
        reload.failure = error.what();
    }
    reload.files += reads.files();
    reload.files.removeDuplicates();
    reload.untrusted = reads.refused();
    if (!reload.untrusted.isEmpty())
        reload.outcome = Untrusted;
    if (reload.outcome != Unchanged || differsInDigestsAlone(project, changed)) {
        reload.notes.clear();
        reload.clashes.clear();
        return reload;
    }
    if (vouches && isRemembered(path, Access::Read))
        trust.noteChosenSources(reads.files());
    project = std::move(changed);
    reload.outcome = Changed;
    return reload;
}

Problem whyNotReloaded(const Source& source, const Reload& reload) {
    Problem problem{source.assetPath(), "source", {}, false};
    if (reload.outcome == Reload::Outcome::Untrusted)
        problem.cause =
            translate("formats", "%1 lies outside the project, so it is skipped; allow it in "
                                 "the editor, or give --trust")
                .arg(reload.untrusted.join(", ").toStdString());
    else if (reload.outcome == Reload::Outcome::Missing)
        problem.cause =
            translate("formats", "%1 is missing, so the asset stays as it is").arg(source.file);
    else
        problem.cause = translate("formats", "it cannot be reloaded: %1").arg(reload.failure);
    return problem;
}

std::vector<Problem> checkSources(const Project& project, const Trust& trust,
                                  const JobProgress& progress) {
    std::vector<Problem> problems;
    for (const Source& source : sourcesToReload(project)) {
        Project copy = project;
        const Reload reload = reloadSource(copy, source, trust, progress);
        if (reload.outcome == Reload::Outcome::Changed && source.kind == Refers::Sprite &&
            project.sprites.at(source.asset)->source->font)
            problems.push_back(
                {source.assetPath(), "source",
                 translate("formats", "%1 or the project's text has changed since this font was "
                                      "drawn; dabble reload draws it again")
                     .arg(source.file),
                 false});
        else if (reload.outcome == Reload::Outcome::Changed)
            problems.push_back(
                {source.assetPath(), "source",
                 translate("formats", "%1 is newer than this asset; dabble reload brings it in")
                     .arg(source.file),
                 false});
        else if (reload.outcome == Reload::Outcome::Untrusted ||
                 reload.outcome == Reload::Outcome::Failed)
            problems.push_back(whyNotReloaded(source, reload));
    }
    return problems;
}

} // namespace dabble
