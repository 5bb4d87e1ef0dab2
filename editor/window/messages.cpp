#include "editor/window/messages.h"

#include "editor/document/text.h"

#include <QMessageBox>

namespace dabble {

void showError(QWidget* window, const QString& failure, const std::exception& error) {
    QMessageBox box(QMessageBox::Warning, "Dabble", failure + "\n\n" + qt(error.what()),
                    QMessageBox::Ok, window);
    box.setTextFormat(Qt::PlainText);
    box.exec();
}

bool runOrShowError(QWidget* window, const QString& failure, const std::function<void()>& work) {
    try {
        work();
        return true;
    } catch (const Error& error) {
        showError(window, failure, error);
        return false;
    }
}

void showNoteList(QWidget* window, const QString& title, const QString& lead,
                  const std::vector<std::string>& notes) {
    if (notes.empty())
        return;
    constexpr int notesShown = 8;
    QStringList lines;
    for (const std::string& note : notes)
        lines += "• " + qt(note);
    QMessageBox box(QMessageBox::Information, title,
                    lead + "\n\n" + lines.mid(0, notesShown).join('\n'), QMessageBox::Ok, window);
    box.setTextFormat(Qt::PlainText);
    if (lines.size() > notesShown)
        box.setDetailedText(lines.join('\n'));
    box.exec();
}

} // namespace dabble
