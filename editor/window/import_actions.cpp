#include "editor/window/import_actions.h"

#include "core/audio/song_player.h"
#include "editor/document/entity_edits.h"
#include "editor/document/file_io.h"
#include "editor/document/subject.h"
#include "editor/document/text.h"
#include "editor/formats/art/numbered_frames.h"
#include "editor/formats/file_kind.h"
#include "editor/formats/map_import.h"
#include "editor/formats/palettes/palette_export.h"
#include "editor/formats/palettes/palette_import.h"
#include "editor/formats/sounds/sound_import.h"
#include "editor/formats/sounds/zzfx_export.h"
#include "editor/formats/wav_export.h"
#include "editor/panels/import/import_dialog.h"
#include "editor/window/messages.h"

#include <QFileDialog>
#include <QScopeGuard>
#include <QSettings>

namespace dabble {
namespace {

constexpr const char* importFolderKey = "import_folder";
constexpr const char* artPatterns = "*.png *.gif *.aseprite *.ase *.json";
constexpr const char* palettePatterns = "*.gpl *.pal *.psppalette *.act *.hex *.txt *.aco *.ase";
constexpr const char* soundPatterns =
    "*.zzfx *.zzfxm *.js *.mjs *.wav *.ogg *.oga *.opus *.flac *.mp3";
constexpr const char* mapPatterns = "*.tmx *.tmj *.json *.ldtk";

/// An import works on a snapshot of the project, which must still hold when it is done.
auto pausedFor(SourceWatcher& sprites, SongWatcher& songs) {
    const auto pause = [&sprites, &songs](bool paused) {
        sprites.setPaused(paused);
        songs.setPaused(paused);
    };
    pause(true);
    return qScopeGuard([pause] { pause(false); });
}

} // namespace

ImportActions::ImportActions(Document& document, QWidget* window)
    : m_document(document), m_window(window), m_watcher(document), m_songWatcher(document) {
    connect(&m_songWatcher, &SongWatcher::reported, this, &ImportActions::reported);
    connect(&m_watcher, &SourceWatcher::reported, this, &ImportActions::reported);
}

void ImportActions::askToImport() {
    const QStringList filters = {
        tr("Art, palettes, maps and sound (%1 %2 %3 %4)")
            .arg(artPatterns, palettePatterns, mapPatterns, soundPatterns),
        tr("Art (%1)").arg(artPatterns), tr("Palettes (%1)").arg(palettePatterns),
        tr("Maps (%1)").arg(mapPatterns), tr("Sounds and songs (%1)").arg(soundPatterns)};
    import(QFileDialog::getOpenFileNames(
        m_window, tr("Import"), QSettings().value(importFolderKey).toString(), filters.join(";;"),
        nullptr, QFileDialog::HideNameFilterDetails));
}

void ImportActions::import(QStringList paths, std::optional<Vec2> place) {
    const auto pause = pausedFor(m_watcher, m_songWatcher);
    // A sheet's JSON brings its PNG along.
    std::stable_partition(paths.begin(), paths.end(), [](const QString& path) {
        return path.endsWith(".json", Qt::CaseInsensitive);
    });
    Batch batch{std::move(paths), place};
    while (!batch.waiting.isEmpty()) {
        const QString path = batch.waiting.takeFirst();
        QSettings().setValue(importFolderKey, QFileInfo(path).path());
        attemptOrSay(m_window, tr("The file could not be imported."),
                     [&] { importFile(path, batch); });
    }
}

void ImportActions::importFile(const QString& path, Batch& batch) {
    const FileKind kind = kindOfFile(path);
    if (kind == FileKind::Map)
        return importLevels(path);
    if (kind == FileKind::Zzfx || kind == FileKind::Recording)
        return importSounds(path);
    if (kind == FileKind::Colors)
        return importPalette(path, assetNameFor(path));

    SpriteSource source = sourceAt(path);
    if (kind == FileKind::Png) {
        const QStringList series = numberedSeries(path);
        source.numbered = std::any_of(batch.waiting.begin(), batch.waiting.end(),
                                      [&](const QString& other) { return series.contains(other); });
    }
    // The sprite that this file made before is the one to replace, and has the options to offer.
    const Sprite* old =
        findAsset(m_document.project().sprites, assetNameFor(path, source.numbered));
    if (old && old->source && old->source->file == source.file &&
        old->source->numbered == source.numbered)
        source = *old->source;
    source = importSprite(source, {}, batch);
    for (const QString& file : artworkFiles(path, source.numbered))
        batch.waiting.removeAll(file);
}

void ImportActions::reimport() {
    const auto pause = pausedFor(m_watcher, m_songWatcher);
    const std::string name = selectedSprite(m_document.project(), m_document.selection());
    SpriteSource source = m_document.project().sprites.at(name)->source.value_or(SpriteSource());
    if (const QString lost = qt(source.file); !QFileInfo(lost).isFile()) {
        const QString path = QFileDialog::getOpenFileName(
            m_window,
            lost.isEmpty() ? tr("Choose a Source for “%1”").arg(qt(name))
                           : tr("Find %1").arg(QDir::toNativeSeparators(lost)),
            QSettings().value(importFolderKey).toString(), tr("Art (%1)").arg(artPatterns));
        if (path.isEmpty())
            return;
        source.file = sourceAt(path).file;
    }
    Batch alone;
    attemptOrSay(m_window, tr("The file could not be imported."),
                 [&] { importSprite(source, name, alone); });
}

SpriteSource ImportActions::importSprite(SpriteSource source, const std::string& name,
                                         Batch& batch) {
    const QString path = qt(source.file);
    std::optional<ImportDialog> dialog;
    int outcome = ImportDialog::ReadAgain;
    while (outcome == ImportDialog::ReadAgain) {
        std::optional<SurveyedArt> art = runWithProgress(
            m_window, tr("Reading %1").arg(QFileInfo(path).fileName()),
            [source](const Progress& progress) { return SurveyedArt::read(source, progress); });
        if (!art)
            return source;
        dialog.emplace(std::move(*art), source,
                       name.empty() ? assetNameFor(path, source.numbered) : name,
                       m_document.project(), m_window);
        const QStringList own = artworkFiles(path, source.numbered);
        dialog->offerTheRest(
            std::count_if(batch.waiting.begin(), batch.waiting.end(),
                          [&](const QString& file) { return !own.contains(file); }));
        outcome =
            batch.asksAboutEach || !dialog->needsNoLook() ? dialog->exec() : QDialog::Accepted;
        source = dialog->source();
    }
    const std::string chosen = dialog->name();
    if (outcome == ImportDialog::AsPalette)
        importPalette(path, chosen);
    if (outcome == ImportDialog::WithTheRest)
        batch.asksAboutEach = false;
    else if (outcome != QDialog::Accepted)
        return source;

    const bool isNew = !m_document.project().sprites.contains(chosen);
    m_document.edit(tr("Import %1").arg(qt(chosen)), [&](Draft& draft) {
        dialog->addTo(draft.project);
        if (batch.place)
            addEntities(draft, {spriteEntity(draft.project, chosen, *batch.place)});
        else
            draft.select(AssetId{Refers::Sprite, chosen});
    });
    if (isNew && !batch.place)
        emit reported(tr("Drag “%1” from Assets into the level.").arg(qt(chosen)));
    return source;
}

void ImportActions::importPalette(const QString& path, const std::string& name) {
    const ImportedPalette imported = readPalette(path);
    const bool isNew = !m_document.project().palettes.contains(name);
    m_document.edit(tr("Import %1").arg(qt(name)), [&](Draft& draft) {
        addPalette(draft.project, name, imported.colors);
        draft.select(AssetId{Refers::Palette, name});
    });
    emit reported((isNew ? tr("Imported the palette “%2”. Colours: %1")
                         : tr("Replaced the palette “%2”. Colours: %1"))
                      .arg(imported.colors.size())
                      .arg(qt(name)));
    showNoteList(m_window, tr("Palette Imported"), tr("The palette is in, but note:"),
                 imported.notes);
}

void ImportActions::importLevels(const QString& path) {
    const QString file = QFileInfo(path).fileName();
    const auto result =
        runWithProgress(m_window, tr("Reading %1").arg(file),
                        [path, project = m_document.project()](const Progress&) mutable {
                            MapImport imported = importMap(project, path);
                            return std::pair(std::move(project), std::move(imported));
                        });
    if (!result)
        return;
    const MapImport& imported = result->second;
    m_document.edit(tr("Import %1").arg(file), [&](Draft& draft) {
        draft.project = result->first;
        if (!imported.levels.empty())
            draft.selection = {imported.levels.front().name};
    });
    emit reported(tr("Levels imported: %1").arg(imported.levels.size()));
    showNoteList(m_window, tr("Map Imported"), tr("The map is in, but not all of it as it was:"),
                 imported.notes);
}

void ImportActions::importSounds(const QString& path) {
    const QString file = QFileInfo(path).fileName();
    const auto content =
        runWithProgress(m_window, tr("Reading %1").arg(file), [path](const Progress& progress) {
            return readSoundFile(path, Dialect::Zzfx, progress);
        });
    if (!content)
        return;
    m_document.edit(tr("Import %1").arg(file),
                    [&](Draft& draft) { draft.select(addSounds(draft.project, *content).back()); });
    emit reported(tr("Imported %1").arg(file));
    showNoteList(m_window, tr("Sound Imported"), tr("It is in, but note:"), content->notes);
}

void ImportActions::exportSound(const AssetId& asset) {
    const Project project = m_document.project();
    const bool isSong = asset.kind == Refers::Song;
    const bool isRecording = !isSong && project.sounds.at(asset.name)->recording;
    const QStringList suffixes = {isSong ? "js" : "zzfx", "wav"};
    const QStringList filters = {isSong ? tr("ZzFXM song (*.js *.zzfxm)")
                                        : tr("ZzFX sound (*.zzfx *.js)"),
                                 tr("WAV audio (*.wav)")};
    QFileDialog dialog(m_window, isSong ? tr("Export Song") : tr("Export Sound"),
                       QSettings().value(importFolderKey).toString());
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setNameFilters(filters.mid(isRecording ? 1 : 0));
    dialog.setDefaultSuffix(suffixes[isRecording ? 1 : 0]);
    dialog.selectFile(qt(asset.name));
    connect(&dialog, &QFileDialog::filterSelected, this, [&](const QString& filter) {
        dialog.setDefaultSuffix(suffixes.value(filters.indexOf(filter)));
    });
    if (dialog.exec() != QDialog::Accepted)
        return;
    const QString path = dialog.selectedFiles().constFirst();
    std::vector<std::string> notes;
    const auto write = [&] {
        if (isRecording || path.endsWith(".wav", Qt::CaseInsensitive)) {
            const Audio audio = isSong ? renderSong(project.songs.at(asset.name))
                                       : renderSound(project.sounds.at(asset.name));
            return writeWholeFile(path, writeWav(audio.samples, audio.channels));
        }
        if (isSong)
            notes = exportZzfxm(project.songs.at(asset.name), path);
        else
            writeWholeFile(path, writeZzfx(*project.sounds.at(asset.name), asset.name) + "\n");
    };
    if (!attemptOrSay(m_window, tr("It could not be exported."), write))
        return;
    emit reported(tr("Exported %1").arg(QDir::toNativeSeparators(path)));
    showNoteList(m_window, tr("Song Exported"), tr("ZzFXM has no place for all of it:"), notes);
}

void ImportActions::exportPalette() {
    const std::string name = selectedPalette(m_document.project(), m_document.selection());
    const QStringList suffixes = {"gpl", "pal", "hex", "png"};
    const QStringList filters = {tr("GIMP palette (*.gpl)"), tr("JASC palette (*.pal)"),
                                 tr("Hex colours (*.hex)"), tr("PNG strip (*.png)")};
    QFileDialog dialog(m_window, tr("Export Palette"),
                       QSettings().value(importFolderKey).toString());
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setNameFilters(filters);
    dialog.setDefaultSuffix(suffixes.front());
    dialog.selectFile(qt(name));
    connect(&dialog, &QFileDialog::filterSelected, this, [&](const QString& filter) {
        dialog.setDefaultSuffix(suffixes.value(filters.indexOf(filter)));
    });
    if (dialog.exec() != QDialog::Accepted)
        return;
    const QString path = dialog.selectedFiles().constFirst();
    if (attemptOrSay(m_window, tr("The palette could not be exported."),
                     [&] { writePalette(path, *m_document.project().palettes.at(name)); }))
        emit reported(tr("Exported %1").arg(QDir::toNativeSeparators(path)));
}

} // namespace dabble
