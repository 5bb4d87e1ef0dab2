#include "editor/window/preferences/preferences_dialog.h"

#include "editor/widgets/choice_box.h"
#include "editor/widgets/style.h"
#include "editor/window/preferences/shortcut_editor.h"
#include "editor/window/theme.h"
#include "editor/window/welcome/welcome_page.h"

#include <QCheckBox>
#include <QDialogButtonBox>
#include <QGridLayout>
#include <QLabel>
#include <QMainWindow>
#include <QPushButton>
#include <QSettings>

namespace dabble {

namespace {

constexpr const char* languageKey = "language";

} // namespace

QLocale chosenLanguage() {
    const QString code = QSettings().value(languageKey).toString();
    return code.isEmpty() ? QLocale() : QLocale(code);
}

PreferencesDialog::PreferencesDialog(QMainWindow& window) : QDialog(&window) {
    setWindowTitle(tr("Preferences"));
    setAttribute(Qt::WA_DeleteOnClose);
    auto* layout = new QVBoxLayout(this);
    layout->addLayout(makeForm());
    QLabel* heading = plainLabel(tr("Shortcuts"));
    heading->setProperty("role", "subheading");
    layout->addWidget(heading);
    layout->addWidget(new ShortcutEditor(commandsOf(*window.menuBar())), 1);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    layout->addWidget(buttons);
    // Enter is for the list and the search, and must not close the dialog.
    buttons->button(QDialogButtonBox::Close)->setAutoDefault(false);
    resize(fontMetrics().averageCharWidth() * 104, fontMetrics().height() * 38);
}

QLayout* PreferencesDialog::makeForm() {
    auto* theme = new ChoiceBox;
    theme->setObjectName("theme");
    theme->setAccessibleName(tr("Theme"));
    theme->addItems({tr("Dark"), tr("Light")});
    theme->setCurrentIndex(chosenTheme() == Theme::Light ? 1 : 0);
    connect(theme, &QComboBox::activated, this,
            [](int row) { chooseTheme(row == 1 ? Theme::Light : Theme::Dark); });

    auto* language = new ChoiceBox;
    language->setObjectName("language");
    language->setAccessibleName(tr("Language"));
    language->addItem(tr("As the system"), "");
    // Each language is named in that language, for users who cannot read the current one.
    language->addItem("English", "en");
    language->addItem("Deutsch", "de");
    language->addItem("日本語", "ja");
    language->setCurrentIndex(
        std::max(0, language->findData(QSettings().value(languageKey).toString())));
    QLabel* restart = plainLabel();
    restart->setForegroundRole(QPalette::PlaceholderText);
    connect(language, &QComboBox::activated, this, [=] {
        QSettings().setValue(languageKey, language->currentData());
        restart->setText(tr("It applies when Dabble next starts."));
    });

    auto* welcome = new QCheckBox(tr("Show the welcome page at the start"));
    welcome->setObjectName("welcome at start");
    welcome->setChecked(isWelcomeWanted());
    connect(welcome, &QCheckBox::toggled, this, setWelcomeWanted);

    auto* grid = new QGridLayout;
    grid->addWidget(plainLabel(theme->accessibleName()), 0, 0);
    grid->addWidget(theme, 0, 1);
    grid->addWidget(plainLabel(language->accessibleName()), 1, 0);
    grid->addWidget(language, 1, 1);
    grid->addWidget(restart, 1, 2);
    grid->addWidget(welcome, 2, 1, 1, 2);
    grid->setHorizontalSpacing(12);
    grid->setColumnMinimumWidth(1, fontMetrics().averageCharWidth() * 28);
    grid->setColumnStretch(2, 1);
    return grid;
}

} // namespace dabble
