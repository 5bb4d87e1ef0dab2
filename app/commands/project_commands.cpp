// The commands that work on a project as a whole.

#include "app/commands/commands.h"
#include "app/commands/opened_project.h"
#include "editor/document/content/templates.h"
#include "editor/document/storage/folder_state.h"
#include "editor/document/storage/project_folder.h"
#include "editor/document/text.h"
#include "editor/formats/export/export.h"
#include "editor/formats/export/reference_export.h"

#include <QDir>
#include <ostream>

namespace dabble {
ExitCode newCommand(const Arguments& arguments, const Console& /*console*/) {
    const QString folder = projectFolderOf(arguments.positional().front());
    if (holdsProjectFiles(folder))
        throw Error(folder.toStdString(), "", translate("commands", "it already holds a project"));
    const QString sample = arguments.text("template", "empty");
    const std::string name = QDir(QDir(folder).absolutePath()).dirName().toStdString();
    saveProject(folder, newProjectFrom(sample, name), nullptr);
    return Success;
}

ExitCode checkCommand(const Arguments& arguments, const Console& console) {
    const OpenedProject opened(arguments, OpenedProject::Kind::FolderOrBundle);
    ExitCode result = Success;
    for (const Problem& problem : checkWithFiles(opened.project, {})) {
        opened.report(problem, console.err);
        if (problem.isError)
            result = BadInput;
    }
    opened.reportSources(console.err);
    for (const ExportPreset& preset : opened.project.settings.exports)
        if (const auto problem = whyPresetIsSkipped(opened.project, preset, opened.trust()))
            opened.report(*problem, console.err);
    return result;
}

ExitCode referenceCommand(const Arguments& arguments, const Console& console) {
    const std::string text = arguments.has("strings") ? writeSchemaStrings() : writeReference();
    if (arguments.has("o"))
        writeExport(Output::oneFile(arguments.text("o"), text), {});
    else
        console.out << text;
    return Success;
}

} // namespace dabble
