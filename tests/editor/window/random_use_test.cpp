#include "core/model/project_files.h"
#include "editor/window/theme.h"
#include "tests/editor/window/editor_driver.h"
#include "tests/support/suite.h"

#include <QComboBox>
#include <QDockWidget>
#include <QLineEdit>
#include <QMenu>
#include <QPointer>
#include <QRegularExpression>
#include <QToolButton>

namespace dabble::test {

/// `DABBLE_ACTIONS` and `DABBLE_SEED` make a longer or another run.
class RandomUseTest : public QObject {
    Q_OBJECT

    int below(qsizetype end) { return int((m_key = m_key.with(1)).bits() % std::uint64_t(end)); }
    QPoint pointIn(const QWidget* widget) {
        return {below(widget->width()), below(widget->height())};
    }

    template <class Widget> Widget* anyShowing(EditorDriver& editor) {
        QList<Widget*> widgets = editor.window.findChildren<Widget*>();
        widgets.removeIf(
            [](Widget* w) { return !w->isVisible() || !w->isEnabled() || w->size().isEmpty(); });
        return widgets.isEmpty() ? nullptr : widgets[below(widgets.size())];
    }

    void triggerAny(QList<QAction*> actions) {
        actions.removeIf([](const QAction* action) {
            static const QStringList leaving = {"quit",    "new",    "open",  "save",
                                                "save_as", "import", "export"};
            return !action->isEnabled() || action->objectName().isEmpty() ||
                   leaving.contains(action->objectName());
        });
        if (!actions.isEmpty())
            actions[below(actions.size())]->trigger();
    }

    void clickAnyButton(EditorDriver& editor) {
        auto* button = anyShowing<QToolButton>(editor);
        if (QMenu* menu = button->menu()) {
            emit menu->aboutToShow();
            if (!menu->isEmpty())
                menu->actions()[below(menu->actions().size())]->trigger();
        } else if (!button->defaultAction()) {
            button->click();
        }
    }

    void dragAnywhere(EditorDriver& editor, const QPointer<QWidget>& widget) {
        if (widget->inherits("QAbstractButton") || widget->inherits("QComboBox") ||
            widget->inherits("QMenuBar") || widget->inherits("QDockWidget") ||
            widget->inherits("QTabBar") || widget == &editor.window)
            return;
        const QPoint from = pointIn(widget);
        const bool isList = widget->parentWidget()->inherits("QTreeView");
        const QPoint to =
            isList || below(2) ? from : from + QPoint(below(200) - 100, below(60) - 30);
        editor.hold(widget, from, to, below(6) ? Qt::NoModifier : Qt::ShiftModifier);
        if (below(6) == 0)
            triggerAny(editor.window.findChildren<QAction*>());
        if (widget)
            QTest::mouseRelease(widget, Qt::LeftButton, {}, to);
    }

    void act(EditorDriver& editor) {
        const QStringList texts = {"0", "-1", "3", "0.25", "17", "1e9", "-1e9", "a.b", "<b>&x", ""};
        const int choice = below(10);
        if (choice < 2) {
            triggerAny(editor.window.findChildren<QAction*>());
        } else if (choice < 4) {
            clickAnyButton(editor);
        } else if (choice < 5) {
            if (auto* box = anyShowing<QComboBox>(editor); box && box->count() > 0)
                emit box->activated(below(box->count()));
        } else if (choice < 6) {
            // A huge rate or size is allowed, and would only make this slow.
            auto* line = anyShowing<QLineEdit>(editor);
            if (!line)
                return;
            const bool costly = line->accessibleName().contains(
                QRegularExpression("Spawn|Canvas|Scale|Burst|Prewarm"));
            editor.type(line, texts[below(costly ? 5 : texts.size())]);
        } else {
            dragAnywhere(editor,
                         choice < 8 ? &editor.window.viewport() : anyShowing<QWidget>(editor));
        }
    }

    RandomKey m_key = RandomKey().with(qEnvironmentVariableIntValue("DABBLE_SEED"));

private slots:
    void whateverIsDoneCanBeSavedAndUndone() {
        applyTheme();
        EditorDriver editor("grotto");
        editor.dismissDialogs();
        const Project start = editor.document().project();
        const int actions = std::max(600, qEnvironmentVariableIntValue("DABBLE_ACTIONS"));
        for (int i = 0; i < actions; ++i) {
            editor.window.playback().setPlaying(false); // So that the clock has no say.
            if (i % 10 == 0)
                editor.window.viewport().setGameHasKeyboard(true);
            const bool live = !editor.window.playback().isReplaying();
            editor.window.playback().stepForward();
            editor.window.viewport().setGameHasKeyboard(false);
            // In the past it shows older values.
            QVERIFY(!live ||
                    editor.game().cast().snapshot().levels == editor.document().project().levels);
            if (i % 50 == 0)
                editor.trigger("reset_layout");
            if (const auto docks = editor.window.findChildren<QDockWidget*>(); i % 5 == 0)
                editor.raise(docks[below(docks.size())]->objectName());
            act(editor);
            do {
                QApplication::processEvents();
                QApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
            } while (QApplication::activeModalWidget());
        }
        const Project& edited = editor.document().project();
        QVERIFY(readProject(writeProject(edited).written) == edited);
        const int steps = editor.document().undoStack().count();
        QVERIFY(steps > 20);
        while (editor.document().canUndo())
            editor.document().undo();
        QVERIFY(steps == editor.document().undoStack().undoLimit() ||
                writeProject(edited).written == writeProject(start).written);
    }
};

DABBLE_SUITE(RandomUseTest);

} // namespace dabble::test

#include "random_use_test.moc"
