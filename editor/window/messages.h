#pragma once

#include <QString>
#include <functional>
#include <string>
#include <vector>

class QWidget;

namespace dabble {

/// Shows the `Error` that `work` throws, if any, and returns whether it got through.
bool attemptOrSay(QWidget* window, const QString& failure, const std::function<void()>& work);

/// Shows nothing if there are none.
void showNoteList(QWidget* window, const QString& title, const QString& lead,
                  const std::vector<std::string>& notes);

} // namespace dabble
