#include "editor/window/folder_guard.h"

#include "editor/document/storage/project_folder.h"
#include "editor/document/text.h"
#include "editor/window/notice_bar.h"

#include <QApplication>
#include <QMessageBox>
#include <QPushButton>
#include <QWindow>

namespace dabble {

namespace {

QString bulleted(const std::vector<std::string>& lines) {
    constexpr std::size_t most = 8;
    QStringList shown;
    for (std::size_t i = 0; i < std::min(lines.size(), most); ++i)
        shown += "• " + qt(lines[i]).left(200);
    if (lines.size() > most)
        shown += FolderGuard::tr("and %1 more").arg(lines.size() - most);
    return shown.join('\n');
}

} // namespace

FolderGuard::FolderGuard(Document& document, QWidget* window, NoticeBar& notices)
    : m_document(document), m_window(window), m_notices(notices) {
    // Long enough that a checkout, or a save in several steps, is read once and whole.
    constexpr int debounceMilliseconds = 200;
    m_debounce.setSingleShot(true);
    m_debounce.setInterval(debounceMilliseconds);
    connect(&m_watcher, &FileWatcher::changed, &m_debounce, qOverload<>(&Timer::start));
    connect(&m_debounce, &Timer::timeout, this, &FolderGuard::reloadWhenIdle);
    connect(&document, &Document::replaced, this, &FolderGuard::watchFolder);
    connect(&document, &Document::saved, this, &FolderGuard::watchFolder);
    connect(&document, &Document::diskChanged, this, &FolderGuard::showDiskState);
    connect(&document, &Document::diskChanged, this, &FolderGuard::markOpen);
    connect(&document, &Document::historyChanged, this, [this] {
        if (m_isWaiting)
            m_debounce.start();
    });
    // Checking on focus also covers network drives, which may send no change notification.
    connect(qApp, &QGuiApplication::focusWindowChanged, this, [this] {
        if (!m_document.folder().isEmpty())
            m_debounce.start();
    });
}

void FolderGuard::watchFolder() {
    const QString& folder = m_document.folder();
    m_watcher.watch(folder.isEmpty() ? QStringList() : pathsOfProject(folder));
}

void FolderGuard::reloadWhenIdle() {
    watchFolder();
    const bool inMenu = QApplication::activePopupWidget() != nullptr;
    m_isWaiting = m_document.hasGesture() || QApplication::activeModalWidget() != nullptr;
    if (inMenu) // No signal says when a menu closes, and a reload may remove what it lists.
        m_debounce.start();
    else if (!m_isWaiting &&
             (m_postponed.empty() || OutsideChange(m_document).conflicts() != m_postponed))
        reloadOutsideChanges();
}

bool FolderGuard::reloadOutsideChanges() {
    std::vector<std::string> asked;
    Resolution resolution = Resolution::KeepMine;
    // The folder and the document may both change again while the dialog is open.
    for (;;) {
        const OutsideChange change(m_document);
        if (change.conflicts().empty() || change.conflicts() == asked) {
            change.apply(m_document, resolution);
            m_postponed.clear();
            m_notices.withdraw("conflict_notice");
            if (const auto files = change.changed(); !files.empty() && asked.empty())
                emit reported(files.size() == 1 ? tr("Reloaded %1").arg(qt(files.front()))
                                                : tr("Reloaded %1 files").arg(files.size()));
            return true;
        }
        asked = change.conflicts();
        const auto answer = ask(change);
        if (!answer)
            break;
        resolution = *answer;
    }
    m_postponed = asked;
    m_notices.post("conflict_notice",
                   tr("Files that you have edited were also changed outside. Nothing is reloaded "
                      "or saved until you choose what to keep."),
                   {{"resolve", tr("Choose…"), [this] { reloadOutsideChanges(); }}});
    return false;
}

std::optional<Resolution> FolderGuard::ask(const OutsideChange& change) {
    std::vector<std::string> clashes;
    for (const Problem& problem : change.mergeProblems())
        clashes.push_back(problem.text());
    QMessageBox box(QMessageBox::Question, tr("Changed Outside"),
                    tr("Another program has changed files in which you have unsaved edits:") +
                        "\n\n" + bulleted(change.conflicts()) + "\n\n" +
                        (clashes.empty()
                             ? tr("The changes do not overlap, so Merge keeps them all.")
                             : tr("Merge keeps the changes of both sides, and yours where they "
                                  "clash:") +
                                   "\n\n" + bulleted(clashes)) +
                        "\n\n" + tr("You can undo any of these."),
                    QMessageBox::NoButton, m_window);
    box.setTextFormat(Qt::PlainText);
    std::map<QAbstractButton*, Resolution> choices;
    const auto offer = [&](const char* name, const QString& text, Resolution resolution) {
        QPushButton* button = box.addButton(text, QMessageBox::AcceptRole);
        button->setObjectName(name);
        choices[button] = resolution;
        return button;
    };
    box.setDefaultButton(offer("merge", tr("&Merge"), Resolution::Merge));
    offer("mine", tr("&Keep Mine"), Resolution::KeepMine);
    offer("theirs", tr("&Take Theirs"), Resolution::TakeTheirs);
    box.setEscapeButton(box.addButton(tr("&Later"), QMessageBox::RejectRole));
    box.exec();
    const auto chosen = choices.find(box.clickedButton());
    return chosen == choices.end() ? std::nullopt : std::optional(chosen->second);
}

bool FolderGuard::offerToRenameBlockedAssets() {
    std::vector<std::string> names;
    for (const auto& [asset, name] : blockedAssets(m_document))
        names.push_back(asset.name + " → " + name);
    if (names.empty())
        return true;
    QMessageBox box(QMessageBox::Question, tr("Broken Files in the Way"),
                    tr("Saving would replace files that are broken, and Dabble leaves those for "
                       "you to mend. Save your work beside them, under these names?") +
                        "\n\n" + bulleted(names),
                    QMessageBox::Save | QMessageBox::Cancel, m_window);
    box.setTextFormat(Qt::PlainText);
    if (box.exec() != QMessageBox::Save)
        return false;
    moveBlockedAssets(m_document);
    return true;
}

void FolderGuard::showDiskState() {
    m_postponed.clear();
    m_notices.withdraw("conflict_notice");
    const FolderState& state = *m_document.onDisk();
    QString text;
    if (state.broken.size() == 1)
        text = tr("One file cannot be read. It is left as it is, and loads once it is mended.");
    else if (!state.broken.empty())
        text = tr("%1 files cannot be read; Problems lists them. They are left as they are, and "
                  "load once they are mended.")
                   .arg(state.broken.size());
    else if (state.files.empty() && !m_document.folder().isEmpty())
        text = tr("The project’s files are gone from %1. Save to write them again.")
                   .arg(QDir::toNativeSeparators(m_document.folder()));
    if (!state.broken.empty())
        text += "\n" + qt(state.broken.begin()->second.text()).left(200);
    if (std::exchange(m_diskNotice, text) == text)
        return;
    if (text.isEmpty())
        m_notices.withdraw("disk_notice");
    else
        m_notices.post("disk_notice", text);
}

void FolderGuard::markOpen() {
    if (std::exchange(m_marked, m_document.folder()) == m_document.folder())
        return;
    m_mark.reset();
    m_notices.withdraw("second_editor_notice");
    if (!m_marked.isEmpty() && m_mark.emplace(m_marked).isOpenElsewhere())
        m_notices.post("second_editor_notice",
                       tr("This project is already open in another Dabble window. Each reloads "
                          "what the other saves, and asks if both have edited one file."));
}

} // namespace dabble
