#include "editor/formats/export/games/web_export.h"

#include "core/host/game_icon.h"
#include "editor/document/storage/file_io.h"
#include "editor/document/text.h"
#include "editor/formats/image/png.h"

#include <QRegularExpression>

namespace dabble {

namespace {

/// A page that is opened from the disk may not fetch files, but it may load scripts.
std::string scriptHolding(const std::string& name, const std::string& bytes) {
    return "var " + name + " = \"" + QByteArray::fromStdString(bytes).toBase64().toStdString() +
           "\";\n";
}

} // namespace

Files webFiles(const Project& project, const std::string& bundle, const QString& player) {
    requirePlayer(ExportFormat::Web, player);
    const auto read = [&](const char* name) { return readWholeFile(player + '/' + name); };
    Files files;
    for (const char* name : {"player.js", "runtime.js", "licences.txt"})
        files[name] = read(name);
    const auto escaped = [](const std::string& text) { return qt(text).toHtmlEscaped(); };
    const std::string icon = encodePng(toQImage(GameIcon(project).at(96)));
    const QHash<QString, QString> blanks = {{"TITLE", escaped(project.settings.name)},
                                            {"PROGRESS", escaped(progressKey(project.settings))},
                                            {"ICON", QByteArray::fromStdString(icon).toBase64()}};
    // One pass, since a title may hold the name of a blank.
    static const QRegularExpression blank("%(TITLE|PROGRESS|ICON)%");
    const QString source = qt(read("index.html"));
    QString page;
    qsizetype copied = 0;
    for (const QRegularExpressionMatch& match : blank.globalMatch(source)) {
        page += source.sliced(copied, match.capturedStart() - copied) + blanks[match.captured(1)];
        copied = match.capturedEnd();
    }
    files["index.html"] = (page + source.sliced(copied)).toStdString();
    // Compressed first: the base64 of the raw bytes would compress to a third more.
    files["wasm.js"] = scriptHolding("dabbleWasm", read("runtime.wasm.gz"));
    files["game.js"] = scriptHolding("dabbleBundle", bundle);
    return files;
}

} // namespace dabble
