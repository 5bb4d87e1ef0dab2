#include "app/commands/commands.h"
#include "core/devices/standard_streams.h"
#include "editor/document/installed_files.h"
#include "editor/document/storage/project_folder.h"
#include "editor/document/text.h"
#include "editor/preview/startup.h"
#include "editor/window/main_window.h"
#include "editor/window/messages.h"
#include "editor/window/preferences/preferences_dialog.h"
#include "editor/window/theme.h"
#include "editor/window/welcome/welcome_page.h"

#include <QApplication>
#include <QDir>
#include <QFontDatabase>
#include <iostream>

using namespace dabble;

namespace {

/// Handles the arguments that need no window. Returns no exit code if the window should open.
std::optional<int> runWithoutWindow(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    installTranslations();
    const QStringList words = QCoreApplication::arguments().mid(1);
    const QString first = words.value(0);
    if (isCommand(first))
        return runCommand(words, {std::cout, std::cerr});
    if (first == "--help" || first == "-h" || first == "help") {
        std::cout << usageText();
        return Success;
    }
    if (first == "--version") {
        std::cout << "Dabble " DABBLE_VERSION "\n";
        return Success;
    }
    const bool isPath = QDir::fromNativeSeparators(first).contains('/') || QFileInfo::exists(first);
    if (words.size() > 1 || (!first.isEmpty() && !isPath)) {
        std::cerr << std::string(translate("commands", "\"%1\" is not a command or a project.")
                                     .arg(words.join(' ').toStdString()))
                  << "\n\n"
                  << usageText();
        return BadUsage;
    }
    if (hasDisplay())
        return std::nullopt;
    std::cerr << std::string(
                     translate("commands", "There is no display, so the editor cannot open."))
              << "\n\n"
              << usageText();
    return BadInput;
}

} // namespace

int main(int argc, char** argv) {
    const StandardStreams streams;
    QCoreApplication::setOrganizationName("Dabble");
    QCoreApplication::setApplicationName("Dabble");
    QCoreApplication::setApplicationVersion(DABBLE_VERSION);
    if (const auto code = runWithoutWindow(argc, argv))
        return *code;

    const QApplication application(argc, argv);
    installTranslations(chosenLanguage());
    // The archive for Linux has fonts, for a system that has none.
    for (const QFileInfo& font : QDir(installedPath("fonts")).entryInfoList(QDir::Files))
        QFontDatabase::addApplicationFont(font.filePath());
    applyTheme();
    MainWindow window;
    try {
        if (const QString path = QApplication::arguments().value(1); !path.isEmpty())
            window.document().open(path);
        else if (isWelcomeWanted())
            window.showWelcome();
    } catch (const Error& error) {
        std::cerr << error.what() << '\n';
        if (!StandardStreams::showsErrors())
            showError(nullptr, FileActions::tr("The project could not be opened."), error);
        return BadInput;
    }
    window.show();
    return QApplication::exec();
}
