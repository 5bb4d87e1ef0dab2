#include "core/bundle/bundle.h"
#include "editor/document/content/templates.h"
#include "editor/document/storage/file_io.h"
#include "editor/document/storage/project_folder.h"
#include "editor/panels/export/budget_bar.h"
#include "tests/app/scratch.h"
#include "tests/editor/window/editor_driver.h"
#include "tests/support/scenarios.h"
#include "tests/support/suite.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QStatusBar>
#include <QTemporaryDir>
#include <QThreadPool>
#include <QTreeWidget>

namespace dabble::test {

class ExportingTest : public QObject {
    Q_OBJECT

    static QString logOf(const QDialog& dialog) {
        return dialog.findChild<QPlainTextEdit*>("export log")->toPlainText();
    }

private slots:
    void theBudgetPanelAddsUpToTheZipAndFollowsEdits() {
        EditorDriver editor;
        editor.document().edit("Quick", [](Draft& draft) {
            draft.project.settings.exports = {{.name = "tiny",
                                               .format = ExportFormat::Js,
                                               .encoding = JsEncoding::Base64,
                                               .budget = 100}};
        });
        editor.raise("budget");
        auto* summary = editor.find<QLabel>("budget summary");
        VERIFY_EVENTUALLY(summary->text().endsWith("too many."));
        auto* list = editor.find<QTreeWidget>("budget list");
        int total = 0;
        for (int row = 0; row < list->topLevelItemCount(); ++row)
            total += list->topLevelItem(row)->text(1).toInt();
        QCOMPARE(summary->text(),
                 QString("The JavaScript export zips to %1 bytes, which is %2 too many.")
                     .arg(total)
                     .arg(total - 100));
        auto* bar = editor.find<BudgetBar>();
        editor.click(bar, bar->boxOf(1).center().toPoint());
        QCOMPARE(list->currentIndex().row(), 1);

        editor.document().edit(
            "Raise", [&](Draft& draft) { draft.project.settings.exports[0].budget = total + 7; });
        VERIFY_EVENTUALLY(summary->text().endsWith("leaves 7."));
    }

    void aPresetIsMadeUndoneSavedAndFollowsSaves() {
        const QTemporaryDir scratch;
        EditorDriver editor;
        editor.document().saveTo(scratch.filePath("game"));
        editor.expectDialog([&](QDialog& dialog) {
            dialog.findChild<QListWidget*>("presets")->setCurrentRow(0);
            auto* path = dialog.findChild<QLineEdit*>("export path");
            path->selectAll();
            QTest::keyClicks(path, "../out.zip");
            emit path->editingFinished();
            dialog.findChild<QCheckBox*>("on_save")->click();
            QVERIFY(!dialog.findChild<QWidget*>("padding")->isVisible());
            dialog.findChild<QPushButton*>("export")->click();
            QVERIFY(eventually([&] { return logOf(dialog).startsWith("Exported"); }));
            dialog.reject();
        });
        editor.press(Qt::Key_E, Qt::ControlModifier);
        QVERIFY(editor.allDialogsCame());
        const auto titleInBundle = [&] {
            return readBundle(readWholeFile(scratch.filePath("out.zip"))).settings.name;
        };
        QCOMPARE(titleInBundle(), "Cove");
        const std::vector<ExportPreset> presets = {
            {.name = "bundle", .path = "../out.zip", .onSave = true}};
        QVERIFY(editor.document().project().settings.exports == presets);
        editor.document().undo();
        QVERIFY(!editor.document().project().settings.exports[0].onSave);
        editor.document().redo();

        editor.document().edit("Rename", [](Draft& draft) { draft.project.settings.name = "Bay"; });
        editor.trigger("save");
        QVERIFY(loadProject(scratch.filePath("game")).settings.exports == presets);
        VERIFY_EVENTUALLY(editor.window.statusBar()->currentMessage().startsWith("Exported"));
        QCOMPARE(titleInBundle(), "Bay");

        // As if the project had come from another user.
        editor.document().edit(
            "Move", [](Draft& draft) { draft.project.settings.exports[0].path = "../other"; });
        editor.trigger("save");
        VERIFY_EVENTUALLY(
            editor.window.statusBar()->currentMessage().contains("lies outside the project"));
        QVERIFY(!QFile::exists(scratch.filePath("other")));
    }

    void problemsAreShownAndAnExportCanBeCancelled() {
        const QTemporaryDir scratch;
        EditorDriver editor("dance");
        editor.document().saveTo(scratch.filePath("game"));
        editor.expectDialog([&](QDialog& dialog) {
            dialog.findChild<QListWidget*>("presets")->setCurrentRow(2);
            dialog.findChild<QPushButton*>("export")->click();
            dialog.findChild<QPushButton*>("close")->click();
            QVERIFY(dialog.isVisible());
            QCOMPARE(logOf(dialog), "Cancelled.");
            dialog.reject();
        });
        editor.trigger("export");
        QThreadPool::globalInstance()->waitForDone();
        QVERIFY(!QFile::exists(scratch.filePath("game/export")) && !editor.document().isModified());

        editor.document().edit("Break", [](Draft& draft) { draft.project.sprites.clear(); });
        editor.expectDialog([&](QDialog& dialog) {
            QVERIFY(logOf(dialog).startsWith("Mend these"));
            dialog.reject();
        });
        editor.trigger("export");
        QVERIFY(editor.allDialogsCame());
    }

    void theSelectedCreatureIsBakedIntoASprite() {
        EditorDriver editor("pond");
        editor.document().selectEntities({"duckling"});
        editor.expectDialog([&](QDialog& dialog) {
            dialog.findChild<QComboBox*>("bake directions")->setCurrentIndex(1);
            auto* add = dialog.findChild<QPushButton*>("bake sprite");
            QVERIFY(eventually([=] { return add->isEnabled(); }));
            add->click();
        });
        editor.trigger("bake");
        QVERIFY(editor.document().project().sprites.at("duckling_baked")->directions ==
                Directions::Four);
        editor.document().undo();
        QVERIFY(editor.document().project() == loadSample("pond"));
    }

    void aSavedBakeBecomesAPresetThatASaveMakesAgain() {
        const Scratch scratch;
        EditorDriver editor("pond");
        editor.document().saveTo(scratch.path("pond"));
        editor.document().selectEntities({"duckling"});
        editor.expectDialog([&](QDialog& dialog) {
            auto* save = dialog.findChild<QPushButton*>("bake sheet");
            QVERIFY(eventually([=] { return save->isEnabled(); }));
            QDir().mkpath(scratch.path("baked"));
            // The driver answers the file dialog only once this answer has returned.
            dialog.setProperty("isDriven", true);
            QTimer::singleShot(0, &dialog, [&, save] {
                editor.expectFileDialog(scratch.path("baked/duck.png"));
                save->click();
                dialog.reject();
            });
        });
        editor.trigger("bake");
        const ExportPreset preset = editor.document().project().settings.exports.at(0);
        QVERIFY(preset.format == ExportFormat::Bake && preset.bake.entity == "duckling");
        QCOMPARE(preset.path, "../baked/duck.png");
        editor.trigger("undo");
        QVERIFY(editor.document().project().settings.exports.empty());
        editor.trigger("redo");

        const std::string first = scratch.read("baked/duck.png");
        editor.document().edit("", [](Draft& draft) {
            draft.project = withValue(draft.project, "duckling", "sprite.opacity", "0.5");
        });
        editor.trigger("save");
        VERIFY_EVENTUALLY(scratch.read("baked/duck.png") != first);
    }
};

DABBLE_SUITE(ExportingTest);

} // namespace dabble::test

#include "exporting_test.moc"
