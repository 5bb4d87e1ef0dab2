#include "tests/editor/window/editor_driver.h"

#include "editor/document/content/templates.h"
#include "editor/panels/rules/sentence_view.h"
#include "editor/widgets/command_search.h"

#include <QAbstractButton>
#include <QDockWidget>
#include <QDropEvent>
#include <QLineEdit>
#include <QMimeData>
#include <QTest>
#include <QTreeView>

namespace dabble::test {

EditorDriver::EditorDriver(const QString& sample, Time time)
    : clock(time == Time::Manual ? std::make_unique<ManualClock>() : nullptr) {
    if (!sample.isEmpty())
        document().reset(loadSample(sample));
    window.playback().audio().setMuted(true);
    window.setWindowState({});
    window.resize(1366, 740);
    window.show();
    window.activateWindow();
    if (!QTest::qWaitForWindowActive(&window))
        qFatal("The window did not open");
    QObject::connect(&m_dialogTimer, &QTimer::timeout, [this] { answerDialog(); });
    m_dialogTimer.start(5);
}

const Entity& EditorDriver::entity(const std::string& id) {
    const Entity* found = document().level().find(id);
    if (!found)
        qFatal("There is no entity \"%s\"", id.c_str());
    return *found;
}

void EditorDriver::press(Qt::Key key, Qt::KeyboardModifiers modifiers) {
    window.activateWindow();
    if (!QTest::qWaitForWindowActive(&window))
        qFatal("The window is not active");
    QTest::keyClick(window.focusWidget() ? window.focusWidget() : &window, key, modifiers);
}

void EditorDriver::click(QWidget* widget, QPoint at, Qt::KeyboardModifiers modifiers) {
    QTest::mouseClick(widget, Qt::LeftButton, modifiers, at);
}

void EditorDriver::hold(QWidget* widget, QPoint from, QPoint to, Qt::KeyboardModifiers modifiers) {
    QTest::mousePress(widget, Qt::LeftButton, modifiers, from);
    for (const QPoint at : {(from + to) / 2, to}) {
        QMouseEvent move(QEvent::MouseMove, at, widget->mapToGlobal(at), Qt::NoButton,
                         Qt::LeftButton, modifiers);
        QApplication::sendEvent(widget, &move);
    }
}

void EditorDriver::drag(QWidget* widget, QPoint from, QPoint to, Qt::KeyboardModifiers modifiers) {
    hold(widget, from, to, modifiers);
    QTest::mouseRelease(widget, Qt::LeftButton, modifiers, to);
}

void EditorDriver::type(QWidget* field, const QString& text) {
    QWidget* line = field->inherits("QLineEdit") ? field : field->findChild<QLineEdit*>();
    click(line);
    QTest::keyClick(line, Qt::Key_A, Qt::ControlModifier);
    QTest::keyClicks(line, text);
    QTest::keyClick(line, Qt::Key_Return);
}

void EditorDriver::newProject(const QString& kind) {
    m_answers.emplace_front([kind](QDialog& dialog) {
        dialog.findChild<QAbstractButton*>("template " + kind)->click();
    });
    trigger("new");
}

void EditorDriver::trigger(const QString& action) {
    window.findChild<QAction*>(action)->trigger();
}

void EditorDriver::raise(const QString& panel) {
    window.workspaces().show(panel);
    QApplication::processEvents();
}

void EditorDriver::clickRow(const QString& panel, const QString& text) {
    auto* dock = window.findChild<QDockWidget*>(panel);
    raise(panel);
    auto* view = dock->findChild<QTreeView*>();
    const QModelIndex row = view->model()
                                ->match(view->model()->index(0, 0), Qt::DisplayRole, text, 1,
                                        Qt::MatchStartsWith | Qt::MatchRecursive)
                                .at(0);
    view->scrollTo(row);
    click(view->viewport(), view->visualRect(row).center());
}

void EditorDriver::clickRulePart(const std::string& path) {
    auto* sentence =
        find<SentenceView>("sentence " + QString::fromStdString(path).section('.', 0, 1));
    click(sentence, sentence->rectOf(path).center());
}

void EditorDriver::pick(const QString& words) {
    auto* line = find<CommandSearch>()->findChild<QLineEdit*>();
    QTest::keyClicks(line, words);
    QTest::keyClick(line, Qt::Key_Return);
    QApplication::processEvents();
}

void EditorDriver::drop(QMimeData* data, Vec2 world) {
    const std::unique_ptr<QMimeData> owned(data);
    QDragEnterEvent enter(pointAt(world), Qt::CopyAction, data, Qt::LeftButton, {});
    QDropEvent release(pointAt(world), Qt::CopyAction, data, Qt::LeftButton, {});
    QApplication::sendEvent(&window.viewport(), &enter);
    QApplication::sendEvent(&window.viewport(), &release);
    QApplication::processEvents();
}

QPoint EditorDriver::pointAt(Vec2 world) {
    return window.viewport().camera().toPoint(world).toPoint();
}

std::uint32_t EditorDriver::pixelAt(Vec2 world) {
    const QImage shown = window.viewport().grab().toImage();
    return shown.pixel(pointAt(world) * shown.devicePixelRatio());
}

void EditorDriver::expectDialog(std::function<void(QDialog&)> answer) {
    m_answers.push_back(std::move(answer));
}

void EditorDriver::expectFileDialog(const QString& path) {
    expectDialog([path](QDialog& dialog) {
        auto* name = dialog.findChild<QLineEdit*>("fileNameEdit");
        for (auto* view : dialog.findChildren<QAbstractItemView*>())
            view->clearSelection();
        name->setText(path);
        QTest::keyClick(name, Qt::Key_Return);
    });
}

void EditorDriver::answerDialog() {
    auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget());
    if (!dialog)
        return;
    if (m_dismissing) {
        dialog->reject();
        return;
    }
    // A test sets this on a dialog that it goes on using after its answer has returned.
    if (dialog->property("isDriven").toBool())
        return;
    if (m_answers.empty())
        qFatal("The dialog \"%s\" was not expected", qPrintable(dialog->windowTitle()));
    const auto answer = std::move(m_answers.front());
    m_answers.pop_front();
    answer(*dialog);
}

} // namespace dabble::test
