#include "core/model/schema/schema.h"
#include "editor/document/content/templates.h"
#include "editor/document/edits/entity_edits.h"
#include "editor/panels/outliner.h"
#include "editor/panels/tiles/sheet_view.h"
#include "editor/panels/timeline/timeline_panel.h"
#include "editor/panels/timeline/timeline_strip.h"
#include "editor/widgets/number_field.h"
#include "editor/window/theme.h"
#include "tests/editor/window/editor_driver.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <QAccessible>
#include <QComboBox>
#include <QDockWidget>
#include <QLabel>
#include <QTabBar>
#include <QTabWidget>
#include <QTemporaryDir>

namespace dabble::test {

class KeyboardReachTest : public QObject {
    Q_OBJECT

    /// Whether Qt created the widget inside another control, which supplies the accessible name.
    static bool isInnerPart(const QWidget& widget) {
        for (const QWidget* above = widget.parentWidget(); above; above = above->parentWidget())
            for (const char* whole : {"QComboBox", "QAbstractSpinBox", "QLineEdit", "QTabBar",
                                      "QAbstractItemView", "QFileDialog", "QMessageBox"})
                if (above->inherits(whole))
                    return true;
        return widget.objectName().startsWith("qt_") || widget.inherits("QMenu");
    }

    static bool isControl(const QWidget& widget) {
        return widget.focusPolicy() != Qt::NoFocus || widget.inherits("QAbstractButton");
    }

    static bool hasName(QWidget& widget) {
        // Qt gives a combo box's value as its name.
        if (widget.inherits("QComboBox")) {
            const QList<QLabel*> labels = widget.parentWidget()->findChildren<QLabel*>();
            return !widget.accessibleName().isEmpty() ||
                   std::any_of(labels.begin(), labels.end(),
                               [&](const QLabel* label) { return label->buddy() == &widget; });
        }
        return !QAccessible::queryAccessibleInterface(&widget)->text(QAccessible::Name).isEmpty();
    }

    static QString pathOf(const QWidget& widget) {
        QStringList path;
        for (const QWidget* part = &widget; part->parentWidget(); part = part->parentWidget())
            if (part == &widget || QByteArray(part->metaObject()->className()) != "QWidget")
                path.prepend(part->metaObject()->className());
        return path.join('/').remove("dabble::") + ' ' + widget.objectName();
    }

    void inspect(const QWidget& top) {
        QApplication::processEvents();
        for (QWidget* widget : top.findChildren<QWidget*>()) {
            if (!isControl(*widget) || isInnerPart(*widget) || widget->focusProxy())
                continue;

            if (const auto* tabs = qobject_cast<QTabBar*>(widget); tabs && tabs->count() == 0)
                continue; // The window keeps spare tab bars.
            ++m_inspected;
            if (!hasName(*widget))
                m_nameless += pathOf(*widget);
        }
    }

    static void focus(QWidget* widget) { widget->setFocus(Qt::TabFocusReason); }

    QSet<QString> m_nameless;
    int m_inspected = 0;

private slots:
    void initTestCase() { applyTheme(); }

    void aChoiceThatChangesTheFormKeepsTheKeyboard() {
        EditorDriver editor;
        editor.document().edit("Add", [](Draft& draft) {
            addEntities(draft, {Entity{.id = "rule", .rules = {Rule()}}});
            draft.selection.rulePart = "rules.0";
        });
        const auto when = [&] {
            for (QComboBox* box : editor.find("inspector")->findChildren<QComboBox*>())
                if (box->accessibleName() == "When")
                    return box;
            return static_cast<QComboBox*>(nullptr);
        };
        const QPointer<QComboBox> before = when();
        QVERIFY(before);
        focus(before);
        QTest::keyClick(before, Qt::Key_End);
        VERIFY_EVENTUALLY(before.isNull());
        QCOMPARE(QApplication::focusWidget(), when());
    }

    void everyControlHasAName() {
        const QTemporaryDir folder;
        EditorDriver editor;
        editor.window.playback().setPlaying(false);
        for (const QString& sample : sampleNames()) {
            editor.document().reset(loadSample(sample));
            for (const QDockWidget* dock : editor.window.workspaces().docks())
                editor.raise(dock->objectName());
            inspect(editor.window);
        }
        Entity everything{.id = "everything"};
        for (const Property& component : typeOf<Entity>().properties)
            if (const Slot slot = Slot::of(everything).find(component.key); slot.type->item)
                slot.type->append(slot.data);
        editor.document().reset(loadSample("grotto"));
        editor.document().edit("Add", [&](Draft& draft) { addEntities(draft, {everything}); });
        inspect(editor.window);
        editor.document().undo();
        editor.document().selectEntities({"diver"});
        inspect(editor.window);
        forEachAssetKind([&](const AssetKind& kind, auto member) {
            if (const auto& assets = editor.document().project().*member; !assets.empty())
                editor.document().selectAsset({kind.refers, assets.begin()->first});
            inspect(editor.window);
        });
        editor.trigger("settings");
        editor.trigger("welcome");
        inspect(editor.window);

        editor.trigger("step");
        const auto inspectNext = [&] {
            editor.expectDialog([this](QDialog& dialog) {
                inspect(dialog);
                dialog.reject();
            });
        };
        for (const char* command : {"preferences", "search", "replay", "export"}) {
            inspectNext();
            editor.trigger(command);
            QVERIFY2(eventually([&] { return editor.allDialogsCame(); }), command);
        }
        QImage picture(32, 16, QImage::Format_ARGB32);
        picture.fill(Qt::red);
        QVERIFY(picture.save(folder.filePath("a.png")));
        editor.expectFileDialog(folder.filePath("a.png"));
        inspectNext();
        editor.trigger("import");
        VERIFY_EVENTUALLY(editor.allDialogsCame());

        QVERIFY(m_inspected > 1000);
        for (const QString& path : std::as_const(m_nameless))
            qWarning() << "No accessible name:" << path;
        QVERIFY(m_nameless.isEmpty());
    }

    void keysLeadThroughEveryPanelAndBack() {
        EditorDriver editor("grotto");
        editor.window.playback().setPlaying(false);
        for (const Workspace workspace : allWorkspaces) {
            editor.trigger("workspace " + keyOf(workspace));
            for (const QDockWidget* dock : editor.window.workspaces().docks()) {
                if (dock->isHidden())
                    continue;
                editor.press(Qt::Key_Tab, Qt::ControlModifier);
                const QWidget* focused = editor.window.focusWidget();
                QVERIFY2(dock->isAncestorOf(focused), qPrintable(dock->objectName()));
                QVERIFY(!focused->visibleRegion().isEmpty());
                QVERIFY(focused->inherits("QLineEdit") ||
                        focused->findChild<QWidget*>("focus ring"));
            }
            editor.press(Qt::Key_Tab, Qt::ControlModifier);
            QVERIFY(editor.window.viewport().hasFocus());
        }
    }

    void aLetterInAnOpenMenuIsNotATool() {
        EditorDriver editor;
        editor.press(Qt::Key_W, Qt::AltModifier);
        VERIFY_EVENTUALLY(QApplication::activePopupWidget());
        QTest::keyClick(QApplication::activePopupWidget(), Qt::Key_E);
        QCOMPARE(editor.window.workspaces().current(), Workspace::Effects);
        QCOMPARE(editor.window.viewport().tileTool().mode(), ToolMode::Entities);
    }

    void tabGoesOnFromAFieldThatWasJustConfirmed() {
        EditorDriver editor("grotto");
        editor.document().selectEntities({"sea"});
        const auto fields = editor.find("transform.size")->findChildren<NumberField*>();
        editor.type(fields[0], "60");
        editor.press(Qt::Key_Tab);
        QVERIFY(fields[1]->hasFocus());
    }

    void tilesAreChosenByKeys() {
        EditorDriver editor("grotto");
        editor.raise("tiles");
        auto* sheet = editor.find<SheetView>();
        sheet->showTile(0);
        focus(sheet);
        editor.press(Qt::Key_Right);
        editor.press(Qt::Key_Down, Qt::ShiftModifier);
        QCOMPARE(sheet->chosenIds(), (std::vector{1, tileIdsPerRow + 1}));
        QCOMPARE(editor.window.viewport().tileTool().stamp().cells.size(), 2U);
    }

    void aLayerIsHiddenAndLockedByKeys() {
        EditorDriver editor("grotto");
        editor.raise("layers");
        focus(editor.find("layers")->findChild<QTreeWidget*>());
        editor.press(Qt::Key_Home);
        const Layer before = *editor.document().level().layers.back();
        editor.press(Qt::Key_Space);
        editor.press(Qt::Key_L);
        QCOMPARE(editor.document().level().layers.back()->visible, !before.visible);
        QCOMPARE(editor.document().level().layers.back()->locked, !before.locked);
    }

    void aCurveIsShapedByKeys() {
        EditorDriver editor;
        editor.document().reset(projectWith(R"({"id": "a", "emitters": [{}]})"));
        editor.document().selectEntities({"a"});
        editor.find<QTabWidget>("emitters.0 tabs")->setCurrentIndex(1);
        focus(editor.find("emitters.0.size_over_life"));
        editor.press(Qt::Key_Plus);
        editor.press(Qt::Key_Up);
        editor.press(Qt::Key_Right, Qt::ShiftModifier);
        const auto points = [&] { return editor.entity("a").emitters[0].sizeOverLife; };
        QCOMPARE(points().size(), 3U);
        QCOMPARE(points()[1].time, 0.55);
        QCOMPARE(points()[1].value, 1.05);
        editor.press(Qt::Key_Left);
        editor.press(Qt::Key_Delete);
        QCOMPARE(points().front().time, 0.55);
    }

    void aFrameIsMovedByKeys() {
        EditorDriver editor("grotto");
        editor.document().selectEntities({"diver"});
        focus(editor.find<TimelineStrip>());
        const auto steps = [&] {
            return editor.find<TimelinePanel>()->findChild<TimelineSession*>()->sequence()->steps;
        };
        auto expected = steps();
        std::swap(expected[0], expected[1]);
        editor.press(Qt::Key_Right);
        editor.press(Qt::Key_Right, Qt::ShiftModifier);
        QVERIFY(steps() == expected);
        QCOMPARE(editor.document().undoHistory().count(), 1);
    }

    void emptyPanelsSayWhatToDo() {
        EditorDriver editor;
        editor.newProject();
        for (const QString name : {"outliner", "layers", "assets", "inspector", "tiles", "palette",
                                   "animator", "sound_panel", "song_panel", "tests", "variables"}) {
            editor.raise(name);
            const QList<QLabel*> labels = editor.find<QDockWidget>(name)->findChildren<QLabel*>();
            QVERIFY2(std::any_of(labels.begin(), labels.end(),
                                 [](const QLabel* label) {
                                     return label->isVisible() && label->text().endsWith('.');
                                 }),
                     qPrintable(name));
        }
        editor.trigger("add crate");
        QVERIFY(editor.window.findChild<Outliner*>()->findChild<QLabel*>("hint")->isHidden());
    }
};

DABBLE_SUITE(KeyboardReachTest);

} // namespace dabble::test

#include "keyboard_reach_test.moc"
