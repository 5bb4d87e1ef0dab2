#pragma once

#include <QLocale>

namespace dabble {

/// Loads a language for Qt, the editor and the core. The application must exist.
void installTranslations(const QLocale& language = QLocale());

/// Whether a display is available. Without a display, creating a `QApplication` aborts.
bool hasDisplay();

} // namespace dabble
