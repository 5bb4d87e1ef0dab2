#include "editor/window/import_actions.h"

#include "core/model/queries/world.h"
#include "editor/document/edits/asset_edits.h"
#include "editor/document/edits/entity_edits.h"
#include "editor/document/storage/file_io.h"
#include "editor/document/subject.h"
#include "editor/document/text.h"
#include "editor/formats/image/readers/numbered_frames.h"
#include "editor/formats/import_formats.h"
#include "editor/formats/maps/map_import.h"
#include "editor/formats/palettes/palette_import.h"
#include "editor/formats/sounds/sound_import.h"
#include "editor/panels/import/font_dialog.h"
#include "editor/panels/import/import_dialog.h"
#include "editor/panels/import/map_setup_dialog.h"
#include "editor/panels/trust_question.h"
#include "editor/widgets/progress_dialog.h"
#include "editor/window/messages.h"

#include <QFileDialog>
#include <QMessageBox>
#include <QPushButton>
#include <QScopeGuard>
#include <QSettings>

namespace dabble {
namespace {

constexpr const char* importFolderKey = "import_folder";

/// Pauses source reloads: an import works on a snapshot of the project, which must not go stale.
auto pausedFor(SourceWatcher& watcher) {
    watcher.setPaused(true);
    return qScopeGuard([&watcher] {
        watcher.retryUntrusted(); // The user may have just chosen an untrusted path.
        watcher.setPaused(false);
    });
}

} // namespace

ImportActions::ImportActions(Document& document, QWidget* window, NoticeBar& notices)
    : m_document(document), m_window(window), m_watcher(document),
      m_notices(document, m_watcher, notices) {
    connect(&m_watcher, &SourceWatcher::reported, this, &ImportActions::reported);
}

QString ImportActions::lastFolder() {
    return QSettings().value(importFolderKey).toString();
}

bool ImportActions::askingAboutNames(const QString& path,
                                     const std::function<void(ImportNames&)>& import) {
    NameClash choice = NameClash::Refuse;
    try {
        ImportNames names;
        import(names);
        return true;
    } catch (const NameTaken& taken) {
        const QString name = qt(taken.asset.name);
        QMessageBox box(
            QMessageBox::Question, tr("Name in Use"),
            (taken.source.isEmpty()
                 ? tr("The project already has “%1”, which did not come from %2.")
                       .arg(name, QDir::toNativeSeparators(path))
                 : tr("The project already has “%1”, which came from %2 and not from %3.")
                       .arg(name, QDir::toNativeSeparators(taken.source),
                            QDir::toNativeSeparators(path))) +
                "\n\n" +
                tr("Keep Both gives the new one a number. Replace discards the old one, with all "
                   "your work on it.") +
                (taken.source.isEmpty()
                     ? QString()
                     : "\n" + tr("Merge is for a source that has moved, and keeps your edits.")),
            QMessageBox::Cancel, m_window);
        box.setTextFormat(Qt::PlainText);
        std::map<QAbstractButton*, NameClash> choices;
        const auto offer = [&](const char* objectName, const QString& text, NameClash clash) {
            QPushButton* button = box.addButton(text, QMessageBox::AcceptRole);
            button->setObjectName(objectName);
            choices[button] = clash;
            return button;
        };
        box.setDefaultButton(offer("keep both", tr("&Keep Both"), NameClash::KeepBoth));
        offer("replace", tr("&Replace"), NameClash::Replace);
        if (!taken.source.isEmpty())
            offer("merge", tr("&Merge"), NameClash::Merge);
        box.exec();
        if (!choices.contains(box.clickedButton()))
            return false;
        choice = choices[box.clickedButton()];
    }
    ImportNames names(choice);
    import(names);
    return true;
}

void ImportActions::askToImport() {
    const QString artPatterns = importPatterns(ImportKind::Art);
    const QString palettePatterns = importPatterns(ImportKind::Palette);
    const QString mapPatterns = importPatterns(ImportKind::Map);
    const QString soundPatterns = importPatterns(ImportKind::Sound);
    const QString fontPatterns = importPatterns(ImportKind::Font);
    const QStringList filters = {
        tr("Art, palettes, maps, sound and fonts (%1 %2 %3 %4 %5)")
            .arg(artPatterns, palettePatterns, mapPatterns, soundPatterns, fontPatterns),
        tr("Art (%1)").arg(artPatterns),
        tr("Palettes (%1)").arg(palettePatterns),
        tr("Maps (%1)").arg(mapPatterns),
        tr("Sounds and songs (%1)").arg(soundPatterns),
        tr("Fonts (%1)").arg(fontPatterns)};
    import(QFileDialog::getOpenFileNames(m_window, tr("Import"), lastFolder(), filters.join(";;"),
                                         nullptr, QFileDialog::HideNameFilterDetails));
}

void ImportActions::import(QStringList paths, std::optional<Vec2> place) {
    const auto pause = pausedFor(m_watcher);
    // JSON files go first, since importing a sheet's JSON also imports its PNG.
    std::stable_partition(paths.begin(), paths.end(), [](const QString& path) {
        return path.endsWith(".json", Qt::CaseInsensitive);
    });
    Batch batch{std::move(paths), place};
    while (!batch.waiting.isEmpty()) {
        const QString path = batch.waiting.takeFirst();
        QSettings().setValue(importFolderKey, QFileInfo(path).path());
        runOrShowError(m_window, tr("The file could not be imported."),
                       [&] { importFile(path, batch); });
    }
}

void ImportActions::importFile(const QString& path, Batch& batch) {
    const ImportFormat& format = importFormatOf(path);
    if (format.kind() == ImportKind::Map)
        return importLevels(path);
    if (format.readSounds)
        return importSounds(path);
    if (format.readPalette)
        return importPalette(path, assetNameFor(path));

    SpriteSource source = sourceAt(path);
    if (format.joinsNumberedFiles) {
        const QStringList series = numberedSeries(path);
        source.numbered = std::any_of(batch.waiting.begin(), batch.waiting.end(),
                                      [&](const QString& other) { return series.contains(other); });
    }
    const Project project = m_document.project();
    ImportTarget target;
    if (askingAboutNames(path, [&](ImportNames& names) {
            target = names.claim(project, Refers::Sprite, assetNameFor(path, source.numbered),
                                 spriteFromSource(project, source));
        })) {
        // When merging into an existing sprite, offer that sprite's import options.
        if (const Sprite* old = findAsset(project.sprites, target.name);
            target.merges && old->source) {
            const SpriteSource chosen = std::exchange(source, *old->source);
            std::tie(source.file, source.numbered) = std::tie(chosen.file, chosen.numbered);
        }
        if (format.isFont)
            importFont(source, target);
        else
            source = importSprite(source, target, batch);
    }
    if (format.isFont)
        return;
    for (const QString& file : artworkFiles(path, source.numbered))
        batch.waiting.removeAll(file);
}

void ImportActions::reimport() {
    const auto pause = pausedFor(m_watcher);
    const std::string name = selectedSprite(m_document.project(), m_document.selection());
    SpriteSource source = m_document.project().sprites.at(name)->source.value_or(SpriteSource());
    if (const QString lost = qt(source.file); !QFileInfo(lost).isFile()) {
        const QString path = QFileDialog::getOpenFileName(
            m_window,
            lost.isEmpty() ? tr("Choose a Source for “%1”").arg(qt(name))
                           : tr("Find %1").arg(QDir::toNativeSeparators(lost)),
            lastFolder(),
            source.font ? tr("Fonts (%1)").arg(importPatterns(ImportKind::Font))
                        : tr("Art (%1)").arg(importPatterns(ImportKind::Art)));
        if (path.isEmpty())
            return;
        source.file = sourceAt(path).file;
    } else if (!trust().allows(lost, Access::Read) && !askToTrust(m_window, {{lost}, {}})) {
        return;
    }
    Batch alone;
    runOrShowError(m_window, tr("The file could not be imported."), [&] {
        if (source.font)
            importFont(source, {name, true});
        else
            importSprite(source, {name, true}, alone);
    });
}

SpriteSource ImportActions::importSprite(SpriteSource source, const ImportTarget& target,
                                         Batch& batch) {
    const QString path = qt(source.file);
    const bool wasNumbered = source.numbered;
    source.font.reset();
    std::optional<ImportDialog> dialog;
    int outcome = ImportDialog::ReadAgain;
    while (outcome == ImportDialog::ReadAgain) {
        std::optional<AnalyzedArt> art = runWithProgress(
            m_window, tr("Reading %1").arg(QFileInfo(path).fileName()),
            [source](const JobProgress& progress) { return AnalyzedArt::read(source, progress); });
        if (!art)
            return source;
        // Joining numbered files, or parting them, changes the name that a new sprite is offered.
        const Project& project = m_document.project();
        const std::string own = spriteFromSource(project, source);
        dialog.emplace(
            std::move(*art), source,
            source.numbered == wasNumbered || project.sprites.contains(target.name) ? target
            : !own.empty() ? ImportTarget{own, true}
                           : ImportTarget{freeAssetName(project, Refers::Sprite,
                                                        assetNameFor(path, source.numbered))},
            project, m_window);
        const QStringList files = artworkFiles(path, source.numbered);
        dialog->offerImportAll(
            std::count_if(batch.waiting.begin(), batch.waiting.end(), [&](const QString& file) {
                return !files.contains(qt(sourceAt(file).file));
            }));
        outcome =
            batch.asksAboutEach || !dialog->canSkipDialog() ? dialog->exec() : QDialog::Accepted;
        source = dialog->source();
    }
    const std::string chosen = dialog->name();
    if (outcome == ImportDialog::AsPalette)
        importPalette(path, chosen == target.name && !target.merges ? assetNameFor(path) : chosen);
    if (outcome == ImportDialog::ImportAll)
        batch.asksAboutEach = false;
    else if (outcome != QDialog::Accepted)
        return source;

    trust().noteChosenSources(artworkFiles(path, source.numbered));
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

void ImportActions::importFont(SpriteSource source, const ImportTarget& target) {
    source.font = source.font.value_or(FontOptions());
    FontDialog dialog(m_document.project(), source, target.name, m_window);
    if (dialog.exec() != QDialog::Accepted)
        return;
    trust().noteChosenSources({qt(source.file)});
    m_document.edit(tr("Import %1").arg(qt(target.name)), [&](Draft& draft) {
        dialog.addTo(draft.project, target.name);
        draft.select(AssetId{Refers::Sprite, target.name});
    });
}

void ImportActions::importPalette(const QString& path, const std::string& wanted) {
    const ImportedPalette imported = readPalette(path);
    Project project = m_document.project();
    ImportTarget target;
    if (!askingAboutNames(path, [&](ImportNames& names) {
            target = names.claim(project, Refers::Palette, wanted,
                                 paletteFromSource(project, path, wanted));
        }))
        return;
    const bool isNew = !project.palettes.contains(target.name);
    const std::vector<std::string> clashes = addPalette(project, target, path, imported.colors);
    trust().noteChosenSources({path});
    m_document.edit(tr("Import %1").arg(qt(target.name)), [&](Draft& draft) {
        draft.project = project;
        draft.select(AssetId{Refers::Palette, target.name});
    });
    emit reported((isNew ? tr("Imported the palette “%2”. Colours: %1")
                         : tr("Updated the palette “%2”. Colours: %1"))
                      .arg(imported.colors.size())
                      .arg(qt(target.name)));
    m_notices.showClashes(clashes);
    showNoteList(m_window, tr("Palette Imported"), tr("The palette is in, but note:"),
                 imported.notes);
}

void ImportActions::importLevels(const QString& path) {
    const QString file = QFileInfo(path).fileName();
    std::optional<std::pair<Project, MapImport>> result;
    askingAboutNames(path, [&](const ImportNames& names) {
        result = runWithProgress(m_window, tr("Reading %1").arg(file),
                                 [path, own = names, project = m_document.project(),
                                  chooser = trust()](const JobProgress&) mutable {
                                     const ReadLog reads;
                                     MapImport imported = importMap(project, path, own);
                                     chooser.noteChosenSources(reads.files());
                                     return std::pair(std::move(project), std::move(imported));
                                 });
    });
    if (!result)
        return;
    const MapImport& imported = result->second;
    std::vector<std::string> added;
    for (const ImportedLevel& level : imported.levels)
        if (const Level* old = findAsset(m_document.project().levels, level.name);
            !old || !old->source)
            added.push_back(level.name);
    m_document.edit(tr("Import %1").arg(file), [&](Draft& draft) {
        draft.project = result->first;
        if (!imported.levels.empty())
            draft.selection = {imported.levels.front().name};
    });
    emit reported(tr("Levels imported: %1").arg(imported.levels.size()));
    m_notices.showClashes(imported.clashes);
    showNoteList(m_window, tr("Map Imported"), tr("The map is in, but not all of it as it was:"),
                 imported.notes);
    if (!added.empty())
        MapSetupDialog::ask(m_document, std::move(added), m_window);
}

void ImportActions::setUpMaps() {
    std::vector<std::string> levels;
    const std::optional<MapSource>& open = m_document.level().source;
    for (const auto& [name, level] : m_document.project().levels)
        if (level->source && open &&
            (level->source->file == open->file || shareWorld(*level, m_document.level())))
            levels.push_back(name);
    MapSetupDialog::ask(m_document, std::move(levels), m_window);
}

void ImportActions::importSounds(const QString& path) {
    const QString file = QFileInfo(path).fileName();
    const Dialect dialect = dialectOfSource(m_document.project(), path).value_or(Dialect::Zzfx);
    const auto content =
        runWithProgress(m_window, tr("Reading %1").arg(file), [=](const JobProgress& progress) {
            return readSoundFile(path, dialect, progress);
        });
    Project project = m_document.project();
    SoundImport imported;
    if (!content || !askingAboutNames(path, [&](ImportNames& names) {
            imported = addSounds(project, *content, names);
        }))
        return;
    trust().noteChosenSources({path});
    m_document.edit(tr("Import %1").arg(file), [&](Draft& draft) {
        draft.project = project;
        draft.select(imported.assets.back());
    });
    emit reported(tr("Imported %1").arg(file));
    m_notices.showClashes(imported.clashes);
    showNoteList(m_window, tr("Sound Imported"), tr("It is in, but note:"), content->notes);
}

} // namespace dabble
