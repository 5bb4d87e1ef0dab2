#pragma once

#include <QFile>
#include <QSet>
#include <QStringList>
#include <functional>
#include <string>

namespace dabble {

/// While it lasts, it lists the files that this thread opens for reading, and may refuse them. A
/// map or a sheet names other files, so this is how a reload knows what to watch and what to ask
/// about. Logs nest, and each sees every read.
class ReadLog {
public:
    /// Reading a file that `allows` rejects throws `Error`.
    explicit ReadLog(std::function<bool(const QString& path)> allows = {});
    ~ReadLog();
    Q_DISABLE_COPY_MOVE(ReadLog)

    /// Each once, in order, with those that are missing.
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

// These throw `Error`, naming the file.

/// Every read of a user's file begins here.
void openForReading(QFile& file);

std::string readWholeFile(const QString& path);

/// Replaces the file only once all of it is on the disk.
void writeWholeFile(const QString& path, std::string_view bytes);

/// Waits until the names in `folder` are on the disk, so that a rename outlasts a power cut.
void syncFolder(const QString& path);

} // namespace dabble
