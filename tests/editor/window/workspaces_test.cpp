#include "editor/window/theme.h"
#include "editor/window/welcome/project_card.h"
#include "editor/window/welcome/welcome_page.h"
#include "tests/editor/window/editor_driver.h"
#include "tests/support/suite.h"

#include <QComboBox>
#include <QDockWidget>
#include <QSettings>
#include <QStyleOptionComboBox>
#include <QTemporaryDir>

namespace dabble::test {

class WorkspacesTest : public QObject {
    Q_OBJECT

    static QDockWidget& dock(EditorDriver& editor, const QString& name) {
        QApplication::processEvents();
        return *editor.window.findChild<QDockWidget*>(name);
    }

    static bool isInSight(EditorDriver& editor, const QString& name) {
        return !dock(editor, name).widget()->visibleRegion().isEmpty();
    }

private slots:
    void initTestCase() { applyTheme(); }
    void init() { QSettings().clear(); }

    void eachHasItsPanelsInFrontAndRoomForTheGame() {
        EditorDriver editor("grotto");
        const QList<std::pair<Qt::Key, QStringList>> fronts = {
            {Qt::Key_2, {"outliner", "inspector", "effects"}},
            {Qt::Key_3, {"assets", "inspector", "timeline"}},
            {Qt::Key_4, {"assets", "sound_panel", "song_panel"}},
            {Qt::Key_1, {"outliner", "assets", "inspector", "timeline"}}};
        for (const auto& [key, names] : fronts) {
            editor.press(key, Qt::ControlModifier);
            for (const QString& name : names)
                QVERIFY2(isInSight(editor, name), qPrintable(name));
            QCOMPARE(editor.window.size(), QSize(1366, 740));
            QCOMPARE(editor.window.viewport().camera().magnification(), 2);
        }
        QVERIFY(dock(editor, "song_panel").isHidden());
    }

    void theAnimatorsChoicesShowWhole() {
        EditorDriver editor("grotto");
        editor.document().selectEntities({"diver"});
        editor.raise("animator");
        const QList<QComboBox*> lists = editor.find("animator")->findChildren<QComboBox*>();
        QVERIFY(!lists.isEmpty());
        for (const QComboBox* list : lists) {
            QStyleOptionComboBox option;
            option.initFrom(list);
            const QRect room = list->style()->subControlRect(QStyle::CC_ComboBox, &option,
                                                             QStyle::SC_ComboBoxEditField, list);
            QVERIFY2(room.width() >= list->fontMetrics().horizontalAdvance(list->currentText()),
                     qPrintable(list->currentText()));
        }
    }

    void eachRemembersItsOwnChanges() {
        {
            EditorDriver editor;
            editor.trigger("workspace art");
            dock(editor, "assets").close();
            editor.trigger("panel profiler");
            editor.window.resizeDocks({&dock(editor, "inspector")}, {420}, Qt::Horizontal);
            QCOMPARE(dock(editor, "inspector").width(), 420);
            editor.trigger("workspace level");
            QVERIFY(isInSight(editor, "assets"));
            QVERIFY(dock(editor, "inspector").width() < 400);
            editor.window.close();
        }
        EditorDriver editor;
        editor.trigger("workspace art");
        QVERIFY(dock(editor, "assets").isHidden());
        QVERIFY(isInSight(editor, "profiler"));
        QCOMPARE(dock(editor, "inspector").width(), 420);
        editor.trigger("reset_layout");
        QVERIFY(isInSight(editor, "assets"));
        QVERIFY(dock(editor, "profiler").isHidden());
    }

    void aPanelOfAnotherWorkspaceOpensTemporarily() {
        EditorDriver editor;
        editor.clickRow("assets", "splash");
        QVERIFY(isInSight(editor, "sound_panel"));
        editor.trigger("workspace sound");
        editor.trigger("pin");
        QVERIFY(isInSight(editor, "tune"));
        editor.trigger("brush");
        QVERIFY(isInSight(editor, "tiles"));
        editor.trigger("workspace level");
        QVERIFY(dock(editor, "sound_panel").isHidden());
        editor.trigger("workspace sound");
        QVERIFY(dock(editor, "tune").isHidden());
    }

    void hiddenPanelsStayHiddenUntilTheyAreAskedFor() {
        EditorDriver editor;
        editor.press(Qt::Key_Tab);
        editor.press(Qt::Key_B);
        QVERIFY(!isInSight(editor, "inspector") && !isInSight(editor, "tiles"));
        editor.press(Qt::Key_Tab);
        QVERIFY(isInSight(editor, "tiles") && isInSight(editor, "outliner"));
    }

    void theWelcomePageStandsBesideTheRunningGame() {
        EditorDriver editor{QString()};
        editor.press(Qt::Key_F1);
        QVERIFY(!isInSight(editor, "inspector"));
        QCOMPARE(editor.window.viewport().camera().magnification(), 2);
        const std::int64_t tick = editor.game().tick();
        auto* card = editor.find<ProjectCard>("sample reef");
        VERIFY_EVENTUALLY(!card->picture().isNull());
        const QImage first = card->picture();
        VERIFY_EVENTUALLY(card->picture() != first);
        QVERIFY(editor.game().tick() > tick);
        editor.click(card);
        QCOMPARE(editor.document().project().settings.name, "Reef");
        QVERIFY(!card->isVisible() && isInSight(editor, "inspector"));

        editor.trigger("welcome");
        editor.click(editor.find("welcome wanted"), {8, 8});
        QVERIFY(!isWelcomeWanted());
        editor.document().selectEntities({editor.document().level().entities.front()->id});
        QVERIFY(isInSight(editor, "inspector"));
    }

    void theWelcomePageOpensRecentProjects() {
        const QTemporaryDir folder;
        EditorDriver editor;
        editor.document().saveTo(folder.filePath("mine"));
        QSettings().setValue("recent",
                             QStringList{folder.filePath("gone"), folder.filePath("mine")});
        editor.newProject();
        editor.trigger("welcome");
        auto* card = editor.find<ProjectCard>("recent mine");
        VERIFY_EVENTUALLY(!card->picture().isNull());
        QVERIFY(editor.find<ProjectCard>("recent gone")->picture().isNull());
        editor.click(card);
        QCOMPARE(editor.document().project().settings.name, "Cove");
    }
};

DABBLE_SUITE(WorkspacesTest);

} // namespace dabble::test

#include "workspaces_test.moc"
