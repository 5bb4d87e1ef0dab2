// The commands that work on a project as a whole.

#include "app/commands/commands.h"
#include "core/model/check.h"
#include "editor/document/file_io.h"
#include "editor/document/project_folder.h"
#include "editor/document/templates.h"
#include "editor/document/text.h"
#include "editor/formats/reference_export.h"

#include <QDir>
#include <ostream>

namespace dabble {
ExitCode newCommand(const Arguments& arguments, const Console& /*console*/) {
    const QString folder = projectFolderOf(arguments.positional().front());
    if (holdsProjectFiles(folder))
        throw Error(folder.toStdString(), "", translate("commands", "it already holds a project"));
    const QString sample = arguments.text("template", "empty");
    const std::string name = QDir(QDir(folder).absolutePath()).dirName().toStdString();
    saveProject(folder, sample == "empty" ? emptyProject(name) : loadSample(sample), nullptr);
    return Success;
}

ExitCode checkCommand(const Arguments& arguments, const Console& console) {
    const QString folder = projectFolderOf(arguments.positional().front());
    ExitCode result = Success;
    for (Problem problem : checkProject(loadProjectOrBundle(folder))) {
        problem.file = folder.toStdString() + "/" + problem.file;
        problem.cause = (problem.isError ? translate("commands", "error: %1")
                                         : translate("commands", "warning: %1"))
                            .arg(problem.cause);
        console.err << problem.text() << '\n';
        if (problem.isError)
            result = BadInput;
    }
    return result;
}

ExitCode referenceCommand(const Arguments& arguments, const Console& console) {
    const std::string text = arguments.has("strings") ? writeSchemaStrings() : writeReference();
    if (arguments.has("o"))
        writeWholeFile(arguments.text("o"), text);
    else
        console.out << text;
    return Success;
}

} // namespace dabble
