#pragma once

#include <QString>
#include <functional>
#include <string>
#include <vector>

class QWidget;

namespace dabble {

/// `failure` is a sentence that says what could not be done.
void showError(QWidget* window, const QString& failure, const std::exception& error);

/// Runs `work`, and shows any `Error` that it throws in a dialog. Returns whether `work` succeeded.
bool runOrShowError(QWidget* window, const QString& failure, const std::function<void()>& work);

/// Lists `notes` in a dialog. Does nothing if `notes` is empty.
void showNoteList(QWidget* window, const QString& title, const QString& lead,
                  const std::vector<std::string>& notes);

} // namespace dabble
