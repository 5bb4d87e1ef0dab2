#pragma once

#include "editor/viewport/viewport.h"
#include "editor/window/main_window.h"
#include "tests/support/manual_clock.h"

#include <QApplication>
#include <QDialog>
#include <QTimer>
#include <deque>

class QMimeData;

namespace dabble::test {

/// Drives the real main window with simulated mouse and key events.
class EditorDriver {
public:
    enum class Time : std::uint8_t { Manual, Real };

    /// With an empty `sample`, keeps the project that the editor starts with. With manual time,
    /// nothing happens by itself: see `passTime`.
    explicit EditorDriver(const QString& sample = "cove", Time time = Time::Manual);

    Document& document() { return window.document(); }
    Game& game() { return window.playback().game(); }
    const Entity& entity(const std::string& id);

    /// The visible widget with this object name.
    template <class Widget = QWidget> Widget* find(const QString& name = {}) {
        QApplication::processEvents();
        for (Widget* widget : window.findChildren<Widget*>(name))
            if (widget->isVisible())
                return widget;
        qFatal("No widget \"%s\" is showing", qPrintable(name));
    }

    /// Sends a key press to the widget that has the focus.
    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {});
    void click(QWidget* widget, QPoint at = {}, Qt::KeyboardModifiers modifiers = {});
    /// Drags from `from` to `to`, and leaves the button down.
    void hold(QWidget* widget, QPoint from, QPoint to, Qt::KeyboardModifiers modifiers = {});
    void drag(QWidget* widget, QPoint from, QPoint to, Qt::KeyboardModifiers modifiers = {});
    void type(QWidget* field, const QString& text);
    void trigger(const QString& action);
    /// Chooses `kind` in the New Project dialog, which comes before any that is already expected.
    void newProject(const QString& kind = "empty");
    /// Brings a panel's tab to the front.
    void raise(const QString& panel);
    void clickRow(const QString& panel, const QString& text);
    /// Clicks a part's words in the rule sheet, or the plus of a list of actions.
    void clickRulePart(const std::string& path);
    /// Types into the search that has popped up, and takes its best match.
    void pick(const QString& words);
    void drop(QMimeData* data, Vec2 world);

    QPoint pointAt(Vec2 world);
    /// The colour that the viewport shows at `world` once it has drawn its next frame.
    std::uint32_t pixelAt(Vec2 world);

    /// Has `answer` deal with the next modal dialog to open. Several are taken in turn.
    void expectDialog(std::function<void(QDialog&)> answer);
    void expectFileDialog(const QString& path);
    /// After this call, unexpected dialogs are dismissed.
    void dismissDialogs() { m_dismissing = true; }
    /// After this call the driver ignores dialogs, so that other code can answer them.
    void leaveDialogs() { m_dialogTimer.stop(); }
    bool allDialogsCame() const { return m_answers.empty(); }

    std::unique_ptr<ManualClock> clock;
    MainWindow window;

private:
    void answerDialog();

    std::deque<std::function<void(QDialog&)>> m_answers;
    QTimer m_dialogTimer;
    bool m_dismissing = false;
};

} // namespace dabble::test
