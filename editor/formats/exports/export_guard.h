#pragma once

#include "core/model/project.h"
#include "editor/document/trust.h"

#include <QSet>

namespace dabble {

/// What an export must leave alone, whoever names it: the project's files and its sources. Nor does
/// an export follow a link out of the project.
class ExportGuard {
public:
    /// For what belongs to no project.
    ExportGuard() = default;
    /// The sources' paths in `project` are absolute.
    ExportGuard(const Project& project, const Trust& trust);

    /// Another file that the export is made from.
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
