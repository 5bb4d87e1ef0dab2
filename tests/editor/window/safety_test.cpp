#include "editor/document/content/templates.h"
#include "editor/document/storage/editor_locks.h"
#include "editor/document/storage/file_io.h"
#include "editor/document/storage/folder_state.h"
#include "editor/document/storage/outside_change.h"
#include "editor/document/storage/project_folder.h"
#include "editor/document/storage/recovery_keeper.h"
#include "editor/document/text.h"
#include "tests/editor/window/editor_driver.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <QLineEdit>
#include <QMessageBox>
#include <QPushButton>
#include <QTemporaryDir>
#include <QTreeWidget>

namespace dabble::test {

class SafetyTest : public QObject {
    Q_OBJECT

    static QString copies() { return dataFolder().filePath("recovery"); }

    /// The files of the recovery copies, without their lock files.
    static Files copyFiles() {
        Files files = filesIn(copies());
        std::erase_if(files, [](const auto& file) { return file.first.ends_with(".lock"); });
        return files;
    }

    /// Runs `work`, and leaves the recovery copy that a crash would leave.
    static void crashAfter(const std::function<void(Document&)>& work) {
        Files left;
        {
            Document document;
            RecoveryKeeper keeper(document);
            work(document);
            QVERIFY(keeper.flush());
            left = copyFiles();
        }
        for (const auto& [name, bytes] : left)
            writeWholeFile(copies() + "/" + qt(name), bytes);
    }

    static Change pull(double gravity) {
        return [gravity](Draft& draft) { draft.level().gravity.y = gravity; };
    }

    static void choose(EditorDriver& editor, const QString& button) {
        editor.click(editor.find<QPushButton>(button));
        QApplication::processEvents();
    }

    static void answer(EditorDriver& editor, QMessageBox::StandardButton button) {
        editor.expectDialog(
            [=](QDialog& box) { dynamic_cast<QMessageBox&>(box).button(button)->click(); });
    }

    static bool shows(const EditorDriver& editor, const char* notice) {
        const auto* found = editor.window.findChild<QWidget*>(notice);
        return found && found->isVisible();
    }

    void changeOutside(const std::function<void(Project&)>& change) const {
        const Project before = loadProject(m_folder);
        Project after = before;
        change(after);
        saveProject(m_folder, after, &before);
    }

    QTemporaryDir m_root;
    QString m_folder = m_root.filePath("game");

private slots:
    void init() {
        QVERIFY(QDir(copies()).removeRecursively() && QDir(m_folder).removeRecursively());
        saveProject(m_folder, loadSample("cove"), nullptr);
    }

    void anUntitledProjectComesBackInTheMiddleOfADrag() {
        Project expected;
        Files left;
        {
            Document document;
            RecoveryKeeper keeper(document);
            document.reset(loadSample("cove"));
            QVERIFY(keeper.flush() && copyFiles().empty());
            Gesture drag(document, "");
            drag.update(pull(1));
            drag.update(pull(2));
            QVERIFY(keeper.flush());
            QVERIFY2(orphanedCopies().empty(), "a running editor's copy is offered");
            expected = document.project();
            left = copyFiles();
        }
        QVERIFY(filesIn(copies()).empty());
        for (const auto& [name, bytes] : left)
            writeWholeFile(copies() + "/" + qt(name), bytes);
        Document document;
        restoreCopy(document, orphanedCopies().at(0));
        QVERIFY(document.project() == expected);
        QVERIFY(document.isModified() && document.folder().isEmpty());
    }

    void theCopyHoldsOnlyWhatIsUnsaved() {
        Document document;
        RecoveryKeeper keeper(document);
        document.open(m_folder);
        for (const double gravity : {1, 2, 3}) {
            document.edit("", pull(gravity));
            QVERIFY(keeper.flush());
            QCOMPARE(copyFiles().size(), 3U); // The index, and the level before and after.
        }
        document.saveTo(m_folder);
        QVERIFY(keeper.flush() && filesIn(copies()).empty());
        document.undo();
        QVERIFY(keeper.flush() && !copyFiles().empty());
        document.redo();
        QVERIFY(keeper.flush() && filesIn(copies()).empty());
    }

    void aDamagedCopyIsRefusedAndKept() {
        crashAfter([](Document& document) { document.edit("", pull(1)); });
        for (const auto& [name, bytes] : copyFiles())
            if (!name.ends_with(".json"))
                writeWholeFile(copies() + "/" + qt(name), "{}");
        Document document;
        VERIFY_CONTAINS(errorOf([&] { restoreCopy(document, orphanedCopies().at(0)); }), "damaged");
        QVERIFY(!document.isModified() && orphanedCopies().size() == 1);
    }

    void anOfferOutlastsBeingPutOffAndMeetsWhatWasPulledSince() {
        crashAfter([&](Document& document) {
            document.open(m_folder);
            document.edit("", pull(4));
        });
        changeOutside([](Project& project) {
            project.levels.at("cove").edit().entities.pop_back();
            project.settings.name = "pulled";
        });
        Draft expected{loadProject(m_folder), {"cove"}};
        pull(4)(expected);

        EditorDriver editor;
        answer(editor, QMessageBox::Cancel);
        choose(editor, "discard");
        choose(editor, "later");
        QVERIFY(!shows(editor, "recovery_notice") && orphanedCopies().size() == 1);
        editor.document().open(m_folder);
        editor.expectDialog([](QDialog& box) { box.findChild<QPushButton*>("merge")->click(); });
        choose(editor, "recover");
        QVERIFY(editor.allDialogsCame() && !shows(editor, "recovery_notice"));
        QVERIFY(editor.document().project() == expected.project);
        QVERIFY(editor.window.isWindowModified());
        QVERIFY(orphanedCopies().empty() && !copyFiles().empty());
    }

    void discardingDeletesOnlyThatCopy() {
        for (const double gravity : {1, 2})
            crashAfter([&](Document& d) { d.edit("", pull(gravity)); });
        EditorDriver editor;
        answer(editor, QMessageBox::Discard);
        choose(editor, "discard");
        QVERIFY(shows(editor, "recovery_notice") && orphanedCopies().size() == 1);
    }

    void aLineThatIsBeingTypedIsInTheCopy() {
        EditorDriver editor;
        RecoveryKeeper keeper(editor.document());
        editor.document().selectAsset({});
        const QString old = qt(editor.document().project().settings.name);
        for (QLineEdit* line : editor.find("inspector")->findChildren<QLineEdit*>())
            if (line->isVisible() && !line->isReadOnly() && line->isEnabled() &&
                line->text() == old)
                line->setFocus();
        QTest::keyClick(editor.window.focusWidget(), Qt::Key_End);
        QTest::keyClicks(editor.window.focusWidget(), " at dawn");
        QVERIFY(keeper.flush());
        const Files files = copyFiles();
        QVERIFY(std::any_of(files.begin(), files.end(), [](const auto& file) {
            return file.second.find(" at dawn") != std::string::npos;
        }));
        editor.press(Qt::Key_Return);
        QCOMPARE(editor.document().undoHistory().count(), 1);
    }

    void anOutsideChangeReloadsButWaitsForADrag() {
        EditorDriver editor;
        editor.document().open(m_folder);
        changeOutside([](Project& project) { project.settings.name = "one"; });
        COMPARE_EVENTUALLY(editor.document().project().settings.name, "one");
        Gesture drag(editor.document(), "");
        drag.update(pull(4));
        changeOutside([](Project& project) { project.settings.name = "two"; });
        passTime(600);
        QVERIFY(drag.isActive());
        drag.commit();
        COMPARE_EVENTUALLY(editor.document().project().settings.name, "two");
        QCOMPARE(editor.document().level().gravity.y, 4);
    }

    void aSaveAsksBeforeItReplacesAnOutsideChange() {
        EditorDriver editor;
        editor.document().open(m_folder);
        editor.document().edit("", pull(4));
        changeOutside([](Project& project) { project.levels.at("cove").edit().gravity.y = 9; });
        editor.expectDialog([](QDialog& box) {
            VERIFY_CONTAINS(dynamic_cast<QMessageBox&>(box).text().toStdString(),
                            "levels/cove.json: gravity: ours is [0, 4] and theirs is [0, 9]");
            box.close();
        });
        editor.trigger("save");
        QVERIFY(shows(editor, "conflict_notice") && editor.document().isModified());
        QCOMPARE(loadProject(m_folder).levels.at("cove")->gravity.y, 9);
        editor.expectDialog([](QDialog& box) { box.findChild<QPushButton*>("mine")->click(); });
        editor.trigger("save");
        QVERIFY(editor.allDialogsCame() && !shows(editor, "conflict_notice"));
        QCOMPARE(loadProject(m_folder).levels.at("cove")->gravity.y, 4);
    }

    void aBrokenSpriteShowsInProblemsUntilItIsMended() {
        const QString path = m_folder + "/sprites/crab.json";
        const std::string good = readWholeFile(path);
        writeWholeFile(path, "{\n  \"frames\": oops");
        EditorDriver editor;
        editor.document().open(m_folder);
        QVERIFY(shows(editor, "disk_notice"));
        editor.raise("problems");
        const auto* list = editor.window.findChild<QWidget*>("problems")->findChild<QTreeWidget*>();
        COMPARE_EVENTUALLY(list->topLevelItemCount(), 1);
        VERIFY_CONTAINS(list->topLevelItem(0)->text(0).toStdString(),
                        "sprites/crab.json: line 2, column 13");
        writeWholeFile(path, good);
        COMPARE_EVENTUALLY(list->topLevelItemCount(), 0);
        QVERIFY(editor.document().project() == loadSample("cove"));
        QVERIFY(!shows(editor, "disk_notice") && !editor.document().isModified());
    }

    void aSecondEditorIsWarned() {
        const Files before = filesIn(m_folder);
        EditorDriver editor;
        {
            const OpenProjectLock first(m_folder + "/../game");
            editor.document().open(m_folder);
            QVERIFY(shows(editor, "second_editor_notice") && first.isOpenElsewhere());
            QVERIFY(filesIn(m_folder) == before);
        }
        editor.document().reset(emptyProject({}));
        editor.document().open(m_folder);
        QVERIFY(!shows(editor, "second_editor_notice"));
    }
};

DABBLE_SUITE(SafetyTest);

} // namespace dabble::test

#include "safety_test.moc"
