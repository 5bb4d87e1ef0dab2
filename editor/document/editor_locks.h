#pragma once

#include <QDir>
#include <QLockFile>
#include <memory>

namespace dabble {

/// Where the editor keeps what belongs to no project: `DABBLE_DATA`, or the system's place for it.
QDir dataFolder();

/// A name that no other editor will choose.
QString uniqueToken();

/// Null if a running program holds it. What a crash has left behind does not count.
std::unique_ptr<QLockFile> takeLock(const QString& path);

/// Tells other editors that a project is open, for as long as it lives.
class OpenMark {
public:
    explicit OpenMark(const QString& folder);

    bool isOpenElsewhere() const;

private:
    QString m_prefix; ///< Of the names of all marks on this project.
    QString m_path;
    std::unique_ptr<QLockFile> m_lock;
};

} // namespace dabble
