#pragma once

#include <QWidget>

namespace dabble {

/// Shows the manual that comes with the editor, in a window of its own.
void showManual(QWidget& editor);

} // namespace dabble
