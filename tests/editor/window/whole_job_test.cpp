#include "editor/document/storage/file_io.h"
#include "editor/document/storage/project_folder.h"
#include "editor/panels/timeline/timeline_strip.h"
#include "editor/widgets/color_field.h"
#include "editor/widgets/swatch_grid.h"
#include "editor/window/theme.h"
#include "tests/editor/window/editor_driver.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <QDockWidget>
#include <QLabel>
#include <QLineEdit>
#include <QMessageBox>
#include <QMimeData>
#include <QPushButton>
#include <QSpinBox>
#include <QTemporaryDir>

namespace dabble::test {

class WholeJobTest : public QObject {
    Q_OBJECT

    static constexpr std::array<QRgb, 3> colors = {0xffcc3311, 0xff22aa44, 0xff3344dd};

    /// Three frames of 16 by 12, each of one colour.
    QString writeSheet() const {
        QImage sheet(48, 12, QImage::Format_ARGB32);
        for (int y = 0; y < 12; ++y)
            for (int x = 0; x < 48; ++x)
                sheet.setPixel(x, y, colors[x / 16]);
        sheet.save(m_folder.filePath("blink.png"));
        return m_folder.filePath("blink.png");
    }

    static void importAsFramesOf16(EditorDriver& editor) {
        editor.expectDialog([&editor](QDialog& dialog) {
            auto* width = dialog.findChild<QSpinBox*>("cell width");
            width->selectAll();
            QTest::keyClicks(width, "16");
            VERIFY_EVENTUALLY(dialog.findChild<QPushButton*>("import")->isEnabled());
            VERIFY_CONTAINS(dialog.findChild<QLabel*>("notes")->text().toStdString(), "Frames: 3");
            editor.click(dialog.findChild<QPushButton*>("import"));
        });
    }

    static void answer(EditorDriver& editor, QMessageBox::StandardButton button,
                       const std::string& saying) {
        editor.expectDialog([=](QDialog& dialog) {
            auto& box = dynamic_cast<QMessageBox&>(dialog);
            QTest::mouseClick(box.button(button), Qt::LeftButton);
            VERIFY_CONTAINS(box.text().toStdString(), saying);
        });
    }

    static QMimeData* fileDrop(const QString& path) {
        auto* data = new QMimeData;
        data->setUrls({QUrl::fromLocalFile(path)});
        return data;
    }

    QTemporaryDir m_folder;

private slots:
    void initTestCase() { applyTheme(); }

    void importRetimeTuneUndoSaveReopenExport() {
        EditorDriver editor;
        VERIFY_EVENTUALLY(editor.game().tick() > 3);

        importAsFramesOf16(editor);
        editor.drop(fileDrop(writeSheet()), {2, -3});
        VERIFY_EVENTUALLY(editor.document().level().find("blink"));
        QVERIFY(editor.entity("blink").transform.size == Vec2(1, 0.75));

        auto* strip = editor.find<TimelineStrip>();
        const auto steps = [&] {
            return editor.document().project().sprites.at("blink")->sequences[0].steps;
        };
        const QRect first = strip->stepRect(0);
        const QPoint edge(first.right(), first.center().y());
        editor.drag(strip, edge, edge + QPoint(first.width() * 3 / 2, 0));
        QCOMPARE(steps()[0].duration, 0.25);
        editor.drag(strip, strip->stepRect(0).center(), strip->stepRect(2).center());
        const std::vector<Step> retimed = {{.frame = 1}, {.frame = 2}, {.duration = 0.25}};
        QVERIFY(steps() == retimed);

        editor.clickRow("outliner", "sea");
        const auto flow = [](const Level& level) {
            return level.find("sea")->liquid->directionOfFlow.x;
        };
        const std::int64_t tick = editor.game().tick();
        editor.type(editor.find("liquid.direction_of_flow"), "1 + 0.5");
        QCOMPARE(flow(editor.game().cast().level()), 1.5);
        VERIFY_EVENTUALLY(stateOf(editor.game(), "diver").velocity.x > 0.5);
        QVERIFY(editor.game().tick() > tick);

        QWidget* field = editor.find("liquid.direction_of_flow")->findChild<QLineEdit*>();
        editor.drag(field, {20, 8}, {70, 8});
        QCOMPARE(flow(editor.game().cast().level()), 2.5);
        editor.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(flow(editor.game().cast().level()), 1.5);

        const QString folder = m_folder.filePath("my game");
        editor.expectFileDialog(folder);
        editor.press(Qt::Key_S, Qt::ControlModifier);
        QVERIFY(!editor.window.isWindowModified());
        const Project saved = editor.document().project();

        editor.newProject();
        QVERIFY(editor.document().level().entities.empty());
        editor.expectFileDialog(folder + "/project.dabble");
        editor.press(Qt::Key_O, Qt::ControlModifier);
        QVERIFY(editor.document().project() == saved);
        QCOMPARE(flow(editor.document().level()), 1.5);
        QVERIFY(steps() == retimed);

        const QString bundle = m_folder.filePath("game.zip");
        editor.expectFileDialog(bundle);
        editor.trigger("export_bundle");
        QVERIFY(editor.allDialogsCame());
        Game fromProject(loadProjectOrBundle(folder));
        Game fromBundle(loadProjectOrBundle(bundle));
        for (Game* game : {&fromProject, &fromBundle}) {
            game->setInputs(*saved.replays.at("lap"));
            game->seek(400);
        }
        QCOMPARE(fromBundle.state().hash(), fromProject.state().hash());
        QVERIFY(fromBundle.draw() == fromProject.draw());
    }

    void theGameFollowsTheTimelineAndTheSwatches() {
        EditorDriver editor;
        editor.newProject();
        editor.press(Qt::Key_F6);
        importAsFramesOf16(editor);
        editor.drop(fileDrop(writeSheet()), {});
        VERIFY_EVENTUALLY(editor.document().level().find("blink"));

        auto* strip = editor.find<TimelineStrip>();
        for (const std::size_t step : {2, 0, 1}) {
            editor.click(strip, {strip->stepRect(step).center().x(), 4});
            QCOMPARE(editor.pixelAt({}), colors[step]);
        }
        editor.raise("palette");
        auto* swatches = editor.find<SwatchGrid>();
        editor.click(swatches, swatches->swatchRect(1).center());
        editor.type(editor.find("palette")->findChild<ColorField*>(), "#123456");
        QCOMPARE(editor.pixelAt({}), 0xff123456);
        editor.trigger("undo");
        QCOMPARE(editor.pixelAt({}), colors[1]);
    }

    void aDroppedMapOpensAndListsWhatIsMissing() {
        EditorDriver editor;
        writeWholeFile(m_folder.filePath("yard.tmx"), R"(
            <map orientation="orthogonal" width="2" height="1" tilewidth="16" tileheight="16">
              <tileset firstgid="1" name="t" tilewidth="16" tileheight="16" tilecount="1" columns="1">
                <image source="gone.png" width="16" height="16"/></tileset>
              <layer name="ground" width="2" height="1"><data encoding="csv">1,1</data></layer>
            </map>)");
        answer(editor, QMessageBox::Ok, "gone.png");
        editor.expectDialog([](QDialog& setup) { setup.reject(); });
        editor.drop(fileDrop(m_folder.filePath("yard.tmx")), {});
        VERIFY_EVENTUALLY(editor.allDialogsCame());
        QCOMPARE(editor.game().cast().level().tileCount(), 2U);
        editor.trigger("undo");
        QCOMPARE(editor.game().cast().levelName(), "cove");
    }

    void aTruncatedPngSaysSoAndChangesNothing() {
        EditorDriver editor;
        const QString path = writeSheet();
        QVERIFY(QFile::resize(path, QFileInfo(path).size() / 2));
        const Project before = editor.document().project();
        editor.expectFileDialog(path);
        answer(editor, QMessageBox::Ok, "truncated");
        editor.press(Qt::Key_I, Qt::ControlModifier);
        QVERIFY(editor.allDialogsCame());
        QVERIFY(editor.document().project() == before);
    }

    void unsavedWorkIsAskedAbout() {
        EditorDriver editor;
        editor.trigger("add crate");
        answer(editor, QMessageBox::Cancel, "Save your changes");
        QVERIFY(!editor.window.close());
        answer(editor, QMessageBox::Discard, "Save your changes");
        editor.newProject();
        QVERIFY(editor.allDialogsCame());
        QVERIFY(editor.document().level().entities.empty());
    }

    void theLayoutIsRemembered() {
        {
            EditorDriver editor;
            editor.find<QDockWidget>("assets")->close();
            editor.window.close();
        }
        EditorDriver editor;
        QVERIFY(editor.window.findChild<QDockWidget*>("assets")->isHidden());
        editor.trigger("reset_layout");
        QVERIFY(editor.window.findChild<QDockWidget*>("assets")->isVisible());
        editor.window.close();
    }

    void aFailedFirstSaveLeavesTheProjectUntitled() {
        EditorDriver editor;
        editor.newProject();
        const QTemporaryDir folder;
        saveProject(folder.filePath("taken"), Project(), nullptr);
        editor.expectFileDialog(folder.filePath("taken/project.dabble"));
        editor.dismissDialogs();
        editor.trigger("save");
        QVERIFY(editor.document().folder().isEmpty());
        QCOMPARE(editor.document().project().settings.name, "Untitled");
    }
};

DABBLE_SUITE(WholeJobTest);

} // namespace dabble::test

#include "whole_job_test.moc"
