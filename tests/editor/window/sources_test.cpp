#include "editor/document/edits/entity_edits.h"
#include "editor/document/edits/layer_edits.h"
#include "editor/document/storage/file_io.h"
#include "editor/document/storage/project_folder.h"
#include "editor/panels/problems_panel.h"
#include "tests/app/scratch.h"
#include "tests/editor/formats/art_fixtures.h"
#include "tests/editor/window/editor_driver.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <QAbstractButton>
#include <QLabel>

namespace dabble::test {

class SourcesTest : public QObject {
    Q_OBJECT

    static void expectClick(EditorDriver& editor, const QString& name) {
        editor.expectDialog([name](QDialog& dialog) {
            auto* button = dialog.findChild<QAbstractButton*>(name);
            VERIFY_EVENTUALLY(button->isEnabled());
            button->click();
        });
    }

    static void import(EditorDriver& editor, const QString& path, const QStringList& buttons) {
        editor.expectFileDialog(path);
        for (const QString& button : buttons)
            expectClick(editor, button);
        editor.trigger("import");
        QVERIFY(editor.allDialogsCame());
    }

    static QString noticeOf(EditorDriver& editor, const QString& key) {
        const auto* notice = editor.window.findChild<QWidget*>(key);
        return notice ? notice->accessibleName() : QString();
    }

private slots:
    void aMapThatIsRepaintedShowsInTheRunningGameWithAllThatWasAdded() {
        const Scratch scratch;
        QImage sheet(32, 16, QImage::Format_ARGB32);
        for (int i = 0; i < 32 * 16; ++i)
            sheet.setPixel(i % 32, i / 32, i % 32 < 16 ? pureGreen : pureBlue);
        writePng(scratch.path("tiles.png"), sheet);
        scratch.write(
            "cave.tmx",
            R"(<map orientation="orthogonal" width="3" height="1" tilewidth="16" tileheight="16">
            <tileset firstgid="1" name="tiles" tilewidth="16" tileheight="16"><image source="tiles.png"/></tileset>
            <layer id="1" name="ground" width="3" height="1"><data encoding="csv">1,1,1</data></layer></map>)");
        EditorDriver editor;
        editor.newProject();
        import(editor, scratch.path("cave.tmx"), {"not now"});
        editor.document().edit("Furnish", [](Draft& draft) {
            addEntities(draft,
                        {{.id = "water", .transform = {.position = {-3, 0}}, .liquid = Liquid()},
                         {.id = "crab",
                          .transform = {.position = {0.5, 1}},
                          .collider = Collider(),
                          .mass = Mass(),
                          .hazard = Hazard()}});
            editTile(draft.project.tilesets.at("tiles").edit(), 0).collision = TileCollision::Solid;
            draft.level().editLayer("ground")->grid.set(1, 0, {});
            draft.select(std::vector<std::string>());
        });
        QCOMPARE(editor.pixelAt({2.5, -0.5}), pureGreen);
        const int steps = editor.document().undoHistory().count();

        scratch.change("cave.tmx", "1,1,1", "1,2,2");
        COMPARE_EVENTUALLY(editor.pixelAt({2.5, -0.5}), pureBlue);
        QCOMPARE(editor.document().undoHistory().count(), steps + 1);
        VERIFY_CONTAINS(noticeOf(editor, "clash_notice").toStdString(), "(1, 0)");
        QVERIFY(editor.game().cast().indexOf("water"));
        run(editor.game(), 120);
        COMPARE_NEAR(stateOf(editor.game(), "crab").position.y, 0.5, 0.05);
        editor.trigger("undo");
        QCOMPARE(editor.document().level().findLayer("ground")->grid.at(2, 0).tile(), 0);
    }

    void theEditorAsksOnceAboutPlacesOutside() {
        const Scratch scratch;
        scratch.draw("hero.png", pureRed);
        scratch.call("import @/game @/hero.png");
        scratch.edit([](Draft& draft) {
            draft.project.settings.exports = {{.name = "a", .path = "../out.zip", .onSave = true}};
        });
        scratch.forgetTrust();
        scratch.draw("hero.png", pureBlue);
        EditorDriver editor;
        editor.document().open(scratch.path("game"));
        VERIFY_EVENTUALLY(noticeOf(editor, "trust_notice").contains("hero.png"));
        QVERIFY(noticeOf(editor, "trust_notice").contains("out.zip"));
        editor.trigger("save");
        QCOMPARE(framePixels(editor.document().project(), "hero", 0).front(), pureRed);
        QVERIFY(!QFile::exists(scratch.path("out.zip")));

        editor.click(editor.find("allow"));
        COMPARE_EVENTUALLY(framePixels(editor.document().project(), "hero", 0).front(), pureBlue);
        editor.trigger("save");
        VERIFY_EVENTUALLY(QFile::exists(scratch.path("out.zip")));
        QCOMPARE(scratch.call("check @/game"), "0 ");
    }

    void aSourceThatDoesNotReloadSaysSoUntilItDoes() {
        const Scratch scratch;
        scratch.draw("hero.png", pureRed);
        scratch.call("import @/game @/hero.png");
        scratch.forgetTrust();
        EditorDriver editor;
        editor.document().open(scratch.path("game"));
        editor.document().selectAsset({Refers::Sprite, "hero"});
        auto* sign = editor.window.findChild<QAbstractButton*>("source problem");
        const auto shown = [&] { return sign->isHidden() ? QString() : sign->text(); };
        COMPARE_EVENTUALLY(shown(), "Not allowed");
        COMPARE_EVENTUALLY(editor.find<ProblemsPanel>()->windowTitle(), "Problems (1)");
        for (QAbstractButton* button :
             editor.find("trust_notice")->findChildren<QAbstractButton*>())
            if (button->text() == "Not Now")
                button->click();
        COMPARE_EVENTUALLY(noticeOf(editor, "trust_notice"), "");
        sign->click();
        VERIFY_EVENTUALLY(noticeOf(editor, "trust_notice").contains("hero.png"));
        editor.click(editor.find("allow"));
        COMPARE_EVENTUALLY(shown(), "");

        writeWholeFile(scratch.path("hero.png"), "damaged");
        COMPARE_EVENTUALLY(shown(), "Unreadable");
        QVERIFY(QFile::remove(scratch.path("hero.png")));
        COMPARE_EVENTUALLY(shown(), "Missing");
        scratch.draw("hero.png", pureBlue);
        COMPARE_EVENTUALLY(shown(), "");
    }

    void aFileFromElsewhereIsAskedAbout() {
        const Scratch scratch;
        scratch.draw("a/hero.png", pureRed);
        scratch.draw("b/HERO.png", pureGreen);
        scratch.draw("c/Hero.png", pureBlue);
        EditorDriver editor;
        editor.newProject();
        const Project& project = editor.document().project();
        import(editor, scratch.path("a/hero.png"), {"import"});
        import(editor, scratch.path("b/HERO.png"), {"keep both", "import"});
        QCOMPARE(framePixels(project, "hero", 0).front(), pureRed);
        import(editor, scratch.path("c/Hero.png"), {"replace", "import"});
        import(editor, scratch.path("b/HERO.png"), {"import"});
        QCOMPARE(project.names(Refers::Sprite), (std::vector<std::string>{"HERO_2", "hero"}));
        QCOMPARE(framePixels(project, "hero", 0).front(), pureBlue);
    }

    void aNewProjectRunsThoughTheLastWasPaused() {
        EditorDriver editor("");
        editor.window.playback().setPlaying(false);
        editor.newProject();
        QVERIFY(editor.window.playback().isPlaying());
    }

    void newProjectsAndSamplesGetIdsOfTheirOwn() {
        EditorDriver editor("");
        std::set<std::string> ids = {"", editor.document().project().settings.id};
        for (int i = 0; i < 2; ++i) {
            editor.newProject();
            ids.insert(editor.document().project().settings.id);
        }
        QCOMPARE(ids.size(), 4U);
    }
};

DABBLE_SUITE(SourcesTest);

} // namespace dabble::test

#include "sources_test.moc"
