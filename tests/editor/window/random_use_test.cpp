#include "core/model/project_files.h"
#include "editor/document/templates.h"
#include "editor/window/theme.h"
#include "tests/editor/window/editor_driver.h"
#include "tests/editor/window/stopped_clock.h"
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

    RandomKey m_key;

    /// Dialogs and menus would wait for an answer.
    bool eventFilter(QObject* watched, QEvent* event) override {
        if (event->type() == QEvent::Show &&
            (watched->inherits("QDialog") || watched->inherits("QMenu")))
            QMetaObject::invokeMethod(watched, "close", Qt::QueuedConnection);
        return false;
    }

    void takeTurn(EditorDriver& editor, int turn) {
        Playback& playback = editor.window.playback();
        editor.window.viewport().setGameHasKeyboard(turn % 10 == 0);
        const bool live = !playback.isReplaying();
        playback.stepForward();
        editor.window.viewport().setGameHasKeyboard(false);
        // In the past it shows older values.
        QVERIFY(!live ||
                editor.game().cast().snapshot().levels == editor.document().project().levels);
        playback.setPlaying(below(2) == 0);
        if (turn % 10 == 0)
            playback.setStretchTicks(30); // Each edit waits for its trail.
        if (turn % 50 == 0)
            editor.trigger("reset_layout");
        if (const auto docks = editor.window.workspaces().docks(); turn % 5 == 0)
            editor.raise(docks[below(docks.size())]->objectName());
        act(editor);
    }

    static void requireSavableAndUndoable(Document& document, const Project& start) {
        const Project& edited = document.project();
        QVERIFY(readProject(writeProject(edited).written) == edited);
        const int steps = document.undoStack().count();
        QVERIFY(steps > 10);
        while (document.canUndo())
            document.undo();
        QVERIFY(writeProject(edited).written == writeProject(start).written);
    }

private slots:
    void whateverIsDoneCanBeSavedAndUndone() {
        constexpr int actionsInRound = 500;
        applyTheme();
        EditorDriver editor;
        StoppedClock clock;
        qApp->installEventFilter(this);
        const int first = qEnvironmentVariableIntValue("DABBLE_SEED");
        const int rounds =
            std::max(2, qEnvironmentVariableIntValue("DABBLE_ACTIONS") / actionsInRound);
        for (int round = first; round < first + rounds && !QTest::currentTestFailed(); ++round) {
            m_key = RandomKey().with(round);
            const QString sample = sampleNames()[round % sampleNames().size()];
            qInfo("Seed %d, on %s", round, qPrintable(sample));
            Project start = loadSample(sample);
            // Every edit plays them again, and this waits for that.
            for (auto& [name, replay] : start.replays)
                replay.edit().ticks = 30;
            editor.document().reset(start);
            for (int turn = 0; turn < actionsInRound && !QTest::currentTestFailed(); ++turn) {
                takeTurn(editor, turn);
                clock.settle();
                if (turn % 4 == 0)
                    clock.paint();
            }
            requireSavableAndUndoable(editor.document(), start);
        }
    }
};

DABBLE_SUITE(RandomUseTest);

} // namespace dabble::test

#include "random_use_test.moc"
