#pragma once

#include "editor/document/draft.h"

#include <QTemporaryDir>

namespace dabble::test {

/// A folder for one test, with a user who has trusted nothing yet. Its new project is `game`.
class Scratch {
public:
    Scratch();
    ~Scratch();
    Q_DISABLE_COPY_MOVE(Scratch)

    QString path(const QString& name) const { return m_folder.filePath(name); }
    /// Runs a command, in which `@` is the folder. Gives its exit code, a space, and all it
    /// printed.
    std::string call(const QString& line) const;
    void write(const QString& name, std::string_view bytes) const;
    std::string read(const QString& name) const;
    /// Replaces the first `from` in the file, which must be there.
    void change(const QString& name, const std::string& from, const std::string& to) const;
    /// Writes a PNG of one colour.
    void draw(const QString& name, std::uint32_t argb, int width = 1, int height = 1) const;
    void link(const QString& name, const QString& target) const;

    Project load() const;
    /// Edits `game` as the editor would, and saves it.
    void edit(const std::function<void(Draft&)>& change, const std::string& level = "main") const;
    /// Forgets the trusted paths, as when another user clones the project.
    void forgetTrust() const;

private:
    QTemporaryDir m_folder;
    QTemporaryDir m_data;
    QByteArray m_oldData;
};

} // namespace dabble::test
