#pragma once

#include "core/sim/animation/timelines.h"
#include "editor/document/draft.h"
#include "editor/document/source_problem.h"
#include "editor/document/undo_history.h"

#include <QObject>
#include <QPointer>
#include <QRect>

namespace dabble {

struct FolderState;

/// While the timeline records, edits become keys of a sequence at a time.
struct KeyRecording {
    SequenceId sequence;
    double seconds = 0;
    /// May change the outcome of any edit. Returns why a change was not keyed, if one was not.
    std::function<QString(const Draft& before, Draft& after)> rewrite;
};

/// The open project. Every change goes through `edit` or a `Gesture`, and is one undo step.
class Document : public QObject {
    Q_OBJECT

public:
    explicit Document(QObject* parent = nullptr);

    const Project& project() const { return m_current.project; }
    const Selection& selection() const { return m_current.selection; }
    const Level& level() const;
    /// Empty until the project is first saved.
    const QString& folder() const { return m_folder; }
    /// Whether `path` leads to the project's folder, or to the `project.dabble` in it.
    bool isFolder(const QString& path) const;
    bool isModified() const { return !m_undo.isClean(); }
    const UndoHistory& undoHistory() const { return m_undo; }

    /// Starts on a project that is nowhere on disk.
    void reset(Project project);
    /// `open` and `saveTo` throw `Error`, and then nothing has changed. A broken asset does not
    /// stop `open`. `saveTo` refuses to overwrite a broken file, or one changed outside the editor.
    void open(const QString& path);
    void saveTo(const QString& folder);

    /// What the folder held when it was last read or saved. Never null.
    const std::shared_ptr<const FolderState>& onDisk() const { return m_onDisk; }
    /// Records that the folder holds `state`, and switches to `project` as one undo step.
    void reload(const QString& text, FolderState state, Project project);
    /// Throws `Error` if a file of the project could not be read. Exports call this first.
    void requireNoBrokenFiles() const;

    /// Applies `change` as one undo step named `text`. A change with no effect makes no undo step.
    void edit(const QString& text, const Change& change);
    /// For an import or a reload: one undo step that the timeline never records as keys.
    void replaceProject(const QString& text, Project project);
    const std::optional<KeyRecording>& keyRecording() const { return m_keyRecording; }
    void setKeyRecording(std::optional<KeyRecording> recording);
    void select(Selection selection);
    void selectEntities(std::vector<std::string> ids);
    void selectAsset(AssetId asset);

    /// Whether a gesture is in progress. Calling `edit` would end that gesture.
    bool hasGesture() const { return m_gesture != nullptr; }
    bool canUndo() const { return m_undo.canUndo() || m_gesture != nullptr; }
    /// In the middle of a gesture, this cancels the gesture and nothing else.
    void undo();
    void redo();

    /// The sources that could not be reloaded when they were last looked at.
    const std::vector<SourceProblem>& sourceProblems() const { return m_sourceProblems; }
    void setSourceProblems(std::vector<SourceProblem> problems);

signals:
    void sourceProblemsChanged();
    /// The user wants to be asked again about the places outside the project.
    void trustReviewRequested();
    /// Another project was opened. The other signals follow.
    void replaced();
    void projectChanged();
    void selectionChanged();
    /// The undo history or `isModified` has changed.
    void historyChanged();
    void saved();
    /// `onDisk` has changed.
    void diskChanged();
    void keyRecordingChanged();
    /// The user wants to see a script, at a line that is counted from 1, or with 0 at any.
    void scriptRequested(const std::string& name, int line);
    /// The user wants to work on a sprite. `tile`, unless it is empty, is a part of its sheet.
    void spriteRequested(const std::string& name, const QRect& tile);
    /// The user wants to see the selected entity or prefab on a canvas of its own.
    void canvasRequested();
    /// An edit did not do what the user may expect, and `reason` says why.
    void explained(const QString& reason);

private:
    friend class Gesture;

    void replace(Project project, FolderState state, const QString& folder);
    void show(Draft draft);
    /// Shows the outcome of an undo or a redo.
    void revisit(Draft draft);
    void commitGesture();

    Draft m_current;
    std::shared_ptr<const FolderState> m_onDisk;
    QString m_folder;
    std::vector<SourceProblem> m_sourceProblems;
    UndoHistory m_undo;
    class Gesture* m_gesture = nullptr;
    std::optional<KeyRecording> m_keyRecording;
};

/// A drag: many changes that show at once and undo as one. It rolls back unless it is committed.
/// Once an undo or anything else has ended it, or its document is gone, its methods do nothing.
class Gesture {
public:
    Gesture(Document& document, QString text);
    ~Gesture() { cancel(); }
    Gesture(const Gesture&) = delete;
    Gesture& operator=(const Gesture&) = delete;

    bool isActive() const { return m_document && m_document->m_gesture == this; }

    /// Applies `change` to the project as it was when the gesture began, replacing earlier updates.
    void update(const Change& change);
    /// Adds `change` to what the gesture has done so far.
    void extend(const Change& change);
    void commit();
    void cancel();

private:
    void apply(Draft draft, const Change& change);

    QPointer<Document> m_document;
    QString m_text;
    Draft m_before;
};

} // namespace dabble
