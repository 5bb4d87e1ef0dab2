#pragma once

#include <QDialog>
#include <QLocale>

class QMainWindow;

namespace dabble {

/// The language of the editor's text: the one chosen in the dialog, or else the system's.
QLocale chosenLanguage();

/// Theme, language and shortcuts. Each change is stored at once.
class PreferencesDialog : public QDialog {
    Q_OBJECT

public:
    explicit PreferencesDialog(QMainWindow& window);

private:
    QLayout* makeForm();
};

} // namespace dabble
