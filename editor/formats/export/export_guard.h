#pragma once

#include "core/model/assets/project.h"
#include "editor/document/storage/trust.h"

#include <QSet>

namespace dabble {

/// Stops an export from overwriting the project's files and sources, whoever chose the path, and
/// from following a link out of the project.
class ExportGuard {
public:
    /// A guard for an export that belongs to no project.
    ExportGuard() = default;
    /// The sources' paths in `project` are absolute.
    ExportGuard(const Project& project, const Trust& trust);

    /// Protects one more input file of the export.
    void protect(const QString& path);
    /// Throws `Error` if `path` may not be written or removed.
    void require(const QString& path) const;
    bool allows(const QString& path) const;

    /// `--replace`: other files that are in the way are replaced, and not refused.
    bool replaces = false;

private:
    QString m_folder;
    QSet<QString> m_inputs; ///< By `fileIdentity`.
};

} // namespace dabble
