#include "app/commands/opened_project.h"

#include "editor/document/content/templates.h"
#include "editor/document/storage/project_folder.h"
#include "editor/document/storage/source_paths.h"
#include "editor/formats/reload/sources.h"

#include <QFileInfo>
#include <ostream>

namespace dabble {

OpenedProject::OpenedProject(const Arguments& arguments, Kind kind)
    : m_arguments(arguments),
      m_trust{projectFolderOf(arguments.positional().front()), arguments.has("trust")},
      m_onDisk(kind == Kind::Folder ? loadProject(path()) : loadProjectOrBundle(path())) {
    project = QFileInfo(path()).isFile() ? withoutSources(m_onDisk)
                                         : withAbsoluteSources(m_onDisk, path());
}

void OpenedProject::save() const {
    const Project stored = withRelativeSources(project, path());
    if (stored != m_onDisk)
        saveProject(path(), withId(stored), &m_onDisk);
}

ExportGuard OpenedProject::exportGuard() const {
    ExportGuard guard(project, m_trust);
    guard.protect(path());
    if (m_arguments.has("replay") && QFileInfo(m_arguments.text("replay")).isFile())
        guard.protect(m_arguments.text("replay"));
    guard.replaces = m_arguments.has("replace");
    return guard;
}

void OpenedProject::report(Problem problem, std::ostream& out) const {
    problem.file = path().toStdString() + "/" + problem.file;
    problem.cause = (problem.isError ? translate("commands", "error: %1")
                                     : translate("commands", "warning: %1"))
                        .arg(problem.cause);
    out << problem.text() << '\n';
}

void OpenedProject::reportSources(std::ostream& out) const {
    for (Problem& problem : checkSources(project, m_trust))
        report(std::move(problem), out);
}

} // namespace dabble
