#include "editor/document/document.h"

#include "editor/document/content/templates.h"
#include "editor/document/lua_definitions.h"
#include "editor/document/maps/liquid_tiles.h"
#include "editor/document/storage/folder_state.h"
#include "editor/document/storage/project_folder.h"
#include "editor/document/storage/real_paths.h"
#include "editor/document/storage/source_paths.h"
#include "editor/document/storage/trust.h"

#include <QDir>
#include <unordered_set>

namespace dabble {
namespace {

void dropWhatIsGone(const Project& project, Selection& selection) {
    if (!project.levels.contains(selection.level))
        selection.level = project.startLevel();
    if (!project.levels.at(selection.level)->findLayer(selection.layer))
        selection.layer.clear();
    if (const auto& asset = selection.asset; asset && asset->kind != Refers::Nothing) {
        const std::vector<std::string> names = project.names(asset->kind);
        if (!std::binary_search(names.begin(), names.end(), asset->name))
            selection.asset.reset();
    }
    if (selection.entities.empty())
        return;
    std::unordered_set<std::string_view> gone(selection.entities.begin(), selection.entities.end());
    for (const Shared<Entity>& entity : project.levels.at(selection.level)->entities)
        gone.erase(entity->id);
    std::vector<std::string> kept;
    for (const std::string& id : selection.entities)
        if (!gone.contains(id))
            kept.push_back(id);
    selection.entities = std::move(kept);
}

/// What a save to the folder that `state` came from must write, or remove.
Files changesToSave(const Project& project, const FolderState& state) {
    Files changes = changedFiles(project, &state.project);
    if (const auto blocked = blockedFiles(changes, state); !blocked.empty())
        throw Error(
            blocked.front(), "",
            translate("files", "the file is broken, and is not overwritten; mend it first"));
    std::erase_if(changes, [&](const auto& entry) { return state.broken.contains(entry.first); });
    if (!state.files.contains(settingsFile)) {
        Project settings;
        settings.settings = project.settings;
        changes.merge(changedFiles(settings, nullptr));
    }
    return changes;
}

/// The files that a save to a new folder must write. Broken files are copied unchanged.
Files filesToSave(const Project& project, FolderState& state) {
    state.broken.erase(settingsFile); // The copy needs readable settings to open.
    changesToSave(project, state);
    Files files = changedFiles(project, nullptr);
    for (const auto& entry : state.broken)
        if (const std::string& bytes = state.files.at(entry.first); !bytes.empty())
            files[entry.first] = bytes;
    std::erase_if(state.broken,
                  [&](const auto& entry) { return state.files.at(entry.first).empty(); });
    state.files.clear();
    return files;
}

} // namespace

Document::Document(QObject* parent) : QObject(parent) {
    reset(emptyProject({}));
}

const Level& Document::level() const {
    return *project().levels.at(selection().level);
}

void Document::reset(Project project) {
    replace(std::move(project), {}, {});
}

void Document::open(const QString& path) {
    const QString folder = projectFolderOf(path);
    FolderState state = openFolder(folder);
    try {
        finishSave(folder);
    } catch (const Error&) { // NOLINT(bugprone-empty-catch): it reads the same, and a save retries
    }
    Project project = state.project;
    replace(std::move(project), std::move(state), QDir(folder).absolutePath());
}

void Document::replace(Project project, FolderState state, const QString& folder) {
    m_gesture = nullptr;
    m_folder = folder;
    m_onDisk = std::make_shared<FolderState>(std::move(state));
    project = withAbsoluteSources(std::move(project), folder);
    if (project.levels.empty())
        project.levels = emptyProject({}).levels;
    m_current.selection = {project.startLevel()};
    m_current.project = std::move(project);
    m_undo.clear();
    emit replaced();
    emit diskChanged();
    emit projectChanged();
    emit selectionChanged();
    emit historyChanged();
}

bool Document::isFolder(const QString& path) const {
    return !m_folder.isEmpty() && fileIdentity(projectFolderOf(path)) == fileIdentity(m_folder);
}

void Document::saveTo(const QString& folder) {
    commitGesture();
    const QString target = QDir(projectFolderOf(folder)).absolutePath();
    const bool again = isFolder(target) && holdsProjectFiles(target);
    if (!again && holdsProjectFiles(target))
        throw Error(target.toStdString(), "",
                    tr("this folder holds another project").toStdString());
    FolderState state = *m_onDisk;
    if (!again)
        state.project = withRelativeSources(withAbsoluteSources(state.project, m_folder), target);
    Project stored = withId(withRelativeSources(project(), target));
    const Files changes = again ? changesToSave(stored, state) : filesToSave(stored, state);
    requireUnchanged(target, changes, state);
    commitFiles(target, changes);

    // After Save As, sources that were trusted from the old folder stay trusted.
    for (const QString& path : again ? QStringList() : sourcePaths(project()))
        if (Trust{m_folder}.allows(path, Access::Read))
            Trust{target}.noteChoice(path, Access::Read);
    m_current.project.settings.id = stored.settings.id;
    state.files = overlaid(std::move(state.files), changes);
    state.project = std::move(stored);
    m_onDisk = std::make_shared<FolderState>(std::move(state));
    m_folder = target;
    emit diskChanged();
    try {
        finishSave(target);
        writeLuaDefinitions(target, project());
    } catch (const Error&) {
        // The save is committed but not in place. Dabble would read it, but git would not.
        m_undo.setClean(false);
        emit historyChanged();
        throw;
    }
    m_undo.setClean(true);
    emit historyChanged();
    emit saved();
}

void Document::reload(const QString& text, FolderState state, Project project) {
    commitGesture();
    const bool mends = repairsAnAsset(*m_onDisk, state);
    m_onDisk = std::make_shared<FolderState>(std::move(state));
    if (project.levels.empty())
        project.levels = emptyProject({}).levels;
    replaceProject(text, std::move(project));
    // Earlier undo steps lack the repaired asset, so undoing and saving would delete its file.
    if (mends)
        m_undo.clear();
    m_undo.setClean(m_onDisk->files.contains(settingsFile) && !hasUnfinishedSave(m_folder) &&
                    m_current.project == withAbsoluteSources(m_onDisk->project, m_folder));
    emit diskChanged();
    emit historyChanged();
}

void Document::requireNoBrokenFiles() const {
    if (!m_onDisk->broken.empty())
        throw Error(m_onDisk->broken.begin()->second);
}

void Document::show(Draft draft) {
    dropWhatIsGone(draft.project, draft.selection);
    const bool reselected = draft.selection != selection();
    const bool changed = draft.project != project();
    m_current = std::move(draft);
    if (changed)
        emit projectChanged();
    if (reselected)
        emit selectionChanged();
}

void Document::revisit(Draft draft) {
    // The project keeps its id, since players' progress is stored under it.
    if (draft.project.settings.id.empty())
        draft.project.settings.id = project().settings.id;
    show(std::move(draft));
    emit historyChanged();
}

void Document::commitGesture() {
    if (m_gesture)
        m_gesture->commit();
}

void Document::edit(const QString& text, const Change& change) {
    Gesture gesture(*this, text);
    gesture.update(change);
    gesture.commit();
}

void Document::replaceProject(const QString& text, Project project) {
    commitGesture();
    if (project == m_current.project)
        return;
    Draft before = m_current;
    show({std::move(project), selection()});
    m_undo.push(text, std::move(before), m_current);
    emit historyChanged();
}

void Document::setKeyRecording(std::optional<KeyRecording> recording) {
    m_keyRecording = std::move(recording);
    emit keyRecordingChanged();
}

void Document::select(Selection selection) {
    if (selection.level != m_current.selection.level)
        commitGesture();
    show({project(), std::move(selection)});
}

void Document::selectEntities(std::vector<std::string> ids) {
    select(selection().withEntities(std::move(ids)));
}

void Document::selectAsset(AssetId asset) {
    Selection next = selection().withAsset(std::move(asset));
    if (next.asset->kind == Refers::Level)
        next.level = next.asset->name;
    select(std::move(next));
}

void Document::setSourceProblems(std::vector<SourceProblem> problems) {
    if (problems == m_sourceProblems)
        return;
    m_sourceProblems = std::move(problems);
    emit sourceProblemsChanged();
}

void Document::undo() {
    if (m_gesture)
        m_gesture->cancel();
    else if (m_undo.canUndo())
        revisit(m_undo.undo(project()));
}

void Document::redo() {
    if (!m_gesture && m_undo.canRedo())
        revisit(m_undo.redo(project()));
}

Gesture::Gesture(Document& document, QString text)
    : m_document(&document), m_text(std::move(text)) {
    document.commitGesture();
    m_before = document.m_current;
    document.m_gesture = this;
    emit document.historyChanged();
}

void Gesture::apply(Draft draft, const Change& change) {
    if (!isActive())
        return;
    change(draft);
    followLiquidTiles(draft.project, m_document->project());
    // Without an id, players' progress is keyed by the title. Fix the id before the title changes.
    if (const Settings& old = m_before.project.settings;
        draft.project.settings.id.empty() && draft.project.settings.name != old.name)
        draft.project.settings.id = idFromTitle(old.name);
    if (const auto& recording = m_document->m_keyRecording)
        if (const QString reason = recording->rewrite(m_before, draft); !reason.isEmpty())
            emit m_document->explained(reason);
    m_document->show(std::move(draft));
}

void Gesture::update(const Change& change) {
    apply(m_before, change);
}

void Gesture::extend(const Change& change) {
    apply(m_document->m_current, change);
}

void Gesture::commit() {
    if (!isActive())
        return;
    m_document->m_gesture = nullptr;
    if (m_document->project() != m_before.project)
        m_document->m_undo.push(m_text, std::move(m_before), m_document->m_current);
    emit m_document->historyChanged();
}

void Gesture::cancel() {
    if (!isActive())
        return;
    m_document->m_gesture = nullptr;
    m_document->show(std::move(m_before));
    emit m_document->historyChanged();
}

} // namespace dabble
