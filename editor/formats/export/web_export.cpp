#include "editor/formats/export/web_export.h"

#include "editor/document/storage/file_io.h"
#include "editor/document/text.h"
#include "editor/formats/export/zip_archive.h"

namespace dabble {

namespace {

/// A page that is opened from the disk may not fetch files, but it may load scripts.
std::string scriptHolding(const std::string& name, const std::string& zip) {
    return "var " + name + " = \"" + QByteArray::fromStdString(zip).toBase64().toStdString() +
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
    QString page = qt(read("index.html")).replace("%TITLE%", escaped(project.settings.name));
    const QString mark = "%PROGRESS%"; // Replace only the first: the title may hold the same text.
    files["index.html"] =
        page.replace(page.indexOf(mark), mark.size(), escaped(progressKey(project.settings)))
            .toStdString();
    // Zipped first: the base64 of the raw bytes would compress to a third more.
    files["wasm.js"] =
        scriptHolding("dabbleWasm", writeZip({{"runtime.wasm", read("runtime.wasm")}}));
    files["game.js"] = scriptHolding("dabbleBundle", bundle);
    return files;
}

} // namespace dabble
