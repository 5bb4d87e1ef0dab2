#pragma once

// A project may come from a stranger, so the paths in it lead outside its folder only by consent.

#include <QStringList>
#include <cstdint>

namespace dabble {

enum class Access : std::uint8_t { Read, Write };

/// Records, for this user on this machine, a path that the user chose or agreed to. Agreeing to a
/// read does not allow a write. If the record cannot be stored, the user is just asked again.
void rememberPath(const QString& path, Access access);
bool isRemembered(const QString& path, Access access);

/// Which of the paths that one project names may be followed.
struct Trust {
    /// Empty for a project that was never saved, whose paths are all the user's own.
    QString folder;
    /// The command line's `--trust`. It holds for one command, and is not remembered.
    bool allowsAll = false;

    bool isOutside(const QString& path) const;
    /// True inside the project, and outside it once the user has chosen the path or agreed to it.
    bool allows(const QString& path, Access access) const;
    /// Calls `rememberPath` if the project needs consent to use the path.
    void noteChoice(const QString& path, Access access) const;
    void noteChosenSources(const QStringList& files) const;
};

} // namespace dabble
