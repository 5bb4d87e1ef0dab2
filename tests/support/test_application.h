#pragma once

#include <QApplication>
#include <QFont>
#include <QSettings>
#include <QTemporaryDir>

namespace dabble::test {

/// An off-screen application with its own settings and recovery copies.
class TestApplication {
public:
    TestApplication(int& argc, char** argv) {
        if (qEnvironmentVariableIsEmpty("DABBLE_TEST_ON_SCREEN"))
            qputenv("QT_QPA_PLATFORM", "offscreen");
        QApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
        m_application.emplace(argc, argv);
#ifdef Q_OS_WIN
        QApplication::setFont(QFont("DejaVu Sans", 9)); // Off screen, Windows has no default.
#endif
        QLocale::setDefault(QLocale::c());
        qputenv("DABBLE_DATA", QFile::encodeName(m_settings.filePath("data")));
        QApplication::setOrganizationName("Dabble tests");
        QSettings::setDefaultFormat(QSettings::IniFormat);
        QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, m_settings.path());
    }

private:
    QTemporaryDir m_settings;
    std::optional<QApplication> m_application;
};

} // namespace dabble::test
