#include "editor/formats/export/games/program_export.h"

#include "core/host/game_stamp.h"
#include "core/model/io/file_names.h"
#include "core/model/schema/problem.h"
#include "editor/document/storage/file_io.h"
#include "editor/document/text.h"
#include "editor/formats/export/games/windows_resources.h"
#include "editor/formats/export/zip_archive.h"

#include <QRegularExpression>
#include <QtEndian>

namespace dabble {
namespace {

constexpr const char* noticesFile = "licences.txt";

std::string withGame(std::string program, const std::string& bundle) {
    GameStamp stamp;
    const std::string_view blank(reinterpret_cast<const char*>(&stamp), sizeof stamp);
    const std::size_t at = program.find(blank);
    if (at == std::string::npos)
        throw Error("", "", translate("formats", "this is not Dabble's player: build it again"));
    stamp.offset = qToLittleEndian<quint64>(program.size());
    stamp.size = qToLittleEndian<quint64>(bundle.size());
    return program.replace(at, blank.size(), blank) + bundle;
}

std::string programNameOf(const std::string& title) {
    // Windows drops a name's last spaces and dots, and a shell takes a first dash for an option.
    static const QRegularExpression edges(R"(^[\s.-]+|[\s.]+$)");
    const QString name = qt(title).remove(edges);
    const bool isUsable = !name.isEmpty() && name.compare(noticesFile, Qt::CaseInsensitive) != 0;
    return isUsable ? safeAssetName(name.toStdString()) : "game";
}

} // namespace

std::string programZip(ExportFormat format, const Project& project, const std::string& bundle,
                       const QString& player) {
    requirePlayer(format, player);
    const std::string ending = format == ExportFormat::Windows ? ".exe" : "";
    const QString file = player + "/player" + qt(ending);
    std::string program = readWholeFile(file);
    try {
        if (format == ExportFormat::Windows)
            program =
                withWindowsResources(std::move(program), project.settings.name, GameIcon(project));
        program = withGame(std::move(program), bundle);
    } catch (const Error& error) {
        throw error.within(file.toStdString());
    }
    const std::string name = programNameOf(project.settings.name) + ending;
    return writeZip(
        {{name, std::move(program)}, {noticesFile, readWholeFile(player + '/' + noticesFile)}},
        name, programZipMark(format));
}

} // namespace dabble
