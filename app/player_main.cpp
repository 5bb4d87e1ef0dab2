#include "core/bundle/bundle.h"
#include "core/model/schema/problem.h"
#include "editor/preview/player_window.h"
#include "editor/preview/saved_progress.h"
#include "editor/preview/startup.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QFile>
#include <iostream>

using namespace dabble;

namespace {

Project readBundleFile(const QString& path) {
    QFile file(path);
    try {
        if (!file.open(QIODevice::ReadOnly))
            throw Error("", "", file.errorString().toStdString());
        return readBundle(file.readAll().toStdString());
    } catch (const Error& error) {
        throw error.within(path.toStdString());
    }
}

} // namespace

int main(int argc, char** argv) {
    const std::unique_ptr<QCoreApplication> application =
        hasDisplay() ? std::make_unique<QApplication>(argc, argv)
                     : std::make_unique<QCoreApplication>(argc, argv);
    installTranslations();
    QCommandLineParser parser;
    parser.addOptions({QCommandLineOption("help"), QCommandLineOption("full-screen"),
                       QCommandLineOption("scale", {}, "N"),
                       QCommandLineOption("volume", {}, "N")});
    const auto isWithin = [&](const char* option, int min, int max) {
        bool isNumber = false;
        const int value = parser.value(option).toInt(&isNumber);
        return !parser.isSet(option) || (isNumber && value >= min && value <= max);
    };
    const bool isUsable = parser.parse(QCoreApplication::arguments()) &&
                          parser.positionalArguments().size() == 1 && isWithin("scale", 1, 32) &&
                          isWithin("volume", 0, 100);
    if (const bool asked = parser.isSet("help"); asked || !isUsable) {
        (asked ? std::cout : std::cerr)
            << "dabble-player BUNDLE [--full-screen] [--scale 1..32] [--volume 0..100]\n";
        return asked ? 0 : 2;
    }
    Project project;
    try {
        project = readBundleFile(parser.positionalArguments().front());
        if (!hasDisplay())
            throw Error("", "", translate("player", "There is no display to play on."));
    } catch (const Error& error) {
        std::cerr << error.what() << '\n';
        return 1;
    }
    Playback playback;
    SavedProgress progress(project);
    PlayerWindow window(playback, project, progress.values());
    QObject::connect(&playback, &Playback::frameChanged, [&] { progress.keep(playback.game()); });
    QObject::connect(qApp, &QGuiApplication::applicationStateChanged, &window,
                     [&] { progress.follow(playback.game()); });
    QSettings settings(QSettings::IniFormat, QSettings::UserScope, "Dabble", "player");
    window.setVolume(parser.isSet("volume") ? parser.value("volume").toInt()
                                            : settings.value("volume", window.volume()).toInt());
    QObject::connect(&window, &PlayerWindow::volumeChanged,
                     [&](int percent) { settings.setValue("volume", percent); });
    const Vec2 canvas = project.settings.canvas;
    // Without an explicit size, Qt would shrink the window.
    window.resize(parser.isSet("scale")
                      ? QSizeF(canvas.x, canvas.y).toSize() * parser.value("scale").toInt()
                      : window.sizeHint());
    if (parser.isSet("full-screen"))
        window.setWindowState(Qt::WindowFullScreen);
    window.show();
    return QApplication::exec();
}
