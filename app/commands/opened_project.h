#pragma once

#include "app/commands/arguments.h"
#include "core/model/schema/problem.h"
#include "editor/formats/export/export_guard.h"

#include <iosfwd>

namespace dabble {

/// The project that a command's first word names. Its sources' paths are absolute.
class OpenedProject {
public:
    enum class Kind : std::uint8_t { Folder, FolderOrBundle };

    /// Throws `Error`.
    explicit OpenedProject(const Arguments& arguments, Kind kind = Kind::Folder);

    const QString& path() const { return m_trust.folder; }
    const Trust& trust() const { return m_trust; }

    /// Writes what differs from the project as it was opened. Throws `Error`.
    void save() const;

    /// A guard that stops an export from overwriting the project's files, its sources, or the
    /// command's other inputs.
    ExportGuard exportGuard() const;

    /// Prints `problem` as `check` does.
    void report(Problem problem, std::ostream& out) const;
    /// Warns of each source that is newer than its asset, or is skipped.
    void reportSources(std::ostream& out) const;

    Project project;

private:
    const Arguments& m_arguments;
    Trust m_trust;
    Project m_onDisk;
};

} // namespace dabble
