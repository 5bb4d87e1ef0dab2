#pragma once

#include <QDir>
#include <QSet>
#include <QStringList>
#include <functional>
#include <string>

namespace dabble {

/// While it exists, records the files that this thread opens for reading, and may refuse them. A
/// map or a sheet names other files, so this is how a reload learns which files to watch and which
/// need consent. Logs nest, and each sees every read.
class ReadLog {
public:
    /// Reading a file that `allows` rejects throws `Error`.
    explicit ReadLog(std::function<bool(const QString& path)> allows = {});
    ~ReadLog();
    Q_DISABLE_COPY_MOVE(ReadLog)

    /// The files that were asked for, each once and in order, including missing files.
    const QStringList& files() const { return m_files; }
    const QStringList& refused() const { return m_refused; }

private:
    friend void openForReading(QFile& file);

    ReadLog* m_outer;
    std::function<bool(const QString&)> m_allows;
    QSet<QString> m_seen;
    QStringList m_files;
    QStringList m_refused;
};

/// What a folder holds, less the names that begin with a dot. Those are the hidden files on every
/// system, whatever Windows has marked. The patterns ignore letter case.
QFileInfoList visibleEntries(const QDir& folder, QDir::Filters kinds = QDir::AllEntries,
                             const QStringList& patterns = {});

// The functions below throw `Error`, naming the file.

/// Every read of a user's file begins here.
void openForReading(QFile& file);

std::string readWholeFile(const QString& path);

/// Writes atomically: the old file is replaced only once all the new bytes are on the disk.
void writeWholeFile(const QString& path, std::string_view bytes);

} // namespace dabble
