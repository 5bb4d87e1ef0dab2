#include "tests/editor/window/random_user.h"

#include "editor/formats/sounds/wav_export.h"
#include "editor/jobs/latest_job_runner.h"

#include <QAbstractEventDispatcher>
#include <QComboBox>
#include <QDockWidget>
#include <QFileDialog>
#include <QLineEdit>
#include <QListWidget>
#include <QMenu>
#include <QMessageBox>
#include <QPushButton>
#include <QRegularExpression>
#include <QToolButton>

namespace dabble::test {

namespace {

const QStringList fileCommandNames = {"new",    "open",   "save",          "save_as",
                                      "import", "export", "export_bundle", "export_map"};
const QStringList artFiles = {"hero.png",   "other/Hero.png", "cave.tmx",
                              "colors.hex", "hop.zzfx",       "hit.wav"};

} // namespace

RandomUser::RandomUser(EditorDriver& editor, const Scratch& scratch, int seed)
    : m_editor(editor), m_scratch(scratch), m_key(RandomKey().with(seed)) {
    drawArt();
    for (const char* folder : {"projects", "exports"})
        QDir(scratch.path("")).mkdir(folder);
    editor.leaveDialogs();
    qApp->installEventFilter(this);
}

int RandomUser::below(qsizetype end) {
    return int((m_key = m_key.with(1)).bits() % std::uint64_t(end));
}

QPoint RandomUser::pointIn(const QWidget* widget) {
    return {below(widget->width()), below(widget->height())};
}

template <class Widget> Widget* RandomUser::anyShowing() {
    QList<Widget*> widgets = m_editor.window.findChildren<Widget*>();
    widgets.removeIf(
        [](Widget* w) { return !w->isVisible() || !w->isEnabled() || w->size().isEmpty(); });
    return widgets.isEmpty() ? nullptr : widgets[below(widgets.size())];
}

void RandomUser::triggerAny() {
    QList<QAction*> actions = m_editor.window.findChildren<QAction*>();
    actions.removeIf([](const QAction* action) {
        const QString name = action->objectName();
        return !action->isEnabled() || name.isEmpty() || name == "quit" ||
               fileCommandNames.contains(name);
    });
    actions[below(actions.size())]->trigger();
}

void RandomUser::clickAnyButton() {
    auto* button = anyShowing<QToolButton>();
    if (QMenu* menu = button->menu()) {
        emit menu->aboutToShow();
        if (!menu->isEmpty())
            menu->actions()[below(menu->actions().size())]->trigger();
    } else if (!button->defaultAction()) {
        button->click();
    }
}

void RandomUser::dragAnywhere(const QPointer<QWidget>& widget) {
    if (widget->inherits("QAbstractButton") || widget->inherits("QComboBox") ||
        widget->inherits("QMenuBar") || widget->inherits("QDockWidget") ||
        widget->inherits("QTabBar") || widget == &m_editor.window)
        return;
    const QPoint from = pointIn(widget);
    const bool isList = widget->parentWidget()->inherits("QTreeView");
    const QPoint to = isList || below(2) ? from : from + QPoint(below(200) - 100, below(60) - 30);
    m_editor.hold(widget, from, to, below(6) ? Qt::NoModifier : Qt::ShiftModifier);
    if (below(6) == 0)
        triggerAny();
    if (widget)
        QTest::mouseRelease(widget, Qt::LeftButton, {}, to);
}

void RandomUser::act() {
    const QStringList texts = {"0", "-1", "3", "0.25", "17", "1e9", "-1e9", "a.b", "<b>&x", ""};
    const int choice = below(10);
    if (choice < 2) {
        triggerAny();
    } else if (choice < 4) {
        clickAnyButton();
    } else if (choice < 5) {
        if (auto* box = anyShowing<QComboBox>(); box && box->count() > 0)
            emit box->activated(below(box->count()));
    } else if (choice < 6) {
        // A huge rate or size is allowed, and would only make this slow.
        auto* line = anyShowing<QLineEdit>();
        if (!line)
            return;
        const bool costly =
            line->accessibleName().contains(QRegularExpression("Spawn|Canvas|Scale|Burst|Prewarm"));
        m_editor.type(line, texts[below(costly ? 5 : texts.size())]);
    } else {
        dragAnywhere(choice < 8 ? &m_editor.window.viewport() : anyShowing<QWidget>());
    }
}

/// The artist saves every file anew.
void RandomUser::drawArt() {
    for (const char* name : {"art/hero.png", "art/other/Hero.png", "art/tiles.png"})
        m_scratch.draw(name, qRgb(below(256), 99, 0), 32, 16);
    m_scratch.write(
        "art/cave.tmx",
        QString("<map orientation='orthogonal' width='2' height='1' tilewidth='16' tileheight='16'>"
                "<tileset firstgid='1' name='t' tilewidth='16' tileheight='16'><image "
                "source='tiles.png'/></tileset>"
                "<layer id='1' name='ground' width='2' height='1'><data "
                "encoding='csv'>%1,1</data></layer>"
                "<objectgroup id='2' name='things'><object id='%2' name='o' gid='1' "
                "x='%1'/></objectgroup></map>")
            .arg(below(3))
            .arg(1 + below(2))
            .toStdString());
    m_scratch.write("art/colors.hex", "000000\n" + std::to_string(100'000 + below(9)) + "\n");
    m_scratch.write("art/hop.zzfx", "[1,0," + std::to_string(200 + below(9)) + "]");
    m_scratch.write("art/hit.wav", writeWav(std::vector(std::size_t(100 + below(9)), 0.5F), 1));
    m_mayHaveWritten += "art";
}

void RandomUser::useFiles() {
    if (below(6) == 0)
        return drawArt();
    const QString before = m_editor.document().folder();
    m_command = fileCommandNames[below(fileCommandNames.size())];
    // An untitled project would export into the user's home.
    if (m_command == "export" && before.isEmpty())
        m_command = "save";
    const QStringList projects =
        QDir(m_scratch.path("projects")).entryList(QDir::Dirs | QDir::NoDotAndDotDot);
    const QString art = m_scratch.path("art/" + artFiles[below(artFiles.size())]);
    m_path = m_scratch.path("projects/" + QString::number(projects.size()));
    if (m_command == "open")
        m_path =
            m_scratch.path("projects/" + projects.value(below(projects.size() + 1), "../game") +
                           "/project.dabble");
    else if (m_command == "import")
        m_path = art;
    else if (m_command.startsWith("export_"))
        m_path =
            m_scratch.path(m_command == "export_map" ? "exports/level.tmx" : "exports/game.zip");
    if (m_command.startsWith("export_"))
        m_mayHaveWritten += "exports";
    ++m_fileCommands[m_command];
    m_editor.trigger(m_command);
    m_command.clear();
}

void RandomUser::answer(QWidget& dialog) {
    const auto button = [&](const char* name) { return dialog.findChild<QAbstractButton*>(name); };
    auto* box = qobject_cast<QMessageBox*>(&dialog);
    LatestJobRunner::finishAll();
    if (auto* files = qobject_cast<QFileDialog*>(&dialog); files && !m_command.isEmpty()) {
        files->setOption(QFileDialog::DontConfirmOverwrite);
        files->findChild<QLineEdit*>("fileNameEdit")->setText(m_path);
        static_cast<QDialog*>(files)->accept();
    } else if (box && !m_command.isEmpty()) {
        // Saving an untitled project first would ask for a second path.
        QList<QAbstractButton*> buttons = box->buttons();
        buttons.removeIf([&](QAbstractButton* each) {
            return box->buttonRole(each) == QMessageBox::ActionRole ||
                   (each == box->button(QMessageBox::Save) &&
                    m_editor.document().folder().isEmpty());
        });
        buttons[below(buttons.size())]->click();
    } else if (m_command == "import" && button("import")) {
        button("import")->click();
    } else if (m_command == "export" && button("export")) {
        // Not the web page or the script, which are slow and may be missing.
        dialog.findChild<QListWidget*>("presets")->setCurrentRow(2 * below(3));
        button("export")->click();
        LatestJobRunner::finishAll();
    }
    dialog.close();
}

bool RandomUser::eventFilter(QObject* watched, QEvent* event) {
    // Dialogs and menus would wait for an answer.
    if (event->type() == QEvent::Show &&
        (watched->inherits("QDialog") || watched->inherits("QMenu")))
        QMetaObject::invokeMethod(
            watched, [this, watched] { answer(*static_cast<QWidget*>(watched)); },
            Qt::QueuedConnection);
    // Qt's own timers, such as those of animations and tool tips, go by the real time.
    if (event->type() == QEvent::Timer) {
        const auto timers = QAbstractEventDispatcher::instance()->registeredTimers(watched);
        return std::any_of(timers.begin(), timers.end(), [&](const auto& timer) {
            return timer.timerId == static_cast<QTimerEvent*>(event)->timerId() &&
                   timer.interval > 0;
        });
    }
    // Painting takes longer than anything else, so it is done only now and then.
    if (event->type() != QEvent::UpdateRequest || m_isPainting || !watched->isWidgetType())
        return false;
    if (!m_unpainted.contains(watched))
        m_unpainted.append(watched);
    return true;
}

void RandomUser::takeTurn(int turn) {
    m_mayHaveWritten.clear();
    const QString folder = m_editor.document().folder();
    Playback& playback = m_editor.window.playback();
    m_editor.window.viewport().setGameHasKeyboard(turn % 10 == 0);
    playback.stepForward();
    m_editor.window.viewport().setGameHasKeyboard(false);
    playback.setPlaying(below(2) == 0);
    if (turn % 10 == 0)
        playback.setStretchTicks(30); // Each edit waits for its trail.
    if (turn % 50 == 0)
        m_editor.trigger("reset_layout");
    if (const auto docks = m_editor.window.workspaces().docks(); turn % 5 == 0)
        m_editor.raise(docks[below(docks.size())]->objectName());
    const bool usesFiles = below(12) == 0;
    usesFiles ? useFiles() : act();
    if (usesFiles)
        playback.setPlaying(false);
    // Each slice of a playtest takes real time, so it gets only a few.
    if (PlaytestSession& session = m_editor.window.viewport().playtestSession();
        session.isEnabled()) {
        passTime(10);
        session.setEnabled(!usesFiles && turn % 4 != 1);
    }
    passTime(usesFiles ? 600 : 0); // Long enough for sources to reload.
    for (const QString& project : {folder, m_editor.document().folder()})
        if (!project.isEmpty())
            m_mayHaveWritten += QDir(m_scratch.path("")).relativeFilePath(project);
    if (turn % 4 != 0)
        return;
    m_isPainting = true;
    QEvent request(QEvent::UpdateRequest);
    for (const QPointer<QObject>& widget : std::exchange(m_unpainted, {}))
        if (widget)
            QCoreApplication::sendEvent(widget, &request);
    m_isPainting = false;
}

} // namespace dabble::test
