#include "editor/preview/startup.h"

#include "core/model/schema/problem.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QTranslator>

namespace dabble {

void installTranslations(const QLocale& language) {
    // English has no file, so Qt would go on to the user's second language.
    const bool isEnglish = language.uiLanguages().value(0).startsWith("en");
    for (const auto& [name, folder] :
         {std::pair<QString, QString>("qtbase", QLibraryInfo::path(QLibraryInfo::TranslationsPath)),
          {"dabble", ":/translations"}}) {
        auto* translator = new QTranslator(QCoreApplication::instance());
        if (!isEnglish && translator->load(language, name, "_", folder))
            QCoreApplication::installTranslator(translator);
    }
    setTranslator([](const char* context, const char* text) {
        return QCoreApplication::translate(context, text).toStdString();
    });
}

bool hasDisplay() {
#if defined(Q_OS_UNIX) && !defined(Q_OS_MACOS)
    return !qEnvironmentVariableIsEmpty("DISPLAY") ||
           !qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY") ||
           !qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM");
#else
    return true;
#endif
}

} // namespace dabble
