#include "editor/window/preferences/preferences_dialog.h"
#include "editor/window/shortcuts.h"
#include "editor/window/theme.h"
#include "tests/editor/window/editor_driver.h"
#include "tests/support/suite.h"

#include <QDockWidget>
#include <QLabel>
#include <QLineEdit>
#include <QSettings>

namespace dabble::test {

class PreferencesTest : public QObject {
    Q_OBJECT

    static QKeySequence keyOf(EditorDriver& editor, const QString& command) {
        return editor.window.findChild<QAction*>(command)->shortcut();
    }

    static void record(EditorDriver& editor, const QString& search, Qt::Key key) {
        editor.find<QLineEdit>("shortcut search")->setText(search);
        editor.click(editor.find("key 0"));
        QTest::keyClick(editor.find("key 0"), key);
    }

    /// The contrast ratio as WCAG 2 defines it.
    static double contrastOf(const QColor& a, const QColor& b) {
        const auto luminance = [](const QColor& color) {
            const auto linear = [](double v) {
                return v <= 0.04045 ? v / 12.92 : std::pow((v + 0.055) / 1.055, 2.4);
            };
            return 0.2126 * linear(color.redF()) + 0.7152 * linear(color.greenF()) +
                   0.0722 * linear(color.blueF()) + 0.05;
        };
        return std::max(luminance(a) / luminance(b), luminance(b) / luminance(a));
    }

    static QList<QImage> picturesOfPanels(EditorDriver& editor) {
        QList<QImage> pictures;
        for (const QString name : {"outliner", "assets", "layers", "inspector", "tiles", "timeline",
                                   "palette", "animator", "sound_panel", "variables"}) {
            editor.raise(name);
            passTime(20);
            pictures += editor.find<QDockWidget>(name)->widget()->grab().toImage();
            pictures.back().setText("name", name);
        }
        pictures += editor.find("toolbar")->grab().toImage();
        return pictures;
    }

    static void settle(EditorDriver& editor) {
        editor.window.playback().setPlaying(false);
        editor.window.playback().restart();
        editor.document().selectEntities({"sea"});
    }

private slots:
    void init() {
        QSettings().clear();
        applyTheme();
    }

    void aSwitchedThemeLooksAsIfItHadBeenOnFromTheStart() {
        QList<QImage> switched;
        {
            EditorDriver editor("grotto");
            settle(editor);
            const QImage dark = picturesOfPanels(editor).front();
            editor.expectDialog([&](QDialog& dialog) {
                QTest::keyClick(editor.find("theme"), Qt::Key_Down);
                dialog.reject();
            });
            editor.trigger("preferences");
            VERIFY_EVENTUALLY(editor.allDialogsCame());
            switched = picturesOfPanels(editor);
            QVERIFY(qGray(dark.pixel(0, 0)) < 60 && qGray(switched.front().pixel(0, 0)) > 200);
        }
        EditorDriver editor("grotto");
        settle(editor);
        picturesOfPanels(editor);
        const QList<QImage> fresh = picturesOfPanels(editor);
        for (qsizetype i = 0; i < fresh.size(); ++i)
            QVERIFY2(fresh[i] == switched[i], qPrintable(fresh[i].text("name")));
    }

    void textCanBeReadInBothThemes() {
        for (const Theme theme : {Theme::Dark, Theme::Light}) {
            setThemeColors(theme);
            for (const QColor& color :
                 {themeColors::text, themeColors::faint, themeColors::accent, themeColors::warm,
                  themeColors::solid, themeColors::danger, themeColors::violet,
                  themeColors::instance, themeColors::past, themeColors::future,
                  themeColors::pinned})
                for (const QColor& ground : {themeColors::well, themeColors::panel})
                    QVERIFY2(contrastOf(color, ground) >= 4.5, qPrintable(color.name()));
            QVERIFY(contrastOf(themeColors::text, themeColors::selected) >= 4.5);
        }
    }

    void noTwoCommandsShareANameOrAKey() {
        EditorDriver editor;
        QStringList seen;
        for (const NamedCommand& command : commandsOf(*editor.window.menuBar())) {
            QStringList own = {"name " + command.action->objectName()};
            for (const QKeySequence& key : command.action->shortcuts())
                own += key.toString();
            for (const QString& text : std::as_const(own))
                QVERIFY2(!seen.contains(text), qPrintable(text));
            seen += own;
        }
        QVERIFY(seen.contains("Ctrl+S"));
    }

    void aShortcutIsChangedRememberedAndReset() {
        {
            EditorDriver editor;
            editor.expectDialog([&](QDialog& dialog) {
                record(editor, "game restart", Qt::Key_F9);
                record(editor, "show grid", Qt::Key_F6);
                VERIFY_CONTAINS(editor.find<QLabel>("conflict")->text().toStdString(), "Pause");
                QCOMPARE(keyOf(editor, "pause"), QKeySequence(Qt::Key_F6));
                editor.click(editor.find("reassign"));
                dialog.reject();
            });
            editor.press(Qt::Key_Comma, Qt::ControlModifier);
            VERIFY_EVENTUALLY(editor.allDialogsCame());
            editor.press(Qt::Key_F6);
            QVERIFY(editor.window.viewport().viewOptions().grid &&
                    editor.window.playback().isPlaying());
        }
        EditorDriver editor;
        QCOMPARE(keyOf(editor, "restart"), QKeySequence(Qt::Key_F9));
        QCOMPARE(editor.window.findChild<QAction*>("restart")->toolTip(), "Restart (F9)");
        QVERIFY(keyOf(editor, "pause").isEmpty());
        editor.expectDialog([&](QDialog& dialog) {
            editor.find<QLineEdit>("shortcut search")->setText("F9");
            editor.click(editor.find("reset keys"));
            QCOMPARE(keyOf(editor, "restart"), QKeySequence("Ctrl+R"));
            editor.click(editor.find("reset all keys"));
            dialog.reject();
        });
        editor.trigger("preferences");
        VERIFY_EVENTUALLY(editor.allDialogsCame());
        QCOMPARE(keyOf(editor, "pause"), QKeySequence(Qt::Key_F6));
        QCOMPARE(keyOf(editor, "grid"), QKeySequence("Ctrl+G"));
    }

    void theLanguageIsStored() {
        EditorDriver editor;
        editor.expectDialog([&](QDialog& dialog) {
            QTest::keyClick(editor.find("language"), Qt::Key_End);
            dialog.reject();
        });
        editor.trigger("preferences");
        VERIFY_EVENTUALLY(editor.allDialogsCame());
        QCOMPARE(chosenLanguage().language(), QLocale::Japanese);
    }
};

DABBLE_SUITE(PreferencesTest);

} // namespace dabble::test

#include "preferences_test.moc"
