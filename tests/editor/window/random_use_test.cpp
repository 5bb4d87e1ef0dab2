#include "core/model/io/project_files.h"
#include "editor/document/content/templates.h"
#include "editor/document/storage/project_folder.h"
#include "editor/document/storage/source_paths.h"
#include "editor/panels/inspector/inspector.h"
#include "editor/panels/inspector/row_filter.h"
#include "editor/window/theme.h"
#include "tests/editor/window/random_user.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <QAbstractButton>
#include <QComboBox>
#include <QDir>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QSettings>

namespace dabble::test {

/// `DABBLE_ACTIONS` and `DABBLE_SEED` make a longer or another run. Each 300 actions are one round,
/// which its seed repeats exactly.
class RandomUseTest : public QObject {
    Q_OBJECT

    static constexpr int actionsInRound = 300;

    /// A line for each control. What is folded, hidden or half typed is the user's choice, and is
    /// left out.
    static QStringList contentsOf(const Inspector& inspector) {
        QStringList lines;
        for (const QWidget* widget : inspector.findChildren<QWidget*>()) {
            if (widget->window() != inspector.window())
                continue;
            const QString name = widget->objectName() + ": ";
            if (const auto* line = qobject_cast<const QLineEdit*>(widget))
                lines += name + line->text();
            else if (const auto* box = qobject_cast<const QComboBox*>(widget))
                lines += name + box->currentText() + " of " + QString::number(box->count());
            else if (const auto* text = qobject_cast<const QPlainTextEdit*>(widget))
                lines += name + text->toPlainText();
            else if (widget->inherits("QCheckBox") && !widget->parentWidget()->isHidden())
                lines += name +
                         (static_cast<const QAbstractButton*>(widget)->isChecked() ? "on" : "off");
            else if (widget->objectName().startsWith("revert "))
                lines += name + (widget->isHidden() ? "hidden" : "shown");
            else if (widget->inherits("QLabel") &&
                     widget->parentWidget()->inherits("dabble::PropertyForm"))
                lines += static_cast<const QLabel*>(widget)->text();
        }
        return lines;
    }

    static void requireTrueInspector(EditorDriver& editor) {
        // A fresh inspector has no search.
        auto* filter = editor.window.findChild<RowFilter*>();
        filter->clear();
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        const QStringList shown = contentsOf(*editor.window.findChild<Inspector*>());
        QCOMPARE(shown, contentsOf(Inspector(editor.document(), editor.window.playback())));
    }

    static void requireUnchanged(Files before, Files after, const QStringList& exceptFolders) {
        for (Files* files : {&before, &after})
            std::erase_if(*files, [&](const auto& file) {
                return std::any_of(exceptFolders.begin(), exceptFolders.end(),
                                   [&](const QString& folder) {
                                       return file.first.starts_with(folder.toStdString() + "/");
                                   });
            });
        QVERIFY(before == after);
    }

    static void requireSavableAndUndoable(Document& document, const Project& start) {
        const Project& edited = document.project();
        QVERIFY(readProject(writeProject(edited).written) == edited);
        while (document.canUndo())
            document.undo();
        QVERIFY(writeProject(withId(edited)).written == writeProject(withId(start)).written);
    }

    /// Gives a line for each turn, which says what the project and the game were like after it.
    static QStringList playRound(int seed, int turns, std::map<QString, int>& fileCommands) {
        const QString sample = sampleNames()[seed % sampleNames().size()];
        qInfo("Seed %d, on %s", seed, qPrintable(sample));
        QSettings().clear();
        const Scratch scratch;
        scratch.write("diary.txt", "Nothing may touch this.");
        EditorDriver editor;
        Document& document = editor.document();
        Project start = withNewId(loadSample(sample));
        for (auto& [name, replay] : start.replays)
            replay.edit().ticks = 30; // Every edit reruns the replays.
        document.reset(start);
        QObject scope;
        connect(&document, &Document::replaced, &scope, [&] { start = document.project(); });
        RandomUser user(editor, scratch, seed);
        QStringList course;
        Files files = filesIn(scratch.path(""));
        for (int turn = 0; turn < turns && !QTest::currentTestFailed(); ++turn) {
            user.takeTurn(turn);
            requireTrueInspector(editor);
            Files now = filesIn(scratch.path(""));
            requireUnchanged(std::exchange(files, now), now, user.mayHaveWritten());
            if (!document.folder().isEmpty() && !document.isModified() && !document.hasGesture() &&
                document.undoHistory().count() > 0)
                requireSaved(document);
            course += QString("%1 %2 %3 %4")
                          .arg(document.undoHistory().index())
                          .arg(document.undoHistory().undoText())
                          .arg(editor.game().state().hash())
                          .arg(now.size());
        }
        for (const auto& [command, count] : user.fileCommands())
            fileCommands[command] += count;
        requireSavableAndUndoable(document, start);
        return course;
    }

    static void requireSaved(const Document& document) {
        QVERIFY(withAbsoluteSources(loadProject(document.folder()), document.folder()) ==
                document.project());
    }

private slots:
    void initTestCase() { applyTheme(); }

    void whateverIsDoneIsShownSavedAndUndoneAndHarmsNoOtherFile() {
        const int first = qEnvironmentVariableIntValue("DABBLE_SEED");
        const int rounds =
            std::max(3, qEnvironmentVariableIntValue("DABBLE_ACTIONS") / actionsInRound);
        std::map<QString, int> fileCommands;
        for (int seed = first; seed < first + rounds && !QTest::currentTestFailed(); ++seed)
            playRound(seed, actionsInRound, fileCommands);
        for (const char* command : {"new", "open", "save", "import", "export"})
            QVERIFY2(first != 0 || fileCommands[command] > 0, command);
    }

    void aSeedRepeatsItsRound() {
        std::map<QString, int> fileCommands;
        const int seed = qEnvironmentVariableIntValue("DABBLE_SEED") + 3;
        QCOMPARE(playRound(seed, 120, fileCommands), playRound(seed, 120, fileCommands));
    }
};

DABBLE_SUITE(RandomUseTest);

} // namespace dabble::test

#include "random_use_test.moc"
