#include "tests/app/scratch.h"

#include "app/commands/commands.h"
#include "editor/document/document.h"
#include "editor/document/storage/file_io.h"
#include "editor/document/storage/project_folder.h"
#include "tests/editor/formats/art_fixtures.h"

#include <QDir>
#include <sstream>

namespace dabble::test {

Scratch::Scratch() : m_oldData(qgetenv("DABBLE_DATA")) {
    qputenv("DABBLE_DATA", QFile::encodeName(m_data.path()));
    call("new @/game");
}

Scratch::~Scratch() {
    qputenv("DABBLE_DATA", m_oldData);
}

std::string Scratch::call(const QString& line) const {
    std::ostringstream said;
    const int code =
        runCommand(line.split(' ').replaceInStrings("@", m_folder.path()), {said, said});
    return std::to_string(code) + " " + said.str();
}

void Scratch::write(const QString& name, std::string_view bytes) const {
    writeWholeFile(path(name), bytes);
}

std::string Scratch::read(const QString& name) const {
    return readWholeFile(path(name));
}

void Scratch::change(const QString& name, const std::string& from, const std::string& to) const {
    std::string text = read(name);
    write(name, text.replace(text.find(from), from.size(), to));
}

void Scratch::draw(const QString& name, std::uint32_t argb, int width, int height) const {
    QImage image(width, height, QImage::Format_ARGB32);
    image.fill(argb);
    writePng(path(name), image);
}

void Scratch::link(const QString& name, const QString& target) const {
    QDir().mkpath(QFileInfo(path(name)).path());
    if (!QFile::link(path(target), path(name)))
        qFatal("The link %s could not be made", qPrintable(name));
}

Project Scratch::load() const {
    return loadProject(path("game"));
}

void Scratch::edit(const std::function<void(Draft&)>& change, const std::string& level) const {
    Document document;
    document.open(path("game"));
    document.select({level});
    document.edit("Edit", change);
    document.saveTo(path("game"));
}

void Scratch::forgetTrust() const {
    QDir(m_data.filePath("trusted")).removeRecursively();
}

} // namespace dabble::test
