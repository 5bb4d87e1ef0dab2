#include "app/commands/commands.h"
#include "core/game/analysis/replay_check.h"
#include "core/model/checks/check.h"
#include "editor/document/storage/project_folder.h"

#include <ostream>

namespace dabble {

ExitCode testCommand(const Arguments& arguments, const Console& console) {
    const QString folder = projectFolderOf(arguments.positional().front());
    const Project project = loadProject(folder);
    std::size_t passed = 0;
    std::size_t failed = 0;
    for (const auto& [name, replay] : project.replays) {
        const std::string file = folder.toStdString() + "/replays/" + name + ".json";
        std::vector<Problem> problems = checkReplay(project, *replay, file);
        std::erase_if(problems, [](const Problem& problem) { return !problem.isError; });
        if (problems.empty() && replay->expect.empty()) {
            console.out << std::string(translate("commands", "%1: skipped, as it expects nothing")
                                           .arg(name))
                        << '\n';
            continue;
        }
        const TestResult testResult =
            problems.empty() ? testReplay(project, *replay) : TestResult();
        for (std::size_t i = 0; i < testResult.outcomes.size(); ++i)
            if (const TestResult::Outcome& outcome = testResult.outcomes[i]; !outcome.met)
                problems.push_back({file, "expect." + std::to_string(i),
                                    translate("commands", "%1 (level \"%2\", tick %3)")
                                        .arg(outcome.text)
                                        .arg(outcome.level)
                                        .count(static_cast<std::size_t>(outcome.tick))});
        ++(problems.empty() ? passed : failed);
        console.out << std::string((problems.empty() ? translate("commands", "%1: passed")
                                                     : translate("commands", "%1: FAILED"))
                                       .arg(name))
                    << '\n';
        for (const Problem& problem : problems)
            console.err << problem.text() << '\n';
    }
    console.out << std::string(
                       translate("commands", "%1 passed, %2 failed").count(passed).count(failed))
                << '\n';
    return failed == 0 ? Success : BadInput;
}

} // namespace dabble
