#include "app/commands/commands.h"
#include "editor/document/storage/file_io.h"
#include "editor/document/storage/merge.h"

#include <ostream>

namespace dabble {

ExitCode mergeCommand(const Arguments& arguments, const Console& console) {
    const QStringList& paths = arguments.positional();
    const auto input = [&](int index) {
        return MergeInput{paths[index].toStdString(), readWholeFile(paths[index])};
    };
    const MergeResult merged = mergeFile(input(0), input(1), input(2));
    writeWholeFile(paths[1], merged.text);
    ExitCode result = Success;
    for (const Problem& problem : merged.problems) {
        console.err
            << paths[1].toStdString() << ": "
            << (problem.isError
                    ? translate("commands", "conflict, left as ours: %1").arg(problem.text())
                    : problem.text())
            << '\n';
        if (problem.isError)
            result = BadInput;
    }
    return result;
}

} // namespace dabble
